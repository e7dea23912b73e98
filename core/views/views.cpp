#include "core/views/views.h"

#include "core/expand/frames.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"
#include "core/readings/values.h"
#include "core/views/defaults.h"

#include <algorithm>

namespace llab {
namespace {

using Point = std::array<Expr, 3>;

QString unitOf(const Formula& formula, const Columns& columns) {
    const QString name = toText(*formula.tree);
    for (const QString& candidate : {name, name.section('.', 1)})
        if (const int index = indexOf(columns.list, candidate); index >= 0)
            return columns.list[index].unit;
    return name == "t" ? "s" : "";
}

/// Where a frame is, in the world.
struct Pose {
    Expr x = Expr::Zero;
    Expr y = Expr::Zero;
    Expr angle = Expr::Zero;
};

Pose poseOf(Scope& scope, const QString& frame, const Place& usedAt) {
    const auto [x, y, angle] = placementOf(scope.project(), frame, usedAt);
    return {scope.lowerMade(x), scope.lowerMade(y), scope.lowerMade(angle)};
}

Point lowerPoint(Scope& scope, const PointFormula& point, const Pose& frame, Context context = Context::Output) {
    Graph& g = scope.graph();
    const Expr x = scope.lower(point[0], context);
    const Expr y = scope.lower(point[1], context);
    const Expr cos = g.make(Op::Cos, frame.angle);
    const Expr sin = g.make(Op::Sin, frame.angle);
    return {g.add(frame.x, g.subtract(g.multiply(x, cos), g.multiply(y, sin))),
            g.add(frame.y, g.add(g.multiply(x, sin), g.multiply(y, cos))), scope.lower(point[2], context)};
}

QString firstFrameIn(const Syntax& tree, const Project& project) {
    if (QString owner = tree.name.section('.', 0, 0); tree.name.contains('.') && indexOf(project.frames, owner) >= 0)
        return owner;
    for (const Syntax& child : tree.children)
        if (QString found = firstFrameIn(child, project); !found.isEmpty())
            return found;
    return {};
}

/// The file's `at`; or the first frame that the formula names; or the first body that moves with its coordinates.
std::optional<Point> whereItActs(Scope& scope, const RestraintEntry& restraint, const DerivedRestraint& derived,
                                 const std::vector<Point>& bodies) {
    if (restraint.at)
        return lowerPoint(scope, *restraint.at, {});
    if (const QString frame = firstFrameIn(*restraint.level.tree, scope.project()); !frame.isEmpty())
        return lowerPoint(scope, {}, poseOf(scope, frame, restraint.place));
    for (const Point& body : bodies)
        for (const Expr part : body)
            for (const Symbol symbol : scope.graph().symbolsIn(part))
                if (symbol.role == Role::Position &&
                    std::ranges::count(derived.normal, symbol.index, &Partial::index) > 0)
                    return body;
    return std::nullopt;
}

Expr dot(Graph& graph, const std::vector<Partial>& a, const std::vector<Partial>& b) {
    Expr sum = Expr::Zero;
    for (const Partial& left : a)
        if (const auto right = std::ranges::find(b, left.index, &Partial::index); right != b.end())
            sum = graph.add(sum, graph.multiply(left.value, right->value));
    return sum;
}

Probe forceProbe(Scope& scope, const Program& program, const Point& point, const DerivedRestraint& derived,
                 Expr force) {
    Graph& graph = scope.graph();
    std::array<std::vector<Partial>, 3> jacobian;
    std::ranges::transform(point, jacobian.begin(), [&](Expr part) { return gradient(graph, part, Role::Position); });
    std::vector<Expr> values(point.begin(), point.end());
    for (const auto& row : jacobian)
        for (const auto& column : jacobian)
            values.push_back(dot(graph, row, column));
    for (const auto& row : jacobian)
        values.push_back(dot(graph, row, derived.normal));
    values.push_back(force);
    return {scope, program, values};
}

std::vector<ForceModel> compileForces(Scope& scope, const Program& program, const std::vector<Point>& bodies) {
    std::vector<ForceModel> models;
    auto slip = program.system.slips.begin();
    for (int b = 0; b < program.layout.stated; ++b) {
        const RestraintEntry& typed = scope.project().restraint(b);
        const DerivedRestraint& derived = program.system.restraints[b];
        const auto point = whereItActs(scope, typed, derived, bodies);
        if (point)
            models.push_back({b, forceProbe(scope, program, *point, derived, scope.graph().symbol({Role::Force, b}))});
        for (std::size_t part = 0; part < typed.slips.size(); ++part, ++slip)
            if (point && scope.project().scene.forces)
                models.push_back(
                    {-1, forceProbe(scope, program, *point, *slip,
                                    scope.lower(parseFormula(typed.frictionName(part)), Context::Output))});
    }
    return models;
}

bool namesATwin(Scope& scope, Expr value) {
    return std::ranges::any_of(scope.graph().symbolsIn(value),
                               [](const Symbol& symbol) { return symbol.member != Symbol::ownMember; });
}

/// Nothing for one whose formula has a mistake, of which `checkClasswork` warns.
std::vector<std::optional<Expr>> lowerMeasurements(Scope& scope) {
    std::vector<std::optional<Expr>> formulas;
    for (const Measurement& measurement : scope.project().measurements) {
        try {
            formulas.emplace_back(scope.lower(measurement.value, Context::Output));
        } catch (const Fault&) {
            formulas.emplace_back();
        }
    }
    return formulas;
}

} // namespace

std::vector<Expr> lowerShape(Scope& scope, const Shape& shape) {
    const Pose frame = poseOf(scope, shape.frame, shape.place);
    const Expr angle = scope.graph().add(frame.angle, scope.lower(shape.angle, Context::Output));
    std::vector<Expr> values{scope.lower(shape.radius, Context::Output), angle,
                             scope.lower(shape.amount, Context::Output), scope.lower(shape.extra, Context::Output)};
    scope.lower(shape.mass, Context::Output);
    const auto append = [&](const Point& point) { values.insert(values.end(), point.begin(), point.end()); };
    append(lowerPoint(scope, shape.size.value_or(PointFormula{}), {}));
    append(lowerPoint(scope, shape.vector.value_or(PointFormula{}), {.angle = frame.angle}));
    for (const PointFormula& point : shape.points)
        append(lowerPoint(scope, point, frame,
                          shape.kind->role == ShapeKind::Role::Curve ? Context::Curve : Context::Output));
    return values;
}

std::array<Expr, 4> lowerObserver(Scope& scope) {
    const SceneSettings& scene = scope.project().scene;
    const SceneSettings::Watch watch = scene.watch.value_or(SceneSettings::Watch());
    const Pose frame = poseOf(scope, watch.frame, watch.place);
    const Point at = lowerPoint(scope, watch.at, frame);
    const Expr angle = scope.graph().add(frame.angle, scope.lower(watch.angle, Context::Output));
    return {at[0], at[1], at[2], scene.turning ? angle : Expr::Zero};
}

std::vector<ChartModel> compileCharts(Scope& scope, const Program& program, const Columns& columns,
                                      const std::vector<Chart>& charts) {
    std::vector<ChartModel> models;
    for (const Assignment& result : scope.project().results)
        scope.lowerResult(result);
    const std::vector<std::optional<Expr>> measured = lowerMeasurements(scope);
    for (const Chart& chart : charts) {
        ChartModel model{.chart = chart, .xUnit = unitOf(chart.x, columns), .yUnit = unitOf(chart.y[0], columns)};
        std::vector<Expr> values{scope.lower(chart.x, Context::Output)};
        for (const Formula& y : chart.y) {
            values.push_back(scope.lower(y, Context::Output));
            if (unitOf(y, columns) != model.yUnit)
                model.yUnit.clear();
        }
        if (!chart.unit.isEmpty())
            model.yUnit = chart.unit;
        model.namesATwin = std::ranges::any_of(values, [&](Expr value) { return namesATwin(scope, value); });
        for (int r = 0; r < std::ssize(scope.reductions()); ++r) {
            const Reduction& reduction = scope.reductions()[r];
            if ((reduction.kind == Reduction::Kind::Highest || reduction.kind == Reduction::Kind::Lowest) &&
                std::ranges::count(values, reduction.operand) > 0)
                model.extremes.emplace_back(std::ranges::find(values, reduction.operand) - values.begin(), r);
            if (reduction.kind == Reduction::Kind::Period && reduction.operand == values[1])
                model.period = r;
        }
        for (int m = 0; m < std::ssize(measured); ++m)
            for (int column = 0; column < std::ssize(values); ++column)
                if (values[column] == measured[m])
                    model.measured.emplace_back(column, m);
        model.isAgainstTime = values[0] == scope.graph().symbol({Role::Time});
        model.probe = Probe(scope, program, values);
        models.push_back(std::move(model));
    }
    return models;
}

void checkAnalyses(Scope& scope) {
    for (const Analysis& analysis : scope.project().analyses) {
        const auto check = [&](const Formula& formula, bool isVaried) {
            if (formula && isVaried)
                settable(scope.project(), targetOf(formula));
            else
                scope.lower(formula, Context::Output);
        };
        check(analysis.x, analysis.kind->variedAxes > 0);
        check(analysis.y, analysis.kind->variedAxes > 1);
        scope.lower(analysis.when, Context::Trigger);
        if (analysis.value)
            scope.lowerResult({{"(value)", "(value)", analysis.value.place}, analysis.value});
        for (const Formula& constant :
             {analysis.count, analysis.every, analysis.skip, analysis.duration, analysis.tolerance, analysis.amplitude})
            scope.lower(constant, Context::Constant);
    }
}

SceneModel compileScene(Scope& scope, const Program& program, const Setup& original, Row start) {
    const Project& project = scope.project();
    SceneModel scene;
    std::vector<Point> bodies;
    const auto valueOf = [&](Symbol symbol) {
        return symbol.role == Role::Parameter ? original.parameters[symbol.index]
                                              : (symbol.role == Role::Time ? 0 : start[program.layout.of(symbol)]);
    };
    const Guess guess = project.shapes.empty() ? guessShapes(scope, program.system, valueOf) : Guess{project.shapes};
    scene.isSchematic = guess.isSchematic;
    const auto isInMetres = [](const auto& quantity) { return quantity.unit == "m"; };
    if (!guess.isSchematic &&
        (std::ranges::any_of(project.coordinates, isInMetres) || std::ranges::any_of(project.parameters, isInMetres)))
        scene.lengthUnit = "m";
    for (const Shape& shape : guess.shapes) {
        const std::vector<Expr> values = lowerShape(scope, shape);
        scene.shapes.push_back({shape, Probe(scope, program, values)});
        if (shape.kind->role == ShapeKind::Role::Body)
            bodies.push_back(
                {values[ShapeModel::Points], values[ShapeModel::Points + 1], values[ShapeModel::Points + 2]});
    }
    scene.forces = compileForces(scope, program, bodies);

    std::vector<Expr> poses;
    for (const Frame& frame : project.frames) {
        const Pose pose = poseOf(scope, frame.name, frame.place);
        poses.insert(poses.end(), {pose.x, pose.y, pose.angle});
    }
    scene.frames = Probe(scope, program, poses);

    const Pose asked = poseOf(scope, project.scene.follow, project.scene.followPlace);
    const Pose followed = project.scene.watch ? Pose() : asked;
    const Point spread = lowerPoint(scope, project.scene.spread, {}, Context::Constant);
    const auto [x, y, z, angle] = lowerObserver(scope);
    scene.camera =
        Probe(scope, program, {followed.x, followed.y, Expr::Zero, spread[0], spread[1], spread[2], x, y, z, angle});

    // Seen from aside, a level floor looks like a slope. So that is only for what has depth.
    const bool isFlat = spread[2] == Expr::Zero && std::ranges::all_of(bodies, [&](const Point& body) {
                            return scope.graph().isConstant(body[2]);
                        });
    scene.view = project.scene.view.value_or(isFlat && !scene.isSchematic ? Viewpoint::Level : Viewpoint::Oblique);

    std::vector<Expr> levels;
    std::vector<Expr> gaps;
    for (int b = 0; b < program.layout.stated; ++b)
        if (!program.system.restraints[b].holdsRates && project.restraint(b).isActive)
            (program.restraints[b]->is<Constraint>() ? levels : gaps).push_back(program.system.restraints[b].level);
    scene.constraints = Probe(scope, program, levels);
    scene.gaps = Probe(scope, program, gaps);
    return scene;
}

} // namespace llab

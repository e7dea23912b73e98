#include "core/views/views.h"

#include "core/expand/attitudes.h"
#include "core/expand/frames.h"
#include "core/expand/vocabulary.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"
#include "core/readings/values.h"
#include "core/views/defaults.h"
#include "core/views/part_shapes.h"
#include "core/views/pose.h"

#include <algorithm>

namespace llab {
namespace {

QString unitOf(const Formula& formula, const Columns& columns) {
    const QString name = toText(*formula.tree);
    for (const QString& candidate : {name, name.section('.', 1)})
        if (const int index = indexOf(columns.list, candidate); index >= 0)
            return columns.list[index].unit;
    return name == "t" ? "s" : "";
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
                                 const std::vector<Point>& bodies, Up up) {
    if (restraint.isMade())
        return std::nullopt;
    if (restraint.at)
        return Pose(scope, {}, {}, up).place(*restraint.at);
    if (const QString frame = firstFrameIn(*restraint.level.tree, scope.project()); !frame.isEmpty())
        return Pose(scope, frame, restraint.place, up).origin();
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

std::vector<ForceModel> compileForces(Scope& scope, const Program& program, const std::vector<Point>& bodies, Up up) {
    std::vector<ForceModel> models;
    auto slip = program.system.slips.begin();
    for (int b = 0; b < program.layout.stated; ++b) {
        const RestraintEntry& typed = scope.project().restraint(b);
        const DerivedRestraint& derived = program.system.restraints[b];
        const auto point = whereItActs(scope, typed, derived, bodies, up);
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

ChartModel familyChart(Scope& scope, const Program& program, const Columns& columns, const Chart& chart) {
    std::vector<Expr> values{scope.graph().symbol({Role::Time})};
    for (const std::vector<Formula>* formulas : {&chart.y, &chart.places})
        for (const Formula& formula : *formulas)
            values.push_back(scope.lower(formula, Context::Output));
    const Formula& middle = chart.y[chart.places.size() / 2]; // the ends are often no columns
    return {chart, Probe(scope, program, values), unitOf(chart.places[chart.places.size() / 2], columns),
            chart.unit.isEmpty() ? unitOf(middle, columns) : chart.unit};
}

/// Against the largest part of a gravity vector, unless the file or the guess says otherwise.
Up upOf(Scope& scope, const Guess& guess, const std::function<double(Symbol)>& atStart) {
    const Project& project = scope.project();
    const Formula& gravity = project.energies.gravity;
    if (guess.isSchematic || project.scene.up || project.assembly || !gravity ||
        gravity.tree->kind != Syntax::Kind::Vector)
        return guess.isSchematic ? Up::Y : project.scene.up.value_or(guess.up);
    Up up = guess.up;
    double strongest = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const double pull = scope.graph().evaluate(scope.lower(partOf(gravity, axis), Context::Position), atStart);
        if (std::abs(pull) > strongest)
            up = static_cast<Up>(pull < 0 ? axis : axis + 3);
        strongest = std::max(strongest, std::abs(pull));
    }
    return up;
}

std::vector<Shape> solidsOf(const Project& project) {
    using namespace terms;
    std::vector<Shape> shapes;
    for (const Frame& frame : project.frames) {
        const FrameSolid& solid = frame.solid;
        if (solid.kind == nullptr)
            continue;
        const Formula width = madeFormula(whole(2) * treeOf(solid.radius), frame.place);
        shapes.push_back({.kind = &solid.kind->shape,
                          .place = frame.place,
                          .points = std::vector<PointFormula>(1),
                          .size = solid.size[0]
                                      ? solid.size
                                      : PointFormula{width, width, madeFormula(treeOf(solid.length), frame.place)},
                          .radius = solid.radius,
                          .amount = solid.length,
                          .mass = frame.mass,
                          .frame = frame.name});
    }
    return shapes;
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

void markResults(ChartModel& model, Scope& scope, const std::vector<Expr>& values) {
    for (int r = 0; r < std::ssize(scope.reductions()); ++r) {
        const Reduction& reduction = scope.reductions()[r];
        if ((reduction.kind == Reduction::Kind::Highest || reduction.kind == Reduction::Kind::Lowest) &&
            std::ranges::count(values, reduction.operand) > 0)
            model.extremes.emplace_back(std::ranges::find(values, reduction.operand) - values.begin(), r);
        if (reduction.kind == Reduction::Kind::Period && reduction.operand == values[1])
            model.period = r;
    }
}

} // namespace

std::vector<Expr> lowerShape(Scope& scope, const Shape& shape, Up up) {
    const Pose frame(scope, shape.frame, shape.place, up);
    const Expr angle = scope.graph().add(frame.angle(), scope.lower(shape.angle, Context::Output));
    std::vector<Expr> values{scope.lower(shape.radius, Context::Output), angle,
                             scope.lower(shape.amount, Context::Output), scope.lower(shape.extra, Context::Output)};
    scope.lower(shape.mass, Context::Output);
    const auto append = [&](const Point& point) { values.insert(values.end(), point.begin(), point.end()); };
    append(frame.lowered(shape.size.value_or(PointFormula{})));
    append(frame.direction(frame.lowered(shape.vector.value_or(PointFormula{}))));
    const bool staysLevel = shape.kind->isUpright && shape.frame.isEmpty();
    append(staysLevel ? Point{Expr::One} : frame.outerAxis(0));
    append(staysLevel ? Point{Expr::Zero, Expr::One} : frame.outerAxis(1));
    for (const PointFormula& point : shape.points)
        append(frame.place(point, shape.kind->role == ShapeKind::Role::Curve ? Context::Curve : Context::Output));
    return values;
}

std::array<Point, 4> lowerObserver(Scope& scope, Up up) {
    const SceneSettings& scene = scope.project().scene;
    const SceneSettings::Watch watch = scene.watch.value_or(SceneSettings::Watch());
    const Pose frame(scope, watch.frame, watch.place, up);
    const Expr angle = scope.lower(watch.angle, Context::Output);
    const Point axis = frame.lowered(watch.axis);
    std::array<Point, 4> observer{frame.place(watch.at)};
    for (std::size_t i = 0; i < 3; ++i) {
        Point& own = observer.at(1 + i);
        own.at(i) = Expr::One;
        if (scene.turning)
            own = frame.direction(turnedAbout(
                scope.graph(), own, axis == Point{} ? Point{Expr::Zero, Expr::Zero, Expr::One} : axis, angle));
    }
    return observer;
}

std::vector<ChartModel> compileCharts(Scope& scope, const Program& program, const Columns& columns,
                                      const std::vector<Chart>& charts) {
    std::vector<ChartModel> models;
    for (const Assignment& result : scope.project().results)
        scope.lowerResult(result);
    const std::vector<std::optional<Expr>> measured = lowerMeasurements(scope);
    for (const Chart& chart : charts) {
        if (chart.show != Chart::Show::Curves) {
            models.push_back(familyChart(scope, program, columns, chart));
            continue;
        }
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
        markResults(model, scope, values);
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
            if (analysis.kind->hasOwnNames && !isVaried)
                return;
            if (formula && isVaried)
                settable(scope.project(), targetOf(formula));
            else
                scope.lower(formula, Context::Output);
        };
        check(analysis.x, analysis.kind->variedAxes > 0);
        check(analysis.y, analysis.kind->variedAxes > 1);
        scope.lower(analysis.when, Context::Trigger);
        if (analysis.value)
            scope.lowerResult({Named{"(value)", "(value)", analysis.value.place}, analysis.value});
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
    Guess guess = project.typed->shapes.empty() && !project.assembly ? guessShapes(scope, program.system, valueOf)
                                                                     : Guess{project.shapes};
    if (project.assembly) {
        std::ranges::move(shapesOfParts(project), std::back_inserter(guess.shapes));
        scene.freeBodies = FreeBodyModel(scope, program);
    }
    std::ranges::move(solidsOf(project), std::back_inserter(guess.shapes));
    scene.up = upOf(scope, guess, valueOf);
    scene.isSchematic = guess.isSchematic;
    const auto isInMetres = [](const auto& quantity) { return quantity.unit == "m"; };
    if (!guess.isSchematic &&
        (std::ranges::any_of(project.coordinates, isInMetres) || std::ranges::any_of(project.parameters, isInMetres)))
        scene.lengthUnit = "m";
    for (const Shape& shape : guess.shapes) {
        const std::vector<Expr> values = lowerShape(scope, shape, scene.up);
        scene.shapes.push_back({shape, Probe(scope, program, values)});
        if (shape.kind->role == ShapeKind::Role::Body)
            bodies.push_back(
                {values[ShapeModel::Points], values[ShapeModel::Points + 1], values[ShapeModel::Points + 2]});
    }
    scene.forces = compileForces(scope, program, bodies, scene.up);

    std::vector<Expr> poses;
    for (const Frame& frame : project.frames)
        std::ranges::copy(lowerFrame(scope, frame, scene.up), std::back_inserter(poses));
    scene.frames = Probe(scope, program, poses);
    const Pose asked(scope, project.scene.follow, project.scene.followPlace, scene.up);
    const Point followed = project.scene.watch ? Point{} : asked.origin();
    const Point spread = Pose(scope, {}, {}, scene.up).place(project.scene.spread, Context::Constant);
    const std::array<Point, 4> observer = lowerObserver(scope, scene.up);
    std::vector<Expr> camera;
    for (const Point& point : {followed, spread, observer[0], observer[1], observer[2]})
        camera.insert(camera.end(), point.begin(), point.end());
    scene.camera = Probe(scope, program, camera);

    // Seen from aside, a level floor looks like a slope. So that is only for what has depth.
    const bool isFlat =
        spread[2] == Expr::Zero && std::ranges::all_of(project.vocabulary->frames, &Vocabulary::FrameKind::isFlat) &&
        std::ranges::all_of(bodies, [&](const Point& body) { return scope.graph().isConstant(body[2]); });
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

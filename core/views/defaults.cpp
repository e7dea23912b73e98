#include "core/views/defaults.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/simplify.h"
#include "core/views/springs.h"

#include <algorithm>

namespace llab {
namespace {

using Place3 = std::array<QString, 3>;

PointFormula pointOf(const Place3& place) {
    return {parseFormula(place[0]), parseFormula(place[1]), parseFormula(place[2])};
}

Shape shapeAt(const char* kind, const std::vector<Place3>& places) {
    Shape shape{.kind = kindNamed(shapeKinds(), kind)};
    std::ranges::transform(places, std::back_inserter(shape.points), pointOf);
    if (shape.kind->role == ShapeKind::Role::Trail)
        shape.amount = numberFormula(2);
    if (shape.kind->hasKey("coils"))
        shape.amount = numberFormula(10);
    return shape;
}

Expr squaredDistance(Scope& scope, const Place3& a, const Place3& b) {
    return scope.lower(
        parseFormula(
            QString("((%1) - (%2))^2 + ((%3) - (%4))^2 + ((%5) - (%6))^2").arg(a[0], b[0], a[1], b[1], a[2], b[2])),
        Context::Output);
}

/// The kind of shape that joins two places, or null.
const char* linkBetween(Scope& scope, const Springs& springs, const Place3& a, const Place3& b) {
    constexpr int effort = 2000;
    const Expr squared = squaredDistance(scope, a, b);
    if (scope.graph().isConstant(Simplifier(scope.graph(), effort)(squared)))
        return "rod";
    return springs.stretchWith(scope.graph().make(Op::Sqrt, squared)) ? "spring" : nullptr;
}

bool isAnAngle(const Coordinate& q) {
    return q.unit == "rad" || (q.unit.isEmpty() && QStringList{"θ", "φ", "ψ", "α", "β"}.contains(partsOf(q.name).stem));
}

/// About the furthest that the masses on some springs get from 0.
double reachOf(Scope& scope, const System& system, const std::function<double(Symbol)>& atStart) {
    Graph& graph = scope.graph();
    const auto slopeOf = [&](Expr e, Role role, int i) {
        const std::vector<Partial> slopes = gradient(graph, e, role);
        const auto own = std::ranges::find(slopes, i, &Partial::index);
        return own == slopes.end() ? 0 : graph.evaluate(own->value, atStart);
    };
    double reach = 0;
    for (int i = 0; i < std::ssize(system.momenta); ++i) {
        const double square =
            -slopeOf(system.gradients[i], Role::Position, i) / slopeOf(system.momenta[i], Role::Rate, i);
        const double place = atStart({Role::Position, i});
        const double rest = place + atStart({Role::Acceleration, i}) / square;
        reach =
            std::fmax(reach, std::abs(rest) + std::hypot(place - rest, atStart({Role::Rate, i}) / std::sqrt(square)));
    }
    return reach > 0 && std::isfinite(reach) ? reach : 1;
}

/// Nothing unless each coordinate is tied to the next by a spring, or a lone one to a wall.
std::vector<Shape> rowOfMasses(Scope& scope, const Springs& springs, const std::function<double()>& reach) {
    const std::vector<Coordinate>& coordinates = scope.project().coordinates;
    const auto count = static_cast<int>(coordinates.size());
    const auto q = [&](int i) { return scope.graph().symbol({Role::Position, i}); };
    if (count > 30 || std::ranges::any_of(coordinates, isAnAngle) || (count == 1 && !springs.stretchWith(q(0))))
        return {};
    for (int i = 1; i < count; ++i)
        if (!springs.stretchWith(scope.graph().subtract(q(i), q(i - 1))))
            return {};
    const double unit = brief(reach(), 2).toDouble();
    const bool hangs = QString("yzh").contains(coordinates[0].name[0]);
    const auto placeOf = [&](const QString& along) {
        return hangs ? Place3{"0", along, "0"} : Place3{along, "0", "0"};
    };
    const auto restOf = [&](int i) { return brief((hangs ? -2.5 : 2.5) * unit * i); };
    const auto massAt = [&](int i) { return placeOf(coordinates[i].name + (i > 0 ? " + " + restOf(i) : QString())); };
    std::vector<Shape> shapes;
    const auto addWall = [&](int at, int mass) {
        shapes.push_back(shapeAt("spring", {placeOf(restOf(at)), massAt(mass)}));
        shapes.back().radius = numberFormula(brief(0.2 * unit).toDouble());
        shapes.push_back(shapeAt("ceiling", {placeOf(restOf(at))}));
        shapes.back().size = pointOf({brief(1.6 * unit), brief(0.12 * unit), brief(unit)});
        shapes.back().angle = parseFormula(QString("%1 deg").arg((hangs ? 0 : 90) + (at > 0 ? 180 : 0)));
    };
    for (int i = 0; i < count; ++i) {
        shapes.push_back(shapeAt("block", {massAt(i)}));
        shapes.back().size = pointOf({brief(0.7 * unit), brief(0.7 * unit), brief(0.7 * unit)});
        if (i > 0) {
            shapes.push_back(shapeAt("spring", {massAt(i - 1), massAt(i)}));
            shapes.back().radius = numberFormula(brief(0.2 * unit).toDouble());
        }
    }
    if (springs.stretchWith(q(0)))
        addWall(-1, 0);
    if (count > 1 && springs.stretchWith(q(count - 1)))
        addWall(count, count - 1);
    return shapes;
}

/// Balls, with a rod or a spring to the one before, or to the origin, wherever there is one.
std::vector<Shape> particles(Scope& scope, const Springs& springs, const std::vector<Place3>& places) {
    const Place3 origin{"0", "0", "0"};
    std::vector<Shape> shapes;
    for (std::size_t i = 0; i < places.size(); ++i) {
        shapes.push_back(shapeAt("ball", {places[i]}));
        for (const Place3& anchor : {i > 0 ? places[i - 1] : origin, origin}) {
            if (const char* link = places.size() <= 30 ? linkBetween(scope, springs, places[i], anchor) : nullptr) {
                shapes.push_back(shapeAt(link, {anchor, places[i]}));
                break;
            }
        }
        if (places.size() <= 4 || i + 1 == places.size())
            shapes.push_back(shapeAt("trail", {places[i]}));
    }
    return shapes;
}

std::vector<Place3> namedPlaces(const Project& project) {
    const QStringList names = namesOf(project.coordinates) + namesOf(project.definitions) + namesOf(project.outputs);
    std::vector<Place3> places;
    for (const QString& x : names) {
        const QString y = 'y' + x.mid(1);
        const QString z = 'z' + x.mid(1);
        if (!x.startsWith('x') || !(names.contains(y) || names.contains(z)))
            continue;
        if (names.contains(y) && names.contains(z))
            places.push_back({x, z, '-' + y}); // with all three, z is up by custom
        else
            places.push_back({x, names.contains(y) ? y : z, "0"});
    }
    return places;
}

std::vector<Shape> bodies(const Project& project) {
    std::vector<Shape> shapes;
    const auto placeOf = [](const QString& frame) {
        return frame.isEmpty() ? Place3{"0", "0", "0"} : Place3{frame + ".x", frame + ".y", "0"};
    };
    for (const Frame& frame : project.frames) {
        const bool slides =
            indexOf(project.coordinates, frame.x.text) >= 0 || indexOf(project.coordinates, frame.y.text) >= 0;
        if (!slides && frame.parent != "world")
            shapes.push_back(shapeAt("rod", {placeOf(frame.parent), placeOf(frame.name)}));
        if (frame.mass || frame.inertia) {
            shapes.push_back(shapeAt(frame.inertia ? "block" : "ball", {placeOf({})}));
            shapes.back().frame = frame.name;
        }
    }
    shapes.push_back(shapeAt("trail", {placeOf(project.frames.back().name)}));
    return shapes;
}

std::vector<Shape> instruments(const Project& project) {

    std::vector<Shape> shapes;
    int dials = 0;
    int sliders = 0;
    for (const Coordinate& q : project.coordinates) {
        Place3 place{q.name, "0", QString::number(-0.4 * sliders)};
        if (isAnAngle(q)) {
            const Place3 pivot{QString::number(2.4 * dials++), "0", "0"};
            place = {QString("%1 + sin(%2)").arg(pivot[0], q.name), QString("-cos(%1)").arg(q.name), "0"};
            shapes.push_back(shapeAt("rod", {pivot, place}));
        } else if (QString("yzh").contains(q.name[0])) {
            place = {QString::number(0.4 * sliders++), q.name, "0"};
        } else {
            place[2] = q.name.startsWith('x') ? "0" : QString::number(-0.4 * sliders++);
        }
        shapes.push_back(shapeAt("ball", {place}));
        if (project.coordinates.size() <= 12) {
            shapes.push_back(shapeAt("trail", {place}));
            shapes.push_back(shapeAt("label", {place}));
            shapes.back().text = q.name;
        }
    }
    return shapes;
}

} // namespace

std::vector<Chart> defaultCharts(const Project& project) {
    const QStringList names = namesOf(project.coordinates);
    Chart positions{.name = QT_TRANSLATE_NOOP("Projects", "Coordinates"), .x = parseFormula("t")};
    for (const QString& name : names.mid(0, 6))
        positions.y.push_back(parseFormula(name));
    return {positions,
            {.name = QT_TRANSLATE_NOOP("Projects", "Phase plot"),
             .x = parseFormula(names[0]),
             .y = {parseFormula(names[0] + '\'')}}};
}

Guess guessShapes(Scope& scope, const System& system, const std::function<double(Symbol)>& atStart) {
    const Project& project = scope.project();
    if (!project.frames.empty())
        return {bodies(project)};
    const Springs springs(scope.graph(), project.energies.potential
                                             ? system.potential
                                             : withZero(scope.graph(), system.lagrangian, {Role::Rate}));
    if (const std::vector<Place3> places = namedPlaces(project); !places.empty())
        return {particles(scope, springs, places)};
    if (std::vector<Shape> row = rowOfMasses(scope, springs, [&] { return reachOf(scope, system, atStart); });
        !row.empty())
        return {std::move(row)};
    return {instruments(project), true};
}

} // namespace llab

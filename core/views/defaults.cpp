#include "core/views/defaults.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"
#include "core/formula/simplify.h"
#include "core/numerics/tolerances.h"
#include "core/views/springs.h"

#include <QSet>
#include <algorithm>
#include <numbers>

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
    return looksLikeAngle(q.name, q.unit);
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
    if (count > 30 || coordinates.back().isMade() || std::ranges::any_of(coordinates, isAnAngle) ||
        (count == 1 && !springs.stretchWith(q(0))))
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
    const QStringList names = statesOf(project) + namesOf(project.definitions) + namesOf(project.outputs);
    const QSet<QString> known(names.begin(), names.end());
    std::vector<Place3> places;
    for (const QString& x : names) {
        const QString y = 'y' + x.mid(1);
        const QString z = 'z' + x.mid(1);
        if (x.startsWith('x') && (known.contains(y) || known.contains(z)))
            places.push_back({x, known.contains(y) ? y : "0", known.contains(z) ? z : "0"});
        else if (x.endsWith(".x") && stemOfKey(x.chopped(2)).startsWith('r')) // a position vector
            places.push_back({x, x.chopped(1) + 'y', x.chopped(1) + 'z'});
    }
    if (places.size() > 1 && places.front()[0] == "x" && places.back()[0] == "r.x")
        places.resize(1); // the same body again
    return places;
}

/// Against a pull that is the same everywhere. Without one, z is up by custom wherever a place has one.
Up upFor(Scope& scope, Expr potential, const std::vector<Place3>& places,
         const std::function<double(Symbol)>& atStart) {
    Graph& graph = scope.graph();
    bool hasDepth = false;
    for (const int axis : {1, 2}) {
        Expr height = Expr::Zero;
        for (const Place3& place : places)
            height = graph.add(height, scope.lower(parseFormula(place.at(axis)), Context::Output));
        hasDepth = height != Expr::Zero;
        const auto gain = [&](Expr e, double shift) {
            const auto moved = [&](Symbol symbol) {
                return atStart(symbol) + (symbol.role == Role::Position ? shift * std::sin(1.0 + symbol.index) : 0);
            };
            return graph.evaluate(e, moved) - graph.evaluate(e, atStart);
        };
        const double weight = gain(potential, 0.3) / gain(height, 0.3);
        if (weight != 0 &&
            std::abs(gain(potential, -0.7) / gain(height, -0.7) - weight) < tolerance::unseen * std::abs(weight))
            return static_cast<Up>(weight > 0 ? axis : axis + 3);
    }
    return hasDepth ? Up::Z : Up::Y;
}

/// A family of displacements as beads on a string.
std::vector<Shape> beads(const Project& project) {
    const auto count = static_cast<int>(project.coordinates.size());
    const auto placeOf = [&](int i) { return Place3{brief(4.0 * i / count), project.coordinates[i].name, "0"}; };
    std::vector<Shape> shapes{shapeAt("rope", {})};
    for (int i = 0; i < count; ++i) {
        shapes[0].points.push_back(pointOf(placeOf(i)));
        if (count <= 100) {
            shapes.push_back(shapeAt("ball", {placeOf(i)}));
            shapes.back().radius = numberFormula(brief(std::min(1.2 / count, 0.08), 2).toDouble());
        }
    }
    return shapes;
}

std::vector<Shape> bodies(const Project& project) {
    std::vector<Shape> shapes;
    const auto placeOf = [](const QString& frame) {
        return frame.isEmpty() ? Place3{"0", "0", "0"} : Place3{frame + ".x", frame + ".y", frame + ".z"};
    };
    for (const Frame& frame : project.frames) {
        const bool slides = std::ranges::any_of(
            frame.at, [&](const Formula& part) { return indexOf(project.coordinates, part.written()) >= 0; });
        const bool isApart =
            std::ranges::any_of(frame.at, [](const Formula& part) { return part && part.written() != "0"; });
        if (!slides && isApart && frame.parent != "world")
            shapes.push_back(shapeAt("rod", {placeOf(frame.parent), placeOf(frame.name)}));
        if ((frame.mass || frame.inertia) && frame.solid.kind == nullptr) {
            shapes.push_back(shapeAt(frame.inertia ? "block" : "ball", {placeOf({})}));
            shapes.back().frame = frame.name;
        }
    }
    shapes.push_back(shapeAt("trail", {placeOf(project.frames.back().name)}));
    return shapes;
}

/// The potential with one coordinate at each quarter turn, and all else at the start.
using Quarters = std::function<std::array<double, 4>(const QString& angle)>;

/// The particle whose kinetic energy is that of r and φ, with φ from where the potential is highest, if that is up.
std::optional<Place3> polarPlace(Scope& scope, const System& system, const std::function<double(Symbol)>& atStart,
                                 const Quarters& quarters) {
    const std::vector<Coordinate>& coordinates = scope.project().coordinates;
    const auto inertiaOf = [&](int i, double shift) {
        const std::vector<Partial> slopes = gradient(scope.graph(), system.momenta[i], Role::Rate);
        return slopes.size() != 1 ? NAN : scope.graph().evaluate(slopes[0].value, [&](Symbol symbol) {
            return atStart(symbol) + (symbol.role == Role::Position ? shift : 0);
        });
    };
    for (int r = 0; r < 2 && coordinates.size() == 2 && system.hasEnergies; ++r) {
        const auto isPolarAt = [&](double shift) {
            return std::abs(inertiaOf(1 - r, shift) / inertiaOf(r, shift) /
                                std::pow(atStart({Role::Position, r}) + shift, 2) -
                            1) < tolerance::plain;
        };
        if (!isPolarAt(0.3) || !isPolarAt(0.7))
            continue;
        const std::array<double, 4> heights = quarters(coordinates[1 - r].name);
        const auto [low, high] = std::ranges::minmax_element(heights);
        const auto top = *high - *low > tolerance::plain * std::abs(*high) ? high - heights.begin() : 1;
        const auto part = [&](const char* wave) {
            return QString(wave).arg(coordinates[r].name, coordinates[1 - r].name);
        };
        return Place3{part(top % 2 == 0 ? "%1 sin(%2)" : "%1 cos(%2)"),
                      part(std::array{"%1 cos(%2)", "%1 sin(%2)", "-%1 cos(%2)", "-%1 sin(%2)"}.at(top)), "0"};
    }
    return std::nullopt;
}

std::vector<Shape> instruments(const Project& project, const Quarters& quarters) {
    std::vector<Shape> shapes;
    int dials = 0;
    int sliders = 0;
    std::vector<Coordinate> states;
    std::ranges::remove_copy_if(project.coordinates, std::back_inserter(states), &Named::isMade);
    for (const Variable& variable : project.variables)
        states.push_back({variable, {}, {}, variable.unit});
    for (const Coordinate& q : states) {
        Place3 place{q.name, "0", QString::number(-0.4 * sliders)};
        if (isAnAngle(q)) {
            const std::array<double, 4> heights = quarters(q.name);
            const Place3 pivot{QString::number(2.4 * dials++), "0", "0"};
            place = {QString("%1 + sin(%2)").arg(pivot[0], q.name),
                     QString(heights[0] > heights[2] ? "cos(%1)" : "-cos(%1)").arg(q.name), "0"};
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

/// The places of the first bodies, and the forces that have names.
std::vector<Chart> chartsOfParts(const Project& project) {
    constexpr std::size_t mostCurves = 6;
    Chart places{.name = QT_TRANSLATE_NOOP("Projects", "Places"), .x = parseFormula("t")};
    Chart speeds{.name = QT_TRANSLATE_NOOP("Projects", "Speeds"), .x = parseFormula("t"), .unit = "m/s"};
    Chart forces{.name = QT_TRANSLATE_NOOP("Projects", "Forces"), .x = parseFormula("t")};
    for (const PartBody& body : project.bodies) {
        const bool isPinned = std::ranges::any_of(project.links, [&](const PartLink& link) {
            return link.kind == PartLink::Kind::Pin && link.from.body < 0 && link.to.isLoneText &&
                   link.to.name == body.name;
        });
        if (!body.mass || places.y.size() == mostCurves || (isPinned && project.bodies.size() > 1))
            continue;
        places.y.insert(places.y.end(), {parseFormula(body.name + ".x"), parseFormula(body.name + ".y")});
        speeds.y.push_back(parseFormula("abs(" + body.name + ".at')"));
    }
    QStringList names = project.touchSums;
    for (const Assignment& output : project.outputs)
        if (output.origin == Named::Origin::Derived && output.name.endsWith(".force"))
            names << output.name;
    for (const QString& name : names.mid(0, mostCurves))
        forces.y.push_back(parseFormula(name));
    if (places.y.empty())
        places.y.push_back(parseFormula(project.coordinates.back().isMade() ? project.coordinates[0].name
                                                                            : project.coordinates.back().name));
    return {places, forces.y.empty() && !speeds.y.empty()
                        ? speeds
                        : (forces.y.empty() ? Chart{.name = QT_TRANSLATE_NOOP("Projects", "Energy"),
                                                    .x = parseFormula("t"),
                                                    .y = {parseFormula("energy")}}
                                            : forces)};
}

} // namespace

std::vector<Chart> defaultCharts(const Project& project) {
    if (project.isStill)
        return {};
    if (!project.bodies.empty())
        return chartsOfParts(project);
    const QStringList names = statesOf(project);
    if (names.isEmpty()) { // only free frames
        const QString frame = std::ranges::find_if(project.frames, &Frame::isFree)->name;
        return {{.name = QT_TRANSLATE_NOOP("Projects", "Spin along its own axes"),
                 .x = parseFormula("t"),
                 .y = {parseFormula(QString("%1.spin[%1]").arg(frame))}}};
    }
    Chart positions{.name = QT_TRANSLATE_NOOP("Projects", "Coordinates"), .x = parseFormula("t")};
    for (const QString& name : names.mid(0, 6))
        positions.y.push_back(parseFormula(name));
    for (const Coordinate& q : project.typed->coordinates) {
        if (names.size() > 6 && q.pattern && q.pattern->children.size() == 2 &&
            q.pattern->children[1].kind == Syntax::Kind::Range &&
            names.filter(stemOfKey(q.name) + '[').size() == names.size() && project.typed->coordinates.size() == 1) {
            const Syntax& range = q.pattern->children[1];
            positions.y = {parseFormula(stemOfKey(q.name) + '[' + range.name + ']')};
            positions.repeat = parseAs(Grammar::Ranges, toText(range));
            positions.show = Chart::Show::Profile;
        }
    }
    return {positions,
            {.name = QT_TRANSLATE_NOOP("Projects", "Phase plot"),
             .x = parseFormula(names[0]),
             .y = {parseFormula(names[0] + '\'')}}};
}

Guess guessShapes(Scope& scope, const System& system, const std::function<double(Symbol)>& atStart) {
    const Project& project = scope.project();
    if (project.isStill)
        return {};
    if (!project.frames.empty())
        return {bodies(project)};
    const Expr potential = project.energies.potential
                               ? system.potential
                               : scope.graph().negate(withZero(scope.graph(), system.lagrangian, {Role::Rate}));
    const Springs springs(scope.graph(), potential);
    if (const std::vector<Place3> places = namedPlaces(project); !places.empty())
        return {particles(scope, springs, places), false, upFor(scope, potential, places, atStart)};
    const Quarters quarters = [&](const QString& angle) {
        const Symbol turned{Role::Position, indexOf(project.coordinates, angle)};
        std::array<double, 4> heights{};
        for (int k = 0; k < 4; ++k)
            heights.at(k) = scope.graph().evaluate(potential, [&](Symbol symbol) {
                return symbol == turned ? k * std::numbers::pi / 2 : atStart(symbol);
            });
        return heights;
    };
    if (const std::optional<Place3> place = polarPlace(scope, system, atStart, quarters)) {
        std::vector<Shape> shapes = particles(scope, springs, {*place});
        shapes.back().amount = project.run.duration; // the whole orbit
        shapes.push_back(shapeAt("dashed", {Place3{"0", "0", "0"}, *place}));
        return {std::move(shapes)};
    }
    const Coordinate& last = project.coordinates.back();
    if (last.origin == Named::Origin::Repeated && stemOfKey(last.name) == stemOfKey(project.coordinates[0].name) &&
        project.coordinates.size() > 2 && (project.coordinates.size() > 30 || last.name.startsWith('y')))
        return {beads(project), true};
    if (std::vector<Shape> row = rowOfMasses(scope, springs, [&] { return reachOf(scope, system, atStart); });
        !row.empty())
        return {std::move(row)};
    return {instruments(project, quarters), true};
}

} // namespace llab

#include "core/views/defaults.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/simplify.h"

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
    return shape;
}

bool keepsDistance(Scope& scope, const Place3& a, const Place3& b) {
    const QString squared =
        QString("((%1) - (%2))^2 + ((%3) - (%4))^2 + ((%5) - (%6))^2").arg(a[0], b[0], a[1], b[1], a[2], b[2]);
    constexpr int effort = 2000;
    return scope.graph().isConstant(
        Simplifier(scope.graph(), effort)(scope.lower(parseFormula(squared), Context::Output)));
}

/// Balls, with a rod wherever one stays at a fixed distance from the one before, or from the origin.
std::vector<Shape> particles(Scope& scope, const std::vector<Place3>& places) {
    const Place3 origin{"0", "0", "0"};
    std::vector<Shape> shapes;
    for (std::size_t i = 0; i < places.size(); ++i) {
        shapes.push_back(shapeAt("ball", {places[i]}));
        for (const Place3& anchor : {i > 0 ? places[i - 1] : origin, origin}) {
            if (places.size() <= 30 && keepsDistance(scope, places[i], anchor)) {
                shapes.push_back(shapeAt("rod", {anchor, places[i]}));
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
    const QStringList angleNames{"θ", "φ", "ψ", "α", "β"};
    std::vector<Shape> shapes;
    int dials = 0;
    int sliders = 0;
    for (const Coordinate& q : project.coordinates) {
        Place3 place{q.name, "0", QString::number(-0.4 * sliders)};
        if (q.unit == "rad" || (q.unit.isEmpty() && angleNames.contains(partsOf(q.name).stem))) {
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

std::vector<Shape> defaultShapes(Scope& scope) {
    const Project& project = scope.project();
    if (!project.frames.empty())
        return bodies(project);
    const std::vector<Place3> places = namedPlaces(project);
    return places.empty() ? instruments(project) : particles(scope, places);
}

} // namespace llab

// Half a disc along its first leg, which reads the angle to its second.
#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

void drawProtractor(Sketch& sketch) {
    const std::vector<Vec3>& points = sketch.placed.points;
    const Corner corner(points[0], points[1], points[2]);
    const double radius = 0.22 * sketch.extent;
    sketch.strokes.push_back({Stroke::Style::Plate, corner.arc(radius, fullTurn / 2)});
    for (int degrees = 0; degrees <= 180; degrees += 5) {
        const double turn = fullTurn * degrees / 360;
        sketch.strokes.push_back(
            {Stroke::Style::Line,
             {corner.at(radius, turn), corner.at((degrees % 15 == 0 ? 0.88 : 0.94) * radius, turn)},
             0.6});
        if (degrees % 30 == 0 && degrees % 180 != 0)
            sketch.tags.push_back({corner.at(0.74 * radius, turn), {}, QString::number(degrees), Tag::Style::Tick});
    }
    sketch.strokes.push_back({Stroke::Style::Line, {points[1], points[0], points[2]}});
    sketch.tags.push_back(
        {corner.at(1.25 * radius, corner.angle / 2), {}, QString::number(corner.angle * 360 / fullTurn, 'f', 1) + "°"});
}

} // namespace

extern const ShapeKind protractor{.name = "protractor",
                                  .keys = "at from to",
                                  .role = ShapeKind::Role::Tool,
                                  .material = ShapeKind::Material::Ink,
                                  .isMark = true,
                                  .firstValues =
                                      [] {
                                          return Literals{{"from", "[1, 0]"}, {"to", "[1, 1]"}};
                                      },
                                  .draw = drawProtractor};

} // namespace llab::shape

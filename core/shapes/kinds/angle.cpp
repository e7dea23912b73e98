// An arc at a vertex, between the legs through two points.
#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

void drawAngle(Sketch& sketch) {
    const std::vector<Vec3>& points = sketch.placed.points;
    const Corner corner(points[0], points[1], points[2]);
    const double radius = sketch.radiusOr(0.18);
    std::vector<Vec3> arc = corner.arc(radius, corner.angle);
    sketch.strokes.push_back({Stroke::Style::Line, arc});
    arc.push_back(corner.vertex);
    sketch.strokes.push_back({Stroke::Style::Tint, arc});
    sketch.addTag(corner.at(radius + 0.05 * sketch.extent, corner.angle / 2));
}

} // namespace

extern const ShapeKind angle{
    .name = "angle",
    .keys = "at from to radius text value unit",
    .role = ShapeKind::Role::Caption,
    .material = ShapeKind::Material::Ink,
    .isMark = true,
    .firstValues =
        [] {
            return Literals{{"from", "[1, 0]"}, {"to", "[1, 1]"}, {"text", stringLiteral("alpha")}};
        },
    .draw = drawAngle};

} // namespace llab::shape

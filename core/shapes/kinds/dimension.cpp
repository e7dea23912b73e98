// A line with a head at each end, beside what it measures.
#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

void drawDimension(Sketch& sketch) {
    const Vec3 from = sketch.placed.points[0];
    const Vec3 to = sketch.placed.points[1];
    const Vec3 left = Vec3{from.y - to.y, to.x - from.x}.unit();
    const Vec3 shift = sketch.placed.extra * left;
    const Vec3 beyond = std::copysign(0.015 * sketch.extent, sketch.placed.extra) * left;
    sketch.strokes.push_back({Stroke::Style::Span, {from + shift, to + shift}});
    for (const Vec3 end : {from, to})
        sketch.strokes.push_back(
            {Stroke::Style::Line, {end + (sketch.placed.extra == 0 ? -1 : 1) * beyond, end + shift + beyond}, 0.5});
    sketch.addTag(0.5 * (from + to) + shift + 2.5 * beyond);
}

} // namespace

extern const ShapeKind dimension{.name = "dimension",
                                 .keys = "from to offset text value unit",
                                 .role = ShapeKind::Role::Caption,
                                 .material = ShapeKind::Material::Ink,
                                 .isMark = true,
                                 .firstValues =
                                     [] {
                                         return Literals{{"to", "[1, 0]"}, {"text", stringLiteral("d")}};
                                     },
                                 .draw = drawDimension};

} // namespace llab::shape

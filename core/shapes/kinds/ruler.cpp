#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

void drawRuler(Sketch& sketch) {
    const Vec3 from = sketch.placed.points[0];
    const Vec3 to = sketch.placed.points[1];
    const double length = (to - from).length();
    const Vec3 along = (to - from).unit();
    const Vec3 width = 0.075 * sketch.extent * Vec3{along.y, -along.x}.unit();
    const Vec3 margin = 0.03 * sketch.extent * along;
    sketch.strokes.push_back(
        {Stroke::Style::Plate, {from - margin, to + margin, to + margin + width, from - margin + width}});
    const double numbered = roundUp(std::max(0.11 * sketch.extent, length / 40));
    constexpr int ticksBetween = 5;
    for (int tick = 0; tick * numbered / ticksBetween <= length; ++tick) {
        const Vec3 at = from + tick * numbered / ticksBetween * along;
        const bool isNumbered = tick % ticksBetween == 0;
        sketch.strokes.push_back({Stroke::Style::Line, {at, at + (isNumbered ? 0.4 : 0.2) * width}, 0.6});
        if (isNumbered)
            sketch.tags.push_back(
                {at + 0.7 * width, {}, quantityText(tick * numbered / ticksBetween, 4), Tag::Style::Tick});
    }
    sketch.tags.push_back({0.5 * (from + to) - 0.5 * width, {}, quantityText(length, 3, sketch.lengthUnit)});
}

} // namespace

extern const ShapeKind ruler{.name = "ruler",
                             .keys = "from to",
                             .role = ShapeKind::Role::Tool,
                             .material = ShapeKind::Material::Ink,
                             .isMark = true,
                             .firstValues =
                                 [] {
                                     return Literals{{"to", "[1, 0]"}};
                                 },
                             .draw = drawRuler};

} // namespace llab::shape

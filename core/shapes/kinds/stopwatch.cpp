#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

void drawStopwatch(Sketch& sketch) {
    const PlacedShape& placed = sketch.placed;
    const double now = placed.shape->extra ? std::min(sketch.time, placed.extra) : sketch.time;
    const double reading = placed.shape->amount ? std::max(now - placed.amount, 0.0) : 0;
    const bool isEveryday = reading == 0 || (reading > 0.005 && reading < 1e5);
    sketch.tags.push_back(
        {{}, {}, (isEveryday ? QString::number(reading, 'f', 3) : brief(reading, 4)) + " s", Tag::Style::Corner});
}

} // namespace

extern const ShapeKind stopwatch{.name = "stopwatch",
                                 .keys = "start stop",
                                 .role = ShapeKind::Role::Tool,
                                 .material = ShapeKind::Material::Ink,
                                 .isMark = true,
                                 .draw = drawStopwatch};

} // namespace llab::shape

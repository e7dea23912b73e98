#include "core/shapes/sketch.h"

namespace llab::shape {

extern const ShapeKind ball{
    .name = "ball",
    .keys = "at radius mass",
    .role = ShapeKind::Role::Body,
    .isRound = true,
    .draw = [](Sketch& sketch) {
        sketch.primitives.push_back({Primitive::Form::Sphere, sketch.placed.points, sketch.radiusOr(0.04)});
    }};

} // namespace llab::shape

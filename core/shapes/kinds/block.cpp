#include "core/shapes/sketch.h"

namespace llab::shape {

extern const ShapeKind block{
    .name = "block", .keys = "at size angle mass", .role = ShapeKind::Role::Body, .draw = [](Sketch& sketch) {
        sketch.primitives.push_back({.form = Primitive::Form::Box,
                                     .points = sketch.placed.points,
                                     .size = sketch.sizeOr({0.09, 0.09, 0.09}),
                                     .attitude = sketch.placed.attitude()});
    }};

} // namespace llab::shape

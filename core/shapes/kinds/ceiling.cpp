#include "core/shapes/sketch.h"

namespace llab::shape {

extern const ShapeKind ceiling{.name = "ceiling",
                               .keys = "at size angle",
                               .material = ShapeKind::Material::Wood,
                               .isUpright = true,
                               .draw = [](Sketch& sketch) { sketch.addSlab(0.5, 1, Primitive::Order::Ceiling); }};

} // namespace llab::shape

#include "core/shapes/sketch.h"

namespace llab::shape {

extern const ShapeKind floor{.name = "floor",
                             .keys = "at size angle",
                             .material = ShapeKind::Material::Wood,
                             .isUpright = true,
                             .draw = [](Sketch& sketch) { sketch.addSlab(1.2, -1, Primitive::Order::Floor); }};

} // namespace llab::shape

#include "core/shapes/sketch.h"

namespace llab::shape {

extern const ShapeKind trail{.name = "trail",
                             .keys = "at length radius",
                             .role = ShapeKind::Role::Trail,
                             .material = ShapeKind::Material::Faded,
                             .draw = [](Sketch& sketch) { sketch.addTube(0.0035).tapers = true; }};

} // namespace llab::shape

#include "core/shapes/sketch.h"

namespace llab::shape {

extern const ShapeKind rod{.name = "rod",
                           .keys = "from to radius",
                           .material = ShapeKind::Material::Steel,
                           .firstValues =
                               [] {
                                   return Literals{{"to", "[1, 0]"}};
                               },
                           .draw = [](Sketch& sketch) { sketch.addTube(0.007).form = Primitive::Form::Cylinder; }};

} // namespace llab::shape

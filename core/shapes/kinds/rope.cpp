#include "core/shapes/sketch.h"

namespace llab::shape {

extern const ShapeKind rope{.name = "rope",
                            .keys = "from to points radius",
                            .material = ShapeKind::Material::Dark,
                            .firstValues =
                                [] {
                                    return Literals{{"to", "[1, 0]"}};
                                },
                            .draw = [](Sketch& sketch) { sketch.addTube(0.003); }};

} // namespace llab::shape

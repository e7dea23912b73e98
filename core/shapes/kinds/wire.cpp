#include "core/shapes/sketch.h"

namespace llab::shape {

extern const ShapeKind wire{.name = "wire",
                            .keys = "at radius",
                            .role = ShapeKind::Role::Curve,
                            .material = ShapeKind::Material::Steel,
                            .firstValues =
                                [] {
                                    return Literals{{"at", R"toml(["cos(2 pi u)", "sin(2 pi u)"])toml"}};
                                },
                            .draw = [](Sketch& sketch) { sketch.addTube(0.005); }};

} // namespace llab::shape

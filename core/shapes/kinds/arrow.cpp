#include "core/shapes/sketch.h"

namespace llab::shape {

extern const ShapeKind arrow{.name = "arrow",
                             .keys = "at vector radius",
                             .firstValues =
                                 [] {
                                     return Literals{{"vector", "[1, 0]"}};
                                 },
                             .draw =
                                 [](Sketch& sketch) {
                                     sketch.primitives = arrowPrimitives(sketch.placed.points[0], sketch.placed.vector,
                                                                         sketch.radiusOr(0.005));
                                 }};

} // namespace llab::shape

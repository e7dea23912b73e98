#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

void drawLabel(Sketch& sketch) {
    sketch.addTag(sketch.placed.points[0]);
}

} // namespace

extern const ShapeKind label{.name = "label",
                             .keys = "at text value unit",
                             .role = ShapeKind::Role::Caption,
                             .material = ShapeKind::Material::Ink,
                             .firstValues =
                                 [] {
                                     return Literals{{"text", stringLiteral("label")}};
                                 },
                             .draw = drawLabel};

} // namespace llab::shape

// A line of reference, such as the vertical.
#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

void drawDashed(Sketch& sketch) {
    sketch.strokes.push_back({Stroke::Style::Dashed, sketch.placed.points});
}

} // namespace

extern const ShapeKind dashed{.name = "dashed",
                              .keys = "from to",
                              .material = ShapeKind::Material::Dark,
                              .isMark = true,
                              .firstValues =
                                  [] {
                                      return Literals{{"to", "[1, 0]"}};
                                  },
                              .draw = drawDashed};

} // namespace llab::shape

#pragma once

#include "core/shapes/sketch.h"
#include "ui/model/theme.h"
#include "ui/scene/picture.h"

namespace llab {

/// Adds the solids of a shape. Sizes that the file leaves out are shares of `extent`.
void addShape(Picture& picture, const PlacedShape& placed, const QColor& color, double extent);

void addArrow(Picture& picture, Vec3 tail, Vec3 vector, double radius, const QColor& color);

/// The colour of a shape that names none. `own` is that of the original or the twin.
QColor defaultColor(ShapeKind::Material material, const Theme& theme, const QColor& own, bool hasTwins);

} // namespace llab

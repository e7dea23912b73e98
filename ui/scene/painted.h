#pragma once

// A picture has three layers. Both renderers paint the first and the last in the same way, and only the solids between
// them differently. Each is painted as vectors, from (0, 0) over the camera's viewport.
#include "ui/scene/camera.h"

#include <QFont>

class QPainter;

namespace llab {

/// The grid, and the floors with the shadows on them.
void paintBackdrop(QPainter& painter, const Picture& picture, const Camera& camera);
/// Marks, labels, tools, the legend and the scale bar.
void paintOverlay(QPainter& painter, const Picture& picture, const Camera& camera);
/// All three.
void paintPicture(QPainter& painter, const Picture& picture, const Camera& camera);

/// Whether it is a floor that is seen from above, which has all else before it.
bool isInBackdrop(const Solid& solid, const Camera& camera);
bool isInSight(const Solid& solid, const Camera& camera);
void paintSolid(QPainter& painter, const Solid& solid, const Camera& camera);
/// The colour that the light gives a surface.
QColor lit(const QColor& color, Vec3 normalInView);

QFont captionFont(const Picture& picture, const Camera& camera, double share = 1);
/// Where a `Corner` caption stands.
QRectF cornerBox(const Picture& picture, const Camera& camera);

} // namespace llab

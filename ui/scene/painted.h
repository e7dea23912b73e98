#pragma once

#include "ui/scene/camera.h"

#include <QPainter>

namespace llab {

/// Paints a picture as vectors, from (0, 0) over the camera's viewport, far things first.
void paintPicture(QPainter& painter, const Picture& picture, const Camera& camera);

/// A caption or a line of the legend, placed on the screen.
struct ScreenText {
    QPointF centre;
    QString text;
    QColor color;
};

QFont captionFont(const Picture& picture, const Camera& camera);
std::vector<ScreenText> screenTexts(const Picture& picture, const Camera& camera);
/// On a patch of the backdrop, so that it reads in front of anything.
void paintText(QPainter& painter, const ScreenText& text, const QColor& backdrop);

} // namespace llab

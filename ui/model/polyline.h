#pragma once

#include <QPointF>
#include <QSize>

#include <cmath>
#include <vector>

class QPainter;

namespace llab {

/// In a line of points, this one lifts the pen.
constexpr QPointF penUp(NAN, NAN);

inline bool isPoint(QPointF p) {
    return std::isfinite(p.x() + p.y());
}

/// Liang and Barsky's clipping. An SVG is painted without a clip, so the geometry itself must end at the axes.
std::vector<QPointF> clipped(const std::vector<QPointF>& line, QSize size);
void drawLine(QPainter& painter, const std::vector<QPointF>& line);

} // namespace llab

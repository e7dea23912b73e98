#pragma once

#include "ui/scene/camera.h"

#include <QFont>
#include <QPolygonF>

class QPainter;

namespace llab {

/// Paints a picture's captions, each as near its place as it can be without hiding a body or another.
class Labels {
public:
    Labels(const Picture& picture, const Camera& camera);

    void keepClearOf(const QRectF& box) { taken_.push_back(box); }
    void paintLegend(QPainter& painter);
    void paint(QPainter& painter, const Caption& caption);

private:
    QSizeF sizeOf(const Caption& caption) const;
    /// 0 where it is free.
    double crowdingOf(const QRectF& box) const;
    QRectF placeFor(QPointF wanted, QSizeF size) const;
    void paintIn(QPainter& painter, const Caption& caption, const QRectF& box);

    const Picture& picture_;
    const Camera& camera_;
    QFont font_;
    double em_; ///< of a symbol
    std::vector<std::pair<QRectF, QPolygonF>> bodies_;
    std::vector<QLineF> lines_; ///< of arrows, ropes and rods
    std::vector<QRectF> taken_;
};

} // namespace llab

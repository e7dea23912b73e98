#pragma once

#include "core/drawing/snapping.h"

#include <QPolygonF>
#include <QRectF>

namespace llab {

/// Which part of the plane a canvas shows.
struct SheetView {
    Vec2 centre{0, 2.2};
    double scale = 80; ///< pixels for each metre
    QSizeF size;

    QPointF pixelOf(Vec2 point) const {
        return {size.width() / 2 + scale * (point.x - centre.x), size.height() / 2 - scale * (point.y - centre.y)};
    }
    Vec2 pointAt(QPointF pixel) const {
        return centre + (1 / scale) * Vec2{pixel.x() - size.width() / 2, size.height() / 2 - pixel.y()};
    }
    QPolygonF pixelsOf(const std::vector<Vec2>& points) const;
    drawing::Aim aim(bool snaps = true) const;
    /// Keeps the point under `pixel` there.
    void zoom(double factor, QPointF pixel);
    /// Whether each body with a mass, and each link's end, is in sight.
    bool showsAllOf(const drawing::Draft& draft) const;
    /// With room to draw more.
    void fit(const drawing::Draft& draft);
};

} // namespace llab

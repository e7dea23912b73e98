#pragma once

#include "core/shapes/primitive.h"

#include <QColor>
#include <QString>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace llab {

/// A primitive in its colour.
struct Solid : Primitive {
    QColor color;
    int shape = -1; ///< the one that it is a part of
    int body = -1;  ///< the shape of the original that dragging it moves
};

struct Caption {
    Vec3 at;
    QString text;
    QColor color;
};

/// One instant of a scene, ready for either renderer.
struct Picture {
    std::vector<Solid> solids;
    std::vector<Caption> captions;
    std::vector<Caption> legend; ///< the twins' names, for a corner
    QColor backdrop;
    double emphasis = 1; ///< of the type
};

/// A box along the axes.
struct Bounds {
    Vec3 low{INFINITY, INFINITY, INFINITY};
    Vec3 high{-INFINITY, -INFINITY, -INFINITY};

    void add(Vec3 p, double margin = 0) {
        if (!p.isFinite() || !std::isfinite(margin) || !std::isfinite(p.length()))
            return;
        low = {std::min(low.x, p.x - margin), std::min(low.y, p.y - margin), std::min(low.z, p.z - margin)};
        high = {std::max(high.x, p.x + margin), std::max(high.y, p.y + margin), std::max(high.z, p.z + margin)};
    }
    Vec3 centre() const { return low.isFinite() ? 0.5 * (low + high) : Vec3{}; }
    Vec3 size() const { return low.isFinite() ? high - low : Vec3{}; }
    /// The longest side, or 1 if there is none.
    double extent() const {
        const double longest = std::max({size().x, size().y, size().z});
        return longest > 0 ? longest : 1;
    }
};

/// The corners of a box. Bits 0, 1 and 2 of the index say whether x, y and z are at their upper ends.
inline std::array<Vec3, 8> cornersOf(Vec3 centre, Vec3 size, double angle) {
    std::array<Vec3, 8> corners;
    for (unsigned i = 0; i < corners.size(); ++i) {
        const auto half = [&](unsigned bit) { return (i & bit) != 0 ? 0.5 : -0.5; };
        corners[i] = centre + Vec3{half(1) * size.x, half(2) * size.y, half(4) * size.z}.turned(angle);
    }
    return corners;
}

} // namespace llab

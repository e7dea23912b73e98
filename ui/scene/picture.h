#pragma once

#include "core/shapes/mark.h"
#include "core/shapes/primitive.h"
#include "ui/model/theme.h"
#include "ui/typeset/typesetter.h"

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
    int member = 0;
    bool isSubstantial = true; ///< unlike a trail or a ghost, it casts a shadow, and labels keep clear of it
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

struct InkedStroke : Stroke {
    QColor color;
    int shape = -1;
};

struct Caption {
    Vec3 at;
    QString text;
    QColor color;
    std::shared_ptr<const MathBox> symbol; ///< before the text
    Tag::Style style = Tag::Style::Free;
    int shape = -1;
};

/// A point by which a tool is moved.
struct Handle {
    Vec3 at;
    int shape = 0;
    int point = 0;
};

/// What the grid, the shadows and the scale bar go by.
struct Surroundings {
    Bounds bounds;
    double extent = 1;
    Vec3 worldOrigin; ///< as the observer sees it
    Attitude worldAxes;
    bool isSpatial = false; ///< things move out of the plane, so they get a ground in place of a wall
    bool isToScale = true;
    QString unit;
};

/// One instant of a scene, ready for either renderer.
struct Picture {
    Theme theme;
    std::vector<Solid> solids;
    std::vector<InkedStroke> strokes;
    std::vector<Caption> captions;
    std::vector<Caption> legend;    ///< for a corner
    std::vector<Caption> hints;     ///< below those, in the window only
    std::vector<Caption> idleTools; ///< the same for a stopwatch that has not been started
    std::vector<Handle> handles;
    std::optional<Vec3> centreOfMass;
    std::optional<Surroundings> surroundings;
    bool hasText = true;
    QStringList card; ///< the numbers of the body under the mouse
    QPointF mouse;
};

/// The corners of a box. Bits 0, 1 and 2 of the index say whether x, y and z are at their upper ends.
inline std::array<Vec3, 8> cornersOf(Vec3 centre, Vec3 size, const Attitude& attitude) {
    std::array<Vec3, 8> corners;
    for (unsigned i = 0; i < corners.size(); ++i) {
        const auto half = [&](unsigned bit) { return (i & bit) != 0 ? 0.5 : -0.5; };
        corners[i] = centre + attitude({half(1) * size.x, half(2) * size.y, half(4) * size.z});
    }
    return corners;
}

} // namespace llab

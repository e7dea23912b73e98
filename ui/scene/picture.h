#pragma once

#include <QColor>
#include <QString>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace llab {

/// In doubles, since a scene may be an atom or a solar system.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(double s, Vec3 a) { return {s * a.x, s * a.y, s * a.z}; }
    friend double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
    double length() const { return std::sqrt(dot(*this, *this)); }
    bool isFinite() const { return std::isfinite(x + y + z); }
    Vec3 unit() const { return length() > 0 ? (1 / length()) * *this : Vec3{0, 0, 1}; }
    Vec3 turned(double angle) const {
        return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle), z};
    }
};

/// Two unit vectors at right angles to `axis` and to each other: x and y, after the shortest turn from z to the axis.
/// They follow a moving axis smoothly, except through −z.
inline std::pair<Vec3, Vec3> across(Vec3 axis) {
    axis = axis.unit();
    const Vec3 first = axis.z < -0.9999 ? cross({0, 1, 0}, axis).unit()
                                        : Vec3{1, 0, 0} - axis.x / (1 + axis.z) * (axis + Vec3{0, 0, 1});
    return {first, cross(axis, first)};
}

struct Solid {
    enum class Form { Sphere, Cylinder, Cone, Box, Tube };
    /// For the painter, which has no depth buffer: by which of its points it is sorted.
    enum class Order { Centre, Farthest, Ceiling, Floor, Anchor };

    Form form = Form::Sphere;
    std::vector<Vec3> points; ///< a centre, two ends, or a path
    double radius = 0;
    QColor color;
    Order order = Order::Centre;
    Vec3 size;
    double angle = 0;
    bool tapers = false; ///< a tube that thins towards its first point
    Vec3 anchor;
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

#pragma once

#include <cmath>
#include <utility>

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

/// How something is turned, by where its axes point.
struct Attitude {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};

    Vec3 z() const { return cross(x, y); }
    /// From its own axes.
    Vec3 operator()(Vec3 own) const { return own.x * x + own.y * y + own.z * z(); }
    Vec3 alongItsAxes(Vec3 v) const { return {dot(v, x), dot(v, y), dot(v, z())}; }
    /// About its own z.
    Attitude turned(double angle) const {
        return {(*this)(Vec3{1, 0, 0}.turned(angle)), (*this)(Vec3{0, 1, 0}.turned(angle))};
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

} // namespace llab

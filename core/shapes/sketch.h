#pragma once

#include "core/shapes/primitive.h"
#include "core/views/views.h"

#include <numbers>

namespace llab {

/// A shape of the file with its formulas evaluated.
struct PlacedShape {
    PlacedShape(const Shape& shape, std::span<const double> values, Vec3 offset);

    const Shape* shape;
    std::vector<Vec3> points;
    double radius;
    double angle;
    double amount;
    Vec3 size;
    Vec3 vector;

    bool isFinite() const;
};

inline Vec3 vec3At(std::span<const double> values, int first) {
    return {values[first], values[first + 1], values[first + 2]};
}

/// One shape at one instant, while its kind turns it into primitives.
class Sketch {
public:
    /// Sizes that the file leaves out are shares of `extent`.
    Sketch(const PlacedShape& placed, double extent) : placed(placed), extent(extent) {}

    const PlacedShape& placed;
    const double extent;
    std::vector<Primitive> primitives;
    std::optional<QString> caption; ///< at its first point

    double radiusOr(double share) const { return placed.shape->radius ? placed.radius : share * extent; }
    Vec3 sizeOr(Vec3 shares) const { return placed.shape->size ? placed.size : extent * shares; }
    /// Through all of its points.
    Primitive& addTube(double share) {
        return primitives.emplace_back(
            Primitive{Primitive::Form::Tube, placed.points, radiusOr(share), Primitive::Order::Farthest});
    }
    /// A box that has `at` on its surface: under it for an `upwards` of 1, and on top for −1.
    void addSlab(double width, double upwards, Primitive::Order order);
};

constexpr double fullTurn = 2 * std::numbers::pi;

} // namespace llab

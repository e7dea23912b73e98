#pragma once

#include "core/shapes/mark.h"
#include "core/shapes/primitive.h"
#include "core/views/views.h"

#include <numbers>

namespace llab {

/// A shape of the file with its formulas evaluated.
struct PlacedShape {
    PlacedShape(const Shape& shape, std::span<const double> values);

    const Shape* shape;
    std::vector<Vec3> points;
    double radius;
    double angle;
    double amount;
    double extra;
    Vec3 size;
    Vec3 vector;
    Attitude outer; ///< within which `angle` turns it

    Attitude attitude() const { return outer.turned(angle); }
    bool isFinite() const;
};

inline Vec3 vec3At(std::span<const double> values, int first) {
    return {values[first], values[first + 1], values[first + 2]};
}

/// The world's axes, as they are drawn.
Attitude drawnAttitude(Up up);

/// One shape at one instant, while its kind turns it into primitives.
class Sketch {
public:
    /// Sizes that the file leaves out are shares of `extent`.
    Sketch(const PlacedShape& placed, double extent, double time, QString lengthUnit)
        : placed(placed), extent(extent), time(time), lengthUnit(std::move(lengthUnit)) {}

    const PlacedShape& placed;
    const double extent;
    const double time;
    const QString lengthUnit;
    Vec3 centre;                         ///< of the scene
    std::vector<PlacedShape> neighbours; ///< of a ground: the others, at which it ends
    std::vector<Primitive> primitives;
    std::vector<Stroke> strokes;
    std::vector<Tag> tags;

    double radiusOr(double share) const { return placed.shape->radius ? placed.radius : share * extent; }
    Vec3 sizeOr(Vec3 shares) const { return placed.shape->size ? placed.size : extent * shares; }
    /// Through all of its points.
    Primitive& addTube(double share) {
        return primitives.emplace_back(
            Primitive{Primitive::Form::Tube, placed.points, radiusOr(share), Primitive::Order::Farthest});
    }
    /// With its text, and its value if it has one.
    void addTag(Vec3 at);
    /// A box that has `at` on its surface: under it for an `upwards` of 1, and on top for −1.
    void addSlab(double width, double upwards, Primitive::Order order);
    /// Slanted lines across a band that has `top` in the middle of its upper edge.
    void addHatching(Vec3 top, const Attitude& attitude, double width, double height);
};

constexpr double fullTurn = 2 * std::numbers::pi;

/// The shorter turn at a vertex, from the leg through one point to the leg through another.
struct Corner {
    Corner(Vec3 vertex, Vec3 from, Vec3 to);

    Vec3 at(double radius, double turn) const {
        return vertex + radius * (std::cos(turn) * first + std::sin(turn) * second);
    }
    std::vector<Vec3> arc(double radius, double upTo) const;

    Vec3 vertex;
    Vec3 first;
    Vec3 second;
    double angle; ///< from 0 to π
};

/// The least of 1, 2 and 5 times a power of ten that is at least `size`.
double roundUp(double size);
/// With a true minus sign.
QString quantityText(double value, int digits, const QString& unit = {});

} // namespace llab

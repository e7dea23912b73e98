// A floor that reaches across the scene or up to the next one, and is hatched as in a textbook.
#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

void drawGround(Sketch& sketch) {
    const Attitude attitude = sketch.placed.attitude();
    const Vec3 nearest =
        sketch.placed.points[0] + dot(sketch.centre - sketch.placed.points[0], attitude.x) * attitude.x;
    const double thickness = 0.028 * sketch.extent;
    double from = -0.75 * sketch.extent;
    double to = -from;
    for (const PlacedShape& other : sketch.neighbours) {
        const double rise = dot(other.attitude().y, attitude.x);
        const double end = -(dot(nearest - other.points[0], other.attitude().y) + thickness) / rise; // at its back
        if (std::abs(rise) > 0.1 && end > from && end < to)
            (rise > 0 ? from : to) = end;
    }
    const Vec3 middle = nearest + (from + to) / 2 * attitude.x;
    const Vec3 size{to - from, thickness, 0.16 * sketch.extent};
    sketch.primitives.push_back({.form = Primitive::Form::Box,
                                 .points = {middle - size.y / 2 * attitude.y},
                                 .order = Primitive::Order::Floor,
                                 .size = size,
                                 .attitude = attitude});
    sketch.addHatching(middle + size.z / 2 * attitude.z(), attitude, size.x, size.y);
}

} // namespace

extern const ShapeKind ground{.name = "ground",
                              .keys = "at angle",
                              .material = ShapeKind::Material::Wood,
                              .isUpright = true,
                              .endsAtItsLike = true,
                              .draw = drawGround};

} // namespace llab::shape

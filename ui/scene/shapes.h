#pragma once

#include "core/run/views.h"
#include "ui/model/theme.h"
#include "ui/scene/picture.h"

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

/// Adds the solids of a shape. Sizes that the file leaves out are shares of `extent`.
void addShape(Picture& picture, const PlacedShape& placed, const QColor& color, double extent);
void addArrow(Picture& picture, Vec3 tail, Vec3 vector, double radius, const QColor& color);

/// The colour of a shape that names none: `own` for bodies and their trails, and a material's for the rest.
QColor defaultColor(ShapeKind kind, const Theme& theme, const QColor& own);

} // namespace llab

#include "core/shapes/sketch.h"

namespace llab {

PlacedShape::PlacedShape(const Shape& shape, std::span<const double> values, Vec3 offset)
    : shape(&shape), radius(std::abs(values[ShapeModel::Radius])), angle(values[ShapeModel::Angle]),
      amount(values[ShapeModel::Amount]), size(vec3At(values, ShapeModel::Size)),
      vector(vec3At(values, ShapeModel::Vector)) {
    for (int first = ShapeModel::Points; first < std::ssize(values); first += 3)
        points.push_back(vec3At(values, first) + offset);
    size = {std::abs(size.x), std::abs(size.y), std::abs(size.z)};
    if (shape.size && !(*shape.size)[2])
        size.z = shape.kind->role == ShapeKind::Role::Body ? std::min(size.x, size.y) : size.x / 3;
}

bool PlacedShape::isFinite() const {
    return std::ranges::all_of(points, &Vec3::isFinite) && std::isfinite(radius + angle) && size.isFinite() &&
           vector.isFinite() && (shape->kind->role == ShapeKind::Role::Caption || std::isfinite(amount));
}

void Sketch::addSlab(double width, double upwards, Primitive::Order order) {
    const Vec3 size = sizeOr({width, 0.02, 0.3});
    const Vec3 shift = Vec3{0, upwards * size.y / 2, 0}.turned(placed.angle);
    primitives.push_back({.form = Primitive::Form::Box,
                          .points = {placed.points[0] + shift},
                          .order = order,
                          .size = size,
                          .angle = placed.angle});
}

std::vector<Primitive> arrowPrimitives(Vec3 tail, Vec3 vector, double radius) {
    if (!(vector.length() > 0.5 * radius))
        return {};
    const double head = std::min(7 * radius, 0.6 * vector.length());
    const Vec3 neck = tail + vector - head * vector.unit();
    return {{Primitive::Form::Cylinder, {tail, neck}, std::min(radius, head / 4)},
            {Primitive::Form::Cone, {neck, tail + vector}, 0.4 * head}};
}

} // namespace llab

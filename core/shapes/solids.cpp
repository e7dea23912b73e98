// The uniform bodies that a frame can be. Each has a pattern that shows it turning.
#include "core/shapes/sketch.h"

namespace llab {
namespace solids {
namespace {

using Form = Primitive::Form;
using Shade = Primitive::Shade;

Vec3 pointOf(const Sketch& sketch, Vec3 own) {
    return sketch.placed.points[0] + sketch.placed.attitude()(own);
}

/// A flat spot on the surface, which faces along `outwards`.
void addSpot(Sketch& sketch, Vec3 own, Vec3 outwards, double radius, Shade shade) {
    const Vec3 anchor = pointOf(sketch, dot(own, outwards) * outwards);
    sketch.primitives.push_back(
        {.form = Form::Cylinder,
         .points = {pointOf(sketch, own - 0.2 * radius * outwards), pointOf(sketch, own + 0.04 * radius * outwards)},
         .radius = radius,
         .order = Primitive::Order::Anchor,
         .shade = shade,
         .anchor = anchor});
}

void drawBlock(Sketch& sketch) {
    const Vec3 size = sketch.placed.size;
    sketch.primitives.push_back(
        {.form = Form::Box, .points = sketch.placed.points, .size = size, .attitude = sketch.placed.attitude()});
    for (const double side : {1.0, -1.0}) {
        const Shade shade = side > 0 ? Shade::Pale : Shade::Dark;
        addSpot(sketch, {side * size.x / 2, 0, 0}, {side, 0, 0}, 0.3 * std::min(size.y, size.z), shade);
        addSpot(sketch, {0, side * size.y / 2, 0}, {0, side, 0}, 0.3 * std::min(size.x, size.z), shade);
        addSpot(sketch, {0.2 * size.x, 0.2 * size.y, side * size.z / 2}, {0, 0, side}, 0.18 * std::min(size.x, size.y),
                shade);
    }
}

void drawBall(Sketch& sketch) {
    const double radius = sketch.placed.radius;
    sketch.primitives.push_back({Form::Sphere, sketch.placed.points, radius});
    for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}})
        for (const double side : {1.0, -1.0})
            addSpot(sketch, side * radius * axis, side * axis, 0.26 * radius, side > 0 ? Shade::Pale : Shade::Dark);
}

void drawCylinder(Sketch& sketch) {
    const double radius = sketch.placed.radius;
    const double half = std::max(std::abs(sketch.placed.amount) / 2, 0.02 * radius);
    sketch.primitives.push_back(
        {Form::Cylinder, {pointOf(sketch, {0, 0, -half}), pointOf(sketch, {0, 0, half})}, radius});
    for (const double side : {1.0, -1.0})
        for (int spot = 0; spot < 3; ++spot)
            addSpot(sketch, Vec3{0.62 * radius, 0, side * half}.turned(spot * fullTurn / 3), {0, 0, side}, 0.2 * radius,
                    spot == 0 ? Shade::Dark : Shade::Pale);
}

void drawHoop(Sketch& sketch) {
    constexpr int pieces = 64;
    const double radius = sketch.placed.radius;
    Primitive ring{Form::Tube, {}, 0.05 * radius};
    for (int i = 0; i <= pieces; ++i)
        ring.points.push_back(pointOf(sketch, Vec3{radius}.turned(i * fullTurn / pieces)));
    sketch.primitives.push_back(std::move(ring));
    sketch.primitives.push_back(
        {Form::Sphere, {pointOf(sketch, {radius})}, 0.09 * radius, Primitive::Order::Centre, Shade::Dark});
}

void drawBar(Sketch& sketch) {
    const double half = std::abs(sketch.placed.amount) / 2;
    sketch.primitives.push_back(
        {Form::Cylinder, {pointOf(sketch, {0, 0, -half}), pointOf(sketch, {0, 0, half})}, 0.04 * half});
    sketch.primitives.push_back(
        {Form::Sphere, {pointOf(sketch, {0, 0, half})}, 0.06 * half, Primitive::Order::Centre, Shade::Dark});
}

constexpr SolidKind solid(const char* name, const char* keys, std::array<const char*, 3> moments,
                          void (*draw)(Sketch&)) {
    return {name, moments,
            ShapeKind{.name = name, .keys = keys, .role = ShapeKind::Role::Body, .isRound = true, .draw = draw}};
}

constexpr SolidKind block = solid("block", "size", {"(b^2 + c^2)/12", "(a^2 + c^2)/12", "(a^2 + b^2)/12"}, drawBlock);
constexpr SolidKind ball = solid("ball", "radius", {"2/5 r^2", "2/5 r^2", "2/5 r^2"}, drawBall);
constexpr SolidKind cylinder =
    solid("cylinder", "radius length", {"r^2/4 + l^2/12", "r^2/4 + l^2/12", "r^2/2"}, drawCylinder);
constexpr SolidKind hoop = solid("hoop", "radius", {"r^2/2", "r^2/2", "r^2"}, drawHoop);
constexpr SolidKind bar = solid("bar", "length", {"l^2/12", "l^2/12", "0"}, drawBar);
constexpr std::array list{&block, &ball, &cylinder, &hoop, &bar};

} // namespace
} // namespace solids

std::span<const SolidKind* const> solidKinds() {
    return solids::list;
}

} // namespace llab

#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

/// A wheel, with a hub and spokes on each face to show that it turns.
void drawPulley(Sketch& sketch) {
    const PlacedShape& placed = sketch.placed;
    const double radius = sketch.radiusOr(0.08);
    const Vec3 centre = placed.points[0];
    const Vec3 ownAxis = placed.outer.alongItsAxes(placed.vector).unit();
    const Vec3 axis = placed.outer(ownAxis);
    const Vec3 first = placed.outer(across(ownAxis).first);
    const Vec3 second = cross(axis, first);
    const Vec3 half = 0.16 * radius * axis;
    sketch.primitives.push_back({Primitive::Form::Cylinder, {centre - half, centre + half}, radius});
    for (const double face : {-1.0, 1.0}) {
        const Vec3 hub = centre + face * half;
        for (int spoke = 0; spoke < 3; ++spoke) {
            const double angle = placed.angle + spoke * fullTurn / 3;
            const Vec3 tip = hub + 0.88 * radius * (std::cos(angle) * first + std::sin(angle) * second);
            sketch.primitives.push_back({.form = Primitive::Form::Cylinder,
                                         .points = {hub, tip},
                                         .radius = 0.06 * radius,
                                         .order = Primitive::Order::Anchor,
                                         .shade = spoke == 0 ? Primitive::Shade::Dark : Primitive::Shade::Pale,
                                         .anchor = hub});
        }
        const Vec3 anchor = hub + 0.1 * face * half;
        sketch.primitives.push_back({.form = Primitive::Form::Cylinder,
                                     .points = std::vector{hub, hub + 0.6 * face * half},
                                     .radius = 0.17 * radius,
                                     .order = Primitive::Order::Anchor,
                                     .shade = Primitive::Shade::Dim,
                                     .anchor = anchor});
    }
}

} // namespace

extern const ShapeKind pulley{.name = "pulley",
                              .keys = "at radius angle axis mass",
                              .role = ShapeKind::Role::Body,
                              .material = ShapeKind::Material::SteelUnlessTwinned,
                              .isRound = true,
                              .draw = drawPulley};

} // namespace llab::shape

#include "core/shapes/sketch.h"

namespace llab::shape {
namespace {

void drawSpring(Sketch& sketch) {
    const PlacedShape& placed = sketch.placed;
    const double radius = sketch.radiusOr(0.03);
    const Vec3 from = placed.points[0];
    const Vec3 span = placed.points[1] - from;
    const auto [first, second] = across(span);
    const double coils = std::clamp(placed.amount, 1.0, 60.0);
    const int count = qRound(coils * 16);
    Primitive coil{Primitive::Form::Tube, {from}, 0.11 * radius, Primitive::Order::Farthest};
    for (int i = 0; i <= count; ++i) {
        const double along = static_cast<double>(i) / count;
        coil.points.push_back(
            from + (0.05 + 0.9 * along) * span +
            radius * (std::cos(fullTurn * coils * along) * first + std::sin(fullTurn * coils * along) * second));
    }
    coil.points.push_back(from + span);
    sketch.primitives.push_back(std::move(coil));
}

} // namespace

extern const ShapeKind spring{.name = "spring",
                              .keys = "from to radius coils",
                              .material = ShapeKind::Material::Steel,
                              .firstValues =
                                  [] {
                                      return Literals{{"to", "[1, 0]"}};
                                  },
                              .draw = drawSpring};

} // namespace llab::shape

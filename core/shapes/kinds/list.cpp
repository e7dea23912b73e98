#include "core/project/kinds.h"

namespace llab {
namespace shape {

extern const ShapeKind ceiling, floor, rod, ball, block, pulley, rope, spring, wire, arrow, trail, label, angle,
    dimension, dashed, ruler, protractor, stopwatch;
constexpr std::array list{&ceiling, &floor, &rod,   &ball,  &block,     &pulley, &rope,  &spring,     &wire,
                          &arrow,   &trail, &label, &angle, &dimension, &dashed, &ruler, &protractor, &stopwatch};

} // namespace shape

std::span<const ShapeKind* const> shapeKinds() {
    return shape::list;
}

} // namespace llab

#pragma once

#include "core/experiment/experiment.h"

#include <array>

namespace llab {

/// The start coordinates, nearest to those of `row`, that keep the constraints and bring a shape of the original as
/// near as they can to where it is wanted. `miss` says how far off a place is, in two directions and in pixels.
std::vector<double> startThatPlaces(const Experiment& experiment, std::vector<double> row, int shape,
                                    const std::function<std::array<double, 2>(std::span<const double>)>& miss);

} // namespace llab

#pragma once

#include "core/mechanics/scope.h"

namespace llab {

/// The coordinates against time, and the first one's phase plot.
std::vector<Chart> defaultCharts(const Project& project);

/// A picture guessed from the file: its frames; or its pairs of x and y; or a dial or slider for each coordinate.
std::vector<Shape> defaultShapes(Scope& scope);

} // namespace llab

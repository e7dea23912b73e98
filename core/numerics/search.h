#pragma once

#include <functional>

namespace llab {

using RealFunction = std::function<double(double)>;

/// Where `f` passes 0 between `low` and `high`, to rounding. If it does not, the end at which it is nearer.
double rootBetween(const RealFunction& f, double low, double high);

/// Where `f` has a least value between `low` and `high`, to about 1e-8 of their distance.
double leastBetween(const RealFunction& f, double low, double high);

} // namespace llab

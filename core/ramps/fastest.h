#pragma once

#include "core/ramps/path.h"

namespace llab {

/// The path of least time, found by optimisation from a plain guess. The ends are not one above the other, and the
/// chord is at least as steep as `friction` can hold. Empty if the search finds none.
Path fastestPath(const Ends& ends, double friction);

} // namespace llab

#pragma once

#include "core/mechanics/scope.h"
#include "core/ramps/path.h"

namespace llab {

/// The path that a file gives as y(x), or as x(u) and y(u). Throws a `Fault` if it misses an end, jumps or has no
/// value.
Path typedPath(Scope& scope, const RampPath& typed, const Ends& ends, std::span<const double> parameters);

} // namespace llab

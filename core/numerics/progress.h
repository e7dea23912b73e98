#pragma once

#include <exception>
#include <functional>

namespace llab {

/// Is told the share of some work that is done, and returns false to cancel it.
using Progress = std::function<bool(double)>;
/// Thrown from deep within such work, and caught where it began.
struct Cancelled : std::exception {};

} // namespace llab

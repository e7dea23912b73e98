#pragma once

#include "core/solve/saddle.h"

#include <optional>

namespace llab {

enum class Bound { Lower, Between, Upper };

/// Find x within its bounds such that y = offset + response · x is 0 where x lies between them,
/// not negative where x is at its lower bound, and not positive where it is at its upper one.
struct Complementarity {
    Matrix response; ///< with a positive diagonal
    Vector offset;
    Vector lower;
    Vector upper;
    Vector slack; ///< how far each y may stray before it counts: its rounding error

    /// `bounds` holds a guess, and is left with the answer. Rows that repeat one another share the x of least norm.
    /// Gives nothing if no x will do.
    std::optional<Vector> solve(std::vector<Bound>& bounds) const;
};

} // namespace llab

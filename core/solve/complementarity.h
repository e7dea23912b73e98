#pragma once

#include "core/solve/saddle.h"

#include <optional>

namespace llab {

enum class Bound { Lower, Between, Upper };

/// Friction: the bounds of one row are ± `share` times the size of a load, which is `loadOffset` + `loadResponse` · x.
struct Limit {
    int row = 0;
    double share = 0;
    double loadOffset = 0;
    Vector loadResponse;
    bool loadMayPull = false; ///< as a constraint's may
    bool isSliding = false;   ///< the row stays at its bound, whatever y is
    double loadSign = 1;      ///< a guess, and afterwards the answer
};

/// Find x within its bounds such that y = offset + response · x is 0 where x lies between them,
/// not negative where x is at its lower bound, and not positive where it is at its upper one.
struct Complementarity {
    Matrix response; ///< with a positive diagonal
    Vector offset;
    Vector lower;
    Vector upper;
    Vector slack;              ///< how far each y may stray before it counts: its rounding error
    std::vector<Limit> limits; ///< their rows have infinite `lower` and `upper`

    /// `bounds` holds a guess, and is left with the answer. Rows that repeat one another share the x of least norm.
    /// Gives nothing if no x will do.
    std::optional<Vector> solve(std::vector<Bound>& bounds);

    /// Whether the rows between their bounds keep y of `row` at 0, whatever its own x is.
    bool isHeldByOthers(int row, const std::vector<Bound>& bounds) const;
};

} // namespace llab

#pragma once

#include "core/linear/matrix.h"

#include <optional>
#include <vector>

namespace llab {

enum class Bound { Lower, Between, Upper };

/// Friction: the bounds of one row are ± `friction` times the size of a load, which is `loadOffset` + `loadResponse` ·
/// x.
struct Limit {
    int row = 0;
    bool isPlanar = false; ///< the next row belongs to it too, and the bound is on the length of the two
    double friction = 0;   ///< μ
    double loadOffset = 0;
    Vector loadResponse;
    bool loadMayPull = false;        ///< as a constraint's may
    bool isSliding = false;          ///< the row stays at its bound, whatever y is
    double loadSign = 1;             ///< a guess, and afterwards the answer
    Eigen::Vector2d direction{1, 0}; ///< of a planar slip: given if it is sliding, and else found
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

    /// Many rough rows that repeat one another may then share their x in any way, which is far quicker to find.
    bool anyShareWillDo = false;

    /// `bounds` holds a guess, and is left with the answer. Rows that repeat one another share the x of least norm.
    /// Gives nothing if no x will do, or none is found. A planar limit that is reached counts as `Lower`.
    /// With such a limit it only relaxes, from 0, and does not find the least norm.
    std::optional<Vector> solve(std::vector<Bound>& bounds);

    /// The same, but only if these very bounds give it.
    std::optional<Vector> answerAt(std::vector<Bound> bounds);

    /// Gauss and Seidel's method, which needs no regular matrix and takes round cones, but converges only linearly.
    /// It improves `x` until each y is right to its slack, and says by how many slacks the worst is still off.
    double relax(Vector& x, int sweeps);

    /// The best x that either way finds from a guess at it, for rows that are not sliding already. False if it is not
    /// finite.
    bool improve(Vector& x);

    /// Whether the rows between their bounds keep y of `row` at 0, whatever its own x is.
    bool isHeldByOthers(int row, const std::vector<Bound>& bounds) const;
};

} // namespace llab

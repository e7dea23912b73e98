#pragma once

#include "core/experiment/experiment.h"
#include "core/numerics/progress.h"

namespace llab {

struct Equilibrium {
    std::vector<double> place;
    bool isStable = false;
    bool isIsolated = true; ///< if not, it stands for a whole line or surface of them
};

/// Where a coordinate's equilibria are sought.
struct SearchRange {
    double from = 0;
    double to = 0;
    bool isTurn = false;    ///< −π < q ≤ π
    bool isGuessed = false; ///< the file gives none
};
std::vector<SearchRange> searchRangesOf(const Experiment& experiment);

/// In rising order of the coordinates. With cyclic ones, they are the steady motions that have the start's momenta.
/// `effort` scales the number of places from which it searches, beside the `guesses`. Throws a `Fault`, or
/// `Cancelled`.
std::vector<Equilibrium> equilibriaOf(const Experiment& experiment, const std::vector<SearchRange>& ranges,
                                      double effort, const Progress& progress,
                                      std::span<const Equilibrium> guesses = {});

/// For parts, the same system in a textbook's coordinates. Throws a `Fault` if something moves that has no coordinate.
std::shared_ptr<const Experiment> withPlainCoordinates(const Experiment& experiment);

} // namespace llab

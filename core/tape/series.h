#pragma once

#include "core/numerics/roots.h"
#include "core/tape/tape.h"

namespace llab {

/// Computes the coefficient of one order, from 1, for each instruction. Lower orders must be there already.
void expandOrder(std::span<const Instruction> schedule, double* registers, int order);

/// Which slots each of some sums adds up. The terms' weights are given apart, in the same order.
struct WeightedSums {
    std::vector<Slot> terms;
    std::vector<int> ends; ///< of each sum, among the terms
};

/// Coordinates that nothing holds. They take the first slots, then their rates, and then their accelerations.
struct FreeMotion {
    std::span<const Instruction> series;
    std::span<const Instruction> patch;
    const WeightedSums& accelerations; ///< of what `series` gives with the accelerations at 0
    int order = 0;
    std::span<const Slot> kept; ///< the other slots whose series are read afterwards

    bool readsAccelerations = true;

    /// All orders from 1 on.
    void expand(double* registers, const double* weights, double unit) const;
};

} // namespace llab

#pragma once

#include "core/dynamics/workspace.h"

#include <array>

namespace llab {

/// A quantity, offset + sign · slot, that must not turn negative within a step.
struct Guard {
    enum class Kind {
        Level,      ///< a gap closes, or a switch flips
        Multiplier, ///< a resting contact would pull, or a stuck switch gives way
        Branch,     ///< a root or atan2 leaves the branch that its series follows
    };

    Kind kind = Kind::Level;
    const Restraint* restraint = nullptr; ///< null for a branch
    Slot slot = 0;
    double sign = 1;
    double offset = 0;
    double size = 0;                           ///< of which its rounding error is an epsilon
    std::array<double, 2> slopeSizes{};        ///< the same for its first two derivatives, where it starts at 0
    std::array<double, seriesStride> series{}; ///< of the slot along a step, once that is proposed

    void takeSeriesFrom(const Series& all) { std::copy_n(all[slot], seriesStride, series.begin()); }
    Coefficients upTo(int order) const { return Coefficients(series).first(order + 1); }
};

/// The guards of the restraints as they stand in `state`.
std::vector<Guard> guardsOf(Workspace& work, const State& state);
/// Those of the branches in a series, with their coefficients.
void addBranchGuards(const Series& series, std::vector<Guard>& guards);

/// Where a step must end early.
struct Interruption {
    double tau = 0;
    /// False if the step only comes closer to a crossing that is too delicate to locate from afar.
    bool fires = false;
};

/// Searches the series of one guard, to `order`, up to τ = `reach`.
std::optional<Interruption> firstCrossing(const Guard& guard, int order, double unit, double reach);

} // namespace llab

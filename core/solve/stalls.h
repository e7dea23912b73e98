#pragma once

#include "core/solve/stepper.h"

namespace llab {

/// Counts the events that settle nothing. Rounding can leave it undecided which way a restraint goes, so it is then
/// carried a little past its event, where that is plain.
class Stalls {
public:
    explicit Stalls(Workspace& work) : work_(work), counts_(work.layout.restraints()) {}

    /// The τ before which a restraint's guard does not fire.
    double leeway(int restraint, const Step& step) const;
    /// The same, but never so far that a body sinks in, or that friction pushes along a slip.
    double safeLeeway(const Guard& guard, const Proposal& proposal) const;
    /// After an event at τ. It gives up on a restraint that is driven back whichever way it goes.
    void count(const Guard& fired, const Proposal& proposal, double tau, const State& before, const State& state,
               bool struck);
    void clear() { std::ranges::fill(counts_, 0); }

private:
    Workspace& work_;
    std::vector<int> counts_;
};

} // namespace llab

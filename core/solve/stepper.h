#pragma once

#include "core/solve/guards.h"

namespace llab {

/// A step, with the guards whose series, to `guardOrder`, stand in the workspace's `series`.
struct Proposal {
    Step step;
    std::vector<Guard> guards;
    int guardOrder = 0;
    bool isExact = true; ///< false where the polynomials only interpolate, and leave the constraints between the ends
    int cost = 1;        ///< in ordinary steps
};

/// A method of integration. It knows nothing of events beyond the guards that it must keep accurate.
class Stepper {
public:
    virtual ~Stepper() = default;

    /// Proposes the next step from `state`, whose accelerations it fills in. It stops the run if there is none.
    virtual void propose(State& state, Proposal& proposal) = 0;
    /// Offers to redo the proposal so that it ends at an event. True if it did.
    virtual bool splitAt(double /*tau*/, State& /*state*/, Proposal& /*proposal*/) { return false; }
    /// Reports how much of the proposal was used, and which guard, if any, ended it.
    virtual void accept(const Proposal& proposal, double tau, const std::optional<Guard>& guard) = 0;
};

std::unique_ptr<Stepper> makeTaylorStepper(Workspace& work);
std::unique_ptr<Stepper> makeFixedStepper(Workspace& work);

} // namespace llab

#pragma once

#include "core/restraints/guards.h"

namespace llab {

/// A step, with its guards and their series to `guardOrder`.
struct Proposal {
    /// All but a series only interpolate, and leave the constraints between the ends.
    enum class Kind { Series, Collocation, Classical };

    Kind kind = Kind::Series;
    Step step;
    std::vector<Guard> guards;
    int guardOrder = 0;
    int cost = 1; ///< in ordinary steps

    std::optional<Series> series; ///< of the whole program, for an exact one. It lasts until the next is proposed.

    /// Of each coordinate and rate up to the confirmed τ, if the check has worked them out.
    std::vector<double> increments;

    bool isExact() const { return kind == Kind::Series; }
};

/// A method of integration. It knows nothing of events beyond the guards that it must keep accurate.
class Stepper {
public:
    virtual ~Stepper() = default;

    /// One that would go on just as this one, in the same workspace.
    virtual std::unique_ptr<Stepper> clone() const = 0;
    /// Proposes the next step from `state`, whose accelerations it fills in. It stops the run if there is none.
    virtual void propose(State& state, Proposal& proposal) = 0;
    /// Is told how much of the proposal is wanted, and which guard, if any, ends it. False if it has changed the
    /// proposal, whose end must then be found anew.
    virtual bool confirm(double tau, const Guard* guard, State& state, Proposal& proposal) = 0;
    /// Is told the same once the step is taken.
    virtual void accept(const Proposal& proposal, double tau, const Guard* guard) = 0;
};

std::unique_ptr<Stepper> makeAutoStepper(Workspace& work);
std::unique_ptr<Stepper> makeFixedStepper(Workspace& work);

/// The shortest step that the clock can tell at `time`.
inline double shortestStep(double time) {
    return 16 * epsilon * std::abs(time);
}

/// Whether a step is long enough for the clock to follow it.
inline bool isOnClock(double start, double length) {
    return length > 16 * shortestStep(start);
}

} // namespace llab

#pragma once

#include "core/solve/dynamics.h"
#include "core/solve/setup.h"

namespace llab {

/// A stop at which exact events give up, but which time-stepping may yet get past.
class Impasse : public Fault {
public:
    Impasse(const Fault& fault, int restraint) : Fault(fault), restraint_(restraint) {}
    int restraint() const { return restraint_; }

private:
    int restraint_;
};

/// What the parts of the solver share while they work on one motion.
struct Workspace {
    Workspace(const Program& program, const Project& project, Setup setup);

    const Program& program;
    const Project& project;
    const Layout layout;
    const Setup setup;
    Dynamics point;            ///< for single instants
    Dynamics series;           ///< holds the series of the current step, which `point` leaves alone
    std::vector<double> peaks; ///< the largest size that each coordinate and rate has had
    bool massWasDefinite = false;

    /// Finds the accelerations at the start of a step, or stops the run.
    void beginStep(Dynamics& dynamics, State& state);
    void survey(const State& state, Dynamics::Depth depth = Dynamics::Depth::Everything) {
        point.survey(state, peaks, depth);
    }
    /// After a survey: the size of which an acceleration's rounding error is an epsilon. Held restraints pass such
    /// errors from one coordinate to another.
    double noiseInAcceleration(int coordinate, const State& state) const;
    /// The constraint or contact that a restraint belongs to; for a switch, the contact that is nearest to closing.
    int bondNear(int restraint, const State& state);
    /// A constraint's or contact's name, or the function of a switch.
    QString nameOf(int restraint) const;
    Place placeOf(int restraint) const;

    /// Ends the run, saying when and why.
    [[noreturn]] void stop(const State& state, const Place& place, const QString& cause) const;
    /// The same by an `Impasse`, if there are contacts or friction to step.
    [[noreturn]] void giveUp(const State& state, int restraint, const QString& cause) const;
    /// The same as `stop`, where `cause` has a %1 for the coordinate's name.
    [[noreturn]] void stopFor(const State& state, int coordinate, const QString& cause) const;
    /// Ends the run where the accelerations cannot be found or followed, with the likeliest cause.
    [[noreturn]] void stopAtSingularity(State state);

private:
    Fault faultAt(const State& state, const Place& place, const QString& cause) const;
};

} // namespace llab

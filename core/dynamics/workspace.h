#pragma once

#include "core/dynamics/dynamics.h"
#include "core/dynamics/survey.h"
#include "core/program/setup.h"

namespace llab {

/// A stop at which exact events give up, but which time-stepping may yet get past.
class Impasse : public Fault {
public:
    Impasse(const Fault& fault, const Restraint& restraint) : Fault(fault), restraint_(&restraint) {}
    const Restraint& restraint() const { return *restraint_; }

private:
    const Restraint* restraint_;
};

/// What one step of a motion leaves to the next, beside its state.
struct Carried {
    std::vector<double> peaks;      ///< the largest size that each coordinate and rate has had
    std::vector<double> remainders; ///< what rounding has dropped from each
    bool massWasDefinite = false;
};

/// What the parts of the engine share while they work on one motion. Only `Carried` has any effect on later answers:
/// the rest is memory to work in.
class Workspace : public Carried {
public:
    Workspace(const Program& program, const Blueprint& blueprint, Setup setup);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    const Program& program;
    const Blueprint& blueprint;
    const Layout layout;
    const Setup setup;

    /// Where one program serves many bodies in turn: the name and place of a stated restraint, if not its own.
    std::function<std::optional<Named>(int entry)> aliasOf;

    Place placeOfDuration;

    /// Bodies that touch pass rounding on to one another, so each rate is then followed only as well as its peak is.
    bool judgesByPeaks = false;

    /// So many bodies touch that an exact event costs more than a step of time-stepping, and tiny ones have no end.
    bool isHeap() const {
        constexpr int manyCoordinates = 24;
        return judgesByPeaks && layout.coordinates > manyCoordinates;
    }

    /// Fills in the accelerations and the held restraints' multipliers.
    Solution accelerate(State& state) { return point_.accelerate(state); }
    bool isDelicateAt(const State& state) { return point_.isDelicateAt(state); }
    Survey survey(const State& state) { return surveyor_.survey(state, peaks); }
    Survey surveyForces(const State& state) { return surveyor_.surveyForces(state, peaks); }
    /// For the levels of the switches, which may hold forces.
    Survey surveySwitches(const State& state) { return program.hasLateLevels ? surveyForces(state) : survey(state); }
    Energy energyAt(const State& state) { return surveyor_.energyAt(state, peaks); }
    Energy energyWithoutPeaksAt(const State& state) { return surveyor_.energyAt(state, {}); }
    Power powerAt(const State& state) { return surveyor_.powerAt(state, planFor(state).power); }
    /// Valid until the next call.
    const Plan& planFor(const State& state) { return *plans_.of(state.held); }
    /// For the steppers. It has room for series, and single instants leave it alone.
    Dynamics& expander() { return expanderAt(current_); }
    /// `accelerate`, for the state at which the next step is expected to begin. The present series stays.
    Solution accelerateAhead(State& state) { return expanderAt(1 - current_).accelerate(state); }
    /// The expander's `accelerate`, which costs nothing if that expectation was right.
    Solution accelerateToExpand(State& state);
    /// For a solve that is factored and used at once. It keeps its memory, and the pattern of a sparse one.
    Saddle& projector() { return projector_; }
    /// Room for `stride` numbers in each slot, until the next call.
    std::span<double> spareRegisters(std::size_t stride) {
        spare_.resize(program.tape.size() * stride);
        return spare_;
    }

    /// Gives back most of its memory, until it is used again.
    void shed();

    Eigen::Map<Vector> ratesIn(State& state) const { return {&state[layout.rate(0)], layout.coordinates}; }
    Eigen::Map<const Vector> ratesIn(const State& state) const {
        return {&state.values[layout.rate(0)], layout.coordinates};
    }
    /// A short time, as the run counts it.
    double moment() const { return tolerance::slight * setup.horizon; }

    /// A constraint's or contact's name, or the function of a switch.
    QString nameOf(const Restraint& restraint) const;
    QString namesOf(const Restraints& restraints) const;
    Place placeOf(const Restraint& restraint) const;

    /// Ends the run, saying when and why.
    [[noreturn]] void stop(const State& state, const Place& place, const QString& cause) const;
    /// The same by an `Impasse`, if there are contacts or friction to step.
    [[noreturn]] void giveUp(const State& state, const Restraint& restraint, const QString& cause) const;
    /// The same, for no better reason than that no motion was found.
    [[noreturn]] void giveUp(const State& state, const Restraint& restraint) const;

private:
    Dynamics& expanderAt(std::size_t which);
    Fault faultAt(const State& state, const Place& place, const QString& cause) const;

    Plans plans_;
    Dynamics point_;
    std::array<std::optional<Dynamics>, 2> expanders_;
    std::size_t current_ = 0;
    Surveyor surveyor_;
    Saddle projector_;
    std::vector<double> spare_;
};

} // namespace llab

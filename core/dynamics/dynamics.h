#pragma once

#include "core/dynamics/registers.h"
#include "core/dynamics/step.h"
#include "core/linear/saddle.h"
#include "core/program/plan.h"

namespace llab {

/// The Taylor series of a program's slots along one step. It lasts until its `Dynamics` is used again.
class Series {
public:
    Series(Registers& registers, const Plan& plan, const std::int64_t& serial)
        : registers_(registers.data()), program_(&registers.program()), plan_(&plan), latest_(&serial),
          serial_(serial) {}

    /// False once its `Dynamics` has gone on to something else.
    bool isCurrent() const { return *latest_ == serial_; }

    double* operator[](Slot slot) const { return registers_ + slot * seriesStride; }
    double value(Slot slot) const { return *(*this)[slot]; }
    const Plan& plan() const { return *plan_; }

    void expandLevels(int order) const;
    /// The same for what the residuals are made of, to see their hazards.
    void expandResiduals(int order) const;
    /// Which slots matter to the motion or the levels, being behind no closed gate.
    std::vector<bool> liveSlots() const;

private:
    double* registers_;
    const Program* program_;
    const Plan* plan_;
    const std::int64_t* latest_;
    std::int64_t serial_;
};

/// What finding the accelerations has shown. False if they are not determined or not finite.
struct Solution : Regularity {
    std::int64_t serial = 0; ///< tells its `Dynamics` whether the factors are still those of this one
};

/// Solves a program's equations for the accelerations and the held multipliers, and with room for them, for their
/// series.
class Dynamics {
public:
    /// `stride` is 1 for single instants, and `seriesStride` for series.
    Dynamics(const Program& program, Plans& plans, std::span<const double> parameters, std::ptrdiff_t stride);

    const Program& program() const { return program_; }

    /// Fills in the accelerations and the held restraints' multipliers.
    Solution accelerate(State& state);
    /// The same from its last call, if that was `accelerate` for this very state with nothing held.
    std::optional<Solution> recall(State& state) const;
    /// Goes on from the latest solution to the series of the motion, and of the restraints' levels to one order less.
    Series expand(const Solution& solution, Step& step);
    /// Takes a motion that is given, in place of both. The series of the unknowns may then be written in.
    Series follow(const State& state, const Step& step);
    /// Whether the formulas lose their digits at `state`.
    bool isDelicateAt(State state);

private:
    void load(const State& state);
    /// Unless the matrix is the same as last time, as on flat supports or at rest.
    void factor();
    /// Solves for the correction to one order of the unknowns, and adds it.
    void correct(int order);
    void expandBySolving(const Step& step);
    /// For a few free coordinates, where a product is quicker than two substitutions that wait on each other.
    void expandFreely(const Step& step);
    void expandByTail(const LinearTail& tail, const Step& step);

    const Program& program_;
    const Layout layout_;
    Plans& plans_;
    Registers registers_;
    WarmCode<Evaluation> freeValues_;
    std::int64_t serial_ = 0;
    Held held_;
    std::shared_ptr<const Plan> plan_;
    Rows mass_;
    Rows normals_;
    Rows pushes_;
    Rows gathered_;
    std::vector<double> tailMemory_; ///< its weights, and the table of its bands
    bool massIsKnown_ = false;
    Saddle saddle_;
    Regularity lastFactors_;
    Vector unknowns_;
    std::optional<Solution> recallable_;
};

} // namespace llab

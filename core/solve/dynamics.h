#pragma once

#include "core/solve/plan.h"
#include "core/solve/saddle.h"
#include "core/solve/step.h"

namespace llab {

/// The rates at which work is done on a system, and at which its energy turns into heat.
struct Power {
    double driving = 0;
    double drag = 0;
    double rubbing = 0;
};

struct Energy {
    double hamiltonian = 0;
    double kinetic = 0; ///< p·q′/2
    double size = 0;    ///< of which the Hamiltonian's rounding error is an epsilon
};

/// A program with its parameters bound: the working registers in which it is evaluated, solved and expanded.
class Dynamics {
public:
    Dynamics(const Program& program, std::span<const double> parameters);

    const Program& program() const { return program_; }
    /// The plan and the factors of the last `accelerate`.
    const Plan& plan() const { return *plan_; }
    const Plan& planFor(const std::vector<int>& held) {
        selectPlan(held);
        return *plan_;
    }
    const Saddle& saddle() const { return saddle_; }

    /// Fills in the accelerations and the held restraints' multipliers. False if they are not determined or not finite.
    bool accelerate(State& state);
    /// After `accelerate`: the Taylor series of the motion, and of the restraints' levels to one order less.
    void expand(const State& state, Step& step);
    /// Takes a motion that is given, in place of `expand`. The series of the unknowns may then be written in.
    void follow(const State& state, const Step& step);
    void expandLevels(int order);
    /// The same for what the residuals are made of, to see their hazards.
    void expandResiduals(int order);

    /// After `expand`: which slots matter to the motion or the levels, being behind no closed gate.
    std::vector<bool> liveSlots() const;
    /// Whether the formulas lose their digits at `state`.
    bool isDelicateAt(State state);

    /// For a program that has energies. `peaks` are as for `survey`.
    Energy energyAt(const State& state, std::span<const double> peaks);
    Power powerAt(const State& state);

    /// `Forces` also sizes the levels that hold accelerations or multipliers by the forces that cancel in those.
    enum class Depth { Levels, Everything, Forces };
    /// Evaluates the program at `state`, with each result's size. `peaks` are the sizes of the coordinates and rates.
    void survey(const State& state, std::span<const double> peaks, Depth depth = Depth::Everything);

    double value(Slot slot) const { return registers_[slot * seriesStride]; }
    const double* series(Slot slot) const { return &registers_[slot * seriesStride]; }
    double* series(Slot slot) { return &registers_[slot * seriesStride]; }
    /// After `survey`: the size of which the slot's rounding error is an epsilon.
    double size(Slot slot) const { return sizes_[slot]; }
    /// After `survey`: the same for a coordinate's acceleration, a restraint's change, and its multiplier.
    double accelerationSize(int coordinate) const;
    double changeSize(const Restraint& restraint) const;
    double multiplierSize(const Restraint& restraint) const;

    double inertia(int coordinate) const;
    /// The root of each coordinate's inertia, by which the solve passes rounding on. One with none takes the largest.
    Vector weights() const;
    const Matrix& mass();
    /// The normals or the pushes of some restraints, a row each.
    Matrix rows(const std::vector<int>& restraints, SparseRow Restraint::*part) const;

private:
    void load(const State& state);
    /// The steps of one event survey the same state many times.
    bool hasSurveyed(const State& state, std::span<const double> peaks, Depth depth) const;
    void sizeInputs(std::span<const double> peaks);
    void run(const Schedule& schedule, const Refiner& refiner, const State& state);
    void bind(std::span<const double> parameters);
    void selectPlan(const std::vector<int>& held);
    /// Solves for the correction to one order of the unknowns, and adds it.
    void correct(const std::vector<int>& held, int order);
    /// The same for a few free coordinates, where a product is quicker than two substitutions that wait on each other.
    void invertMass();
    void correctByInverse(int order);

    const Program& program_;
    const Layout layout_;
    std::vector<double> registers_;
    std::vector<double> sizes_;
    std::optional<Depth> surveyed_; ///< what the registers and sizes still hold
    std::map<std::vector<int>, Plan> plans_;
    const Plan* plan_ = nullptr;
    std::vector<int> planned_;
    Matrix mass_;
    Matrix inverse_;
    bool massIsKnown_ = false;
    Saddle saddle_;
    Vector unknowns_;
};

} // namespace llab

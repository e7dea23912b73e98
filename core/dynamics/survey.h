#pragma once

#include "core/dynamics/registers.h"
#include "core/program/plan.h"

namespace llab {

/// The memory behind a survey.
struct SurveySheet {
    SurveySheet(const Program& program, std::span<const double> parameters);

    void load(const State& state, std::span<const double> peaks);
    bool holds(const State& state, std::span<const double> peaks) const;
    void need(Slot slot) {
        if (const std::uint16_t part = values.program().partOf[slot]; isDone[part] == 0)
            workOut(part);
    }
    void workOut(std::uint16_t part);
    void sizeConstants();

    Registers values;
    std::vector<double> sizes;
    std::vector<char> isDone; ///< by part
    bool isDelicate = false;
};

/// A program's formulas at one state. Each comes with a size, of which its rounding error is about an epsilon.
/// It stays true whatever happens to the state or the workspace afterwards, and works out only what is asked for.
class Survey {
public:
    explicit Survey(std::shared_ptr<SurveySheet> sheet) : sheet_(std::move(sheet)) {}

    double value(Slot slot) const {
        sheet_->need(slot);
        return sheet_->values[slot];
    }
    double size(Slot slot) const {
        sheet_->need(slot);
        return sheet_->sizes[slot];
    }
    /// Whether a value is no further from 0 than `share` of its size.
    bool isWithin(double share, Slot slot) const { return std::abs(value(slot)) <= share * size(slot); }
    /// Whether it is no more than that.
    bool isBelow(double share, Slot slot) const { return value(slot) <= share * size(slot); }

    /// Sizes that count the forces which cancel in an acceleration, a restraint's change and its multiplier.
    double accelerationSize(int coordinate) const;
    double changeSize(const Restraint& restraint) const;
    double multiplierSize(const Restraint& restraint) const;
    /// The size of each acceleration, with the errors that the held restraints pass from one coordinate to another.
    Vector accelerationNoises(const Held& held) const;

    double inertia(int coordinate) const;
    /// The root of each coordinate's inertia, by which the solve passes rounding on. One with none takes the largest.
    Vector weights() const;
    /// The lower triangle.
    Rows mass() const;
    Rows normals(const Restraints& restraints) const { return rows(restraints, &Restraint::normal); }
    Rows pushes(const Restraints& restraints) const { return rows(restraints, &Restraint::push); }
    Vector rates(const Restraints& restraints) const;
    /// The part of each rate that comes from the motion of the restraint's own surface.
    Vector drifts(const Restraints& restraints) const;
    /// For a program that has recorded them.
    Vector momenta() const;

private:
    const Program& program() const { return sheet_->values.program(); }
    Rows rows(const Restraints& restraints, SparseRow Restraint::*part) const;

    std::shared_ptr<SurveySheet> sheet_;
};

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

/// Makes surveys, and reuses the memory of those that are gone. `peaks` are the sizes of the coordinates and rates.
class Surveyor {
public:
    Surveyor(const Program& program, std::span<const double> parameters) : program_(program), parameters_(parameters) {}

    Survey survey(const State& state, std::span<const double> peaks);
    /// The same, where the levels that hold accelerations or multipliers are sized by the forces that cancel in those.
    Survey surveyForces(const State& state, std::span<const double> peaks);
    /// For a program that has energies.
    Energy energyAt(const State& state, std::span<const double> peaks);
    Power powerAt(const State& state, const PowerPlan& plan);

private:
    const std::shared_ptr<SurveySheet>& spareSheet();

    const Program& program_;
    std::span<const double> parameters_;
    std::vector<std::shared_ptr<SurveySheet>> sheets_;
    std::shared_ptr<SurveySheet> last_; ///< the steps of one event survey the same state many times
};

} // namespace llab

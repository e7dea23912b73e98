#pragma once

#include "core/linear/rows.h"
#include "core/program/program.h"

namespace llab {

/// The working numbers of a program, with its parameters bound. Each slot has `stride` of them.
class Registers {
public:
    Registers(const Program& program, std::span<const double> parameters, std::ptrdiff_t stride);

    const Program& program() const { return program_; }
    std::ptrdiff_t stride() const { return stride_; }
    double* data() { return numbers_.data(); }
    double* at(Slot slot) { return &numbers_[slot * stride_]; }
    double operator[](Slot slot) const { return numbers_[slot * stride_]; }

    /// Puts a state into the inputs. True if a trigger has changed its parameters, and so the constants.
    bool load(const State& state);
    /// Whether that state is in the inputs already.
    bool holds(const State& state) const;
    /// Evaluates a schedule, with more digits where `isDelicate` or a lack of values calls for them.
    void run(const Schedule& schedule, const Refiner& refiner, bool isDelicate);
    /// Its second half.
    void refine(const Refiner& refiner, bool isDelicate);

private:
    void bind(std::span<const double> parameters);
    bool hasParametersOf(const State& state) const;

    const Program& program_;
    std::ptrdiff_t stride_;
    std::vector<double> numbers_;
};

/// Fills `rows` with the normals or the pushes of some restraints. `valueOf` reads a slot.
void gatherRows(const Program& program, const Restraints& restraints, SparseRow Restraint::*part, const auto& valueOf,
                Rows& rows) {
    rows.clear(program.layout.coordinates);
    for (const Restraint* restraint : restraints) {
        for (const Entry& entry : restraint->*part)
            rows.add(entry.index, valueOf(entry.slot));
        rows.endRow();
    }
}

/// The same for the lower triangle of the mass matrix.
void gatherMass(const Program& program, const auto& valueOf, Rows& rows) {
    rows.clear(program.layout.coordinates);
    for (const SparseRow& row : program.mass) {
        for (const Entry& entry : row)
            rows.add(entry.index, valueOf(entry.slot));
        rows.endRow();
    }
}

} // namespace llab

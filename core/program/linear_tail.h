#pragma once

#include "core/program/program.h"
#include "core/tape/series.h"

namespace llab {

/// Where each coordinate has a constant mass of its own and nothing is held, an acceleration is a weighted sum of the
/// coordinates, the rates and a few products. One pass over those weights then stands for many instructions and the
/// solve.
class LinearTail {
public:
    /// Nothing if the program is not of that kind, or its sums would grow in being written out.
    static std::optional<LinearTail> of(const Program& program, const Schedule& series);

    /// What is left of the series: the products and functions, and all that they need.
    const Schedule& core() const { return core_; }
    /// For the constants that stand in `registers`.
    std::vector<double> weightsIn(const double* registers) const;
    const WeightedSums& accelerations() const { return sums_; }

private:
    /// A way from a residual down to one of its terms. It goes on from an earlier one.
    struct Way {
        int from = -1; ///< -1 at a residual, where `constant` is the mass
        Code code = Code::Add;
        Slot constant = 0;
        int term = -1; ///< where it ends in one
    };

    bool addRow(Slot residual, Slot mass, const Tape& tape, const std::vector<const Instruction*>& linear,
                std::size_t mostWays);

    Schedule core_;
    std::vector<Way> ways_;
    WeightedSums sums_;
};

} // namespace llab

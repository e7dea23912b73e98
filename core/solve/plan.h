#pragma once

#include "core/solve/program.h"

namespace llab {

/// The part of a program that runs while one set of restraints is held. An open contact then costs only its gap.
struct Plan {
    Plan(const Program& program, const std::vector<int>& held);

    Schedule values;         ///< the residuals and the matrix of the solve
    Schedule series;         ///< the residuals
    Schedule patch;          ///< what must be redone once an order's unknowns are known, because later orders read it
    Schedule levelSeries;    ///< the restraints' levels
    bool isLinear = true;    ///< in the unknowns; a stuck switch may be squared
    std::vector<Slot> steep; ///< arguments of exp and tanh, which can hide a sudden change behind an underflow
    Schedule branches;       ///< roots and atan2, whose series go on smoothly where the function turns or jumps
};

} // namespace llab

#pragma once

#include "core/solve/complementarity.h"
#include "core/solve/workspace.h"

namespace llab {

/// What a unit of force along each of some rows does while the constraints hold, a column each.
struct Responses {
    Matrix motion; ///< to the rates or accelerations
    Matrix loads;  ///< to the multiplier of each constraint
};

/// It uses the last survey.
Responses responsesTo(Workspace& work, const State& state, const Matrix& pushes);

/// The slips that can have friction now: those of the constraints that hold, and of `contacts`. After a survey.
std::vector<int> slipsOf(const Workspace& work, const State& state, const std::vector<int>& contacts);

/// The limit on the slip that stands at `row` of the restraints `rows`, whose `loads` these are. It has no share yet.
Limit limitOn(const Workspace& work, const std::vector<int>& rows, int row, const Matrix& loads);

/// After a survey: the speed below which the slip over a plane is too small to give its own direction.
double creepSpeed(const Workspace& work, int slip);

/// Throws the `Impasse` of Painlevé's paradox.
[[noreturn]] void stopForFriction(const Workspace& work, const State& state, const std::vector<int>& rows);

} // namespace llab

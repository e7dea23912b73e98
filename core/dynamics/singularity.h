#pragma once

#include "core/dynamics/workspace.h"

namespace llab {

/// Ends the run where the accelerations cannot be found or followed, with the likeliest cause.
[[noreturn]] void stopAtSingularity(Workspace& work, State state);

/// Throws the `Impasse` of Painlevé's paradox, for the slips among `rows`.
[[noreturn]] void giveUpForFriction(const Workspace& work, const State& state, const Restraints& rows);

/// Finds the accelerations, or stops the run.
void accelerateOrStop(Workspace& work, State& state);
/// The same for the `solution` at the start of a step, which may also have passed a singular mass matrix.
Solution checkedForStep(Workspace& work, const State& state, const Solution& solution);

} // namespace llab

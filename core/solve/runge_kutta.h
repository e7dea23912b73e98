#pragma once

#include "core/solve/stepper.h"

namespace llab {

/// One step of a classical method from `state`, which has its accelerations, to the time `end`.
/// Euler's two methods interpolate by their own partial steps, and the others by Hermite cubics.
/// False if the step blows up.
bool classicalStep(Dynamics& dynamics, Method method, const State& state, double end, Step& step);

/// Expands the guards along the proposal's polynomials, and shortens its reach to where their series hold.
void guardInterpolant(Workspace& work, const State& state, Proposal& proposal);

} // namespace llab

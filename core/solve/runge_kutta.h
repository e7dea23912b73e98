#pragma once

#include "core/solve/stepper.h"

namespace llab {

/// One step of a classical method from `state`, which has its accelerations, to the time `end`.
/// Euler's two methods interpolate by their own partial steps, and the others by Hermite cubics.
/// False if the step blows up.
bool classicalStep(Dynamics& dynamics, Method method, const State& state, double end, Step& step);

} // namespace llab

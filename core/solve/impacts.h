#pragma once

#include "core/solve/event.h"
#include "core/solve/workspace.h"

namespace llab {

/// The change in the rates or accelerations, a column each, that a unit of force along each row of `pushes` makes while
/// the constraints hold. It uses the last survey.
Matrix responsesTo(Workspace& work, const State& state, const Matrix& pushes);

/// Applies the impact law to the `closed` contacts, and logs the impacts. It stops the run if a body is wedged.
void resolveImpacts(Workspace& work, State& state, const std::vector<int>& closed, std::vector<Event>& events);

} // namespace llab

#pragma once

#include "core/solve/event.h"
#include "core/solve/workspace.h"

namespace llab {

/// Applies the impact law to the `closed` contacts, and logs the impacts. It stops the run if a body is wedged.
void resolveImpacts(Workspace& work, State& state, const std::vector<int>& closed, std::vector<Event>& events);

} // namespace llab

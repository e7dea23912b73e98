#pragma once

#include "core/solve/event.h"
#include "core/solve/guards.h"

namespace llab {

/// Makes the state at an event fit to go on from: flips switches, resolves impacts, and chooses what holds.
/// `fired` is the guard that ended the step, or nothing at the start.
void settle(Workspace& work, State& state, const std::optional<Guard>& fired, std::vector<Event>& events);

} // namespace llab

#pragma once

#include "core/solve/workspace.h"

namespace llab {

/// Decides which of the `touching` contacts rest, and which of the `touching` switches stick, all in one solve.
/// The others go free, each switch to the side that it is driven to. It sets `state.held`.
void chooseHeld(Workspace& work, State& state, std::vector<int> touching);

} // namespace llab

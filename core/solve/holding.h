#pragma once

#include "core/solve/workspace.h"

namespace llab {

/// Decides which of the `touching` contacts rest, which of the `touching` switches stick, and where friction holds, all
/// in one solve. The others go free, each to the side that it is driven to. It sets `state.held`. The slip `stopped`,
/// if it is one, counts as having no speed. With `rubs`, friction has its share in taking away the last of a bounce.
void chooseHeld(Workspace& work, State& state, std::vector<int> touching, int stopped, bool rubs);

} // namespace llab

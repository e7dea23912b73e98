#pragma once

#include "core/dynamics/workspace.h"

namespace llab {

/// Decides together which of the `touching` contacts rest, which of the `touching` switches stick, and where friction
/// holds. The others go free, each to the side that it is driven to. It sets `held` and the sides, and may change the
/// rates, so the accelerations must be found anew. `justArrived`, if it is a slip, counts as having no speed.
/// With `rubs`, friction takes part in taking away the last of a bounce.
void chooseHeld(Workspace& work, State& state, Restraints touching, const Restraint* justArrived, bool rubs);

} // namespace llab

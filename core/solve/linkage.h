#pragma once

#include "core/solve/workspace.h"

namespace llab {

/// Adapts a Taylor step, whose series the workspace holds, to a linkage near a position where its constraints lose
/// rank. Returns the new reach, and may lower the step's order.
double reachPastSingularPosition(Workspace& work, const State& state, Step& step, double reach);

} // namespace llab

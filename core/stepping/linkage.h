#pragma once

#include "core/dynamics/workspace.h"

namespace llab {

/// Adapts a Taylor step from `solution` to a linkage near a position where its constraints lose
/// rank. Returns the new reach, and may lower the step's order.
double reachPastSingularPosition(Workspace& work, const State& state, const Solution& solution, Step& step,
                                 double reach);

} // namespace llab

#pragma once

#include "core/solve/workspace.h"

namespace llab {

/// The state at t = 0, with "auto" values solved and the constraints met, before any impact there.
/// Throws a `Fault` for constraints that cannot hold and for a start inside a contact.
State startState(Workspace& work, std::vector<Diagnostic>& warnings);

} // namespace llab

#pragma once

#include "core/solve/workspace.h"

namespace llab {

/// The state at t = 0, with "auto" values solved and the constraints met, before any impact there.
/// Throws a `Fault` for constraints that cannot hold and for a start inside a contact.
State startState(Workspace& work, std::vector<Diagnostic>& warnings);

/// After a survey: the first restitution or coefficient of friction that is out of range.
std::optional<Diagnostic> faultyCoefficient(const Workspace& work);

} // namespace llab

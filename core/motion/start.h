#pragma once

#include "core/dynamics/workspace.h"

namespace llab {

/// The state at the setup's start time, with "auto" values solved and the constraints met, before any impact there.
/// Throws a `Fault` for constraints that cannot hold and for a start inside a contact.
State startState(Workspace& work, std::vector<Diagnostic>& warnings);

/// The first restitution or coefficient of friction that is out of range.
std::optional<Diagnostic> faultyCoefficient(const Workspace& work, const Survey& survey);

} // namespace llab

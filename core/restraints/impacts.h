#pragma once

#include "core/dynamics/workspace.h"
#include "core/program/event.h"

namespace llab {

/// Applies the impact law to the `closed` contacts, and logs the impacts. `closed` must not be empty.
/// A wedged body stops the run, or with friction is an `Impasse`.
void resolveImpacts(Workspace& work, State& state, const Restraints& closed, std::vector<Event>& events);

} // namespace llab

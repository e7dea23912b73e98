#pragma once

#include "core/solve/event.h"
#include "core/solve/guards.h"

namespace llab {

/// Follows up the switches that have flipped since `before`, which may change the momenta, a gap or a constraint.
void crossSwitches(Workspace& work, const State& before, State& state);

/// The first part of an event: flips what the guard `fired` watched, and whatever must flip with it.
void crossGuard(Workspace& work, State& state, const Guard& fired);

/// Makes the state fit to go on from: resolves impacts, and chooses what holds. `culprit` is the restraint whose guard
/// ended the step, or -1.
void settle(Workspace& work, State& state, int culprit, std::vector<Event>& events);

/// Moves a state between two steps of time-stepping out of the walls, and stills what is `holding`, as far as it can.
void keepClear(Workspace& work, State& state, const std::vector<int>& holding);

/// Logs the contacts that have come to rest or been released since `before`.
void logHolding(const Layout& layout, const State& before, const State& state, std::vector<Event>& events);

} // namespace llab

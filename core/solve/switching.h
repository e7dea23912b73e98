#pragma once

#include "core/solve/guards.h"

namespace llab {

/// Puts a sign switch on a side, or with `side` 0 into the tie that sign(0) and step(0) describe.
void setSide(const Layout& layout, State& state, int restraint, double side);

/// Moves the switch, slip or load of a guard that has fired to its other side.
void flipSwitch(Workspace& work, State& state, const Guard& fired);

/// Moves each other switch to the side that its level is clearly on, if it is not stuck.
void alignSwitches(Workspace& work, State& state, int except = -1);
/// The same for those whose levels hold accelerations or forces, once `state` has these.
void alignLateSwitches(Workspace& work, State& state, int culprit);

/// Where flipping has changed the Lagrangian: keeps the momenta if time flipped it, and stops the run if a coordinate
/// did.
void crossEnergySwitches(Workspace& work, const State& before, State& state);

} // namespace llab

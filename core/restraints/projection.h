#pragma once

#include "core/dynamics/workspace.h"

namespace llab {

/// Moves `state` onto the surfaces of some restraints by the least change, as the mass matrix measures it:
/// first the coordinates, then the rates. Each returns a restraint that it cannot satisfy, or else null.
/// After a failure `state` is spoilt, so try it on a copy.
/// With `movable`, only those coordinates or rates change, and plain distance is the measure.
const Restraint* projectPositions(Workspace& work, State& state, Restraints restraints,
                                  const std::vector<bool>& movable = {});
const Restraint* projectRates(Workspace& work, State& state, const Restraints& restraints,
                              const std::vector<bool>& movable = {});

/// Both, for the restraints that are held. It stops the run if they cannot be kept.
void keepHeld(Workspace& work, State& state);

} // namespace llab

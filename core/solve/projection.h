#pragma once

#include "core/solve/workspace.h"

namespace llab {

/// Moves `state` onto the surfaces of some restraints by the least change, as the mass matrix measures it:
/// first the coordinates, then the rates. Each returns a restraint that it cannot satisfy, if there is one.
/// With `movable`, only those coordinates or rates change, and plain distance is the measure.
std::optional<int> projectPositions(Workspace& work, State& state, const std::vector<int>& restraints,
                                    const std::vector<bool>& movable = {});
std::optional<int> projectRates(Workspace& work, State& state, const std::vector<int>& restraints,
                                const std::vector<bool>& movable = {});

/// Both, for the restraints that are held. It stops the run if they cannot be kept.
void keepHeld(Workspace& work, State& state);

/// Whether the last survey found `slot` to be 0 as nearly as a typed or integrated number can be.
bool isNegligible(const Dynamics& surveyed, Slot slot);

} // namespace llab

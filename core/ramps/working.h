#pragma once

#include "core/algebra/derivation.h"
#include "core/ramps/race.h"

namespace llab {

/// The problem and its assumptions, in a few sentences.
QString problemOf(const Race& race);

/// Each path's parametrisation with its constants, its integrals and its final speed.
Derivation workingOf(const Race& race, const Ramps& ramps);

} // namespace llab

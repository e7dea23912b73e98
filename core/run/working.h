#pragma once

#include "core/mechanics/derivation.h"
#include "core/run/experiment.h"

namespace llab {

/// The working of either kind of project: Lagrange's equations, or the ramps' integrals. Throws a `Fault`.
Derivation workingOf(const Experiment& experiment);

/// Only the equations of motion, or the paths.
std::vector<Math> equationsOf(const Experiment& experiment);

} // namespace llab

#pragma once

#include "core/ensemble/ensemble.h"

namespace llab {

/// Of the state: two for each degree of freedom, and one for each variable.
int dimensionsOf(const Experiment& experiment);

/// Throws a `Fault` that says why, if the project has no Lyapunov exponents.
void refuseWithoutExponents(const Experiment& experiment);

/// The exponents of a system with constraints, impacts or switches, from runs that shadow its own.
/// Throws a `Fault`, and `Cancelled`.
void followShadows(const Experiment& variant, double skip, int history, Fate& fate, const Progress& progress);

} // namespace llab

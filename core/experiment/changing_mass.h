#pragma once

#include "core/experiment/experiment.h"

namespace llab {

/// A warning if a mass changes with time, since Lagrange's equation is then not the rocket's.
std::optional<Diagnostic> checkChangingMass(Scope& scope, const Experiment& experiment);

} // namespace llab

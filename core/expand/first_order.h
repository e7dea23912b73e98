#pragma once

#include "core/project/project.h"

namespace llab {

/// Gives each variable that has none a coordinate whose rate it is. The engine then needs to know only that this
/// coordinate has the equation q″ = change, and no part in the Lagrangian.
void addCoordinatesOfVariables(Project& project);

/// Makes variables of the coordinates and momenta of a project that is written out, with Hamilton's equations as
/// their changes. That serves a Hamiltonian which has no Lagrangian in closed form. Throws a `Fault`.
Project inHamiltonsForm(Project project);

} // namespace llab

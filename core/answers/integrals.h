#pragma once

#include "core/answers/sheet.h"

namespace llab::answers {

/// The Hamiltonian, if it is conserved.
std::optional<Expr> conservedEnergyOf(Problem& problem);
/// With the square of a rate replaced by what the energy of the start leaves for it. Throws a `Fault` if it cannot be.
Expr withoutRate(Problem& problem, Expr e, int coordinate);

/// The energy, the momenta of shifts and turns, and the speed as a function of the place.
void writeIntegrals(Problem& problem, SheetWriter& writer);

/// With one degree of freedom, each force of the `solved` sheet as a formula of the place alone.
void writeForcesByPlace(Problem& problem, const Sheet& solved, SheetWriter& writer);

} // namespace llab::answers

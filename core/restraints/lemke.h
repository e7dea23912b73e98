#pragma once

#include "core/restraints/complementarity.h"

namespace llab {

/// Lemke's method, with `response` in place of the problem's. Unlike pivoting on the bounds, it cannot cycle on
/// friction. `bounds` says which way the sliding rows slide, and is left with the answer. Nothing if it finds none.
std::optional<Vector> solveByLemke(const Complementarity& problem, const Matrix& response, std::vector<Bound>& bounds);

} // namespace llab

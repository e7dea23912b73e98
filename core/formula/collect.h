#pragma once

#include "core/formula/polynomial.h"

namespace llab {

/// Writes a polynomial as a textbook would: like terms gathered behind one bracket of constants,
/// accelerations before rates before positions, and constants first in each product.
Expr collect(Graph& graph, const Polynomial& polynomial);

/// Whether the term that `collect` ranks first is negative. It gives a − b and b − a one normal form.
bool leadsNegative(const Graph& graph, const Polynomial& polynomial);

} // namespace llab

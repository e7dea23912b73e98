#pragma once

#include "core/numerics/roots.h"
#include "core/tape/tape.h"

namespace llab {

/// Computes the coefficient of one order, from 1, for each instruction. Lower orders must be there already.
void expandOrder(const Schedule& schedule, double* registers, int order);

} // namespace llab

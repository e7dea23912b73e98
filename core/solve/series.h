#pragma once

#include "core/solve/tape.h"

namespace llab {

constexpr int highestOrder = 23;
/// The registers of one slot: its Taylor coefficients from order 0.
constexpr std::ptrdiff_t seriesStride = highestOrder + 1;

/// Computes the coefficient of one order, from 1, for each instruction. Lower orders must be there already.
void expandOrder(const Schedule& schedule, double* registers, int order);

} // namespace llab

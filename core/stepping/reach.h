#pragma once

#include "core/dynamics/dynamics.h"

namespace llab {

/// One series that limits a step, with a size below which its error does not matter.
struct Watched {
    const double* series = nullptr;
    int order = 0;
    double floor = 0;
};

/// What works out a motion's series.
enum class Expansions { Interpreted, Compiled, CompiledWithoutPoles, InLanes };

/// Jorba and Zou's order, −ln(tolerance)/2 + 1, and a little more, since each step here has a cost of its own.
/// That cost counts for more where the series are cheap.
int orderFor(double tolerance, Expansions expansions);

/// The τ at which `tolerance` of each series' own scale lies between its last term and the first one left out.
/// The first series has the highest order, and none has more than one order less.
double reachOf(std::span<const Watched> watched, double tolerance);
/// Shortens `reach` so that no exp or tanh can wake from underflow within it.
double reachOfSteepFunctions(const Series& series, int order, double reach);
/// The same, and so that it ends on the first peak of a high power, and before a divisor has all but vanished.
double reachOfHazards(const Series& series, int order, double reach, bool withDivisors);

} // namespace llab

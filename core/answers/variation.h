#pragma once

#include "core/answers/sheet.h"

namespace llab::answers {

/// The Euler–Lagrange equation of the first analysis that seeks a stationary curve, and any first integral. Throws a
/// `Fault` if there is no such analysis.
void writeVariation(Problem& problem, SheetWriter& writer);

} // namespace llab::answers

#pragma once

#include "core/answers/solution.h"

namespace llab::answers {

/// The orbit under a central force that goes as 1/r², typed in x and y or in r and φ. Throws a `Fault` for any other.
void writeConic(Problem& problem, Solution& solution, SheetWriter& writer);

} // namespace llab::answers

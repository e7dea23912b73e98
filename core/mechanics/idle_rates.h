#pragma once

#include "core/project/project.h"

namespace llab {

/// A warning for each formula of the system that puts a prime on a parameter, where a coordinate was surely meant.
std::vector<Diagnostic> checkIdleRates(const Project& project);

} // namespace llab

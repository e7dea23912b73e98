#pragma once

#include "core/tape/tape.h"

#include <functional>

namespace llab {

using Evaluation = std::function<void(double* registers)>;

/// `evaluate` as machine code, which gives the same bits. Empty where there is none, or it would gain nothing.
Evaluation machineCodeFor(const Schedule& schedule, std::ptrdiff_t stride);

} // namespace llab

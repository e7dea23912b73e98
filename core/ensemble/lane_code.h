#pragma once

#include "core/ensemble/lane_program.h"

#include <functional>

namespace llab {

using LaneCode = std::function<void(double* memory)>;

/// The series of a block of `lanes` as machine code, which gives the interpreter's bits. Empty where this build or
/// processor has none, or the program is too long to gain by it.
LaneCode machineCodeFor(const LaneProgram& program, int lanes);

} // namespace llab

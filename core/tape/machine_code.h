#pragma once

#include "core/tape/trace.h"

namespace llab {

/// It writes in `memory`, which is the first area, and in `scratch`, which is the last.
using MachineCode = std::function<void(double* memory, const double* second, const double* third, double* scratch)>;

/// How many doubles the code's vectors hold on this processor: 8 with AVX-512, and 4 with AVX2 and FMA. Else, or if
/// this build makes no code, 0.
int machineWidth();

/// A trace as straight code. Empty if the system forbids new code.
MachineCode assemble(const Trace& trace);

} // namespace llab

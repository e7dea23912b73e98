#pragma once

#include "core/tape/trace.h"

namespace llab {

/// It writes in `memory`, which is the first area, and in `scratch`, which is the last.
using MachineCode = std::function<void(double* memory, const double* second, const double* third, double* scratch)>;

/// Whether this build can make code for this processor, which takes an x86-64 with AVX2 and FMA.
bool hasMachineCode();

/// A trace as straight code. Empty if the system forbids new code.
MachineCode assemble(const Trace& trace);

} // namespace llab

#pragma once

#include "core/tape/trace.h"

namespace llab {

using MachineCode = std::function<void(const std::array<const double*, Trace::givenAreas>& areas)>;

/// Whether this build can make code for this processor, which takes an x86-64 with AVX2 and FMA.
bool hasMachineCode();

/// A trace as straight code. Empty if the system forbids new code.
MachineCode assemble(const Trace& trace);

} // namespace llab

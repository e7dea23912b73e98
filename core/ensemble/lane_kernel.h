#pragma once

#include "core/ensemble/lane_code.h"

namespace llab {

/// The lanes in a block, which depend on the processor. Lane l of row r is `memory[r * laneCount() + l]`.
int laneCount();
/// The instruction set that was chosen for this processor.
const char* laneInstructions();

/// Expands every lane's series, and chooses its step. Says whether any needs attention. The memory is aligned to 64
/// bytes. With no `code`, the series are interpreted.
bool expandLanes(const LaneProgram& program, double* memory, const LaneCode& code);
/// Takes those steps.
void advanceLanes(const LaneProgram& program, double* memory);

} // namespace llab

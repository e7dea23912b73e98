#pragma once

#include "core/program/program.h"

namespace llab {

/// Fills in a program's `parts` and `partOf` from `everything`, whose `results` these are.
void divideIntoParts(Program& program, const std::vector<Slot>& levels, const std::vector<Slot>& results);

} // namespace llab

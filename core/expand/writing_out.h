#pragma once

#include "core/project/project.h"

namespace llab {

/// The same project with an entry for each member of a family and each part of a vector, and with only scalar
/// formulas. `sets` may size its ranges. One that is written out already keeps its entries, and only the formulas that
/// are new in it change. A pure function; throws a `Fault`.
Project writtenOut(Project project, const std::vector<Assignment>& sets = {});

} // namespace llab

#pragma once

#include "core/expand/blueprint.h"

namespace llab {

/// Warnings where the units that a project gives do not fit together, or look as if they would be converted. What has
/// no unit is not checked. Its definitions hold no circle.
std::vector<Diagnostic> checkUnits(const Blueprint& blueprint);

} // namespace llab

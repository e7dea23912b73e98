#pragma once

#include "core/expand/blueprint.h"

namespace llab {

/// Gives each frame the scalars that `FrameForms` names, and each body its energies.
void expandFrames(const Project& project, Blueprint& blueprint);

} // namespace llab

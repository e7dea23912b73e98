#pragma once

#include "core/project/field.h"

namespace llab {

/// Reads `[ramps]`, and refuses what only a file with coordinates can have.
Ramps readRamps(const Field& file);

} // namespace llab

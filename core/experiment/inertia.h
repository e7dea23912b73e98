#pragma once

#include "core/readings/values.h"

namespace llab {

/// Throws a `Fault` for moments or sizes that no body can have at the start.
void checkInertias(Scope& scope, Values& values);

} // namespace llab

#pragma once

#include "core/project/field.h"

namespace llab {

/// Reads what an instructor hands out and a student hands in: presets, questions, measurements and the fit.
void readClasswork(const Field& file, const RowStore& rows, Project& project);

} // namespace llab

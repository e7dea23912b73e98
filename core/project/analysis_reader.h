#pragma once

#include "core/project/field.h"

namespace llab {

/// Reads `[[analyses]]`, after the charts, with which they share their names.
void readAnalyses(const Field& file, Project& project);

} // namespace llab

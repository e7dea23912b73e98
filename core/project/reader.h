#pragma once

#include "core/project/project.h"

namespace llab {

/// Reads a project file's text and parses its formulas. Throws a `Fault` at the first mistake.
Project readProject(const QString& text);

} // namespace llab

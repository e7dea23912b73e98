#pragma once

#include "core/project/project.h"

namespace llab {

/// Reads a project file's text and parses its formulas. Throws a `Fault` at the first mistake.
Project readProject(const QString& text);
/// The same for a text that `rows` has folded.
Project readProject(const QString& text, const RowStore& rows);

/// Checks the number of a chart's curves, and names it if it has no name. Throws a `Fault` at `curves`.
void completeChart(Chart& chart, const Place& curves);

} // namespace llab

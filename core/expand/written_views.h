#pragma once

#include "core/expand/unfolder.h"

namespace llab {

/// Throws a `Fault`.
void writeChart(Chart& chart, Unfolder& unfold);
/// Repeats a project's shapes and curves, and writes out their formulas. Throws a `Fault`.
void writeViews(Project& project, Unfolder& unfold);

} // namespace llab

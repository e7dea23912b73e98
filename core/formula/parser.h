#pragma once

#include "core/formula/syntax.h"

namespace llab {

/// Throws a `Fault` that points at the mistake.
Formula parseFormula(const QString& text, const Place& place = {});

/// Reads `left = right` as left − right. Without "=", it reads a formula.
Formula parseEquation(const QString& text, const Place& place = {});

Formula numberFormula(double value, const Place& place = {});

/// The shortest text that reads back as exactly `value`.
QString exactText(double value);

} // namespace llab

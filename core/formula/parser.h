#pragma once

#include "core/formula/syntax.h"
#include <functional>

namespace llab {

/// Throws a `Fault` that points at the mistake.
Formula parseFormula(const QString& text, const Place& place = {});

/// Reads `left = right` as left − right. Without "=", it reads a formula.
Formula parseEquation(const QString& text, const Place& place = {});

Formula parseAs(Grammar grammar, const QString& text, const Place& place = {});
/// Without knowing the file, any name that a bracket touches is read as a function. This reads it again, with those
/// that are no functions as factors.
Formula parseAgain(const Formula& formula, const std::function<bool(const QString&)>& isFunction);
Formula numberFormula(double value, const Place& place = {});

/// The shortest text that reads back as exactly `value`.
QString exactText(double value);

} // namespace llab

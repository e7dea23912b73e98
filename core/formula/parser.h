#pragma once

#include "core/formula/syntax.h"

namespace llab {

/// Throws a `Fault` that points at the mistake.
Formula parseFormula(const QString& text, const Place& place = {});

/// Reads `left = right` as left − right. Without "=", it reads a formula.
Formula parseEquation(const QString& text, const Place& place = {});

/// A result may use reductions such as final(x), and a goal is an equation that may. A condition has
/// comparisons, joined by "and" and "or". Prose is only set, never evaluated.
enum class Grammar { Formula, Equation, Result, Goal, Condition, Prose };
Formula parseAs(Grammar grammar, const QString& text, const Place& place = {});

/// In the order of `Reduction::Kind`.
QStringList reductionNames();
/// The others give way to a name that the file defines.
bool isAlwaysReduction(const QString& name);
/// Which of its arguments is a condition, or -1.
int conditionIndexOf(const QString& reduction);

Formula numberFormula(double value, const Place& place = {});

/// The shortest text that reads back as exactly `value`.
QString exactText(double value);

} // namespace llab

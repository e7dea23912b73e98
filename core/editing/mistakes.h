#pragma once

#include "core/editing/outline.h"

/// What can be found wrong in a text that does not run, each formula by itself.
namespace llab {

/// The indices and arguments that an entry's formulas may use.
QStringList localNamesOf(const Located& entry);
/// Reads a formula, with only the `known` names that end in "(" as its own functions. Throws a `Fault`.
Formula parseAmong(const QStringList& known, Grammar grammar, const QString& text, const Place& place = {});
/// The first name that is not `known`, or null.
const Syntax* strangerIn(const Syntax& tree, QStringList known);
Grammar grammarOf(ValueType type);

/// One for each key that is not known, and each formula that cannot be read or names what is not there.
std::vector<Diagnostic> mistakesIn(const QString& text);

} // namespace llab

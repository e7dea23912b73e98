#pragma once

#include <QString>

namespace llab {

/// A typed formula with 0,5 as 0.5, unless the comma could mean something else. Its length stays.
QString withDecimalPoints(QString typed);

/// The same, trimmed. Throws a `Fault` if it is ambiguous or does not parse.
QString formulaFromField(const QString& typed);

/// Without `unit` at its end, if what stands before that is a plain number.
QString withoutUnit(const QString& typed, const QString& unit);

} // namespace llab

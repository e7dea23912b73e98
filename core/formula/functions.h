#pragma once

#include <QStringList>

namespace llab {

/// Those beside `functionNames`. A name that a file defines wins over them.
QStringList furtherFunctionNames();

/// In the order of `Reduction::Kind`.
QStringList reductionNames();
/// The others give way to a name that the file defines.
bool isAlwaysReduction(const QString& name);
/// Which of its arguments is a condition, or -1.
int conditionIndexOf(const QString& reduction);

} // namespace llab

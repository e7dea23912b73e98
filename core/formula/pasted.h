#pragma once

#include <QString>

#include <optional>

namespace llab {

/// A formula from LaTeX or SymPy, in our notation. Nothing if it shows no sign of either.
std::optional<QString> fromOtherNotation(const QString& text);

} // namespace llab

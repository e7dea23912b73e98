#pragma once

#include <QByteArray>

#include <functional>
#include <optional>
#include <span>

namespace llab {

/// Calls `take` with each row of UTF-8 text, blank ones too, and the line on which it ends. The separator ' ' stands
/// for any run of blanks.
void forEachRow(const QByteArray& text, char separator,
                const std::function<void(std::span<const QByteArray>, int)>& take);

/// With a decimal point or comma, and any kind of minus sign. NaN for an empty cell, or one that says it has no value.
/// Nothing for other text.
std::optional<double> numberIn(const QByteArray& cell);

} // namespace llab

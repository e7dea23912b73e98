#pragma once

#include <QByteArray>

#include <functional>
#include <optional>
#include <span>

namespace llab {

/// Is given a row, the line on which it ends, and the share of the text that has been read. False ends the reading.
using RowTaker = std::function<bool(std::span<const QByteArray> cells, int line, double share)>;

/// Each row of UTF-8 text, blank ones too. The separator ' ' stands for any run of blanks.
void forEachRow(const QByteArray& text, char separator, const RowTaker& take);

/// With a decimal point or comma, and any kind of minus sign. NaN for an empty cell, or one that says it has no value.
/// Nothing for other text.
std::optional<double> numberIn(const QByteArray& cell);

} // namespace llab

#pragma once

#include <QList>
#include <QPoint>
#include <QString>

#include <optional>

/// A damaged .xls can crash FreeXL, so the program starts itself once more to read one.
namespace llab {

/// A sheet's name, and its filled cells with their column and row, row by row. A date or a time of day is null.
using XlsSheet = std::pair<QString, QList<std::pair<QPoint, QString>>>;

/// Nothing if it cannot be read. Throws a `Fault` if there is no room for a copy.
std::optional<QList<XlsSheet>> readXlsApart(const QByteArray& bytes);

/// Where this is a program's first argument, its `main` returns `serveAsXlsReader()`.
constexpr QLatin1String xlsReaderFlag("--xls-reader");
int serveAsXlsReader();

} // namespace llab

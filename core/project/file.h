#pragma once

#include <QIODevice>
#include <QString>

#include <functional>

namespace llab {

/// The text of a UTF-8 file, with its byte order mark and line ends as they are. Throws a `Fault`.
QString loadText(const QString& path);

/// Replaces the file, in one step, with what `write` gives. If anything throws, or `write` returns false,
/// the old file stays as it was. A failure to write throws a `Fault`.
void writeFile(const QString& path, const std::function<bool(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace llab

#include "core/formula/diagnostic.h"

namespace llab {

QString Diagnostic::describe(const QString& file) const {
    QString text = file;
    if (place.line > 0)
        text += ':' + QString::number(place.line);
    text += ": " + (severity == Severity::Error ? Core::tr("error") : Core::tr("warning")) + ": ";
    if (!place.key.isEmpty())
        text += place.key + ": ";
    return text + message;
}

QString brief(double value, int digits) {
    return QString::number(value + 0.0, 'g', digits); // adding 0 turns -0 into 0
}

} // namespace llab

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

Diagnostic diagnosticOf(const std::exception& error) {
    if (const auto* fault = dynamic_cast<const Fault*>(&error))
        return fault->diagnostic();
    return {.message = dynamic_cast<const std::bad_alloc*>(&error) != nullptr
                           ? Core::tr("There is not enough memory for this.")
                           : Core::tr("The program has met a fault of its own: %1.").arg(error.what())};
}

QString brief(double value, int digits) {
    return QString::number(value + 0.0, 'g', digits); // adding 0 turns -0 into 0
}

Fault::Fault(Place place, QString message, Span span)
    : diagnostic_{Severity::Error, std::move(place), span, std::move(message)} {}
LLAB_DEFINE_COPYING(Fault);

} // namespace llab

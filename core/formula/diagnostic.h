#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/formula/compiled_once.h"
#include <exception>

namespace llab {

/// The translation context of every message from `core/`.
class Core {
    Q_DECLARE_TR_FUNCTIONS(Core)
};

/// A stretch of a formula's text, in UTF-16 units.
struct Span {
    int begin = 0;
    int end = 0;
};

/// Where a value stands in a project file. `line` is 0 for one that came from elsewhere, such as a flag.
struct Place {
    QString key;
    int line = 0;
};

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Place place;
    Span span;
    QString message;

    /// `file:line: error: key: message`, the form that editors can jump to.
    QString describe(const QString& file) const;
};

/// Carries an error out of the reader, the derivation or a run to whoever reports it.
class Fault : public std::exception {
public:
    Fault(Place place, QString message, Span span = {});
    LLAB_DECLARE_COPYING(Fault) override;

    const Diagnostic& diagnostic() const { return diagnostic_; }
    const char* what() const noexcept override { return "llab::Fault"; }

private:
    Diagnostic diagnostic_;
};

/// What to report for any exception. Nothing may escape from a worker, since that would end the program.
Diagnostic diagnosticOf(const std::exception& error);

/// A number for a message: short, and the same in every locale.
QString brief(double value, int digits = 6);

} // namespace llab

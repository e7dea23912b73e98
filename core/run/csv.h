#pragma once

#include "core/run/run.h"

#include <QIODevice>

namespace llab {

/// Builds CSV a cell at a time. Numbers read back exactly, whatever the locale.
class CsvWriter {
public:
    explicit CsvWriter(QIODevice& device) : device_(device) {}

    /// Text that a spreadsheet would take for a formula gets an apostrophe before it.
    void text(const QString& value);
    /// Empty if it is not a finite number.
    void number(double value);
    void endRow();
    /// Writes what has been built. Throws a `Fault` if the device fails.
    void flush();

private:
    QIODevice& device_;
    QByteArray buffer_;
};

/// `name (unit)`, or `name`.
QString headerOf(const Column& column);
QString eventName(Event::Kind kind);

struct TableOutcome {
    std::optional<Diagnostic> failure;
    std::vector<Diagnostic> warnings;
    bool wasCancelled = false;
};

/// Runs an experiment up to `until` and streams its table, and its events if there is a device for them.
/// `progress` is told the time reached, and returns false to cancel.
TableOutcome writeRun(const std::shared_ptr<const Experiment>& experiment, double until, QIODevice& table, QIODevice* events,
                      const std::function<bool(double)>& progress);

} // namespace llab

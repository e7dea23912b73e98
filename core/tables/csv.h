#pragma once

#include "core/readings/summary.h"
#include "core/run/run.h"

#include <QIODevice>

namespace llab {

struct CsvDialect {
    char separator = ',';
    char decimalSign = '.';

    /// For spreadsheets in the languages that write a decimal comma.
    static CsvDialect semicolon() { return {';', ','}; }
};

/// Builds CSV a cell at a time. Numbers read back exactly, whatever the locale.
class CsvWriter {
public:
    explicit CsvWriter(QIODevice& device, CsvDialect dialect = {}) : device_(device), dialect_(dialect) {}

    /// Text that a spreadsheet would take for a formula gets an apostrophe before it.
    void text(const QString& value);
    /// Empty if it is not a finite number.
    void number(double value);
    /// A double or a text.
    void cell(const QVariant& value);
    void endRow();
    /// Writes what has been built. Throws a `Fault` if the device fails.
    void flush();

private:
    QIODevice& device_;
    CsvDialect dialect_;
    QByteArray buffer_;
};

/// `name (unit)`, or `name`.
QString headerOf(const Column& column);
QString eventName(Event::Kind kind);
void writeSummary(CsvWriter& writer, const Summary& summary);

struct TableOptions {
    double until = 0;
    CsvDialect dialect;
    std::vector<int> columns; ///< empty for all
};

struct TableOutcome {
    std::optional<Diagnostic> failure;
    std::vector<Diagnostic> warnings;
    bool wasCancelled = false;
};

/// Runs an experiment and streams its table, and its events if there is a device for them.
/// `progress` is told the time reached, and returns false to cancel.
TableOutcome writeRun(const std::shared_ptr<const Experiment>& experiment, const TableOptions& options,
                      QIODevice& table, QIODevice* events, const std::function<bool(double)>& progress);

} // namespace llab

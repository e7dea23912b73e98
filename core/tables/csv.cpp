#include "core/tables/csv.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace llab {
namespace {

void writeEvents(CsvWriter& writer, const Experiment& experiment, const Chunk& chunk) {
    for (const Event& event : chunk.events) {
        writer.number(event.time);
        writer.text(eventName(event.kind));
        writer.text(experiment.nameOf(event));
        writer.number(event.kind == Event::Kind::Impact ? event.impulse : NAN);
        writer.text(experiment.members[event.member].name);
        writer.number(event.kind == Event::Kind::Exact ? event.error : NAN);
        writer.endRow();
    }
    writer.flush();
}

/// Writes the lines, and warns once for each column that has no value somewhere.
void writeRows(CsvWriter& writer, TableReader& reader, const Chunk& chunk, const std::vector<int>& columns,
               std::vector<bool>& warned, std::vector<Diagnostic>& warnings) {
    for (int r = 0; r < chunk.rowCount(); ++r) {
        const std::span<const double> line = reader.read(chunk.row(r));
        for (const int c : columns) {
            writer.number(line[c]);
            if (std::isfinite(line[c]) || warned[c] || reader.hasEnded(chunk.row(r), c))
                continue;
            warned[c] = true;
            const Column& column = reader.columns()[c];
            warnings.push_back({Severity::Warning,
                                column.place,
                                {},
                                Core::tr("%1 has no finite value at t = %2. Such cells are left empty.")
                                    .arg(column.name, brief(line[0], 9))});
        }
        writer.endRow();
    }
    writer.flush();
}

} // namespace

void CsvWriter::text(const QString& value) {
    QByteArray cell = value.toUtf8();
    if (!cell.isEmpty() && QByteArrayView("=+-@\t\r").contains(cell[0]))
        cell.prepend('\'');
    if (cell.contains('"') || cell.contains(',') || cell.contains(';') || cell.contains('\t') || cell.contains('\n') ||
        cell.contains('\r'))
        cell = '"' + cell.replace("\"", "\"\"") + '"';
    buffer_ += cell + dialect_.separator;
}

void CsvWriter::number(double value) {
    std::array<char, 32> digits{};
    char* end = std::isfinite(value) ? std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0).ptr
                                     : digits.data();
    std::replace(digits.data(), end, '.', dialect_.decimalSign);
    buffer_.append(digits.data(), end - digits.data()).append(dialect_.separator);
}

void CsvWriter::cell(const QVariant& value) {
    if (value.typeId() == QMetaType::Double)
        number(value.toDouble());
    else
        text(value.toString());
}

void CsvWriter::endRow() {
    buffer_.back() = '\n';
}

void CsvWriter::flush() {
    if (device_.write(buffer_) != buffer_.size())
        throw Fault({}, Core::tr("The table cannot be written: %1.").arg(device_.errorString()));
    buffer_.resize(0);
}

QString headerOf(const Column& column) {
    return column.unit.isEmpty() ? column.name : column.name + " (" + column.unit + ')';
}

QString eventName(Event::Kind kind) {
    return std::array{"impact", "rest", "release", "trigger", "stepping", "exact"}[static_cast<int>(kind)];
}

void writeSummary(CsvWriter& writer, const Summary& summary) {
    for (const Column& column : summary.columns)
        writer.text(headerOf(column));
    writer.endRow();
    for (const QVariantList& row : summary.rows) {
        for (const QVariant& value : row)
            writer.cell(value);
        writer.endRow();
    }
    writer.flush();
}

TableOutcome writeRun(const std::shared_ptr<const Experiment>& experiment, const TableOptions& options,
                      QIODevice& table, QIODevice* events, const std::function<bool(double)>& progress) {
    TableReader reader(experiment->columns, experiment->members);
    std::vector<int> columns = options.columns;
    if (columns.empty()) {
        columns.resize(reader.columns().size());
        std::iota(columns.begin(), columns.end(), 0);
    }
    CsvWriter rows(table, options.dialect);
    for (const int column : columns)
        rows.text(headerOf(reader.columns()[column]));
    rows.endRow();
    std::optional<CsvWriter> log;
    if (events != nullptr) {
        log.emplace(*events, options.dialect);
        for (const char* name : {"t (s)", "event", "name", "impulse", "twin", "error"})
            log->text(name);
        log->endRow();
    }

    TableOutcome outcome;
    std::vector<bool> warned(reader.columns().size());
    std::vector<Diagnostic> doubts;
    Run run(experiment, Run::Rows::Samples);
    while (!run.hasReached(options.until) && !outcome.wasCancelled) {
        const Chunk chunk = run.next(options.until);
        writeRows(rows, reader, chunk, columns, warned, outcome.warnings);
        if (log)
            writeEvents(*log, *experiment, chunk);
        if (chunk.conclusion)
            std::ranges::copy(chunk.conclusion->warnings, std::back_inserter(outcome.warnings));
        doubts = chunk.doubts;
        outcome.wasCancelled = !progress(chunk.reached);
    }
    std::ranges::copy(doubts, std::back_inserter(outcome.warnings));
    outcome.failure = run.failure();
    return outcome;
}

} // namespace llab

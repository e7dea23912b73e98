#pragma once

#include "core/readings/probe.h"

namespace llab {

struct Column {
    QString name;
    QString unit;
    Place place;
};

/// The columns that the original and each twin have, after t.
struct Columns {
    std::vector<Column> list;
    Probe probe;
};

Columns compileColumns(Scope& scope, const Program& program);

/// Reads the whole line of the table from a row: t, the original's columns, then each twin's.
class TableReader {
public:
    TableReader(const Columns& columns, const std::vector<Setup>& members);

    const std::vector<Column>& columns() const { return columns_; }
    std::span<const double> read(Row row);
    /// Whether the member that a column belongs to had reached its goal before this row.
    bool hasEnded(Row row, int column) const;

private:
    std::vector<Column> columns_;
    std::vector<Gauge> gauges_;
    std::vector<double> line_;
};

} // namespace llab

#pragma once

#include "core/readings/summary.h"
#include "ui/tables/run_table.h"

namespace llab {

/// As far as the run has come.
Standings standingsOf(const Trajectory& run);

/// A finite number as a reader wants it: to so many figures, with its trailing zeros and a true minus sign.
QString toFigures(double value, int figures);
/// A text of the standings as a reader wants it.
QString shownIn(const Column& column, const QString& text);

/// The standings as a table. A row's time is that of its finish.
class ResultTable : public RunTable {
    Q_OBJECT

public:
    using RunTable::RunTable;

    QVariant data(const QModelIndex& index, int role) const override;
    double timeOf(int row) const override;
    bool isInOrderOfTime() const override { return false; }
    QString fileSuffix() const override { return "-results"; }

protected:
    std::vector<Column> columnsFor(const std::vector<Column>& ofRun) const override;
    int available() const override { return static_cast<int>(standings_.summary.rows.size()); }
    QVariant cell(int row, int column) const override { return standings_.summary.rows[row][column]; }
    void prepare() override;

private:
    Standings standings_;
};

} // namespace llab

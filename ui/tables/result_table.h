#pragma once

#include "core/run/summary.h"
#include "ui/tables/run_table.h"

namespace llab {

/// A project's results; or a race's lengths, times and final speeds, with a remark on the winner and on each body that
/// never arrives.
Summary annotatedSummary(const Trajectory& run);

/// That summary as a table. A row's time is that of its finish.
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
    int available() const override { return static_cast<int>(summary_.rows.size()); }
    QVariant cell(int row, int column) const override { return summary_.rows[row][column]; }
    void prepare() override;

private:
    Summary summary_;
};

} // namespace llab

#pragma once

#include "core/tables/csv.h"
#include "ui/model/progress.h"
#include "ui/tables/run_table.h"

#include <QTableView>

namespace llab {

/// Shows a table of the run. A click on a row goes to its instant, and the view keeps up with the cursor.
class TablePane : public QTableView {
    Q_OBJECT

public:
    TablePane(Session& session, RunTable* table, QWidget* parent = nullptr);

    const RunTable& table() const { return *table_; }
    /// With tabs between the cells and the decimal sign of the user's locale, as a spreadsheet takes them.
    void copySelection();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitCells();
    void followCursor();

    Session& session_;
    RunTable* table_;
    QTimer later_;
    bool isFollowing_ = false;
};

/// Writes some rows and columns of a table under their headers. False if it was cancelled.
bool writeCells(CsvWriter& writer, const RunTable& table, const std::vector<int>& rows, const std::vector<int>& columns,
                const Progress& progress);

} // namespace llab

#pragma once

#include "core/tables/csv.h"
#include "ui/export/check_list.h"
#include "ui/tables/run_table.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace llab {

/// Exports chosen columns of a table as CSV, with a preview.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    TableDialog(Session& session, const RunTable& table, QWidget* parent);

private:
    CsvDialect dialect() const;
    void showPreview();
    void save();
    void writeSamples(const QString& path);
    void writeShownRows(const QString& path);

    Session& session_;
    const RunTable& table_;
    CheckList* columns_;
    QComboBox* dialect_;
    QPlainTextEdit* preview_;
    QPushButton* save_ = nullptr;
};

} // namespace llab

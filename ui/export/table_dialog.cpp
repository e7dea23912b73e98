#include "ui/export/table_dialog.h"

#include "core/project/file.h"
#include "ui/export/save_dialog.h"
#include "ui/tables/table_pane.h"

#include <QBuffer>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

#include <numeric>

namespace llab {
namespace {

std::vector<int> firstRows(int count) {
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

} // namespace

TableDialog::TableDialog(Session& session, const RunTable& table, QWidget* parent)
    : QDialog(parent), session_(session), table_(table), columns_(new CheckList), dialect_(new QComboBox),
      preview_(new QPlainTextEdit) {
    setWindowTitle(tr("Export a Table"));
    for (int column = 0; column < table.columnCount(); ++column)
        columns_->add(table.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), true);
    columns_->setAccessibleName(tr("Columns"));
    dialect_->addItems({tr("Commas, and decimal points: 1.5,2"), tr("Semicolons, and decimal commas: 1,5;2")});
    dialect_->setAccessibleName(tr("Dialect"));
    preview_->setReadOnly(true);
    preview_->setAccessibleName(tr("Preview"));
    preview_->setLineWrapMode(QPlainTextEdit::NoWrap);
    preview_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    save_ = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    save_->setObjectName("save");
    auto* all = new QPushButton(tr("Tick &All or None"));
    auto* layout = new QGridLayout(this);
    layout->addWidget(new QLabel(tr("Columns")), 0, 0);
    layout->addWidget(dialect_, 0, 1);
    layout->addWidget(columns_, 1, 0);
    layout->addWidget(preview_, 1, 1);
    layout->addWidget(all, 2, 0);
    layout->addWidget(buttons, 2, 1);
    layout->setColumnStretch(1, 1);
    resize(820, 420);

    connect(all, &QPushButton::clicked, this, [this] {
        const Qt::CheckState state = std::ssize(columns_->ticked()) < columns_->count() ? Qt::Checked : Qt::Unchecked;
        const QSignalBlocker quiet(columns_);
        for (int row = 0; row < columns_->count(); ++row)
            columns_->item(row)->setCheckState(state);
        showPreview();
    });
    connect(columns_, &QListWidget::itemChanged, this, &TableDialog::showPreview);
    connect(dialect_, &QComboBox::currentIndexChanged, this, &TableDialog::showPreview);
    connect(save_, &QPushButton::clicked, this, &TableDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
}

CsvDialect TableDialog::dialect() const {
    return dialect_->currentIndex() == 1 ? CsvDialect::semicolon() : CsvDialect();
}

void TableDialog::showPreview() {
    std::vector<int> columns = columns_->ticked();
    save_->setEnabled(!columns.empty());
    columns.resize(std::min<std::size_t>(columns.size(), 40));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    CsvWriter writer(buffer, dialect());
    if (!columns.empty())
        writeCells(writer, table_, firstRows(std::min(table_.rowCount(), 15)), columns, [](double) { return true; });
    preview_->setPlainText(QString::fromUtf8(buffer.data()));
}

// Samples are computed afresh, exactly as the command line does, since the window may have dropped some.
void TableDialog::writeSamples(const QString& path) {
    const auto experiment = session_.run()->sharedExperiment();
    const TableOptions options{session_.wasStopped() ? session_.run()->endTime() : session_.playback().horizon(),
                               dialect(), columns_->ticked()};
    runInBackground(this, tr("Exporting…"), [&](const Progress& progress) {
        writeFile(path, [&](QIODevice& device) {
            return !writeRun(experiment, options, device, nullptr, [&](double time) {
                        return progress(time / options.until);
                    }).wasCancelled;
        });
    });
}

void TableDialog::writeShownRows(const QString& path) {
    runInSteps(this, tr("Exporting…"), [&](const Progress& progress) {
        writeFile(path, [&](QIODevice& device) {
            CsvWriter writer(device, dialect());
            return writeCells(writer, table_, firstRows(table_.rowCount()), columns_->ticked(), progress);
        });
    });
}

void TableDialog::save() {
    const bool isSamples = dynamic_cast<const SampleTable*>(&table_) != nullptr;
    const QString name = QFileInfo(session_.document().name()).completeBaseName() + table_.fileSuffix() + ".csv";
    const QString path = askWhereToSave(this, windowTitle(), name, "csv");
    if (!path.isEmpty() && reportingFaults(this, [&] { isSamples ? writeSamples(path) : writeShownRows(path); }))
        accept();
}

} // namespace llab

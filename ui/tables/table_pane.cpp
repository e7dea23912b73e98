#include "ui/tables/table_pane.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace llab {
namespace {

/// As thick as its last section needs. Qt's own would measure two thousand of them after each change.
class EvenHeader : public QHeaderView {
public:
    explicit EvenHeader(Qt::Orientation orientation) : QHeaderView(orientation) { setSectionsClickable(true); }

    QSize sizeHint() const override { return count() > 0 ? sectionSizeFromContents(count() - 1) : QSize(0, 0); }
};

} // namespace

TablePane::TablePane(Session& session, RunTable* table, QWidget* parent)
    : QTableView(parent), session_(session), table_(table) {
    table->setParent(this);
    setHorizontalHeader(new EvenHeader(Qt::Horizontal));
    setVerticalHeader(new EvenHeader(Qt::Vertical));
    setModel(table);
    setFrameShape(QFrame::NoFrame);
    setAlternatingRowColors(true);
    setSelectionMode(ExtendedSelection);
    setTabKeyNavigation(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(0);
    fitCells();

    horizontalHeader()->setResizeContentsPrecision(30);
    auto* settled = new QTimer(this);
    settled->setSingleShot(true);
    connect(settled, &QTimer::timeout, this, &TablePane::fitCells);
    connect(&session, &Session::runChanged, settled,
            [settled](bool isNewDocument) { settled->start(isNewDocument ? 150 : 500); });
    later_.setSingleShot(true);
    later_.setInterval(100);
    connect(&later_, &QTimer::timeout, this, &TablePane::followCursor);
    connect(&session.playback(), &Playback::timeChanged, this, [this] {
        if (isVisible() && !later_.isActive() && table_->isInOrderOfTime())
            later_.start();
    });
}

void TablePane::fitCells() {
    const int forNumbers = fontMetrics().horizontalAdvance(" -8.8888888e-88 ");
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    horizontalHeader()->setDefaultSectionSize(forNumbers);
    // The events' columns are as narrow as they can be, so that the energies before and after are both in sight.
    const bool isTight = dynamic_cast<const EventTable*>(table_) != nullptr;
    for (int column = 0; isVisible() && column < std::min(table_->columnCount(), 60); ++column)
        if (horizontalHeader()->sectionResizeMode(column) == QHeaderView::Interactive)
            setColumnWidth(column, std::max(horizontalHeader()->sectionSizeHint(column),
                                            isTight ? sizeHintForColumn(column) + 6 : forNumbers));
}

void TablePane::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    fitCells();
}

void TablePane::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitCells();
}

void TablePane::followCursor() {
    const int row = table_->rowAt(session_.playback().time());
    if (row < 0 || (currentIndex().isValid() && table_->timeOf(currentIndex().row()) == table_->timeOf(row)))
        return;
    const QScopedValueRollback following(isFollowing_, true);
    selectRow(row);
}

void TablePane::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.isValid() && !isFollowing_ && !std::isnan(table_->timeOf(current.row()))) {
        session_.playback().setPlaying(false);
        session_.playback().seek(table_->timeOf(current.row()));
    }
}

void TablePane::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copySelection();
    else
        QTableView::keyPressEvent(event);
}

void TablePane::copySelection() {
    std::vector<int> rows;
    std::vector<int> columns;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
        for (int column = range.left(); column <= range.right(); ++column)
            columns.push_back(column);
    }
    for (std::vector<int>* list : {&rows, &columns}) {
        std::ranges::sort(*list);
        list->erase(std::unique(list->begin(), list->end()), list->end());
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    CsvWriter writer(buffer, {'\t', QLocale().decimalPoint() == "," ? ',' : '.'});
    runInSteps(this, tr("Copying…"), [&](const Progress& progress) {
        if (!rows.empty() && writeCells(writer, *table_, rows, columns, progress))
            QApplication::clipboard()->setText(QString::fromUtf8(buffer.data()));
    });
}

bool writeCells(CsvWriter& writer, const RunTable& table, const std::vector<int>& rows, const std::vector<int>& columns,
                const Progress& progress) {
    bool wasReset = false; // `progress` lets events through, and one may replace the run
    const QObject listener;
    QObject::connect(&table, &QAbstractItemModel::modelReset, &listener, [&] { wasReset = true; });
    for (const int column : columns)
        writer.text(table.headerData(column, Qt::Horizontal, Qt::EditRole).toString());
    writer.endRow();
    for (std::size_t done = 0; done < rows.size(); ++done) {
        for (const int column : columns)
            writer.cell(table.data(table.index(rows[done], column), Qt::EditRole));
        writer.endRow();
        if (done % 256 == 255 && (!progress(static_cast<double>(done) / static_cast<double>(rows.size())) || wasReset))
            return false;
    }
    writer.flush();
    return true;
}

} // namespace llab

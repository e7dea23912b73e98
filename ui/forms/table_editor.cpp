#include "ui/forms/table_editor.h"

#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "core/measure/measurements.h"
#include "core/project/edit.h"
#include "core/readings/values.h"
#include "ui/editor/remark_slot.h"
#include "ui/forms/table_graph.h"
#include "ui/model/edits.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace llab {
namespace {

/// A row is two formulas with a tab or a semicolon between them, or two numbers with blanks.
QStringList cellsOf(const QString& row) {
    static const QRegularExpression separator("[\t;]");
    QStringList cells =
        row.contains(separator) ? row.split(separator, Qt::SkipEmptyParts) : row.split(' ', Qt::SkipEmptyParts);
    for (QString& cell : cells)
        cell = cell.trimmed();
    return cells;
}

QString pointsLiteral(const QStringList& rows) {
    QStringList points;
    for (const QString& row : rows) {
        const QStringList cells = cellsOf(row);
        if (cells.size() != 2)
            throw Fault(
                {}, TableEditor::tr("Row %1 needs two values, with a semicolon between them.").arg(points.size() + 1));
        points << listLiteral({formulaLiteral(formulaFromField(cells[0])), formulaLiteral(formulaFromField(cells[1]))});
    }
    return listLiteral(points);
}

QString rowOf(QPointF point) {
    return brief(point.x(), 12) + "; " + brief(point.y(), 12);
}

} // namespace

TableEditor::TableEditor(Session& session, const QString& name)
    : session_(session), name_(spelledOut(name)), graph_(new TableGraph), rows_(new QPlainTextEdit),
      message_(makeMessageLabel()) {
    rows_->setObjectName("rows");
    rows_->setAccessibleName(tr("The table's rows"));
    rows_->setTabChangesFocus(true);
    rows_->setLineWrapMode(QPlainTextEdit::NoWrap);
    rows_->setMaximumSize(9 * fontMetrics().height(), 9 * fontMetrics().height());
    auto* paste = new QToolButton;
    paste->setObjectName("pasteTable");
    paste->setText(tr("Paste from a Spreadsheet"));
    auto* measured = new QToolButton;
    measured->setObjectName("takeMeasurement");
    measured->setText(tr("Take a Measurement"));
    measured->setPopupMode(QToolButton::InstantPopup);
    measured->setMenu(new QMenu(measured));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(paste);
    buttons->addWidget(measured);
    buttons->addStretch();
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(graph_, 0, 0);
    layout->addWidget(rows_, 0, 1);
    layout->addLayout(buttons, 1, 0, 1, 2);
    layout->addWidget(message_, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);

    connect(rows_, &QPlainTextEdit::textChanged, this, &TableEditor::readRows);
    connect(&session, &Session::runChanged, this, &TableEditor::showCurve);
    connect(graph_, &TableGraph::edited, this, [this](int moved, int added, int removed, bool continues) {
        QStringList rows = rows_->toPlainText().split('\n', Qt::SkipEmptyParts); // the others keep their formulas
        if (message_->isVisible() || rows.size() != graph_->points().size() - (added >= 0 ? 1 : 0))
            return;
        if (added >= 0)
            rows.insert(added, {});
        if (removed >= 0)
            rows.removeAt(removed);
        else
            rows[moved] = rowOf(graph_->points()[moved]);
        emit changed(pointsLiteral(rows), continues);
    });
    connect(paste, &QToolButton::clicked, this, [this] {
        try {
            const Measurements table = readMeasurements(QGuiApplication::clipboard()->text(), tr("The clipboard"));
            if (table.columns.size() != 2)
                throw Fault({}, tr("Copy two columns: first x, and then y."));
            take(table.columns[0].values, table.columns[1].values);
        } catch (const Fault& fault) {
            showMessage(*message_, fault.diagnostic());
        }
    });
    fillOnShow(measured->menu(), [this](QMenu& menu) {
        for (const Measurement& own :
             session_.run() ? session_.run()->experiment().project->measurements : std::vector<Measurement>())
            menu.addAction(asMenuText(own.name), this,
                           [this, dataset = own.dataset] { take(dataset->times, dataset->values); });
        if (menu.isEmpty())
            menu.addAction(tr("First import one, by File ▸ Import Measurements"))->setEnabled(false);
    });
    showCurve();
}

void TableEditor::take(const std::vector<double>& x, const std::vector<double>& y) {
    const std::size_t stride = 1 + x.size() / limits::tablePoints;
    QStringList rows;
    for (std::size_t i = 0; i < x.size(); ++i)
        if ((i % stride == 0 || i + 1 == x.size()) && std::isfinite(x[i] + y[i]))
            rows << rowOf({x[i], y[i]});
    emit changed(pointsLiteral(rows), false);
    if (stride > 1)
        showMessage(
            *message_,
            Diagnostic{
                Severity::Warning,
                {},
                {},
                tr("A table has at most %1 points, so one in %2 was taken.").arg(limits::tablePoints).arg(stride)});
}

void TableEditor::readRows() {
    try {
        const QString literal = pointsLiteral(rows_->toPlainText().split('\n', Qt::SkipEmptyParts));
        const QScopedValueRollback typing(isTyping_, true);
        showMessage(*message_, std::nullopt);
        emit changed(literal, true);
    } catch (const Fault& fault) {
        showMessage(*message_, fault.diagnostic());
    }
}

void TableEditor::setPoints(const Item* list) {
    QStringList rows;
    QList<QPointF> points;
    const auto valueOf = [this](const QString& formula) {
        bool isNumber = false;
        const double number = formula.toDouble(&isNumber);
        return isNumber || !session_.run() ? number : session_.run()->experiment().constant(parseFormula(formula));
    };
    for (const Item& point : list != nullptr ? list->children : std::vector<Item>()) {
        rows << point.valueAt({0}) + "; " + point.valueAt({1});
        try {
            points << QPointF(valueOf(point.valueAt({0})), valueOf(point.valueAt({1})));
        } catch (const Fault&) { // the form shows that mistake
        }
    }
    graph_->setPoints(points);
    if (const QSignalBlocker quiet(rows_); !isTyping_ && rows_->toPlainText() != rows.join('\n')) {
        rows_->setPlainText(rows.join('\n'));
        showMessage(*message_, std::nullopt);
    }
}

/// A spline is read from the running project, so that the graph shows what the motion feels.
void TableEditor::showCurve() {
    constexpr int pieces = 60;
    QList<QPointF> curve;
    const int index = session_.run() ? indexOf(session_.run()->experiment().project->tables, name_) : -1;
    const LookupTable* table = index >= 0 ? &session_.run()->experiment().project->tables[index] : nullptr;
    if (table != nullptr && table->isSpline && table->points.size() < pieces) {
        Scope scope = session_.run()->experiment().scope();
        Values values = session_.run()->experiment().values(scope);
        const double first = values.evaluate(table->points.front()[0]);
        const double last = values.evaluate(table->points.back()[0]);
        for (int i = 0; i <= pieces; ++i) {
            const double x = first + (last - first) * i / pieces;
            curve << QPointF(x, values.evaluate(parseFormula(name_ + '(' + exactText(x) + ')')));
        }
    }
    graph_->setCurve(curve);
}

} // namespace llab

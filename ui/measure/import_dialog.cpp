#include "ui/measure/import_dialog.h"

#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "core/measure/sources.h"
#include "ui/charts/plot.h"
#include "ui/editor/formula_field.h"
#include "ui/measure/column_choices.h"
#include "ui/measure/storing.h"
#include "ui/measure/table_preview.h"
#include "ui/model/progress.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace llab {
namespace {

QHBoxLayout* sideBySide(QWidget* left, const QString& between, QWidget* right) {
    auto* layout = new QHBoxLayout;
    layout->addWidget(left, 1);
    layout->addWidget(new QLabel(between));
    layout->addWidget(right, 1);
    return layout;
}

} // namespace

ImportDialog::ImportDialog(Session& session, QString text, QString source, QWidget* parent)
    : QDialog(parent), session_(session), experiment_(session.run()->sharedExperiment()), text_(std::move(text)),
      source_(std::move(source)), preview_(new TablePreview(this)), columns_(new ColumnChoices(experiment_)),
      separator_(new QComboBox), decimalSign_(new QComboBox), firstLine_(new QSpinBox), lastLine_(new QSpinBox),
      time_(new QComboBox), timeUnit_(new QComboBox), from_(new QLineEdit), to_(new QLineEdit), zero_(new QLineEdit),
      stride_(new QSpinBox), plot_(new Plot), understood_(new QLabel), message_(makeMessageLabel()) {
    setWindowTitle(tr("Import Measurements: %1").arg(source_));
    auto* table = new QTableView;
    table->setAccessibleName(tr("Preview"));
    table->setModel(preview_);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    table->horizontalHeader()->setResizeContentsPrecision(20);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    understood_->setObjectName("understood");
    understood_->setTextFormat(Qt::PlainText);
    understood_->setWordWrap(true);
    message_->setObjectName("message");
    plot_->setMinimumSize(300, 150);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    import_->setObjectName("import");

    auto* layout = new QGridLayout(this);
    layout->addLayout(makeForm(), 0, 0);
    layout->addWidget(columns_, 1, 0);
    layout->addWidget(table, 0, 1);
    layout->addWidget(plot_, 1, 1);
    layout->addWidget(understood_, 2, 0, 1, 2);
    layout->addWidget(message_, 3, 0, 1, 2);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 5);
    layout->setRowStretch(1, 1);
    resize(960, 600);
    import_->setDefault(true);
    columns_->setFocus();

    for (QComboBox* box : {separator_, decimalSign_})
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    for (QSpinBox* box : {firstLine_, lastLine_})
        connect(box, &QSpinBox::valueChanged, this, &ImportDialog::read, Qt::QueuedConnection);
    for (QComboBox* box : {time_, timeUnit_})
        connect(box, &QComboBox::currentIndexChanged, this, &ImportDialog::review);
    for (QLineEdit* field : {from_, to_, zero_})
        connect(field, &QLineEdit::textChanged, this, &ImportDialog::review);
    connect(stride_, &QSpinBox::valueChanged, this, &ImportDialog::review);
    connect(columns_, &ColumnChoices::changed, this, &ImportDialog::review);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QFormLayout* ImportDialog::makeForm() {
    for (QComboBox* box : {separator_, decimalSign_, timeUnit_})
        box->addItem(tr("as found"), 0);
    for (const auto& [label, sign] :
         {std::pair{tr("tab"), '\t'}, {tr("semicolon"), ';'}, {tr("comma"), ','}, {tr("blank"), ' '}})
        separator_->addItem(label, int{sign});
    decimalSign_->addItem(tr("point: 1,234.5"), int{'.'});
    decimalSign_->addItem(tr("comma: 1.234,5"), int{','});
    for (const char* unit : {"s", "ms", "µs", "ns", "min", "h"})
        timeUnit_->addItem(unit, secondsPer(unit).value_or(1));
    for (QSpinBox* box : {firstLine_, lastLine_, stride_}) {
        box->setRange(box == stride_ ? 1 : 0, limits::measuredCells);
        box->setKeyboardTracking(box == stride_);
    }
    firstLine_->setSpecialValueText(tr("first"));
    lastLine_->setSpecialValueText(tr("last"));
    from_->setPlaceholderText(tr("first"));
    to_->setPlaceholderText(tr("last"));
    zero_->setPlaceholderText("0");
    zero_->setToolTip(tr("The instant of the file at which the model starts. Rows before it are left out."));
    time_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* form = new QFormLayout;
    const auto addRow = [&](const QString& text, const char* name, QWidget* field, const QString& between = {},
                            const char* secondName = nullptr, QWidget* second = nullptr) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        field->setObjectName(name);
        if (second == nullptr)
            return form->addRow(label, field);
        second->setObjectName(secondName);
        second->setAccessibleName(QString(text).remove('&') + ' ' + between);
        form->addRow(label, sideBySide(field, between, second));
    };
    addRow(tr("&Separator"), "separator", separator_);
    addRow(tr("&Decimal sign"), "decimalSign", decimalSign_);
    addRow(tr("&Lines"), "firstLine", firstLine_, tr("to"), "lastLine", lastLine_);
    addRow(tr("&Time"), "time", time_, tr("in"), "timeUnit", timeUnit_);
    addRow(tr("&Range (s)"), "from", from_, tr("to"), "to", to_);
    addRow(tr("&Zero at (s)"), "zero", zero_);
    addRow(tr("&Keep one row in"), "stride", stride_);
    return form;
}

void ImportDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (!std::exchange(hasRead_, true))
        read();
}

void ImportDialog::read() {
    const TableHints hints{static_cast<char>(separator_->currentData().toInt()),
                           static_cast<char>(decimalSign_->currentData().toInt()), firstLine_->value(),
                           lastLine_->value()};
    Measurements table;
    std::optional<Diagnostic> problem;
    try {
        runInBackground(this, tr("Reading the table…"),
                        [&](const Progress& progress) { table = readMeasurements(text_, source_, hints, progress); });
    } catch (const Fault& fault) {
        table = {};
        problem = fault.diagnostic();
    }
    const auto headersOf = [](const Measurements& one) {
        QStringList headers;
        for (const Measurements::Column& column : one.columns)
            headers << column.header + (hasNumbers(column) ? "+" : "");
        return headers;
    };
    const bool hasNewColumns = headersOf(table) != headersOf(preview_->table());
    preview_->setTable(std::move(table));
    if (hasNewColumns) {
        const QSignalBlocker quiet(time_);
        columns_->offer(*preview_);
        time_->clear();
        time_->addItem(tr("as found"));
        for (int column = 0; column < preview_->columnCount({}); ++column)
            time_->addItem(preview_->labelOf(column));
        suggestZero();
    }
    review();
    if (problem)
        showMessage(*message_, problem);
}

/// A clock that did not start with the motion, such as a phone's, would make the run endless.
void ImportDialog::suggestZero() {
    const Measurements& table = preview_->table();
    const std::vector<ColumnChoices::Choice> ticked = columns_->ticked();
    if (ticked.empty() || zero_->isModified())
        return;
    const std::optional<int> found = timeColumnOf(table, ticked[0].column);
    if (!found)
        return;
    const Measurements::Column& time = table.columns[*found];
    const double seconds = secondsPer(timeUnitOf(time)).value_or(NAN);
    Interval span;
    for (const double value : time.values)
        span.add(value * seconds);
    const QSignalBlocker quiet(zero_);
    zero_->setText(span.low > 10 * (span.high - span.low) ? exactText(span.low) : QString());
}

Selection ImportDialog::timeSelection() const {
    const auto valueIn = [&](const QLineEdit* field, double fallback) {
        return field->text().trimmed().isEmpty() ? fallback
                                                 : experiment_->constant(parseFormula(formulaFromField(field->text())));
    };
    Selection selection{.stride = static_cast<std::size_t>(stride_->value())};
    selection.zero = valueIn(zero_, 0);
    selection.from = valueIn(from_, selection.zero != 0 ? selection.zero : selection.from);
    selection.to = valueIn(to_, selection.to);
    return selection;
}

void ImportDialog::chooseClock(Selection& selection) const {
    const Measurements& table = preview_->table();
    const std::optional<int> column =
        time_->currentIndex() > 0 ? time_->currentIndex() - 1 : timeColumnOf(table, selection.column);
    if (!column)
        throw Fault({}, tr("Which column has the times? Choose it under “Time”."));
    const QString unit = timeUnitOf(table.columns[*column]);
    const std::optional<double> seconds =
        timeUnit_->currentIndex() > 0 ? timeUnit_->currentData().toDouble() : secondsPer(unit);
    if (!seconds)
        throw Fault({}, tr("The times are in “%1”, which is no unit that is known. Choose theirs beside “Time”.")
                            .arg(unit.left(40)));
    selection.timeColumn = *column;
    selection.secondsPerUnit = *seconds;
}

void ImportDialog::select(std::vector<Diagnostic>& warnings) {
    const Measurements& table = preview_->table();
    const std::vector<ColumnChoices::Choice> ticked = columns_->ticked();
    if (ticked.empty())
        throw Fault({}, tr("Tick a column to import."));
    if (ticked.size() + experiment_->project->measurements.size() > limits::measurements)
        throw Fault({}, tr("A project holds up to %1 measurements. Remove some in the Model pane, or tick fewer.")
                            .arg(limits::measurements));
    Selection selection = timeSelection();
    Scope scope = experiment_->scope();
    QStringList sentences{table.headerLine > 0 ? tr("The header ends on line %1.").arg(table.headerLine)
                                               : tr("There is no header.")};
    for (const ColumnChoices::Choice& choice : ticked) {
        const Measurements::Column& column = table.columns[choice.column];
        selection.column = choice.column;
        chooseClock(selection);
        if (choice.scale.trimmed().isEmpty())
            throw Fault({}, tr("The file does not say whether “%1” is in degrees or in radians. Under “times”, choose "
                               "pi/180 for degrees or 1 for radians.")
                                .arg(preview_->labelOf(choice.column)));
        selection.scale = experiment_->constant(parseFormula(formulaFromField(choice.scale)));
        const Formula formula = parseFormula(formulaFromField(choice.formula));
        scope.lower(formula, Context::Output);
        auto dataset = std::make_shared<const Dataset>(datasetOf(table, selection, warnings));
        sentences << tr("“%1” against “%2”: %3 of %4 rows, from t = %5 s to %6 s.")
                         .arg(preview_->labelOf(choice.column), preview_->labelOf(selection.timeColumn),
                              QString::number(dataset->times.size()), QString::number(table.lines.size()),
                              brief(dataset->times.front()), brief(dataset->times.back()));
        understood_->setText(sentences.join(' '));
        const int known = indexOf(experiment_->columns.list, formula.text);
        const QString unit = known >= 0 ? experiment_->columns.list[known].unit : QString();
        chosen_.push_back({Named{column.name.isEmpty() ? formula.text.left(50) : column.name.left(50)}, formula,
                           selection.scale == 1 && !column.unit.isEmpty() ? column.unit : unit, source_, dataset});
        if (dataset->times.size() > limits::storedRows)
            throw Fault(
                {}, tr("A project holds up to %1 rows of a measurement. Choose a shorter range, or keep one row in %2.")
                        .arg(limits::storedRows)
                        .arg(1 + (dataset->times.size() * selection.stride - 1) / limits::storedRows));
    }
}

void ImportDialog::review() {
    chosen_.clear();
    understood_->clear();
    std::optional<Diagnostic> problem;
    try {
        std::vector<Diagnostic> warnings;
        select(warnings);
        for (const Diagnostic& warning : warnings)
            problem = {Severity::Warning, {}, {}, problem ? problem->message + ' ' + warning.message : warning.message};
    } catch (const Fault& fault) {
        problem = fault.diagnostic();
    }
    showMessage(*message_, problem);
    import_->setEnabled(!problem || problem->severity == Severity::Warning);
    plot();
}

void ImportDialog::plot() {
    plot_->restart(Theme::of(*this));
    Interval times;
    Interval values;
    QStringList names;
    for (const Measurement& measurement : chosen_) {
        std::vector<QPointF> points;
        const Dataset& dataset = *measurement.dataset;
        for (std::size_t i = 0; i < dataset.times.size(); i += 1 + dataset.times.size() / 20'000) {
            times.add(points.emplace_back(dataset.times[i], dataset.values[i]).x());
            values.add(dataset.values[i]);
        }
        QCPCurve* dots = plot_->addLine(std::move(points), {});
        dots->setLineStyle(QCPCurve::lsNone);
        dots->setScatterStyle({QCPScatterStyle::ssDisc, plot_->theme().series(1 + static_cast<int>(names.size())), 3});
        names << axisLabel(displayed(measurement.value.text), measurement.unit);
    }
    plot_->xAxis->setLabel(axisLabel("t", "s"));
    plot_->yAxis->setLabel(names.join(", "));
    plot_->xAxis->setRange(padded(times, false, 0.02));
    plot_->yAxis->setRange(padded(values, false, 0.06));
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void ImportDialog::accept() {
    if (import_->isEnabled() &&
        reportingFaults(this, [this] { storeMeasurements(session_.document(), *experiment_, chosen_); }))
        QDialog::accept();
}

void askToImport(Session& session, QWidget* parent) {
    const QString path = QFileDialog::getOpenFileName(
        parent, ImportDialog::tr("Import Measurements"), QSettings().value("folder", QDir::homePath()).toString(),
        ImportDialog::tr("Tables (*.csv *.txt *.tsv *.dat *.xlsx *.xls *.zip);;All files (*)"));
    if (!path.isEmpty())
        importFile(session, path, parent);
}

void importFile(Session& session, const QString& path, QWidget* parent) {
    std::vector<TableText> tables;
    if (!reportingFaults(parent, [&] {
            runInBackground(parent, ImportDialog::tr("Reading the table…"),
                            [&](const Progress&) { tables = loadTables(path); });
        }))
        return;
    bool isChosen = true;
    const QString name = tables.size() == 1
                             ? tables[0].name
                             : QInputDialog::getItem(parent, ImportDialog::tr("Import Measurements"),
                                                     ImportDialog::tr("The file has several tables. Which one?"),
                                                     namesOf(tables), 0, false, &isChosen);
    if (isChosen)
        ImportDialog(session, tables.at(indexOf(tables, name)).text, QFileInfo(path).fileName(), parent).exec();
}

} // namespace llab

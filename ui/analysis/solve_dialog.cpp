#include "ui/analysis/solve_dialog.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "ui/charts/plot.h"
#include "ui/editor/value_row.h"
#include "ui/export/exporter.h"
#include "ui/export/save_dialog.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"

namespace llab {

SolveDialog::SolveDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), experiment_(session.run()->sharedExperiment()),
      values_(settableValues(*experiment_, 0)), free_(new QComboBox), from_(new QLineEdit), to_(new QLineEdit),
      kind_(new QComboBox), formula_(new QComboBox), solutions_(new QListWidget), remarks_(new QLabel),
      plot_(new Plot) {
    setWindowTitle(tr("Solve"));
    for (const EditableValue& value : values_)
        free_->addItem(value.about.isEmpty() ? value.label : value.label + " – " + localised(value.about).left(30),
                       value.name);
    kind_->addItems({tr("meet a goal"), tr("maximise"), tr("minimise")});
    formula_->setEditable(true);
    formula_->setCompleter(nullptr);
    formula_->setToolTip(tr("Results, parameters, and final(…), highest(…), lowest(…) or integral(…) of any column."));
    auto* find = new QPushButton(tr("&Solve"));
    find->setDefault(true);
    auto* form = new QFormLayout;
    for (const auto& [label, name, field] : {std::tuple<QString, const char*, QWidget*>{tr("&Vary"), "free", free_},
                                             {tr("&From"), "from", from_},
                                             {tr("&To"), "to", to_},
                                             {tr("So as t&o"), "kind", kind_},
                                             {tr("&Goal"), "goal", formula_},
                                             {{}, "solve", find},
                                             {tr("Fo&und"), "solutions", solutions_}}) {
        field->setObjectName(name);
        field->setAccessibleName(QString(label).remove('&'));
        form->addRow(label, field);
    }
    remarks_->setObjectName("remarks");
    remarks_->setWordWrap(true);
    remarks_->setTextFormat(Qt::PlainText);
    remarks_->setMinimumHeight(3 * fontMetrics().height());
    remarks_->setAlignment(Qt::AlignTop);
    plot_->setMinimumSize(460, 320);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    apply_->setObjectName("apply");
    save_ = buttons->addButton(tr("Save the &Plot…"), QDialogButtonBox::ActionRole);
    auto* layout = new QGridLayout(this);
    layout->addLayout(form, 0, 0);
    layout->addWidget(plot_, 0, 1);
    layout->addWidget(remarks_, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);

    connect(free_, &QComboBox::currentIndexChanged, this, &SolveDialog::suggestRange);
    connect(free_, &QComboBox::currentIndexChanged, this, &SolveDialog::forget);
    connect(kind_, &QComboBox::currentIndexChanged, this, &SolveDialog::suggestGoal);
    for (QLineEdit* field : {from_, to_, formula_->lineEdit()})
        connect(field, &QLineEdit::textChanged, this, &SolveDialog::forget);
    connect(find, &QPushButton::clicked, this, &SolveDialog::solve);
    connect(save_, &QPushButton::clicked, this, &SolveDialog::savePlot);
    connect(solutions_, &QListWidget::itemActivated, this, &SolveDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &SolveDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    suggestRange();
    suggestGoal();
}

void SolveDialog::suggestRange() {
    const auto [low, high] = values_[free_->currentIndex()].likelyRange();
    from_->setText(brief(low));
    to_->setText(brief(high));
}

void SolveDialog::suggestGoal() {
    const Project& project = *experiment_->project;
    QStringList choices = namesOf(project.results);
    for (const QString& name : statesOf(project).mid(0, 6))
        choices << "final(" + name + ')' << "highest(" + name + ')';
    formula_->clear();
    for (const QString& choice : choices)
        formula_->addItem(kind_->currentIndex() == 0 ? choice + " = 0" : choice);
}

void SolveDialog::forget() {
    search_ = {};
    solutions_->clear();
    remarks_->clear();
    apply_->setEnabled(false);
    save_->setEnabled(false);
    plot_->restart(Theme::of(*this));
    const EditableValue& free = values_[free_->currentIndex()];
    plot_->xAxis->setLabel(axisLabel(free.label, free.unit));
    plot_->yAxis->setLabel({});
    plot_->replot();
}

Goal SolveDialog::goal() const {
    const auto valueIn = [&](const QLineEdit* field) {
        return experiment_->constant(parseFormula(formulaFromField(field->text())));
    };
    const auto kind = static_cast<Goal::Kind>(kind_->currentIndex());
    return {Named{values_[free_->currentIndex()].name}, valueIn(from_), valueIn(to_), kind,
            parseAs(kind == Goal::Kind::Equation ? Grammar::Goal : Grammar::Result, formula_->currentText())};
}

void SolveDialog::solve() {
    forget();
    try {
        const Goal wanted = goal();
        std::optional<GoalSearch> found;
        runInBackground(this, tr("Solving…"),
                        [&](const Progress& progress) { found = pursue(*experiment_, wanted, progress); });
        if (found) {
            search_ = *found;
            showSearch(wanted);
        }
    } catch (const Fault& fault) {
        remarks_->setText(fault.diagnostic().message);
    }
}

void SolveDialog::showSearch(const Goal& goal) {
    // A goal such as range = 40 is drawn as the range, against a line at 40.
    double level = 0;
    QString quantity = goal.formula.text;
    if (const bool isEquation = quantity.contains('='); isEquation) {
        bool isNumber = false;
        level = quantity.section('=', -1).toDouble(&isNumber);
        quantity = isNumber ? quantity.section('=', 0, 0).trimmed() : quantity.replace('=', "− (") + ')';
    }
    const int result = indexOf(experiment_->project->results, quantity);
    const QString unit = result < 0 ? QString() : experiment_->project->results[result].unit;
    const Theme& theme = plot_->theme();
    std::vector<QPointF> curve;
    Interval heights;
    for (const Attempt& attempt : search_.curve)
        heights.add(curve.emplace_back(attempt.at, attempt.value + level).y());
    if (goal.kind == Goal::Kind::Equation) {
        heights.add(level);
        plot_->addLine({{goal.from, level}, {goal.to, level}}, QPen(theme.ink, 1, Qt::DashLine));
    }
    plot_->addLine(std::move(curve), QPen(theme.series(0), 2));
    const EditableValue& free = values_[free_->currentIndex()];
    for (const Attempt& solution : search_.solutions) {
        plot_->addDot(theme.series(1), {solution.at, solution.value + level})->setSize(11);
        const QString written = writtenLike(free.formula, solution.at, 9);
        QString line = free.label + " = " + written + (written.endsWith("deg") ? "" : ' ' + displayedUnit(free.unit));
        if (goal.kind != Goal::Kind::Equation)
            line += QString(" → %1 %2").arg(brief(solution.value), displayedUnit(unit));
        solutions_->addItem(line.trimmed());
    }
    plot_->xAxis->setRange(goal.from, goal.to);
    plot_->yAxis->setRange(padded(heights, false, 0.06));
    plot_->yAxis->setLabel(axisLabel(displayed(quantity), unit));
    plot_->replot();
    QStringList remarks;
    for (const Diagnostic& remark : search_.remarks)
        remarks << remark.message;
    remarks_->setText(remarks.join(' '));
    solutions_->setCurrentRow(0);
    apply_->setEnabled(!search_.solutions.empty());
    save_->setEnabled(true);
}

void SolveDialog::savePlot() {
    const QString path = askWhereToSave(this, windowTitle(), session_.document().name(), "pdf");
    const QSize size(620, 420);
    if (!path.isEmpty())
        reportingFaults(this,
                        [&] { exportDrawing(path, size, [&](QPainter& painter) { plot_->paintTo(painter, size); }); });
}

void SolveDialog::accept() {
    if (solutions_->currentRow() < 0)
        return;
    const EditableValue& free = values_[free_->currentIndex()];
    const QString literal =
        formulaLiteral(writtenLike(free.formula, search_.solutions[solutions_->currentRow()].at, 12));
    session_.document().edit(tr("Solve for %1").arg(free.label),
                             [&](const QString& text) { return free.write(text, literal); });
    QDialog::accept();
}

} // namespace llab

#include "ui/analysis/solve_dialog.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "ui/analysis/goal_rows.h"
#include "ui/charts/plot.h"
#include "ui/editor/value_row.h"
#include "ui/export/exporter.h"
#include "ui/export/save_dialog.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"

namespace llab {

SolveDialog::SolveDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), experiment_(session.run()->sharedExperiment()), unknowns_(new QVBoxLayout),
      more_(new QPushButton(tr("A&nother Unknown"))), fewer_(new QPushButton(tr("One Fe&wer"))),
      solutions_(new QListWidget), remarks_(new QLabel), plot_(new Plot) {
    setWindowTitle(tr("Solve"));
    auto* find = new QPushButton(tr("&Solve"));
    find->setObjectName("solve");
    more_->setObjectName("more");
    solutions_->setObjectName("solutions");
    solutions_->setAccessibleName(tr("Found"));
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {more_, fewer_, find}) {
        button->setAutoDefault(button == find);
        row->addWidget(button);
    }
    find->setDefault(true);
    unknowns_->setSpacing(14);
    auto* form = new QVBoxLayout;
    form->addLayout(unknowns_);
    form->addLayout(row);
    form->addWidget(solutions_, 1);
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

    connect(more_, &QPushButton::clicked, this, &SolveDialog::addUnknown);
    connect(fewer_, &QPushButton::clicked, this, &SolveDialog::removeUnknown);
    connect(find, &QPushButton::clicked, this, &SolveDialog::solve);
    connect(save_, &QPushButton::clicked, this, &SolveDialog::savePlot);
    connect(solutions_, &QListWidget::itemActivated, this, &SolveDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &SolveDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    addUnknown();
}

void SolveDialog::addUnknown() {
    unknowns_->addWidget(rows_.emplace_back(new GoalRows(*experiment_, static_cast<int>(rows_.size()))));
    connect(rows_.back(), &GoalRows::changed, this, &SolveDialog::forget);
    forget();
}

void SolveDialog::removeUnknown() {
    delete rows_.back();
    rows_.pop_back();
    forget();
}

void SolveDialog::forget() {
    constexpr std::size_t mostUnknowns = 3;
    if (rows_.size() > 1 && rows_[0]->kind() != Goal::Kind::Equation)
        return removeUnknown();
    more_->setEnabled(rows_.size() < mostUnknowns && rows_[0]->kind() == Goal::Kind::Equation);
    fewer_->setVisible(rows_.size() > 1);
    plot_->setVisible(rows_.size() == 1);
    search_ = {};
    solutions_->clear();
    remarks_->clear();
    apply_->setEnabled(false);
    save_->setEnabled(false);
    plot_->restart(Theme::of(*this));
    const EditableValue& free = rows_[0]->value();
    plot_->xAxis->setLabel(axisLabel(free.label, isInDegrees(free.formula) ? "deg" : free.unit));
    plot_->yAxis->setLabel({});
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis})
        axis->setTicks(false);
    plot_->addText(tr("Type your goal, and press Solve."), plot_->theme().ink,
                   {plot_->xAxis->range().center(), plot_->yAxis->range().center()});
    plot_->replot();
}

void SolveDialog::solve() {
    forget();
    try {
        std::vector<Goal> wanted;
        std::ranges::transform(rows_, std::back_inserter(wanted), &GoalRows::goal);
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

void SolveDialog::showCurve(const Goal& goal) {
    // A goal such as range = 40 is drawn as the range, against a line at 40.
    double level = 0;
    QString quantity = goal.formula.text;
    if (goal.kind == Goal::Kind::Equation && quantity.contains('=')) {
        bool isNumber = false;
        level = quantity.section('=', -1).toDouble(&isNumber);
        quantity = isNumber ? quantity.section('=', 0, 0).trimmed() : quantity.replace('=', "− (") + ')';
    }
    const int result = indexOf(experiment_->project->results, quantity);
    const QString unit = result < 0 ? QString() : experiment_->project->results[result].unit;
    const Theme& theme = plot_->theme();
    const double unitAcross = isInDegrees(rows_[0]->value().formula) ? qRadiansToDegrees(1.0) : 1;
    plot_->clearItems();
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis})
        axis->setTicks(true);
    std::vector<QPointF> curve;
    Interval heights;
    for (const Attempt& attempt : search_.curve)
        heights.add(curve.emplace_back(unitAcross * attempt.at, attempt.value + level).y());
    if (goal.kind == Goal::Kind::Equation) {
        heights.add(level);
        plot_->addLine({{unitAcross * goal.from, level}, {unitAcross * goal.to, level}},
                       QPen(theme.ink, 1, Qt::DashLine));
    }
    plot_->addLine(std::move(curve), QPen(theme.series(0), 2));
    for (const Attempt& solution : search_.solutions)
        plot_->addDot(theme.series(1), {unitAcross * solution.at, solution.value + level})->setSize(11);
    plot_->xAxis->setRange(unitAcross * goal.from, unitAcross * goal.to);
    plot_->yAxis->setRange(padded(heights, false, 0.06));
    plot_->yAxis->setLabel(axisLabel(displayed(quantity), unit));
    plot_->replot();
}

void SolveDialog::showSearch(const std::vector<Goal>& goals) {
    if (goals.size() == 1)
        showCurve(goals[0]);
    for (const Attempt& solution : search_.solutions) {
        QStringList parts;
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const EditableValue& free = rows_[i]->value();
            const QString written = writtenLike(free.formula, solution.valueOf(i), 9);
            parts << (free.label + " = " + written + (written.endsWith("deg") ? "" : ' ' + displayedUnit(free.unit)))
                         .trimmed();
        }
        const bool isExtreme = goals[0].kind == Goal::Kind::Maximum || goals[0].kind == Goal::Kind::Minimum;
        const int result = indexOf(experiment_->project->results, goals[0].formula.text);
        const QString unit = result < 0 ? QString() : displayedUnit(experiment_->project->results[result].unit);
        solutions_->addItem(
            (parts.join(", ") + (isExtreme ? QString(" → %1 %2").arg(brief(solution.value), unit) : QString()))
                .trimmed());
    }
    QStringList remarks;
    for (const Diagnostic& remark : search_.remarks)
        remarks << remark.message;
    remarks_->setText(remarks.join(' '));
    solutions_->setCurrentRow(0);
    apply_->setEnabled(!search_.solutions.empty());
    save_->setEnabled(goals.size() == 1);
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
    const Attempt& solution = search_.solutions[solutions_->currentRow()];
    session_.document().edit(tr("Solve for %1").arg(rows_[0]->value().label), [&](QString text) {
        for (std::size_t i = 0; i < rows_.size(); ++i)
            text = rows_[i]->value().write(
                text, formulaLiteral(writtenLike(rows_[i]->value().formula, solution.valueOf(i), 12)));
        return text;
    });
    QDialog::accept();
}

} // namespace llab

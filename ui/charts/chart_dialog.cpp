#include "ui/charts/chart_dialog.h"

#include "core/expand/written_views.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/project/reader.h"
#include "ui/model/edits.h"
#include "ui/model/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace llab {

ChartDialog::ChartDialog(std::shared_ptr<const Experiment> experiment, const Chart& chart, QWidget* parent)
    : QDialog(parent), experiment_(std::move(experiment)), chart_(chart), name_(new QLineEdit(chart.name)),
      x_(new QComboBox), y_(new QPlainTextEdit), unit_(new QLineEdit(chart.unit)),
      repeat_(new QLineEdit(chart.repeat.text)), show_(new QComboBox), problem_(new QLabel) {
    setWindowTitle(tr("Chart"));
    const QStringList columns = namesOf(TableReader(experiment_->columns, experiment_->members).columns());
    name_->setPlaceholderText(tr("named after what it shows"));
    x_->setEditable(true);
    x_->addItems(columns);
    x_->setCurrentText(chart.x ? chart.x.text : "t");
    y_->setTabChangesFocus(true);
    y_->setPlaceholderText(tr("A column or formula on each line"));
    y_->setFixedHeight(5 * fontMetrics().height());
    for (const Formula& formula : chart.y)
        y_->appendPlainText(formula.text.simplified());
    auto* pick = new QComboBox;
    pick->addItems(QStringList{tr("Add a column…")} + columns);
    for (const char* name : {"work", "heat"})
        if (experiment_->program->hamiltonian && !columns.contains(name))
            pick->addItem(name);
    connect(pick, &QComboBox::activated, this, [this, pick](int index) {
        if (index > 0)
            y_->appendPlainText(pick->currentText());
        pick->setCurrentIndex(0);
    });
    problem_->setWordWrap(true);
    problem_->setTextFormat(Qt::PlainText);
    setTextColor(*problem_, Theme::of(*problem_).alarm(Severity::Error));

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), name_);
    form->addRow(tr("&Draw"), y_);
    form->addRow({}, pick);
    form->addRow(tr("&Against"), x_);
    form->addRow(tr("&Unit of formulas"), unit_);
    repeat_->setPlaceholderText("i = 1..N");
    repeat_->setObjectName("for");
    show_->addItems({tr("A curve for each member"), tr("Against the index, at one instant"),
                     tr("In colours, over index and time")});
    show_->setCurrentIndex(static_cast<int>(chart.show));
    form->addRow(tr("&Repeat for"), repeat_);
    form->addRow(tr("&Show as"), show_);
    for (QWidget* row : std::initializer_list<QWidget*>{repeat_, show_})
        form->setRowVisible(row, chart.repeat || !experiment_->project->vocabulary->families.isEmpty());
    for (const ChartFlag& flag : chartFlags()) {
        auto* box = new QCheckBox(flag.label);
        box->setChecked(chart.*flag.member);
        flags_.emplace_back(box, flag.member);
        form->addRow({}, box);
    }
    form->addRow(problem_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ChartDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    y_->setFocus();
}

void ChartDialog::accept() {
    try {
        chart_.x = parseFormula(x_->currentText().trimmed());
        chart_.y.clear();
        for (const QString& line : y_->toPlainText().split('\n'))
            if (!line.trimmed().isEmpty())
                chart_.y.push_back(parseFormula(line.trimmed()));
        chart_.repeat =
            repeat_->text().trimmed().isEmpty() ? Formula() : parseAs(Grammar::Ranges, repeat_->text().trimmed());
        chart_.show = chart_.repeat ? static_cast<Chart::Show>(show_->currentIndex()) : Chart::Show::Curves;
        chart_.name = name_->text().trimmed();
        if (chart_.name.isEmpty() && chart_.y.size() > 1)
            for (const Formula& y : chart_.y)
                chart_.name += (chart_.name.isEmpty() ? "" : ", ") + displayed(y.text);
        completeChart(chart_, {});
        Scope scope = experiment_->scope();
        Unfolder unfold(*experiment_->project->vocabulary);
        Chart written = chart_;
        writeChart(written, unfold);
        compileCharts(scope, *experiment_->program, experiment_->columns, {written});
        chart_.unit = unit_->text().trimmed();
        for (const auto& [box, member] : flags_)
            chart_.*member = box->isChecked();
        QDialog::accept();
    } catch (const Fault& fault) {
        problem_->setText(fault.diagnostic().message);
    }
}

} // namespace llab

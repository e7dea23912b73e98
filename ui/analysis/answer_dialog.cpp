#include "ui/analysis/answer_dialog.h"

#include "core/analysis/answer.h"
#include "core/formula/names.h"
#include "core/formula/typed.h"
#include "ui/editor/formula_field.h"
#include "ui/model/edits.h"
#include "ui/model/progress.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace llab {
namespace {

QString verdictOn(const AnswerCheck& check, const QString& unit) {
    if (check.statesCompared == 0)
        return AnswerDialog::tr("The run stops at once, so there is nothing to compare with.");
    if (check.agrees)
        return AnswerDialog::tr(
                   "✓ It agrees with the program's, at all %1 states tried, with these parameters and with others.")
            .arg(check.statesCompared);
    QStringList lines{AnswerDialog::tr("✗ It does not agree.")};
    if (check.agreesAtPresentValues)
        lines[0] +=
            ' ' +
            AnswerDialog::tr(
                "It is right for this very run, but not for other values. Is a factor of 1 or a term of 0 missing?");
    else if (check.isOpposite)
        lines[0] += ' ' + AnswerDialog::tr("Only its sign is wrong.");
    QStringList values;
    for (const AnswerCheck::Value& value : std::span(check.state).first(std::min<std::size_t>(check.state.size(), 40)))
        values << QString("%1 = %2 %3")
                      .arg(displayed(value.name), brief(value.value), displayedUnit(value.unit))
                      .trimmed()
                      .replace(' ', QChar::Nbsp);
    const int digits = std::abs(check.answer - check.truth) < 1e-4 * std::abs(check.truth) ? 10 : 6;
    lines << AnswerDialog::tr("At %1:").arg(values.join(",  "))
          << AnswerDialog::tr("yours gives %1 %3, and the program's %2 %3.")
                 .arg(std::isfinite(check.answer) ? brief(check.answer, digits) : AnswerDialog::tr("no value"),
                      brief(check.truth, digits), displayedUnit(unit))
                 .replace(" .", ".")
                 .replace(" ,", ",");
    return lines.join("\n\n");
}

} // namespace

AnswerDialog::AnswerDialog(std::shared_ptr<const Experiment> experiment, const QStringList& names, QWidget* parent)
    : QDialog(parent), experiment_(std::move(experiment)), coordinate_(new QComboBox),
      answer_(
          new FormulaField(Grammar::Formula, "answer", {tr("a formula of the parameters, coordinates, rates and t")})),
      verdict_(new QLabel) {
    setWindowTitle(tr("Check My Answer"));
    for (const Coordinate& coordinate : experiment_->project->coordinates)
        if (!coordinate.isMade())
            coordinate_->addItem(displayed(coordinate.name + "''") + " =");
    for (const Variable& variable : experiment_->project->variables) // their coordinates come next
        coordinate_->addItem(displayed(variable.name + '\'') + " =");
    coordinate_->setAccessibleName(tr("Acceleration"));
    answer_->setNames(names, false);
    verdict_->setObjectName("verdict");
    verdict_->setWordWrap(true);
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setMinimumSize(560, 10 * fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* button = buttons->addButton(tr("&Check"), QDialogButtonBox::ActionRole);
    button->setObjectName("check");
    auto* layout = new QGridLayout(this);
    layout->addWidget(new QLabel(tr("Type an acceleration that you have derived by hand.")), 0, 0, 1, 2);
    layout->addWidget(coordinate_, 1, 0, Qt::AlignTop);
    layout->addWidget(answer_, 1, 1);
    layout->addWidget(verdict_, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(2, 1);
    answer_->setFocus();
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    button->setDefault(true); // only once it is in the dialog
    connect(button, &QPushButton::clicked, this, &AnswerDialog::check);
    connect(answer_, &FormulaField::edited, verdict_, &QLabel::clear);
    connect(coordinate_, &QComboBox::currentIndexChanged, verdict_, &QLabel::clear);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void AnswerDialog::check() {
    try {
        const int coordinate = coordinate_->currentIndex();
        const Formula answer = parseFormula(withDecimalPoints(answer_->texts()[0]));
        AnswerCheck result;
        runInBackground(this, tr("Checking…"), [&](const Progress& progress) {
            result = checkAnswer(*experiment_, coordinate, answer, progress);
        });
        verdict_->setText(verdictOn(result, experiment_->columns.list[3 * coordinate + 2].unit));
    } catch (const Fault& fault) {
        answer_->setProblems({fault.diagnostic()});
    }
}

} // namespace llab

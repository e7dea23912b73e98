#include "ui/analysis/goal_rows.h"

#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace llab {

GoalRows::GoalRows(const Experiment& experiment, int number)
    : experiment_(experiment), values_(settableValues(experiment, 0)), number_(number), free_(new QComboBox),
      from_(new QLineEdit), to_(new QLineEdit), kind_(new QComboBox), formula_(new QComboBox) {
    for (const EditableValue& value : values_)
        free_->addItem(value.about.isEmpty() ? value.label : value.label + " – " + localised(value.about).left(30),
                       value.name);
    free_->setCurrentIndex(std::min(number, free_->count() - 1));
    kind_->addItems({tr("meet a goal"), tr("maximise"), tr("minimise"), tr("find where a condition changes")});
    formula_->setEditable(true);
    formula_->setCompleter(nullptr);
    formula_->setToolTip(tr("Results, parameters, and final(…), highest(…), lowest(…) or integral(…) of any column."));
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (const auto& [label, name, field] : {std::tuple<QString, QString, QWidget*>{tr("&Vary"), "free", free_},
                                             {tr("&From"), "from", from_},
                                             {tr("&Up to"), "to", to_},
                                             {tr("So as t&o"), "kind", kind_},
                                             {tr("&Goal"), "goal", formula_}}) {
        field->setObjectName(number == 0 ? name : name + QString::number(number + 1));
        field->setAccessibleName(QString(label).remove('&'));
        form->addRow(label, field);
    }
    form->setRowVisible(kind_, number == 0);
    connect(free_, &QComboBox::currentIndexChanged, this, &GoalRows::suggestRange);
    connect(free_, &QComboBox::currentIndexChanged, this, &GoalRows::changed);
    connect(kind_, &QComboBox::currentIndexChanged, this, &GoalRows::suggestGoal);
    for (QLineEdit* field : {from_, to_, formula_->lineEdit()})
        connect(field, &QLineEdit::textChanged, this, &GoalRows::changed);
    suggestRange();
    suggestGoal();
}

const EditableValue& GoalRows::value() const {
    return values_[free_->currentIndex()];
}

Goal::Kind GoalRows::kind() const {
    return static_cast<Goal::Kind>(kind_->currentIndex());
}

void GoalRows::suggestRange() {
    const auto [low, high] = value().likelyRange();
    const int digits = isInDegrees(value().formula) ? 3 : 6;
    from_->setText(writtenLike(value().formula, low, digits));
    to_->setText(writtenLike(value().formula, high, digits));
}

void GoalRows::suggestGoal() {
    const Project& project = *experiment_.project;
    QStringList choices = namesOf(project.results);
    for (const QString& name : statesOf(project).mid(0, 6))
        choices << "final(" + name + ')' << "highest(" + name + ')';
    if (kind() == Goal::Kind::Border)
        choices << "mode_growth(1)";
    formula_->clear();
    for (const QString& choice : choices)
        formula_->addItem(choice +
                          (kind() == Goal::Kind::Equation ? " = 0" : (kind() == Goal::Kind::Border ? " > 0" : "")));
    formula_->setCurrentIndex(std::min(number_, formula_->count() - 1));
    emit changed();
}

Goal GoalRows::goal() const {
    const auto valueIn = [&](const QLineEdit* field) {
        return experiment_.constant(parseFormula(formulaFromField(field->text())));
    };
    return {Named{value().name}, valueIn(from_), valueIn(to_), kind(),
            parseAs(grammarOf(kind()), formula_->currentText())};
}

} // namespace llab

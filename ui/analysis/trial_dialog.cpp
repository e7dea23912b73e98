#include "ui/analysis/trial_dialog.h"

#include "core/answers/wanted.h"
#include "core/formula/names.h"
#include "ui/model/progress.h"
#include "ui/model/theme.h"
#include "ui/typeset/answer_text.h"
#include "ui/typeset/derivation_text.h"
#include "ui/typeset/notes_pane.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>

namespace llab {

using answers::Move;

void TrialDialog::ask(const std::shared_ptr<const Experiment>& experiment, const QString& first, QWidget* parent) {
    QStringList formulas;
    const auto list = [&](const Progress&) {
        answers::Desk desk(*experiment);
        for (const answers::Wanted& wanted : answers::allWantedOf(desk))
            if (wanted.line.kind != answers::Line::Kind::Minor)
                formulas << wanted.name;
    };
    if (reportingFaults(parent, [&] { runInBackground(parent, tr("Working out the formulas…"), list); }))
        TrialDialog(experiment, formulas, first, parent).exec();
}

TrialDialog::TrialDialog(std::shared_ptr<const Experiment> experiment, const QStringList& formulas,
                         const QString& first, QWidget* parent)
    : QDialog(parent), experiment_(std::move(experiment)), formula_(new QComboBox), view_(new RichView),
      kind_(new QComboBox), name_(new QComboBox), between_(new QLabel("=")), value_(new QLineEdit),
      problem_(new QLabel), back_(new QPushButton(tr("Take &Back"))) {
    setWindowTitle(tr("Try a Limit"));
    formula_->setEditable(true);
    formula_->setInsertPolicy(QComboBox::NoInsert);
    formula_->setCompleter(nullptr);
    formula_->addItems(formulas);
    formula_->setCurrentIndex(std::max(0, formula_->findText(first)));
    formula_->setToolTip(tr("Choose an answer, or type a formula of your own."));
    kind_->addItems({tr("Put in"), tr("Let grow to ∞"), tr("Take as small"), tr("Use energy conservation to replace"),
                     tr("Solve for"), tr("Find its highest or lowest over"), tr("Take its time derivative"),
                     tr("Take its Poisson bracket with")}); // as `Move::Kind`
    name_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    problem_->setWordWrap(true);
    problem_->setTextFormat(Qt::PlainText);
    setTextColor(*problem_, Theme::of(*this).alarm(Severity::Error));
    auto* apply = new QPushButton(tr("&Apply"));
    const std::vector<std::tuple<QWidget*, const char*, QString>> names{{formula_, "formula", tr("Formula")},
                                                                        {view_, "trial", tr("Steps")},
                                                                        {kind_, "move", tr("What to do")},
                                                                        {name_, "name", tr("Name")},
                                                                        {value_, "value", tr("Value")},
                                                                        {problem_, "problem", {}},
                                                                        {apply, "apply", {}},
                                                                        {back_, "back", {}}};
    for (const auto& [widget, id, spoken] : names) {
        widget->setObjectName(id);
        widget->setAccessibleName(spoken);
    }
    auto* move = new QHBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{kind_, name_, between_, value_})
        move->addWidget(widget, widget == value_ ? 1 : 0);
    move->addStretch();
    move->addWidget(apply);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(back_, QDialogButtonBox::ResetRole);
    QPushButton* copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    copy->setMenu(new QMenu(copy));
    addCopyingOfAnswers(*copy->menu(), [this] { return std::vector{trial_.sheet}; });
    auto* top = new QFormLayout;
    top->addRow(tr("&Formula:"), formula_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(view_, 1);
    layout->addLayout(move);
    layout->addWidget(problem_);
    layout->addWidget(buttons);
    resize(720, 500);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);

    const auto begin = [this] {
        if (formula_->currentText() != start_ && !formula_->currentText().trimmed().isEmpty())
            tryOut(formula_->currentText(), {});
    };
    connect(formula_, &QComboBox::activated, this, begin);
    connect(formula_->lineEdit(), &QLineEdit::returnPressed, this, begin);
    connect(kind_, &QComboBox::currentIndexChanged, this, &TrialDialog::arrangeMove);
    connect(value_, &QLineEdit::returnPressed, apply, &QPushButton::click);
    connect(apply, &QPushButton::clicked, this, [this] {
        std::vector<Move> moves = formula_->currentText() == start_ ? moves_ : std::vector<Move>();
        moves.push_back(
            {static_cast<Move::Kind>(kind_->currentIndex()), name_->currentData().toString(), value_->text()});
        tryOut(formula_->currentText(), std::move(moves));
    });
    connect(back_, &QPushButton::clicked, this, [this] { tryOut(start_, {moves_.begin(), moves_.end() - 1}); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showTrial();
    begin();
    value_->setFocus();
}

void TrialDialog::tryOut(const QString& start, std::vector<Move> moves) {
    try {
        runInBackground(this, tr("Working out the formulas…"),
                        [&](const Progress&) { trial_ = answers::trialOf(*experiment_, start, moves); });
        start_ = start;
        moves_ = std::move(moves);
        value_->clear();
        showTrial();
    } catch (const Fault& fault) {
        problem_->setText(fault.diagnostic().message);
        problem_->show();
    }
}

void TrialDialog::showTrial() {
    auto* document = new RichDocument(font(), palette().color(QPalette::Text));
    const SetDerivation set({{trial_.sheet.section()}}, (width() - 70) / document->em() - 1);
    addDerivation(*document, set, {{DerivationSection::Part::Answer}});
    view_->showDocument(document);
    view_->verticalScrollBar()->setValue(view_->verticalScrollBar()->maximum());
    problem_->hide();
    back_->setEnabled(!moves_.empty());
    arrangeMove();
}

void TrialDialog::arrangeMove() {
    using enum Move::Kind;
    const auto kind = static_cast<Move::Kind>(kind_->currentIndex());
    const QVariant chosen = name_->currentData();
    name_->clear();
    for (const QString& name : std::as_const(trial_.names))
        if (kind != WithoutRate || name.endsWith('\''))
            name_->addItem(displayed(name), name);
    name_->setCurrentIndex(std::max(0, name_->findData(chosen)));
    name_->setVisible(kind < Rate);
    between_->setText(kind == Put ? "=" : (kind == Small ? tr("and keep its powers up to") : tr("so that it equals")));
    between_->setVisible(kind == Put || kind == Small || kind == SolveFor);
    value_->setVisible(kind == Put || kind == Small || kind == SolveFor || kind == Bracket);
    value_->setPlaceholderText(kind == Bracket ? tr("a formula") : (kind == Small ? "1" : tr("0, or a formula")));
}

} // namespace llab

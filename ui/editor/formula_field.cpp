#include "ui/editor/formula_field.h"

#include "core/editing/mistakes.h"
#include "core/formula/names.h"
#include "core/formula/typed.h"
#include "core/mechanics/degrees.h"
#include "ui/editor/formula_edit.h"
#include "ui/model/edits.h"

#include <QBoxLayout>
#include <QRegularExpression>

namespace llab {

namespace {

/// What a name that is not known may stand for: a product of others, or a slip for one. Empty if nothing is likely.
QString likelyMeaning(const QString& name, const QStringList& known) {
    if (const QStringList factors = splitInto(name, known); !factors.isEmpty())
        return factors.join(' ');
    QStringList letters = name.split("", Qt::SkipEmptyParts);
    // As in mgy, whose letters need not all be defined yet. A Greek letter's name, or a word, is no such product.
    const bool isProduct = QRegularExpression("^[A-Za-z]{2,4}$").match(name).hasMatch() && displayed(name) == name &&
                           letters.removeDuplicates() == 0 &&
                           name.count(QRegularExpression("[aeiou]")) <= int{name.size() == 2};
    if (isProduct)
        return letters.join(' ');
    return name.size() > 2 ? nearestWord(name, known + functionNames()) : QString();
}

/// Nothing where setting it would show no more than the line does.
std::optional<Math> previewOf(Grammar grammar, const Formula& formula) {
    constexpr int longest = 1500;
    const Syntax& tree = *formula.tree;
    const Syntax& core = tree.kind == Syntax::Kind::Negate ? tree.children[0] : tree;
    if (core.children.empty() || formula.text.size() > longest)
        return std::nullopt;
    if (grammar != Grammar::Equation || !formula.text.contains('='))
        return math::formula(tree);
    return math::equation({math::formula(tree.children[0]), math::formula(tree.children[1].children[0])});
}

} // namespace

FormulaField::FormulaField(Grammar grammar, const QString& name, const QStringList& hints, RemarkSlot* remarks)
    : grammar_(grammar), remarks_(remarks != nullptr ? remarks : new RemarkSlot(RemarkSlot::Height::Tall)) {
    setObjectName(name);
    auto* line = new QHBoxLayout;
    for (const QString& hint : hints) {
        FormulaEdit* edit = edits_.emplace_back(new FormulaEdit(hints.size() > 1));
        edit->setPlaceholderText(hint);
        edit->setAccessibleName(hints.size() > 1 ? name + ' ' + hint : name);
        line->addWidget(edit);
        connect(edit, &QLineEdit::textEdited, this, [this] {
            problems_.clear();
            check();
            emit edited();
        });
        connect(edit, &FormulaEdit::focusChanged, this, &FormulaField::check);
    }
    setFocusProxy(edits_[0]);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(line);
    layout->addWidget(remarks_);
}

QStringList FormulaField::texts() const {
    QStringList texts;
    for (const FormulaEdit* edit : edits_)
        texts << edit->text().trimmed();
    return texts;
}

void FormulaField::setTexts(const QStringList& texts) {
    for (int i = 0; i < std::ssize(edits_); ++i) {
        if (const QString text = texts.value(i).replace('\n', ' '); text != edits_[i]->text()) {
            edits_[i]->setText(text);
            edits_[i]->setCursorPosition(0);
        }
    }
    check();
}

void FormulaField::setNames(const QStringList& names, bool mayDeclare) {
    names_ = names;
    mayDeclare_ = mayDeclare;
    for (FormulaEdit* edit : edits_)
        edit->setNames(names);
    check();
}

void FormulaField::setProblems(std::vector<std::optional<Diagnostic>> problems) {
    problems_ = std::move(problems);
    check();
}

Diagnostic FormulaField::offerFixes(FormulaEdit& edit, const Syntax& stranger) {
    const QString name = stranger.name;
    Span span = stranger.span;
    while (span.end - span.begin > 2 && edit.text()[span.begin] == '(') // a name's span takes in its brackets
        span = {span.begin + 1, span.end - 1};
    const QString typed = edit.text().mid(span.begin, span.end - span.begin).trimmed();
    const bool hasRate =
        edit.text().contains(QRegularExpression("(?<!\\w)" + QRegularExpression::escape(typed) + "['’′]"));
    if (const QString likely = likelyMeaning(name, names_); !likely.isEmpty())
        remarks_->addFix("fix", tr("Write %1").arg(likely), [&edit, span, likely] { edit.replace(span, likely); });
    const bool mayBeCoordinate = mayDeclare_ && !names_.contains("x_A"); // a race has none
    if (mayDeclare_ && !(hasRate && mayBeCoordinate))
        remarks_->addFix("addParameter", tr("New Parameter"),
                         [this, typed] { emit declarationRequested(typed, false); });
    if (mayBeCoordinate)
        remarks_->addFix("addCoordinate", tr("New Coordinate"),
                         [this, typed] { emit declarationRequested(typed, true); });
    const QString message =
        hasRate && mayBeCoordinate ? tr("“%1” has a prime, so it changes with time.") : tr("“%1” is not defined yet.");
    return {Severity::Error, {}, span, message.arg(displayed(name))};
}

Diagnostic FormulaField::offerDegrees(FormulaEdit& edit, const Syntax& number) {
    Span span = number.span;
    if (edit.text()[span.begin] == '(') // a span takes in its brackets
        span = {span.begin + 1, span.end - 1};
    const QString inDegrees = edit.text().mid(span.begin, span.end - span.begin).trimmed() + " deg";
    remarks_->addFix("fix", tr("Write %1").arg(inDegrees), [&edit, span, inDegrees] { edit.replace(span, inDegrees); });
    return {Severity::Warning, {}, span, degreesHint(number)};
}

void FormulaField::check() {
    problems_.resize(edits_.size());
    QStringList seen = names_;
    for (std::size_t i = 0; i < edits_.size(); ++i)
        seen << edits_[i]->text() << problems_[i].value_or(Diagnostic{}).message
             << QString(edits_.size() > 1 && edits_[i]->hasFocus() ? "focus" : "");
    if (std::exchange(checked_, seen) == seen)
        return;
    remarks_->clearFixes();
    std::optional<Math> preview;
    std::optional<Diagnostic> first;
    for (std::size_t i = 0; i < edits_.size(); ++i) {
        FormulaEdit& edit = *edits_[i];
        std::optional<Diagnostic> problem = problems_[i];
        try {
            if (!edit.text().trimmed().isEmpty()) {
                const Formula formula = parseAmong(names_, grammar_, withDecimalPoints(edit.text()));
                if (edits_.size() == 1 || edit.hasFocus())
                    preview = previewOf(grammar_, formula);
                if (const Syntax* stranger = strangerIn(*formula.tree, names_);
                    stranger != nullptr && !remarks_->hasFixes())
                    problem = offerFixes(edit, *stranger);
                const bool isAngle =
                    problem && looksLikeDegrees(*formula.tree) && problem->message == degreesHint(*formula.tree);
                if (const Syntax* number = isAngle ? formula.tree.get() : degreesIn(*formula.tree);
                    number != nullptr && !remarks_->hasFixes())
                    problem = offerDegrees(edit, *number);
            }
        } catch (const Fault& fault) {
            problem = fault.diagnostic();
        }
        edit.underline(problem);
        first = first ? first : problem;
    }
    remarks_->setRemark(first, preview);
    isSound_ = !texts()[0].isEmpty() && (!first || first->severity != Severity::Error);
}

FormulaField::~FormulaField() {
    for (const QLineEdit* line : findChildren<QLineEdit*>()) // each signals as it loses the focus
        line->disconnect(this);
}

} // namespace llab

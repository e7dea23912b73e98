#include "ui/editor/formula_field.h"

#include "core/formula/names.h"
#include "core/formula/typed.h"
#include "ui/editor/formula_edit.h"
#include "ui/model/edits.h"
#include "ui/model/theme.h"
#include "ui/typeset/typesetter.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace llab {

/// A formula as a textbook sets it.
class FormulaPreview : public QWidget {
public:
    void show(const std::optional<Math>& math) {
        setVisible(math.has_value());
        math_ = math;
        layOut();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(4, 2);
        painter.scale(em(), em());
        for (const MathBox& line : lines_) {
            painter.translate(0, line.ascent);
            painter.fillPath(line.ink, palette().windowText());
            painter.translate(0, line.descent + leading);
        }
    }

private:
    static constexpr double leading = 0.2;

    double em() const { return 1.25 * QFontInfo(font()).pixelSize(); }

    void layOut() {
        lines_ = math_ ? typesetter_.setLines(*math_, std::max(width() - 8, 150) / em()) : std::vector<MathBox>();
        lines_.resize(std::min<std::size_t>(lines_.size(), 8));
        double height = 0;
        for (const MathBox& line : lines_)
            height += line.ascent + line.descent + leading;
        setFixedHeight(qCeil(height * em()) + 2);
        update();
    }

    Typesetter typesetter_;
    std::optional<Math> math_;
    std::vector<MathBox> lines_;
};

namespace {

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

QLabel* makeMessageLabel() {
    auto* label = new QLabel;
    label->setObjectName("message");
    label->setWordWrap(true);
    label->setTextFormat(Qt::PlainText);
    label->setMinimumWidth(100);
    label->hide();
    return label;
}

void showMessage(QLabel& label, const std::optional<Diagnostic>& problem) {
    label.setText(problem ? problem->message : QString());
    label.setVisible(problem.has_value());
    if (problem)
        setTextColor(label, Theme::of(label).alarm(problem->severity));
}

FormulaField::FormulaField(Grammar grammar, const QString& name, const QStringList& hints, QWidget* parent)
    : QWidget(parent), grammar_(grammar), preview_(new FormulaPreview), message_(makeMessageLabel()),
      fixes_(new QHBoxLayout) {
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
    preview_->setObjectName("preview");
    preview_->hide();
    fixes_->setAlignment(Qt::AlignLeft);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(line);
    layout->addWidget(preview_);
    layout->addWidget(message_);
    layout->addLayout(fixes_);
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

const Syntax* FormulaField::strangerIn(const Syntax& tree) const {
    if (tree.kind == Syntax::Kind::Name && !tree.name.contains('.') && !names_.contains(tree.name))
        return &tree;
    for (const Syntax& child : tree.children)
        if (const Syntax* found = strangerIn(child))
            return found;
    return nullptr;
}

void FormulaField::addFix(const char* name, const QString& label, const std::function<void()>& fix) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(asMenuText(label));
    connect(button, &QToolButton::clicked, this, fix);
    fixes_->addWidget(button);
}

Diagnostic FormulaField::offerFixes(FormulaEdit& edit, const Syntax& stranger) {
    const QString name = stranger.name;
    Span span = stranger.span;
    while (span.end - span.begin > 2 && edit.text()[span.begin] == '(') // a name's span takes in its brackets
        span = {span.begin + 1, span.end - 1};
    const QString typed = edit.text().mid(span.begin, span.end - span.begin).trimmed();
    QString likely = splitInto(name, names_).join(' ');
    likely = likely.isEmpty() && name.size() > 2 ? nearestWord(name, names_ + functionNames()) : likely;
    if (!likely.isEmpty())
        addFix("fix", tr("Write %1").arg(likely), [&edit, span, likely] { edit.replace(span, likely); });
    if (mayDeclare_) {
        addFix("addParameter", tr("New Parameter"), [this, typed] { emit declarationRequested(typed, false); });
        if (!names_.contains("x_A")) // a race has no coordinates
            addFix("addCoordinate", tr("New Coordinate"), [this, typed] { emit declarationRequested(typed, true); });
    }
    return {Severity::Error, {}, span, tr("“%1” is not defined yet.").arg(displayed(name))};
}

void FormulaField::check() {
    problems_.resize(edits_.size());
    QStringList seen = names_;
    for (std::size_t i = 0; i < edits_.size(); ++i)
        seen << edits_[i]->text() << problems_[i].value_or(Diagnostic{}).message
             << QString(edits_.size() > 1 && edits_[i]->hasFocus() ? "focus" : "");
    if (std::exchange(checked_, seen) == seen)
        return;
    while (const QLayoutItem* item = fixes_->takeAt(0)) {
        item->widget()->setObjectName({});
        item->widget()->hide();
        item->widget()->deleteLater(); // it may be the one that was clicked
        delete item;
    }
    std::optional<Math> preview;
    std::optional<Diagnostic> first;
    for (std::size_t i = 0; i < edits_.size(); ++i) {
        FormulaEdit& edit = *edits_[i];
        std::optional<Diagnostic> problem = problems_[i];
        try {
            if (!edit.text().trimmed().isEmpty()) {
                const Formula formula = parseAs(grammar_, withDecimalPoints(edit.text()));
                if (edits_.size() == 1 || edit.hasFocus())
                    preview = previewOf(grammar_, formula);
                if (const Syntax* stranger = strangerIn(*formula.tree); stranger != nullptr && fixes_->isEmpty())
                    problem = offerFixes(edit, *stranger);
            }
        } catch (const Fault& fault) {
            problem = fault.diagnostic();
        }
        edit.underline(problem);
        first = first ? first : problem;
    }
    preview_->show(preview);
    showMessage(*message_, first);
}

FormulaField::~FormulaField() {
    for (const QLineEdit* line : findChildren<QLineEdit*>()) // each signals as it loses the focus
        line->disconnect(this);
}

} // namespace llab

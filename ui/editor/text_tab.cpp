#include "ui/editor/text_tab.h"

#include "ui/editor/formula_field.h"
#include "ui/editor/text_pane.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace llab {

TextTab::TextTab(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), editor_(new TextPane(session)), findBar_(new QWidget), sought_(new QLineEdit),
      found_(new QLabel), message_(makeMessageLabel()) {
    sought_->setObjectName("sought");
    sought_->setPlaceholderText(tr("Find"));
    sought_->setAccessibleName(tr("Find"));
    sought_->installEventFilter(this);
    auto* bar = new QHBoxLayout(findBar_);
    bar->setContentsMargins(4, 2, 4, 2);
    bar->addWidget(sought_, 1);
    bar->addWidget(found_);
    const auto addButton = [&](const QString& text, const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setText(text);
        connect(button, &QToolButton::clicked, this, act);
        bar->addWidget(button);
    };
    addButton(tr("Previous"), [this] { find(true, false); });
    addButton(tr("Next"), [this] { find(false, false); });
    addButton(tr("Close"), [this] { findBar_->hide(); });
    findBar_->hide();
    message_->setMargin(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(editor_, 1);
    layout->addWidget(message_);
    layout->addWidget(findBar_);
    connect(sought_, &QLineEdit::textEdited, this, [this] { find(false, true); });
    connect(&session, &Session::statusChanged, this, &TextTab::showProblem);
    connect(editor_, &QPlainTextEdit::cursorPositionChanged, this, &TextTab::showProblem);
}

void TextTab::startFinding() {
    if (const QString selected = editor_->textCursor().selectedText(); !selected.isEmpty())
        sought_->setText(selected.section(QChar::ParagraphSeparator, 0, 0));
    findBar_->show();
    sought_->selectAll();
    sought_->setFocus();
}

void TextTab::find(bool backwards, bool mayStay) {
    QTextCursor from = editor_->textCursor();
    if (mayStay)
        from.setPosition(from.selectionStart());
    const QTextDocument::FindFlags flags = backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor hit = editor_->document()->find(sought_->text(), from, flags);
    if (hit.isNull())
        hit = editor_->document()->find(sought_->text(), backwards ? editor_->document()->characterCount() - 1 : 0,
                                        flags);
    editor_->setTextCursor(hit.isNull() ? from : hit);
    found_->setText(sought_->text().isEmpty()
                        ? QString()
                        : tr("Found: %1").arg(editor_->toPlainText().count(sought_->text(), Qt::CaseInsensitive)));
}

/// That of the cursor's line, or else the first.
void TextTab::showProblem() {
    const std::vector<Diagnostic> all = session_.allCurrentProblems();
    const std::vector<Diagnostic> problems = all.empty() ? session_.problems() : all;
    const auto here = std::ranges::find(problems, editor_->textCursor().blockNumber() + 1,
                                        [](const Diagnostic& problem) { return problem.place.line; });
    std::optional<Diagnostic> shown;
    if (!problems.empty()) {
        shown = here != problems.end() ? *here : problems[0];
        shown->message = shown->place.line > 0
                             ? tr("Line %1: %2").arg(QString::number(shown->place.line), shown->message)
                             : shown->message;
    }
    showMessage(*message_, shown);
}

bool TextTab::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() != Qt::Key_Escape && key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && key.key() == Qt::Key_Escape) {
        findBar_->hide();
        editor_->setFocus();
    } else if (event->type() == QEvent::KeyPress) {
        find(key.modifiers().testFlag(Qt::ShiftModifier), false);
    }
    return true;
}

} // namespace llab

#include "ui/editor/text_pane.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace llab {

TextPane::TextPane(Session& session, QWidget* parent) : QPlainTextEdit(parent), session_(session) {
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Project text"));
    pause_.setSingleShot(true);
    pause_.setInterval(1000);
    connect(&session.document(), &Document::textChanged, this, &TextPane::showDocument);
    connect(this, &QPlainTextEdit::textChanged, this, &TextPane::commit);
    connect(&session, &Session::statusChanged, this, &TextPane::markProblems);
}

QString TextPane::typedText() const {
    // `toPlainText` would change no-break spaces, and the editor knows nothing of CRLF or a byte order mark.
    const QString& old = session_.document().text();
    const QString text =
        document()->toRawText().replace(QChar::LineSeparator, '\n').replace(QChar::ParagraphSeparator, '\n');
    return (old.startsWith(QChar::ByteOrderMark) ? QString(QChar::ByteOrderMark) : QString()) +
           (old.contains("\r\n") ? QString(text).replace('\n', "\r\n") : text);
}

void TextPane::showDocument() {
    if (isSyncing_)
        return;
    const QScopedValueRollback syncing(isSyncing_, true);
    const QString before = document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    QString after = session_.document().text();
    after = after.mid(after.startsWith(QChar::ByteOrderMark) ? 1 : 0).replace("\r\n", "\n");
    const Difference change = differenceOf(before, after); // so that the view and the cursor stay where they are
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(change.at));
    cursor.setPosition(static_cast<int>(change.at + change.removed.size()), QTextCursor::KeepAnchor);
    cursor.insertText(change.inserted);
    if (!session_.document().history().canUndo() && !session_.document().history().canRedo())
        moveCursor(QTextCursor::Start);
}

void TextPane::commit() {
    if (isSyncing_)
        return;
    const QScopedValueRollback syncing(isSyncing_, true);
    if (!pause_.isActive())
        gesture_ = session_.document().newGesture();
    pause_.start();
    session_.document().edit(
        tr("Typing"), [this](const QString&) { return typedText(); }, gesture_);
}

void TextPane::markProblems() {
    QList<QTextEdit::ExtraSelection> marks;
    for (const Diagnostic& problem : session_.problems()) {
        QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(problem.place.line - 1)), {}};
        mark.format.setBackground(problem.severity == Severity::Error ? QColor(220, 50, 50, 60)
                                                                      : QColor(240, 180, 0, 60));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        if (problem.place.line > 0 && problem.place.line <= blockCount())
            marks << mark;
    }
    setExtraSelections(marks);
}

void TextPane::goToLine(int line) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
    setFocus();
}

bool TextPane::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false; // for the window's own Undo and Redo
    }
    return QPlainTextEdit::event(event);
}

} // namespace llab

#include "ui/editor/text_pane.h"

#include "core/editing/outline.h"
#include "ui/editor/formula_edit.h"
#include "ui/editor/highlighter.h"
#include "ui/model/theme.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace llab {

TextPane::TextPane(Session& session, QWidget* parent)
    : QPlainTextEdit(parent), session_(session), gutter_(new QWidget(this)), highlighter_(new Highlighter(document())) {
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
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &TextPane::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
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
    shown_ = document()->toRawText();
    if (!session_.document().history().canUndo() && !session_.document().history().canRedo())
        moveCursor(QTextCursor::Start);
}

void TextPane::commit() {
    // Colouring counts as a change too, and must not rewrite line ends that are mixed.
    if (isSyncing_ || document()->toRawText() == shown_)
        return;
    shown_ = document()->toRawText();
    const QScopedValueRollback syncing(isSyncing_, true);
    if (!pause_.isActive())
        gesture_ = session_.document().newGesture();
    pause_.start();
    session_.document().edit(
        tr("Typing"), [this](const QString&) { return typedText(); }, gesture_);
}

void TextPane::markProblems() {
    const QString& text = session_.document().text();
    const std::vector<Diagnostic> problems = session_.allCurrentProblems();
    Item root;
    try {
        root = problems.empty() ? Item() : outlineOf(text);
    } catch (const Fault&) { // then the line is all that is known
    }
    const auto shown = [&](int at) {
        return at - static_cast<int>(QStringView(text).left(at).count(u"\r\n")) -
               (text.startsWith(QChar::ByteOrderMark) ? 1 : 0);
    };
    QList<QTextEdit::ExtraSelection> marks;
    for (const Diagnostic& problem : problems) {
        if (problem.place.line < 1 || problem.place.line > blockCount())
            continue;
        QColor color = Theme::of(*this).alarm(problem.severity);
        QTextEdit::ExtraSelection wave{QTextCursor(document()), {}};
        wave.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        wave.format.setUnderlineColor(color);
        color.setAlpha(30);
        QTextEdit::ExtraSelection line{QTextCursor(document()->findBlockByNumber(problem.place.line - 1)), {}};
        line.format.setBackground(color);
        line.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks << line;
        if (const std::optional<Span> span = sourceOf(text, root, problem)) {
            wave.cursor.setPosition(shown(span->begin));
            wave.cursor.setPosition(shown(span->end), QTextCursor::KeepAnchor);
            wave.format.setBackground(color);
            marks << wave;
        }
    }
    setExtraSelections(marks);
}

void TextPane::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10) * 10)) + 2;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(0, 0, width, viewport()->height());
}

void TextPane::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), palette().window());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height())
            break;
        painter.drawText(QRectF(0, line.top(), gutter_->width() - 4, line.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

bool TextPane::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void TextPane::goToLine(int line) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
    setFocus();
}

bool TextPane::event(QEvent* event) {
    if (isForTheWindow(*event))
        return false;
    const bool isHandled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        placeGutter();
    if (changesLook(*event) || event->type() == QEvent::Polish)
        highlighter_->setTheme(Theme::of(*this));
    return isHandled;
}

} // namespace llab

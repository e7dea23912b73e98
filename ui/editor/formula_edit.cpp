#include "ui/editor/formula_edit.h"

#include "core/formula/functions.h"
#include "core/formula/names.h"
#include "core/formula/operation.h"
#include "core/formula/parser.h"
#include "core/formula/pasted.h"
#include "ui/model/theme.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QCompleter>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStringListModel>

namespace llab {
namespace {

constexpr QStringView commonGreek = u"αβγδεζηθκλμνξρστφχψωΓΔΘΛΦΨΩπ";

QIcon letterIcon(const QPalette& palette) {
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QFont font;
    font.setPixelSize(42);
    painter.setFont(font);
    painter.setPen(palette.color(QPalette::PlaceholderText));
    painter.drawText(pixmap.rect(), Qt::AlignCenter, "θ");
    painter.end();
    return pixmap;
}

} // namespace

bool isForTheWindow(const QEvent& event) {
    const auto* key = event.type() == QEvent::ShortcutOverride ? static_cast<const QKeyEvent*>(&event) : nullptr;
    return key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

FormulaEdit::FormulaEdit(bool isNarrow, QWidget* parent)
    : QLineEdit(parent), names_(new QStringListModel(this)), completer_(new QCompleter(names_, this)) {
    setMaxLength(1'000'000);
    completer_->setWidget(this);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& name) { replace(wordAtCursor(), name); });
    if (isNarrow)
        return;
    QAction* greek = addAction(letterIcon(palette()), TrailingPosition);
    greek->setToolTip(tr("Greek letters. Typing theta does as well."));
    connect(greek, &QAction::triggered, this, [this] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addGreekLetters(*menu);
        menu->popup(mapToGlobal(rect().bottomRight()));
    });
}

void FormulaEdit::pasteConverted() {
    const QString pasted = QGuiApplication::clipboard()->text();
    insert(fromOtherNotation(pasted).value_or(pasted).simplified());
}

void FormulaEdit::addGreekLetters(QMenu& menu) {
    for (const QChar letter : commonGreek)
        menu.addAction(letter + ('\t' + spelledOut(letter)), this, [this, letter] {
            insert(letter);
            setFocus();
        });
}

void FormulaEdit::setNames(const QStringList& names) {
    QStringList all = names;
    for (const QString& function : functionNames() + furtherFunctionNames())
        all << function + '(';
    if (all != names_->stringList())
        names_->setStringList(all);
}

void FormulaEdit::underline(const std::optional<Diagnostic>& problem) {
    problem_ = problem;
    update();
}

void FormulaEdit::replace(Span span, const QString& text) {
    setSelection(span.begin, span.end - span.begin);
    insert(text);
}

Span FormulaEdit::wordAtCursor() const {
    const QString typed = text();
    Span word{cursorPosition(), cursorPosition()};
    while (word.begin > 0 &&
           (typed[word.begin - 1].isLetterOrNumber() || QStringView(u"_.").contains(typed[word.begin - 1])))
        --word.begin;
    while (word.begin < word.end && !typed[word.begin].isLetter()) // as in 2theta
        ++word.begin;
    return word;
}

void FormulaEdit::keyPressEvent(QKeyEvent* event) {
    QAbstractItemView& popup = *completer_->popup();
    if (popup.isVisible() &&
        std::ranges::count(std::array{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape}, event->key()) > 0) {
        event->ignore(); // the completer takes it
        return;
    }
    if (event->matches(QKeySequence::Paste))
        return pasteConverted();
    QLineEdit::keyPressEvent(event);
    const Span word = wordAtCursor();
    const QString begun = spelledOut(text().mid(word.begin, word.end - word.begin));
    completer_->setCompletionPrefix(begun);
    if (begun.size() < 2 || event->text().isEmpty() || !event->text()[0].isPrint() ||
        completer_->completionCount() == 0 || names_->stringList().contains(begun)) {
        popup.hide();
        return;
    }
    completer_->complete(QRect(cursorRect().topLeft(), QSize(12 * fontMetrics().height(), cursorRect().height() + 4)));
    popup.setCurrentIndex(completer_->completionModel()->index(0, 0));
}

void FormulaEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (!problem_)
        return;
    const Span span =
        problem_->span.end > problem_->span.begin ? problem_->span : Span{0, static_cast<int>(text().size())};
    const QFontMetricsF metrics(font());
    const auto xOf = [&](int position) {
        return cursorRect().center().x() + 1 + metrics.horizontalAdvance(text().left(position)) -
               metrics.horizontalAdvance(text().left(cursorPosition()));
    };
    const double baseline = (height() + metrics.height()) / 2 - 1;
    QPolygonF wave;
    for (double x = std::max(xOf(span.begin), 2.0); x <= std::min<double>(xOf(span.end) + 1, width() - 3); x += 2)
        wave << QPointF(x, baseline + (wave.size() % 2 == 0 ? 1 : -1));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::of(*this).alarm(problem_->severity), 1.3));
    painter.drawPolyline(wave);
}

void FormulaEdit::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (auto* paste = menu->findChild<QAction*>("edit-paste")) {
        paste->disconnect(this);
        connect(paste, &QAction::triggered, this, &FormulaEdit::pasteConverted);
    }
    addGreekLetters(*menu->addMenu(tr("&Greek Letters")));
    menu->popup(event->globalPos());
}

void FormulaEdit::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    emit focusChanged();
}

void FormulaEdit::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    emit focusChanged();
}

bool FormulaEdit::event(QEvent* event) {
    return !(isForTheWindow(*event) && !window()->isModal()) && QLineEdit::event(event);
}

} // namespace llab

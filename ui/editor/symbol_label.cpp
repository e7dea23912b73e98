#include "ui/editor/symbol_label.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"

#include <QPainter>
#include <QtMath>

namespace llab {

SymbolLabel::SymbolLabel() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void SymbolLabel::setContent(const QString& words, const QString& symbol) {
    if (words == words_ && symbol == source_)
        return;
    words_ = words;
    source_ = symbol;
    symbol_ = symbol.isEmpty() ? MathBox() : Typesetter().set(math::formula(*parseFormula(symbol).tree));
    breakLines();
}

int SymbolLabel::roomForWords() const {
    return width() - fontMetrics().averageCharWidth() - qCeil(symbol_.width * em());
}

void SymbolLabel::breakLines() {
    QStringList first;
    const bool isWord = partsOf(source_).stem.size() > 2; // it would read as one more of them
    QStringList last = (isWord && !words_.isEmpty() ? words_ + ',' : words_).split(' ');
    const auto fits = [this](const QStringList& words, int room) {
        return fontMetrics().horizontalAdvance(words.join(' ')) < room; // the advance is rounded
    };
    if (!fits(last, roomForWords()))
        while (last.size() > 1 && fits(first + QStringList{last[0]}, width()))
            first << last.takeFirst();
    lines_ = {first.join(' '), last.join(' ')};
    setMinimumHeight(first.isEmpty() ? 0 : 2 * fontMetrics().height() + 3);
    update();
}

void SymbolLabel::resizeEvent(QResizeEvent* /*event*/) {
    breakLines();
}

double SymbolLabel::em() const {
    return 1.35 * QFontInfo(font()).pixelSize();
}

QSize SymbolLabel::sizeHint() const {
    return {fontMetrics().horizontalAdvance(words_ + ' ') + qCeil(symbol_.width * em()), qCeil(1.25 * em())};
}

void SymbolLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int gap = words_.isEmpty() ? 0 : fontMetrics().averageCharWidth();
    const QString words = fontMetrics().elidedText(lines_[1], Qt::ElideRight, roomForWords());
    const int baseline =
        (height() + fontMetrics().capHeight()) / 2 + (lines_[0].isEmpty() ? 0 : fontMetrics().height() / 2 - 2);
    painter.drawText(0, baseline - fontMetrics().height() + 1, lines_[0]);
    painter.drawText(0, baseline, words);
    painter.translate(fontMetrics().horizontalAdvance(words) + gap, baseline);
    painter.scale(em(), em());
    painter.fillPath(symbol_.ink, palette().windowText());
}

} // namespace llab

#include "ui/typeset/rich_document.h"

#include "core/formula/diagnostic.h"

#include <QAbstractTextDocumentLayout>
#include <QPaintEngine>
#include <QPainter>
#include <QTextBlock>
#include <QTextTable>

namespace llab {
namespace {

constexpr int figureBlock = QTextFormat::UserProperty + 2;
constexpr int leadingBlock = QTextFormat::UserProperty + 3;

/// Outlines can be neither searched nor copied, so in a PDF the formula's text lies over them, unseen.
void addHiddenText(QPainter& painter, const QString& text, const QFont& font, QPointF baseline, double width) {
    if (text.isEmpty() || painter.paintEngine()->type() != QPaintEngine::Pdf)
        return;
    painter.setFont(font);
    painter.setPen(QColor(0, 0, 0, 0));
    painter.translate(baseline);
    painter.scale(width / std::max(QFontMetricsF(painter.font()).horizontalAdvance(text), 1.0), 1);
    painter.drawText(QPointF(), text);
}

} // namespace

RichDocument::RichDocument(const QFont& font, const QColor& ink, QObject* parent) : QTextDocument(parent), ink_(ink) {
    setDefaultFont(font);
    setUndoRedoEnabled(false);
    setIndentWidth(18);
    documentLayout()->registerHandler(drawingObject, this);
}

double RichDocument::em() const {
    return mathScale_ * QFontInfo(defaultFont()).pixelSize();
}

QVariant RichDocument::loadResource(int /*type*/, const QUrl& /*name*/) {
    return QImage(1, 1, QImage::Format_ARGB32);
}

QTextCursor RichDocument::newBlock(const QTextBlockFormat& format, const QTextCharFormat& look) {

    QTextCursor cursor(this);
    cursor.movePosition(QTextCursor::End);
    if (cursor.block().length() > 1 || cursor.currentList() != nullptr)
        cursor.insertBlock(format, look);
    cursor.setBlockFormat(format);
    cursor.setCharFormat(look);
    return cursor;
}

void RichDocument::addHeading(const QString& text, int level) {
    QTextBlockFormat format;
    format.setHeadingLevel(level);
    format.setTopMargin(level < 3 ? 16 : 10);
    format.setBottomMargin(4);
    QTextCharFormat look;
    look.setFontWeight(QFont::Bold);
    look.setProperty(QTextFormat::FontSizeAdjustment, level == 1 ? 3 : 3 - level);
    newBlock(format, look).insertText(text);
}

void RichDocument::addParagraph(const QString& text, const QTextCharFormat& look, Qt::Alignment alignment) {
    QTextBlockFormat format;
    format.setAlignment(alignment);
    format.setTopMargin(4);
    format.setBottomMargin(4);
    newBlock(format, look).insertText(text);
}

void RichDocument::addLink(const QString& text, const QString& target) {
    QTextCursor cursor(this);
    cursor.movePosition(QTextCursor::End);
    QTextCharFormat look;
    cursor.insertText("  ", look);
    look.setAnchor(true);
    look.setAnchorHref(target);
    look.setFontUnderline(true);
    look.setForeground(QPalette().link());
    cursor.insertText(text, look);
}

void RichDocument::insertDrawing(QTextCursor& cursor, Drawing drawing) {
    QTextCharFormat format = cursor.charFormat().isAnchor() ? cursor.charFormat() : QTextCharFormat();
    format.setObjectType(drawingObject);
    format.setProperty(drawingIndex, static_cast<int>(drawings_.size()));
    format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    drawings_.push_back(std::move(drawing));
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

RichDocument::Drawing RichDocument::drawingOf(const MathBox& box, double em, const QString& description) const {
    // Qt centres an object half the x-height above the baseline, so the box is made even about that.
    const double centre = QFontMetricsF(defaultFont()).xHeight() / 2;
    const double half = std::max(box.ascent * em - centre, box.descent * em + centre);
    const auto paint = [box, description, font = defaultFont(),
                        placing = QTransform(em, 0, 0, em, 1, half + centre)](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        fillInk(painter, placing.map(box.ink), painter.pen().color());
        addHiddenText(painter, description, font, placing.map(QPointF()), box.width * placing.m11());
    };
    return {{box.width * em + 2, 2 * half}, paint, description};
}

void RichDocument::insertFormula(QTextCursor& cursor, const QString& source) {
    try {
        insertDrawing(cursor,
                      drawingOf(typesetter_.set(math::prose(source), Typesetter::Style::Inline), 0.92 * em(), source));
    } catch (const Fault& fault) { // it stays as it was typed, and says why
        QTextCharFormat look = cursor.charFormat();
        look.setToolTip(fault.diagnostic().message.toHtmlEscaped());
        cursor.insertText('$' + source + '$', look);
    }
}

QTextCursor RichDocument::newMathBlock(bool startsFormula) {
    QTextBlockFormat format;
    format.setLeftMargin(em());
    format.setTopMargin(startsFormula ? 7 : 2);
    format.setBottomMargin(2);
    return newBlock(format);
}

void RichDocument::addMathLines(const std::vector<MathBox>& lines, const QString& description) {
    for (const MathBox& line : lines) {
        QTextCursor cursor = newMathBlock(&line == lines.data());
        insertDrawing(cursor, drawingOf(line, em(), &line == lines.data() ? description : QString()));
    }
}

void RichDocument::addMathInColumns(const std::vector<std::pair<MathBox, QString>>& formulas, double width) {
    constexpr int columns = 3;
    const double column = (width - em()) / columns - 1;
    QTextCursor cursor;
    for (int taken = columns; const auto& [box, description] : formulas) {
        Drawing drawing = drawingOf(box, em(), description);
        const int span = std::min(columns, qCeil((drawing.size.width() + 1.5 * em()) / column));
        if ((taken += span) > columns) {
            cursor = newMathBlock(true);
            taken = span;
        }
        if (taken < columns)
            drawing.size.setWidth(span * column);
        insertDrawing(cursor, std::move(drawing));
    }
}

void RichDocument::keepWithNext() {
    QTextBlockFormat format;
    format.setProperty(leadingBlock, true);
    QTextCursor(lastBlock()).mergeBlockFormat(format);
}

void RichDocument::addFigure(Drawing drawing) {
    QTextBlockFormat format;
    format.setAlignment(Qt::AlignHCenter);
    format.setTopMargin(14);
    format.setProperty(figureBlock, true);
    QTextCursor cursor = newBlock(format);
    drawing.isFigure = true;
    insertDrawing(cursor, std::move(drawing));
}

void RichDocument::addTable(const std::vector<QStringList>& rows) {
    QTextTableFormat format;
    format.setAlignment(Qt::AlignHCenter);
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(QColor(0xB8BEC6));
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellPadding(2);
    format.setCellSpacing(0);
    format.setHeaderRowCount(1);
    format.setBottomMargin(8);
    QTextCursor end(this);
    end.movePosition(QTextCursor::End);
    QTextTable* table = end.insertTable(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()), format);
    for (int r = 0; r < table->rows(); ++r) {
        QTextCharFormat look;
        look.setFontWeight(r == 0 ? QFont::Bold : QFont::Normal);
        look.setProperty(QTextFormat::FontSizeAdjustment, table->columns() > 5 ? -1 : 0);
        for (int c = 0; c < table->columns(); ++c) {
            QTextCursor cursor = table->cellAt(r, c).firstCursorPosition();
            const QString& cell = rows[r][c];
            cursor.insertText(QChar(QChar::Nbsp), look); // a margin, which also gives a formula the baseline of the row
            if (cell.size() > 2 && cell.startsWith('$') && cell.endsWith('$'))
                insertFormula(cursor, cell.mid(1).chopped(1));
            else
                cursor.insertText(cell, look);
            cursor.insertText(QChar(QChar::Nbsp), look);
        }
    }
}

QSizeF RichDocument::intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format) {
    const Drawing& drawing = drawings_[format.intProperty(drawingIndex)];
    return drawing.isFigure ? figureScale_ * drawing.size : drawing.size;
}

void RichDocument::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*document*/, int /*position*/,
                              const QTextFormat& format) {
    if (painting_ &&
        !painting_->contains(rect.center())) // it belongs to another page, and a chart would ignore the clip
        return;
    painter->save();
    painter->translate(rect.topLeft());
    painter->setPen(format.toCharFormat().isAnchor() ? format.foreground().color() : ink_);
    const Drawing& drawing = drawings_[format.intProperty(drawingIndex)];
    if (drawing.isFigure)
        painter->scale(figureScale_, figureScale_);
    drawing.paint(*painter);
    painter->restore();
}

void RichDocument::paintPart(QPainter& painter, const QRectF& part) {
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = part;
    context.palette.setColor(QPalette::Text, ink_);
    painter.setClipRect(part, Qt::IntersectClip);
    painting_ = part;
    documentLayout()->draw(&painter, context);
    painting_.reset();
}

double RichDocument::paginate(QSizeF page, double figureScale) {
    figureScale_ = figureScale;
    QTextBlockFormat flowing;
    flowing.setPageBreakPolicy(QTextFormat::PageBreak_Auto);
    for (QTextBlock block = begin(); block.isValid(); block = block.next())
        if (block.blockFormat().pageBreakPolicy() != QTextFormat::PageBreak_Auto)
            QTextCursor(block).mergeBlockFormat(flowing);
    const auto layOut = [&] { // all of it, since Qt's partial layout loses its place after a new break
        setPageSize(page);
        pageCount();
    };
    layOut();
    const auto pageOf = [&](const QTextBlock& block) {
        const double top = documentLayout()->blockBoundingRect(block).top();
        return static_cast<int>(
            (top + (block.layout()->lineCount() > 0 ? block.layout()->lineAt(0).rect().center().y() : 0)) /
            page.height());
    };
    const auto introduces = [](const QTextBlock& block) {
        return block.isValid() && (block.blockFormat().headingLevel() > 0 ||
                                   block.blockFormat().hasProperty(leadingBlock) || block.text().endsWith(':'));
    };
    for (QTextBlock block = begin(); block.next().isValid(); block = block.next()) {
        const QTextTable* table =
            QTextCursor(block).currentTable() == nullptr ? QTextCursor(block.next()).currentTable() : nullptr;
        const bool leads = introduces(block) || table != nullptr;
        constexpr int mostRowsKeptWhole = 12;
        const QTextBlock led =
            table != nullptr && table->rows() <= mostRowsKeptWhole ? table->lastCursorPosition().block() : block.next();
        const bool isCaption = block.previous().isValid() && block.previous().blockFormat().hasProperty(figureBlock);
        if ((leads && pageOf(block) != pageOf(led)) || (isCaption && pageOf(block) != pageOf(block.previous()))) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextBlock first = leads ? block : block.previous();
            for (int taken = 0; taken < 3 && introduces(first.previous()); ++taken)
                first = first.previous();
            QTextCursor(first).mergeBlockFormat(format);
            layOut();
        }
    }
    return documentLayout()->blockBoundingRect(lastBlock()).bottom() / page.height() - (pageCount() - 1);
}

std::vector<std::pair<QTextCursor, QTextCharFormat>> RichDocument::fragments() {
    std::vector<std::pair<QTextCursor, QTextCharFormat>> fragments;
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            QTextCursor cursor(this);
            cursor.setPosition(part.fragment().position());
            cursor.setPosition(part.fragment().position() + part.fragment().length(), QTextCursor::KeepAnchor);
            fragments.emplace_back(cursor, part.fragment().charFormat());
        }
    }
    std::ranges::reverse(fragments);
    return fragments;
}

} // namespace llab

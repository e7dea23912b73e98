#pragma once

#include "ui/typeset/typesetter.h"

#include <QTextCursor>
#include <QTextDocument>
#include <QTextObjectInterface>

#include <functional>

namespace llab {

/// A text with typeset formulas and figures, which paint as vectors. It loads nothing from files or the network.
class RichDocument : public QTextDocument, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    struct Drawing {
        QSizeF size;
        std::function<void(QPainter&)> paint; ///< from (0, 0)
        QString description;
        bool isFigure = false;
    };

    RichDocument(const QFont& font, const QColor& ink, QObject* parent = nullptr);

    /// The size of displayed formulas, in pixels.
    double em() const;
    /// Their size against the text's. Beside a sans-serif face they need to be larger.
    void setMathScale(double scale) { mathScale_ = scale; }
    /// Keeps the links that apply a preset, which mean nothing outside the window.
    void allowPresetLinks() { allowsPresets_ = true; }

    void addHeading(const QString& text, int level);
    void addParagraph(const QString& text, const QTextCharFormat& look = {}, Qt::Alignment alignment = Qt::AlignLeft);
    /// `$…$` holds a formula in the project's own syntax. HTML stays text, and images are left out.
    void addMarkdown(const QString& markdown);
    /// Centred, with a bold label before it. It may hold formulas as Markdown does.
    void addCaption(const QString& label, const QString& text);
    void addMathLines(const std::vector<MathBox>& lines, const QString& description);
    /// Short formulas, each with its description, up to three abreast on a page that is `width` pixels wide.
    void addMathInColumns(const std::vector<std::pair<MathBox, QString>>& formulas, double width);
    void addFigure(Drawing drawing);
    /// The first row is the header. Any cell may be a `$…$`.
    void addTable(const std::vector<QStringList>& rows);
    void addLink(const QString& text, const QString& target);
    /// The last paragraph is to stand on one page with what comes next.
    void keepWithNext();
    /// Lays it out in pages, with no heading or table's caption left behind at the foot of one.
    /// Returns how much of the last page is filled.
    double paginate(QSizeF page, double figureScale = 1);

    /// In the ink's colour, whatever the application's palette.
    void paintPart(QPainter& painter, const QRectF& part);
    /// One self-contained page, with each drawing as an SVG image.
    QString toStandaloneHtml(const QString& title);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    static constexpr int drawingObject = QTextFormat::UserObject + 1;
    static constexpr int drawingIndex = QTextFormat::UserProperty + 1;

    /// Last first, so that each can be replaced without moving those still to come.
    std::vector<std::pair<QTextCursor, QTextCharFormat>> fragments();
    void disarm(bool allowsPresets);
    QTextCursor newBlock(const QTextBlockFormat& format, const QTextCharFormat& look = {});
    QTextCursor newMathBlock(bool startsFormula);
    void insertDrawing(QTextCursor& cursor, Drawing drawing);
    Drawing drawingOf(const MathBox& box, double em, const QString& description) const;
    void insertFormula(QTextCursor& cursor, const QString& source);

    QColor ink_;
    Typesetter typesetter_;
    std::vector<Drawing> drawings_;
    double figureScale_ = 1;
    double mathScale_ = 1.35;
    std::optional<QRectF> painting_; ///< the part, while one is painted

    bool allowsPresets_ = false;
};

/// The SVG of something that paints itself.
QByteArray svgOf(QSize size, const QString& title, const std::function<void(QPainter&)>& paint);

} // namespace llab

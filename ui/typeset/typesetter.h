#pragma once

#include "core/formula/notation.h"

#include <QHash>
#include <QPainterPath>

class QPainter;

namespace llab {

/// Set mathematics, as outlines, so that every device shows the same. The baseline starts at (0, 0); lengths are in
/// ems.
struct MathBox {
    QPainterPath ink;
    double width = 0;
    double ascent = 0;
    double descent = 0;

    void place(const MathBox& other, QPointF at);
    void append(const MathBox& other) { place(other, {width, 0}); }
    MathBox scaled(double factor) const;
};

/// As `QPainter::fillPath`, but several times as quickly for a line of glyphs.
void fillInk(QPainter& painter, const QPainterPath& ink, const QBrush& brush);

class Typesetter {
public:
    /// Within a line of text, fractions are set smaller.
    enum class Style { Display, Inline };

    MathBox set(const Math& math, Style style = Style::Display);
    /// Broken into lines of at most `width`, before relations and signs where it can.
    std::vector<MathBox> setLines(const Math& math, double width);

private:
    struct Piece {
        MathBox box;
        int breakRank = 0; ///< how good a place it is for a line to start: 0 for none
    };

    MathBox glyphs(const QString& text, bool isSlanted, bool isBold = false);
    MathBox fraction(const Math& math, Style style);
    MathBox scripts(MathBox base, const Math& below, const Math& above);
    MathBox matrix(const Math& math);
    void cut(const Math& math, double width, int depth, std::vector<Piece>& pieces);

    QHash<QString, MathBox> cache_;
};

} // namespace llab

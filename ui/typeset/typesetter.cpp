// The rules are a small part of TeX's: fractions and brackets centre on the axis, and scripts are 70% of the size.
#include "ui/typeset/typesetter.h"

#include <QFont>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>
#include <QTransform>

#include <algorithm>

namespace llab {
namespace {

using Kind = Math::Kind;
constexpr double axis = 0.255;
constexpr double rule = 0.05;
constexpr double scriptSize = 0.7;

MathBox gap(double width) {
    return {.width = width};
}

MathBox shape(const QPainterPath& path, double width) {
    return {path, width, -path.boundingRect().top(), path.boundingRect().bottom()};
}

MathBox bar(double width, double y) {
    QPainterPath path;
    path.addRect(0, y - rule / 2, width, rule);
    return shape(path, width);
}

/// A round bracket or a bar, `reach` above and below the axis.
MathBox fence(bool isRound, bool opens, double reach) {
    const double width = isRound ? std::min(0.27 + 0.13 * reach, 0.55) : 0.28;
    QPainterPath path;
    if (isRound) {
        const double tip = width - 0.05;
        const double shoulder = std::max(reach - 0.9, 0.45 * reach);
        path.moveTo(tip, -reach);
        path.cubicTo(-0.04, -shoulder, -0.04, shoulder, tip, reach);
        path.lineTo(tip + 0.012, reach - 0.018);
        path.cubicTo(0.07, shoulder, 0.07, -shoulder, tip + 0.012, 0.018 - reach);
        path.closeSubpath();
    } else {
        path.addRect((width - rule) / 2, -reach, rule, 2 * reach);
    }
    return shape((opens ? QTransform(1, 0, 0, 1, 0, -axis) : QTransform(-1, 0, 0, 1, width, -axis)).map(path), width);
}

MathBox fenced(const MathBox& inside, bool isRound) {
    const double reach = std::max({inside.ascent - axis, inside.descent + axis, 0.5}) * 0.95;
    MathBox box = fence(isRound, true, reach);
    box.append(inside);
    box.append(fence(isRound, false, reach));
    return box;
}

MathBox root(const MathBox& inside) {
    const double top = -std::max(inside.ascent, 0.68) - 0.13;
    const double bottom = std::max(inside.descent, 0.05) + 0.03;
    const double hook = bottom - std::min(0.45 * (bottom - top), 0.6);
    const double left = 0.62;
    const double right = left + inside.width + 0.08;
    QPainterPath path;
    path.addPolygon(QPolygonF({{0.04, hook + 0.08},
                               {0.2, hook},
                               {0.34, bottom - 0.16},
                               {left - 0.04, top - rule},
                               {right, top - rule},
                               {right, top},
                               {left, top},
                               {0.33, bottom},
                               {0.3, bottom},
                               {0.13, hook + 0.08},
                               {0.055, hook + 0.11}}));
    path.closeSubpath();
    MathBox box = shape(path, right + 0.04);
    box.place(inside, {left + 0.03, 0});
    return box;
}

MathBox dotted(MathBox letter, int count) {
    QPainterPath dots;
    for (int i = 0; i < count; ++i)
        dots.addEllipse({letter.width / 2 + 0.07 + 0.19 * (i - (count - 1) / 2.0), -letter.ascent - 0.13}, 0.056,
                        0.056);
    letter.place(shape(dots, letter.width), {});
    return letter;
}

} // namespace

// Qt's rasteriser is quadratic in a path's width, so on a screen each group of outlines is filled alone.
void fillInk(QPainter& painter, const QPainterPath& ink, const QBrush& brush) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        return painter.fillPath(ink, brush);
    constexpr double fineness = 8; // curves are cut into lines to within half a unit
    const QTransform placing = painter.worldTransform() * QTransform::fromScale(fineness, fineness);
    painter.save();
    painter.setWorldTransform(QTransform::fromScale(1 / fineness, 1 / fineness));
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    for (const QPolygonF& group : ink.toFillPolygons(placing))
        painter.drawPolygon(group, ink.fillRule());
    painter.restore();
}

void MathBox::place(const MathBox& other, QPointF at) {
    ink.setFillRule(Qt::WindingFill);
    ink.addPath(other.ink.translated(at));
    width = std::max(width, at.x() + other.width);
    ascent = std::max(ascent, other.ascent - at.y());
    descent = std::max(descent, other.descent + at.y());
}

MathBox MathBox::scaled(double factor) const {
    return {QTransform::fromScale(factor, factor).map(ink), factor * width, factor * ascent, factor * descent};
}

MathBox Typesetter::glyphs(const QString& text, bool isSlanted, bool isBold) {
    const QString key = (isBold ? 'b' : (isSlanted ? 'i' : 'u')) + text;
    const auto known = cache_.find(key);
    if (known != cache_.end())
        return *known;
    constexpr int em = 200; // pixels, large enough that rounding does not show
    QFont font(QStringList{"STIXGeneral", "STIX Two Text", "Cambria", "Times New Roman"});
    font.setStyleHint(QFont::Serif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(em);
    font.setItalic(isSlanted || isBold);
    font.setBold(isBold);
    QPainterPath path;
    path.addText(0, 0, font, text);
    const QRectF inked = path.boundingRect();
    const double overhang = std::max(-inked.left(), 0.0); // as the tail of an f has
    const MathBox box = shape(path.translated(overhang, 0),
                              overhang + std::max(QFontMetricsF(font).horizontalAdvance(text), inked.right()));
    return *cache_.insert(key, box.scaled(1.0 / em));
}

MathBox Typesetter::fraction(const Math& math, Style style) {
    const bool isNumeric = math.children[0].kind == Kind::Upright && math.children[1].kind == Kind::Upright;
    const double size = style == Style::Inline || isNumeric ? 0.76 : 1;
    const MathBox above = set(math.children[0], Style::Inline).scaled(size);
    const MathBox below = set(math.children[1], Style::Inline).scaled(size);
    const double width = std::max(above.width, below.width) + 0.14;
    MathBox box = gap(width + 0.16);
    box.place(bar(width, -axis), {0.08, 0});
    box.place(above, {0.08 + (width - above.width) / 2,
                      -axis - 0.13 * size - std::max(above.descent, size < 1 ? 0.03 : 0.16)});
    box.place(below, {0.08 + (width - below.width) / 2, -axis + 0.15 * size + std::max(below.ascent, 0.68 * size)});
    return box;
}

MathBox Typesetter::scripts(MathBox base, const Math& below, const Math& above) {
    const MathBox sub = set(below, Style::Inline).scaled(scriptSize);
    const MathBox super = set(above, Style::Inline).scaled(scriptSize);
    const double x = base.width;
    const double rise = std::max({0.4, base.ascent > 1 ? base.ascent - 0.35 : 0, super.descent + 0.2});
    const double drop = std::max(above.isEmpty() ? 0.2 : 0.28, base.descent > 0.35 ? base.descent - 0.05 : 0);
    if (!below.isEmpty())
        base.place(sub, {x - 0.01, drop});
    if (!above.isEmpty())
        base.place(super, {x + 0.03, -rise});
    base.width += 0.03;
    return base;
}

MathBox Typesetter::matrix(const Math& math) {
    std::vector<MathBox> cells;
    std::vector<double> widths(math.count);
    for (const Math& cell : math.children) {
        double& width = widths[cells.size() % widths.size()];
        width = std::max(width, cells.emplace_back(set(cell, Style::Inline)).width);
    }
    MathBox grid;
    for (std::size_t first = 0; first < cells.size(); first += widths.size()) {
        MathBox line{.ascent = 0.92, .descent = 0.38};
        double x = 0.12;
        for (std::size_t c = 0; c < widths.size(); x += widths[c++] + 0.9)
            line.place(cells[first + c], {x + (widths[c] - cells[first + c].width) / 2, 0});
        line.width = x - 0.78;
        grid.place(line, {0, grid.descent + line.ascent});
    }
    MathBox centred;
    centred.place(grid, {0, -axis - grid.descent / 2});
    return fenced(centred, true);
}

MathBox Typesetter::set(const Math& math, Style style) {
    MathBox box;
    switch (math.kind) {
    case Kind::Row:
        for (const Math& item : math.children)
            box.append(set(item, style));
        break;
    case Kind::Letter:
    case Kind::Upright:
        return glyphs(math.text, math.kind == Kind::Letter, math.isBold);
    case Kind::Operator:
    case Kind::Relation: {
        const MathBox margin = gap(math.kind == Kind::Operator ? 0.2 : 0.28);
        for (const MathBox& part : {margin, glyphs(math.text, false), margin})
            box.append(part);
        break;
    }
    case Kind::Space:
        return gap(0.075);
    case Kind::Fraction:
        return fraction(math, style);
    case Kind::Root:
        return root(set(math.children[0], style));
    case Kind::Scripts:
        return scripts(set(math.children[0], style), math.children[1], math.children[2]);
    case Kind::Dots:
        return dotted(set(math.children[0], style), math.count);
    case Kind::Brackets:
        return fenced(set(math.children[0], style), math.text == "(");
    case Kind::Matrix:
        return matrix(math);
    case Kind::Integral: {
        const MathBox sign = glyphs("∫", false).scaled(style == Style::Display ? 1.9 : 1.1);
        box.place(sign, {0, (sign.ascent - sign.descent) / 2 - axis});
        return scripts(box, math.children[0], math.children[1]);
    }
    }
    return box;
}

void Typesetter::cut(const Math& math, double width, int depth, std::vector<Piece>& pieces) {
    if (math.kind == Kind::Row) {
        for (const Math& item : math.children)
            cut(item, width, depth, pieces);
        return;
    }
    MathBox box = set(math);
    // What is too wide for a line is opened up, so that it can break inside.
    if (box.width > width && math.kind == Kind::Brackets) {
        pieces.push_back({fence(math.text == "(", true, 0.62), 1});
        cut(math.children[0], width, depth + 1, pieces);
        pieces.push_back({fence(math.text == "(", false, 0.62)});
    } else if (box.width > width && math.kind == Kind::Fraction) {
        cut(math::row({math::brackets(math.children[0]), {Kind::Operator, {}, "/"}, math::brackets(math.children[1])}),
            width, depth, pieces);
    } else {
        int rank = math.kind == Kind::Space || math.kind == Kind::Matrix ? 1 : 0;
        if (math.kind == Kind::Operator || math.kind == Kind::Relation)
            rank = math.kind == Kind::Relation ? 4 : 3 - std::min(depth, 1);
        pieces.push_back({box.width > width ? box.scaled(width / box.width) : std::move(box), rank});
    }
}

std::vector<MathBox> Typesetter::setLines(const Math& math, double width) {
    constexpr double indent = 1.5;
    width = std::max(width, 4 * indent);
    std::vector<Piece> pieces;
    cut(math, width - indent, 0, pieces);
    std::vector<MathBox> lines;
    for (std::size_t first = 0; first < pieces.size();) {
        MathBox line = gap(lines.empty() ? 0 : indent);
        std::size_t end = first + 1;
        std::size_t best = 0;
        double bestScore = 0;
        for (double used = line.width + pieces[first].box.width; end < pieces.size(); used += pieces[end++].box.width) {
            // A better kind of break is worth leaving up to half the line empty.
            if (const double score = pieces[end].breakRank + 2.2 * used / width;
                pieces[end].breakRank > 0 && score >= bestScore && (used > 0.2 * width || best == 0)) {
                best = end;
                bestScore = used > 0.2 * width ? score : 0;
            }
            if (used + pieces[end].box.width > width)
                break;
        }
        for (end = end < pieces.size() && best > 0 ? best : end; first < end; ++first)
            line.append(pieces[first].box);
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace llab

#include "core/formula/notation.h"

#include "core/formula/names.h"

#include <QRegularExpression>

namespace llab {
namespace {

using Kind = Math::Kind;

Math stemOf(const QString& stem, bool isGreek) {
    if (isGreek) {
        // LaTeX has no commands for the Greek letters that look like Latin ones.
        const auto twin = QStringView(u"ΑΒΕΖΗΙΚΜΝΟΡΤΧο").indexOf(stem);
        return {Kind::Letter,
                {},
                stem,
                twin >= 0 ? QString(QStringView(u"ABEZHIKMNOPTXo")[twin]) : '\\' + spelledOut(stem) + ' ',
                spelledOut(stem)};
    }
    if (stem.size() == 1 && stem[0].isLetter())
        return {Kind::Letter, {}, stem, stem};
    return stem[0].isDigit() ? math::upright(stem, QString(stem).replace('_', "\\_")) : math::word(stem);
}

QStringList each(const std::vector<Math>& items, QString (*convert)(const Math&)) {
    QStringList parts;
    for (const Math& item : items)
        parts << convert(item);
    return parts;
}

QString joinedRows(const QStringList& cells, int columns, const QString& betweenCells, const QString& betweenRows) {
    QStringList rows;
    for (qsizetype first = 0; first < cells.size(); first += columns)
        rows << cells.mid(first, columns).join(betweenCells);
    return rows.join(betweenRows);
}

QString latexOf(const Math& math) {
    const QStringList parts = each(math.children, latexOf);
    const auto script = [](QChar mark, const QString& part) {
        return part.isEmpty() ? QString() : mark + ('{' + part + '}');
    };
    switch (math.kind) {
    case Kind::Row:
        return parts.join(QString());
    case Kind::Fraction:
        return "\\frac{" + parts[0] + "}{" + parts[1] + '}';
    case Kind::Root:
        return "\\sqrt{" + parts[0] + '}';
    case Kind::Scripts:
        return (math.children[0].kind == Kind::Scripts ? '{' + parts[0] + '}' : parts[0]) + script('_', parts[1]) +
               script('^', parts[2]);
    case Kind::Dots:
        return (math.count == 1 ? "\\dot{" : "\\ddot{") + parts[0] + '}';
    case Kind::Brackets:
        return math.text == "|" ? "\\left|" + parts[0] + "\\right|" : "\\left(" + parts[0] + "\\right)";
    case Kind::Matrix:
        return "\\begin{pmatrix}" + joinedRows(parts, math.count, " & ", " \\\\ ") + "\\end{pmatrix}";
    case Kind::Integral:
        return "\\int" + script('_', parts[0]) + script('^', parts[1]);
    default:
        return math.latex;
    }
}

} // namespace

namespace math {

Math row(std::vector<Math> items) {
    return {Kind::Row, std::move(items)};
}
Math upright(const QString& text, const QString& latex) {
    return {Kind::Upright, {}, text, latex.isEmpty() ? text : latex};
}
Math word(const QString& text) {
    return upright(text, "\\mathrm{" + QString(text).replace('_', "\\_") + '}');
}
Math bold(Math name) {
    Math& letter = name.kind == Kind::Scripts ? name.children[0] : name;
    letter.isBold = true;
    letter.latex = "\\boldsymbol{" + letter.latex + '}';
    return name;
}
Math plus() {
    return {Kind::Operator, {}, "+", " + ", " + "};
}
Math minus() {
    return {Kind::Operator, {}, "−", " - ", " - "};
}
Math space() {
    return {Kind::Space, {}, {}, " ", " "};
}
Math equals() {
    return {Kind::Relation, {}, "=", " = ", " = "};
}
Math fraction(Math above, Math below) {
    return {Kind::Fraction, {std::move(above), std::move(below)}};
}
Math brackets(Math inside) {
    return {Kind::Brackets, {std::move(inside)}, "("};
}
Math matrix(int columns, std::vector<Math> cells) {
    return {.kind = Kind::Matrix, .children = std::move(cells), .count = columns};
}

Math scripts(Math base, Math below, Math above) {
    if (base.kind != Kind::Scripts || !below.isEmpty() || !base.children[2].isEmpty())
        return {Kind::Scripts, {std::move(base), std::move(below), std::move(above)}};
    base.plain = toPlain(base) + '^' + toPlain(above); // a power shares the place of a subscript
    base.children[2] = std::move(above);
    return base;
}

Math name(const QString& spelled) {
    if (spelled.endsWith('\'')) { // a slope, where a dot would mean a rate
        Math primed = row({name(spelled.chopped(1)), upright("′", "'")});
        primed.plain = spelled;
        return primed;
    }
    NameParts parts = partsOf(spelled);
    if (!parts.isGreek && parts.stem.size() == 2 && parts.subscript.isEmpty() &&
        parts.stem[1].isLower()) // xb reads as x with a b
        parts = {parts.stem.left(1), parts.stem.mid(1)};
    Math result = stemOf(parts.stem, parts.isGreek);
    if (!parts.subscript.isEmpty()) {
        const NameParts below = partsOf(parts.subscript);
        result = scripts(std::move(result), below.subscript.isEmpty() ? stemOf(below.stem, below.isGreek)
                                                                      : stemOf(parts.subscript, false));
    }
    result.plain = spelled;
    return result;
}

Math partial(Math of, Math by) {
    const Math sign = upright("∂", "\\partial ");
    const QString plain = "∂" + toPlain(of) + "/∂" + toPlain(by);
    Math result = fraction(row({sign, std::move(of)}), row({sign, std::move(by)}));
    result.plain = plain;
    return result;
}

Math timeDerivative(Math of) {
    const Math d = upright("d", "\\mathrm{d}");
    Math derivative = fraction(d, row({d, name("t")}));
    derivative.plain = "d/dt";
    return row({std::move(derivative), space(), std::move(of)});
}

Math integral(Math from, Math to, Math integrand, Math variable) {
    return row({{Kind::Integral, {std::move(from), std::move(to)}},
                space(),
                std::move(integrand),
                space(),
                upright("d", "\\,\\mathrm{d}"),
                std::move(variable)});
}

Math equation(std::vector<Math> sides) {
    Math line;
    for (Math& side : sides) {
        if (!line.children.empty())
            line.children.push_back(equals());
        line.children.push_back(std::move(side));
    }
    return line;
}

} // namespace math

QString toLatex(const Math& math) {
    static const QRegularExpression needlessSpace(R"( +(?=[ _^}]))");
    return latexOf(math).remove(needlessSpace).trimmed();
}

QString toPlain(const Math& math) {
    if (!math.plain.isEmpty())
        return math.plain;
    const QStringList parts = each(math.children, toPlain);
    const auto script = [](QChar mark, const QString& part) { return part.isEmpty() ? QString() : mark + part; };
    switch (math.kind) {
    case Kind::Row:
        return parts.join(QString());
    case Kind::Fraction:
        return '(' + parts[0] + ")/(" + parts[1] + ')';
    case Kind::Root:
        return "sqrt(" + parts[0] + ')';
    case Kind::Scripts:
        return parts[0] + script('_', parts[1]) + script('^', parts[2]);
    case Kind::Dots:
        return parts[0] + QString(math.count, '\'');
    case Kind::Brackets:
        return '(' + parts[0] + ')';
    case Kind::Matrix:
        return '[' + joinedRows(parts, math.count, ", ", "; ") + ']';
    case Kind::Integral:
        return "∫" + script('_', parts[0]) + script('^', parts[1]);
    default:
        return math.text;
    }
}

} // namespace llab

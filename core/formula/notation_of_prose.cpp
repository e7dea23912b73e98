#include "core/formula/names.h"
#include "core/formula/notation.h"
#include "core/formula/parser.h"

#include <QRegularExpression>

namespace llab::math {
namespace {

/// A side, and the unit after it. One in square brackets may follow anything. A bare one must follow a lone number,
/// and be made of common symbols. That leaves out g and L, so that 2 m g stays a formula.
std::pair<QString, QString> splitUnit(const QString& side) {
    static const QRegularExpression bracketed(R"(^(.*\S)\s+\[([^\],]+)\]$)");
    static const QString symbol = R"((?:[kcmµμnM]?(?:m|s|N|J|W|Hz|Pa)|kg|rad|min|rpm|%)(?:\^-?\d|[⁻]?[¹²³⁴])?)";
    static const QRegularExpression bare(
        QString(R"(^([-−+]?\d[\d.,]*(?:[eE][-+]?\d+)?)\s*((?:1?/)?%1(?:[ /·*]%1)*)$)").arg(symbol));
    for (const QRegularExpression* form : {&bracketed, &bare})
        if (const QRegularExpressionMatch match = form->match(side); match.hasMatch())
            return {match.captured(1), match.captured(2)};
    return {side, {}};
}

Math sideOf(const QString& typed) {
    static const QRegularExpression decimalComma(R"(^[-−+]?\d+,\d+$)");
    auto [value, unit] = splitUnit(typed.trimmed());
    Math side = value.contains(decimalComma) ? upright(value.replace('-', u'−'))
                                             : formula(*parseAs(Grammar::Prose, value).tree);
    if (unit.isEmpty())
        return side;
    return row(
        {std::move(side), space(), space(), word(displayedUnit(unit).replace("^-1", "⁻¹").replace("^-2", "⁻²"))});
}

} // namespace

Math prose(const QString& source) {
    static const QRegularExpression relation(R"(\G(?:<=|>=|~=|!=|\+/-|\+-|->|[=<>~≈≤≥≠±∝→]))");
    const QHash<QString, QString> signs{{"<=", "≤"}, {">=", "≥"},  {"~=", "≈"}, {"~", "≈"},
                                        {"!=", "≠"}, {"+/-", "±"}, {"+-", "±"}, {"->", "→"}};
    Math line;
    qsizetype start = 0;
    for (qsizetype at = 0, open = 0; at < source.size(); ++at) {
        open += static_cast<int>(source[at] == '(') - static_cast<int>(source[at] == ')');
        if (const QString sign = open == 0 ? relation.match(source, at).captured() : QString(); !sign.isEmpty()) {
            if (at > 0)
                line.children.push_back(sideOf(source.mid(start, at - start)));
            line.children.push_back({Math::Kind::Relation, {}, signs.value(sign, sign), sign, ' ' + sign + ' '});
            start = at + sign.size();
            at = start - 1;
        }
    }
    line.children.push_back(sideOf(source.mid(start)));
    return line;
}

} // namespace llab::math

#include "core/mechanics/dimension.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

struct UnitSymbol {
    const char* name; ///< spelled out
    Dimension dimension;
    bool isSi = true;
};

constexpr Dimension newton{{1, 1, -2, 0}};
constexpr auto unitSymbols = std::to_array<UnitSymbol>({
    {"J", joule},
    {"N", newton},
    {"W", {{1, 2, -3, 0}}},
    {"m", metre},
    {"s", second},
    {"kg", kilogram},
    {"rad", {}},
    {"Hz", {{0, 0, -1, 0}}},
    {"Pa", {{1, -1, -2, 0}}},
    {"A", {{0, 0, 0, 1}}},
    {"C", {{0, 0, 1, 1}}},
    {"V", {{1, 2, -3, -1}}},
    {"T", {{1, 0, -2, -1}}},
    {"Nm", joule},
    {"Ns", {{1, 1, -1, 0}}},
    {"sec", second},
    {"g", kilogram, false},
    {"lb", kilogram, false},
    {"deg", {}, false},
    {"degree", {}, false},
    {"degrees", {}, false},
    {"rev", {}, false},
    {"rpm", {{0, 0, -1, 0}}, false},
    {"minute", second, false},
    {"h", second, false},
    {"day", second, false},
    {"yr", second, false},
    {"year", second, false},
    {"in", metre, false},
    {"ft", metre, false},
    {"mi", metre, false},
    {"AU", metre, false},
    {"mph", {{0, 1, -1, 0}}, false},
    {"eV", joule, false},
    {"cal", joule, false},
    {"erg", joule, false},
    {"dyn", newton, false},
    {"lbf", newton, false},
});

std::optional<UnitMeaning> symbolMeaning(const QString& name) {
    for (const QString prefix : {"", "c", "m", "k", "mu", "u", "n", "d", "M", "G", "p", "f"})
        for (const UnitSymbol& symbol : unitSymbols)
            if (name == prefix + symbol.name)
                return UnitMeaning{symbol.dimension, symbol.isSi && prefix.isEmpty() ? QString() : name};
    return std::nullopt;
}

std::optional<UnitMeaning> meaningOfTree(const Syntax& node) {
    using enum Syntax::Kind;
    if (node.kind == Name)
        return symbolMeaning(node.name);
    if (node.kind >= Application)
        return std::nullopt;
    if (node.kind == Number)
        return node.number == 1 ? std::optional(UnitMeaning{}) : std::nullopt;
    if (node.kind != Product && node.kind != Quotient && node.kind != Power)
        return std::nullopt;
    std::optional<UnitMeaning> whole = meaningOfTree(node.children[0]);
    for (std::size_t i = 1; i < node.children.size() && whole; ++i) {
        const Syntax& part = node.children[i];
        if (node.kind == Power) {
            const Syntax& size = part.kind == Negate ? part.children[0] : part;
            if (size.kind != Number)
                return std::nullopt;
            whole->dimension = whole->dimension.to((part.kind == Negate ? -1 : 1) * size.number.value());
            continue;
        }
        const std::optional<UnitMeaning> factor = meaningOfTree(part);
        // In kg/m s, people mean the s above the line as often as below it.
        if (!factor || (node.kind == Product && node.children[0].kind == Quotient))
            return std::nullopt;
        whole = {whole->dimension * factor->dimension.to(node.kind == Quotient ? -1 : 1),
                 whole->scaled.isEmpty() ? factor->scaled : whole->scaled};
    }
    return whole;
}

} // namespace

Dimension Dimension::operator*(const Dimension& other) const {
    Dimension product;
    std::ranges::transform(powers, other.powers, product.powers.begin(), std::plus());
    return product;
}

Dimension Dimension::to(double power) const {
    Dimension result;
    std::ranges::transform(powers, result.powers.begin(), [=](double own) { return own * power; });
    return result;
}

bool Dimension::isLike(const Dimension& other) const {
    return std::ranges::equal(powers, other.powers, [](double a, double b) { return std::abs(a - b) < 1e-6; });
}

QString Dimension::text() const {
    for (const UnitSymbol& symbol : std::span(unitSymbols).first(3))
        if (isLike(symbol.dimension))
            return symbol.name;
    const std::array bases{"kg", "m", "s", "A"};
    std::array<QStringList, 2> sides;
    for (std::size_t i = 0; i < bases.size(); ++i)
        if (const double size = std::abs(powers.at(i)); size > 1e-6)
            sides.at(powers.at(i) > 0 ? 0 : 1)
                << bases.at(i) + (std::abs(size - 1) < 1e-6 ? QString() : '^' + brief(size, 3));
    const QString below = sides[1].size() > 1 ? '(' + sides[1].join(' ') + ')' : sides[1].join(' ');
    return displayedUnit(below.isEmpty() ? sides[0].join(' ')
                                         : (sides[0].isEmpty() ? "1" : sides[0].join(' ')) + '/' + below);
}

std::optional<UnitMeaning> meaningOf(const QString& unit) {
    if (unit.trimmed().isEmpty())
        return std::nullopt;
    try {
        // To a formula, min is a function and the degree sign follows a number.
        return meaningOfTree(
            *parseFormula(QString(unit).replace("min", "minute").replace("minuteute", "minute").replace(u'°', " deg "))
                 .tree);
    } catch (const Fault&) {
        return std::nullopt;
    }
}

} // namespace llab

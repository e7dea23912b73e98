#include "core/formula/collect.h"

#include <algorithm>
#include <tuple>

namespace llab {
namespace {

/// A factor's place in a product, as in 2 π m L r (L + s) θ' θ'' sin θ cos θ. Constants keep the order of first use.
std::tuple<int, int, Expr> factorRank(const Graph& graph, Expr atom) {
    const Op op = graph[atom].op;
    if (op == Op::Pi)
        return {0, 0, atom};
    if (graph.isConstant(atom) && (op < Op::Sin || op > Op::Tan))
        return {op == Op::Symbol ? 1 : 2, 0, atom};
    if (op != Op::Symbol)
        return {isFunction(op) ? 8 : 5, static_cast<int>(op), atom};
    const Symbol symbol = graph.symbolOf(atom);
    if (symbol.role == Role::Rate || symbol.role == Role::Acceleration)
        return {symbol.role == Role::Rate ? 6 : 7, symbol.index, atom};
    return {symbol.role == Role::Force ? 3 : 4, symbol.index, atom};
}

using TermRank = std::pair<int, std::vector<std::tuple<int, int, int>>>;

/// A term's place in a sum.
TermRank termRank(const Graph& graph, const Monomial& monomial) {
    Roles roles;
    TermRank rank;
    for (const Factor& factor : monomial) {
        roles = roles | graph.roles(factor.atom);
        const auto [group, index, atom] = factorRank(graph, factor.atom);
        const bool byIndex = graph[atom].op == Op::Symbol && !graph.isConstant(atom);
        rank.second.emplace_back(byIndex ? -group : 0, byIndex ? index : static_cast<int>(atom), -factor.exponent);
    }
    if (!roles.within({Role::Parameter}))
        std::erase_if(rank.second, [&](const auto& key) {
            return std::get<0>(key) == 0 && graph.isConstant(Expr{std::get<1>(key)});
        });
    std::ranges::sort(rank.second);
    if (roles.has(Role::Force))
        rank.first = 6;
    else if (roles.meets({Role::Acceleration, Role::Rate}))
        rank.first = roles.has(Role::Acceleration) ? 0 : 1;
    else if (roles.meets({Role::Position, Role::Time}))
        rank.first = roles.has(Role::Position) ? 2 : 3;
    else
        rank.first = monomial.empty() ? 5 : 4;
    return rank;
}

/// u √u is (√u)³.
Monomial withRootsMerged(const Graph& graph, Monomial factors) {
    for (const Factor& root : Monomial(factors))
        if (const int exponent = graph[root.atom].op == Op::Sqrt ? exponentOf(factors, graph[root.atom].a) : 0;
            exponent != 0)
            factors = times(std::move(factors), Monomial{{graph[root.atom].a, -exponent}, {root.atom, 2 * exponent}});
    return factors;
}

Expr productOf(Graph& graph, Number coefficient, Expr bracket, Monomial factors) {
    factors = withRootsMerged(graph, std::move(factors));
    std::ranges::sort(factors, {}, [&](const Factor& factor) { return factorRank(graph, factor.atom); });
    const bool divides = std::ranges::any_of(factors, [](const Factor& factor) { return factor.exponent < 0; });
    const bool isAngle = factors.size() == 1 && graph[factors[0].atom].op == Op::Pi;
    const Number size = coefficient.magnitude();
    const bool splitFraction = (divides || isAngle) && size.isExact() && size.denominator() <= 12;
    Expr above = graph.number(splitFraction ? Number::fraction(size.numerator(), 1) : size);
    Expr below = graph.number(splitFraction ? Number::fraction(size.denominator(), 1) : 1);
    above = graph.multiply(above, bracket);
    for (const Factor& factor : factors) {
        Expr& side = factor.exponent > 0 ? above : below;
        side = graph.multiply(side, graph.power(factor.atom, graph.number(std::abs(factor.exponent))));
    }
    const Expr product = graph.divide(above, below);
    return coefficient.value() < 0 ? graph.negate(product) : product;
}

struct RankedTerm {
    TermRank rank;
    Expr value = Expr::Zero;
};

bool isNegative(const Graph& graph, Expr term) {
    return graph[term].op == Op::Negate || graph.numberOf(term).value_or(0).value() < 0;
}

Expr sumOf(Graph& graph, std::vector<RankedTerm> terms) {
    std::ranges::stable_sort(terms, {}, &RankedTerm::rank);
    // b − a reads better than −a + b, but an equation starts with its first acceleration.
    const auto positive =
        std::ranges::find_if(terms, [&](const RankedTerm& term) { return !isNegative(graph, term.value); });
    if (positive != terms.end() && positive->rank.first > 0 && terms.front().rank.first > 0)
        std::rotate(terms.begin(), positive, positive + 1);
    Expr sum = Expr::Zero;
    for (const RankedTerm& term : terms)
        sum =
            isNegative(graph, term.value) ? graph.subtract(sum, graph.negate(term.value)) : graph.add(sum, term.value);
    return sum;
}

/// `constants` times `varying`, with what the constants share taken out of their bracket.
Expr gathered(Graph& graph, const Polynomial& constants, const Monomial& varying) {
    const Monomial common = commonFactors(constants);
    Number scale = constants.begin()->second.magnitude();
    if (std::ranges::any_of(constants, [&](const auto& term) { return term.second.magnitude() != scale; }))
        scale = 1;
    if (std::ranges::all_of(constants, [](const auto& term) { return term.second.value() < 0; }))
        scale = -scale;
    std::vector<RankedTerm> inside;
    for (const auto& [monomial, coefficient] : constants) {
        const Monomial rest = times(monomial, inverse(common));
        inside.push_back({termRank(graph, rest), productOf(graph, coefficient / scale, Expr::One, rest)});
    }
    return productOf(graph, scale, sumOf(graph, std::move(inside)), times(common, varying));
}

/// x1 cos a − x2 cos a becomes (x1 − x2) cos a, as distances between bodies are written.
Polynomial withOffsetsGathered(Graph& graph, Polynomial polynomial) {
    std::map<Monomial, Polynomial> offsetsOf;
    const auto isCoordinate = [&](const Factor& factor) {
        return graph[factor.atom].op == Op::Symbol && graph.roles(factor.atom).has(Role::Position);
    };
    const auto isWave = [&](const Factor& factor) {
        return isFunction(graph[factor.atom].op) && !graph.isConstant(factor.atom);
    };
    for (const auto& [monomial, coefficient] : polynomial) {
        const auto coordinate = std::ranges::find_if(monomial, isCoordinate);
        if (std::ranges::count_if(monomial, isCoordinate) == 1 && coordinate->exponent == 1 &&
            std::ranges::any_of(monomial, isWave))
            offsetsOf[times(monomial, Factor{coordinate->atom, -1})].emplace(Monomial{*coordinate}, coefficient);
    }
    for (const auto& [rest, offsets] : offsetsOf) {
        if (offsets.size() != 2 || offsets.begin()->second != -offsets.rbegin()->second)
            continue;
        const Expr first = offsets.begin()->first[0].atom;
        const Expr second = offsets.rbegin()->first[0].atom;
        const bool isInOrder = graph.symbolOf(first).index < graph.symbolOf(second).index;
        addScaled(polynomial, times(offsets, {{rest, 1}}), -1);
        addTerm(polynomial,
                times(rest, Factor{isInOrder ? graph.subtract(first, second) : graph.subtract(second, first), 1}),
                isInOrder ? offsets.begin()->second : offsets.rbegin()->second);
    }
    return polynomial;
}

} // namespace

Expr collect(Graph& graph, const Polynomial& polynomial) {
    std::map<Monomial, Polynomial> constantsOf;
    for (const auto& [monomial, coefficient] : withOffsetsGathered(graph, polynomial)) {
        Monomial constant;
        Monomial varying;
        for (const Factor& factor : monomial)
            (graph.isConstant(factor.atom) ? constant : varying).push_back(factor);
        constantsOf[varying].emplace(constant, coefficient);
    }
    std::vector<RankedTerm> terms;
    terms.reserve(constantsOf.size());
    for (const auto& [varying, constants] : constantsOf)
        terms.push_back({termRank(graph, varying), gathered(graph, constants, varying)});
    return sumOf(graph, std::move(terms));
}

bool leadsNegative(const Graph& graph, const Polynomial& polynomial) {
    const auto first =
        std::ranges::min_element(polynomial, {}, [&](const auto& term) { return termRank(graph, term.first); });
    return first != polynomial.end() && first->second.value() < 0;
}

} // namespace llab

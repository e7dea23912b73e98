#include "core/formula/simplify.h"

#include "core/formula/collect.h"
#include "core/formula/trigonometry.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

struct OutOfEffort : std::exception {};

/// What becomes of a bracket that holds coordinates but no rates, such as (L + s).
enum class Brackets { Keep, MultiplyOut };

class Expander {
public:
    Expander(Graph& graph, Brackets brackets, std::int64_t& effort)
        : graph_(graph), trigonometry_(graph), brackets_(brackets), effort_(effort) {}

    bool keptABracket() const { return keptABracket_; }

    const Polynomial& expand(Expr e) {
        if (const auto known = expanded_.find(e); known != expanded_.end())
            return known->second;
        if (++depth_ > deepest)
            throw OutOfEffort();
        Polynomial result = expandNew(e);
        --depth_;
        spend(result.size() + 1);
        return expanded_.emplace(e, std::move(result)).first->second;
    }

private:
    static constexpr int deepest = 400;
    static constexpr int highestExponent = 64;

    void spend(std::size_t terms) {
        effort_ -= static_cast<std::int64_t>(terms);
        if (effort_ < 0)
            throw OutOfEffort();
    }

    Polynomial atom(Expr e) const {
        Polynomial result;
        const auto number = graph_.numberOf(e);
        addTerm(result, number ? Monomial{} : Monomial{{e, 1}}, number.value_or(1));
        return result;
    }

    Expr tidy(Expr e) { return collect(graph_, expand(e)); }

    Roles rolesOf(const Polynomial& sum) const {
        Roles roles;
        for (const auto& term : sum)
            for (const Factor& factor : term.first)
                roles = roles | graph_.roles(factor.atom);
        return roles;
    }

    /// Whether the terms differ only in their constants, as those of (m1 + m2) x do.
    bool isOneTermGathered(const Polynomial& sum) const {
        const auto varying = [&](Monomial monomial) {
            std::erase_if(monomial, [&](const Factor& factor) { return graph_.isConstant(factor.atom); });
            return monomial;
        };
        return std::ranges::all_of(
            sum, [&](const auto& term) { return varying(term.first) == varying(sum.begin()->first); });
    }

    /// A sum as a single factor.
    Polynomial bracketed(Polynomial sum) {
        if (sum.size() == 1)
            return sum;
        Number scale = sum.empty() ? 1 : sum.begin()->second.magnitude();
        if (std::ranges::any_of(sum, [&](const auto& term) { return term.second.magnitude() != scale; }))
            scale = 1;
        Monomial common = sum.empty() ? Monomial() : commonFactors(sum);
        std::erase_if(common, [&](const Factor& factor) { return !graph_.isConstant(factor.atom); });
        sum = times(sum, {{inverse(common), 1}});
        const auto number = sum.find({}); // 1 − cos θ, and not cos θ − 1
        const bool isWave = sum.size() > 1 && std::ranges::all_of(sum, [&](const auto& term) {
                                return term.first.empty() || isFunction(graph_[term.first.back().atom].op);
                            });
        scale =
            (number != sum.end() && isWave ? number->second.value() < 0 : leadsNegative(graph_, sum)) ? -scale : scale;
        return times({{common, scale}}, atom(collect(graph_, times(sum, {{{}, 1 / scale}}))));
    }

    /// An operand of a product or power. Sums of rates are always multiplied out: that is where terms cancel.
    Polynomial factor(Expr e, bool isPower) {
        const Polynomial& sum = expand(e);
        const Roles roles = rolesOf(sum);
        if (sum.size() < 2 || roles.meets({Role::Rate, Role::Acceleration, Role::Force}) ||
            brackets_ == Brackets::MultiplyOut || (isOneTermGathered(sum) && !isPower))
            return sum;
        keptABracket_ = true;
        return bracketed(sum);
    }

    Polynomial product(const Polynomial& a, const Polynomial& b) {
        spend(a.size() * b.size());
        return times(a, b);
    }

    Polynomial wholePower(const Polynomial& base, int exponent) {
        if (base.size() != 1 && exponent > 0 && exponent <= 3)
            return exponent == 1 ? base : product(base, wholePower(base, exponent - 1));
        auto [monomial, coefficient] = std::pair<Monomial, Number>(*bracketed(base).begin());
        for (Factor& each : monomial) {
            each.exponent *= exponent;
            if (std::abs(each.exponent) > highestExponent * highestExponent)
                throw OutOfEffort();
        }
        return {{monomial, coefficient.power(exponent)}};
    }

    Polynomial power(Node node) {
        const Number exponent = graph_.numberOf(node.b).value_or(Number::fraction(1, 3));
        const auto numerator = static_cast<int>(exponent.numerator());
        if (exponent.isWhole() && std::abs(numerator) <= highestExponent)
            return wholePower(factor(node.a, true), numerator);
        if (exponent.denominator() == 2 && std::abs(numerator) <= highestExponent)
            return wholePower(atom(graph_.make(Op::Sqrt, tidy(node.a))), numerator);
        return atom(graph_.power(tidy(node.a), tidy(node.b)));
    }

    Polynomial sum(Expr root) {
        Polynomial total;
        std::vector<std::pair<Expr, int>> pending{{root, 1}};
        while (!pending.empty()) {
            const auto [e, sign] = pending.back();
            pending.pop_back();
            const Node node = graph_[e];
            const bool splits = node.op == Op::Add || node.op == Op::Subtract;
            spend(splits ? 1 : expand(e).size());
            if (splits) {
                pending.emplace_back(node.b, node.op == Op::Add ? sign : -sign);
                pending.emplace_back(node.a, sign);
            } else {
                addScaled(total, expand(e), sign);
            }
        }
        trigonometry_.contract(total);
        return total;
    }

    Polynomial expandNew(Expr e) {
        const Node node = graph_[e];
        switch (node.op) {
        case Op::Number:
        case Op::Pi:
        case Op::Symbol:
            return atom(e);
        case Op::Add:
        case Op::Subtract:
            return sum(e);
        case Op::Negate:
            return product(expand(node.a), {{{}, -1}});
        case Op::Multiply: {
            const bool scales = graph_.numberOf(node.a).has_value();
            const Polynomial left = factor(node.a, false);
            return product(left, scales ? expand(node.b) : factor(node.b, false));
        }
        case Op::Divide: {
            const Polynomial above = factor(node.a, false);
            return product(above, wholePower(expand(node.b), -1));
        }
        case Op::Power:
            return power(node);
        case Op::Sin:
        case Op::Cos:
            return trigonometry_.of(node.op, expand(node.a));
        default: {
            const Expr first = tidy(node.a);
            return atom(graph_.make(node.op, first, tidy(node.b)));
        }
        }
    }

    Graph& graph_;
    Trigonometry trigonometry_;
    Brackets brackets_;
    std::int64_t& effort_;
    std::unordered_map<Expr, Polynomial> expanded_;
    int depth_ = 0;
    bool keptABracket_ = false;
};

} // namespace

Expr Simplifier::operator()(Expr e) {
    Expr best = e;
    try {
        Expander keeping(graph_, Brackets::Keep, effort_);
        const Expr kept = collect(graph_, keeping.expand(e));
        // The gathered form reads better, so it may be a little longer than what was typed.
        if (writtenSize(graph_, kept) <= 3 * writtenSize(graph_, e))
            best = kept;
        if (keeping.keptABracket()) {
            const Expr multiplied = collect(graph_, Expander(graph_, Brackets::MultiplyOut, effort_).expand(e));
            if (writtenSize(graph_, multiplied) < writtenSize(graph_, best))
                best = multiplied;
        }
    } catch (const OutOfEffort&) {
        return best;
    }
    return best;
}

std::pair<Expr, bool> Simplifier::upToSign(Expr e) {
    try {
        Polynomial sum = Expander(graph_, Brackets::Keep, effort_).expand(e);
        const bool negated = leadsNegative(graph_, sum);
        return {collect(graph_, negated ? times(sum, {{{}, -1}}) : sum), negated};
    } catch (const OutOfEffort&) {
        return {e, false};
    }
}

double writtenSize(const Graph& graph, Expr e) {
    std::unordered_map<Expr, double> sizes;
    for (const Expr part : graph.below({&e, 1})) {
        const Node node = graph[part];
        const int operands = operandCount(node.op);
        sizes[part] = (operands == 0 || isFunction(node.op) ? 1 : 0) + (operands > 0 ? sizes[node.a] : 0) +
                      (operands > 1 ? sizes[node.b] : 0);
    }
    return sizes[e];
}

} // namespace llab

#include "core/views/springs.h"

#include "core/numerics/tolerances.h"

#include <cmath>
#include <set>

namespace llab {
namespace {

/// How much it changes from one arbitrary place to another. The values are positive, as lengths are.
double changeOf(const Graph& graph, Expr e, int place) {
    const auto valueAt = [&](int which) {
        return graph.evaluate(e, [which](Symbol symbol) {
            return 1.1 + 0.4 * std::sin(symbol.index * 1.7 +
                                        (symbol.role == Role::Position ? which * (symbol.index + 2.3) : 0));
        });
    };
    return valueAt(place) - valueAt(0);
}

} // namespace

Springs::Springs(const Graph& graph, Expr potential) : graph_(graph) {
    constexpr std::size_t mostSprings = 64;
    const std::vector<Expr> parts = graph.below({&potential, 1});
    std::set<Expr> divisors; // 1/r² is no spring
    for (const Expr e : parts)
        if (graph[e].op == Op::Divide)
            for (std::vector factors{graph[e].b}; !factors.empty();) {
                const Expr factor = factors.back();
                factors.pop_back();
                if (divisors.insert(factor).second && graph[factor].op == Op::Multiply)
                    factors.insert(factors.end(), {graph[factor].a, graph[factor].b});
            }
    for (const Expr e : parts)
        if (const Node node = graph[e]; node.op == Op::Power && graph.roles(node.a).has(Role::Position) &&
                                        graph.numberOf(node.b) == Number(2) && !divisors.contains(e) &&
                                        stretches_.size() < mostSprings)
            stretches_.push_back(node.a);
}

bool Springs::stretchWith(Expr length) const {
    return std::ranges::any_of(stretches_, [&](Expr stretch) {
        const auto agreeAt = [&](int place) {
            const double wanted = std::abs(changeOf(graph_, length, place));
            return wanted > tolerance::unseen &&
                   std::abs(std::abs(changeOf(graph_, stretch, place)) - wanted) < tolerance::plain;
        };
        return agreeAt(1) && agreeAt(2);
    });
}

} // namespace llab

#include "core/mechanics/switches.h"

namespace llab {
namespace {

std::pair<Expr, bool> normalLevel(Graph& graph, Expr level) {
    constexpr int effort = 500;
    return Simplifier(graph, effort).upToSign(level);
}

} // namespace

Expr SwitchFreezer::jump(Graph& g, Op op, int index, bool negated) const {
    const bool canStick = g.roles(switches_[index].level).meets({Role::Position, Role::Rate});
    Expr sign = g.symbol(canStick ? value(index) : side(index));
    sign = negated ? g.negate(sign) : sign;
    return op == Op::Sign ? sign : g.half(g.add(g.add(Expr::One, g.symbol(tie(index))), sign));
}

Expr SwitchFreezer::freezeNode(Graph& g, Expr e) {
    const auto [op, roles, a, b] = g[e];
    if (!isSwitch(op) || roles.within({Role::Parameter, Role::Side}))
        return e;
    const auto next = static_cast<int>(switches_.size());
    if (op == Op::Mod) {
        const Expr quotient = g.divide(a, b);
        const auto [entry, isNew] = countingSwitches_.try_emplace(quotient, next);
        const Expr count = g.symbol(side(entry->second));
        if (isNew)
            switches_.push_back({g.subtract(quotient, count), true, op});
        return g.subtract(a, g.multiply(count, b));
    }
    const auto [level, negated] = normalLevel(g, g.subtract(a, b));
    const auto [entry, isNew] = signSwitches_.try_emplace(level, next);
    if (isNew)
        switches_.push_back({level, false, op});
    if (op == Op::Sign || op == Op::Step)
        return jump(g, op, entry->second, negated);
    switches_[entry->second].function = op; // a step or sign at the same place is most likely its derivative
    Expr sign = g.symbol(side(entry->second));
    sign = negated != (op == Op::Min) ? g.negate(sign) : sign;
    if (op == Op::Abs)
        return g.multiply(sign, a);
    return g.add(g.multiply(g.half(g.add(Expr::One, sign)), a), g.multiply(g.half(g.subtract(Expr::One, sign)), b));
}

Expr SwitchFreezer::freeze(Graph& graph, Expr e) {
    return graph.rewrite(
        e, [&](Expr part) { return freezeNode(graph, part); }, frozen_);
}

Expr SwitchFreezer::share(Graph& graph, Expr e) const {
    if (signSwitches_.empty())
        return e;
    const auto change = [&](Expr part) {
        const Node node = graph[part];
        if ((node.op != Op::Sign && node.op != Op::Step) || !node.roles.meets({Role::Position, Role::Rate}))
            return part;
        const auto [level, negated] = normalLevel(graph, node.a);
        const auto found = signSwitches_.find(level);
        return found == signSwitches_.end() ? part : jump(graph, node.op, found->second, negated);
    };
    std::unordered_map<Expr, Expr> done;
    return graph.rewrite(e, change, done);
}

int SwitchFreezer::watch(Graph& graph, Expr level) {
    const Expr frozen = freeze(graph, level);
    switches_.push_back({frozen});
    return static_cast<int>(switches_.size()) - 1;
}

} // namespace llab

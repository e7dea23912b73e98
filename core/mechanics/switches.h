#pragma once

#include "core/formula/simplify.h"

namespace llab {

/// A place where formulas flip from one smooth branch to another.
struct FrozenSwitch {
    /// A sign switch flips where this passes 0. A counting one (from `mod`) does where it leaves 0 to 1.
    Expr level = Expr::Zero;
    bool counts = false;
    Op function = Op::Sign; ///< for messages
};

/// Replaces step, sign, abs, min, max and mod by smooth formulas of symbols that only events change.
/// Switch i has three: `side(i)` is ±1, or 0 while its level stays at 0, or the count of a `mod`; `tie(i)` is 1 while
/// the level stays at 0 by itself, where step gives 1 on both sides; `value(i)` is the side, or what holds it stuck.
class SwitchFreezer {
public:
    SwitchFreezer() = default;
    /// The symbols of the `first` indices are left to friction.
    explicit SwitchFreezer(int first) : first_(first) {}

    Symbol side(int index) const { return {Role::Side, 2 * (first_ + index)}; }
    Symbol tie(int index) const { return {Role::Side, 2 * (first_ + index) + 1}; }
    Symbol value(int index) const { return {Role::Switch, first_ + index}; }

    /// A switch of its own, which no formula uses. Returns its index.
    int watch(Graph& graph, Expr level);
    Expr freeze(Graph& graph, Expr e);
    /// For an output: a sign or step that the motion shares shows the value that holds it stuck.
    Expr share(Graph& graph, Expr e) const;

    /// Inner switches come before those whose levels use them.
    const std::vector<FrozenSwitch>& switches() const { return switches_; }

private:
    Expr freezeNode(Graph& graph, Expr e);
    Expr jump(Graph& graph, Op op, int index, bool negated) const;

    int first_ = 0;
    std::vector<FrozenSwitch> switches_;
    std::unordered_map<Expr, int> signSwitches_; ///< by level
    std::unordered_map<Expr, int> countingSwitches_;
    std::unordered_map<Expr, Expr> frozen_;
};

} // namespace llab

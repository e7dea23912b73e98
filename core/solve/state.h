#pragma once

#include "core/formula/graph.h"

#include <algorithm>
#include <limits>

namespace llab {

constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// Where each number stands in the record of one instant. A program's first slots are in the same order.
/// Restraints are numbered: constraints, contacts, slips, the signs of rough constraints' forces, switches.
struct Layout {
    int coordinates = 0;
    int constraints = 0;
    int contacts = 0;
    int slips = 0;
    int loads = 0;
    int switches = 0;
    int parameters = 0; ///< all of them if a trigger sets one, and else none

    int bonds() const { return constraints + contacts; }
    int firstLoad() const { return bonds() + slips; }
    int firstSwitch() const { return firstLoad() + loads; }
    int restraints() const { return firstSwitch() + switches; }

    static int position(int i) { return i; }
    int rate(int i) const { return coordinates + i; }
    int acceleration(int i) const { return 2 * coordinates + i; }
    int multiplier(int restraint) const { return 3 * coordinates + restraint; }
    int side(int restraint) const { return multiplier(restraints()) + 2 * (restraint - bonds()); }
    int tie(int restraint) const { return side(restraint) + 1; }
    int parameter(int i) const { return side(restraints()) + i; }
    int work() const { return parameter(parameters); }
    int heat() const { return work() + 1; }
    int size() const { return heat() + 1; }

    /// For any symbol that the record holds.
    int of(Symbol symbol) const {
        switch (symbol.role) {
        case Role::Parameter:
            return parameter(symbol.index);
        case Role::Position:
            return position(symbol.index);
        case Role::Rate:
            return rate(symbol.index);
        case Role::Acceleration:
            return acceleration(symbol.index);
        case Role::Force:
            return multiplier(symbol.index);
        case Role::Ledger:
            return work() + symbol.index;
        case Role::Switch:
            return multiplier(bonds() + symbol.index);
        default:
            return side(bonds()) + symbol.index;
        }
    }
};

struct State {
    double time = 0;
    std::vector<double> values; ///< in the order of `Layout`
    std::vector<int> held; ///< the restraints that act, in rising order: constraints, resting contacts, and what sticks
    bool isDelicate = false; ///< the formulas may lose their digits near here, and are refined where they do

    bool holds(int restraint) const { return std::ranges::binary_search(held, restraint); }
    std::vector<int> heldConstraints(const Layout& layout) const {
        return {held.begin(), std::ranges::lower_bound(held, layout.constraints)};
    }
};

} // namespace llab

#pragma once

#include "core/numerics/tolerances.h"
#include "core/program/layout.h"
#include "core/program/restraint.h"

#include <algorithm>

namespace llab {

/// The restraints that act, in the order of the solve: constraints, resting contacts, and what sticks.
class Held {
public:
    bool contains(const Restraint& restraint) const {
        return std::ranges::binary_search(list_, restraint.number, {}, &Restraint::number);
    }
    void add(const Restraint& restraint) {
        if (!contains(restraint))
            list_.insert(std::ranges::lower_bound(list_, restraint.number, {}, &Restraint::number), &restraint);
    }
    void remove(const Restraint& restraint) { std::erase(list_, &restraint); }
    void keepConstraints() { list_ = constraints(); }

    const Restraints& all() const { return list_; }
    Restraints constraints() const {
        return {list_.begin(), std::ranges::partition_point(list_, &Restraint::is<Constraint>)};
    }
    bool isEmpty() const { return list_.empty(); }
    bool hasConstraints() const { return !isEmpty() && list_.front()->is<Constraint>(); }
    /// Whether anything but a constraint is held.
    bool hasOthers() const { return !isEmpty() && !list_.back()->is<Constraint>(); }
    bool operator==(const Held&) const = default;

private:
    Restraints list_;
};

/// One instant of a motion.
struct State {
    double time = 0;
    std::vector<double> values; ///< in the order of `Layout`
    Held held;
    bool isDelicate = false; ///< the formulas may lose their digits near here, and are refined where they do

    double operator[](Slot slot) const { return values[slot]; }
    double& operator[](Slot slot) { return values[slot]; }
    bool holds(const Restraint& restraint) const { return held.contains(restraint); }
    /// It exerts no force from then on.
    void release(const Restraint& restraint) {
        held.remove(restraint);
        values[restraint.multiplier] = 0;
    }
    /// Leaves it on neither side, and with no multiplier.
    void clear(const Sided& sided) { values[sided.multiplier] = values[sided.side] = values[sided.tie] = 0; }
    /// Puts a sign on a side, or with `side` 0 into the tie that sign(0) and step(0) describe.
    void setSide(const Switch& own, double side) {
        values[own.side] = values[own.multiplier] = side;
        values[own.tie] = side == 0 ? 1 : 0;
        held.remove(own);
    }
    bool slides(const Slip& slip) const {
        return values[slip.side] != 0 || (slip.plane && values[slip.plane->across->side] != 0);
    }
};

} // namespace llab

// The names of the restraints' forces, and Coulomb's law in symbols.
#include "core/mechanics/scope.h"

namespace llab {
namespace {

/// The first slip of the restraint that the slip at `index` belongs to.
int firstSlipOf(const std::vector<int>& slipOwners, int index) {
    return static_cast<int>(std::ranges::find(slipOwners, slipOwners[index]) - slipOwners.begin());
}

} // namespace

QString Scope::frictionNameOf(int index) const {
    const std::vector<int> owners = blueprint_->slipOwners();
    return blueprint_->restraint(owners[index]).frictionName(index - firstSlipOf(owners, index));
}

Expr Scope::frictionAlong(int slip) {
    return graph_.add(
        graph_.symbol({Role::Force, blueprint_->restraintCount() + slip}),
        graph_.multiply(slidingShare(slip), graph_.symbol({Role::Force, blueprint_->slipOwners()[slip]})));
}

std::optional<Expr> Scope::resolveForce(const QString& owner, const QString& part) {
    for (int b = 0, slip = 0; b < blueprint_->restraintCount();
         slip += static_cast<int>(blueprint_->restraint(b++).slips.size())) {
        const RestraintEntry& entry = blueprint_->restraint(b);
        if (entry.name != owner)
            continue;
        if (part == "force")
            return graph_.symbol({Role::Force, b});
        for (int own = 0; own < std::ssize(entry.slips); ++own)
            if (entry.frictionName(own) == owner + '.' + part)
                return frictionAlong(slip + own);
        if (part == "friction" && entry.slips.size() == 2)
            return graph_.make(Op::Sqrt,
                               graph_.add(graph_.square(frictionAlong(slip)), graph_.square(frictionAlong(slip + 1))));
    }
    return std::nullopt;
}

Expr Scope::slidingShare(int index) {
    Graph& g = graph_;
    const std::vector<int> owners = blueprint_->slipOwners();
    const int first = firstSlipOf(owners, index);
    const RestraintEntry& entry = blueprint_->restraint(owners[index]);
    const Expr kinetic = lower(entry.friction, Context::State);
    const Expr surplus = g.subtract(lower(entry.staticFriction, Context::State), kinetic);
    Expr direction = g.symbol({Role::Side, 2 * index});
    if (entry.slips.size() == 2) {
        const std::array slips{lower(entry.slips[0], Context::State), lower(entry.slips[1], Context::State)};
        const Expr speed = g.make(Op::Sqrt, g.add(g.square(slips[0]), g.square(slips[1])));
        const Expr follows = g.symbol({Role::Side, 2 * (first + 1) + 1});
        direction = g.add(g.multiply(g.subtract(Expr::One, follows), direction),
                          g.multiply(follows, g.divide(slips.at(index - first), speed)));
    }
    if (owners[index] < std::ssize(blueprint_->constraints))
        direction = g.multiply(direction, g.symbol({Role::Side, 2 * (static_cast<int>(owners.size()) + first)}));
    return g.negate(g.multiply(direction, g.add(kinetic, g.multiply(g.symbol({Role::Side, 2 * first + 1}), surplus))));
}

} // namespace llab

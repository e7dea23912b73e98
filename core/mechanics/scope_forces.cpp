// The names of the bonds' forces, and Coulomb's law in symbols.
#include "core/mechanics/scope.h"

namespace llab {
namespace {

/// The first slip of the bond that the slip at `index` belongs to.
int firstSlipOf(const std::vector<int>& slipBonds, int index) {
    return static_cast<int>(std::ranges::find(slipBonds, slipBonds[index]) - slipBonds.begin());
}

} // namespace

QString Scope::frictionNameOf(int index) const {
    const std::vector<int> bonds = project_->slipBonds();
    return project_->bond(bonds[index]).frictionName(index - firstSlipOf(bonds, index));
}

Expr Scope::frictionAlong(int slip) {
    return graph_.add(graph_.symbol({Role::Force, project_->bondCount() + slip}),
                      graph_.multiply(slidingShare(slip), graph_.symbol({Role::Force, project_->slipBonds()[slip]})));
}

std::optional<Expr> Scope::resolveForce(const QString& owner, const QString& part) {
    for (int b = 0, slip = 0; b < project_->bondCount(); slip += static_cast<int>(project_->bond(b++).slips.size())) {
        const Restriction& bond = project_->bond(b);
        if (bond.name != owner)
            continue;
        if (part == "force")
            return graph_.symbol({Role::Force, b});
        for (int own = 0; own < std::ssize(bond.slips); ++own)
            if (bond.frictionName(own) == owner + '.' + part)
                return frictionAlong(slip + own);
        if (part == "friction" && bond.slips.size() == 2)
            return graph_.make(Op::Sqrt,
                               graph_.add(graph_.square(frictionAlong(slip)), graph_.square(frictionAlong(slip + 1))));
    }
    return std::nullopt;
}

Expr Scope::slidingShare(int index) {
    Graph& g = graph_;
    const std::vector<int> bonds = project_->slipBonds();
    const int first = firstSlipOf(bonds, index);
    const Restriction& bond = project_->bond(bonds[index]);
    const Expr kinetic = lower(bond.friction, Context::State);
    const Expr surplus = g.subtract(lower(bond.staticFriction, Context::State), kinetic);
    Expr direction = g.symbol({Role::Side, 2 * index});
    if (bond.slips.size() == 2) {
        const std::array slips{lower(bond.slips[0], Context::State), lower(bond.slips[1], Context::State)};
        const Expr speed = g.make(Op::Sqrt, g.add(g.square(slips[0]), g.square(slips[1])));
        const Expr follows = g.symbol({Role::Side, 2 * (first + 1) + 1});
        direction = g.add(g.multiply(g.subtract(Expr::One, follows), direction),
                          g.multiply(follows, g.divide(slips.at(index - first), speed)));
    }
    if (bonds[index] < std::ssize(project_->constraints))
        direction = g.multiply(direction, g.symbol({Role::Side, 2 * (static_cast<int>(bonds.size()) + first)}));
    return g.negate(g.multiply(direction, g.add(kinetic, g.multiply(g.symbol({Role::Side, 2 * first + 1}), surplus))));
}

} // namespace llab

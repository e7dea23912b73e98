#include "core/mechanics/equations.h"

#include "core/formula/print.h"
#include "core/formula/simplify.h"

namespace llab {

Syntax writeOut(const Scope& scope, Expr e) {
    constexpr int mostSymbols = 20'000;
    if (writtenSize(scope.graph(), e) > mostSymbols)
        throw Fault(scope.project().energies.place,
                    Core::tr("Written out, an equation would have more than %1 symbols, which is the limit. The system can still be run.").arg(mostSymbols));
    return toSyntax(scope.graph(), e, [&](Symbol symbol) { return scope.nameOf(symbol); });
}

std::vector<Equation> equationsOfMotion(System& system) {
    Graph& g = system.scope.graph();
    Simplifier simplify(g, static_cast<std::int64_t>(Effort::Reading));
    std::vector<Expr> bondForces(system.residuals.size(), Expr::Zero);
    for (int b = 0; b < std::ssize(system.bonds); ++b)
        for (const auto& [index, normal] : system.bonds[b].normal)
            bondForces[index] = g.add(bondForces[index], g.multiply(g.symbol({Role::Force, b}), normal));

    std::unordered_map<Expr, Expr> done;
    const auto dropAcceleration = [&](Expr e) { return g[e].op == Op::Symbol && g.roles(e).has(Role::Acceleration) ? Expr::Zero : e; };
    std::vector<Equation> equations;
    for (std::size_t i = 0; i < system.residuals.size(); ++i) {
        Expr left = Expr::Zero;
        for (const auto& [index, mass] : gradient(g, system.residuals[i], Role::Acceleration))
            left = g.add(left, g.multiply(mass, g.symbol({Role::Acceleration, index})));
        const Expr right = g.subtract(bondForces[i], g.rewrite(system.residuals[i], dropAcceleration, done));
        equations.push_back({writeOut(system.scope, simplify(left)), writeOut(system.scope, simplify(right))});
    }
    return equations;
}

} // namespace llab

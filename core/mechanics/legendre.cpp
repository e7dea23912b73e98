#include "core/mechanics/legendre.h"

namespace llab {

Legendre::Legendre(Scope& scope)
    : graph_(scope.graph()), first_(static_cast<int>(scope.blueprint().parameters.size())) {
    Graph& g = graph_;
    const std::vector<Coordinate>& coordinates = scope.blueprint().coordinates;
    const auto count = static_cast<int>(std::ranges::count(coordinates, false, &Named::isMade));
    const auto offer = [&](const auto& momentumOf) {
        for (int i = 0; i < count; ++i)
            scope.offer("p_" + coordinates[i].name, momentumOf(i));
        scope.forgetDefinitions();
    };
    offer([&](int i) { return g.symbol({Role::Parameter, first_ + i}); });
    const Expr hamiltonian = scope.lower(scope.blueprint().energies.hamiltonian, Context::Position);
    rates_.assign(count, Expr::Zero);
    for (const auto& [index, slope] : gradient(g, hamiltonian, Role::Parameter))
        if (index >= first_)
            rates_[index - first_] = slope;
    const std::optional<std::vector<Expr>> momenta = momentaWith({});
    if (!momenta)
        return;
    const std::vector<Expr> none(count, Expr::Zero);
    Expr twiceKinetic = Expr::Zero;
    for (int i = 0; i < count; ++i)
        twiceKinetic = g.add(twiceKinetic,
                             g.multiply(g.subtract(g.symbol({Role::Rate, i}), with(rates_[i], none)), (*momenta)[i]));
    lagrangian_ = g.subtract(g.half(twiceKinetic), with(hamiltonian, none));
    offer([&](int i) { return (*momenta)[i]; });
}

Expr Legendre::with(Expr e, const std::vector<Expr>& momenta) {
    return substituted(graph_, e, [&](Symbol symbol) {
        return symbol.role == Role::Parameter && symbol.index >= first_ ? std::optional(momenta[symbol.index - first_])
                                                                        : std::nullopt;
    });
}

/// Gauss's elimination in symbols, on the entries that are not 0.
std::optional<std::vector<Expr>> Legendre::momentaWith(const std::map<int, Expr>& given) {
    Graph& g = graph_;
    const auto count = static_cast<int>(rates_.size());
    std::vector<Expr> known(count, Expr::Zero);
    for (const auto& [i, momentum] : given)
        known[i] = momentum;
    const auto isMomentum = [this](Symbol symbol) { return symbol.role == Role::Parameter && symbol.index >= first_; };
    std::vector<std::map<int, Expr>> upper(count);
    std::vector<Expr> p = known;
    for (int i = 0; i < count; ++i) {
        if (given.contains(i)) {
            upper[i][i] = Expr::One;
            continue;
        }
        for (const auto& [index, entry] : gradient(g, rates_[i], Role::Parameter)) {
            if (index >= first_ && std::ranges::any_of(g.symbolsIn(entry), isMomentum))
                return std::nullopt;
            if (index >= first_ + i && !given.contains(index - first_))
                upper[i][index - first_] = entry;
        }
        p[i] = g.subtract(g.symbol({Role::Rate, i}), with(rates_[i], known));
    }
    for (int k = 0; k < count; ++k) {
        const Expr pivot = upper[k][k];
        if (pivot == Expr::Zero)
            return std::nullopt;
        for (auto row = upper[k].upper_bound(k); row != upper[k].end(); ++row) {
            const Expr factor = g.divide(row->second, pivot);
            for (auto column = row; column != upper[k].end(); ++column)
                upper[row->first][column->first] =
                    g.subtract(upper[row->first][column->first], g.multiply(factor, column->second));
            p[row->first] = g.subtract(p[row->first], g.multiply(factor, p[k]));
        }
    }
    for (int k = count - 1; k >= 0; --k) {
        for (auto column = upper[k].upper_bound(k); column != upper[k].end(); ++column)
            p[k] = g.subtract(p[k], g.multiply(column->second, p[column->first]));
        p[k] = g.divide(p[k], upper[k][k]);
    }
    return p;
}

std::vector<Expr> Legendre::ratesWith(const std::map<int, Expr>& momenta) {
    const std::vector<Expr> all = momentaWith(momenta).value();
    std::vector<Expr> rates = rates_;
    for (Expr& rate : rates)
        rate = with(rate, all);
    return rates;
}

} // namespace llab

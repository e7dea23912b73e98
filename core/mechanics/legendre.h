#pragma once

#include "core/mechanics/scope.h"

namespace llab {

/// Goes from a Hamiltonian H = ½ pᵀA p + b·p + H₀ to its Lagrangian. With q′ = A p + b, that is ½ (q′ − b)·p − H₀.
/// It then offers each momentum to the scope, as a formula of the rates.
class Legendre {
public:
    /// Throws a `Fault`.
    explicit Legendre(Scope& scope);

    /// Nothing unless the Hamiltonian has that form, with an A that can be inverted.
    std::optional<Expr> lagrangian() const { return lagrangian_; }
    /// The rates, where some momenta are given in place of their own.
    std::vector<Expr> ratesWith(const std::map<int, Expr>& momenta);

private:
    /// The others follow from their rates.
    std::optional<std::vector<Expr>> momentaWith(const std::map<int, Expr>& given);
    Expr with(Expr e, const std::vector<Expr>& momenta);

    Graph& graph_;
    int first_; ///< the momenta stand in as the parameters from here on
    std::vector<Expr> rates_;
    std::optional<Expr> lagrangian_;
};

} // namespace llab

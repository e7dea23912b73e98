#pragma once

#include "core/formula/graph.h"

#include <map>

namespace llab {

/// An atom is anything that is not multiplied out: a symbol, a function, or a bracket that is kept.
struct Factor {
    Expr atom = Expr::One;
    int exponent = 1;

    auto operator<=>(const Factor&) const = default; // NOLINT(modernize-use-nullptr): it mistakes the 0 of <=>
};

/// Factors in the order of their atoms, each atom once, no exponent 0.
using Monomial = std::vector<Factor>;
/// Monomials with their coefficients, none of them 0.
using Polynomial = std::map<Monomial, Number>;

int exponentOf(const Monomial& monomial, Expr atom);
Monomial times(Monomial monomial, Factor factor);
Monomial times(Monomial a, const Monomial& b);
Monomial inverse(Monomial monomial);
/// The factors that every term has. There is at least one term.
Monomial commonFactors(const Polynomial& terms);

void addTerm(Polynomial& sum, const Monomial& monomial, Number coefficient);
void addScaled(Polynomial& sum, const Polynomial& terms, Number scale);
Polynomial times(const Polynomial& a, const Polynomial& b);

} // namespace llab

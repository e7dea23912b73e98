#pragma once

#include "core/formula/polynomial.h"

namespace llab {

/// Sines and cosines of polynomials in one normal form, and the identities that shorten sums of them.
class Trigonometry {
public:
    explicit Trigonometry(Graph& graph) : graph_(graph) {}

    /// sin or cos of `angle`, with quarter turns and a leading minus taken out.
    Polynomial of(Op function, Polynomial angle);

    /// Applies sin² + cos² = 1 and the addition theorems wherever they do not add a term.
    void contract(Polynomial& sum);

private:
    bool isWave(Expr atom) const { return angles_.contains(atom); }
    Expr cofunction(Expr wave);
    bool mergeSquares(Polynomial& sum, const Monomial& term);
    bool mergeAngles(Polynomial& sum, const Monomial& term);
    bool mergePair(Polynomial& sum, const Monomial& term, Expr first, Expr second);

    Graph& graph_;
    std::unordered_map<Expr, Polynomial> angles_; ///< of each sine and cosine made here
};

} // namespace llab

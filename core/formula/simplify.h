#pragma once

#include "core/formula/graph.h"

namespace llab {

/// Multiplies out, cancels, applies the trigonometric identities and gathers like terms.
class Simplifier {
public:
    /// `effort` bounds the number of terms handled over all calls. Past it, expressions come back as they are.
    Simplifier(Graph& graph, std::int64_t effort) : graph_(graph), effort_(effort) {}

    /// The shortest form found.
    Expr operator()(Expr e);

    /// A normal form of `e` or of −`e`, the same for both, and whether it is the latter.
    std::pair<Expr, bool> upToSign(Expr e);

private:
    Graph& graph_;
    std::int64_t effort_;
};

/// The number of symbols, numbers and functions in `e` when it is written out.
double writtenSize(const Graph& graph, Expr e);

} // namespace llab

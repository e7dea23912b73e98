#pragma once

#include "core/formula/graph.h"

namespace llab {

/// Finds the springs in a potential: a square, as in k (x − L)²/2, of a length plus a constant.
class Springs {
public:
    Springs(const Graph& graph, Expr potential);

    /// Whether one of them stretches with that length, or against it.
    bool stretchWith(Expr length) const;

private:
    const Graph& graph_;
    std::vector<Expr> stretches_;
};

} // namespace llab

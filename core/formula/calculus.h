#pragma once

#include "core/formula/graph.h"

namespace llab {

/// One entry of a sparse gradient.
struct Partial {
    int index = 0;
    Expr value = Expr::Zero;
};

/// The derivative of a function or power with respect to its operand `which` (0 or 1).
Expr operandDerivative(Graph& graph, Expr e, int which);

/// The partial derivatives of `root` that are not zero, with respect to the symbols of one role, by index.
/// One backward sweep finds them all, so the cost does not grow with their number.
std::vector<Partial> gradient(Graph& graph, Expr root, Role role);

/// `e` with symbols replaced, all at once: a symbol that a replacement brings in is left alone.
Expr substituted(Graph& graph, Expr e, const std::function<std::optional<Expr>(Symbol)>& replacement);
/// `e` with each symbol of these roles at 0.
Expr withZero(Graph& graph, Expr e, Roles roles);

/// Total time derivatives. It remembers its results, so shared parts are derived once.
class TimeDerivative {
public:
    /// `root` holds no acceleration. Forces and switches count as constant.
    Expr operator()(Graph& graph, Expr root);

private:
    Expr of(Expr e) const;
    Expr derive(Graph& graph, Expr e) const;

    std::unordered_map<Expr, Expr> known_;
};

} // namespace llab

#pragma once

#include "core/tape/tape.h"

namespace llab {

/// Some expressions, compiled to be evaluated again and again on plain numbers.
class Evaluator {
public:
    /// Any symbol that is not among `inputs` is 0.
    Evaluator(Graph& graph, const std::vector<Symbol>& inputs, const std::vector<Expr>& outputs);

    /// Valid until the next call.
    std::span<const double> operator()(std::span<const double> inputs);
    /// After a call: for each output, a size of which its rounding error is about an epsilon.
    std::vector<double> sizes() const;

private:
    Schedule schedule_;
    std::vector<Slot> outputs_;
    std::vector<double> registers_;
    std::vector<double> values_;
};

/// The first `count` symbols of each role, in turn.
std::vector<Symbol> symbolsOf(std::initializer_list<std::pair<Role, int>> counts);

} // namespace llab

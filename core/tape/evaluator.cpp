#include "core/tape/evaluator.h"

#include <algorithm>

namespace llab {

Evaluator::Evaluator(Graph& graph, const std::vector<Symbol>& inputs, const std::vector<Expr>& outputs)
    : values_(outputs.size()) {
    Tape tape(Tape::Use::Values, inputs);
    for (const Expr output : outputs)
        outputs_.push_back(tape.record(graph, output));
    schedule_ = tape.constants();
    std::ranges::copy(tape.schedule(outputs_), std::back_inserter(schedule_));
    registers_.resize(tape.size());
    tape.loadLiterals(registers_.data(), 1);
}

std::span<const double> Evaluator::operator()(std::span<const double> inputs) {
    std::ranges::copy(inputs, registers_.begin());
    evaluate(schedule_, registers_.data(), 1);
    std::ranges::transform(outputs_, values_.begin(), [this](Slot slot) { return registers_[slot]; });
    return values_;
}

std::vector<double> Evaluator::sizes() const {
    std::vector<double> all(registers_.size());
    std::ranges::transform(registers_, all.begin(), [](double value) { return std::abs(value); });
    propagateSizes(schedule_, registers_.data(), 1, all.data());
    std::vector<double> sizes(outputs_.size());
    std::ranges::transform(outputs_, sizes.begin(), [&](Slot slot) { return all[slot]; });
    return sizes;
}

std::vector<Symbol> symbolsOf(std::initializer_list<std::pair<Role, int>> counts) {
    std::vector<Symbol> symbols;
    for (const auto& [role, count] : counts)
        for (int i = 0; i < count; ++i)
            symbols.push_back({role, i});
    return symbols;
}

} // namespace llab

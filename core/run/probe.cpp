#include "core/run/probe.h"

namespace llab {

Probe::Probe(Scope& scope, const Program& program, const std::vector<Expr>& formulas) : layout_(program.layout) {
    Graph& graph = scope.graph();
    for (const Expr formula : formulas) {
        outputs_.push_back(tape_.record(graph, program.freezer.share(graph, formula)));
        moves_ = moves_ || !graph.roles(formula).within({Role::Parameter, Role::Curve});
    }
    schedule_ = tape_.schedule(outputs_);
}

Gauge::Gauge(const Probe& probe, const std::vector<Setup>& members, int member)
    : probe_(&probe), registers_(probe.tape_.size()), values_(probe.outputs_.size()) {
    for (const auto& [slot, literal] : probe.tape_.literals())
        registers_[slot] = literal;
    for (const auto& [symbol, slot] : probe.tape_.inputs()) {
        const int owner = symbol.member == Symbol::ownMember ? member : symbol.member;
        if (symbol.role == Role::Parameter)
            registers_[slot] = members[owner].parameters[symbol.index];
        else if (symbol.role == Role::Time || symbol.role == Role::Curve)
            loads_.emplace_back(slot, symbol.role == Role::Time ? 0 : -1);
        else
            loads_.emplace_back(slot, 1 + owner * probe.layout_.size() + probe.layout_.of(symbol));
    }
    evaluate(probe.tape_.constants(), registers_.data(), 1);
}

std::span<const double> Gauge::read(Row row, double u) {
    for (const auto& [slot, index] : loads_)
        registers_[slot] = index < 0 ? u : row[index];
    evaluate(probe_->schedule_, registers_.data(), 1);
    for (std::size_t i = 0; i < values_.size(); ++i)
        values_[i] = registers_[probe_->outputs_[i]];
    return values_;
}

} // namespace llab

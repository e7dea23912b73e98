#include "core/readings/probe.h"

namespace llab {

Probe::Probe(Scope& scope, const Program& program, const std::vector<Expr>& formulas, Parameters parameters)
    : layout_(program.layout) {
    layout_.parameters = parameters == Parameters::OfTheRow ? layout_.parameters : 0;
    Graph& graph = scope.graph();
    for (const Expr formula : formulas) {
        outputs_.push_back(tape_.record(graph, program.freezer.share(graph, formula)));
        moves_ = moves_ || (layout_.parameters > 0 && graph.roles(formula).has(Role::Parameter)) ||
                 !graph.roles(formula).within({Role::Parameter, Role::Curve});
    }
    schedule_ = inWaves(tape_.schedule(outputs_));
    constants_ = tape_.constants();
    refiner_ = Refiner(tape_, schedule_, outputs_);
    hazards_ = Hazards(tape_, schedule_);
}

Gauge::Gauge(const Probe& probe, const std::vector<Setup>& members, int member)
    : probe_(&probe), registers_(probe.tape_.size()), values_(probe.outputs_.size()),
      record_(1 + member * probe.layout_.size()) {
    probe.tape_.loadLiterals(registers_.data(), 1);
    for (const auto& [symbol, slot] : probe.tape_.inputs()) {
        const int owner = symbol.member == Symbol::ownMember ? member : symbol.member;
        if (symbol.role == Role::Result)
            loads_.emplace_back(slot, symbol.index);
        else if (symbol.role == Role::Parameter && probe.layout_.parameters == 0)
            registers_[slot] = members[owner].parameters[symbol.index];
        else if (symbol.role == Role::Time || symbol.role == Role::Curve)
            loads_.emplace_back(slot, symbol.role == Role::Time ? 0 : -1);
        else
            loads_.emplace_back(slot, 1 + owner * probe.layout_.size() + probe.layout_.of(symbol));
    }
    evaluate(probe.constants_, registers_.data(), 1);
}

std::span<const double> Gauge::read(Row row, double u) {
    for (const auto& [slot, index] : loads_)
        registers_[slot] = index < 0 ? u : row[index];
    row_ = row;
    if (probe_->layout_.parameters > 0)
        evaluate(probe_->constants_, registers_.data(), 1);
    constexpr std::size_t leastCompiled = 150; // a scene has hundreds of smaller ones, and each code takes a page
    const Schedule& schedule = probe_->schedule_;
    if (const Evaluation* code =
            schedule.size() < leastCompiled ? nullptr : code_.use(1, [&] { return machineCodeFor(schedule, 1); }))
        (*code)(registers_.data());
    else
        evaluate(schedule, registers_.data(), 1);
    if (const Refiner& refiner = probe_->refiner_;
        refiner.mayBeNeeded() &&
        (isLenient_ ? refiner.lacksValue(registers_.data(), 1) : refiner.isNeeded(registers_.data(), 1, scales_)))
        refiner.refine(registers_.data(), 1);
    for (std::size_t i = 0; i < values_.size(); ++i)
        values_[i] = registers_[probe_->outputs_[i]];
    return values_;
}

std::vector<int> Gauge::wantedOf(int member) const {
    const int size = probe_->layout_.size();
    std::vector<int> wanted;
    for (const auto& [slot, index] : loads_)
        if (const int own = index - 1 - member * size; own >= 0 && own < size)
            wanted.push_back(own);
    return wanted;
}

std::vector<double> Gauge::sizes() const {
    // An acceleration or force that should be 0 is the rounding error of the others.
    const Layout& layout = probe_->layout_;
    double largest = 0;
    for (int i = layout.acceleration(0); i < layout.switchValues(); ++i)
        largest = std::max(largest, std::abs(row_[record_ + i]));
    std::vector<double> sizes(registers_.size());
    std::ranges::transform(registers_, sizes.begin(), [](double value) { return std::abs(value); });
    for (const auto& [symbol, slot] : probe_->tape_.inputs())
        if (symbol.role == Role::Acceleration || symbol.role == Role::Force)
            sizes[slot] = largest;
        else if (symbol.role == Role::Touch)
            sizes[slot] = std::max(largest, std::abs(row_[record_ + layout.touchSum(symbol.index / 2 * 2)]));
    propagateSizes(probe_->schedule_, registers_.data(), 1, sizes.data());
    std::vector<double> ofOutputs(values_.size());
    std::ranges::transform(probe_->outputs_, ofOutputs.begin(), [&](Slot slot) { return sizes[slot]; });
    return ofOutputs;
}

} // namespace llab

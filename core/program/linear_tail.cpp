#include "core/program/linear_tail.h"

#include "core/numerics/roots.h"

namespace llab {

bool LinearTail::addRow(Slot residual, Slot mass, const Tape& tape, const std::vector<const Instruction*>& linear,
                        std::size_t mostWays) {
    std::map<Slot, int> places;
    std::vector<std::pair<Slot, int>> pending;
    const auto go = [&](Slot to, const Way& way) {
        if (!tape.roles(to).within({Role::Parameter, Role::Side, Role::Acceleration})) {
            pending.emplace_back(to, ways_.size());
            ways_.push_back(way);
        }
    };
    go(residual, {-1, Code::Shrink, mass});
    while (!pending.empty() && ways_.size() <= mostWays) {
        const auto [slot, way] = pending.back();
        pending.pop_back();
        const Instruction* step = linear[slot];
        if (step == nullptr) {
            const auto [place, isNew] = places.try_emplace(slot, sums_.terms.size());
            if (isNew)
                sums_.terms.push_back(slot);
            ways_[way].term = place->second;
        } else if (step->code == Code::Scale) {
            go(step->b, {way, Code::Scale, step->a});
        } else {
            go(step->a, {way, step->code == Code::Subtract ? Code::Add : step->code, step->b});
            if (step->code == Code::Add || step->code == Code::Subtract)
                go(step->b, {way, step->code == Code::Add ? Code::Add : Code::Negate});
        }
    }
    sums_.ends.push_back(static_cast<int>(sums_.terms.size()));
    return pending.empty();
}

std::optional<LinearTail> LinearTail::of(const Program& program, const Schedule& series) {
    const Tape& tape = program.tape;
    const auto isOwn = [](const SparseRow& row) { return row.size() == 1; };
    if (!program.massIsConstant || !std::ranges::all_of(program.mass, isOwn))
        return std::nullopt;
    std::vector<const Instruction*> linear(tape.size());
    for (const Instruction& step : series)
        if (step.code <= Code::Negate || (step.code <= Code::Shrink && !tape.roles(step.out).has(Role::Side)))
            linear[step.out] = &step;
    LinearTail tail;
    for (int i = 0; i < program.layout.coordinates; ++i)
        if (program.mass[i][0].index != i ||
            !tail.addRow(program.residuals[i], program.mass[i][0].slot, tape, linear, 8 * series.size()))
            return std::nullopt;
    if (std::ranges::any_of(tail.sums_.terms, [&](Slot term) { return tape.roles(term).has(Role::Acceleration); }))
        return std::nullopt;
    tail.core_ = tape.schedule(tail.sums_.terms);
    std::erase_if(tail.core_, [&](const Instruction& step) {
        return tape.roles(step.out).within({Role::Parameter, Role::Side});
    });
    return tail;
}

std::vector<double> LinearTail::weightsIn(const double* registers) const {
    std::vector<double> factors;
    factors.reserve(ways_.size());
    std::vector<double> weights(sums_.terms.size());
    for (const Way& way : ways_) {
        double factor = way.from < 0 ? -1 : factors[way.from];
        if (way.code == Code::Negate)
            factor = -factor;
        else if (const double constant = registers[way.constant * seriesStride]; way.code != Code::Add)
            factor = way.code == Code::Scale ? factor * constant : factor / constant;
        factors.push_back(factor);
        if (way.term >= 0)
            weights[way.term] += factor;
    }
    return weights;
}

} // namespace llab

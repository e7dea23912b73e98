#include "core/tape/tape.h"

#include "core/formula/calculus.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace llab {

Tape::Tape(Use use, const std::vector<Symbol>& firstInputs) : use_(use) {
    for (const Symbol symbol : firstInputs)
        input(symbol);
}

Slot Tape::newSlot(Roles roles) {
    roles_.push_back(roles);
    producers_.push_back(-1);
    return size() - 1;
}

Slot Tape::literal(std::optional<Number> number) {
    return literals_.emplace_back(Literal{newSlot({}), number ? number->value() : std::numbers::pi, number}).slot;
}

std::optional<double> Tape::literalAt(Slot slot) const {
    const auto found = std::ranges::lower_bound(literals_, slot, {}, &Literal::slot);
    return found != literals_.end() && found->slot == slot ? std::optional(found->value) : std::nullopt;
}

void Tape::loadLiterals(double* registers, std::ptrdiff_t stride) const {
    for (const Literal& literal : literals_)
        registers[literal.slot * stride] = literal.value;
}

Slot Tape::input(Symbol symbol) {
    const auto [entry, isNew] = inputSlots_.try_emplace(symbol, size());
    if (isNew)
        inputs_.push_back({symbol, newSlot({symbol.role})});
    return entry->second;
}

Slot Tape::emitInstruction(Code code, Op op, Slot a, Slot b) {
    if ((code == Code::Add || code == Code::Multiply) && a > b)
        std::swap(a, b);
    const auto kind = static_cast<std::uint64_t>(code) << 8U | static_cast<std::uint64_t>(op);
    const auto [entry, isNew] = emitted_.try_emplace(
        kind << 48U | static_cast<std::uint64_t>(a) << 24U | static_cast<std::uint64_t>(b), size());
    if (isNew) {
        for (int results = code == Code::SinCos ? 3 : 1; results > 0; --results)
            producers_[newSlot(roles_[a] | roles_[b])] = static_cast<int>(instructions_.size());
        instructions_.push_back({code, op, entry->second, a, b});
    }
    return entry->second;
}

Slot Tape::emitProduct(Graph& graph, Node node) {
    const auto isGate = [&](Expr e) {
        return graph[e].op == Op::Step ||
               (!graph.isConstant(e) && graph.roles(e).within({Role::Parameter, Role::Side, Role::Switch}));
    };
    if (isGate(node.b) || (!isGate(node.a) && isSteady(slots_[node.b])))
        std::swap(node.a, node.b);
    const Slot a = slots_[node.a];
    const Slot b = slots_[node.b];
    if (isGate(node.a))
        return emitInstruction(Code::Gate, Op::Multiply, a, b);
    if (a == b)
        return emitInstruction(Code::Square, Op::Multiply, a, a);
    return emitInstruction(isSteady(a) ? Code::Scale : Code::Multiply, Op::Multiply, a, b);
}

Slot Tape::emitPower(Graph& graph, Node node) {
    const Slot base = slots_[node.a];
    const Number exponent = graph.numberOf(node.b).value_or(0);
    if (!exponent.isWhole() || exponent.numerator() < 2)
        return emitInstruction(Code::Power, Op::Power, base, slots_[node.b]);
    // Whole powers are multiplied out by squaring, since the general recurrence divides by the base.
    Slot result = -1;
    Slot square = base;
    for (std::int64_t rest = exponent.numerator(); rest > 0; rest /= 2) {
        if (rest % 2 == 1)
            result = result < 0 ? square : emitInstruction(Code::Multiply, Op::Multiply, result, square);
        if (rest > 1)
            square = emitInstruction(Code::Square, Op::Multiply, square, square);
    }
    return result;
}

Slot Tape::emitChain(Graph& graph, Expr e) {
    const Node node = graph[e];
    const bool binary = operandCount(node.op) == 2;
    const Slot out = emitInstruction(Code::Chain, node.op, slots_[node.a], slots_[binary ? node.b : node.a]);
    slots_[e] = out; // a derivative such as 1 + tan² needs the result itself
    for (int which = 0; use_ == Use::Series && which < operandCount(node.op); ++which) {
        if (isSteady(slots_[which == 0 ? node.a : node.b]))
            continue;
        const Slot derivative = record(graph, operandDerivative(graph, e, which));
        (which == 0 ? instructions_[producers_[out]].da : instructions_[producers_[out]].db) = derivative;
    }
    return out;
}

Slot Tape::emitNode(Graph& graph, Expr e) {
    const Node node = graph[e];
    if (const auto number = graph.numberOf(e))
        return literal(number);
    if (operandCount(node.op) == 0)
        return node.op == Op::Pi ? literal(std::nullopt) : input(graph.symbolOf(e));
    const Slot a = slots_[node.a];
    const Slot b = operandCount(node.op) == 2 ? slots_[node.b] : a;
    switch (node.op) {
    case Op::Add:
        return emitInstruction(Code::Add, node.op, a, b);
    case Op::Subtract:
        return emitInstruction(Code::Subtract, node.op, a, b);
    case Op::Negate:
        return emitInstruction(Code::Negate, node.op, a, b);
    case Op::Multiply:
        return emitProduct(graph, node);
    case Op::Divide:
        if (isSteady(b))
            return emitInstruction(Code::Shrink, node.op, a, b);
        return emitInstruction(graph[node.b].op == Op::Sqrt ? Code::Direction : Code::Divide, node.op, a, b);
    case Op::Power:
        if (isSteady(b))
            return powers_.emplace_back(Power{emitPower(graph, node), a, b}).out;
        return use_ == Use::Values
                   ? emitChain(graph, e)
                   : record(graph, graph.make(Op::Exp, graph.multiply(node.b, graph.make(Op::Log, node.a))));
    case Op::Sin:
    case Op::Cos:
        return emitInstruction(Code::SinCos, Op::Sin, a, b) + (node.op == Op::Cos ? 1 : 0);
    case Op::Sqrt:
        return emitInstruction(Code::Sqrt, node.op, a, b);
    default:
        return emitChain(graph, e);
    }
}

Slot Tape::record(Graph& graph, Expr e) {
    if (!slots_.contains(e)) {
        for (const Expr part : graph.below({&e, 1}, [this](Expr candidate) { return !slots_.contains(candidate); })) {
            const Slot slot = slots_.contains(part) ? slots_[part] : emitNode(graph, part);
            slots_[part] = slot;
        }
    }
    return slots_[e];
}

Schedule Tape::constants() const {
    Schedule schedule;
    std::ranges::copy_if(instructions_, std::back_inserter(schedule),
                         [this](const Instruction& step) { return roles_[step.out].within({Role::Parameter}); });
    return schedule;
}

Schedule Tape::schedule(std::vector<Slot> roots, std::optional<Roles> anyOf) const {
    std::vector<char> needed(instructions_.size());
    std::size_t count = 0;
    const auto isNew = [&](Slot slot) {
        return slot >= 0 && producers_[slot] >= 0 && needed[producers_[slot]] == 0 &&
               !roles_[slot].within({Role::Parameter}) && (!anyOf || roles_[slot].meets(*anyOf));
    };
    while (!roots.empty()) {
        const Slot slot = roots.back();
        roots.pop_back();
        if (!isNew(slot))
            continue;
        needed[producers_[slot]] = 1;
        ++count;
        const Instruction& step = instructions_[producers_[slot]];
        for (const Slot operand : {step.a, step.b, step.da, step.db})
            if (isNew(operand))
                roots.push_back(operand);
    }
    Schedule schedule;
    schedule.reserve(count);
    for (std::size_t i = 0; schedule.size() < count; ++i)
        if (needed[i] != 0)
            schedule.push_back(instructions_[i]);
    return schedule;
}

Hazards::Hazards(const Tape& tape, const Schedule& schedule) {
    const auto moves = [&](Slot slot) { return !tape.roles(slot).within({Role::Parameter, Role::Side}); };
    std::vector<bool> isComputed(tape.size());
    for (const Instruction& step : schedule) {
        isComputed[step.out] = true;
        if ((step.op == Op::Exp || step.op == Op::Tanh || step.op == Op::Cosh) && moves(step.a))
            steeps.push_back(step.a);
        if (step.op == Op::Divide && moves(step.b))
            divisors.push_back(step.b);
        if (step.code == Code::Power && moves(step.a) && tape.literalAt(step.b).value_or(0) < 0)
            divisors.push_back(step.a);
    }
    for (const Tape::Power& power : tape.powers())
        if (isComputed[power.out] && moves(power.base) &&
            tape.literalAt(power.exponent).value_or(highPower) >= highPower)
            powers.push_back(power);
    for (std::vector<Slot>* list : {&steeps, &divisors}) {
        std::ranges::sort(*list);
        list->erase(std::unique(list->begin(), list->end()), list->end());
    }
}

Schedule inWaves(const Schedule& schedule) {
    constexpr int codes = static_cast<int>(Code::Chain) + 1;
    if (schedule.empty())
        return {};
    std::vector<int> depths(std::ranges::max(schedule, {}, &Instruction::out).out + 3);
    const auto waveOf = [&](const Instruction& step) { return depths[step.out] * codes + static_cast<int>(step.code); };
    std::vector<int> starts; // of each wave, once they are summed
    for (const Instruction& step : schedule) {
        std::fill_n(&depths[step.out], step.code == Code::SinCos ? 3 : 1, 1 + std::max(depths[step.a], depths[step.b]));
        starts.resize(std::max<std::size_t>(starts.size(), waveOf(step) + 2));
        ++starts[waveOf(step) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    Schedule sorted(schedule.size());
    for (const Instruction& step : schedule)
        sorted[starts[waveOf(step)]++] = step;
    return sorted;
}

void evaluate(const Schedule& schedule, double* registers, std::ptrdiff_t stride) {
    for (const Instruction& step : schedule) {
        const double a = registers[step.a * stride];
        const double b = registers[step.b * stride];
        double& out = registers[step.out * stride];
        switch (step.code) {
        case Code::Add:
            out = a + b;
            break;
        case Code::Subtract:
            out = a - b;
            break;
        case Code::Negate:
            out = -a;
            break;
        case Code::Scale:
        case Code::Multiply:
        case Code::Square:
            out = a * b;
            break;
        case Code::Gate:
            out = a == 0 ? 0 : a * b;
            break;
        case Code::Shrink:
        case Code::Divide:
            out = a / b;
            break;
        case Code::Direction:
            out = a == 0 && b == 0 ? 0 : a / b;
            break;
        case Code::SinCos:
            out = std::sin(a);
            registers[(step.out + 1) * stride] = std::cos(a);
            break;
        default:
            out = applyOp(step.op, a, b);
        }
    }
}

void markLive(const Schedule& schedule, const double* registers, std::ptrdiff_t stride, std::vector<bool>& isLive) {
    std::for_each(schedule.rbegin(), schedule.rend(), [&](const Instruction& step) {
        if (!isLive[step.out] && (step.code != Code::SinCos || !isLive[step.out + 1]))
            return;
        isLive[step.a] = true;
        if (step.code != Code::Gate || registers[step.a * stride] != 0)
            isLive[step.b] = true;
    });
}

void propagateSizes(const Schedule& schedule, const double* registers, std::ptrdiff_t stride, double* sizes) {
    const auto magnitude = [&](Slot slot) { return slot < 0 ? 0.0 : std::abs(registers[slot * stride]); };
    for (const Instruction& step : schedule) {
        const double a = magnitude(step.a);
        const double b = magnitude(step.b);
        const double out = magnitude(step.out);
        double size = 0;
        switch (step.code) {
        case Code::Add:
        case Code::Subtract:
            size = sizes[step.a] + sizes[step.b];
            break;
        case Code::Negate:
            size = sizes[step.a];
            break;
        case Code::Scale:
        case Code::Multiply:
        case Code::Gate:
        case Code::Square:
            size = std::max(a * sizes[step.b], b * sizes[step.a]);
            break;
        case Code::Shrink:
        case Code::Divide:
        case Code::Direction:
            size = std::max(sizes[step.a], out * sizes[step.b]) / b;
            break;
        case Code::SinCos:
            size = magnitude(step.out + 1) * sizes[step.a];
            sizes[step.out + 1] = magnitude(step.out + 1) + out * sizes[step.a];
            break;
        case Code::Sqrt:
        case Code::Power:
            size = sizes[step.a] * out / a;
            break;
        case Code::Chain:
            size = magnitude(step.da) * sizes[step.a] + magnitude(step.db) * sizes[step.b];
            break;
        }
        sizes[step.out] = std::isfinite(size) ? std::max(size, out) : out;
    }
}

} // namespace llab

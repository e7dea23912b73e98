#include "core/tape/value_code.h"

#include "core/tape/machine_code.h"
#include <algorithm>

namespace llab {
namespace {

std::optional<Trace::Kind> arithmeticOf(Code code) {
    switch (code) {
    case Code::Add:
        return Trace::Kind::Add;
    case Code::Subtract:
        return Trace::Kind::Subtract;
    case Code::Negate:
    case Code::Scale:
    case Code::Multiply:
    case Code::Square:
        return Trace::Kind::Multiply;
    case Code::Shrink:
    case Code::Divide:
        return Trace::Kind::Divide;
    default:
        return std::nullopt;
    }
}

} // namespace

Evaluation machineCodeFor(const Schedule& schedule, std::ptrdiff_t stride) {
    constexpr int callsCost = 20; // in interpreted instructions
    constexpr int longest = 20'000;
    const auto calls =
        std::ranges::count_if(schedule, [](const Instruction& step) { return !arithmeticOf(step.code); });
    if (machineWidth() == 0 || callsCost * calls >= std::ssize(schedule) || std::ssize(schedule) > longest)
        return {};
    Trace trace(Trace::Rounding::Apart, machineWidth());
    const auto at = [stride](Slot slot) { return Trace::Address{0, static_cast<int>(slot * stride)}; };
    for (const Instruction& step : schedule) {
        if (const std::optional<Trace::Kind> kind = arithmeticOf(step.code)) {
            const Trace::Value a = trace.load(at(step.a), 1);
            const Trace::Value b = step.code == Code::Negate ? traced::all(-1) : trace.load(at(step.b), 1);
            trace.store(at(step.out), trace.apply(*kind, {a, b}), 1);
        } else {
            trace.call([one = Schedule{step}, stride](double* registers) { evaluate(one, registers, stride); });
        }
    }
    const MachineCode code = assemble(trace);
    if (!code)
        return {};
    return [code](double* registers) { code(registers, nullptr, nullptr, nullptr); };
}

} // namespace llab

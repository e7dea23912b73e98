#include "core/tape/machine_code.h"

// With fused multiplications everywhere, the interpreters would round otherwise.
#if defined(LLAB_HAS_ASMJIT) && defined(__x86_64__) && !defined(__FMA__)
#include "core/numerics/invariant.h"

#undef emit // Qt's
#include <asmjit/x86.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>

namespace llab {
namespace {

namespace x86 = asmjit::x86;
namespace Inst = x86::Inst;
using Kind = Trace::Kind;

/// What the code refers to while it runs.
struct Compiled {
    struct alignas(64) Constant {
        std::array<double, 8> elements{};
    };

    asmjit::JitRuntime runtime;
    std::vector<Constant> constants;
    std::vector<Trace::Call> calls;
    void (*run)(const double* const* areas) = nullptr;
};

void makeCall(const Trace::Call* call, double* area) {
    (*call)(area);
}

/// Keeps in registers the values that are needed soonest (Belady's rule). The others are read from where they stand.
class Emitter {
public:
    Emitter(asmjit::CodeHolder& code, const Trace& trace, const Compiled& compiled)
        : a_(&code), steps_(trace.steps()), compiled_(compiled), is512_(trace.widest() == 8), values_(steps_.size()),
          laterUses_(steps_.size()) {
        holders_.assign(is512_ ? 32 : 16, nothing);
        for (int at = static_cast<int>(steps_.size()) - 1; at >= 0; --at)
            for (int i = 2; i >= 0; --i)
                if (const int operand = steps_[at].operands[i]; operand >= 0)
                    laterUses_[at][i] = std::exchange(values_[operand].nextUse, at);
        function_.init(asmjit::FuncSignatureT<void, const void*>(), code.environment());
        callee_.init(asmjit::FuncSignatureT<void, const void*, double*>(), code.environment());
    }

    void write() {
        asmjit::FuncFrame frame;
        frame.init(function_);
        frame.setAvxEnabled();
        frame.setAvxCleanup();
        frame.setFuncCalls();
        frame.setCallStackSize(32); // which Windows asks for
        frame.setCallStackAlignment(16);
        frame.setDirtyRegs(asmjit::RegGroup::kVec, 0xFFFF);
        for (const x86::Gp& area : areas)
            frame.addDirtyRegs(area);
        frame.finalize();
        a_.emitProlog(frame);
        for (int area = 0; area < Trace::givenAreas; ++area)
            a_.mov(areas.at(area), x86::ptr(x86::gpq(function_.arg(0).regId()), 8 * area));
        a_.mov(areas.back(), reinterpret_cast<std::uintptr_t>(compiled_.constants.data()));
        for (int at = 0; at < std::ssize(steps_); ++at)
            writeStep(at);
        a_.emitEpilog(frame);
    }

private:
    static constexpr std::array<x86::Gp, Trace::givenAreas + 1> areas{x86::rbx, x86::r12, x86::r13, x86::r14, x86::r15};
    static constexpr int nothing = -1;
    static constexpr int never = std::numeric_limits<int>::max();

    struct Value {
        int nextUse = never;
        int place = nothing; ///< among the registers
        std::optional<Trace::Address> home;
        bool isAtHome = false; ///< or it is written there when it must give up its place
    };

    static x86::Vec vector(int place, int width) {
        return width == 8   ? x86::Vec(x86::zmm(place))
               : width == 4 ? x86::Vec(x86::ymm(place))
                            : x86::Vec(x86::xmm(place));
    }
    static x86::Mem memory(Trace::Address address) {
        const int bytes = address.area == Trace::givenAreas ? sizeof(Compiled::Constant) : sizeof(double);
        return x86::ptr(areas.at(address.area), bytes * address.index);
    }
    bool isHeld(int value) const { return values_[value].place != nothing; }
    asmjit::Operand operand(int value) const {
        return isHeld(value) ? asmjit::Operand(vector(values_[value].place, steps_[value].width))
                             : memory(values_[value].home.value());
    }
    static asmjit::InstId move(int width) { return width == 1 ? Inst::kIdVmovsd : Inst::kIdVmovupd; }

    void release(int value) {
        if (isHeld(value))
            holders_[std::exchange(values_[value].place, nothing)] = nothing;
    }

    /// A place that is free, or else that of the value which is needed last and can be read again.
    int placeToTake(const std::array<int, 3>& spared) {
        const auto ease = [&](int value) {
            if (value == nothing)
                return never;
            return values_[value].home && std::ranges::count(spared, value) == 0 ? values_[value].nextUse : -1;
        };
        auto best = std::ranges::find(holders_, nothing);
        if (best == holders_.end())
            best = std::ranges::max_element(holders_, {}, ease);
        LLAB_INVARIANT(ease(*best) >= 0); // no recurrence has that many sums under way
        return vacated(static_cast<int>(best - holders_.begin()));
    }

    /// Saves what is in a place, if that is still needed and stands nowhere else.
    int vacated(int place) {
        const int value = holders_[place];
        if (value != nothing && values_[value].nextUse != never && !std::exchange(values_[value].isAtHome, true))
            a_.emit(move(steps_[value].width), memory(values_[value].home.value()), operand(value));
        return place;
    }

    void occupy(int place, int value) {
        if (holders_[place] != nothing)
            release(holders_[place]);
        holders_[place] = value;
        values_[value].place = place;
    }

    /// Into a place that is not yet its own.
    void copyTo(int place, int value) {
        const int width = steps_[value].width;
        a_.emit(isHeld(value) ? Inst::kIdVmovapd : move(width), vector(place, width), operand(value));
    }

    void hold(int value, const std::array<int, 3>& spared) {
        if (isHeld(value))
            return;
        const int place = placeToTake(spared);
        copyTo(place, value);
        occupy(place, value);
    }

    asmjit::InstId joining(int width, bool lastIsHeld) const {
        if (width == 2)
            return lastIsHeld ? Inst::kIdVunpcklpd : Inst::kIdVmovhpd;
        return width == 8 ? Inst::kIdVinsertf64x4 : is512_ ? Inst::kIdVinsertf32x4 : Inst::kIdVinsertf128;
    }

    asmjit::InstId instructionFor(const Trace::Step& step, bool lastIsHeld) const {
        const bool isOne = step.width == 1;
        switch (step.kind) {
        case Kind::Add:
            return isOne ? Inst::kIdVaddsd : Inst::kIdVaddpd;
        case Kind::Subtract:
            return isOne ? Inst::kIdVsubsd : Inst::kIdVsubpd;
        case Kind::Multiply:
            return isOne ? Inst::kIdVmulsd : Inst::kIdVmulpd;
        case Kind::Divide:
            return isOne ? Inst::kIdVdivsd : Inst::kIdVdivpd;
        case Kind::MulAdd:
            return isOne ? Inst::kIdVfmadd231sd : Inst::kIdVfmadd231pd;
        case Kind::LessProduct:
            return isOne ? Inst::kIdVfnmadd231sd : Inst::kIdVfnmadd231pd;
        default:
            return joining(step.width, lastIsHeld);
        }
    }

    /// Only the second operand can be read from memory. A third is overwritten.
    void writeArithmetic(int at) {
        const Trace::Step& step = steps_[at];
        auto [left, right, sum] = step.operands;
        const bool commutes = step.kind != Kind::Subtract && step.kind != Kind::Divide && step.kind != Kind::Join;
        if (commutes && !isHeld(left) && (isHeld(right) || values_[right].nextUse < values_[left].nextUse))
            std::swap(left, right);
        hold(left, step.operands);
        const auto isSpent = [&](int value) { return isHeld(value) && values_[value].nextUse == never; };
        int place = nothing;
        if (sum == nothing)
            place = isSpent(left) ? values_[left].place : placeToTake({nothing, nothing, nothing});
        else if (isSpent(sum))
            place = values_[sum].place;
        else
            copyTo(place = placeToTake(step.operands), sum);
        const asmjit::InstId instruction = instructionFor(step, isHeld(right));
        const x86::Vec out = vector(place, step.width);
        const x86::Vec first = vector(values_[left].place, step.width);
        if (step.kind == Kind::Join && step.width > 2)
            a_.emit(instruction, out, first, operand(right), 1);
        else
            a_.emit(instruction, out, first, operand(right));
        occupy(place, at);
    }

    void writeStore(const Trace::Step& step) {
        const int value = step.operands[0];
        hold(value, step.operands);
        a_.emit(move(step.width), memory(step.address), operand(value));
        if (!std::exchange(values_[value].isAtHome, true))
            values_[value].home = step.address;
    }

    void writeCall(const Trace::Call& call) {
        a_.mov(x86::gpq(callee_.arg(0).regId()), reinterpret_cast<std::uintptr_t>(&call));
        a_.mov(x86::gpq(callee_.arg(1).regId()), areas[0]);
        a_.mov(x86::rax, reinterpret_cast<std::uintptr_t>(&makeCall));
        a_.vzeroupper();
        a_.call(x86::rax);
        for (const int value : holders_)
            if (value != nothing)
                release(value);
    }

    void writeStep(int at) {
        const Trace::Step& step = steps_[at];
        for (int i = 0; i < 3 && step.operands[i] >= 0; ++i)
            values_[step.operands[i]].nextUse = laterUses_[at][i];
        if (step.kind == Kind::Load)
            values_[at] = {.nextUse = values_[at].nextUse, .home = step.address, .isAtHome = true};
        else if (step.kind == Kind::Lodge)
            values_[step.operands[0]].home = values_[step.operands[0]].home.value_or(step.address);
        else if (step.kind == Kind::Store)
            writeStore(step);
        else if (step.kind == Kind::Call)
            writeCall(compiled_.calls[step.address.index]);
        else
            writeArithmetic(at);
        for (const int value : {step.operands[0], step.operands[1], step.operands[2], at})
            if (value >= 0 && values_[value].nextUse == never)
                release(value);
    }

    x86::Assembler a_;
    const std::vector<Trace::Step>& steps_;
    const Compiled& compiled_;
    const bool is512_;

    std::vector<Value> values_;                 ///< of each step
    std::vector<std::array<int, 3>> laterUses_; ///< the next use of each of a step's operands
    std::vector<int> holders_;                  ///< the value in each place
    asmjit::FuncDetail function_;
    asmjit::FuncDetail callee_;
};

} // namespace

int machineWidth() {
    const auto& features = asmjit::CpuInfo::host().features().x86();
    return features.hasAVX512_VL() ? 8 : features.hasAVX2() && features.hasFMA() ? 4 : 0;
}

MachineCode assemble(const Trace& trace) {
    const auto compiled = std::make_shared<Compiled>();
    compiled->calls = trace.calls();
    for (const double constant : trace.constants())
        compiled->constants.emplace_back().elements.fill(constant);
    asmjit::CodeHolder code;
    code.init(compiled->runtime.environment());
    Emitter(code, trace, *compiled).write();
    if (compiled->runtime.add(&compiled->run, &code) != asmjit::kErrorOk)
        return {};
    return [compiled](auto*... areas) { compiled->run(std::array<const double*, Trace::givenAreas>{areas...}.data()); };
}

} // namespace llab
#else
int llab::machineWidth() {
    return 0;
}

llab::MachineCode llab::assemble(const Trace& /*trace*/) {
    return {};
}
#endif

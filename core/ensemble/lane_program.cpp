#include "core/ensemble/lane_program.h"

#include "core/stepping/reach.h"
#include "core/tape/evaluator.h"
#include "core/tape/series.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace llab {
namespace {

using Recurrence = LaneProgram::Recurrence;

/// A constant times a series.
struct Summand {
    Slot series = 0;
    LaneProgram::Weight weight;
};

class LaneCompiler {
public:
    LaneCompiler(LaneProgram& program, Graph& graph, const FirstOrderSystem& system, int parameters)
        : program_(program), system_(system), time_(parameters),
          tape_(Tape::Use::Series, inputsOf(system, parameters)) {
        for (const Expr slope : system.slopes)
            slopes_.push_back(tape_.record(graph, slope));
        for (const Expr level : system.levels)
            levels_.push_back(tape_.record(graph, level));
        std::vector<Slot> all = slopes_;
        all.insert(all.end(), levels_.begin(), levels_.end());
        schedule_ = tape_.schedule(all);
        uses_.resize(tape_.size());
        needsSeries_.resize(tape_.size());
        rows_.assign(tape_.size(), -1);
    }

    void run() {
        findSeries();
        program_.time = rowOf(time_);
        for (int i = 0; i < std::ssize(slopes_); ++i)
            program_.states.push_back(rowOf(time_ + 1 + i));
        for (const int state : system_.watchedStates)
            program_.watched.push_back(program_.states[state]);
        for (const Instruction& step : schedule_)
            translate(step);
        for (int i = 0; i < std::ssize(slopes_); ++i) {
            Recurrence integral = sumOf(summandsOf(slopes_[i]));
            integral.kind = Recurrence::Kind::Integral;
            integral.out = program_.states[i];
            integral.a = rowOf(slopes_[i]);
            program_.recurrences.push_back(integral);
        }
        for (const Slot level : levels_)
            program_.levels.push_back(multipleOf(rowOf(level)));
        foldMultiples();
        program_.literals.resize(tape_.size());
        tape_.loadLiterals(program_.literals.data(), 1);
        program_.constants = tape_.constants();
    }

private:
    static std::vector<Symbol> inputsOf(const FirstOrderSystem& system, int parameters) {
        std::vector<Symbol> inputs = symbolsOf({{Role::Parameter, parameters}, {Role::Time, 1}});
        inputs.insert(inputs.end(), system.states.begin(), system.states.end());
        return inputs;
    }

    bool isConstant(Slot slot) const { return tape_.roles(slot).within({Role::Parameter}); }
    static bool isLinear(const Instruction& step) { return step.code <= Code::Shrink; }

    /// A linear result that only one other sum uses is never formed above order 0.
    void findSeries() {
        for (Slot slot = time_; slot <= time_ + std::ssize(slopes_); ++slot)
            needsSeries_[slot] = true;
        for (const Slot slot : levels_)
            needsSeries_[slot] = true;
        for (const Slot slot : slopes_)
            ++uses_[slot];
        for (const Instruction& step : schedule_) {
            for (const Slot operand : {step.a, step.b, step.da, step.db}) {
                if (operand >= 0 && !isLinear(step))
                    needsSeries_[operand] = true;
            }
            ++uses_[step.a];
            uses_[step.b] += step.code == Code::Negate ? 0 : 1;
            for (int part = 0; part < (step.code == Code::SinCos ? 3 : 1) && !isLinear(step); ++part)
                needsSeries_[step.out + part] = true;
        }
    }

    LaneRow take(int count) { return std::exchange(program_.rows, program_.rows + count); }

    LaneRow rowOf(Slot slot) {
        if (slot < 0 || rows_[slot] >= 0)
            return slot < 0 ? -1 : rows_[slot];
        const bool isSeries = needsSeries_[slot] || (uses_[slot] > 1 && !isConstant(slot));
        rows_[slot] = take(isSeries ? program_.order + 1 : 1);
        if (isConstant(slot))
            program_.constantRows.emplace_back(slot, rows_[slot]);
        return rows_[slot];
    }

    std::vector<Summand> summandsOf(Slot slot) const {
        if (const auto found = inlined_.find(slot); found != inlined_.end())
            return found->second;
        return isConstant(slot) ? std::vector<Summand>() : std::vector<Summand>{{slot}};
    }

    std::vector<Summand> summandsOf(const Instruction& step) const {
        std::vector<Summand> summands = summandsOf(step.code == Code::Scale ? step.b : step.a);
        for (Summand& summand : summands) {
            if (step.code == Code::Scale || step.code == Code::Shrink)
                summand.weight.factors.emplace_back(step.code == Code::Scale ? step.a : step.b,
                                                    step.code == Code::Shrink);
            summand.weight.sign *= step.code == Code::Negate ? -1 : 1;
        }
        for (Summand other : step.code <= Code::Subtract ? summandsOf(step.b) : std::vector<Summand>()) {
            other.weight.sign *= step.code == Code::Subtract ? -1 : 1;
            summands.push_back(std::move(other));
        }
        return summands;
    }

    bool isOnlyFirst(Slot slot) const { return slot == time_ || std::ranges::count(linearInTime_, slot) > 0; }

    Recurrence sumOf(std::vector<Summand> summands) {
        Recurrence sum{.firstTerm = static_cast<int>(program_.terms.size())};
        for (Summand& summand : summands) {
            summand.weight.row = take(1);
            program_.terms.push_back({rowOf(summand.series), summand.weight.row,
                                      summand.weight.sign == 1 && summand.weight.factors.empty()});
            program_.weights.push_back(std::move(summand.weight));
        }
        sum.endTerm = static_cast<int>(program_.terms.size());
        return sum;
    }

    /// The sum of one term that gives `row`, if there is one.
    const Recurrence* copyInto(LaneRow row) const {
        const auto found = std::ranges::find_if(program_.recurrences, [row](const Recurrence& step) {
            return step.out == row && step.kind == Recurrence::Kind::Sum && step.endTerm == step.firstTerm + 1;
        });
        return found != program_.recurrences.end() ? &*found : nullptr;
    }

    LaneProgram::Multiple multipleOf(LaneRow row) {
        const Recurrence* copy = copyInto(row);
        return {row, program_.terms[copy != nullptr ? copy->firstTerm : addUnitTerm(row)]};
    }

    int addUnitTerm(LaneRow row) {
        program_.weights.push_back({take(1)});
        program_.terms.push_back({row, program_.weights.back().row});
        return static_cast<int>(program_.terms.size()) - 1;
    }

    /// Products and levels read a multiple of a series where it stands, which spares the cache most copies.
    void foldMultiples() {
        for (Recurrence& step : program_.recurrences) {
            if (step.kind != Recurrence::Kind::Multiply)
                continue;
            if (copyInto(step.b) != nullptr)
                std::swap(step.a, step.b);
            if (const Recurrence* copy = copyInto(step.a)) {
                step.kind = Recurrence::Kind::MultiplyMultiple;
                step.firstTerm = copy->firstTerm;
            }
        }
        std::set<LaneRow> read(program_.roots.begin(), program_.roots.end());
        read.insert(program_.steeps.begin(), program_.steeps.end());
        read.insert(program_.divisors.begin(), program_.divisors.end());
        for (const LaneProgram::Term& term : program_.terms)
            read.insert(term.series);
        for (const Recurrence& step : program_.recurrences) {
            if (step.kind == Recurrence::Kind::MultiplyMultiple)
                read.insert(step.b);
            else if (step.kind != Recurrence::Kind::Sum && step.kind != Recurrence::Kind::Integral)
                read.insert({step.a, step.b, step.da, step.db});
        }
        std::erase_if(program_.recurrences, [&](const Recurrence& step) {
            return step.kind == Recurrence::Kind::Sum && !read.contains(step.out);
        });
    }

    void translateLinear(const Instruction& step) {
        std::vector<Summand> summands = summandsOf(step);
        if (!needsSeries_[step.out] && uses_[step.out] <= 1) {
            inlined_[step.out] = std::move(summands);
            return;
        }
        if (std::ranges::all_of(summands, [this](const Summand& summand) { return isOnlyFirst(summand.series); }))
            linearInTime_.push_back(step.out);
        Recurrence sum = sumOf(std::move(summands));
        sum.out = rowOf(step.out);
        sum.isOnlyFirst = isOnlyFirst(step.out);
        program_.recurrences.push_back(sum);
    }

    void translate(const Instruction& step) {
        using enum Recurrence::Kind;
        Instruction onRows{step.code,     step.op,        rowOf(step.out), rowOf(step.a),
                           rowOf(step.b), rowOf(step.da), rowOf(step.db)};
        if (step.code == Code::SinCos) {
            onRows.b = rowOf(step.out + 1);
            onRows.da = isOnlyFirst(step.a) ? -1 : rowOf(step.out + 2);
        }
        program_.values.push_back(onRows);
        if (isLinear(step))
            return translateLinear(step);
        const std::map<Code, Recurrence::Kind> kinds{
            {Code::Multiply, Multiply}, {Code::Gate, Multiply},
            {Code::Square, Square},     {Code::Divide, Divide},
            {Code::Direction, Divide},  {Code::SinCos, isOnlyFirst(step.a) ? SinCosOfTime : SinCos},
            {Code::Sqrt, Sqrt},         {Code::Power, Power},
            {Code::Chain, Chain}};
        program_.recurrences.push_back({kinds.at(step.code), onRows.out, onRows.a, onRows.b, onRows.da, onRows.db});
        if (program_.recurrences.back().kind == Divide)
            program_.recurrences.back().da = take(1); // for the divisor's inverse
        if (step.code == Code::Sqrt || step.code == Code::Power)
            program_.roots.push_back(step.code == Code::Sqrt ? onRows.out : onRows.a);
        if (step.op == Op::Exp || step.op == Op::Tanh || step.op == Op::Cosh)
            program_.steeps.push_back(onRows.a);
        if (step.op == Op::Divide || step.code == Code::Power)
            program_.divisors.push_back(step.op == Op::Divide ? onRows.b : onRows.a);
    }

    LaneProgram& program_;
    const FirstOrderSystem& system_;
    Slot time_; ///< the parameters come before it, and the states after
    Tape tape_;
    Schedule schedule_;
    std::vector<Slot> slopes_;
    std::vector<Slot> levels_;
    std::vector<int> uses_;
    std::vector<bool> needsSeries_;
    std::vector<LaneRow> rows_;
    std::map<Slot, std::vector<Summand>> inlined_;
    std::vector<Slot> linearInTime_;
};

} // namespace

LaneProgram::LaneProgram(Graph& graph, const FirstOrderSystem& system, int parameters, double tolerance)
    : order(orderFor(tolerance, Expansions::InLanes)), share(std::pow(tolerance, 1.0 / order)),
      tangents(system.tangents) {
    for (LaneRow* row : {&unit, &limit, &stop, &reach, &end, &nextUnit, &attention, &rateWeight})
        *row = rows++;
    growths = std::exchange(rows, rows + tangents);
    sides = std::exchange(rows, rows + static_cast<int>(system.levels.size()));
    LaneCompiler(*this, graph, system, parameters).run();
}

} // namespace llab

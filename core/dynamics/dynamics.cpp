// The residuals are linear in the unknowns (accelerations and held multipliers), and so is each order of their series,
// with the same matrix as order 0. So each order is: run the tape with the unknowns at 0, solve, patch.
// The mass matrix is needed only as numbers at the start of the step, never as a series.
#include "core/dynamics/dynamics.h"

#include "core/numerics/invariant.h"

#include <algorithm>

namespace llab {

void Series::expandLevels(int order) const {
    evaluate(program_->levels(), registers_, seriesStride);
    for (int k = 1; k <= order && !plan_->levelSeries.empty(); ++k)
        expandOrder(plan_->levelSeries, registers_, k);
}

void Series::expandResiduals(int order) const {
    evaluate(plan_->values, registers_, seriesStride);
    for (int k = 1; k <= order; ++k)
        expandOrder(plan_->series, registers_, k);
}

std::vector<bool> Series::liveSlots() const {
    std::vector<bool> isLive(program_->tape.size());
    for (const Slot slot : plan_->results)
        isLive[slot] = true;
    markLive(plan_->levelSeries, registers_, seriesStride, isLive);
    markLive(plan_->series, registers_, seriesStride, isLive);
    return isLive;
}

Dynamics::Dynamics(const Program& program, Plans& plans, std::span<const double> parameters, std::ptrdiff_t stride)
    : program_(program), layout_(program.layout), plans_(plans), registers_(program, parameters, stride),
      freeValues_(*program.evaluations) {}

void Dynamics::load(const State& state) {
    ++serial_;
    recallable_.reset();
    if (!plan_ || state.held != held_) {
        held_ = state.held;
        plan_ = plans_.of(held_);
        tailMemory_.clear();
        unknowns_.resize(layout_.coordinates + std::ssize(held_.all()));
        for (const Restraint* restraint : program_.restraints)
            std::fill_n(registers_.at(restraint->multiplier), registers_.stride(), 0.0);
    }
    if (registers_.load(state)) {
        massIsKnown_ = false;
        tailMemory_.clear();
    }
}

void Dynamics::correct(int order) {
    const int n = layout_.coordinates;
    const Restraints& held = held_.all();
    for (int i = 0; i < n; ++i)
        unknowns_[i] = -registers_.at(program_.residuals[i])[order];
    for (int row = 0; row < std::ssize(held); ++row) {
        unknowns_[n + row] = -registers_.at(held[row]->change)[order];
        for (const Entry& force : held[row]->forces)
            unknowns_[force.index] += registers_.at(force.slot)[order];
    }
    saddle_.solve(unknowns_);
    for (int i = 0; i < n; ++i)
        registers_.at(layout_.acceleration(i))[order] += unknowns_[i];
    for (int row = 0; row < std::ssize(held); ++row)
        registers_.at(held[row]->multiplier)[order] += unknowns_[n + row];
}

void Dynamics::expandFreely(const Step& step) {
    const int n = layout_.coordinates;
    std::array<double, fewCoordinates * fewCoordinates> responses{};
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j)
            unknowns_[j] = i == j ? -1 : 0;
        saddle_.solve(unknowns_);
        for (int j = 0; j < n; ++j)
            responses[j * n + i] = unknowns_[j];
    }
    plans_.freeExpander().expand({plan_->series, plan_->patch, plan_->ofResiduals, step.order, plan_->readLater},
                                 registers_.data(), responses.data(), step.unit);
}

void Dynamics::expandByTail(const LinearTail& tail, const Step& step) {
    const std::optional<Bands>& bands = plan_->bands;
    if (tailMemory_.empty())
        tailMemory_ = bands ? bands->memoryFor(tail.weightsIn(registers_.data())) : tail.weightsIn(registers_.data());
    if (bands)
        return bands->expand(step.order, registers_.data(), tailMemory_, step.unit);

    plans_.freeExpander().expand({.series = tail.core(),
                                  .accelerations = tail.accelerations(),
                                  .order = step.order,
                                  .kept = plan_->readLater,
                                  .readsAccelerations = false},
                                 registers_.data(), tailMemory_.data(), step.unit);
}

void Dynamics::expandBySolving(const Step& step) {
    const int n = layout_.coordinates;
    const Series series(registers_, *plan_, serial_);
    for (int k = 1;; ++k) {
        const double factor = step.unit / k;
        for (Slot slot = 0; slot < 2 * n; ++slot) // coordinates integrate rates, and rates accelerations
            series[slot][k] = factor * series[slot + n][k - 1];
        if (k == step.order)
            break;
        for (int i = 0; i < n; ++i)
            series[layout_.acceleration(i)][k] = 0;
        for (const Restraint* restraint : held_.all())
            series[restraint->multiplier][k] = 0;
        expandOrder(plan_->series, series[0], k);
        correct(k);
        if (!plan_->patch.empty())
            expandOrder(plan_->patch, series[0], k);
    }
}

void Dynamics::factor() {
    const auto valueOf = [this](Slot slot) { return registers_[slot]; };
    bool isSame = massIsKnown_ && lastFactors_;
    if (!massIsKnown_)
        gatherMass(program_, valueOf, mass_);
    if (!held_.isEmpty() || normals_.rows() > 0 || normals_.columns() == 0) {
        for (const auto& [part, rows] : {std::pair{&Restraint::normal, &normals_}, {&Restraint::push, &pushes_}}) {
            gatherRows(program_, held_.all(), part, valueOf, gathered_);
            isSame = isSame && gathered_ == *rows;
            std::swap(gathered_, *rows);
        }
    }
    if (!isSame)
        lastFactors_ = saddle_.factor(mass_, normals_, pushes_, massIsKnown_);
}

Solution Dynamics::accelerate(State& state) {
    std::fill_n(&state[layout_.acceleration(0)], layout_.coordinates, 0.0);
    for (const Restraint* restraint : state.held.all())
        state[restraint->multiplier] = 0;
    load(state);
    Solution solution;
    for (int newtonSteps = plan_->isLinear ? 1 : 6; newtonSteps > 0; --newtonSteps) {
        const auto compile = [this] { return machineCodeFor(plan_->values, registers_.stride()); };
        if (const Evaluation* code = held_.isEmpty() ? freeValues_.use(registers_.stride(), compile) : nullptr)
            (*code)(registers_.data());
        else
            evaluate(plan_->values, registers_.data(), registers_.stride());
        registers_.refine(plan_->refiner, state.isDelicate);
        factor();
        solution = {lastFactors_, serial_};
        if (!solution)
            return solution;
        massIsKnown_ = program_.massIsConstant;
        correct(0);
    }
    for (Slot slot = layout_.acceleration(0); slot < layout_.sides(); ++slot)
        state[slot] = registers_[slot];
    solution.isDetermined = unknowns_.allFinite();
    if (held_.isEmpty() && !state.isDelicate)
        recallable_ = solution;
    return solution;
}

std::optional<Solution> Dynamics::recall(State& state) const {
    if (!recallable_ || !state.held.isEmpty() || state.isDelicate)
        return std::nullopt;
    for (Slot slot = layout_.acceleration(0); slot < layout_.multipliers(); ++slot)
        state[slot] = registers_[slot];
    return registers_.holds(state) ? recallable_ : std::nullopt;
}

Series Dynamics::expand(const Solution& solution, Step& step) {
    LLAB_INVARIANT(solution.isDetermined && solution.serial == serial_ && registers_.stride() == seriesStride);
    const int n = layout_.coordinates;
    const Series series(registers_, *plan_, serial_);
    recallable_.reset();
    series[program_.time][1] = step.unit;
    evaluate(plan_->patch, series[0], seriesStride);
    if (held_.isEmpty() && n <= fewCoordinates)
        expandFreely(step);
    else if (plan_->tail)
        expandByTail(*plan_->tail, step);
    else
        expandBySolving(step);
    step.coefficients.assign(series[0], series[2 * n]);
    series.expandLevels(step.order - 1);
    return series;
}

Series Dynamics::follow(const State& state, const Step& step) {
    LLAB_INVARIANT(registers_.stride() == seriesStride);
    load(state);
    const Series series(registers_, *plan_, serial_);
    for (Slot slot = 0; slot < step.count(); ++slot)
        std::fill(std::copy_n(step.series(slot), step.order + 1, series[slot]), series[slot + 1], 0.0);
    series[program_.time][1] = step.unit;
    return series;
}

bool Dynamics::isDelicateAt(State state) {
    std::fill(state.values.begin() + layout_.acceleration(0), state.values.begin() + layout_.switchValues(), 0.0);
    load(state);
    const auto needs = [this](const Schedule& schedule, const Refiner& refiner) {
        if (refiner.mayBeNeeded())
            evaluate(schedule, registers_.data(), registers_.stride());
        return refiner.mayBeNeeded() && refiner.isNeeded(registers_.data(), registers_.stride());
    };
    return needs(plan_->values, plan_->refiner) || needs(program_.levels(), program_.levelRefiner);
}

} // namespace llab

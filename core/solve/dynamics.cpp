// The residuals are linear in the unknowns (accelerations and held multipliers), and so is each order of their series,
// with the same matrix as order 0. So each order is: run the tape with the unknowns at 0, solve, patch.
// The mass matrix is needed only as numbers at the start of the step, never as a series.
#include "core/solve/dynamics.h"

#include <algorithm>
#include <cmath>

namespace llab {

Dynamics::Dynamics(const Program& program, std::span<const double> parameters)
    : program_(program), layout_(program.layout), registers_(program.tape.size() * seriesStride),
      sizes_(program.tape.size()), mass_(Matrix::Zero(layout_.coordinates, layout_.coordinates)) {
    program.tape.loadLiterals(registers_.data(), seriesStride);
    bind(parameters);
}

void Dynamics::bind(std::span<const double> parameters) {
    for (int i = 0; i < std::ssize(parameters); ++i)
        series(program_.time + 1 + i)[0] = parameters[i];
    for (Slot slot = 0; slot < program_.tape.size(); ++slot)
        sizes_[slot] = std::abs(value(slot));
    evaluate(program_.constants, registers_.data(), seriesStride);
    propagateSizes(program_.constants, registers_.data(), seriesStride, sizes_.data());
    massIsKnown_ = false;
}

void Dynamics::load(const State& state) {
    surveyed_.reset();
    for (int i = 0; i < layout_.parameters; ++i)
        if (state.values[layout_.parameter(i)] != value(program_.time + 1 + i))
            bind(std::span(state.values).subspan(layout_.parameter(0), layout_.parameters));
    for (Slot slot = 0; slot < program_.time; ++slot)
        series(slot)[0] = state.values[slot];
    series(program_.time)[0] = state.time;
}

void Dynamics::run(const Schedule& schedule, const Refiner& refiner, const State& state) {
    double* registers = registers_.data();
    evaluate(schedule, registers, seriesStride);
    if (refiner.mayBeNeeded() &&
        (state.isDelicate ? refiner.isNeeded(registers, seriesStride) : refiner.lacksValue(registers, seriesStride)))
        refiner.refine(registers, seriesStride);
}

void Dynamics::selectPlan(const std::vector<int>& held) {
    if (plan_ != nullptr && held == planned_)
        return;
    if (plans_.size() > 256)
        plans_.clear();
    plan_ = &plans_.try_emplace(held, program_, held).first->second;
    planned_ = held;
    unknowns_.resize(layout_.coordinates + std::ssize(held));
    for (int r = 0; r < layout_.restraints(); ++r)
        std::fill_n(series(layout_.multiplier(r)), seriesStride, 0.0);
}

double Dynamics::inertia(int coordinate) const {
    const SparseRow& row = program_.mass[coordinate];
    return !row.empty() && row.back().index == coordinate ? value(row.back().slot) : 0;
}

Vector Dynamics::weights() const {
    Vector roots(layout_.coordinates);
    for (int i = 0; i < roots.size(); ++i)
        roots[i] = std::sqrt(std::abs(inertia(i)));
    return (roots.array() > 0).select(roots, roots.any() ? roots.maxCoeff() : 1);
}

const Matrix& Dynamics::mass() {
    for (int i = 0; i < layout_.coordinates; ++i)
        for (const Entry& entry : program_.mass[i])
            mass_(i, entry.index) = mass_(entry.index, i) = value(entry.slot);
    return mass_;
}

Matrix Dynamics::rows(const std::vector<int>& restraints, SparseRow Restraint::*part) const {
    Matrix matrix = Matrix::Zero(std::ssize(restraints), layout_.coordinates);
    for (int row = 0; row < matrix.rows(); ++row)
        for (const Entry& entry : program_.restraints[restraints[row]].*part)
            matrix(row, entry.index) = value(entry.slot);
    return matrix;
}

void Dynamics::correct(const std::vector<int>& held, int order) {
    const int n = layout_.coordinates;
    for (int i = 0; i < n; ++i)
        unknowns_[i] = -series(program_.residuals[i])[order];
    for (int row = 0; row < std::ssize(held); ++row) {
        const Restraint& restraint = program_.restraints[held[row]];
        unknowns_[n + row] = -series(restraint.change)[order];
        for (const Entry& force : restraint.forces)
            unknowns_[force.index] += series(force.slot)[order];
    }
    saddle_.solve(unknowns_);
    for (int i = 0; i < n; ++i)
        series(layout_.acceleration(i))[order] += unknowns_[i];
    for (int row = 0; row < std::ssize(held); ++row)
        series(layout_.multiplier(held[row]))[order] += unknowns_[n + row];
}

void Dynamics::invertMass() {
    inverse_.resize(layout_.coordinates, layout_.coordinates);
    for (int i = 0; i < layout_.coordinates; ++i) {
        unknowns_.setUnit(i);
        saddle_.solve(unknowns_);
        inverse_.col(i) = unknowns_;
    }
}

void Dynamics::correctByInverse(int order) {
    for (int i = 0; i < layout_.coordinates; ++i) {
        double acceleration = 0;
        for (int j = 0; j < layout_.coordinates; ++j)
            acceleration -= inverse_(i, j) * series(program_.residuals[j])[order];
        series(layout_.acceleration(i))[order] = acceleration;
    }
}

bool Dynamics::accelerate(State& state) {
    selectPlan(state.held);
    std::fill_n(&state.values[layout_.acceleration(0)], layout_.coordinates, 0.0);
    for (const int r : state.held)
        state.values[layout_.multiplier(r)] = 0;
    load(state);
    for (int newtonSteps = plan_->isLinear ? 1 : 6; newtonSteps > 0; --newtonSteps) {
        run(plan_->values, plan_->refiner, state);
        if (!saddle_.factor(mass(), rows(state.held, &Restraint::normal), rows(state.held, &Restraint::push),
                            massIsKnown_))
            return false;
        massIsKnown_ = program_.massIsConstant;
        correct(state.held, 0);
    }
    for (Slot slot = layout_.acceleration(0); slot < layout_.multiplier(layout_.restraints()); ++slot)
        state.values[slot] = value(slot);
    return unknowns_.allFinite();
}

void Dynamics::expand(const State& state, Step& step) {
    const int n = layout_.coordinates;
    double* registers = registers_.data();
    series(program_.time)[1] = step.unit;
    evaluate(plan_->patch, registers, seriesStride);
    const bool isSmall = state.held.empty() && n <= 4;
    if (isSmall)
        invertMass();
    for (int k = 1;; ++k) {
        const double factor = step.unit / k;
        for (Slot slot = 0; slot < 2 * n; ++slot) // coordinates integrate rates, and rates accelerations
            series(slot)[k] = factor * series(slot + n)[k - 1];
        if (k == step.order)
            break;
        for (int i = 0; i < n; ++i)
            series(layout_.acceleration(i))[k] = 0;
        for (const int r : state.held)
            series(layout_.multiplier(r))[k] = 0;
        expandOrder(plan_->series, registers, k);
        if (isSmall)
            correctByInverse(k);
        else
            correct(state.held, k);
        if (!plan_->patch.empty())
            expandOrder(plan_->patch, registers, k);
    }
    step.coefficients.assign(registers, series(2 * n));
    expandLevels(step.order - 1);
}

void Dynamics::follow(const State& state, const Step& step) {
    selectPlan(state.held);
    load(state);
    for (Slot slot = 0; slot < step.count(); ++slot)
        std::fill(std::copy_n(step.series(slot), step.order + 1, series(slot)), series(slot + 1), 0.0);
    series(program_.time)[1] = step.unit;
}

void Dynamics::expandLevels(int order) {
    evaluate(program_.levels, registers_.data(), seriesStride);
    for (int k = 1; k <= order && !plan_->levelSeries.empty(); ++k)
        expandOrder(plan_->levelSeries, registers_.data(), k);
}

void Dynamics::expandResiduals(int order) {
    evaluate(plan_->values, registers_.data(), seriesStride);
    for (int k = 1; k <= order; ++k)
        expandOrder(plan_->series, registers_.data(), k);
}

std::vector<bool> Dynamics::liveSlots() const {
    std::vector<bool> isLive(program_.tape.size());
    for (const Slot slot : plan_->results)
        isLive[slot] = true;
    markLive(plan_->levelSeries, registers_.data(), seriesStride, isLive);
    markLive(plan_->series, registers_.data(), seriesStride, isLive);
    return isLive;
}

bool Dynamics::isDelicateAt(State state) {
    selectPlan(state.held);
    std::fill_n(&state.values[layout_.acceleration(0)], layout_.coordinates + layout_.firstLoad(), 0.0);
    load(state);
    const auto needs = [this](const Schedule& schedule, const Refiner& refiner) {
        if (refiner.mayBeNeeded())
            evaluate(schedule, registers_.data(), seriesStride);
        return refiner.mayBeNeeded() && refiner.isNeeded(registers_.data(), seriesStride);
    };
    return needs(plan_->values, plan_->refiner) || needs(program_.levels, program_.levelRefiner);
}

Energy Dynamics::energyAt(const State& state, std::span<const double> peaks) {
    load(state);
    sizeInputs(peaks);
    evaluate(program_.energy, registers_.data(), seriesStride);
    const Slot hamiltonian = program_.hamiltonian.value_or(0);
    const Refiner& refiner = program_.energyRefiner;
    if (refiner.mayBeNeeded() && refiner.isNeeded(registers_.data(), seriesStride)) {
        refiner.refine(registers_.data(), seriesStride);
        return {value(hamiltonian), value(program_.visViva) / 2, std::abs(value(hamiltonian))};
    }
    propagateSizes(program_.energy, registers_.data(), seriesStride, sizes_.data());
    return {value(hamiltonian), value(program_.visViva) / 2, size(hamiltonian)};
}

Power Dynamics::powerAt(const State& state) {
    selectPlan(state.held);
    const PowerPlan& plan = plan_->power;
    load(state);
    run(plan.whole, plan.refiner, state);
    const auto sum = [this](const std::vector<Slot>& terms) {
        double total = 0;
        for (const Slot term : terms)
            total += value(term);
        return total;
    };
    return {sum(plan.driving), sum(plan.drag), sum(plan.rubbing)};
}

void Dynamics::sizeInputs(std::span<const double> peaks) {
    for (Slot slot = 0; slot <= program_.time; ++slot)
        sizes_[slot] = std::max(std::abs(value(slot)), slot < std::ssize(peaks) ? peaks[slot] : 0);
}

bool Dynamics::hasSurveyed(const State& state, std::span<const double> peaks, Depth depth) const {
    if (!surveyed_ || *surveyed_ < depth || state.isDelicate || state.time != value(program_.time))
        return false;
    for (Slot slot = 0; slot < program_.time; ++slot)
        if (state.values[slot] != value(slot) ||
            sizes_[slot] != std::max(std::abs(value(slot)), slot < std::ssize(peaks) ? peaks[slot] : 0))
            return false;
    for (int i = 0; i < layout_.parameters; ++i)
        if (state.values[layout_.parameter(i)] != value(program_.time + 1 + i))
            return false;
    return true;
}

void Dynamics::survey(const State& state, std::span<const double> peaks, Depth depth) {
    if (hasSurveyed(state, peaks, depth))
        return;
    load(state);
    sizeInputs(peaks);
    const Schedule& schedule = depth == Depth::Levels ? program_.levels : program_.everything;
    run(schedule, depth == Depth::Levels ? program_.levelRefiner : program_.everythingRefiner, state);
    propagateSizes(schedule, registers_.data(), seriesStride, sizes_.data());
    if (depth != Depth::Forces) {
        surveyed_ = state.isDelicate ? std::nullopt : std::optional(depth);
        return;
    }
    for (int r = 0; r < layout_.firstLoad(); ++r)
        sizes_[layout_.multiplier(r)] += multiplierSize(program_.restraints[r]);
    for (int i = 0; i < layout_.coordinates; ++i)
        sizes_[layout_.acceleration(i)] = accelerationSize(i);
    propagateSizes(program_.levels, registers_.data(), seriesStride, sizes_.data());
}

double Dynamics::accelerationSize(int coordinate) const {
    const double own = std::abs(inertia(coordinate));
    return own > 0 ? size(program_.residuals[coordinate]) / own : size(layout_.acceleration(coordinate));
}

double Dynamics::changeSize(const Restraint& restraint) const {
    double total = size(restraint.change);
    for (const Entry& entry : restraint.normal)
        total += size(entry.slot) * accelerationSize(entry.index);
    return total;
}

double Dynamics::multiplierSize(const Restraint& restraint) const {
    double weighted = 0;
    double weights = 0;
    for (const Entry& entry : restraint.push) {
        if (const double own = std::abs(inertia(entry.index)); own > 0) {
            weighted += size(entry.slot) * accelerationSize(entry.index);
            weights += value(entry.slot) * value(entry.slot) / own;
        }
    }
    return weights > 0 ? weighted / weights : 0;
}

} // namespace llab

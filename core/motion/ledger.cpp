// The powers of a step are integrated by Chebyshev series, and each event books its own impulses.
#include "core/motion/ledger.h"
#include "core/numerics/invariant.h"

#include <algorithm>
#include <cmath>

namespace llab {

namespace {

constexpr double noticeable = tolerance::unseen / 10; // of the energy that has moved: a smaller miss is never warned of
constexpr double mostTolerances = 1000;               // what a step's error may grow to, in a power or in the energy

} // namespace

Ledger::Ledger(Workspace& work, const State& start) : work_(work) {
    if (work.program.hamiltonian)
        first_ = work.energyAt(start);
    check(start);
}

/// The series of a product converges more slowly than its factors do, so the factors are multiplied at the nodes.
bool Ledger::readSeries(const Series& series, const Step& step, double tau) {
    LLAB_INVARIANT(series.isCurrent());
    const PowerPlan& plan = series.plan().power;
    const std::span<double> registers = work_.spareRegisters(nodes); // for each slot, its values at the nodes
    Smooth::Values taus;
    for (int j = 0; j < nodes; ++j)
        taus[j] = tau * Smooth::node(j);
    const double lastPower = std::pow(tau, step.order - 2);
    const double bearable = std::max(10 * tolerance::plain, mostTolerances * work_.setup.tolerance);
    for (const Slot slot : plan.known) {
        const bool moves = !work_.program.tape.roles(slot).within({Role::Parameter, Role::Side});
        Smooth::Values sums{};
        for (int k = moves ? step.order - 1 : 0; k >= 0; --k)
            for (int j = 0; j < nodes; ++j)
                sums[j] = sums[j] * taus[j] + series[slot][k];
        // A factor such as 1/v may have a pole nearby that the motion has not.
        const double* last = &series[slot][step.order - 2];
        if (moves && !work_.judgesByPeaks &&
            !((std::abs(last[0]) + std::abs(last[1]) * tau) * lastPower <=
              bearable * std::max({std::abs(sums.front()), std::abs(sums[nodes / 3]), std::abs(sums.back())})))
            return false;
        std::ranges::copy(sums, &registers[slot * nodes]);
    }
    for (int j = 0; j < nodes; ++j)
        evaluate(plan.rest, &registers[j], nodes);
    double total = 0;
    for (const auto& [terms, values] :
         {std::pair{&plan.driving, &driving_}, {&plan.drag, &drag_}, {&plan.rubbing, &rubbing_}}) {
        values->fill(0);
        for (const Slot term : *terms)
            for (int j = 0; j < nodes; ++j)
                total += (*values)[j] += registers[term * nodes + j];
    }
    return std::isfinite(total);
}

template <int Count>
void Ledger::readSamples(const PowerPlan& plan, const State& start, const Step& step, double tau) {
    std::array<typename Chebyshev<Count>::Values, 3> powers;
    sample_ = start;
    for (int j = 0; j < Count; ++j) {
        step.place(sample_, tau * Chebyshev<Count>::node(j));
        if (plan.needsForces)
            work_.accelerate(sample_);
        const Power power = work_.powerAt(sample_);
        powers[0][j] = power.driving;
        powers[1][j] = power.drag;
        powers[2][j] = power.rubbing;
    }
    for (int which = 0; Smooth::Values * values : {&driving_, &drag_, &rubbing_}) {
        const Chebyshev<Count> series(powers.at(which++));
        for (int j = 0; j < nodes; ++j)
            (*values)[j] = series(Smooth::node(j));
    }
}

void Ledger::integrate(const State& start, const Proposal& proposal, double tau) {
    integrals_.reset();
    const PowerPlan& plan = work_.planFor(start).power;
    longest_ = std::max(longest_, tau * proposal.step.unit);
    length_ = plan.isEmpty() ? 0 : tau * proposal.step.unit;
    if (length_ == 0 || (proposal.series && readSeries(*proposal.series, proposal.step, tau)))
        return;
    if (work_.setup.method->isAdaptive())
        readSamples<nodes>(plan, start, proposal.step, tau);
    else
        readSamples<3>(plan, start, proposal.step, tau); // of rk4's own order
}

void Ledger::fill(State& state, double fraction) {
    if (length_ == 0)
        return;
    if (!integrals_) {
        Smooth::Values heating;
        std::ranges::transform(drag_, rubbing_, heating.begin(), std::plus());
        integrals_ = {Smooth(driving_).integral(), Smooth(heating).integral()};
    }
    state.values[work_.layout.work()] += length_ * integrals_->first(fraction);
    state.values[work_.layout.heat()] += length_ * integrals_->second(fraction);
}

void Ledger::close(State& state) {
    if (length_ > 0) {
        const double rubbed = length_ * Smooth::meanOf(rubbing_);
        state.values[work_.layout.work()] += length_ * Smooth::meanOf(driving_);
        state.values[work_.layout.heat()] += length_ * Smooth::meanOf(drag_) + rubbed;
        // A step's length takes no notice of a power that depends on t alone, so its quadrature's error is excused.
        excuse(length_ * Smooth::errorOf(driving_));
        if (rubbed < 0 && -rubbed > allowance() && !coolsAt_)
            coolsAt_ = state.time;
    }
    // A difference stays once it is there, so it is enough to look now and then.
    constexpr int alwaysCheckedSteps = 64;
    constexpr int stepsPerCheck = 16;
    if (++steps_ <= alwaysCheckedSteps || steps_ % stepsPerCheck == 0)
        check(state);
}

void Ledger::checkHeat(const State& before, const State& state) {
    if (before.values[work_.layout.heat()] - state.values[work_.layout.heat()] > allowance() && !coolsAt_)
        coolsAt_ = state.time;
}

double Ledger::allowance() const {
    constexpr double tolerancesPerStep = 10; // the tolerance bounds the state, and the energy is made of its products
    const auto steps = static_cast<double>(steps_);
    const double ofStep = std::max(work_.setup.tolerance, epsilon);
    // A body that comes to rest loses its last bounce, which is 10⁻¹² of its gap's lengths high.
    const double rounding =
        work_.program.hasGuards() || work_.blueprint.source->assembly ? 100 * tolerance::closed : 1000 * epsilon;
    return (noticeable + (mostTolerances + tolerancesPerStep * steps) * ofStep) * traffic_ +
           (rounding + steps * epsilon) * size_;
}

double Ledger::measure(const State& state) {
    if (!work_.program.hamiltonian)
        return 0;
    const Energy energy = work_.energyAt(state);
    const double done = state.values[work_.layout.work()];
    const double heat = state.values[work_.layout.heat()];
    const double difference = energy.hamiltonian - first_.hamiltonian - done + heat;
    if (!std::isfinite(difference))
        return 0;
    traffic_ = std::max({traffic_, std::abs(energy.kinetic), std::abs(done), std::abs(heat),
                         std::abs(energy.hamiltonian - first_.hamiltonian)});
    size_ = std::max(first_.size, energy.size);
    // The size counts each rate at its peak, and at a pole of the coordinates that is huge but moves no mass.
    if (constexpr double mostGrowth = 1e6; size_ > mostGrowth * std::max(first_.size, traffic_))
        size_ = std::min(size_, mostGrowth * std::max({first_.size, traffic_, work_.energyWithoutPeaksAt(state).size}));
    return difference;
}

void Ledger::check(const State& state) {
    const double difference = std::abs(measure(state));
    if (difference > std::max(worst_, tolerance::plain * scale()) && !state.held.isEmpty()) {
        // A body that is held still has only the rounding of its forces for a motion.
        const Survey survey = work_.survey(state);
        for (int i = 0; i < work_.layout.coordinates; ++i)
            traffic_ = std::max(traffic_, tolerance::closed * survey.inertia(i) *
                                              std::pow(survey.accelerationSize(i) * longest_, 2));
    }
    worst_ = std::max(worst_, difference);
    if (difference > allowance() + excused_ && (misses_.empty() || difference > 2 * misses_.back().difference))
        misses_.push_back({state.time, difference});
}

void Ledger::report(Audit& audit) const {
    if (work_.program.hamiltonian && std::isfinite(first_.hamiltonian))
        audit.imbalance = worst_ > 0 ? worst_ / scale() : 0;
    // A miss while the motion had hardly begun may be nothing beside the energies that follow.
    const auto counts = [this](const Miss& miss) { return miss.difference > noticeable / 2 * traffic_; };
    if (const auto miss = std::ranges::find_if(misses_, counts); miss != misses_.end())
        audit.unbalancedAt = miss->time;
    audit.coolsAt = coolsAt_;
    audit.excused = excused_;
}

} // namespace llab

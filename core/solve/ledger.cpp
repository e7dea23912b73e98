#include "core/solve/ledger.h"

#include <algorithm>
#include <cmath>

namespace llab {

Ledger::Ledger(Workspace& work, const State& start) : work_(work) {
    if (work.program.hamiltonian)
        first_ = work.point.energyAt(start, work.peaks);
    check(start);
}

/// The series of a product converges more slowly than its factors do, so the factors are multiplied at the nodes.
bool Ledger::readSeries(const PowerPlan& plan, const Step& step, double tau) {
    registers_.resize(static_cast<std::size_t>(work_.program.tape.size()) * nodes);
    Series::Values taus;
    for (int j = 0; j < nodes; ++j)
        taus[j] = tau * Series::node(j);
    const double lastPower = std::pow(tau, step.order - 2);
    const double bearable = std::max(1e-8, 1e3 * work_.setup.tolerance);
    for (const Slot slot : plan.known) {
        const bool moves = !work_.program.tape.roles(slot).within({Role::Parameter, Role::Side});
        Series::Values sums{};
        for (int k = moves ? step.order - 1 : 0; k >= 0; --k)
            for (int j = 0; j < nodes; ++j)
                sums[j] = sums[j] * taus[j] + work_.series.series(slot)[k];
        // A factor such as 1/v may have a pole nearby that the motion has not.
        const double* last = &work_.series.series(slot)[step.order - 2];
        if (moves && !((std::abs(last[0]) + std::abs(last[1]) * tau) * lastPower <=
                       bearable * std::max({std::abs(sums.front()), std::abs(sums[nodes / 3]), std::abs(sums.back())})))
            return false;
        std::ranges::copy(sums, &registers_[slot * nodes]);
    }
    for (int j = 0; j < nodes; ++j)
        evaluate(plan.rest, &registers_[j], nodes);
    double total = 0;
    for (const auto& [terms, values] :
         {std::pair{&plan.driving, &driving_}, {&plan.drag, &drag_}, {&plan.rubbing, &rubbing_}}) {
        values->fill(0);
        for (const Slot term : *terms)
            for (int j = 0; j < nodes; ++j)
                total += (*values)[j] += registers_[term * nodes + j];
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
            work_.point.accelerate(sample_);
        const Power power = work_.point.powerAt(sample_);
        powers[0][j] = power.driving;
        powers[1][j] = power.drag;
        powers[2][j] = power.rubbing;
    }
    for (int which = 0; Series::Values * values : {&driving_, &drag_, &rubbing_}) {
        const Chebyshev<Count> series(powers.at(which++));
        for (int j = 0; j < nodes; ++j)
            (*values)[j] = series(Series::node(j));
    }
}

void Ledger::integrate(const State& start, const Proposal& proposal, double tau) {
    integrals_.reset();
    const PowerPlan& plan = work_.series.planFor(start.held).power;
    longest_ = std::max(longest_, tau * proposal.step.unit);
    length_ = plan.isEmpty() ? 0 : tau * proposal.step.unit;
    if (length_ == 0 || (proposal.isExact() && readSeries(plan, proposal.step, tau)))
        return;
    if (work_.setup.method == Method::Auto)
        readSamples<nodes>(plan, start, proposal.step, tau);
    else
        readSamples<3>(plan, start, proposal.step, tau); // of rk4's own order
}

void Ledger::fill(State& state, double share) {
    if (length_ == 0)
        return;
    if (!integrals_) {
        Series::Values heating;
        std::ranges::transform(drag_, rubbing_, heating.begin(), std::plus());
        integrals_ = {Series(driving_).integral(), Series(heating).integral()};
    }
    state.values[work_.layout.work()] += length_ * integrals_->first(share);
    state.values[work_.layout.heat()] += length_ * integrals_->second(share);
}

void Ledger::close(State& state) {
    if (length_ > 0) {
        const double rubbed = length_ * Series::meanOf(rubbing_);
        state.values[work_.layout.work()] += length_ * Series::meanOf(driving_);
        state.values[work_.layout.heat()] += length_ * Series::meanOf(drag_) + rubbed;
        excuse(length_ * Series::errorOf(driving_)); // a term of t alone does no work on the steps' length
        if (rubbed < 0 && -rubbed > allowance() && !coolsAt_)
            coolsAt_ = state.time;
    }
    // A difference stays once it is there, so it is enough to look now and then.
    if (++steps_ <= 64 || steps_ % 16 == 0)
        check(state);
}

void Ledger::checkHeat(const State& before, const State& state) {
    if (before.values[work_.layout.heat()] - state.values[work_.layout.heat()] > allowance() && !coolsAt_)
        coolsAt_ = state.time;
}

double Ledger::allowance() const {
    const auto steps = static_cast<double>(steps_);
    const double tolerance = std::max(work_.setup.tolerance, epsilon);
    // A body that comes to rest loses its last bounce, which is 10⁻¹² of its gap's lengths high.
    const double rounding = work_.layout.restraints() > work_.layout.constraints ? 1e-10 : 1e3 * epsilon;
    return (1e-7 + (1e3 + 10 * steps) * tolerance) * traffic_ + (rounding + steps * epsilon) * size_;
}

double Ledger::differenceAt(const State& state) {
    if (!work_.program.hamiltonian)
        return 0;
    const Energy energy = work_.point.energyAt(state, work_.peaks);
    const double done = state.values[work_.layout.work()];
    const double heat = state.values[work_.layout.heat()];
    const double difference = energy.hamiltonian - first_.hamiltonian - done + heat;
    if (!std::isfinite(difference))
        return 0;
    traffic_ = std::max({traffic_, std::abs(energy.kinetic), std::abs(done), std::abs(heat),
                         std::abs(energy.hamiltonian - first_.hamiltonian)});
    size_ = std::max(first_.size, energy.size);
    return difference;
}

void Ledger::check(const State& state) {
    const double difference = std::abs(differenceAt(state));
    if (difference > std::max(worst_, 1e-9 * scale()) && !state.held.empty()) {
        // A body that is held still has only the rounding of its forces for a motion.
        work_.survey(state);
        for (int i = 0; i < work_.layout.coordinates; ++i)
            traffic_ = std::max(traffic_, 1e-12 * work_.point.inertia(i) *
                                              std::pow(work_.point.accelerationSize(i) * longest_, 2));
    }
    worst_ = std::max(worst_, difference);
    if (difference > allowance() + excused_ && (misses_.empty() || difference > 2 * misses_.back().difference))
        misses_.push_back({state.time, difference});
}

void Ledger::report(Audit& audit) const {
    if (work_.program.hamiltonian && std::isfinite(first_.hamiltonian))
        audit.imbalance = worst_ > 0 ? worst_ / scale() : 0;
    // A miss while the motion had hardly begun may be nothing beside the energies that follow.
    const auto counts = [this](const Miss& miss) { return miss.difference > 0.5e-7 * traffic_; };
    if (const auto miss = std::ranges::find_if(misses_, counts); miss != misses_.end())
        audit.unbalancedAt = miss->time;
    audit.coolsAt = coolsAt_;
}

} // namespace llab

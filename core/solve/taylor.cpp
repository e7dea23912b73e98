#include "core/solve/taylor.h"

#include "core/solve/linkage.h"
#include "core/solve/roots.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

constexpr double mostShortening = 1e-9; // a series that fails even there fails by rounding, and is taken

/// Jorba and Zou's order, −ln(tolerance)/2 + 1, and a little more, since each step here has a cost of its own.
int orderFor(double tolerance) {
    return std::clamp(static_cast<int>(std::ceil(-0.6 * std::log(tolerance))) + 1, 8, highestOrder);
}

} // namespace

TaylorMethod::TaylorMethod(Workspace& work)
    : work_(work), tolerance_(work.setup.tolerance), allowed_(300 * std::max(tolerance_, 4 * epsilon)),
      order_(orderFor(tolerance_)), unit_(1e-3 * work.setup.horizon), typical_(unit_) {}

bool TaylorMethod::isFinite(const Proposal& proposal) const {
    const auto hasLastTerm = [](const Watched& quantity) { return std::isfinite(quantity.series[quantity.order]); };
    return std::ranges::all_of(watched_, hasLastTerm) && proposal.step.unit > 0;
}

void TaylorMethod::watch(const Proposal& proposal) {
    // A coordinate's error is its rate's error times the step, so the rates and the guards decide.
    watched_.clear();
    for (int i = 0; i < work_.layout.coordinates; ++i)
        watched_.push_back({work_.series.series(work_.layout.rate(i)), order_});
    for (const Guard& guard : proposal.guards)
        watched_.push_back({work_.series.series(guard.slot), order_ - 1, 1e-3 * guard.size});
}

void TaylorMethod::setReach(Step& step, double reach) {
    step.end = step.start + reach * step.unit;
    const bool isOnClock = reach * step.unit > 16 * shortestStep(step.start);
    step.reach = isOnClock ? (step.end - step.start) / step.unit : reach;
    unit_ = step.reach * step.unit;
}

bool TaylorMethod::expand(const State& state, Proposal& proposal) {
    Step& step = proposal.step;
    step.start = state.time;
    step.order = order_;
    proposal.guardOrder = order_ - 1;
    proposal.kind = Proposal::Kind::Series;
    proposal.cost = 1;
    proposal.guards = guardsOf(work_, state);
    watch(proposal);
    step.unit = unit_;
    work_.series.expand(state, step);
    for (int retries = 2; !isFinite(proposal); --retries) { // perhaps only an overflow, from too long a unit
        step.unit *= 1e-10;
        if (retries == 0 || step.unit < 1e-10 * shortestStep(state.time))
            return false;
        work_.series.expand(state, step);
    }

    const double natural = reachOf(watched_, tolerance_);
    const double wanted = std::min({natural, std::max(work_.setup.horizon, state.time) / step.unit, 1e4});
    double reach =
        work_.series.plan().hazards.isEmpty() ? wanted : reachOfHazards(work_.series, order_ - 1, wanted, true);
    // Last terms may vanish by symmetry or underflow, so a step that is suddenly long must hold inside too.
    const double trusted = isProven_ && std::isfinite(natural) ? 4 : mostShortening * reach;
    while (reach > trusted && !holdsAt(state, proposal, 0.618 * reach))
        reach *= 0.309;
    isHampered_ = reach < wanted || !isProven_;
    confirmed_ = mostShortening * reach;
    if (!state.held.empty() && state.held.front() < work_.layout.constraints && reach == natural) {
        reach = reachPastSingularPosition(work_, state, step, reach);
        confirmed_ = reach == natural ? confirmed_ : INFINITY; // the equations themselves are unsure there
    }
    setReach(step, reach);
    typical_ = std::max(unit_, 0.98 * typical_);
    addBranchGuards(work_.series, proposal.guards);
    return unit_ > 0;
}

bool TaylorMethod::confirm(const State& state, Proposal& proposal, double tau, bool endsInEvent) {
    // At an event itself, the formulas of this side may have no value.
    if (tau <= confirmed_ || holdsAt(state, proposal, endsInEvent ? 0.97 * tau : tau))
        return true;
    do
        tau *= 0.7;
    while (tau > confirmed_ && !holdsAt(state, proposal, tau));
    setReach(proposal.step, tau);
    confirmed_ = proposal.step.reach;
    isHampered_ = true;
    return false;
}

bool TaylorMethod::ratesHoldAt(const State& state, const Step& step, double tau) {
    const Layout& layout = work_.layout;
    Vector weights; // worked out when a defect needs them
    double sharedNoise = 0;
    for (int i = 0; i < layout.coordinates; ++i) {
        const Coefficients rate(step.series(layout.rate(i)), order_ + 1);
        const double defect = std::abs(slopeAt(rate, tau) - trial_.values[layout.acceleration(i)] * step.unit);
        const double size = std::abs(rate[0]) + std::abs(trial_.values[layout.rate(i)]);
        if (defect * tau <= allowed_ * size / 2 || defect * tau <= allowed_ * boundUpTo(rate, tau))
            continue;
        if (weights.size() == 0) {
            work_.survey(trial_);
            weights = work_.point.weights();
            for (int j = 0; j < layout.coordinates; ++j)
                sharedNoise = std::max(sharedNoise, work_.point.accelerationSize(j) * weights[j]);
        }
        const double noise = allowed_ * work_.noiseInAcceleration(i, state) + 64 * epsilon * sharedNoise / weights[i];
        if (!(defect <= noise * step.unit + epsilon * work_.peaks[layout.rate(i)] / tau))
            return false;
    }
    return true;
}

bool TaylorMethod::holdsAt(const State& state, const Proposal& proposal, double tau) {
    trial_ = state;
    proposal.step.place(trial_, tau);
    if (!work_.point.accelerate(trial_) || !ratesHoldAt(state, proposal.step, tau))
        return false;
    const auto isChecked = [](const Guard& guard) { return guard.kind != Guard::Kind::Branch; };
    if (std::ranges::none_of(proposal.guards, isChecked))
        return true;
    work_.survey(trial_, work_.program.hasLateLevels ? Dynamics::Depth::Forces : Dynamics::Depth::Levels);
    // The solve passes rounding among the forces, and magnifies it where supports nearly repeat one another.
    double forceNoise = 0;
    for (const int r : state.held)
        forceNoise = std::max(forceNoise, 1e-9 * std::abs(trial_.values[work_.layout.multiplier(r)]));
    return std::ranges::all_of(proposal.guards, [&](const Guard& guard) {
        const Coefficients level(work_.series.series(guard.slot), order_);
        const double defect = std::abs(valueAt(level, tau) - work_.point.value(guard.slot));
        const double size = boundUpTo(level, tau) + work_.point.size(guard.slot);
        return !isChecked(guard) ||
               defect <= (guard.kind == Guard::Kind::Level ? allowed_ * size
                                                           : 30 * allowed_ * (size + guard.size) + forceNoise);
    });
}

} // namespace llab

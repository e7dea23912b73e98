#include "core/stepping/taylor.h"

#include "core/numerics/roots.h"
#include "core/stepping/linkage.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

constexpr double mostShortening = tolerance::plain; // a series that fails even there fails by rounding, and is taken

constexpr int longChain = 64; // coordinates

/// By the system alone, so that the numbers are the same on a processor that has no machine code.
Expansions expansionsOf(Workspace& work) {
    const int n = work.layout.coordinates;
    if (!work.program.restraints.empty() || n >= longChain)
        return Expansions::Interpreted;
    if (n <= fewCoordinates)
        return Expansions::Compiled;
    const Plan& plan = work.planFor({});
    if (!plan.tail)
        return Expansions::Interpreted;
    return plan.hazards.isEmpty() && plan.branches.empty() ? Expansions::CompiledWithoutPoles : Expansions::Compiled;
}

} // namespace

TaylorMethod::TaylorMethod(Workspace& work)
    : work_(work), tolerance_(work.setup.tolerance), allowed_(300 * std::max(tolerance_, 4 * epsilon)),
      order_(orderFor(tolerance_, expansionsOf(work))), unit_(work.moment()), typical_(unit_),
      floors_(Vector::Zero(work.layout.coordinates)) {}

/// Ahead of a wave in a long chain, rates are mere rounding, or nearly underflow. To follow each to its own last digit
/// would take thousands of steps. A small system has no such front, and is spared the survey.
void TaylorMethod::takeFloors(const State& state) {
    constexpr int stepsBetweenSurveys = 4; // a floor need be right only to its order of magnitude
    if (floors_.size() < longChain || (isProven_ && ++stepsOnFloors_ % stepsBetweenSurveys != 0))
        return;
    const Survey survey = work_.survey(state);
    const Vector weights = survey.weights();
    for (int i = 0; i < floors_.size(); ++i)
        floors_[i] = survey.accelerationSize(i);
    const double shared = epsilon * floors_.cwiseProduct(weights).maxCoeff();
    floors_ = epsilon / std::max(tolerance_, epsilon) * (floors_ + shared * weights.cwiseInverse());
    if (!floors_.allFinite())
        floors_.setZero();
}

bool TaylorMethod::expandOnce(const Solution& solution, Proposal& proposal) {
    const Series& series = proposal.series.emplace(work_.expander().expand(solution, proposal.step));
    // A coordinate's error is its rate's error times the step, so the rates and the guards decide.
    watched_.resize(work_.layout.coordinates);
    for (int i = 0; i < work_.layout.coordinates; ++i)
        watched_[i] = {
            series[work_.layout.rate(i)], order_,
            std::max(floors_[i] * proposal.step.unit, work_.judgesByPeaks ? work_.peaks[work_.layout.rate(i)] : 0)};
    for (Guard& guard : proposal.guards) {
        guard.takeSeriesFrom(series);
        watched_.push_back({series[guard.slot], order_ - 1, tolerance::slight * guard.size});
    }
    return std::ranges::all_of(
               watched_, [](const Watched& quantity) { return std::isfinite(quantity.series[quantity.order]); }) &&
           proposal.step.unit > 0;
}

void TaylorMethod::setReach(Step& step, double reach) {
    step.end = step.start + reach * step.unit;

    step.reach = isOnClock(step.start, reach * step.unit) ? (step.end - step.start) / step.unit : reach;
    unit_ = step.reach * step.unit;
}

bool TaylorMethod::expand(const State& state, const Solution& solution, Proposal& proposal) {
    Step& step = proposal.step;
    step.start = state.time;
    step.order = order_;
    proposal.guardOrder = order_ - 1;
    proposal.kind = Proposal::Kind::Series;
    proposal.cost = 1;
    proposal.guards = guardsOf(work_, state);
    takeFloors(state);
    choosesShares_ = work_.judgesByPeaks && solution.isRedundant;
    step.unit = unit_;
    for (int retries = 2; !expandOnce(solution, proposal);
         --retries) { // perhaps only an overflow, from too long a unit
        constexpr double shrinking = 1e-10;
        step.unit *= shrinking;
        if (retries == 0 || step.unit < shrinking * shortestStep(state.time))
            return false;
    }

    constexpr double mostGrowth = 1e4; // of a step over its unit, beyond which the coefficients may have underflowed
    const Series& series = proposal.series.value();
    const double natural = reachOf(watched_, tolerance_);
    const double wanted = std::min({natural, std::max(work_.setup.horizon, state.time) / step.unit, mostGrowth});
    double reach = series.plan().hazards.isEmpty() ? wanted : reachOfHazards(series, order_ - 1, wanted, true);
    // Last terms may vanish by symmetry or underflow, so a step that is suddenly long must hold inside too.
    const double trusted = isProven_ && std::isfinite(natural) ? 4 : mostShortening * reach;
    while (reach > trusted && !holdsAt(state, proposal, 0.618 * reach))
        reach *= 0.309;
    isHampered_ = reach < wanted || !isProven_;
    confirmed_ = mostShortening * reach;
    if (state.held.hasConstraints() && reach == natural) {
        reach = reachPastSingularPosition(work_, state, solution, step, reach);
        confirmed_ = reach == natural ? confirmed_ : INFINITY; // the equations themselves are unsure there
    }
    setReach(step, reach);
    typical_ = std::max(unit_, 0.98 * typical_);
    addBranchGuards(series, proposal.guards);
    return unit_ > 0;
}

bool TaylorMethod::confirm(const State& state, Proposal& proposal, double tau, bool endsInEvent) {
    // At an event itself, the formulas of this side may have no value.
    if (tau <= confirmed_)
        return true;
    if (holdsAt(state, proposal, endsInEvent ? 0.97 * tau : tau)) {
        if (!endsInEvent)
            proposal.increments.swap(increments_);
        return true;
    }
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
    Vector weights; // these three are worked out when a defect needs them
    Vector noises;
    double sharedNoise = 0;
    for (int i = 0; i < layout.coordinates; ++i) {
        const Coefficients rate(step.series(layout.rate(i)), order_ + 1);
        const double defect = std::abs(slopes_[i] - trial_.values[layout.acceleration(i)] * step.unit);
        const double size = std::abs(rate[0]) + std::abs(trial_.values[layout.rate(i)]);
        if (defect * tau <= allowed_ * size / 2 || defect * tau <= allowed_ * boundUpTo(rate, tau))
            continue;
        if (weights.size() == 0) {
            const Survey survey = work_.survey(trial_);
            weights = survey.weights();
            noises = survey.accelerationNoises(state.held);
            for (int j = 0; j < layout.coordinates; ++j)
                sharedNoise = std::max(sharedNoise, survey.accelerationSize(j) * weights[j]);
        }
        const double noise = allowed_ * noises[i] + 64 * epsilon * sharedNoise / weights[i];
        if (!(defect <=
              noise * step.unit + (work_.judgesByPeaks ? allowed_ : epsilon) * work_.peaks[layout.rate(i)] / tau))
            return false;
    }
    return true;
}

bool TaylorMethod::holdsAt(const State& state, const Proposal& proposal, double tau) {
    trial_ = state;
    const Step& step = proposal.step;
    // A whole step ends where the next begins, to the bit, and so the check costs that one nothing.
    constexpr int smallTape = 4000; // for a larger one, the second set of registers costs more than it saves
    const bool leadsOn = tau == step.reach && state.held.isEmpty() && work_.program.tape.size() < smallTape;
    trial_.time = leadsOn ? step.end : step.start + tau * step.unit;
    const int n = work_.layout.coordinates;
    slopes_.resize(n);
    increments_.resize(step.count());
    step.forEachIncrement(tau, [&](int i, double change) {
        increments_[i] = change;
        trial_[i] = step.series(i)[0] + (change + work_.remainders[i]);
    });
    step.forEachSum<true>(n, tau, [&](int i, double slope) { slopes_[i - n] = slope; });
    if (!choosesShares_ &&
        (!(leadsOn ? work_.accelerateAhead(trial_) : work_.accelerate(trial_)) || !ratesHoldAt(state, step, tau)))
        return false;
    const auto isChecked = [this](const Guard& guard) {
        return choosesShares_ ? guard.kind == Guard::Kind::Level && !guard.restraint->is<Switch>()
                              : guard.kind != Guard::Kind::Branch;
    };
    if (std::ranges::none_of(proposal.guards, isChecked))
        return true;
    const Survey survey = work_.surveySwitches(trial_);
    // The solve passes rounding among the forces, and magnifies it where supports nearly repeat one another.
    double forceNoise = 0;
    for (const Restraint* held : state.held.all())
        forceNoise = std::max(forceNoise, tolerance::plain * std::abs(trial_[held->multiplier]));
    return std::ranges::all_of(proposal.guards, [&](const Guard& guard) {
        const Coefficients level = guard.upTo(order_ - 1);
        const double defect = std::abs(valueAt(level, tau) - survey.value(guard.slot));
        const double size = boundUpTo(level, tau) + survey.size(guard.slot);
        return !isChecked(guard) ||
               defect <= (guard.kind == Guard::Kind::Level ? allowed_ * size
                                                           : 30 * allowed_ * (size + guard.size) + forceNoise);
    });
}

} // namespace llab

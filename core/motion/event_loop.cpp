// A motion is smooth between events. So each round goes to the end of its current step, handles the event there
// if there is one, and has a stepper propose the next step, which the first guard that fails cuts short.
// Where that meets an `Impasse`, a stretch is crossed by time-stepping, and the rounds then go on.
#include "core/motion/event_loop.h"
#include "core/dynamics/singularity.h"
#include "core/motion/settle.h"
#include "core/motion/start.h"
#include "core/numerics/invariant.h"
#include "core/restraints/impulses.h"
#include "core/restraints/projection.h"
#include "core/stepping/interpolant.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// With its accelerations, and the peaks that it sets.
State firstState(Workspace& work, std::vector<Diagnostic>& warnings) {
    State state = startState(work, warnings);
    state.isDelicate = work.isDelicateAt(state);
    accelerateOrStop(work, state);
    for (std::size_t i = 0; i < work.peaks.size(); ++i)
        work.peaks[i] = std::abs(state.values[i]);
    return state;
}

std::unique_ptr<Stepper> stepperFor(Workspace& work) {
    return work.setup.method->isAdaptive() ? makeAutoStepper(work) : makeFixedStepper(work);
}

} // namespace

EventLoop::EventLoop(Workspace& work, std::vector<Diagnostic>& warnings)
    : work_(work), watchdog_(work), triggers_(work), stalls_(work), state_(firstState(work, warnings)),
      ledger_(work, state_), stretches_(work), stepper_(stepperFor(work)), end_(state_.time) {}

EventLoop::EventLoop(Workspace& work, State state, std::span<const EventLoop* const> earlier)
    : work_(work), watchdog_(work), triggers_(work), stalls_(work), state_(std::move(state)), logged_(state_.held),
      ledger_(work, state_), stretches_(work), stepper_(stepperFor(work)), end_(state_.time),
      hasStarted_(!earlier.empty()), isResumed_(hasStarted_) {
    for (const EventLoop* loop : earlier) {
        triggers_.takeOver(loop->triggers_);
        stretches_.takeOver(loop->stretches_);
    }
}

Step EventLoop::path() const {
    return stretches_.isUnderWay() ? stretches_.pathFrom(state_) : proposal_.step;
}

State EventLoop::leave(double time, std::vector<Event>& events) {
    State state = sample(time);
    if (stretches_.isUnderWay())
        stretches_.breakOff(state, ledger_, events);
    return state;
}

void EventLoop::advance(std::vector<Event>& events) {
    hasFailed_ = true; // unless it gets to the end
    try {
        finishStep(events);
        if (!hasEnded() && !stretches_.isUnderWay())
            findStep();
    } catch (const Impasse& impasse) {
        if (!std::exchange(hasStarted_, true))
            triggers_.begin(state_);
        stretches_.begin(state_, impasse.restraint(), ledger_, events);
    }
    if (stretches_.isUnderWay())
        end_ = stretches_.stepEnd();
    hasFailed_ = false;
}

void EventLoop::finishStep(std::vector<Event>& events) {
    if (std::exchange(isResumed_, false)) {
        resumeExactly(events);
    } else if (stretches_.isUnderWay()) {
        stretches_.advance(state_, ledger_, triggers_, events);
        if (!stretches_.isUnderWay() && !hasEnded())
            resumeExactly(events);
    } else if (hasStarted_) {
        moveToEnd();
        if (endsInEvent())
            handleEvent(events);
        if (!hasEnded())
            watchdog_.observe(state_, proposal_.cost, culprit());
    } else {
        const State before = state_;
        settle(work_, state_, nullptr, events);
        ledger_.checkHeat(before, state_);
        triggers_.begin(state_);
        hasStarted_ = true;
    }
}

void EventLoop::resumeExactly(std::vector<Event>& events) {
    stepper_.stepper = stepperFor(work_);
    stalls_.clear();
    std::ranges::fill(work_.remainders, 0);
    settleAndRespond(nullptr, events);
    logHolding(work_.program, logged_, state_, events);
}

/// What a trigger does must be settled, and that may fire the next.
void EventLoop::settleAndRespond(const Restraint* cause, std::vector<Event>& events) {
    triggers_.respond(state_, cause, events);
    while (!hasEnded()) {
        settle(work_, state_, cause, events);
        if (!triggers_.respond(state_, cause, events))
            break;
    }
    if (hasEnded())
        work_.accelerate(state_);
}

void EventLoop::moveToEnd() {
    const Step& step = proposal_.step;
    const bool needsPeaks = !work_.program.restraints.empty();
    const auto move = [&](int i, double increment) {
        // Compensated summation: what rounding drops from one step is added to the next.
        const double start = step.series(i)[0];
        const double change = increment + work_.remainders[i];
        double& value = state_[i];
        value = start + change;
        work_.remainders[i] = std::abs(start) > std::abs(change) ? change - (value - start) : 0;
        work_.peaks[i] = std::max({work_.peaks[i], std::abs(start), std::abs(value),
                                   needsPeaks ? std::abs(start + step.increment(i, tau_ / 2)) : 0});
    };
    if (proposal_.increments.empty())
        step.forEachIncrement(tau_, move);
    for (int i = 0; i < std::ssize(proposal_.increments); ++i)
        move(i, proposal_.increments[i]);
    state_.time = end_;
    stepper().accept(proposal_, tau_, fired());
    triggers_.watch(proposal_, tau_);
    ledger_.close(state_);
    if (!state_.held.isEmpty()) {
        keepHeld(work_, state_);
        std::ranges::fill(work_.remainders, 0);
    }
    if (!fired_ && tau_ == step.reach)
        stalls_.clear();
}

void EventLoop::handleEvent(std::vector<Event>& events) {
    const Guard& guard = *fired();
    const Restraint& restraint = *guard.restraint;
    const State before = state_;
    const std::size_t logged = events.size();
    // The speed that a contact gains while it is carried past its event is no impact.
    if (restraint.is<Contact>() && proposal_.isExact() && tau_ <= stalls_.leeway(&restraint, proposal_.step) &&
        (!work_.judgesByPeaks || work_.survey(state_).isWithin(tolerance::slight, restraint.rate)))
        if (projectRates(work_, state_, joined(state_.held.all(), {&restraint})) != nullptr ||
            (work_.judgesByPeaks && !bookStilling(work_, before, state_)))
            state_ = before;
    crossGuard(work_, state_, guard);
    triggers_.markReached(state_, restraint);

    settleAndRespond(&restraint, events);
    if (hasEnded())
        return;
    logHolding(work_.program, before.held, state_, events);
    logged_ = state_.held;
    ledger_.checkHeat(before, state_);
    std::ranges::fill(work_.remainders, 0);
    const bool struck = std::ranges::any_of(std::span(events).subspan(logged), [](const Event& event) {
        return event.kind == Event::Kind::Impact || event.kind == Event::Kind::Trigger;
    });
    stalls_.count(restraint, proposal_, tau_, before, state_, struck);
}

void EventLoop::findStep() {
    logged_ = state_.held;
    fired_.reset();
    proposal_.increments.clear();
    stepper().propose(state_, proposal_);
    do
        findEnd();
    while (!stepper().confirm(tau_, fired(), state_, proposal_));
    LLAB_INVARIANT(!(end_ < state_.time));
    ledger_.integrate(state_, proposal_, tau_);
}

/// Cuts the proposal short at the first of its guards that fails.
void EventLoop::findEnd() {
    const Step& step = proposal_.step;
    tau_ = step.reach;
    fired_.reset();
    for (std::size_t g = 0; g < proposal_.guards.size(); ++g) {
        const Guard& guard = proposal_.guards[g];
        const auto crossing = firstCrossing(guard, proposal_.guardOrder, step.unit, tau_);
        if (!crossing)
            continue;
        const double tau = std::max(crossing->tau, stalls_.safeLeeway(guard, proposal_));
        // Coming closer is pointless where the clock cannot tell the difference.
        const bool fires = crossing->fires || tau * step.unit <= 4 * epsilon * step.start;
        if (tau < tau_ || (tau == tau_ && fires && !fired_)) {
            tau_ = tau;
            fired_ = fires ? std::optional(g) : std::nullopt;
        }
    }
    if (const Switch* own = culprit() != nullptr ? culprit()->as<Switch>() : nullptr;
        own != nullptr && !own->isLate && fired()->kind == Guard::Kind::Level &&
        !work_.planFor(state_).branches.empty())
        clearSwitch();
    end_ = tau_ == step.reach ? step.end : std::min(step.start + tau_ * step.unit, step.end);
}

/// Goes a hair further, until the fired switch has truly flipped: (−x)^1.5 has no value at x = 10⁻¹⁷.
void EventLoop::clearSwitch() {
    const Guard& guard = *fired();
    sample_ = state_;
    for (int doublings = 0; doublings < 20; ++doublings) {
        proposal_.step.place(sample_, tau_);
        if (guard.offset + guard.sign * work_.survey(sample_).value(guard.slot) <= 0)
            return;
        tau_ += std::ldexp(epsilon, doublings) * std::max(tau_, tolerance::slight * proposal_.step.reach);
    }
}

bool EventLoop::endsInEvent() const {
    if (stretches_.isUnderWay())
        return stretches_.endsInEvent();
    return hasStarted_ ? culprit() != nullptr : !work_.program.contacts.empty();
}

const State& EventLoop::sample(double time) {
    sample_ = state_;
    if (stretches_.isUnderWay()) {
        stretches_.sample(time, sample_);
    } else if (time > state_.time && !hasEnded()) {
        const double tau = tauAt(time);
        if (!sampleAt(work_, proposal_, tau, sample_))
            std::fill_n(&sample_[work_.layout.acceleration(0)], work_.layout.coordinates + work_.layout.stated, NAN);
        ledger_.fill(sample_, tau / tau_);
    }
    return sample_;
}

bool EventLoop::readPolynomials(std::span<const int> wanted, double time, std::span<double> values) {
    const Step& step = proposal_.step;
    const auto needsMore = [&](int index) {
        return index >= step.count() && (index < work_.layout.sides() || index >= work_.layout.work());
    };
    if (stretches_.isUnderWay() || time <= state_.time || hasEnded() ||
        (!proposal_.isExact() && !state_.held.isEmpty()) || std::ranges::any_of(wanted, needsMore))
        return false;
    const double tau = tauAt(time);
    for (const int index : wanted)
        values[index] = index < step.count() ? step.series(index)[0] + step.increment(index, tau) : state_[index];
    return true;
}

Audit EventLoop::audit(double time) {
    if (!stretches_.isUnderWay() && !hasFailed_)
        ledger_.check(sample(time));
    return findings();
}

Audit EventLoop::findings() const {
    Audit found{.stepping = stretches_.summary(), .goalWasAlwaysTrue = triggers_.goalWasAlwaysTrue()};
    ledger_.report(found);
    return found;
}

} // namespace llab

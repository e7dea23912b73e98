// Four signs of a run that will not end: a crush, a corner, a pile-up of events, and steps that are too short.
#include "core/motion/watchdog.h"
#include "core/motion/settle.h"

#include <algorithm>

namespace llab {

// Between walls that close, an elastic body bounces without end and gains energy without bound. So batches of
// impacts that come ever faster, each with more energy than the last, are a crush.
void Watchdog::checkCrush(const State& state, const Restraint& restraint) {
    constexpr int batch = 5000;
    constexpr double leastEnergyGrowth = 1.2; // from batch to batch; a steady rattle has neither
    constexpr double mostSpanRatio = 0.7;
    const Restraint* other = std::exchange(previousContact_, &restraint);
    if (++impacts_ % batch != 0)
        return;
    const Survey survey = work_.survey(state);
    const Vector rates = work_.ratesIn(state);
    const double energy = rates.dot(survey.mass().symmetricTimes(rates));
    const double span = state.time - impactsSince_;
    if (energy > leastEnergyGrowth * energy_ && span < mostSpanRatio * impactsSpan_ &&
        span < tolerance::slight * state.time && energy_ > 0)
        work_.stop(state, work_.placeOf(restraint),
                   Core::tr("A body is crushed between %1 and %2: its impacts come ever faster, without end.")
                       .arg(work_.nameOf(*other), work_.nameOf(restraint)));
    energy_ = energy;
    impactsSpan_ = span;
    impactsSince_ = state.time;
}

// One contact has one normal at a time, so it cannot hold a body in a corner of its own gap.
void Watchdog::checkCorner(const State& state) {
    constexpr int batch = 100;
    if (++flips_ % batch != 0 ||
        state.time - std::exchange(flipsSince_, state.time) > tolerance::slight / 10 * state.time)
        return;
    const Survey survey = work_.survey(state);
    for (const Contact& contact : work_.program.contacts)
        if (work_.program.tape.roles(contact.level).meets({Role::Side, Role::Switch}) &&
            survey.isBelow(tolerance::unseen, contact.level))
            work_.giveUp(state, contact);
}

// One contact's last bounces come to an end by themselves. Those of several can feed one another without end.
void Watchdog::checkPileUp(const State& state, const Restraint& restraint) {
    constexpr int batch = 300;
    const Restraint* last = std::exchange(lastInPile_, &restraint);
    involvesOthers_ = involvesOthers_ || !restraint.is<Contact>() || (last != nullptr && last != &restraint);
    if (++piled_ % batch != 0)
        return;
    const bool isDense = state.time - std::exchange(piledSince_, state.time) < work_.moment();
    if (!std::exchange(involvesOthers_, false) || !isDense)
        return;
    if (work_.survey(state).isWithin(tolerance::slight, statedNear(work_, restraint, state).rate))
        work_.giveUp(state, restraint);
}

void Watchdog::observe(const State& state, int cost, const Restraint* restraint) {
    constexpr std::int64_t window = 2'000'000; // in ordinary steps
    if (restraint != nullptr) {
        if (restraint->is<Contact>())
            checkCrush(state, *restraint);
        if (restraint->is<Switch>())
            checkCorner(state);
        else
            checkPileUp(state, *restraint);
    }
    events_ += restraint != nullptr ? 1 : 0;
    cost_ += cost;
    ++steps_;
    const bool isMostlyEvents = 4 * events_ > window;
    if (cost_ < window || (restraint == nullptr && isMostlyEvents))
        return;
    // Steps to the end. A stiff run may be worth the wait, but one that keeps meeting points with no series is not.
    const double hopeless = cost_ > 10 * steps_ ? 1e9 : 1e11;
    const double progress = state.time - since_;
    if (progress * hopeless < window * std::max(work_.setup.horizon, state.time)) {
        if (isMostlyEvents)
            work_.stop(state, work_.placeOf(*restraint),
                       Core::tr("The events of %1 follow one another too fast ever to reach the end.")
                           .arg(work_.nameOf(*restraint)));
        work_.stop(
            state, work_.placeOfDuration,
            Core::tr("The steps have become too short ever to reach the end. Something oscillates far faster than the "
                     "run is long, or a force changes direction abruptly, as x'/sqrt(x'^2 + y'^2) does at rest."));
    }
    since_ = state.time;
    cost_ = steps_ = events_ = 0;
}

} // namespace llab

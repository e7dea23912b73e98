#include "core/solve/watchdog.h"

#include <algorithm>

namespace llab {

// Between walls that close, an elastic body bounces without end and gains energy without bound. So batches of
// impacts that come ever faster, each with more energy than the last, are a crush.
void Watchdog::checkCrush(const State& state, int restraint) {
    constexpr int batch = 5000;
    const int other = std::exchange(previousContact_, restraint);
    if (++impacts_ % batch != 0)
        return;
    work_.survey(state);
    const Eigen::Map<const Vector> rates(&state.values[work_.layout.rate(0)], work_.layout.coordinates);
    const double energy = rates.dot(work_.point.mass() * rates);
    const double span = state.time - impactsSince_;
    if (energy > 1.2 * energy_ && span < 0.7 * impactsSpan_ && span < 1e-3 * state.time && energy_ > 0)
        work_.stop(state, work_.placeOf(restraint),
                   Core::tr("A body is crushed between %1 and %2: its impacts come ever faster, without end.")
                       .arg(work_.nameOf(other), work_.nameOf(restraint)));
    energy_ = energy;
    impactsSpan_ = span;
    impactsSince_ = state.time;
}

// One contact has one normal at a time, so it cannot hold a body in a corner of its own gap.
void Watchdog::checkCorner(const State& state) {
    constexpr int batch = 100;
    if (++flips_ % batch != 0 || state.time - std::exchange(flipsSince_, state.time) > 1e-4 * state.time)
        return;
    work_.survey(state, Dynamics::Depth::Levels);
    for (int r = work_.layout.constraints; r < work_.layout.bonds(); ++r) {
        const Slot gap = work_.program.restraints[r].level;
        if (work_.program.tape.roles(gap).meets({Role::Side, Role::Switch}) &&
            work_.point.value(gap) <= 1e-6 * work_.point.size(gap))
            work_.giveUp(state, r, Core::tr("No motion is consistent with %1 here.").arg(work_.nameOf(r)));
    }
}

// One contact's last bounces come to an end by themselves. Those of several can feed one another without end.
void Watchdog::checkPileUp(const State& state, int restraint) {
    constexpr int batch = 300;
    involvesOthers_ = involvesOthers_ || work_.program.restraints[restraint].kind != Restraint::Kind::Contact ||
                      std::exchange(lastInPile_, restraint) != restraint;
    if (++piled_ % batch != 0)
        return;
    const bool isDense = state.time - std::exchange(piledSince_, state.time) < 1e-3 * work_.setup.horizon;
    if (!std::exchange(involvesOthers_, false) || !isDense)
        return;
    work_.survey(state);
    const Slot rate = work_.program.restraints[work_.bondNear(restraint, state)].rate;
    if (std::abs(work_.point.value(rate)) <= 1e-3 * work_.point.size(rate))
        work_.giveUp(state, restraint, Core::tr("No motion is consistent with %1 here.").arg(work_.nameOf(restraint)));
}

void Watchdog::observe(const State& state, int cost, int restraint) {
    constexpr std::int64_t window = 2'000'000;
    if (restraint >= 0 && restraint < work_.layout.bonds())
        checkCrush(state, restraint);
    if (restraint >= work_.layout.firstSwitch())
        checkCorner(state);
    else if (restraint >= 0)
        checkPileUp(state, restraint);
    events_ += restraint >= 0 ? 1 : 0;
    cost_ += cost;
    ++steps_;
    if (cost_ < window || (restraint < 0 && 4 * events_ > window))
        return;
    // Steps to the end. A stiff run may be worth the wait, but one that keeps meeting points with no series is not.
    const double hopeless = cost_ > 10 * steps_ ? 1e9 : 1e11;
    const double progress = state.time - since_;
    if (progress * hopeless < window * std::max(work_.setup.horizon, state.time)) {
        if (4 * events_ > window)
            work_.stop(state, work_.placeOf(restraint),
                       Core::tr("The events of %1 follow one another too fast ever to reach the end.")
                           .arg(work_.nameOf(restraint)));
        work_.stop(
            state, work_.project.run.duration.place,
            Core::tr("The steps have become too short ever to reach the end. Something oscillates far faster than the "
                     "run is long, or a force changes direction abruptly, as x'/sqrt(x'^2 + y'^2) does at rest."));
    }
    since_ = state.time;
    cost_ = steps_ = events_ = 0;
}

} // namespace llab

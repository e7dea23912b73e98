#include "core/solve/stretch.h"

#include "core/solve/settle.h"
#include "core/solve/switching.h"

#include <algorithm>

namespace llab {
namespace {

/// Interpolating places and rates across an impulse can give an energy that the motion never had.
void keepEnergyBetween(Workspace& work, const State& start, const State& end, State& state) {
    const auto [low, high] = std::minmax(
        {work.point.energyAt(start, work.peaks).hamiltonian, work.point.energyAt(end, work.peaks).hamiltonian});
    const Energy energy = work.point.energyAt(state, work.peaks);
    const double share = (std::clamp(energy.hamiltonian, low, high) - energy.hamiltonian) / energy.kinetic;
    for (int i = 0; i < work.layout.coordinates && std::isfinite(share); ++i)
        state.values[work.layout.rate(i)] *= std::sqrt(1 + std::clamp(share, -1.0, 3.0));
}

} // namespace

Stretches::Stretches(Workspace& work, Ledger& ledger, Triggers& triggers)
    : work_(work), ledger_(ledger), triggers_(triggers), stepper_(work) {}

Event Stretches::eventAt(Event::Kind kind, double time) const {
    return {kind, time, culprit_ - work_.layout.constraints};
}

void Stretches::begin(State& state, int culprit, std::vector<Event>& events) {
    constexpr int fewestSteps = 8;
    constexpr int mostSteps = 512;
    // Where exact events give up again at once, the next stretch is longer.
    const bool followsOn = steps_ > 0 && state.time - to_ < std::max(2 * (to_ - from_), 1e-3 * work_.setup.horizon);
    steps_ = followsOn ? std::min(2 * steps_, mostSteps) : fewestSteps;
    if (!followsOn)
        stepper_.shorten();
    culprit_ = work_.bondNear(culprit, state);
    from_ = state.time;
    missed_ = 0;
    stepper_.release(state);
    difference_ = ledger_.differenceAt(state);
    leap_ = stepper_.leapFrom(state);
    stepsLeft_ = steps_;
    if (summary_.stretches++ == 0) {
        summary_.from = from_;
        summary_.restraint = culprit_;
    }
    events.push_back(eventAt(Event::Kind::Stepping, from_));
}

void Stretches::sample(double time, State& state) const {
    const Layout& layout = work_.layout;
    const int n = layout.coordinates;
    const double length = stepEnd() - state.time;
    const double share = std::clamp((time - state.time) / length, 0.0, 1.0);
    const State start = std::exchange(state, leap_.end);
    state.time = time;
    const auto interpolate = [&](int i) { state.values[i] = std::lerp(start.values[i], leap_.end.values[i], share); };
    for (int i = 0; i < n; ++i) {
        interpolate(i);
        if (leap_.impacts.empty()) {
            interpolate(n + i);
            state.values[i] -= share * (1 - share) * length * (leap_.end.values[n + i] - start.values[n + i]) / 2;
        }
    }
    interpolate(layout.work());
    interpolate(layout.heat());
    keepClear(work_, state, leap_.holding);
    if (work_.program.hamiltonian && !work_.program.mayDoWork())
        keepEnergyBetween(work_, start, leap_.end, state);
    // The friction is that of the step's end. A slip that turns round within the step has not begun to feel it yet.
    work_.survey(state, Dynamics::Depth::Levels);
    for (int r = layout.bonds(); r < layout.firstLoad(); ++r) {
        const Restraint& slip = work_.program.restraints[r];
        const auto powerAlong = [&](int own) {
            return state.values[layout.multiplier(own)] * work_.point.value(work_.program.restraints[own].level);
        };
        if (!slip.isAcross && powerAlong(r) + (slip.plane ? powerAlong(r + 1) : 0) > 0 &&
            !std::ranges::binary_search(leap_.holding, r))
            std::fill_n(&state.values[layout.multiplier(r)], slip.plane ? 2 : 1, 0.0);
    }
}

void Stretches::fireTriggers(State& state, std::vector<Event>& events) {
    alignLateSwitches(work_, state, -1);
    stepper_.release(state);
    int culprit = -1;
    while (triggers_.respond(state, culprit, events) && !triggers_.hasEnded()) {
    }
}

void Stretches::advance(State& state, std::vector<Event>& events) {
    const Layout& layout = work_.layout;
    const double length = stepEnd() - state.time;
    const State before = std::exchange(state, leap_.end);
    for (std::size_t i = 0; i < work_.peaks.size(); ++i)
        work_.peaks[i] = std::max(work_.peaks[i], std::abs(state.values[i]));
    if (work_.program.lagrangian) {
        State unflipped = state;
        std::copy(&before.values[layout.multiplier(layout.firstSwitch())], &before.values[layout.parameter(0)],
                  &unflipped.values[layout.multiplier(layout.firstSwitch())]);
        bookChange(work_, unflipped, state);
    }
    events.insert(events.end(), leap_.impacts.begin(), leap_.impacts.end());
    fireTriggers(state, events);

    const double difference = ledger_.differenceAt(state);
    ledger_.excuse(difference - difference_);
    missed_ += std::abs(difference - std::exchange(difference_, difference));
    ledger_.check(state);
    summary_.duration += length;
    summary_.longestStep = std::max(summary_.longestStep, length);
    const double error = missed_ > 0 ? missed_ / ledger_.scale() : 0;
    summary_.error = std::max(summary_.error, error);
    to_ = state.time;
    if (triggers_.hasEnded()) {
        stepsLeft_ = 0;
    } else if (stepsLeft_ > 1 || leap_.isCornered) { // exact events know one face of a gap at a time
        stepsLeft_ = std::max(stepsLeft_ - 1, 1);
        leap_ = stepper_.leapFrom(state);
        return;
    }
    stepsLeft_ = 0;
    const State unstilled = state;
    keepClear(work_, state, leap_.holding);
    bookStilling(work_, unstilled, state);
    state.held.insert(state.held.end(), leap_.holding.begin(), leap_.holding.end());
    events.push_back(eventAt(Event::Kind::Exact, to_));
    events.back().error = error;
}

} // namespace llab

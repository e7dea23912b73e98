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

void Watchdog::observe(const State& state, int cost, int restraint) {
    constexpr std::int64_t window = 2'000'000;
    constexpr double hopeless = 1e11; // steps to the end
    if (restraint >= 0 && restraint < work_.layout.bonds())
        checkCrush(state, restraint);
    events_ += restraint >= 0 ? 1 : 0;
    cost_ += cost;
    if (cost_ < window || (restraint < 0 && 4 * events_ > window))
        return;
    const double progress = state.time - since_;
    if (progress * hopeless < window * std::max(work_.setup.horizon, state.time)) {
        if (4 * events_ > window)
            work_.stop(state, work_.placeOf(restraint),
                       Core::tr("The events of %1 follow one another too fast ever to reach the end.")
                           .arg(work_.nameOf(restraint)));
        work_.stop(state, work_.project.run.duration.place,
                   Core::tr("The steps have become too short ever to reach the end. The system is very stiff, or a "
                            "force changes direction abruptly, "
                            "as x'/sqrt(x'^2 + y'^2) does at rest."));
    }
    since_ = state.time;
    cost_ = events_ = 0;
}

} // namespace llab

#include "core/stepping/crossing.h"

#include "core/stepping/interpolant.h"
#include "core/stepping/stages.h"

#include <algorithm>
#include <cmath>

namespace llab {

/// The error of one RK4 step, against two of half the length, relative to each rate's size.
double Crossing::errorOf(const State& state, double end, double typical, Step& step) {
    const Method& rk4 = *methodNamed("rk4");
    Step half;
    State halved = state;
    for (const double until : {(state.time + end) / 2, end}) {
        if (!work_.accelerate(halved) || !classicalStep(work_, rk4, halved, until, half))
            return INFINITY;
        half.place(halved, 1);
    }
    if (!classicalStep(work_, rk4, state, end, step))
        return INFINITY;
    // From rest, a force such as sqrt(t) has the same relative error at any length. What counts is its share of
    // the speed to come.
    const double growth = std::max(1.0, typical / step.unit);
    double worst = 0;
    for (int i = work_.layout.rate(0); i < step.count(); ++i) {
        // Where a force flips to and fro within the step, both answers can be wrong alike. The cubic term shows it.
        const double bend = std::abs(step.series(i)[3]) * std::pow(tolerance_, 0.3);
        const double error = std::max(std::abs(state.values[i] + step.increment(i, 1) - halved.values[i]), bend);
        if (!std::isfinite(error))
            return INFINITY;
        if (error > 0)
            worst = std::max(worst, error / std::max(work_.peaks[i],
                                                     std::abs(halved.values[i]) * (state.values[i] == 0 ? growth : 1)));
    }
    return worst;
}

bool Crossing::propose(const State& state, double typical, Proposal& proposal) {
    constexpr int costOfATry = 40;
    const double least = std::max(shortestStep(state.time), tolerance::fewDigits * typical);
    double length = std::max(length_ > 0 ? 2 * length_ : tolerance::slight * typical, least);
    length = std::min(length, tolerance::slight * std::max(work_.setup.horizon, state.time));
    Step step;
    double error = errorOf(state, state.time + length, typical, step);
    int cost = costOfATry;
    for (; error > std::max(tolerance_, 16 * epsilon) && length > least; cost += costOfATry) {
        length = std::max(length / 4, least);
        error = errorOf(state, state.time + length, typical, step);
    }
    // Just past a switch, the formulas of this side may have no value. Euler's step does not look ahead.
    if (std::isinf(error) && !work_.program.switches.empty())
        classicalStep(work_, *methodNamed("euler"), state, state.time + length, step);
    else if (error > std::max(tolerance_, tolerance::unseen / 10))
        return false;
    length_ = length;
    proposal = {.kind = Proposal::Kind::Classical, .step = std::move(step), .cost = cost};
    guardInterpolant(work_, state, proposal);
    return true;
}

} // namespace llab

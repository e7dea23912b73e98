// At a distance d from a singular position, rounding puts a false pole into the series: terms of about ε/d² (h/d)^k.
// Steps that respect it shrink without end, and turn onto the other branch of the linkage. The true motion is smooth,
// so a series cut off before those terms take over reaches across. That is the more accurate the larger d is, so a
// step must also never end close to the position.
#include "core/solve/linkage.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// The size of the last two terms at τ, if the series were cut off at `order`, against the rates' own sizes.
double errorAtOrder(const Workspace& work, const Step& step, int order, double tau) {
    double worst = 0;
    for (int i = work.layout.rate(0); i < step.count(); ++i) {
        const double* c = step.series(i);
        const double scale = std::max({work.peaks[i], std::abs(c[1]) * tau, std::abs(c[2]) * tau * tau});
        if (scale > 0)
            worst = std::max(worst, std::max(std::abs(c[order - 1]), std::abs(c[order]) * tau) *
                                        std::pow(tau, order - 1) / scale);
    }
    return worst;
}

struct Landing {
    double rank = 0; ///< how well the constraints hold the linkage, against how well they did at the start
    double miss = 0; ///< of the constraints, relative to their sizes
};

Landing landingAt(Workspace& work, const State& state, const Step& step, double tau) {
    State end = state;
    step.place(end, tau);
    if (!work.point.accelerate(end))
        return {};
    Landing landing{work.point.saddle().independence() / work.series.saddle().independence()};
    const Vector before = work.series.rows(state.held, &Restraint::normal).rowwise().norm();
    const Vector after = work.point.rows(state.held, &Restraint::normal).rowwise().norm();
    landing.rank *= (before.array() > 0).select(after.cwiseQuotient(before), 1.0).minCoeff();
    work.survey(end, Dynamics::Depth::Levels);
    for (const int r : state.held)
        if (const Slot level = work.program.restraints[r].level; work.point.value(level) != 0)
            landing.miss = std::max(landing.miss, std::abs(work.point.value(level)) / work.point.size(level));
    return landing;
}

/// Lowers the order of `step` so that it reaches τ, beyond the position, if going closer first would be no better.
bool leap(Workspace& work, const State& state, Step& step, double tau) {
    const int fullOrder = step.order;
    double least = INFINITY;
    for (int order = fullOrder; order >= 3; --order) {
        if (const double error = errorAtOrder(work, step, order, tau); error < least) {
            least = error;
            step.order = order;
        }
    }
    // A true pole nearby gives a large error at any order, and is approached in the usual way.
    if (least <= work.setup.tolerance || (step.order < fullOrder - 1 && least < 1e-6)) {
        const Landing landing = landingAt(work, state, step, tau);
        if (landing.rank > 0.3 && landing.miss <= 100 * std::max(least, 1e-13))
            return true;
    }
    step.order = fullOrder;
    return false;
}

} // namespace

double reachPastSingularPosition(Workspace& work, const State& state, Step& step, double reach) {
    double rank = landingAt(work, state, step, reach).rank;
    if (rank > 0.8)
        return reach;
    // The rank falls in proportion to the distance left, which says where the position is.
    const double distance = reach / 2 / (1 - landingAt(work, state, step, reach / 2).rank);
    if (const double beyond = 1.8 * distance; beyond > reach && beyond < 20 * reach && leap(work, state, step, beyond))
        return beyond;
    for (int tries = 0; tries < 4 && rank < 0.4; ++tries) {
        reach *= 0.75;
        rank = landingAt(work, state, step, reach).rank;
    }
    return reach;
}

} // namespace llab

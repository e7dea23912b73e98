// At a distance d from a singular position, rounding puts a false pole into the series: terms of about ε/d² (h/d)^k.
// Steps that respect it shrink without end, and turn onto the other branch of the linkage. The true motion is smooth,
// so a series cut off before those terms take over reaches across. That is the more accurate the larger d is, so a
// step must also never end close to the position.
#include "core/stepping/linkage.h"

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

/// How well the restraints hold a linkage at one position.
struct Hold {
    double independence = 1;
    Vector lengths; ///< of their normals
};

Hold holdAt(Workspace& work, const State& state, const Solution& solution) {
    return {solution.independence, work.survey(state).normals(state.held.all()).lengths()};
}

struct Landing {
    double rank = 0; ///< how well the constraints hold the linkage, against how well they did at the start
    double miss = 0; ///< of the constraints, relative to their sizes
};

Landing landingAt(Workspace& work, const State& state, const Hold& start, const Step& step, double tau) {
    State end = state;
    step.place(end, tau);
    const Solution solution = work.accelerate(end);
    if (!solution)
        return {};
    const Hold hold = holdAt(work, end, solution);
    Landing landing{hold.independence / start.independence};
    landing.rank *= (start.lengths.array() > 0).select(hold.lengths.cwiseQuotient(start.lengths), 1.0).minCoeff();
    const Survey survey = work.survey(end);
    for (const Restraint* held : state.held.all())
        if (survey.value(held->level) != 0)
            landing.miss = std::max(landing.miss, std::abs(survey.value(held->level)) / survey.size(held->level));
    return landing;
}

/// Lowers the order of `step` so that it reaches τ, beyond the position, if going closer first would be no better.
bool leap(Workspace& work, const State& state, const Hold& start, Step& step, double tau) {
    const int fullOrder = step.order;
    double least = INFINITY;
    for (int order = fullOrder; order >= 3; --order) {
        if (const double error = errorAtOrder(work, step, order, tau); error < least) {
            least = error;
            step.order = order;
        }
    }
    // A true pole nearby gives a large error at any order, and is approached in the usual way.
    if (least <= work.setup.tolerance || (step.order < fullOrder - 1 && least < tolerance::unseen)) {
        const Landing landing = landingAt(work, state, start, step, tau);
        if (landing.rank > 0.3 && landing.miss <= 100 * std::max(least, tolerance::rounding))
            return true;
    }
    step.order = fullOrder;
    return false;
}

} // namespace

double reachPastSingularPosition(Workspace& work, const State& state, const Solution& solution, Step& step,
                                 double reach) {
    const Hold start = holdAt(work, state, solution);
    double rank = landingAt(work, state, start, step, reach).rank;
    if (rank > 0.8)
        return reach;
    // The rank falls in proportion to the distance left, which says where the position is.
    const double distance = reach / 2 / (1 - landingAt(work, state, start, step, reach / 2).rank);
    if (const double beyond = 1.8 * distance;
        beyond > reach && beyond < 20 * reach && leap(work, state, start, step, beyond))
        return beyond;
    for (int tries = 0; tries < 4 && rank < 0.4; ++tries) {
        reach *= 0.75;
        rank = landingAt(work, state, start, step, reach).rank;
    }
    return reach;
}

} // namespace llab

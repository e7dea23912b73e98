#include "core/solve/runge_kutta.h"

#include "core/solve/reach.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

using Slopes = Eigen::Map<const Vector>;

/// The cubic with the given values and slopes at τ = 0 and 1.
void setHermite(double* c, double rise, double firstSlope, double lastSlope) {
    c[1] = firstSlope;
    c[2] = 3 * rise - 2 * firstSlope - lastSlope;
    c[3] = firstSlope + lastSlope - 2 * rise;
}

/// The accelerations and the held multipliers, as cubics through four instants.
void interpolateUnknowns(Workspace& work, const State& state, const Step& step) {
    std::array<State, 4> at{state, state, state, state};
    for (int i = 1; i < 4; ++i) {
        step.place(at[i], i / 3.0);
        work.point.accelerate(at[i]);
    }
    for (Slot slot = work.layout.acceleration(0); slot < work.layout.multiplier(work.layout.restraints()); ++slot) {
        const auto rise = [&](int i) { return at[i].values[slot] - state.values[slot]; };
        double* c = work.series.series(slot);
        std::fill(c + 1, c + seriesStride, 0.0);
        c[1] = 9 * rise(1) - 4.5 * rise(2) + rise(3);
        c[2] = -22.5 * rise(1) + 18 * rise(2) - 4.5 * rise(3);
        c[3] = 13.5 * (rise(1) - rise(2)) + 4.5 * rise(3);
    }
}

} // namespace

bool classicalStep(Dynamics& dynamics, Method method, const State& state, double end, Step& step) {
    const int n = dynamics.program().layout.coordinates;
    const int count = 2 * n;
    const double h = end - state.time;
    // The rates and accelerations of a record are the slopes of its coordinates and rates.
    const auto slopes = [&](const State& at) { return Slopes(&at.values[n], count); };
    step = {state.time, h, 1, end, 3, std::move(step.coefficients)};
    step.coefficients.assign(count * seriesStride, 0.0);
    for (int i = 0; i < count; ++i) {
        step.series(i)[0] = state.values[i];
        step.series(i)[1] = h * slopes(state)[i];
        if (method == Method::EulerCromer && i < n)
            step.series(i)[2] = h * h * slopes(state)[n + i];
    }
    if (method == Method::Euler || method == Method::EulerCromer)
        return true;

    State stage = state;
    bool isFinite = true;
    const auto slopesAt = [&](double fraction, const Vector& direction) -> Vector {
        stage.time = state.time + fraction * h;
        for (int i = 0; i < count; ++i)
            stage.values[i] = state.values[i] + fraction * h * direction[i];
        isFinite = dynamics.accelerate(stage) && isFinite;
        return slopes(stage);
    };
    Vector mean = slopesAt(0.5, slopes(state));
    if (method == Method::Rk4) {
        const Vector third = slopesAt(0.5, mean);
        mean = (slopes(state) + 2 * mean + 2 * third + slopesAt(1, third)) / 6;
    }
    const Vector last = slopesAt(1, mean);
    for (int i = 0; i < count; ++i) {
        setHermite(step.series(i), h * mean[i], h * slopes(state)[i], h * last[i]);
        // In a blow-up the last slope is so steep that the cubic loses its own end to rounding.
        const double size = std::abs(state.values[i]) + h * (std::abs(mean[i]) + std::abs(slopes(state)[i]));
        isFinite = isFinite && !(size > 0 && std::abs(h * last[i]) > 1e6 * size && std::abs(last[i]) > 1e30);
    }
    return isFinite;
}

void guardInterpolant(Workspace& work, const State& state, Proposal& proposal) {
    constexpr int order = 12;
    constexpr double tolerance = 1e-13;
    Step& step = proposal.step;
    proposal.isExact = false;
    proposal.guardOrder = order;
    proposal.guards = guardsOf(work, state);
    if (proposal.guards.empty())
        return;
    work.series.follow(state, step);
    if (work.program.hasLateLevels || std::ranges::count(proposal.guards, Guard::Kind::Multiplier, &Guard::kind) > 0)
        interpolateUnknowns(work, state, step);
    work.series.expandLevels(order);

    std::vector<Watched> watched;
    for (const Guard& guard : proposal.guards)
        watched.push_back({work.series.series(guard.slot), order, guard.size});
    // Near a point where a level has no series, a sliver of the step goes unwatched.
    const double reach =
        std::max(reachOfSteepFunctions(work.series, order, std::min(1.0, reachOf(watched, tolerance))), 1e-4);
    if (const double end = step.start + reach * step.unit; reach < 1 && end > step.start) {
        step.reach = reach;
        step.end = end;
    }
}

} // namespace llab

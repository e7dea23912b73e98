#include "core/solve/runge_kutta.h"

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

} // namespace llab

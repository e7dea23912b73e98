#include "core/stepping/stages.h"

#include <cmath>

namespace llab {

Stages::Stages(Workspace& work, const State& state, double end, Step& step)
    : work_(work), state_(state), n_(work.layout.coordinates), h_(end - state.time), step_(step) {
    step = {state.time, h_, 1, end, 3, std::move(step.coefficients)};
    step.coefficients.assign(seriesStride * 2 * n_, 0.0);
    for (int i = 0; i < 2 * n_; ++i) {
        step.series(i)[0] = state[i];
        step.series(i)[1] = h_ * firstSlopes()[i];
    }
}

Vector Stages::slopesAt(double fraction, const Vector& direction) {
    if (stage_.values.empty())
        stage_ = state_;
    stage_.time = state_.time + fraction * h_;
    for (int i = 0; i < 2 * n_; ++i)
        stage_[i] = state_[i] + fraction * h_ * direction[i];
    isFinite_ = work_.accelerate(stage_) && isFinite_;
    return slopesIn(stage_);
}

void Stages::followNewRates() {
    for (int i = 0; i < n_; ++i)
        step_.series(i)[2] = h_ * h_ * firstSlopes()[n_ + i];
}

void Stages::finishAlong(const Vector& mean) {
    constexpr double blownUp = 1e30;
    const Vector last = slopesAt(1, mean);
    for (int i = 0; i < 2 * n_; ++i) {
        double* c = step_.series(i);
        c[2] = 3 * (h_ * mean[i]) - 2 * c[1] - h_ * last[i];
        c[3] = c[1] + h_ * last[i] - 2 * (h_ * mean[i]);
        // In a blow-up the last slope is so steep that the cubic loses its own end to rounding.
        const double size = std::abs(state_[i]) + h_ * (std::abs(mean[i]) + std::abs(firstSlopes()[i]));
        isFinite_ = isFinite_ &&
                    !(size > 0 && tolerance::unseen * std::abs(h_ * last[i]) > size && std::abs(last[i]) > blownUp);
    }
}

bool classicalStep(Workspace& work, const Method& method, const State& state, double end, Step& step) {
    Stages stages(work, state, end, step);
    method.step(stages);
    return stages.isFinite();
}

} // namespace llab

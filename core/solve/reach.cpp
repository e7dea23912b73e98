#include "core/solve/reach.h"

#include "core/solve/roots.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// The size of a quantity over a step, which unlike its value does not vanish where it passes through 0.
double ownScale(const Watched& quantity, double tau) {
    double scale = quantity.floor;
    double power = 1;
    for (int k = 0; k < quantity.order - 1; ++k) {
        scale = std::max(scale, std::abs(quantity.series[k]) * power);
        power *= tau;
    }
    return scale;
}

} // namespace

double reachOf(std::span<const Watched> watched, double tolerance) {
    const int order = watched.front().order;
    const double share = std::pow(tolerance, 1 / (order + 0.5));
    double guess = 1;
    for (int round = 0; round < 60; ++round) {
        std::array<double, seriesStride> worst{}; // coefficient over scale, by order
        for (const Watched& quantity : watched) {
            const double scale = ownScale(quantity, guess);
            for (int k = quantity.order - 1; k <= quantity.order && scale > 1e-290; ++k)
                worst[k] = std::max(worst[k], std::abs(quantity.series[k]) / scale);
        }
        // Each coefficient gives a radius of convergence ρ = worst^(−1/k), and term k is then (h/ρ)^k.
        double radius = INFINITY;
        for (int k = order - 2; k <= order; ++k)
            if (worst[k] > 0)
                radius = std::min(radius, std::pow(worst[k], -1.0 / k));
        const double reach = share * radius;
        if (reach > 0.6 * guess)
            return reach;
        guess = reach; // the scales were judged over too long a step
    }
    return guess;
}

double reachOfSteepFunctions(const Dynamics& series, int order, double reach) {
    for (const Slot slot : series.plan().steep) {
        const Coefficients change(series.series(slot) + 1, order);
        while (boundUpTo(change, reach) * reach > std::max(8.0, std::abs(series.value(slot)) / 2))
            reach /= 2;
    }
    return reach;
}

} // namespace llab

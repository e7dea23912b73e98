#include "core/solve/reach.h"

#include "core/solve/roots.h"
#include "core/solve/search.h"

#include <algorithm>
#include <bit>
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

/// Within 0.005 of log₂ x, which is all that a step's length needs, at a tenth of the cost of `pow`.
double nearLog2(double x) {
    const auto bits = std::bit_cast<std::uint64_t>(x);
    const double rest = static_cast<double>(bits & 0xf'ffff'ffff'ffffU) * 0x1p-52;
    return static_cast<double>(bits >> 52U) - 1023 + rest * (1.3466 - 0.3466 * rest);
}

/// Halves `reach`, down to `least`, until the last terms of `series` are no more than `allowed`.
double reachOfTail(Coefficients series, double allowed, double reach, double least) {
    const auto order = std::ssize(series) - 1;
    while (reach > least && boundUpTo(series.last(2), reach) * std::pow(reach, order - 1) > allowed)
        reach /= 2;
    return reach;
}

double reachOfDivisor(Coefficients divisor, double reach, double least) {
    const double size = std::abs(divisor[0]);
    reach = reachOfTail(divisor, 0.01 * size, reach, least);
    std::array<double, seriesStride> positive{};
    std::ranges::transform(divisor, positive.begin(), [&](double c) { return divisor[0] < 0 ? -c : c; });
    return std::max(firstBelow({positive.data(), divisor.size()}, reach, 0.05 * size).value_or(reach),
                    std::min(least, reach));
}

double reachOfPeak(Coefficients base, double reach, double least) {
    while (reach > least && reachOfTail(base, 1e-3 * boundUpTo(base.first(4), reach), reach, reach / 2) < reach)
        reach /= 2;
    constexpr int parts = 32;
    const auto depth = [&](double tau) { return -std::abs(valueAt(base, tau)); };
    for (int j = 1; j < parts; ++j) {
        const double before = reach * (j - 1) / parts;
        const double after = reach * (j + 1) / parts;
        if (const double here = depth(reach * j / parts); here < depth(before) * (1 + 1e-6) && here <= depth(after))
            return leastBetween(depth, before, after);
    }
    return reach;
}

} // namespace

double reachOf(std::span<const Watched> watched, double tolerance) {
    const int order = watched.front().order;
    const double logOfShare = nearLog2(tolerance) / (order + 0.5);
    double guess = 1;
    for (int round = 0; round < 60; ++round) {
        std::array<double, seriesStride> worst{}; // coefficient over scale, by order
        for (const Watched& quantity : watched) {
            const double scale = ownScale(quantity, guess);
            for (int k = quantity.order - 1; k <= quantity.order && scale > 1e-290; ++k)
                worst[k] = std::max(worst[k], std::abs(quantity.series[k]) / scale);
        }
        // Each coefficient gives a radius of convergence ρ = worst^(−1/k), and term k is then (h/ρ)^k.
        double logOfRadius = INFINITY;
        for (int k = order - 2; k <= order; ++k)
            if (worst[k] > 0)
                logOfRadius = std::min(logOfRadius, -nearLog2(worst[k]) / k);
        const double reach = std::exp2(logOfShare + logOfRadius);
        if (reach > 0.6 * guess)
            return reach;
        guess = reach; // the scales were judged over too long a step
    }
    return guess;
}

double reachOfSteepFunctions(const Dynamics& series, int order, double reach) {
    for (const Slot slot : series.plan().hazards.steeps) {
        const Coefficients change(series.series(slot) + 1, order);
        if (!std::isfinite(boundUpTo(change, 1)))
            continue;
        while (boundUpTo(change, reach) * reach > std::max(8.0, std::abs(series.value(slot)) / 2))
            reach /= 2;
    }
    return reach;
}

double reachOfHazards(const Dynamics& series, int order, double reach, bool withDivisors) {
    const Hazards& hazards = series.plan().hazards;
    const double least = 1e-9 * reach;
    const auto seriesOf = [&](Slot slot) { return Coefficients(series.series(slot), order + 1); };
    std::vector<bool> isLive;
    const auto matters = [&](Slot slot) {
        if (isLive.empty())
            isLive = series.liveSlots();
        return isLive[slot] && std::isfinite(boundUpTo(seriesOf(slot), 1));
    };
    reach = reachOfSteepFunctions(series, order, reach);
    for (const Slot divisor : withDivisors ? std::span(hazards.divisors) : std::span<const Slot>())
        if (const double size = std::abs(series.value(divisor));
            size > 0 && boundUpTo(seriesOf(divisor), reach) > 1.9 * size && matters(divisor))
            reach = reachOfDivisor(seriesOf(divisor), reach, least);
    for (const Tape::Power& power : hazards.powers)
        if (series.value(power.exponent) >= highPower && matters(power.base))
            reach = reachOfPeak(seriesOf(power.base), reach, least);
    return reach;
}

} // namespace llab

#include "core/stepping/reach.h"

#include "core/numerics/roots.h"
#include "core/numerics/search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace llab {
namespace {

using Real = double;

double all(double value) {
    return value;
}

double larger(double one, double other) {
    return std::max(one, other);
}

/// Within 0.005 of log₂ x, which is all that a step's length needs, at a tenth of the cost of `pow`.
double roughLog2(double x) {
    const auto bits = std::bit_cast<std::uint64_t>(x);
    const double rest = static_cast<double>(bits & 0xf'ffff'ffff'ffffU) * 0x1p-52;
    return x > 0 ? static_cast<double>(bits >> 52U) - 1023 + rest * (1.3466 - 0.3466 * rest) : -INFINITY;
}

#include "core/stepping/step_rule.inl"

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
    while (reach > least &&
           reachOfTail(base, tolerance::slight * boundUpTo(base.first(4), reach), reach, reach / 2) < reach)
        reach /= 2;
    constexpr int parts = 32;
    const auto depth = [&](double tau) { return -std::abs(valueAt(base, tau)); };
    for (int j = 1; j < parts; ++j) {
        const double before = reach * (j - 1) / parts;
        const double after = reach * (j + 1) / parts;
        if (const double here = depth(reach * j / parts);
            here < depth(before) * (1 + tolerance::unseen) && here <= depth(after))
            return leastBetween(depth, before, after);
    }
    return reach;
}

} // namespace

int orderFor(double tolerance, Expansions expansions) {
    // Longer series would be quicker at any tolerance, but unless rounding rules they lose a digit near a pole.
    if (expansions == Expansions::Compiled && tolerance < tolerance::fewDigits)
        return highestOrder;
    const int more = expansions == Expansions::Interpreted            ? 1
                     : expansions == Expansions::CompiledWithoutPoles ? 10
                                                                      : 3;
    return std::clamp(static_cast<int>(std::ceil(-0.6 * std::log(tolerance))) + more, 8, highestOrder);
}

double reachOf(std::span<const Watched> watched, double tolerance) {
    const int order = watched.front().order;
    const double logOfShare = roughLog2(tolerance) / (order + 0.5);
    double guess = 1;
    for (int round = 0; round < 60; ++round) {
        Radius radius(order);
        for (const auto& [series, top, floor] : watched) {
            const auto atGuess = [&, series = series, power = 1.0](int k) mutable {
                return std::abs(series[k]) * std::exchange(power, power * guess);
            };
            const double scale = round == 0 ? std::max(floor, Eigen::ArrayXd::Map(series, top - 1).abs().maxCoeff())
                                            : Radius::scaleOf(atGuess, top, floor);
            if (scale > tolerance::underflow)
                radius.watch(top, std::abs(series[top - 1]) / scale, std::abs(series[top]) / scale);
        }
        const double reach = std::exp2(logOfShare - radius.logOfInverse());
        if (reach > 0.6 * guess)
            return reach;
        guess = reach; // the scales were judged over too long a step
    }
    return guess;
}

double reachOfSteepFunctions(const Series& series, int order, double reach) {
    for (const Slot slot : series.plan().hazards.steeps) {
        const Coefficients change(series[slot] + 1, order);
        if (!std::isfinite(boundUpTo(change, 1)))
            continue;
        while (boundUpTo(change, reach) * reach > std::max(8.0, std::abs(series.value(slot)) / 2))
            reach /= 2;
    }
    return reach;
}

double reachOfHazards(const Series& series, int order, double reach, bool withDivisors) {
    const Hazards& hazards = series.plan().hazards;
    const double least = tolerance::plain * reach;
    const auto seriesOf = [&](Slot slot) { return Coefficients(series[slot], order + 1); };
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

// A polynomial lies within the hull of its Bernstein coefficients. So an interval whose coefficients are all above
// the level holds no crossing, and one whose coefficients fall steadily holds just one. Any other is halved.
#include "core/numerics/roots.h"

#include "core/numerics/tolerances.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace llab {
namespace {

constexpr double settled = 2e-16; // a Newton step of less than one last digit

using Hull = std::array<double, seriesStride>;

Hull bernstein(Coefficients p, double reach, double level) {
    const auto degree = static_cast<int>(p.size()) - 1;
    Hull hull{};
    double scale = 1; // reach^k over the binomial coefficient
    for (int k = 0; k <= degree; ++k) {
        hull[k] = p[k] == 0 ? 0 : p[k] * scale;
        scale *= k < degree ? reach * (k + 1) / (degree - k) : 0;
    }
    hull[0] -= level;
    for (int round = 1; round <= degree; ++round)
        for (int k = degree; k >= round; --k)
            hull[k] += hull[k - 1];
    return hull;
}

/// Newton's method, kept inside its bracket by bisection.
double crossing(Coefficients p, double level, double from, double to) {
    double x = from;
    for (int round = 0; round < 200; ++round) {
        const double excess = valueAt(p, x) - level;
        (excess < 0 ? to : from) = x;
        const double newton = x - excess / slopeAt(p, x);
        const double next = newton >= from && newton <= to ? newton : (from + to) / 2;
        if (std::abs(next - x) <= settled * next)
            return next;
        x = next;
    }
    return x;
}

std::optional<double> search(Coefficients p, double level, Hull hull, double from, double to, int depth) {
    const std::span<double> points(hull.data(), p.size());
    if (std::ranges::min(points) >= 0)
        return std::nullopt;
    if (points.front() < 0)
        return from;
    const double middle = (from + to) / 2;
    if (std::ranges::is_sorted(points, std::greater()) || depth == 0 || middle == from || middle == to)
        return points.back() < 0 ? std::optional(crossing(p, level, from, to)) : std::nullopt;
    Hull left{};
    for (std::size_t round = 0; round < points.size(); ++round) { // de Casteljau; `hull` becomes the right half
        left[round] = points[0];
        for (std::size_t k = 0; k + round + 1 < points.size(); ++k)
            points[k] = (points[k] + points[k + 1]) / 2;
    }
    const std::optional<double> early = search(p, level, left, from, middle, depth - 1);
    return early ? early : search(p, level, hull, middle, to, depth - 1);
}

} // namespace

double valueAt(Coefficients p, double x) {
    double sum = 0;
    for (auto k = std::ssize(p) - 1; k >= 0; --k)
        sum = sum * x + p[k];
    return sum;
}

double slopeAt(Coefficients p, double x) {
    double sum = 0;
    for (auto k = std::ssize(p) - 1; k > 0; --k)
        sum = sum * x + static_cast<double>(k) * p[k];
    return sum;
}

double boundUpTo(Coefficients p, double x) {
    double sum = 0;
    for (auto k = std::ssize(p) - 1; k >= 0; --k)
        sum = sum * x + std::abs(p[k]);
    return sum;
}

std::optional<double> firstBelow(Coefficients p, double reach, double level) {
    const double swing = boundUpTo(p.subspan(1), reach) * reach;
    if (!std::isfinite(swing) || !(p[0] - swing < level))
        return std::nullopt;
    return search(p, level, bernstein(p, reach, level), 0, reach, 80);
}

double backToZero(Coefficients p, double x) {
    const double latest = x;
    for (int round = 0; round < 100; ++round) {
        const double slope = slopeAt(p, x);
        if (!(slope < 0))
            break;
        const double next = std::clamp(x - valueAt(p, x) / slope, x / 2, latest);
        if (std::abs(next - x) <= settled * x)
            return next;
        x = next;
    }
    return x < tolerance::closed * latest ? 0 : x;
}

} // namespace llab

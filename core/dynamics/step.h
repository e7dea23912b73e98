#pragma once

#include "core/program/state.h"
#include "core/tape/series.h"
#include <Eigen/Core>
#include <array>

namespace llab {

/// A stretch of motion: a polynomial for each coordinate and rate, in τ = (t − start)/unit.
/// Scaling time by about the step's length keeps the coefficients in range at any speed.
struct Step {
    double start = 0;
    double unit = 1;
    double reach = 0; ///< the τ up to which it holds
    double end = 0;   ///< the time at `reach`
    int order = 0;
    std::vector<double> coefficients;

    int count() const { return static_cast<int>(std::ssize(coefficients) / seriesStride); }
    double* series(int index) { return coefficients.data() + index * seriesStride; }
    const double* series(int index) const { return coefficients.data() + index * seriesStride; }

    /// Σ c_k τ^(k−1) from k = 1, or with `IsSlope` each times k, of `Count` neighbouring quantities. Their sums overlap
    /// in the processor, and each is Horner's rule in τ² on the odd and the even terms side by side.
    template <int Count, bool IsSlope>
    std::array<double, Count> sums(int first, double tau) const {
        using Pair = Eigen::Array2d;
        const double* c = series(first);
        std::array<Pair, Count> pairs;
#pragma GCC unroll 4
        for (int i = 0; i < Count; ++i)
            pairs[i].setZero();
        int k = order - 1;
        for (Pair weights(k, k + 1); k > 0; k -= 2, weights -= 2) {
#pragma GCC unroll 4
            for (int i = 0; i < Count; ++i) {
                const Pair terms = Pair::Map(c + i * seriesStride + k);
                pairs[i] = pairs[i] * (tau * tau) + (IsSlope ? Pair(weights * terms) : terms);
            }
        }
        std::array<double, Count> totals{};
#pragma GCC unroll 4
        for (int i = 0; i < Count; ++i) {
            const double sum = pairs[i][0] + pairs[i][1] * tau;
            totals[i] = k == 0 ? c[i * seriesStride + 1] + sum * tau : sum;
        }
        return totals;
    }
    /// Calls `take` with each index from `first` on, and its sum.
    template <bool IsSlope>
    void forEachSum(int first, double tau, const auto& take) const {
        const auto takeSome = [&](const auto& totals) {
            for (const double total : totals)
                take(first++, total);
        };
        const int end = count();
        while (first + 4 <= end)
            takeSome(sums<4, IsSlope>(first, tau));
        if (first + 2 <= end)
            takeSome(sums<2, IsSlope>(first, tau));
        if (first < end)
            takeSome(sums<1, IsSlope>(first, tau));
    }

    /// The change of one quantity from the start to τ.
    double increment(int index, double tau) const {
        return sums<1, false>(index, tau)[0] * tau;
    }
    /// Calls `take` with the index and the increment of each coordinate and rate.
    void forEachIncrement(double tau, const auto& take) const {
        forEachSum<false>(0, tau, [&](int i, double sum) { take(i, sum * tau); });
    }

    /// Sets the time, coordinates and rates of `state`.
    void place(State& state, double tau) const {
        state.time = start + tau * unit;
        forEachIncrement(tau, [&](int i, double change) { state.values[i] = series(i)[0] + change; });
    }
};

} // namespace llab

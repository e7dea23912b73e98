#pragma once

#include "core/program/state.h"
#include "core/tape/series.h"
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

    /// The changes of `Count` neighbouring quantities from the start to τ. Their sums overlap in the processor.
    template <int Count>
    std::array<double, Count> increments(int first, double tau) const {
        const double* c = series(first);
        // Horner's rule in τ², two terms at a time, which halves the chain of dependent operations.
        std::array<double, Count> sums{};
        for (int i = 0; i < Count; ++i)
            sums[i] = order % 2 == 1 ? c[i * seriesStride + order] : 0;
        for (int k = order - order % 2; k > 0; k -= 2)
            for (int i = 0; i < Count; ++i)
                sums[i] = sums[i] * (tau * tau) + (c[i * seriesStride + k - 1] + c[i * seriesStride + k] * tau);
        for (double& sum : sums)
            sum *= tau;
        return sums;
    }
    double increment(int index, double tau) const { return increments<1>(index, tau)[0]; }
    /// Calls `take` with the index and the increment of each coordinate and rate.
    void forEachIncrement(double tau, const auto& take) const {
        for (int i = 0, end = count(); i < end; i += 2) {
            const auto [one, next] = increments<2>(i, tau);
            take(i, one);
            take(i + 1, next);
        }
    }

    /// Of one quantity, by τ.
    double slope(int index, double tau) const {
        const double* c = series(index);
        double sum = order % 2 == 1 ? order * c[order] : 0;
        double k = order - order % 2;
        for (const double* term = c + static_cast<int>(k); term > c; term -= 2, k -= 2)
            sum = sum * (tau * tau) + ((k - 1) * term[-1] + k * term[0] * tau);
        return sum;
    }

    /// Sets the time, coordinates and rates of `state`.
    void place(State& state, double tau) const {
        state.time = start + tau * unit;
        forEachIncrement(tau, [&](int i, double change) { state.values[i] = series(i)[0] + change; });
    }
};

} // namespace llab

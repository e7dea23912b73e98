#pragma once

#include "core/program/state.h"
#include "core/tape/series.h"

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

    /// The change of one quantity from the start to τ.
    double increment(int index, double tau) const {
        const double* c = series(index);
        // Horner's rule in τ², two terms at a time, which halves the chain of dependent operations.
        double sum = order % 2 == 1 ? c[order] : 0;
        for (int k = order - order % 2; k > 0; k -= 2)
            sum = sum * (tau * tau) + (c[k - 1] + c[k] * tau);
        return sum * tau;
    }

    /// Sets the time, coordinates and rates of `state`.
    void place(State& state, double tau) const {
        state.time = start + tau * unit;
        for (int i = 0; i < count(); ++i)
            state.values[i] = series(i)[0] + increment(i, tau);
    }
};

} // namespace llab

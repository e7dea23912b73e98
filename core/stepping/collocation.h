#pragma once

#include "core/linear/factors.h"
#include "core/stepping/stepper.h"

namespace llab {

/// Radau's implicit method of order 13. It needs only the values of the accelerations, and is stable at any step.
class Collocation {
public:
    explicit Collocation(Workspace& work);

    /// Tries `length`, and then shorter steps down to `least`. `state` has its accelerations. False if none will do.
    bool propose(const State& state, double length, double least, Proposal& proposal);
    /// What the error of the last step suggests for the next.
    double nextLength() const { return next_; }

private:
    void measure(const State& state, double length);
    void differentiate(const State& state, double length);
    void factor(double length);
    bool solveStages(const State& state, double length);
    Matrix correctionFor(const Matrix& residuals) const;
    Vector allowedErrors(const State& state, double length) const;
    double errorOf(const State& state, const Step& step);
    Step stepFrom(const State& state, double length) const;

    Workspace& work_;
    const int n_;
    const double tolerance_;
    Matrix byPosition_;              ///< ∂q″/∂q
    Matrix byRate_;                  ///< ∂q″/∂q′
    Vector floors_;                  ///< the size below which a rate's error is not judged by the rate
    double topSpeed_ = 0;            ///< the largest rate that it has seen, times its weight
    Vector noises_;                  ///< the rounding error of each acceleration
    std::vector<LuFactors> systems_; ///< Newton's, for each real eigenvalue or conjugate pair of the method's matrix
    Matrix rises_;                   ///< of the rates, from the start to each stage
    State trial_;
    double next_ = 0;
};

} // namespace llab

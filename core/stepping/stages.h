#pragma once

#include "core/dynamics/workspace.h"

namespace llab {

/// One step of a fixed length, as a `Method` builds it. It begins as Euler's: each quantity goes along its slope.
/// Vectors hold the slopes of the coordinates, and then of the rates.
class Stages {
public:
    /// `state` has its accelerations.
    Stages(Workspace& work, const State& state, double end, Step& step);

    Eigen::Map<const Vector> firstSlopes() const { return slopesIn(state_); }
    /// Those at a `fraction` of the step along `direction`.
    Vector slopesAt(double fraction, const Vector& direction);
    /// Lets the coordinates go along the rates that they have reached, and not those that they began with.
    void followNewRates();
    /// Ends the step along the `mean` slopes, by Hermite's cubics.
    void finishAlong(const Vector& mean);

    bool isFinite() const { return isFinite_; }

private:
    Eigen::Map<const Vector> slopesIn(const State& state) const {
        return {&state.values[n_], 2 * static_cast<Eigen::Index>(n_)};
    }

    Workspace& work_;
    const State& state_;
    const int n_;
    const double h_;
    Step& step_;
    State stage_;
    bool isFinite_ = true;
};

/// One step of `method` from `state`, which has its accelerations, to the time `end`. False if the step blows up.
bool classicalStep(Workspace& work, const Method& method, const State& state, double end, Step& step);

} // namespace llab

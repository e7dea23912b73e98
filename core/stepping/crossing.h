#pragma once

#include "core/stepping/stepper.h"

namespace llab {

/// Short, checked Runge–Kutta steps across a point where the motion has no series.
class Crossing {
public:
    explicit Crossing(Workspace& work) : work_(work), tolerance_(work.setup.tolerance) {}

    /// `typical` is the length of an ordinary step. False if no step is accurate enough.
    bool propose(const State& state, double typical, Proposal& proposal);
    /// The next one does not follow on from the last.
    void forget() { length_ = 0; }

private:
    double errorOf(const State& state, double end, double typical, Step& step);

    Workspace& work_;
    const double tolerance_;
    double length_ = 0;
};

} // namespace llab

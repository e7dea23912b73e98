#pragma once

#include "core/stepping/reach.h"
#include "core/stepping/stepper.h"

namespace llab {

/// Steps by the Taylor series of the motion. Each is checked against the equations, which its length did not come from.
class TaylorMethod {
public:
    explicit TaylorMethod(Workspace& work);

    /// `solution` is the expander's for `state`. False if there is no series here.
    bool expand(const State& state, const Solution& solution, Proposal& proposal);
    /// Whether the series holds up to τ. If not, its reach is shortened to where it does.
    bool confirm(const State& state, Proposal& proposal, double tau, bool endsInEvent);
    /// `isWhole` says that it was a whole series, with no event after it.
    void accept(bool isWhole) { isProven_ = isWhole; }

    /// Of the last series.
    double length() const { return unit_; }
    /// The longest of the recent ones.
    double typicalLength() const { return typical_; }
    /// Whether something but the tolerance cut the last series short, or it is much shorter than usual.
    bool isHampered() const { return isHampered_ || unit_ < typical_ / 4; }

private:
    /// One expansion, at the unit of its step. Says whether it is finite.
    bool expandOnce(const Solution& solution, Proposal& proposal);

    void takeFloors(const State& state);
    bool holdsAt(const State& state, const Proposal& proposal, double tau);
    bool ratesHoldAt(const State& state, const Step& step, double tau);
    void setReach(Step& step, double reach);

    Workspace& work_;
    const double tolerance_;
    const double allowed_; ///< of the defect, which is the error's slope and so about `order_` times as large
    const int order_;
    double unit_;
    double typical_;
    double confirmed_ = 0; ///< the τ up to which the series is known to hold
    bool isProven_ = false;
    bool isHampered_ = false;
    /// Where touches repeat one another, the series shares the load in a way of its own, which is as right as a
    /// solve's.
    bool choosesShares_ = false;
    std::vector<Watched> watched_;
    Vector floors_; ///< of each acceleration: `tolerance_` of it is lost in rounding
    int stepsOnFloors_ = 0;
    State trial_;
    std::vector<double> slopes_;     ///< of the rates there
    std::vector<double> increments_; ///< from the start of the step to `trial_`
};

} // namespace llab

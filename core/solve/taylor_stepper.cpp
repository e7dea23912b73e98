#include "core/solve/linkage.h"
#include "core/solve/reach.h"
#include "core/solve/roots.h"
#include "core/solve/runge_kutta.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// Jorba and Zou's order, −ln(tolerance)/2 + 1, and a little more, since each step here has a cost of its own.
int orderFor(double tolerance) {
    return std::clamp(static_cast<int>(std::ceil(-0.6 * std::log(tolerance))) + 1, 8, highestOrder);
}

/// The Taylor method, with a Runge–Kutta step across each point where there is no series.
class TaylorStepper : public Stepper {
public:
    explicit TaylorStepper(Workspace& work)
        : work_(work), tolerance_(work.setup.tolerance), order_(orderFor(tolerance_)), unit_(1e-3 * work.setup.horizon),
          typical_(unit_) {}

    void propose(State& state, Proposal& proposal) override {
        work_.beginStep(work_.series, state);
        if (mustCross_ || !expand(state, proposal))
            cross(state, proposal);
    }

    void accept(const Proposal& proposal, double tau, const std::optional<Guard>& guard) override {
        mustCross_ = guard && guard->kind == Guard::Kind::Branch;
        isProven_ = proposal.isExact && !guard && tau == proposal.step.reach;
    }

private:
    static double shortest(double time) { return 16 * epsilon * std::abs(time); }

    bool isFinite(const Proposal& proposal) const {
        return std::ranges::all_of(
                   watched_, [](const Watched& quantity) { return std::isfinite(quantity.series[quantity.order]); }) &&
               proposal.step.unit > 0;
    }

    void watch(const Proposal& proposal) {
        // A coordinate's error is its rate's error times the step, so the rates and the guards decide.
        watched_.clear();
        for (int i = 0; i < work_.layout.coordinates; ++i)
            watched_.push_back({work_.series.series(work_.layout.rate(i)), order_});
        for (const Guard& guard : proposal.guards)
            watched_.push_back({work_.series.series(guard.slot), order_ - 1, 1e-3 * guard.size});
    }

    bool expand(const State& state, Proposal& proposal) {
        Step& step = proposal.step;
        step.start = state.time;
        step.order = order_;
        proposal.guardOrder = order_ - 1;
        proposal.isExact = true;
        proposal.cost = 1;
        proposal.guards = guardsOf(work_, state);
        watch(proposal);
        step.unit = unit_;
        work_.series.expand(state, step);
        for (int retries = 2; !isFinite(proposal); --retries) { // perhaps only an overflow, from too long a unit
            step.unit *= 1e-10;
            if (retries == 0 || step.unit < 1e-10 * shortest(state.time))
                return false;
            work_.series.expand(state, step);
        }

        const double longest = std::max(work_.setup.horizon, state.time) / step.unit;
        const double natural = reachOf(watched_, tolerance_);
        double reach = reachOfSteepFunctions(work_.series, order_ - 1, std::min({natural, longest, 1e4}));
        // Last terms may vanish by symmetry or underflow, so a step that is suddenly long must show that it holds.
        const double trusted = isProven_ && std::isfinite(natural) ? 4 : 1e-9 * reach;
        while (reach > trusted && !holdsAt(state, proposal, reach))
            reach /= 2;
        if (!state.held.empty() && state.held.front() < work_.layout.constraints && reach == natural)
            reach = reachPastSingularPosition(work_, state, step, reach);
        if (reach * step.unit <= 16 * shortest(state.time))
            return false;

        step.end = state.time + reach * step.unit;
        step.reach = (step.end - state.time) / step.unit;
        unit_ = step.end - state.time;
        typical_ = std::max(unit_, 0.98 * typical_);
        crossing_ = 0;
        addBranchGuards(work_.series, proposal.guards);
        return true;
    }

    /// Whether the series at τ still agree with the equations there.
    bool holdsAt(const State& state, const Proposal& proposal, double tau) {
        const Step& step = proposal.step;
        const double allowed = 300 * std::max(tolerance_, 4 * epsilon);
        trial_ = state;
        step.place(trial_, tau);
        if (!work_.point.accelerate(trial_))
            return false;
        work_.survey(trial_);
        for (int i = 0; i < work_.layout.coordinates; ++i) {
            const Coefficients rate(step.series(work_.layout.rate(i)), order_ + 1);
            const double defect = slopeAt(rate, tau) - trial_.values[work_.layout.acceleration(i)] * step.unit;
            if (!(std::abs(defect) <=
                  allowed * (boundUpTo(rate, tau) / tau + noiseInAcceleration(i, state) * step.unit)))
                return false;
        }
        return std::ranges::all_of(proposal.guards, [&](const Guard& guard) {
            const Coefficients level(work_.series.series(guard.slot), order_);
            return guard.kind != Guard::Kind::Level ||
                   std::abs(valueAt(level, tau) - work_.point.value(guard.slot)) <=
                       allowed * (boundUpTo(level, tau) + work_.point.size(guard.slot));
        });
    }

    /// Held restraints pass rounding errors from one coordinate to another.
    double noiseInAcceleration(int coordinate, const State& state) const {
        double noise = work_.point.accelerationSize(coordinate);
        for (const int r : state.held) {
            const Restraint& restraint = work_.program.restraints[r];
            for (const Entry& entry : restraint.normal)
                if (entry.index == coordinate && work_.point.value(entry.slot) != 0)
                    noise += work_.point.changeSize(restraint) / work_.point.size(entry.slot);
        }
        return noise;
    }

    /// The error of one RK4 step, against two of half the length, relative to each rate's size.
    double crossingError(const State& state, double end, Step& step) {
        Step half;
        trial_ = state;
        for (const double until : {(state.time + end) / 2, end}) {
            if (!work_.point.accelerate(trial_) || !classicalStep(work_.point, Method::Rk4, trial_, until, half))
                return INFINITY;
            half.place(trial_, 1);
        }
        if (!classicalStep(work_.point, Method::Rk4, state, end, step))
            return INFINITY;
        // From rest, a force such as sqrt(t) has the same relative error at any length. What counts is its share of
        // the speed to come.
        const double growth = std::max(1.0, typical_ / step.unit);
        double worst = 0;
        for (int i = work_.layout.rate(0); i < step.count(); ++i) {
            // Where a force flips to and fro within the step, both answers can be wrong alike. The cubic term shows it.
            const double bend = std::abs(step.series(i)[3]) * std::pow(tolerance_, 0.3);
            const double error = std::max(std::abs(state.values[i] + step.increment(i, 1) - trial_.values[i]), bend);
            if (!std::isfinite(error))
                return INFINITY;
            if (error > 0)
                worst = std::max(worst, error / std::max(work_.peaks[i], std::abs(trial_.values[i]) *
                                                                             (state.values[i] == 0 ? growth : 1)));
        }
        return worst;
    }

    void cross(const State& state, Proposal& proposal) {
        const double least = std::max(shortest(state.time), 1e-14 * typical_);
        double length = std::max(crossing_ > 0 ? 2 * crossing_ : 1e-3 * typical_, least);
        length = std::min(length, 1e-3 * std::max(work_.setup.horizon, state.time));
        double error = crossingError(state, state.time + length, proposal.step);
        for (proposal.cost = 40; error > std::max(tolerance_, 16 * epsilon) && length > least; proposal.cost += 40) {
            length = std::max(length / 4, least);
            error = crossingError(state, state.time + length, proposal.step);
        }
        // Just past a switch, the formulas of this side may have no value. Euler's step does not look ahead.
        if (std::isinf(error) && work_.layout.switches > 0)
            classicalStep(work_.point, Method::Euler, state, state.time + length, proposal.step);
        else if (error > std::max(tolerance_, 1e-7))
            work_.stopAtSingularity(state);
        crossing_ = length;
        guardInterpolant(work_, state, proposal);
    }

    Workspace& work_;
    const double tolerance_;
    const int order_;
    double unit_;         ///< the length of the last series
    double typical_;      ///< the longest of the recent ones
    double crossing_ = 0; ///< the length of the last step, if it was a crossing
    bool mustCross_ = false;
    bool isProven_ = false; ///< the last step was a whole series, with no event after it
    std::vector<Watched> watched_;
    State trial_;
};

} // namespace

std::unique_ptr<Stepper> makeTaylorStepper(Workspace& work) {
    return std::make_unique<TaylorStepper>(work);
}

} // namespace llab

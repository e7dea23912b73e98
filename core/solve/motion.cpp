#include "core/solve/motion.h"

#include "core/solve/projection.h"
#include "core/solve/roots.h"
#include "core/solve/settle.h"
#include "core/solve/start.h"
#include "core/solve/stepper.h"
#include "core/solve/triggers.h"
#include "core/solve/watchdog.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

class EventLoop : public Motion {
public:
    EventLoop(const Program& program, const Project& project, const Setup& setup, std::vector<Diagnostic>& warnings)
        : work_(program, project, setup), watchdog_(work_), triggers_(work_), state_(startState(work_, warnings)),
          stepper_(setup.method == Method::Auto ? makeTaylorStepper(work_) : makeFixedStepper(work_)),
          remainders_(setup.start.size()), stalls_(work_.layout.restraints()) {
        end_ = state_.time;
        if (!work_.point.accelerate(state_))
            work_.stopAtSingularity(state_);
        for (std::size_t i = 0; i < work_.peaks.size(); ++i)
            work_.peaks[i] = std::abs(state_.values[i]);
    }

    bool hasEnded() const override { return triggers_.hasEnded(); }
    double stepEnd() const override { return end_; }
    bool endsInEvent() const override {
        return hasStarted_ ? fired_ && fired_->restraint >= 0 : work_.layout.contacts > 0;
    }

    void record(double time, std::span<double> values) override {
        sample_ = state_;
        if (time > state_.time) {
            const Step& step = proposal_.step;
            step.place(sample_, time >= end_ ? tau_ : (time - step.start) / step.unit);
            if (!proposal_.isExact && !sample_.held.empty() && !projectPositions(work_, sample_, sample_.held))
                projectRates(work_, sample_, sample_.held);
            if (!work_.point.accelerate(sample_))
                std::fill_n(&sample_.values[work_.layout.acceleration(0)],
                            work_.layout.coordinates + work_.layout.bonds(), NAN);
        }
        std::ranges::copy(sample_.values, values.begin());
    }

    void advance(std::vector<Event>& events) override {
        if (hasStarted_) {
            moveToEnd();
            if (endsInEvent())
                handleEvent(events);
            if (hasEnded())
                return;
            watchdog_.observe(state_, proposal_.cost, fired_ ? fired_->restraint : -1);
        } else {
            settle(work_, state_, -1, events);
            triggers_.begin(state_);
        }
        hasStarted_ = true;
        stepper_->propose(state_, proposal_);
        findEnd();
        if (fired_ && stepper_->splitAt(tau_, state_, proposal_))
            findEnd();
    }

private:
    /// How far past its event a restraint is carried, after events that settled nothing. Rounding can leave it
    /// undecided which way it goes; a little further on, that is plain.
    double leeway(int restraint) const {
        const int stalls = restraint < 0 ? 0 : stalls_[restraint];
        const Step& step = proposal_.step;
        return stalls == 0 ? 0
                           : std::max(1e-16 * step.reach, epsilon * step.start / step.unit) * std::pow(8, stalls - 1);
    }

    void findEnd() {
        const Step& step = proposal_.step;
        tau_ = step.reach;
        fired_.reset();
        for (const Guard& guard : proposal_.guards) {
            const auto crossing = firstCrossing(work_.series, guard, proposal_.guardOrder, step.unit, tau_);
            if (!crossing)
                continue;
            const double tau = std::max(crossing->tau, std::min(leeway(guard.restraint), step.reach));
            // Coming closer is pointless where the clock cannot tell the difference.
            const bool fires = crossing->guard || tau * step.unit <= 4 * epsilon * step.start;
            if (tau < tau_ || (tau == tau_ && fires && !fired_)) {
                tau_ = tau;
                fired_ = fires ? std::optional(guard) : std::nullopt;
            }
        }
        if (fired_ && fired_->kind == Guard::Kind::Level && fired_->restraint >= work_.layout.firstSwitch() &&
            !work_.program.restraints[fired_->restraint].isLate && !work_.series.plan().branches.empty())
            clearSwitch();
        end_ = tau_ == step.reach ? step.end : step.start + tau_ * step.unit;
    }

    /// Goes a hair further, until the fired switch has truly flipped: (-x)^1.5 has no value at x = 1e-17.
    void clearSwitch() {
        sample_ = state_;
        for (int doublings = 0; doublings < 20; ++doublings) {
            proposal_.step.place(sample_, tau_);
            work_.survey(sample_, Dynamics::Depth::Levels);
            if (fired_->offset + fired_->sign * work_.point.value(fired_->slot) <= 0)
                return;
            tau_ += std::ldexp(epsilon, doublings) * std::max(tau_, 1e-3 * proposal_.step.reach);
        }
    }

    void moveToEnd() {
        const Step& step = proposal_.step;
        const bool needsPeaks = work_.layout.restraints() > 0;
        for (int i = 0; i < step.count(); ++i) {
            // Compensated summation: what rounding drops from one step is added to the next.
            const double start = step.series(i)[0];
            const double change = step.increment(i, tau_) + remainders_[i];
            double& value = state_.values[i];
            value = start + change;
            remainders_[i] = std::abs(start) > std::abs(change) ? change - (value - start) : 0;
            work_.peaks[i] = std::max({work_.peaks[i], std::abs(start), std::abs(value),
                                       needsPeaks ? std::abs(start + step.increment(i, tau_ / 2)) : 0});
        }
        state_.time = end_;
        stepper_->accept(proposal_, tau_, fired_);
        triggers_.watch(proposal_, tau_);
        if (!state_.held.empty()) {
            keepHeld(work_, state_);
            std::ranges::fill(remainders_, 0);
        }
        if (!fired_ && tau_ == step.reach)
            std::ranges::fill(stalls_, 0);
    }

    void handleEvent(std::vector<Event>& events) {
        const Layout& layout = work_.layout;
        const int restraint = fired_->restraint;
        const State before = state_;
        const std::size_t logged = events.size();
        if (restraint < layout.bonds() && proposal_.isExact && tau_ <= leeway(restraint)) {
            // The speed that a contact gains while it is carried is no impact.
            std::vector<int> sunk = state_.held;
            sunk.push_back(restraint);
            projectRates(work_, state_, sunk);
        }
        crossGuard(work_, state_, *fired_);
        triggers_.markReached(state_, restraint);
        int culprit = restraint;
        for (bool isFirst = true; (triggers_.respond(state_, culprit, events) || isFirst) && !hasEnded();
             isFirst = false)
            settle(work_, state_, culprit, events);
        if (hasEnded()) {
            work_.point.accelerate(state_);
            return;
        }
        logHolding(layout, before, state_, events);
        std::ranges::fill(remainders_, 0);

        const bool struck = events.size() > logged &&
                            (events[logged].kind == Event::Kind::Impact || events[logged].kind == Event::Kind::Trigger);
        const auto sides = [&](const State& state) {
            return std::span(state.values).subspan(layout.side(layout.bonds()));
        };
        const bool changed = state_.held != before.held || !std::ranges::equal(sides(before), sides(state_));
        const bool stalled = !struck && (changed ? tau_ <= leeway(restraint)
                                                 : tau_ <= std::max(leeway(restraint), 1e-3 * proposal_.step.reach));
        stalls_[restraint] = stalled ? stalls_[restraint] + 1 : 0;
        if (proposal_.isExact && leeway(restraint) > 0.01 * proposal_.step.reach)
            work_.stop(state_, work_.placeOf(restraint),
                       Core::tr("No motion is consistent with %1 here: whichever way it goes, it is driven back.")
                           .arg(work_.nameOf(restraint)));
        stalls_[restraint] = std::min(stalls_[restraint], 20);
    }

    Workspace work_;
    Watchdog watchdog_;
    Triggers triggers_;
    State state_; ///< at the start of the step
    State sample_;
    std::unique_ptr<Stepper> stepper_;
    Proposal proposal_;
    double tau_ = 0; ///< how much of the proposal is taken
    double end_ = 0;
    std::optional<Guard> fired_;
    bool hasStarted_ = false;
    std::vector<double> remainders_;
    std::vector<int> stalls_;
};

} // namespace

std::unique_ptr<Motion> makeMotion(const Program& program, const Project& project, const Setup& setup,
                                   std::vector<Diagnostic>& warnings) {
    return std::make_unique<EventLoop>(program, project, setup, warnings);
}

} // namespace llab

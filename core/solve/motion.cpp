#include "core/solve/motion.h"

#include "core/solve/interpolant.h"
#include "core/solve/projection.h"
#include "core/solve/settle.h"
#include "core/solve/stalls.h"
#include "core/solve/start.h"
#include "core/solve/stretch.h"
#include "core/solve/watchdog.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// With its accelerations, and the peaks that it sets.
State firstState(Workspace& work, std::vector<Diagnostic>& warnings) {
    State state = startState(work, warnings);
    state.isDelicate = work.point.isDelicateAt(state);
    if (!work.point.accelerate(state))
        work.stopAtSingularity(state);
    for (std::size_t i = 0; i < work.peaks.size(); ++i)
        work.peaks[i] = std::abs(state.values[i]);
    return state;
}

class EventLoop : public Motion {
public:
    EventLoop(const Program& program, const Project& project, const Setup& setup, std::vector<Diagnostic>& warnings)
        : work_(program, project, setup), watchdog_(work_), triggers_(work_), stalls_(work_),
          state_(firstState(work_, warnings)), ledger_(work_, state_), stretches_(work_, ledger_, triggers_),
          stepper_(newStepper()), end_(state_.time), remainders_(setup.start.size()) {}

    bool hasEnded() const override { return triggers_.hasEnded(); }
    double stepEnd() const override { return end_; }
    bool endsInEvent() const override {
        if (stretches_.isUnderWay())
            return stretches_.endsInEvent();
        return hasStarted_ ? fired_ && fired_->restraint >= 0 : work_.layout.contacts > 0;
    }

    void record(double time, std::span<double> values) override {
        sample(time);
        std::ranges::copy(sample_.values, values.begin());
    }

    Audit audit(double time) override {
        if (!stretches_.isUnderWay() && !hasFailed_) {
            sample(time);
            ledger_.check(sample_);
        }
        Audit found{.stepping = stretches_.summary(), .goalWasAlwaysTrue = triggers_.goalWasAlwaysTrue()};
        ledger_.report(found);
        return found;
    }

    void advance(std::vector<Event>& events) override {
        hasFailed_ = true; // unless it gets to the end
        try {
            finishStep(events);
            if (!hasEnded() && !stretches_.isUnderWay())
                findStep();
        } catch (const Impasse& impasse) {
            if (!std::exchange(hasStarted_, true))
                triggers_.begin(state_);
            stretches_.begin(state_, impasse.restraint(), events);
        }
        if (stretches_.isUnderWay())
            end_ = stretches_.stepEnd();
        hasFailed_ = false;
    }

private:
    std::unique_ptr<Stepper> newStepper() {
        return work_.setup.method == Method::Auto ? makeAutoStepper(work_) : makeFixedStepper(work_);
    }

    void sample(double time) {
        sample_ = state_;
        if (stretches_.isUnderWay()) {
            stretches_.sample(time, sample_);
        } else if (time > state_.time && !hasEnded()) {
            const double tau = time >= end_ ? tau_ : (time - proposal_.step.start) / proposal_.step.unit;
            if (!sampleAt(work_, proposal_, tau, sample_))
                std::fill_n(&sample_.values[work_.layout.acceleration(0)],
                            work_.layout.coordinates + work_.layout.bonds(), NAN);
            ledger_.fill(sample_, tau / tau_);
        }
    }

    void finishStep(std::vector<Event>& events) {
        if (stretches_.isUnderWay()) {
            stretches_.advance(state_, events);
            if (!stretches_.isUnderWay() && !hasEnded())
                resumeExactly(events);
        } else if (hasStarted_) {
            moveToEnd();
            if (endsInEvent())
                handleEvent(events);
            if (!hasEnded())
                watchdog_.observe(state_, proposal_.cost, fired_ ? fired_->restraint : -1);
        } else {
            const State before = state_;
            settle(work_, state_, -1, events);
            ledger_.checkHeat(before, state_);
            triggers_.begin(state_);
            hasStarted_ = true;
        }
    }

    void resumeExactly(std::vector<Event>& events) {
        stepper_ = newStepper();
        stalls_.clear();
        std::ranges::fill(remainders_, 0);
        settle(work_, state_, -1, events);
        logHolding(work_.layout, logged_, state_, events);
    }

    void findStep() {
        logged_.held = state_.held;
        stepper_->propose(state_, proposal_);
        do
            findEnd();
        while (!stepper_->confirm(tau_, fired_, state_, proposal_));
        ledger_.integrate(state_, proposal_, tau_);
    }

    void findEnd() {
        const Step& step = proposal_.step;
        tau_ = step.reach;
        fired_.reset();
        for (const Guard& guard : proposal_.guards) {
            const auto crossing = firstCrossing(work_.series, guard, proposal_.guardOrder, step.unit, tau_);
            if (!crossing)
                continue;
            const double tau = std::max(crossing->tau, stalls_.safeLeeway(guard, proposal_));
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
        ledger_.close(state_);
        if (!state_.held.empty()) {
            keepHeld(work_, state_);
            std::ranges::fill(remainders_, 0);
        }
        if (!fired_ && tau_ == step.reach)
            stalls_.clear();
    }

    void handleEvent(std::vector<Event>& events) {
        const Layout& layout = work_.layout;
        const int restraint = fired_->restraint;
        const State before = state_;
        const std::size_t logged = events.size();
        if (restraint < layout.bonds() && proposal_.isExact() && tau_ <= stalls_.leeway(restraint, proposal_.step)) {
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
        logged_.held = state_.held;
        ledger_.checkHeat(before, state_);
        std::ranges::fill(remainders_, 0);

        const bool struck = events.size() > logged &&
                            (events[logged].kind == Event::Kind::Impact || events[logged].kind == Event::Kind::Trigger);
        stalls_.count(*fired_, proposal_, tau_, before, state_, struck);
    }

    Workspace work_;
    Watchdog watchdog_;
    Triggers triggers_;
    Stalls stalls_;
    State state_; ///< at the start of the step
    State sample_;
    State logged_; ///< what holds, as far as the events have told
    Ledger ledger_;
    Stretches stretches_;
    std::unique_ptr<Stepper> stepper_;
    Proposal proposal_;
    double tau_ = 0; ///< how much of the proposal is taken
    double end_ = 0;
    std::optional<Guard> fired_;
    bool hasStarted_ = false;
    bool hasFailed_ = false;
    std::vector<double> remainders_;
};

} // namespace

std::unique_ptr<Motion> makeMotion(const Program& program, const Project& project, const Setup& setup,
                                   std::vector<Diagnostic>& warnings) {
    return std::make_unique<EventLoop>(program, project, setup, warnings);
}

} // namespace llab

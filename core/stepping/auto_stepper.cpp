// Chooses among three methods. The Taylor series serves wherever it can. Collocation takes over where the motion is
// stiff, and where the formulas lose their digits. A crossing gets past a single point that has no series.
#include "core/dynamics/singularity.h"
#include "core/stepping/branch_points.h"
#include "core/stepping/collocation.h"
#include "core/stepping/crossing.h"
#include "core/stepping/taylor.h"

#include <algorithm>

namespace llab {
namespace {

class AutoStepper : public Stepper {
public:
    explicit AutoStepper(Workspace& work)
        : work_(work), taylor_(work), collocation_(work), crossing_(work), branchPoints_(work),
          costOfImplicit_(10 + work.layout.coordinates / 2.0),
          firstPatience_(static_cast<int>(std::clamp(std::pow(work.layout.coordinates, 2) / 2, 60.0, 500.0))) {}

    std::unique_ptr<Stepper> clone() const override { return std::make_unique<AutoStepper>(*this); }

    void propose(State& state, Proposal& proposal) override {
        branchPoints_.stopFadingRates(state);
        branchPoints_.refuseTip(state);
        state.isDelicate = state.isDelicate && work_.isDelicateAt(state);
        Solution solution = solve(state);
        if (state.isDelicate || isStiff_) {
            if (goOnImplicitly(state, solution, proposal))
                return;
            state.isDelicate = false;
            solution = solve(state);
        }
        isStiff_ = false;
        const bool hasSeries = !mustCross_ && taylor_.expand(state, solution, proposal);
        if ((!hasSeries || taylor_.isHampered()) && turnDelicate(state, proposal, hasSeries))
            return;
        if (hasSeries && isOnClock(proposal.step)) {
            crossing_.forget();
            stepsOffClock_ = 0;
            tryStiffness(state, proposal);
        } else {
            cross(state, proposal, hasSeries);
        }
    }

    bool confirm(double tau, const Guard* guard, State& state, Proposal& proposal) override {
        if (!proposal.isExact() || taylor_.confirm(state, proposal, tau, guard != nullptr))
            return true;
        if (!turnDelicate(state, proposal, true) && !isOnClock(proposal.step))
            cross(state, proposal, true);
        return false;
    }

    void accept(const Proposal& proposal, double tau, const Guard* guard) override {
        mustCross_ = guard != nullptr && guard->kind == Guard::Kind::Branch;
        taylor_.accept(proposal.isExact() && guard == nullptr && tau == proposal.step.reach);
    }

private:
    static bool isOnClock(const Step& step) { return llab::isOnClock(step.start, step.reach * step.unit); }
    Solution solve(State& state) { return checkedForStep(work_, state, work_.accelerateToExpand(state)); }
    double longest(const State& state) const { return std::max(work_.setup.horizon, state.time); }

    bool goOnImplicitly(const State& state, const Solution& solution, Proposal& proposal) {
        const double length = std::min(collocation_.nextLength(), longest(state));
        constexpr int stepsBetweenTrials = 8;
        if (!state.isDelicate && ++implicitSteps_ % stepsBetweenTrials == 0 &&
            taylor_.expand(state, solution, proposal) && costOfImplicit_ * taylor_.length() > length)
            return false;
        return collocation_.propose(state, length, tolerance::closed * length, proposal);
    }

    bool turnDelicate(State& state, Proposal& proposal, bool hasSeries) {
        if (!work_.isDelicateAt(state))
            return false;
        State refined = state;
        refined.isDelicate = true;
        const double length =
            hasSeries ? std::max(taylor_.length(), taylor_.typicalLength() / 8) : taylor_.typicalLength();
        if (!work_.accelerate(refined) || !collocation_.propose(refined, length, tolerance::unseen * length, proposal))
            return false;
        state = refined;
        return true;
    }

    /// Now and then an implicit step is tried that is long enough to pay. Only a stiff motion lets it pass.
    void tryStiffness(const State& state, Proposal& proposal) {
        // Stiffness holds the series' steps steady. Near a pole they shrink and grow again, and one long step would
        // blur the rate that is the cause.
        constexpr int stepsWatched = 8;
        if (--untilTrial_ == stepsWatched)
            earlierLength_ = taylor_.length();
        if (untilTrial_ > 0)
            return;
        if (const double earlier = std::exchange(earlierLength_, taylor_.length());
            earlier > 2 * taylor_.length() || earlier < taylor_.length() / 2) {
            untilTrial_ = stepsWatched;
            return;
        }
        const double length = 3 * costOfImplicit_ * taylor_.length();
        isStiff_ = 30 * length < longest(state) && collocation_.propose(state, length, length, proposal);
        patience_ = isStiff_ ? firstPatience_ : std::min(2 * patience_, 20'000);
        untilTrial_ = patience_;
    }

    /// Sliding friction can drive a normal force up without bound, and the steps then shrink to nothing.
    void refuseJam(const State& state) const {
        Restraints sliding;
        for (const Slip& slip : work_.program.slips)
            if (state[slip.side] != 0)
                sliding.push_back(&slip);
        if (!sliding.empty())
            giveUpForFriction(work_, state, sliding);
    }

    /// A pass near a pole of the coordinates may be over before the clock moves, and the series still follow it. A
    /// crossing would lose energy there, so it waits until they have had the steps for that.
    void cross(const State& state, Proposal& proposal, bool hasSeries) {
        // A root's series would only close in on its tip.
        const bool mayBePole = !work_.program.massIsConstant && work_.planFor(state).branches.empty();
        const int stepsBeforeCrossing = mayBePole ? 1500 : 0;
        constexpr int mostStepsOffClock = 4000;
        earlierLength_ = 0;
        if (hasSeries)
            refuseJam(state);
        if (stepsOffClock_ == 0)
            lastOnClock_ = state;
        if ((!hasSeries || stepsOffClock_ == stepsBeforeCrossing) &&
            crossing_.propose(state, taylor_.typicalLength(), proposal))
            return;
        if (!hasSeries || ++stepsOffClock_ > mostStepsOffClock)
            stopAtSingularity(work_, lastOnClock_);
    }

    Workspace& work_;
    TaylorMethod taylor_;
    Collocation collocation_;
    Crossing crossing_;
    BranchPoints branchPoints_;
    const double costOfImplicit_; ///< in steps of the series
    const int firstPatience_;     ///< in steps; a trial costs more of them in a larger system
    bool isStiff_ = false;
    bool mustCross_ = false;
    int patience_ = firstPatience_;
    int untilTrial_ = firstPatience_;
    double earlierLength_ = 0;
    std::int64_t implicitSteps_ = 0;
    int stepsOffClock_ = 0;
    State lastOnClock_;
};

} // namespace

std::unique_ptr<Stepper> makeAutoStepper(Workspace& work) {
    return std::make_unique<AutoStepper>(work);
}

} // namespace llab

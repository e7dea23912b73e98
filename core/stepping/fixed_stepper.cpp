#include "core/dynamics/singularity.h"
#include "core/restraints/responses.h"
#include "core/stepping/interpolant.h"
#include "core/stepping/stages.h"

#include <cmath>

namespace llab {
namespace {

/// The rest of `step` after τ, as a step of its own.
void dropFront(Step& step, double tau) {
    for (int i = 0; i < step.count(); ++i) {
        double* c = step.series(i);
        for (int low = 0; low < step.order; ++low) // Taylor shift
            for (int k = step.order - 1; k >= low; --k)
                c[k] += tau * c[k + 1];
        for (int k = 1; k <= step.order; ++k)
            c[k] *= std::pow(1 - tau, k);
    }
    step.start += tau * step.unit;
    step.unit *= 1 - tau;
}

/// Steps that end on multiples of the set step. One may be handed out in pieces, where the guards' series are shorter
/// than it; only an event splits it.
class FixedStepper : public Stepper {
public:
    explicit FixedStepper(Workspace& work) : work_(work), grid_(work.setup.step) {}

    std::unique_ptr<Stepper> clone() const override { return std::make_unique<FixedStepper>(*this); }

    void propose(State& state, Proposal& proposal) override {
        checkedForStep(work_, state, work_.accelerate(state));
        if (!isUnderWay_)
            aimPlanarSlips(state);
        isSplit_ = false;
        if (isUnderWay_)
            handOut(state, proposal);
        else
            stepTo(grid_.at(static_cast<std::int64_t>(
                                std::floor(state.time / grid_.interval() * (1 + 4 * epsilon) + tolerance::plain)) +
                            1),
                   state, proposal);
    }

    bool confirm(double tau, const Guard* guard, State& state, Proposal& proposal) override {

        const double end = whole_.start + tau * whole_.unit;
        if (guard == nullptr || isSplit_ || work_.setup.method->isItsOwnInterpolant || isUnderWay_ ||
            end - state.time < tolerance::slight * grid_.interval() || tau > 1 - tolerance::plain)
            return true;
        isSplit_ = true;
        stepTo(end, state, proposal);
        return false;
    }

    void accept(const Proposal& /*proposal*/, double tau, const Guard* guard) override {
        isUnderWay_ = guard == nullptr && tau < 1;
        if (isUnderWay_)
            dropFront(whole_, tau);
    }

private:
    /// One that could stop within the step keeps its direction through it. The stages would else flip it to and fro.
    void aimPlanarSlips(State& state) {
        for (const Slip& slip : work_.program.slips) {
            if (!slip.plane || !state.slides(slip))
                continue;
            const Survey survey = work_.survey(state);
            const Eigen::Vector2d velocity = velocityOverPlane(survey, slip);
            if (velocity.norm() <= creepSpeed(work_, survey, slip))
                continue;
            const Slip& across = *slip.plane->across;
            state[slip.side] = velocity.normalized()[0];
            state[across.side] = velocity.normalized()[1];
            state[across.tie] =
                velocity.norm() > grid_.interval() * (survey.changeSize(slip) + survey.changeSize(across)) ? 1 : 0;
            checkedForStep(work_, state, work_.accelerate(state));
        }
    }

    void stepTo(double end, const State& state, Proposal& proposal) {
        if (!classicalStep(work_, *work_.setup.method, state, end, whole_))
            stopAtSingularity(work_, state);
        handOut(state, proposal);
    }

    void handOut(const State& state, Proposal& proposal) {
        proposal.step = whole_;
        proposal.kind = Proposal::Kind::Classical;
        guardInterpolant(work_, state, proposal);
    }

    Workspace& work_;
    Grid grid_;
    Step whole_;
    bool isUnderWay_ = false;
    bool isSplit_ = false;
};

} // namespace

std::unique_ptr<Stepper> makeFixedStepper(Workspace& work) {
    return std::make_unique<FixedStepper>(work);
}

} // namespace llab

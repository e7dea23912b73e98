#include "core/solve/interpolant.h"
#include "core/solve/responses.h"
#include "core/solve/runge_kutta.h"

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

    void propose(State& state, Proposal& proposal) override {
        work_.beginStep(work_.point, state);
        if (!isUnderWay_ && work_.layout.slips > 0)
            aimPlanarSlips(state);
        isSplit_ = false;
        if (isUnderWay_)
            handOut(state, proposal);
        else
            stepTo(grid_.at(
                       static_cast<std::int64_t>(std::floor(state.time / grid_.interval() * (1 + 4 * epsilon) + 1e-9)) +
                       1),
                   state, proposal);
    }

    bool confirm(double tau, const std::optional<Guard>& guard, State& state, Proposal& proposal) override {
        // Euler's interpolants are their partial steps already.
        const Method method = work_.setup.method;
        const double end = whole_.start + tau * whole_.unit;
        if (!guard || isSplit_ || method == Method::Euler || method == Method::EulerCromer || isUnderWay_ ||
            end - state.time < 1e-3 * grid_.interval() || tau > 1 - 1e-9)
            return true;
        isSplit_ = true;
        stepTo(end, state, proposal);
        return false;
    }

    void accept(const Proposal& /*proposal*/, double tau, const std::optional<Guard>& guard) override {
        isUnderWay_ = !guard && tau < 1;
        if (isUnderWay_)
            dropFront(whole_, tau);
    }

private:
    /// One that could stop within the step keeps its direction through it. The stages would else flip it to and fro.
    void aimPlanarSlips(State& state) {
        const Layout& layout = work_.layout;
        for (int r = layout.bonds(); r < layout.firstLoad(); ++r) {
            const Restraint& slip = work_.program.restraints[r];
            if (!slip.plane || (state.values[layout.side(r)] == 0 && state.values[layout.side(r + 1)] == 0))
                continue;
            work_.survey(state);
            const Eigen::Vector2d velocity(work_.point.value(slip.level),
                                           work_.point.value(work_.program.restraints[r + 1].level));
            if (velocity.norm() <= creepSpeed(work_, r))
                continue;
            state.values[layout.side(r)] = velocity.normalized()[0];
            state.values[layout.side(r + 1)] = velocity.normalized()[1];
            const double change =
                work_.point.changeSize(slip) + work_.point.changeSize(work_.program.restraints[r + 1]);
            state.values[layout.tie(r + 1)] = velocity.norm() > grid_.interval() * change ? 1 : 0;
            work_.beginStep(work_.point, state);
        }
    }

    void stepTo(double end, const State& state, Proposal& proposal) {
        if (!classicalStep(work_.point, work_.setup.method, state, end, whole_))
            work_.stopAtSingularity(state);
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

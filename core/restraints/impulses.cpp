// An impulse P along the normals G changes the momenta by Gᵀ P, and so the Hamiltonian by ∫ q′·Gᵀ dP. With the rates
// u = G q′ + drift, that is the work −∫ drift dP of the surfaces that move, less the heat −∫ u dP.
#include "core/restraints/impulses.h"

#include "core/linear/factors.h"
#include "core/numerics/chebyshev.h"
#include "core/restraints/projection.h"

namespace llab {
namespace {

/// Without a value for them, as beyond the speed of light, some are not finite.
Vector momentaOf(Workspace& work, const State& state) {
    const Survey survey = work.survey(state);
    return work.program.massHoldsRates ? survey.momenta() : survey.mass().symmetricTimes(work.ratesIn(state));
}

} // namespace

void book(const Layout& layout, State& state, const Exchange& exchange) {
    state.values[layout.heat()] += exchange.heat;
    state.values[layout.work()] += exchange.work;
}

void bookChange(Workspace& work, const State& before, State& state) {
    if (work.program.hamiltonian)
        state.values[work.layout.work()] += work.energyAt(state).hamiltonian - work.energyAt(before).hamiltonian;
}

bool bookStilling(Workspace& work, const State& before, State& state) {
    const Layout& layout = work.layout;
    const Vector change = work.ratesIn(state) - work.ratesIn(before);
    if (change.isZero(0))
        return true;
    const Survey survey = work.survey(state);
    const Vector weights = survey.weights();
    const Eigen::Map<const Vector> peaks(&work.peaks[layout.rate(0)], layout.coordinates);
    const double done = survey.mass().symmetricTimes(change).dot(work.ratesIn(before) + change / 2);
    if (change.cwiseProduct(weights).norm() > tolerance::slight * peaks.cwiseProduct(weights).norm())
        return !work.program.hamiltonian || std::abs(done) <= 10 * tolerance::still * work.energyAt(state).size;
    // Taking back a last bounce also takes back some of its friction.
    const double driven = work.program.mayDoWork() ? std::max(done, 0.0) : 0;
    book(layout, state, {driven - done, driven});
    return true;
}

MomentumJump::MomentumJump(Workspace& work, const State& before, Restraints restraints)
    : work_(work), before_(before), restraints_(std::move(restraints)), constraints_(before.held.constraints()),
      momenta_(momentaOf(work, before)) {}

// Newton's method on the rates: each round obeys the law for the mass of the rates found so far.
std::optional<Vector> MomentumJump::obey(const Law& law, State& state) {
    const int n = work_.layout.coordinates;
    Eigen::Map<Vector> velocity = work_.ratesIn(state);
    const double size = work_.ratesIn(before_).norm();
    const Matrix held = work_.survey(state).normals(constraints_).dense();
    loads_.setZero(held.rows());
    Vector impulses = Vector::Zero(std::ssize(restraints_));
    double previous = INFINITY;
    for (int round = 0; round < 300; ++round) {
        const Survey survey = work_.survey(state);
        const Matrix normals = survey.normals(restraints_).dense();
        Matrix pushes(normals.rows() + 1, n);
        pushes << normals,
            (momenta_ + held.transpose() * loads_ + normals.transpose() * impulses - momentaOf(work_, state))
                .transpose();
        const Responses responses = responsesTo(work_, state, pushes);
        const auto motion = responses.motion.leftCols(normals.rows());
        const Matrix loads = responses.loads.leftCols(normals.rows());
        const Matrix response = normals * motion;
        const Vector earlier = impulses;
        impulses = law(survey.rates(restraints_) + normals * responses.motion.rightCols<1>() - response * earlier,
                       response, loads);
        loads_ += loads * (impulses - earlier) + responses.loads.rightCols<1>();
        const Vector from = velocity;
        Vector change = responses.motion.rightCols<1>() + motion * (impulses - earlier);
        const double length = change.norm();
        for (int halvings = 0; halvings < 60; ++halvings, change /= 2) {
            velocity = from + change;
            if (momentaOf(work_, state).allFinite() && work_.survey(state).mass().dense().allFinite())
                break;
        }
        const double scale = size + velocity.norm();
        if (length <= 4 * epsilon * scale || (length <= tolerance::still * scale && length > previous / 2))
            return impulses;
        previous = length;
    }
    return std::nullopt;
}

void MomentumJump::giveUp() const {
    work_.giveUp(before_, *restraints_[0],
                 Core::tr("No rates have the momenta that the impact at %1 needs.").arg(work_.nameOf(*restraints_[0])));
}

void MomentumJump::apply(const Vector& impulses, State& state) {
    if (!obey([&](const Vector&, const Matrix&, const Matrix&) { return impulses; }, state)) {
        state = before_;
        giveUp();
    }
}

double MomentumJump::heatBetween(const Vector& impulses, double from, double to, int depth) {
    using Smooth = Chebyshev<16>;
    Smooth::Values values{};
    State state = before_;
    double size = 0;
    for (int j = 0; j < std::ssize(values); ++j) {
        apply((from + Smooth::node(j) * (to - from)) * impulses, state);
        const Survey survey = work_.survey(state);
        values.at(j) = -survey.rates(restraints_).dot(impulses);
        for (int i = 0; i < impulses.size(); ++i)
            size = std::max(size, std::abs(impulses[i]) * survey.size(restraints_[i]->rate));
    }
    if (depth == 0 || Smooth::errorOf(values) <= tolerance::rounding * size)
        return (to - from) * Smooth::meanOf(values);
    return heatBetween(impulses, from, (from + to) / 2, depth - 1) +
           heatBetween(impulses, (from + to) / 2, to, depth - 1);
}

Exchange MomentumJump::exchangeOf(const Vector& impulses) {
    const double heat = heatBetween(impulses, 0, 1, 20);
    State state = before_;
    apply(impulses, state);
    const Survey survey = work_.survey(state);
    return {heat, -survey.drifts(restraints_).dot(impulses) - survey.drifts(constraints_).dot(loads_)};
}

bool strikeConstraints(Workspace& work, State& state) {
    const Restraints constraints = state.held.constraints();
    if (constraints.empty())
        return true;
    State after = state;
    const Survey survey = work.survey(state);
    const Vector rates = survey.rates(constraints);
    const Rows normals = survey.normals(constraints);
    Saddle saddle;
    if (work.program.massHoldsRates) {
        // They take the place of contacts here, with nothing held beside them.
        after.held = {};
        MomentumJump jump(work, after, constraints);
        const std::optional<Vector> impulses =
            jump.obey([](const Vector& free, const Matrix& response,
                         const Matrix&) -> Vector { return -leastNorm(response, free, tolerance::lostRank); },
                      after);
        if (!impulses)
            return false;
        book(work.layout, after, jump.exchangeOf(*impulses));
        after.held = state.held;
    } else if (saddle.factor(survey.mass(), normals, normals)) {
        Vector jump(work.layout.coordinates + rates.size());
        jump << Vector::Zero(work.layout.coordinates), -rates;
        saddle.solve(jump);
        const Vector impulses = jump.tail(rates.size());
        book(work.layout, after, {-impulses.dot(rates) / 2, -impulses.dot(survey.drifts(constraints))});
    }
    if (projectRates(work, after, constraints) != nullptr)
        return false;
    state = after;
    return true;
}

} // namespace llab

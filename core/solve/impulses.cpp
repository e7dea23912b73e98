// An impulse P along the normals G changes the momenta by Gᵀ P, and so the Hamiltonian by ∫ q′·Gᵀ dP. With the rates
// u = G q′ + drift, that is the work −∫ drift dP of the surfaces that move, less the heat −∫ u dP.
#include "core/solve/impulses.h"

#include "core/linear/factors.h"
#include "core/solve/chebyshev.h"
#include "core/solve/projection.h"

namespace llab {
namespace {

Eigen::Map<const Vector> velocityOf(const Layout& layout, const State& state) {
    return {&state.values[layout.rate(0)], layout.coordinates};
}

/// After a survey. Without a value for them, as beyond the speed of light, some are not finite.
Vector momentaOf(Workspace& work, const State& state) {
    if (!work.program.massHoldsRates)
        return work.point.mass() * velocityOf(work.layout, state);
    Vector momenta(work.layout.coordinates);
    for (int i = 0; i < momenta.size(); ++i)
        momenta[i] = work.point.value(work.program.momenta[i]);
    return momenta;
}

} // namespace

Vector ratesOf(const Workspace& work, const std::vector<int>& restraints) {
    Vector rates(restraints.size());
    for (int i = 0; i < rates.size(); ++i)
        rates[i] = work.point.value(work.program.restraints[restraints[i]].rate);
    return rates;
}

Vector driftsOf(const Workspace& work, const State& state, const std::vector<int>& restraints) {
    Vector drifts = ratesOf(work, restraints);
    for (int i = 0; i < drifts.size(); ++i) {
        const Restraint& restraint = work.program.restraints[restraints[i]];
        for (const Entry& entry : restraint.normal)
            drifts[i] -= work.point.value(entry.slot) * state.values[work.layout.rate(entry.index)];
        if (std::abs(drifts[i]) <= 4 * epsilon * work.point.size(restraint.rate))
            drifts[i] = 0;
    }
    return drifts;
}

void book(const Layout& layout, State& state, const Exchange& exchange) {
    state.values[layout.heat()] += exchange.heat;
    state.values[layout.work()] += exchange.work;
}

void bookChange(Workspace& work, const State& before, State& state) {
    if (work.program.hamiltonian)
        state.values[work.layout.work()] +=
            work.point.energyAt(state, work.peaks).hamiltonian - work.point.energyAt(before, work.peaks).hamiltonian;
}

bool bookStilling(Workspace& work, const State& before, State& state) {
    const Layout& layout = work.layout;
    const Vector change = velocityOf(layout, state) - velocityOf(layout, before);
    if (change.isZero(0))
        return true;
    work.survey(state);
    const Vector weights = work.point.weights();
    const Eigen::Map<const Vector> peaks(&work.peaks[layout.rate(0)], layout.coordinates);
    const double done = (work.point.mass() * change).dot(velocityOf(layout, before) + change / 2);
    if (change.cwiseProduct(weights).norm() > 1e-3 * peaks.cwiseProduct(weights).norm())
        return !work.program.hamiltonian || std::abs(done) <= 1e-10 * work.point.energyAt(state, work.peaks).size;
    // Taking back a last bounce also takes back some of its friction.
    const double driven = work.program.mayDoWork() ? std::max(done, 0.0) : 0;
    book(layout, state, {driven - done, driven});
    return true;
}

MomentumJump::MomentumJump(Workspace& work, const State& before, std::vector<int> restraints)
    : work_(work), before_(before), restraints_(std::move(restraints)),
      constraints_(before.heldConstraints(work.layout)) {
    work.survey(before);
    momenta_ = momentaOf(work, before);
}

// Newton's method on the rates: each round obeys the law for the mass of the rates found so far.
std::optional<Vector> MomentumJump::obey(const Law& law, State& state) {
    const int n = work_.layout.coordinates;
    Eigen::Map<Vector> velocity(&state.values[work_.layout.rate(0)], n);
    const double size = velocityOf(work_.layout, before_).norm();
    work_.survey(state);
    const Matrix held = work_.point.rows(constraints_, &Restraint::normal);
    loads_.setZero(held.rows());
    Vector impulses = Vector::Zero(std::ssize(restraints_));
    double previous = INFINITY;
    for (int round = 0; round < 300; ++round) {
        const Matrix normals = work_.point.rows(restraints_, &Restraint::normal);
        Matrix pushes(normals.rows() + 1, n);
        pushes << normals,
            (momenta_ + held.transpose() * loads_ + normals.transpose() * impulses - momentaOf(work_, state))
                .transpose();
        const Responses responses = responsesTo(work_, state, pushes);
        const auto motion = responses.motion.leftCols(normals.rows());
        const Matrix loads = responses.loads.leftCols(normals.rows());
        const Matrix response = normals * motion;
        const Vector earlier = impulses;
        impulses = law(ratesOf(work_, restraints_) + normals * responses.motion.rightCols<1>() - response * earlier,
                       response, loads);
        loads_ += Vector(loads * (impulses - earlier) + responses.loads.rightCols<1>())(constraints_);
        const Vector from = velocity;
        Vector change = responses.motion.rightCols<1>() + motion * (impulses - earlier);
        const double length = change.norm();
        for (int halvings = 0; halvings < 60; ++halvings, change /= 2) {
            velocity = from + change;
            work_.survey(state);
            if (momentaOf(work_, state).allFinite() && work_.point.mass().allFinite())
                break;
        }
        const double scale = size + velocity.norm();
        if (length <= 4 * epsilon * scale || (length <= 1e-11 * scale && length > previous / 2))
            return impulses;
        previous = length;
    }
    return std::nullopt;
}

bool MomentumJump::apply(const Vector& impulses, State& state) {
    return obey([&](const Vector&, const Matrix&, const Matrix&) { return impulses; }, state).has_value();
}

double MomentumJump::heatBetween(const Vector& impulses, double from, double to, int depth) {
    using Series = Chebyshev<16>;
    Series::Values values{};
    State state = before_;
    double size = 0;
    for (int j = 0; j < std::ssize(values); ++j) {
        apply((from + Series::node(j) * (to - from)) * impulses, state);
        values.at(j) = -ratesOf(work_, restraints_).dot(impulses);
        for (int i = 0; i < impulses.size(); ++i)
            size =
                std::max(size, std::abs(impulses[i]) * work_.point.size(work_.program.restraints[restraints_[i]].rate));
    }
    if (depth == 0 || Series::errorOf(values) <= 1e-13 * size)
        return (to - from) * Series::meanOf(values);
    return heatBetween(impulses, from, (from + to) / 2, depth - 1) +
           heatBetween(impulses, (from + to) / 2, to, depth - 1);
}

Exchange MomentumJump::exchangeOf(const Vector& impulses) {
    const double heat = heatBetween(impulses, 0, 1, 20);
    State state = before_;
    apply(impulses, state);
    return {heat,
            -driftsOf(work_, state, restraints_).dot(impulses) - driftsOf(work_, state, constraints_).dot(loads_)};
}

bool strikeConstraints(Workspace& work, State& state) {
    const std::vector<int> constraints = state.heldConstraints(work.layout);
    if (constraints.empty())
        return true;
    State after = state;
    work.survey(state);
    const Vector rates = ratesOf(work, constraints);
    const Matrix normals = work.point.rows(constraints, &Restraint::normal);
    Saddle saddle;
    if (work.program.massHoldsRates) {
        // They take the place of contacts here, with nothing held beside them.
        after.held.clear();
        MomentumJump jump(work, after, constraints);
        const std::optional<Vector> impulses =
            jump.obey([](const Vector& free, const Matrix& response,
                         const Matrix&) -> Vector { return -leastNorm(response, free, 1e-12); },
                      after);
        if (!impulses)
            return false;
        book(work.layout, after, jump.exchangeOf(*impulses));
        after.held = state.held;
    } else if (saddle.factor(work.point.mass(), normals, normals)) {
        Vector jump(work.layout.coordinates + rates.size());
        jump << Vector::Zero(work.layout.coordinates), -rates;
        saddle.solve(jump);
        const Vector impulses = jump.tail(rates.size());
        book(work.layout, after, {-impulses.dot(rates) / 2, -impulses.dot(driftsOf(work, state, constraints))});
    }
    if (projectRates(work, after, constraints))
        return false;
    state = after;
    return true;
}

} // namespace llab

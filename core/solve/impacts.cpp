// Newton's law, in rounds. With u the speeds at which the closed gaps open and W = G M⁻¹ Gᵀ, each round gives the
// contacts that approach the impulses P ≥ 0 for which u + W P ≥ −e u, with P = 0 wherever that is exceeded.
// Against walls at rest a round changes the kinetic energy by Σ P u (1 − e)/2, which is never positive.
#include "core/solve/impacts.h"

#include "core/solve/complementarity.h"

#include <cmath>
#include <numeric>

namespace llab {
namespace {

class Collision {
public:
    Collision(Workspace& work, const State& state, const std::vector<int>& closed, Matrix response)
        : work_(work), state_(state), closed_(closed), response_(std::move(response)), speeds_(closed.size()),
          sizes_(closed.size()), impulses_(Vector::Zero(std::ssize(closed))) {
        for (int c = 0; c < speeds_.size(); ++c) {
            const Slot rate = work.program.restraints[closed[c]].rate;
            speeds_[c] = work.point.value(rate);
            sizes_[c] = work.point.size(rate);
        }
        sizes_ = sizes_.cwiseMax(-speeds_.minCoeff());
    }

    const Vector& impulses() const { return impulses_; }
    /// Whether an impulse is more than the mending of a rounding error.
    bool isNoticeable(int c) const { return impulses_[c] * response_(c, c) > faint * sizes_[c]; }

    void resolve() {
        constexpr int mostRounds = 400'000;
        bool losesEnergy = false;
        std::vector<int> rows;
        for (int round = 0; findApproaching(rows); ++round) {
            if (round == mostRounds) {
                if (!losesEnergy)
                    stopWedged(rows);
                break;
            }
            Vector restitutions(rows.size());
            for (int i = 0; i < restitutions.size(); ++i)
                restitutions[i] = work_.setup.restitutions[closed_[rows[i]] - work_.layout.constraints];
            losesEnergy = round > mostRounds / 2 && (losesEnergy || restitutions.minCoeff() < 1);
            strike(rows, Vector(speeds_(rows)).cwiseProduct(Vector(restitutions.array() + 1)));
            if (round ==
                20) // by now a crush would have begun to double the speeds, so see whether there is room at all
                impulsesFor(allRows(), speeds_);
        }
        // An endless sequence tends to the state in which nothing approaches: a plastic impact on what is left.
        if ((speeds_ + 4 * epsilon * sizes_).minCoeff() < 0)
            strike(allRows(), speeds_);
    }

private:
    static constexpr double faint = 1e-11;

    std::vector<int> allRows() const {
        std::vector<int> rows(closed_.size());
        std::iota(rows.begin(), rows.end(), 0);
        return rows;
    }

    bool findApproaching(std::vector<int>& rows) const {
        rows.clear();
        for (int c = 0; c < speeds_.size(); ++c)
            if (speeds_[c] < -faint * sizes_[c])
                rows.push_back(c);
        return !rows.empty();
    }

    [[noreturn]] void stopWedged(const std::vector<int>& rows) const {
        QStringList names;
        for (const int c : allRows())
            if (impulses_[c] > 0 || std::ranges::find(rows, c) != rows.end())
                names << work_.nameOf(closed_[c]);
        work_.stop(state_, work_.placeOf(closed_[rows.front()]),
                   Core::tr("A body is wedged or crushed: no impulse leaves it room at %1.").arg(names.join(", ")));
    }

    Vector impulsesFor(const std::vector<int>& rows, const Vector& offset) const {
        const auto count = std::ssize(rows);
        if (count == 1 && response_(rows[0], rows[0]) > 0)
            return (-offset / response_(rows[0], rows[0])).cwiseMax(0);
        Complementarity problem{response_(rows, rows), offset, Vector::Zero(count), Vector::Constant(count, INFINITY),
                                4 * epsilon * sizes_(rows)};
        std::vector<Bound> bounds(count, Bound::Lower);
        for (int i = 0; i < count; ++i) {
            if (problem.response(i, i) > 0)
                continue;
            if (offset[i] < -faint * sizes_[rows[i]])
                stopWedged({rows[i]});
            problem.response(i, i) = problem.offset[i] = 1; // a gap that nothing can move takes no part
        }
        const std::optional<Vector> impulses = problem.solve(bounds);
        if (impulses)
            return *impulses;
        if ((offset + faint * Vector(sizes_(rows))).minCoeff() < 0)
            stopWedged(rows);
        return Vector::Zero(count);
    }

    void strike(const std::vector<int>& rows, const Vector& offset) {
        const Vector impulses = impulsesFor(rows, offset);
        for (int i = 0; i < impulses.size(); ++i) {
            impulses_[rows[i]] += impulses[i];
            speeds_ += impulses[i] * response_.col(rows[i]);
        }
    }

    Workspace& work_;
    const State& state_;
    const std::vector<int>& closed_;
    Matrix response_;
    Vector speeds_;
    Vector sizes_;
    Vector impulses_;
};

} // namespace

Matrix responsesTo(Workspace& work, const State& state, const Matrix& pushes) {
    const int n = work.layout.coordinates;
    std::vector<int> constraints(work.layout.constraints);
    std::iota(constraints.begin(), constraints.end(), 0);
    const Matrix normals = work.point.rows(constraints, &Restraint::normal);
    Saddle saddle;
    if (!saddle.factor(work.point.mass(), normals, normals))
        work.stopAtSingularity(state);
    Matrix responses(n, pushes.rows());
    for (int c = 0; c < pushes.rows(); ++c) {
        Vector values = Vector::Zero(n + normals.rows());
        values.head(n) = pushes.row(c);
        saddle.solve(values);
        double unconstrained = 0;
        for (int i = 0; i < n; ++i)
            unconstrained += work.point.inertia(i) > 0 ? pushes(c, i) * pushes(c, i) / work.point.inertia(i) : 0;
        // Where the constraints take the whole force, only rounding is left.
        responses.col(c) =
            values.head(n) * (std::abs(pushes.row(c).dot(values.head(n))) > 1e-14 * unconstrained ? 1 : 0);
    }
    return responses;
}

void resolveImpacts(Workspace& work, State& state, const std::vector<int>& closed, std::vector<Event>& events) {
    work.survey(state);
    if (std::ranges::none_of(closed, [&](int r) { return work.point.value(work.program.restraints[r].rate) < 0; }))
        return;
    const Matrix normals = work.point.rows(closed, &Restraint::normal);
    const Matrix responses = responsesTo(work, state, normals);
    Collision collision(work, state, closed, normals * responses);
    collision.resolve();
    Eigen::Map<Vector>(&state.values[work.layout.rate(0)], work.layout.coordinates) += responses * collision.impulses();
    for (int c = 0; c < std::ssize(closed); ++c)
        if (collision.isNoticeable(c))
            events.push_back(
                {Event::Kind::Impact, state.time, closed[c] - work.layout.constraints, collision.impulses()[c]});
}

} // namespace llab

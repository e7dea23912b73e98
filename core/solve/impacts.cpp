// Newton's law, in rounds. With u the speeds at which the closed gaps open and W = G M⁻¹ Gᵀ, each round gives the
// contacts that approach the impulses P ≥ 0 for which u + W P ≥ −e u, with P = 0 wherever that is exceeded.
// Against walls at rest a round changes the kinetic energy by Σ P u (1 − e)/2, which is never positive.
// Friction stops each slip if μ P can, and else gives μ P. Where that reverses a slip, the two laws together can add
// energy, and then the round's restitutions are lowered until they do not.
#include "core/solve/impacts.h"

#include "core/solve/responses.h"
#include "core/solve/search.h"

#include <cmath>
#include <numeric>

namespace llab {
namespace {

class Collision {
public:
    /// `rows` are the closed contacts, and then the slips.
    Collision(Workspace& work, const State& state, const std::vector<int>& rows, Matrix response, Matrix loads)
        : work_(work), state_(state), closed_(rows),
          contacts_(static_cast<int>(std::ranges::lower_bound(rows, work.layout.bonds()) - rows.begin())),
          response_(std::move(response)), loads_(std::move(loads)), speeds_(rows.size()), sizes_(rows.size()),
          impulses_(Vector::Zero(std::ssize(rows))) {
        for (int c = 0; c < speeds_.size(); ++c) {
            const Slot rate = work.program.restraints[rows[c]].rate;
            speeds_[c] = work.point.value(rate);
            sizes_[c] = work.point.size(rate);
        }
        sizes_ = sizes_.cwiseMax(-speeds_.head(contacts_).minCoeff());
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
                restitutions[i] = work_.point.value(work_.program.restraints[closed_[rows[i]]].restitution);
            losesEnergy = round > mostRounds / 2 && (losesEnergy || restitutions.minCoeff() < 1);
            strike(rows, restitutions);
            if (round ==
                20) // by now a crush would have begun to double the speeds, so see whether there is room at all
                impulsesFor(allRows(), speeds_.head(contacts_));
        }
        // An endless sequence tends to the state in which nothing approaches: a plastic impact on what is left.
        if ((speeds_ + 4 * epsilon * sizes_).head(contacts_).minCoeff() < 0)
            strike(allRows(), Vector::Zero(contacts_));
    }

private:
    static constexpr double faint = 1e-11;

    std::vector<int> allRows() const {
        std::vector<int> rows(contacts_);
        std::iota(rows.begin(), rows.end(), 0);
        return rows;
    }

    bool findApproaching(std::vector<int>& rows) const {
        rows.clear();
        for (int c = 0; c < contacts_; ++c)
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
        std::vector<int> restraints(count);
        std::ranges::transform(rows, restraints.begin(), [this](int row) { return closed_[row]; });
        for (int i = 0; i < count; ++i) {
            if (rows[i] >= contacts_) {
                problem.lower[i] = -INFINITY;
                bounds[i] = Bound::Between;
                Limit& limit = problem.limits.emplace_back(limitOn(work_, restraints, i, loads_(Eigen::all, rows)));
                limit.share = work_.point.value(work_.program.restraints[restraints[i]].kineticShare);
            }
            if (problem.response(i, i) > 0)
                continue;
            if (offset[i] < -faint * sizes_[rows[i]])
                stopWedged({rows[i]});
            problem.response(i, i) = problem.offset[i] = 1; // a gap that nothing can move takes no part
        }
        const std::optional<Vector> impulses = problem.solve(bounds);
        if (impulses)
            return *impulses;
        if (!problem.limits.empty() && impulsesFor({rows.begin(), rows.end() - std::ssize(problem.limits)},
                                                   offset.head(count - std::ssize(problem.limits)))
                                           .any())
            stopForFriction(work_, state_, restraints);
        if (problem.limits.empty() && (offset + faint * Vector(sizes_(rows))).minCoeff() < 0)
            stopWedged(rows);
        return Vector::Zero(count);
    }

    void strike(std::vector<int> rows, const Vector& restitutions) {
        for (int s = contacts_; s < speeds_.size(); ++s) {
            const int bond = work_.program.restraints[closed_[s]].bond;
            if (response_(s, s) > 0 && (bond < work_.layout.constraints ||
                                        std::ranges::any_of(rows, [&](int row) { return closed_[row] == bond; })))
                rows.push_back(s);
        }
        const Vector speeds = speeds_(rows);
        const auto impulsesAt = [&](double bounce) {
            Vector offset = speeds;
            offset.head(restitutions.size()).array() *= 1 + bounce * restitutions.array();
            return impulsesFor(rows, offset);
        };
        const auto gainOf = [&](const Vector& impulses) {
            return impulses.dot(speeds + Matrix(response_(rows, rows)) * impulses / 2);
        };
        Vector impulses = impulsesAt(1);
        if (speeds.size() > restitutions.size() &&
            gainOf(impulses) > 1e-14 * impulses.cwiseAbs().dot(speeds.cwiseAbs()))
            impulses = impulsesAt(rootBetween([&](double bounce) { return gainOf(impulsesAt(bounce)); }, 0, 1));
        for (int i = 0; i < impulses.size(); ++i) {
            impulses_[rows[i]] += impulses[i];
            speeds_ += impulses[i] * response_.col(rows[i]);
        }
    }

    Workspace& work_;
    const State& state_;
    const std::vector<int>& closed_;
    int contacts_;
    Matrix response_;
    Matrix loads_;
    Vector speeds_;
    Vector sizes_;
    Vector impulses_;
};

} // namespace

void resolveImpacts(Workspace& work, State& state, const std::vector<int>& closed, std::vector<Event>& events) {
    work.survey(state);
    if (std::ranges::none_of(closed, [&](int r) { return work.point.value(work.program.restraints[r].rate) < 0; }))
        return;
    std::vector<int> rows = closed;
    std::ranges::copy(slipsOf(work, state, closed), std::back_inserter(rows));
    const Matrix normals = work.point.rows(rows, &Restraint::normal);
    const Responses responses = responsesTo(work, state, normals);
    Collision collision(work, state, rows, normals * responses.motion, responses.loads);
    collision.resolve();
    Eigen::Map<Vector>(&state.values[work.layout.rate(0)], work.layout.coordinates) +=
        responses.motion * collision.impulses();
    for (int c = 0; c < std::ssize(closed); ++c)
        if (collision.isNoticeable(c))
            events.push_back(
                {Event::Kind::Impact, state.time, closed[c] - work.layout.constraints, collision.impulses()[c]});
}

} // namespace llab

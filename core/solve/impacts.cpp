// Newton's law, in rounds. With u the speeds at which the closed gaps open and W = G M⁻¹ Gᵀ, each round gives the
// contacts that approach the impulses P ≥ 0 for which u + W P ≥ −e u, with P = 0 wherever that is exceeded.
// Against walls at rest a round changes the kinetic energy by Σ P u (1 − e)/2, which is never positive.
// Friction stops each slip if μ P can, and else gives μ P. Where that reverses a slip, the two laws together can add
// energy, and then the round's restitutions are lowered until they do not.
//
// Where the kinetic energy is not quadratic, a round first stops the approach, and then goes on along the same impulses
// until it has given back e² of the energy that this took. For a quadratic one that is Newton's law again.
#include "core/solve/impacts.h"

#include "core/solve/impulses.h"
#include "core/solve/search.h"

#include <cmath>
#include <numeric>

namespace llab {
namespace {

class Collision {
public:
    /// `rows` are the closed contacts, and then the slips.
    Collision(Workspace& work, const State& state, const std::vector<int>& rows, Vector speeds, Matrix response,
              Matrix loads)
        : work_(work), state_(state), closed_(rows),
          contacts_(static_cast<int>(std::ranges::lower_bound(rows, work.layout.bonds()) - rows.begin())),
          response_(std::move(response)), loads_(std::move(loads)), speeds_(std::move(speeds)), sizes_(rows.size()),
          impulses_(Vector::Zero(std::ssize(rows))) {
        for (int c = 0; c < speeds_.size(); ++c)
            sizes_[c] = work.point.size(work.program.restraints[rows[c]].rate);
        sizes_ = sizes_.cwiseMax(-speeds_.head(contacts_).minCoeff());
    }

    const Vector& impulses() const { return impulses_; }
    const Vector& speeds() const { return speeds_; }
    /// Whether an impulse is more than the mending of a rounding error.
    bool isNoticeable(int c) const { return impulses_[c] * response_(c, c) > faint * sizes_[c]; }

    void resolve() {
        // With friction, a round costs a hundred times as much.
        const bool isRough = speeds_.size() > contacts_;
        const int mostRounds = isRough ? 200 : 400'000;
        bool losesEnergy = false;
        std::vector<int> rows;
        for (int round = 0; findApproaching(rows); ++round) {
            if (round == mostRounds) {
                if (!losesEnergy && !isRough)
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

    /// One round, in which every contact leaves at its target speed or faster.
    Vector impulsesToReach(const Vector& targets, bool withFriction) const {
        const std::vector<int> rows = withFriction ? withSlips(allRows()) : allRows();
        Vector offset = speeds_(rows);
        offset.head(contacts_) -= targets;
        Vector impulses = Vector::Zero(speeds_.size());
        impulses(rows) = impulsesFor(rows, offset);
        return impulses;
    }

    static constexpr double faint = 1e-11;

private:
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
        const QString cause =
            Core::tr("A body is wedged or crushed: no impulse leaves it room at %1.").arg(names.join(", "));
        if (speeds_.size() > contacts_)
            work_.giveUp(state_, closed_[rows.front()], cause);
        work_.stop(state_, work_.placeOf(closed_[rows.front()]), cause);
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
            const Restraint& own = work_.program.restraints[restraints[i]];
            if (rows[i] >= contacts_) {
                problem.lower[i] = -INFINITY;
                bounds[i] = Bound::Between;
            }
            if (rows[i] >= contacts_ && !own.isAcross) {
                Limit& limit = problem.limits.emplace_back(limitOn(work_, restraints, i, loads_(Eigen::all, rows)));
                limit.share = work_.point.value(own.kineticShare);
            }
            if (problem.response(i, i) > 0 || rows[i] >= contacts_)
                continue;
            if (offset[i] < -faint * sizes_[rows[i]])
                stopWedged({rows[i]});
            problem.response(i, i) = problem.offset[i] = 1; // a gap that nothing can move takes no part
        }
        const std::optional<Vector> impulses = problem.solve(bounds);
        if (impulses)
            return *impulses;
        const auto normals = std::ranges::lower_bound(rows, contacts_) - rows.begin();
        if (!problem.limits.empty() && impulsesFor({rows.begin(), rows.begin() + normals}, offset.head(normals)).any())
            stopForFriction(work_, state_, restraints);
        if (problem.limits.empty() && (offset + faint * Vector(sizes_(rows))).minCoeff() < 0)
            stopWedged(rows);
        return Vector::Zero(count);
    }

    std::vector<int> withSlips(std::vector<int> rows) const {
        for (int s = contacts_; s < speeds_.size(); ++s) {
            const Restraint& slip = work_.program.restraints[closed_[s]];
            if ((response_(s, s) > 0 || slip.plane || slip.isAcross) &&
                (slip.bond < work_.layout.constraints ||
                 std::ranges::any_of(rows, [&](int row) { return closed_[row] == slip.bond; })))
                rows.push_back(s);
        }
        return rows;
    }

    void strike(const std::vector<int>& contacts, const Vector& restitutions) {
        const std::vector<int> rows = withSlips(contacts);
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
        // A wedge that friction locks has no bounce at all, however small.
        const auto gains = [&] {
            return gainOf(impulses) >
                   1e-9 * speeds.cwiseAbs2().cwiseQuotient(Vector(response_.diagonal())(rows).cwiseMax(1e-300)).sum();
        };
        if (speeds.size() > restitutions.size() && gains())
            impulses = impulsesAt(0);
        if (speeds.size() > restitutions.size() && gains())
            stopWedged(contacts);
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

/// One round for a kinetic energy that is not quadratic. `rows` are `contacts` contacts, and then slips.
Vector strikeByMomenta(Workspace& work, State& state, const std::vector<int>& rows, int contacts, bool isPlastic) {
    const State before = state;
    MomentumJump jump(work, before, rows);
    const Vector approach = (-ratesOf(work, rows).head(contacts)).cwiseMax(0);
    Vector restitutions(contacts);
    for (int c = 0; c < contacts; ++c)
        restitutions[c] = isPlastic ? 0 : work.point.value(work.program.restraints[rows[c]].restitution);
    const auto reach = [&](const Vector& targets, bool withFriction) {
        const std::optional<Vector> impulses = jump.obey(
            [&](const Vector& speeds, const Matrix& response, const Matrix& loads) {
                return Collision(work, before, rows, speeds, response, loads).impulsesToReach(targets, withFriction);
            },
            state);
        if (!impulses)
            work.giveUp(state = before, rows[0],
                        Core::tr("No rates have the momenta that the impact at %1 needs.").arg(work.nameOf(rows[0])));
        return *impulses;
    };
    const Vector stopping = reach(Vector::Zero(contacts), false);
    Vector giving = stopping;
    giving.head(contacts).array() *= restitutions.array();
    Vector impulses = stopping;
    if (const double absorbed = jump.exchangeOf(stopping).heat; absorbed > 0 && giving.any()) {
        const Vector weights = stopping.head(contacts).cwiseProduct(approach);
        const double heat = absorbed * (1 - weights.dot(restitutions.cwiseAbs2()) / weights.sum());
        const auto surplus = [&](double share) { return jump.exchangeOf(stopping + share * giving).heat - heat; };
        double most = 1;
        for (int doublings = 0; doublings < 60 && surplus(most) > 0; ++doublings)
            most *= 2;
        impulses += rootBetween(surplus, 0, most) * giving;
        jump.apply(impulses, state);
    }
    if (std::ssize(rows) > contacts) {
        impulses = reach((giving.head(contacts).array() > 0).select(ratesOf(work, rows).head(contacts), 0), true);
        if (jump.exchangeOf(impulses).heat < 0)
            impulses = reach(Vector::Zero(contacts), true);
    }
    book(work.layout, state, jump.exchangeOf(impulses));
    return impulses;
}

/// The impulse of each row, or 0 where it only mends a rounding error.
Vector collideByMomenta(Workspace& work, State& state, const std::vector<int>& closed) {
    constexpr int mostRounds = 200;
    Vector total = Vector::Zero(std::ssize(closed));
    for (int round = 0; round <= mostRounds; ++round) {
        work.survey(state);
        std::vector<int> rows;
        std::ranges::copy_if(closed, std::back_inserter(rows), [&](int r) {
            const Slot rate = work.program.restraints[r].rate;
            return round == mostRounds || work.point.value(rate) < -Collision::faint * work.point.size(rate);
        });
        const auto contacts = static_cast<int>(rows.size());
        if (contacts == 0)
            break;
        std::ranges::copy(slipsOf(work, state, rows), std::back_inserter(rows));
        const Vector impulses = strikeByMomenta(work, state, rows, contacts, round == mostRounds);
        for (int c = 0; c < contacts; ++c)
            total[std::ranges::find(closed, rows[c]) - closed.begin()] += impulses[c];
    }
    return total;
}

/// The same for a quadratic kinetic energy, after a survey.
Vector collide(Workspace& work, State& state, const std::vector<int>& closed) {
    std::vector<int> rows = closed;
    std::ranges::copy(slipsOf(work, state, closed), std::back_inserter(rows));
    const Matrix normals = work.point.rows(rows, &Restraint::normal);
    const Responses responses = responsesTo(work, state, normals);
    const Vector speeds = ratesOf(work, rows);
    Collision collision(work, state, rows, speeds, normals * responses.motion, responses.loads);
    collision.resolve();
    Vector impulses = collision.impulses();
    const std::vector<int> constraints = state.heldConstraints(work.layout);
    book(work.layout, state,
         {-impulses.dot(speeds + collision.speeds()) / 2,
          -impulses.dot(driftsOf(work, state, rows)) -
              Vector(responses.loads * impulses)(constraints).dot(driftsOf(work, state, constraints))});
    Eigen::Map<Vector>(&state.values[work.layout.rate(0)], work.layout.coordinates) += responses.motion * impulses;
    for (int c = 0; c < std::ssize(closed); ++c)
        impulses[c] = collision.isNoticeable(c) ? impulses[c] : 0;
    return impulses;
}

} // namespace

void resolveImpacts(Workspace& work, State& state, const std::vector<int>& closed, std::vector<Event>& events) {
    work.survey(state);
    if (ratesOf(work, closed).minCoeff() >= 0)
        return;
    const Vector impulses =
        work.program.massHoldsRates ? collideByMomenta(work, state, closed) : collide(work, state, closed);
    for (int c = 0; c < std::ssize(closed); ++c)
        if (impulses[c] > 0)
            events.push_back({Event::Kind::Impact, state.time, closed[c] - work.layout.constraints, impulses[c]});
}

} // namespace llab

// Newton's law, in rounds. With u the speeds at which the closed gaps open and W = G M⁻¹ Gᵀ, each round gives the
// contacts that approach the impulses P ≥ 0 for which u + W P ≥ −e u, with P = 0 wherever that is exceeded.
// Against walls at rest a round changes the kinetic energy by Σ P u (1 − e)/2, which is never positive.
// Friction stops each slip if μ P can, and else gives μ P. Where that reverses a slip, the two laws together can add
// energy, and then the round's restitutions are lowered until they do not. μ is the kinetic one. Rounds that do not end
// are closed by one plastic impact.
//
// Where the kinetic energy is not quadratic, a round first stops the approach, and then goes on along the same impulses
// until it has given back e² of the energy that this took. For a quadratic one that is Newton's law again.
#include "core/restraints/impacts.h"

#include "core/dynamics/singularity.h"
#include "core/numerics/search.h"
#include "core/restraints/impulses.h"

#include <cmath>
#include <map>
#include <numeric>

namespace llab {
namespace {

class Collision {
public:
    /// `rows` are the closed contacts, and then the slips.
    Collision(Workspace& work, const State& state, const Restraints& rows, Vector speeds, Matrix response, Matrix loads)
        : work_(work), state_(state), survey_(work.survey(state)), rows_(rows),
          contactCount_(static_cast<int>(std::ranges::count_if(rows, &Restraint::is<Contact>))),
          response_(std::move(response)), loads_(std::move(loads)), speeds_(std::move(speeds)), sizes_(rows.size()),
          impulses_(Vector::Zero(std::ssize(rows))) {
        for (int c = 0; c < speeds_.size(); ++c)
            sizes_[c] = survey_.size(rows[c]->rate);
        sizes_ = sizes_.cwiseMax(-speeds_.head(contactCount_).minCoeff());
    }

    const Vector& impulses() const { return impulses_; }
    const Vector& speeds() const { return speeds_; }
    /// Whether an impulse is more than the mending of a rounding error.
    bool isNoticeable(int c) const { return impulses_[c] * response_(c, c) > tolerance::still * sizes_[c]; }

    void resolve() {
        // With friction, a round costs a hundred times as much.
        const bool isRough = speeds_.size() > contactCount_;
        const auto isLossy = [this](const Restraint* row) {
            return survey_.value(row->as<Contact>()->restitution) < 1;
        };
        const bool collapses =
            work_.judgesByPeaks && std::all_of(rows_.begin(), rows_.begin() + contactCount_, isLossy);
        const int mostRounds = isRough || collapses ? 200 : 400'000;
        bool losesEnergy = false;
        std::vector<int> rows;
        std::map<std::vector<int>, std::vector<Bound>> guesses;
        for (int round = 0; findApproaching(rows); ++round) {
            if (round == mostRounds) {
                if (!losesEnergy && !isRough)
                    stopWedged(rows);
                break;
            }
            Vector restitutions(rows.size());
            for (int i = 0; i < restitutions.size(); ++i)
                restitutions[i] = survey_.value(rows_[rows[i]]->as<Contact>()->restitution);
            losesEnergy = round > mostRounds / 2 && (losesEnergy || restitutions.minCoeff() < 1);
            // A long sequence repeats itself, with ever smaller speeds.
            constexpr int firstAlike = 4;
            strike(rows, restitutions, isRough && round >= firstAlike ? &guesses[rows] : nullptr);
            constexpr int crushRound = 20; // by now a crush would have begun to double the speeds
            if (round == crushRound)
                stopIfNoRoom();
        }
        // An endless sequence tends to the state in which nothing approaches: a plastic impact on what is left.
        if ((speeds_ + 4 * epsilon * sizes_).head(contactCount_).minCoeff() < 0)
            strike(contactRows(), Vector::Zero(contactCount_));
    }

    /// One round, in which every contact leaves at its target speed or faster.
    Vector impulsesToReach(const Vector& targets, bool withFriction) const {
        const std::vector<int> rows = withFriction ? withSlips(contactRows()) : contactRows();
        Vector offset = speeds_(rows);
        offset.head(contactCount_) -= targets;
        Vector impulses = Vector::Zero(speeds_.size());
        impulses(rows) = impulsesFor(rows, offset);
        return impulses;
    }

private:
    void stopIfNoRoom() const { impulsesFor(contactRows(), speeds_.head(contactCount_)); }

    std::vector<int> contactRows() const {
        std::vector<int> rows(contactCount_);
        std::iota(rows.begin(), rows.end(), 0);
        return rows;
    }

    bool findApproaching(std::vector<int>& rows) const {
        rows.clear();
        for (int c = 0; c < contactCount_; ++c)
            if (speeds_[c] < -tolerance::still * sizes_[c])
                rows.push_back(c);
        return !rows.empty();
    }

    [[noreturn]] void stopWedged(const std::vector<int>& rows) const {
        QStringList names;
        for (const int c : contactRows())
            if (impulses_[c] > 0 || std::ranges::find(rows, c) != rows.end())
                names << work_.nameOf(*rows_[c]);
        const QString cause =
            Core::tr("A body is wedged or crushed: no impulse leaves it room at %1.").arg(names.join(", "));
        if (speeds_.size() > contactCount_)
            work_.giveUp(state_, *rows_[rows.front()], cause);
        work_.stop(state_, work_.placeOf(*rows_[rows.front()]), cause);
    }

    /// `guess` holds the bounds of the last round with these rows, or is empty. It is left with this round's.
    Vector impulsesFor(const std::vector<int>& rows, const Vector& offset, std::vector<Bound>* guess = nullptr) const {
        const auto count = std::ssize(rows);
        if (count == 1 && response_(rows[0], rows[0]) > 0)
            return (-offset / response_(rows[0], rows[0])).cwiseMax(0);
        Complementarity problem{response_(rows, rows), offset, Vector::Zero(count), Vector::Constant(count, INFINITY),
                                4 * epsilon * sizes_(rows)};
        std::vector<Bound> bounds(count, Bound::Lower);
        Restraints restraints(count);
        std::ranges::transform(rows, restraints.begin(), [this](int row) { return rows_[row]; });
        for (int i = 0; i < count; ++i) {
            const auto* slip = restraints[i]->as<Slip>();
            if (slip != nullptr) {
                problem.lower[i] = -INFINITY;
                bounds[i] = Bound::Between;
            }
            if (slip != nullptr && !slip->isAcross) {
                Limit& limit = problem.limits.emplace_back(
                    limitOn(*slip, restraints, state_.held, loads_(Eigen::indexing::all, rows)));
                limit.friction = survey_.value(slip->kineticFriction);
            }
            if (problem.response(i, i) > 0 || slip != nullptr)
                continue;
            if (offset[i] < -tolerance::still * sizes_[rows[i]])
                stopWedged({rows[i]});
            problem.response(i, i) = problem.offset[i] = 1; // a gap that nothing can move takes no part
        }
        problem.anyShareWillDo = true;
        if (const std::optional<Vector> impulses =
                guess != nullptr && !guess->empty() ? problem.answerAt(*guess) : std::nullopt)
            return *impulses;
        if (const std::optional<Vector> impulses = problem.solve(bounds)) {
            if (guess != nullptr)
                *guess = bounds;
            return *impulses;
        }
        const auto contacts = std::ranges::lower_bound(rows, contactCount_) - rows.begin();
        if (!problem.limits.empty() &&
            impulsesFor({rows.begin(), rows.begin() + contacts}, offset.head(contacts)).any())
            giveUpForFriction(work_, state_, restraints);
        if (problem.limits.empty() && (offset + tolerance::still * Vector(sizes_(rows))).minCoeff() < 0)
            stopWedged(rows);
        return Vector::Zero(count);
    }

    std::vector<int> withSlips(std::vector<int> rows) const {
        for (int s = contactCount_; s < speeds_.size(); ++s) {
            const Slip& slip = *rows_[s]->as<Slip>();
            if ((response_(s, s) > 0 || slip.plane || slip.isAcross) &&
                (slip.owner->is<Constraint>() ||
                 std::ranges::any_of(rows, [&](int row) { return rows_[row] == slip.owner; })))
                rows.push_back(s);
        }
        return rows;
    }

    void strike(const std::vector<int>& contacts, const Vector& restitutions, std::vector<Bound>* guess = nullptr) {
        const std::vector<int> rows = withSlips(contacts);
        const Vector speeds = speeds_(rows);
        const auto impulsesAt = [&](double bounce) {
            Vector offset = speeds;
            offset.head(restitutions.size()).array() *= 1 + bounce * restitutions.array();
            return impulsesFor(rows, offset, guess);
        };
        const auto gainOf = [&](const Vector& impulses) {
            return impulses.dot(speeds + Matrix(response_(rows, rows)) * impulses / 2);
        };
        double bounce = 1;
        Vector impulses = impulsesAt(bounce);
        if (speeds.size() > restitutions.size() &&
            gainOf(impulses) > tolerance::fewDigits * impulses.cwiseAbs().dot(speeds.cwiseAbs())) {
            bounce = rootBetween([&](double trial) { return gainOf(impulsesAt(trial)); }, 0, 1);
            impulses = impulsesAt(bounce);
        }
        const auto gains = [&] {
            return gainOf(impulses) >
                   tolerance::plain * speeds.cwiseAbs2()
                                          .cwiseQuotient(Vector(response_.diagonal())(rows).cwiseMax(tolerance::tiny))
                                          .sum();
        };
        // The gain may jump at that bounce, and rounding must not choose the side. A wedge that friction locks has no
        // bounce at all, however small.
        for (const double share : {1 - tolerance::plain, 0.0})
            if (speeds.size() > restitutions.size() && gains())
                impulses = impulsesAt(share * bounce);
        if (speeds.size() > restitutions.size() && gains())
            stopWedged(contacts);
        for (int i = 0; i < impulses.size(); ++i) {
            impulses_[rows[i]] += impulses[i];
            speeds_ += impulses[i] * response_.col(rows[i]);
        }
    }

    Workspace& work_;
    const State& state_;
    const Survey survey_;
    const Restraints& rows_;
    int contactCount_;
    Matrix response_;
    Matrix loads_;
    Vector speeds_;
    Vector sizes_;
    Vector impulses_;
};

/// One round for a kinetic energy that is not quadratic. `rows` are `contacts` contacts, and then slips.
Vector strikeByMomenta(Workspace& work, State& state, const Restraints& rows, int contacts, bool isPlastic) {
    const State before = state;
    MomentumJump jump(work, before, rows);
    const Survey survey = work.survey(before);
    const Vector approach = (-survey.rates(rows).head(contacts)).cwiseMax(0);
    Vector restitutions(contacts);
    for (int c = 0; c < contacts; ++c)
        restitutions[c] = isPlastic ? 0 : survey.value(rows[c]->as<Contact>()->restitution);
    const auto reach = [&](const Vector& targets, bool withFriction) {
        const std::optional<Vector> impulses = jump.obey(
            [&](const Vector& speeds, const Matrix& response, const Matrix& loads) {
                return Collision(work, before, rows, speeds, response, loads).impulsesToReach(targets, withFriction);
            },
            state);
        if (!impulses) {
            state = before;
            jump.giveUp();
        }
        return *impulses;
    };
    const Vector stopping = reach(Vector::Zero(contacts), false);
    Vector giving = stopping;
    giving.head(contacts).array() *= restitutions.array();
    Vector impulses = stopping;
    if (const double absorbed = jump.exchangeOf(stopping).heat; absorbed > 0 && giving.any()) {
        const Vector weights = stopping.head(contacts).cwiseProduct(approach);
        const double heat = absorbed * (1 - weights.dot(restitutions.cwiseAbs2()) / weights.sum());
        const auto surplus = [&](double fraction) { return jump.exchangeOf(stopping + fraction * giving).heat - heat; };
        double most = 1;
        for (int doublings = 0; doublings < 60 && surplus(most) > 0; ++doublings)
            most *= 2;
        impulses += rootBetween(surplus, 0, most) * giving;
        jump.apply(impulses, state);
    }
    if (std::ssize(rows) > contacts) {
        impulses =
            reach((giving.head(contacts).array() > 0).select(work.survey(state).rates(rows).head(contacts), 0), true);
        if (jump.exchangeOf(impulses).heat < 0)
            impulses = reach(Vector::Zero(contacts), true);
    }
    book(work.layout, state, jump.exchangeOf(impulses));
    return impulses;
}

/// The impulse of each row, or 0 where it only mends a rounding error.
Vector collideByMomenta(Workspace& work, State& state, const Restraints& closed) {
    constexpr int mostRounds = 200;
    Vector total = Vector::Zero(std::ssize(closed));
    for (int round = 0; round <= mostRounds; ++round) {
        const Survey survey = work.survey(state);
        Restraints rows;
        std::ranges::copy_if(closed, std::back_inserter(rows), [&](const Restraint* contact) {
            const Slot rate = contact->rate;
            return round == mostRounds || survey.value(rate) < -tolerance::still * survey.size(rate);
        });
        const auto contacts = static_cast<int>(rows.size());
        if (contacts == 0)
            break;
        std::ranges::copy(slipsOf(work, state, rows), std::back_inserter(rows));
        const Vector impulses = strikeByMomenta(work, state, rows, contacts, round == mostRounds);
        for (int c = 0; c < contacts; ++c)
            total[rowOf(*rows[c], closed)] += impulses[c];
    }
    return total;
}

/// The same for a quadratic kinetic energy.
Vector collide(Workspace& work, State& state, const Restraints& closed) {
    const Restraints rows = joined(closed, slipsOf(work, state, closed));
    const Survey survey = work.survey(state);
    const Matrix normals = survey.normals(rows).dense();
    const Responses responses = responsesTo(work, state, normals);
    const Vector speeds = survey.rates(rows);
    Collision collision(work, state, rows, speeds, normals * responses.motion, responses.loads);
    collision.resolve();
    Vector impulses = collision.impulses();

    book(work.layout, state,
         {-impulses.dot(speeds + collision.speeds()) / 2,
          -impulses.dot(survey.drifts(rows)) -
              (responses.loads * impulses).dot(survey.drifts(state.held.constraints()))});
    work.ratesIn(state) += responses.motion * impulses;
    for (int c = 0; c < std::ssize(closed); ++c)
        impulses[c] = collision.isNoticeable(c) ? impulses[c] : 0;
    return impulses;
}

} // namespace

void resolveImpacts(Workspace& work, State& state, const Restraints& closed, std::vector<Event>& events) {
    if (work.survey(state).rates(closed).minCoeff() >= 0)
        return;
    const Vector impulses =
        work.program.massHoldsRates ? collideByMomenta(work, state, closed) : collide(work, state, closed);
    for (int c = 0; c < std::ssize(closed); ++c)
        if (impulses[c] > 0)
            events.push_back({Event::Kind::Impact, state.time, closed[c]->as<Contact>()->entry, impulses[c]});
}

} // namespace llab

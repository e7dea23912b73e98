// Decides, at an event, what holds from now on. With the multipliers x of the restraints that touch their surfaces, the
// levels' accelerations are y = y₀ + G M⁻¹ Bᵀ x. G are the normals, B the pushes, M⁻¹ the response while the
// constraints hold, and y₀ what those alone would give. Each row asks:
//
//     a contact   x ≥ 0         and y ≥ 0, with one of them 0: it rests, or it lifts off
//     a sign      −1 ≤ x ≤ 1    with y = 0 between the bounds: it sticks, or it goes on to one side. x is −sign.
//     a slip      |x| ≤ μ N     with y = 0 within that: it sticks, or it slides against x
//
// N is the size of the owner's multiplier. A slip that already slides has |x| = μ N, whatever y is.
// That is a complementarity problem, and the rows that end between their bounds are the ones that hold. Where static
// friction gives way, the slip takes the kinetic μ, and the problem is solved again.
#include "core/restraints/holding.h"
#include "core/dynamics/singularity.h"
#include "core/restraints/projection.h"
#include "core/restraints/responses.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// Whether a restraint that touches its surface will stay near it: under the forces that are at work, the next
/// bounce would be lost in the level's size.
bool isStill(const Survey& survey, const Restraint& restraint) {
    if (restraint.onRates)
        return true;
    const double speed = survey.value(restraint.rate);
    // A damped motion about a corner in the potential ends far more slowly than bounces do.
    const double height = (restraint.is<Contact>() ? 1 : 50) * tolerance::closed;
    return survey.isWithin(tolerance::still, restraint.rate) ||
           speed * speed <= 2 * height * survey.size(restraint.level) * survey.changeSize(restraint);
}

/// Of a slip's size. In a heap of bodies each stop sets others creeping, and those would then stop in turn without end.
double stillShare(const Workspace& work, double usual) {
    return work.judgesByPeaks ? tolerance::unseen / 10 : usual;
}

Bound boundOf(const State& state, const Restraint& restraint) {
    const auto* sided = restraint.as<Sided>();
    if (state.holds(restraint) || (sided != nullptr && state[sided->side] == 0))
        return Bound::Between;
    return sided == nullptr || state[sided->side] > 0 ? Bound::Lower : Bound::Upper;
}

/// Takes away the contacts' forces, all friction and the switches among `rows`, and finds the accelerations that the
/// constraints alone allow.
void letGo(Workspace& work, State& state, const Restraints& rows) {
    state.held.keepConstraints();
    for (const Contact& contact : work.program.contacts)
        state[contact.multiplier] = 0;
    for (const Slip& slip : work.program.slips)
        state.clear(slip);
    for (const Restraint* row : rows)
        if (const auto* own = row->as<Switch>())
            state.clear(*own);
    accelerateOrStop(work, state);
}

/// A switch enters with the opposite sign, so that like a contact's force it acts against its level.
Responses responsesOf(Workspace& work, const State& state, const Restraints& rows) {
    Matrix pushes = work.survey(state).pushes(rows).dense();
    for (int i = 0; i < pushes.rows(); ++i)
        pushes.row(i) *= rows[i]->is<Switch>() ? -1 : 1;
    return responsesTo(work, state, pushes);
}

[[noreturn]] void giveUpCrushed(const Workspace& work, const State& state, const Restraints& rows) {
    work.giveUp(state, *rows.front(),
                Core::tr("A body is wedged or crushed: no forces keep it clear of %1.").arg(work.namesOf(rows)));
}

/// Keeps those of `touching` whose multiplier acts against their level. No other can hold.
void keepOpposing(Workspace& work, State& state, Restraints& touching) {
    State free = state;
    letGo(work, free, touching);
    const Survey survey = work.survey(free);
    const Vector own = (survey.normals(touching).dense() * responsesOf(work, free, touching).motion).diagonal();
    Restraints kept;
    for (int i = 0; i < own.size(); ++i) {
        const Restraint& restraint = *touching[i];
        if (own[i] > 0)
            kept.push_back(&restraint);
        else if (const auto* sign = restraint.as<Switch>())
            state.setSide(*sign, state[sign->side]); // unsticks it
        else if (survey.value(restraint.change) < -tolerance::plain * survey.changeSize(restraint))
            giveUpCrushed(work, state, {&restraint});
    }
    touching = kept;
}

/// The problem for some contacts, switches and slips, once they have been let go.
class Holding {
public:
    Holding(Workspace& work, State& state, Restraints rows, std::vector<Bound> bounds, const Restraint* justArrived)
        : work_(work), state_(state), survey_(work.survey(state)), rows_(std::move(rows)), bounds_(std::move(bounds)) {
        const auto count = std::ssize(rows_);
        const Responses responses = responsesOf(work, state, rows_);
        const Rows normals = survey_.normals(rows_);
        problem_ = {normals.dense() * responses.motion, Vector(count), Vector(count), Vector(count), Vector(count)};
        // Weighting each row by the size of its push makes the response symmetric. Rows that repeat one another then
        // share their load here just as they will during the step.
        Vector weights = survey_.pushes(rows_).lengths().cwiseQuotient(normals.lengths());
        for (int i = 0; i < count; ++i) {
            const Restraint& restraint = *rows_[i];
            weights[i] = restraint.is<Switch>() ? weights[i] : 1;
            problem_.offset[i] = survey_.value(restraint.change);
            problem_.slack[i] = 16 * epsilon * survey_.changeSize(restraint);
            problem_.upper[i] = restraint.is<Switch>() ? 1 : INFINITY;
            problem_.lower[i] = restraint.is<Contact>() ? 0 : -problem_.upper[i];
            if (const auto* slip = restraint.as<Slip>(); slip != nullptr && !slip->isAcross)
                addLimit(*slip, responses.loads, slip == justArrived);
        }
        if (!problem_.limits.empty())
            shareRounding();
        problem_.response = weights.asDiagonal() * problem_.response;
        problem_.offset.array() *= weights.array();
        problem_.slack.array() *= weights.array();
    }

    void choose() {
        do {
            if (problem_.solve(bounds_))
                continue;
            if (!problem_.limits.empty())
                giveUpForFriction(work_, state_, rows_);
            giveUpCrushed(work_, state_, rows_);
        } while (letSlipsGiveWay());
        for (int i = 0; i < std::ssize(rows_); ++i) {
            const auto* slip = rows_[i]->as<Slip>();
            if (slip != nullptr && !state_.holds(*slip->owner)) // contacts come first, so the owner is decided
                continue;
            const double side = bounds_[i] == Bound::Lower ? 1 : -1;
            if (bounds_[i] == Bound::Between)
                state_.held.add(*rows_[i]);
            else if (slip != nullptr)
                state_[slip->side] = side;
            else if (const auto* own = rows_[i]->as<Switch>())
                state_.setSide(*own, onwardSide(*own).value_or(side));
        }
        for (const Limit& limit : problem_.limits)
            keep(limit);
    }

private:
    /// A switch that does not stick keeps its speed, however small. It goes on that way before any force turns it.
    std::optional<double> onwardSide(const Switch& own) const {
        if (own.onRates || survey_.isWithin(16 * epsilon, own.rate))
            return std::nullopt;
        return std::copysign(1.0, survey_.value(own.rate));
    }

    /// Friction passes rounding on to bodies that have no force of their own. A switch's level has a unit of its own.
    void shareRounding() {
        double largest = 0;
        for (int i = 0; i < std::ssize(rows_); ++i)
            largest = std::max(largest, rows_[i]->is<Switch>() ? 0 : std::abs(problem_.offset[i]));
        for (int i = 0; i < std::ssize(rows_); ++i)
            problem_.slack[i] += 64 * epsilon * (rows_[i]->is<Switch>() ? std::abs(problem_.offset[i]) : largest);
    }

    const Slip& slipOf(const Limit& limit) const { return *rows_[limit.row]->as<Slip>(); }

    void addLimit(const Slip& slip, const Matrix& loads, bool hasStopped) {
        Limit limit = limitOn(slip, rows_, state_.held, loads);
        const int row = limit.row;
        limit.isSliding = !hasStopped && !survey_.isWithin(stillShare(work_, tolerance::still), slip.level);
        if (limit.isPlanar) {
            const Eigen::Vector2d velocity = velocityOverPlane(survey_, slip);
            limit.isSliding = velocity.norm() > creepSpeed(work_, survey_, slip);
            limit.direction = limit.isSliding ? velocity.normalized() : limit.direction;
        }
        limit.friction = survey_.value(limit.isSliding ? slip.kineticFriction : slip.staticFriction);
        if (limit.isSliding)
            bounds_[row] = survey_.value(slip.level) > 0 ? Bound::Lower : Bound::Upper;
        if (!limit.isPlanar &&
            !(problem_.response(row, row) > 0)) { // the constraints decide this slip, and friction has no say
            problem_.response(row, row) = std::max(problem_.response.diagonal().maxCoeff(), std::cbrt(tolerance::tiny));
            bounds_[row] = limit.isSliding ? bounds_[row] : Bound::Between;
            idleSlips_.push_back(&slip);
        }
        if (slip.load != nullptr) {
            limit.loadOffset = state_[slip.owner->multiplier];
            limit.loadSign = state_[slip.load->side] < 0 ? -1 : 1;
        }
        problem_.limits.push_back(std::move(limit));
    }

    bool isOnlyAtItsLimit(const Limit& limit) const {
        return !limit.isSliding && !limit.isPlanar && bounds_[limit.row] != Bound::Between &&
               problem_.isHeldByOthers(limit.row, bounds_) && staysStill(limit.row);
    }

    bool staysStill(int row) const {
        constexpr double slacks = 1e4; // what a solve among repeated rows makes of one
        Complementarity copy = problem_;
        std::vector<Bound> bounds = bounds_;
        const Vector x = copy.solve(bounds).value_or(Vector::Zero(copy.offset.size()));
        return std::abs(copy.offset[row] + copy.response.row(row).dot(x)) <=
               slacks * copy.slack[row] + tolerance::plain * copy.offset.cwiseAbs().maxCoeff();
    }

    /// Those that static friction cannot hold go over to kinetic friction. Says whether any did.
    bool letSlipsGiveWay() {
        std::vector<std::pair<Limit*, double>> weakened;
        for (Limit& limit : problem_.limits)
            if (const double kinetic = survey_.value(slipOf(limit).kineticFriction);
                bounds_[limit.row] != Bound::Between && limit.friction > kinetic && !isOnlyAtItsLimit(limit))
                weakened.emplace_back(&limit, kinetic);
        for (const auto& [limit, kinetic] : weakened)
            limit->friction = kinetic;
        return !weakened.empty();
    }

    /// Writes into the state what the solve has found for one slip.
    void keep(const Limit& limit) {
        const Slip& slip = slipOf(limit);
        if (slip.load != nullptr)
            state_[slip.load->side] = limit.loadSign;
        if (slip.plane && state_[slip.side] != 0) {
            state_[slip.side] = limit.direction[0];
            state_[slip.plane->across->side] = limit.direction[1];
            state_[slip.plane->across->tie] = limit.isSliding ? 1 : 0;
        }
        if (state_[slip.side] != 0 && isOnlyAtItsLimit(limit))
            state_[slip.tie] = 1;
        if (contains(idleSlips_, slip))
            state_.held.remove(slip);
    }

    Workspace& work_;
    State& state_;
    const Survey survey_; ///< of the state as it was let go
    Restraints rows_;
    std::vector<Bound> bounds_;
    Restraints idleSlips_;
    Complementarity problem_;
};

/// Takes away the last of a bounce by an impulse along each push, so that friction has its share of that too.
void stillWithFriction(Workspace& work, const State& unstilled, State& state) {
    const int n = work.layout.coordinates;
    const Restraints& held = state.held.all();
    State moved = state;
    work.ratesIn(moved) = work.ratesIn(unstilled);
    const Survey survey = work.survey(moved);
    Saddle& saddle = work.projector();
    if (!saddle.factor(survey.mass(), survey.normals(held), survey.pushes(held)))
        return;
    Vector change = Vector::Zero(n + std::ssize(held));
    change.tail(held.size()) = -survey.rates(held);
    saddle.solve(change);
    work.ratesIn(moved) += change.head(n);

    // Not if that would stop a slip that was found to slide, or turn it round.
    const Survey with = work.survey(moved);
    const Survey without = work.survey(state);
    if (std::ranges::all_of(work.program.slips, [&](const Slip& slip) {
            return state[slip.side] * with.value(slip.level) >=
                   std::max(state[slip.side] * without.value(slip.level), 0.0) / 2;
        }))
        state = moved;
}

/// The last of a bounce in a corner would pass for a slip along the other wall. And slips that the same motion feeds
/// come to rest together, but for rounding: taken in turn, each would start the other.
void stillBeforeFriction(Workspace& work, State& state, const Restraints& touching, const Restraints& slips) {
    const Eigen::Map<const Vector> peaks(&work.peaks[work.layout.rate(0)], work.layout.coordinates);
    if (work.judgesByPeaks && (work.ratesIn(state).cwiseAbs() - stillShare(work, 0) * peaks).maxCoeff() <= 0)
        work.ratesIn(state).setZero(); // a heap that has jammed may have no projection to speak of
    Restraints still = joined(state.held.constraints(), touching);
    const auto stillAll = [&] {
        if (State stilled = state; projectRates(work, stilled, still) == nullptr)
            state = stilled;
    };
    stillAll();
    const Survey survey = work.survey(state);
    const std::size_t walls = still.size();
    std::ranges::copy_if(slips, std::back_inserter(still), [&](const Restraint* row) {
        const Slip& slip = *row->as<Slip>();
        return !slip.plane && !slip.isAcross && survey.isWithin(stillShare(work, tolerance::plain), slip.level);
    });
    if (still.size() > walls)
        stillAll();
}

} // namespace

void chooseHeld(Workspace& work, State& state, Restraints touching, const Restraint* justArrived, bool rubs) {
    std::erase_if(touching, [survey = work.survey(state)](const Restraint* restraint) {
        return restraint->push.empty() || !isStill(survey, *restraint);
    });
    if (!touching.empty())
        keepOpposing(work, state, touching);
    const Restraints slips = slipsOf(work, state, touching);
    const State unstilled = state;
    if (!slips.empty())
        stillBeforeFriction(work, state, touching, slips);
    Restraints rows = joined(std::move(touching), slips);
    std::vector<Bound> bounds(rows.size()); // from the sides, which letting go will clear
    std::ranges::transform(rows, bounds.begin(), [&](const Restraint* row) { return boundOf(state, *row); });
    letGo(work, state, rows);
    if (!rows.empty())
        Holding(work, state, std::move(rows), std::move(bounds), justArrived).choose();
    if (!slips.empty() && rubs)
        stillWithFriction(work, unstilled, state);
}

} // namespace llab

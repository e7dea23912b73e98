#include "core/solve/holding.h"

#include "core/solve/projection.h"
#include "core/solve/responses.h"
#include "core/solve/switching.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// Whether a restraint that touches its surface will stay near it: under the forces that are at work, the next
/// bounce would be lost in the level's size.
bool isStill(const Dynamics& surveyed, const Restraint& restraint) {
    if (restraint.onRates)
        return true;
    const double speed = std::abs(surveyed.value(restraint.rate));
    // A damped motion about a corner in the potential ends far more slowly than bounces do.
    const double height = restraint.kind == Restraint::Kind::Contact ? 1e-12 : 5e-11;
    return speed <= 1e-11 * surveyed.size(restraint.rate) ||
           speed * speed <= 2 * height * surveyed.size(restraint.level) * surveyed.changeSize(restraint);
}

/// A switch enters the solve with the opposite sign, so that like a contact's force it acts against its level.
Bound boundOf(const Layout& layout, const State& state, int r) {
    if (std::ranges::binary_search(state.held, r) || (r >= layout.bonds() && state.values[layout.side(r)] == 0))
        return Bound::Between;
    return r < layout.bonds() || state.values[layout.side(r)] > 0 ? Bound::Lower : Bound::Upper;
}

/// Sets the multipliers of `rows` to 0 and finds the accelerations that the constraints alone allow.
void letGo(Workspace& work, State& state, const std::vector<int>& rows) {
    const Layout& layout = work.layout;
    state.held = state.heldConstraints(layout);
    for (int r = layout.constraints; r < layout.bonds(); ++r)
        state.values[layout.multiplier(r)] = 0;
    for (int r = layout.bonds(); r < layout.restraints(); ++r)
        if (r < layout.firstLoad() || std::ranges::count(rows, r) > 0)
            state.values[layout.multiplier(r)] = state.values[layout.side(r)] = state.values[layout.tie(r)] = 0;
    if (!work.point.accelerate(state))
        work.stopAtSingularity(state);
    work.survey(state);
}

Responses responsesOf(Workspace& work, const State& state, const std::vector<int>& rows) {
    Matrix pushes = work.point.rows(rows, &Restraint::push);
    for (int i = 0; i < pushes.rows(); ++i)
        pushes.row(i) *= rows[i] < work.layout.firstSwitch() ? 1 : -1;
    return responsesTo(work, state, pushes);
}

[[noreturn]] void stopCrushed(const Workspace& work, const State& state, const std::vector<int>& rows) {
    QStringList names;
    for (const int r : rows)
        names << work.nameOf(r);
    work.giveUp(state, rows.front(),
                Core::tr("A body is wedged or crushed: no forces keep it clear of %1.").arg(names.join(", ")));
}

/// Keeps those of `touching` whose multiplier acts against their level. No other can hold.
void keepOpposing(Workspace& work, State& state, std::vector<int>& touching) {
    State free = state;
    letGo(work, free, touching);
    const Vector own =
        (work.point.rows(touching, &Restraint::normal) * responsesOf(work, free, touching).motion).diagonal();
    std::vector<int> kept;
    for (int i = 0; i < own.size(); ++i) {
        const int r = touching[i];
        const Restraint& restraint = work.program.restraints[r];
        if (own[i] > 0)
            kept.push_back(r);
        else if (r >= work.layout.bonds())
            setSide(work.layout, state, r, state.values[work.layout.side(r)]);
        else if (work.point.value(restraint.change) < -1e-9 * work.point.changeSize(restraint))
            stopCrushed(work, state, {r});
    }
    touching = kept;
}

/// The problem for some contacts, switches and slips, once they have been let go.
class Holding {
public:
    Holding(Workspace& work, State& state, std::vector<int> rows, std::vector<Bound> bounds, int stopped)
        : work_(work), layout_(work.layout), state_(state), rows_(std::move(rows)), bounds_(std::move(bounds)) {
        const auto count = std::ssize(rows_);
        const Responses responses = responsesOf(work, state, rows_);
        const Matrix normals = work.point.rows(rows_, &Restraint::normal);
        problem_ = {normals * responses.motion, Vector(count), Vector(count), Vector(count), Vector(count)};
        for (int i = 0; i < count; ++i) {
            const Restraint& restraint = work.program.restraints[rows_[i]];
            problem_.offset[i] = work.point.value(restraint.change);
            problem_.slack[i] = 16 * epsilon * work.point.changeSize(restraint);
            problem_.upper[i] = rows_[i] < layout_.firstSwitch() ? INFINITY : 1;
            problem_.lower[i] = rows_[i] < layout_.bonds() ? 0 : -problem_.upper[i];
            if (restraint.kind == Restraint::Kind::Slip && !restraint.isAcross)
                addLimit(i, responses.loads, rows_[i] == stopped);
        }
        // Weighting each row by the size of its push makes the response symmetric. Rows that repeat one another then
        // share their load here just as they will during the step.
        Vector weights =
            work.point.rows(rows_, &Restraint::push).rowwise().norm().cwiseQuotient(normals.rowwise().norm());
        for (int i = 0; i < count; ++i)
            weights[i] = rows_[i] < layout_.firstSwitch() ? 1 : weights[i];
        if (!problem_.limits.empty()) // friction passes rounding on to bodies that have no force of their own
            problem_.slack.array() += 64 * epsilon * problem_.offset.cwiseAbs().maxCoeff();
        problem_.response = weights.asDiagonal() * problem_.response;
        problem_.offset.array() *= weights.array();
        problem_.slack.array() *= weights.array();
    }

    void choose() {
        do {
            if (problem_.solve(bounds_))
                continue;
            if (!problem_.limits.empty())
                stopForFriction(work_, state_, rows_);
            stopCrushed(work_, state_, rows_);
        } while (letSlipsGiveWay());

        for (int i = 0; i < std::ssize(rows_); ++i) {
            const Restraint& restraint = work_.program.restraints[rows_[i]];
            if (restraint.kind == Restraint::Kind::Slip && !state_.holds(restraint.bond))
                continue;
            const double side = bounds_[i] == Bound::Lower ? 1 : -1;
            if (bounds_[i] == Bound::Between)
                state_.held.insert(std::ranges::lower_bound(state_.held, rows_[i]), rows_[i]);
            else if (restraint.kind == Restraint::Kind::Slip)
                state_.values[layout_.side(rows_[i])] = side;
            else if (rows_[i] >= layout_.firstSwitch())
                setSide(layout_, state_, rows_[i], side);
        }
        for (const Limit& limit : problem_.limits)
            keep(limit);
    }

private:
    void addLimit(int row, const Matrix& loads, bool hasStopped) {
        const Restraint& slip = work_.program.restraints[rows_[row]];
        const double speed = work_.point.value(slip.level);
        Limit limit = limitOn(work_, rows_, row, loads);
        limit.isSliding = !hasStopped && std::abs(speed) > 1e-11 * work_.point.size(slip.level);
        if (limit.isPlanar) {
            const Eigen::Vector2d velocity(speed, work_.point.value(work_.program.restraints[rows_[row + 1]].level));
            limit.isSliding = velocity.norm() > creepSpeed(work_, rows_[row]);
            limit.direction = limit.isSliding ? velocity.normalized() : limit.direction;
        }
        limit.share = work_.point.value(limit.isSliding ? slip.kineticShare : slip.staticShare);
        if (limit.isSliding)
            bounds_[row] = speed > 0 ? Bound::Lower : Bound::Upper;
        if (!limit.isPlanar &&
            !(problem_.response(row, row) > 0)) { // the constraints decide this slip, and friction has no say
            problem_.response(row, row) = std::max(problem_.response.diagonal().maxCoeff(), 1e-100);
            bounds_[row] = limit.isSliding ? bounds_[row] : Bound::Between;
            idleSlips_.push_back(rows_[row]);
        }
        if (limit.loadMayPull) {
            limit.loadOffset = state_.values[layout_.multiplier(slip.bond)];
            limit.loadSign = state_.values[layout_.side(rows_[row] + layout_.slips)] < 0 ? -1 : 1;
        }
        problem_.limits.push_back(std::move(limit));
    }

    bool isOnlyAtItsLimit(const Limit& limit) const {
        return !limit.isSliding && !limit.isPlanar && bounds_[limit.row] != Bound::Between &&
               problem_.isHeldByOthers(limit.row, bounds_) && staysStill(limit.row);
    }

    bool staysStill(int row) const {
        Complementarity copy = problem_;
        std::vector<Bound> bounds = bounds_;
        const Vector x = copy.solve(bounds).value_or(Vector::Zero(copy.offset.size()));
        return std::abs(copy.offset[row] + copy.response.row(row).dot(x)) <=
               1e4 * copy.slack[row] + 1e-9 * copy.offset.cwiseAbs().maxCoeff();
    }

    /// Those that static friction cannot hold go over to kinetic friction. Says whether any did.
    bool letSlipsGiveWay() {
        std::vector<std::pair<Limit*, double>> weakened;
        for (Limit& limit : problem_.limits)
            if (const double kinetic = work_.point.value(work_.program.restraints[rows_[limit.row]].kineticShare);
                bounds_[limit.row] != Bound::Between && limit.share > kinetic && !isOnlyAtItsLimit(limit))
                weakened.emplace_back(&limit, kinetic);
        for (const auto& [limit, kinetic] : weakened)
            limit->share = kinetic;
        return !weakened.empty();
    }

    void keep(const Limit& limit) {
        const int r = rows_[limit.row];
        if (limit.loadMayPull)
            state_.values[layout_.side(r + layout_.slips)] = limit.loadSign;
        if (limit.isPlanar && state_.values[layout_.side(r)] != 0) {
            state_.values[layout_.side(r)] = limit.direction[0];
            state_.values[layout_.side(r + 1)] = limit.direction[1];
            state_.values[layout_.tie(r + 1)] = limit.isSliding ? 1 : 0;
        }
        if (state_.values[layout_.side(r)] != 0 && isOnlyAtItsLimit(limit))
            state_.values[layout_.tie(r)] = 1;
        if (std::ranges::count(idleSlips_, r) > 0)
            std::erase(state_.held, r);
    }

    Workspace& work_;
    const Layout& layout_;
    State& state_;
    std::vector<int> rows_;
    std::vector<Bound> bounds_;
    std::vector<int> idleSlips_;
    Complementarity problem_;
};

/// Takes away the last of a bounce by an impulse along each push, so that friction has its share of that too.
void stillWithFriction(Workspace& work, const State& unstilled, State& state) {
    const int n = work.layout.coordinates;
    State moved = state;
    std::copy_n(&unstilled.values[n], n, &moved.values[n]);
    work.survey(moved);
    Saddle saddle;
    if (!saddle.factor(work.point.mass(), work.point.rows(state.held, &Restraint::normal),
                       work.point.rows(state.held, &Restraint::push)))
        return;
    Vector change = Vector::Zero(n + std::ssize(state.held));
    for (int row = 0; row < std::ssize(state.held); ++row)
        change[n + row] = -work.point.value(work.program.restraints[state.held[row]].rate);
    saddle.solve(change);
    Eigen::Map<Vector>(&moved.values[n], n) += change.head(n);
    const auto slidingSpeeds = [&](const State& at) {
        work.survey(at, Dynamics::Depth::Levels);
        Vector speeds(work.layout.slips);
        for (int s = 0, r = work.layout.bonds(); s < speeds.size(); ++s, ++r)
            speeds[s] = state.values[work.layout.side(r)] * work.point.value(work.program.restraints[r].level);
        return speeds;
    };
    // Not if that would stop a slip that was found to slide, or turn it round.
    if ((slidingSpeeds(moved).array() >= slidingSpeeds(state).array().max(0) / 2).all())
        state = moved;
}

void stillAll(Workspace& work, State& state, const std::vector<int>& restraints) {
    if (State stilled = state; !projectRates(work, stilled, restraints))
        state = stilled;
}

} // namespace

void chooseHeld(Workspace& work, State& state, std::vector<int> touching, int stopped, bool rubs) {
    work.survey(state);
    std::erase_if(touching, [&](int r) {
        const Restraint& restraint = work.program.restraints[r];
        return restraint.push.empty() || !isStill(work.point, restraint);
    });
    if (!touching.empty())
        keepOpposing(work, state, touching);
    const std::vector<int> slips = slipsOf(work, state, touching);
    const State unstilled = state;
    // The last of a bounce in a corner would pass for a slip along the other wall.
    if (!slips.empty()) {
        std::vector<int> still = state.heldConstraints(work.layout);
        still.insert(still.end(), touching.begin(), touching.end());
        stillAll(work, state, still);
        // Slips that the same motion feeds come to rest together, but for rounding. Taken in turn, each would start the
        // other.
        work.survey(state);
        const std::size_t walls = still.size();
        std::ranges::copy_if(slips, std::back_inserter(still), [&](int r) {
            const Restraint& slip = work.program.restraints[r];
            return !slip.plane && !slip.isAcross &&
                   std::abs(work.point.value(slip.level)) <= 1e-9 * work.point.size(slip.level);
        });
        if (still.size() > walls)
            stillAll(work, state, still);
    }
    touching.insert(touching.end(), slips.begin(), slips.end());
    std::vector<Bound> bounds;
    bounds.reserve(touching.size());
    for (const int r : touching)
        bounds.push_back(boundOf(work.layout, state, r));
    letGo(work, state, touching);
    if (!touching.empty())
        Holding(work, state, std::move(touching), std::move(bounds), stopped).choose();
    if (!slips.empty() && rubs)
        stillWithFriction(work, unstilled, state);
}

} // namespace llab

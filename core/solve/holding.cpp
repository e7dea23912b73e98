#include "core/solve/holding.h"

#include "core/solve/complementarity.h"
#include "core/solve/impacts.h"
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
    state.held.resize(layout.constraints);
    for (int r = layout.constraints; r < layout.bonds(); ++r)
        state.values[layout.multiplier(r)] = 0;
    for (const int r : rows)
        if (r >= layout.bonds())
            state.values[layout.multiplier(r)] = state.values[layout.side(r)] = state.values[layout.tie(r)] = 0;
    if (!work.point.accelerate(state))
        work.stopAtSingularity(state);
    work.survey(state);
}

Matrix responseAmong(Workspace& work, const State& state, const std::vector<int>& rows) {
    Matrix pushes = work.point.rows(rows, &Restraint::push);
    for (int i = 0; i < pushes.rows(); ++i)
        pushes.row(i) *= rows[i] < work.layout.bonds() ? 1 : -1;
    return work.point.rows(rows, &Restraint::normal) * responsesTo(work, state, pushes);
}

[[noreturn]] void stopCrushed(const Workspace& work, const State& state, const std::vector<int>& rows) {
    QStringList names;
    for (const int r : rows)
        names << work.nameOf(r);
    work.stop(state, work.placeOf(rows.front()),
              Core::tr("A body is wedged or crushed: no forces keep it clear of %1.").arg(names.join(", ")));
}

/// Keeps those of `touching` whose multiplier acts against their level. No other can hold.
void keepOpposing(Workspace& work, State& state, std::vector<int>& touching) {
    State free = state;
    letGo(work, free, touching);
    const Vector own = responseAmong(work, free, touching).diagonal();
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

} // namespace

void chooseHeld(Workspace& work, State& state, std::vector<int> touching) {
    const Layout& layout = work.layout;
    work.survey(state);
    std::erase_if(touching, [&](int r) {
        const Restraint& restraint = work.program.restraints[r];
        return restraint.push.empty() || !isStill(work.point, restraint);
    });
    if (!touching.empty())
        keepOpposing(work, state, touching);
    std::vector<Bound> bounds;
    bounds.reserve(touching.size());
    for (const int r : touching)
        bounds.push_back(boundOf(layout, state, r));
    letGo(work, state, touching);
    if (touching.empty())
        return;

    const auto count = std::ssize(touching);
    Complementarity problem{responseAmong(work, state, touching), Vector(count), Vector(count), Vector(count),
                            Vector(count)};
    for (int i = 0; i < count; ++i) {
        const Restraint& restraint = work.program.restraints[touching[i]];
        problem.offset[i] = work.point.value(restraint.change);
        problem.slack[i] = 16 * epsilon * work.point.changeSize(restraint);
        problem.lower[i] = touching[i] < layout.bonds() ? 0 : -1;
        problem.upper[i] = touching[i] < layout.bonds() ? INFINITY : 1;
    }
    // Weighting each row by the size of its push makes the response symmetric. Rows that repeat one another then share
    // their load here just as they will during the step.
    const Vector weights = work.point.rows(touching, &Restraint::push)
                               .rowwise()
                               .norm()
                               .cwiseQuotient(work.point.rows(touching, &Restraint::normal).rowwise().norm());
    problem.response = weights.asDiagonal() * problem.response;
    problem.offset.array() *= weights.array();
    problem.slack.array() *= weights.array();
    if (!problem.solve(bounds))
        stopCrushed(work, state, touching);
    for (int i = 0; i < count; ++i) {
        if (bounds[i] == Bound::Between)
            state.held.push_back(touching[i]);
        else if (touching[i] >= layout.bonds())
            setSide(layout, state, touching[i], bounds[i] == Bound::Lower ? 1 : -1);
    }
}

} // namespace llab

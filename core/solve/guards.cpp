#include "core/solve/guards.h"

#include "core/solve/responses.h"
#include "core/solve/roots.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace llab {

namespace {

constexpr double nearZero = 8000 * epsilon; // of a guard's size

std::array<double, 2> slopeSizes(const Dynamics& surveyed, const Restraint& restraint) {
    const double change = surveyed.changeSize(restraint);
    return restraint.onRates ? std::array{change, 0.0} : std::array{surveyed.size(restraint.rate), change};
}

bool touches(const Dynamics& surveyed, const Restraint& restraint) {
    return restraint.kind != Restraint::Kind::Constraint && restraint.kind != Restraint::Kind::Slip &&
           !restraint.normal.empty() &&
           std::abs(surveyed.value(restraint.level)) <= nearZero * surveyed.size(restraint.level);
}

/// Whether the held restraints keep a comparison on its border, as glue does. A step's own error then must not flip it.
bool isPinned(const Workspace& work, const State& state, int r) {
    const Restraint& own = work.program.restraints[r];
    const Dynamics& point = work.point;
    if (state.held.empty() || !touches(point, own) || std::abs(point.value(own.rate)) > 1e-9 * point.size(own.rate) ||
        std::abs(point.value(own.change)) > 1e-9 * point.changeSize(own))
        return false;
    const Matrix held = point.rows(state.held, &Restraint::normal);
    const Vector normal = point.rows({r}, &Restraint::normal).transpose();
    Saddle saddle;
    Vector rest = Vector::Zero(normal.size() + held.rows());
    rest.head(normal.size()) = normal;
    if (!saddle.factor(Matrix::Identity(normal.size(), normal.size()), held, held))
        return false;
    saddle.solve(rest);
    return rest.head(normal.size()).norm() <= 1e-9 * normal.norm();
}

/// A slip over a plane keeps the direction that it was given while it is tiny, and follows its own after that.
void addSlidingGuards(const Workspace& work, const State& state, int r, const Plane& plane,
                      std::vector<Guard>& guards) {
    const double creep = creepSpeed(work, r);
    if (state.values[work.layout.tie(r + 1)] != 0) {
        guards.push_back({Guard::Kind::Level, r, plane.speed, 1, -creep / 2, creep});
        return;
    }
    guards.push_back({Guard::Kind::Level, r, plane.along, 1, creep / 4, creep});
    if (work.setup.method == Method::Auto) // the others see to that themselves
        guards.push_back({Guard::Kind::Level, r, plane.speedSquared, -1, 4 * creep * creep, creep * creep});
}

void addFrictionGuards(const Workspace& work, const State& state, int r, std::vector<Guard>& guards) {
    const Layout& layout = work.layout;
    const Restraint& slip = work.program.restraints[r];
    if (slip.isAcross)
        return;
    const double side = state.values[layout.side(r)];
    const bool slides = side != 0 || (slip.plane && state.values[layout.side(r + 1)] != 0);
    const double size = work.point.size(slip.level);
    if (state.holds(r)) {
        for (const Slot margin : slip.margins)
            guards.push_back({Guard::Kind::Multiplier, r, margin, 1, 0, work.point.size(margin)});
    } else if (slides && slip.plane) {
        addSlidingGuards(work, state, r, *slip.plane, guards);
    } else if (slides && state.values[layout.tie(r)] == 0) {
        guards.push_back({Guard::Kind::Level, r, slip.level, side, 0, size, slopeSizes(work.point, slip)});
    } else if (slides) { // others keep it still, but only as long as the linkage stays as it is
        const double still = 1e-10 * (size + 1e-3 * work.setup.horizon * work.point.changeSize(slip));
        for (const double sign : {1.0, -1.0})
            guards.push_back({Guard::Kind::Level, r, slip.level, sign, still, size});
    }
    if (const int load = r + layout.slips; slip.bond < layout.constraints && slides)
        guards.push_back({Guard::Kind::Multiplier, load, layout.multiplier(slip.bond), state.values[layout.side(load)],
                          0, work.point.size(layout.multiplier(slip.bond))});
}

void addGuards(const Workspace& work, const State& state, int r, std::vector<Guard>& guards) {
    const Restraint& restraint = work.program.restraints[r];
    const bool isHeld = state.holds(r);
    if (restraint.kind == Restraint::Kind::Comparison && isPinned(work, state, r))
        return;
    // Nothing projects a comparison back onto its border, so it may wander further before that counts.
    const double looseness = restraint.kind == Restraint::Kind::Comparison ? 30 : 1;
    const auto add = [&](double sign, double offset) {
        if (isHeld)
            guards.push_back({Guard::Kind::Multiplier, r, work.layout.multiplier(r), sign, offset,
                              work.point.multiplierSize(restraint)});
        else
            guards.push_back(
                {Guard::Kind::Level, r, restraint.level, sign, offset, looseness * work.point.size(restraint.level),
                 touches(work.point, restraint) ? slopeSizes(work.point, restraint) : std::array{0.0, 0.0}});
    };
    if (restraint.kind == Restraint::Kind::Contact || restraint.kind == Restraint::Kind::Count) {
        add(1, 0);
        if (restraint.kind == Restraint::Kind::Count)
            add(-1, 1);
        return;
    }
    for (const double sign : {1.0, -1.0})
        if (state.values[work.layout.side(r)] != -sign)
            add(sign, isHeld ? 1 : 0);
}

} // namespace

std::vector<Guard> guardsOf(Workspace& work, const State& state) {
    const Layout& layout = work.layout;
    std::vector<Guard> guards;
    if (layout.restraints() == layout.constraints)
        return guards;
    work.survey(state, Dynamics::Depth::Levels);
    if (work.program.hasLateLevels || (layout.slips > 0 && !state.held.empty()))
        work.survey(state, Dynamics::Depth::Forces);
    else if ((!state.held.empty() && state.held.back() >= layout.constraints) ||
             std::ranges::any_of(work.program.restraints,
                                 [&](const Restraint& other) { return touches(work.point, other); }))
        work.survey(state);
    for (int r = layout.constraints; r < layout.restraints(); ++r) {
        if (r < layout.bonds() || r >= layout.firstSwitch())
            addGuards(work, state, r, guards);
        else if (r < layout.firstLoad())
            addFrictionGuards(work, state, r, guards);
    }
    return guards;
}

void addBranchGuards(const Dynamics& series, std::vector<Guard>& guards) {
    if (series.plan().branches.empty())
        return;
    const std::vector<bool> isLive = series.liveSlots();
    for (const Instruction& step : series.plan().branches) {
        if (!isLive[step.out])
            continue;
        if (step.op == Op::Atan2) {
            for (const double sign : {1.0, -1.0})
                guards.push_back({.kind = Guard::Kind::Branch,
                                  .slot = step.out,
                                  .sign = sign,
                                  .offset = std::numbers::pi,
                                  .size = 4});
        } else if (step.code == Code::Sqrt || series.value(step.b) != std::floor(series.value(step.b))) {
            guards.push_back({.kind = Guard::Kind::Branch, .slot = step.out});
        }
    }
}

std::optional<Interruption> firstCrossing(const Dynamics& series, const Guard& guard, int order, double unit,
                                          double reach) {
    std::array<double, seriesStride> storage{};
    const std::span<double> p(storage.data(), order + 1);
    std::transform(series.series(guard.slot), series.series(guard.slot) + p.size(), p.begin(),
                   [&](double c) { return guard.sign * c; });
    p[0] = std::max(p[0] + guard.offset, 0.0);
    const double noise = 8 * epsilon * guard.size;

    // A guard that starts at 0 has just had its event. Its first coefficients are then rounding errors of either sign,
    // so only a dip that is deeper than those counts.
    if (p[0] <= nearZero * guard.size) {
        for (int k = 1; k <= 2; ++k)
            if (std::abs(p[k]) <= 16 * epsilon * guard.slopeSizes.at(k - 1) * std::pow(unit, k))
                p[k] = 0;
        const auto dip = firstBelow(p, reach, -std::max(noise, 1e-3 * epsilon * boundUpTo(p, reach)));
        return dip ? std::optional(Interruption{backToZero(p, *dip), guard}) : std::nullopt;
    }
    const auto near = firstBelow(p, reach, 1e-4 * p[0]);
    if (!near)
        return std::nullopt;
    // Where large terms cancel, as in a graze or at a thin obstacle, expand again from nearby.
    if (const auto root = firstBelow(p, reach, 0);
        root && *root < 1.01 * *near && -slopeAt(p, *root) * *root > 0.01 * boundUpTo(p, *root))
        return Interruption{*root, guard};
    return Interruption{*near};
}

} // namespace llab

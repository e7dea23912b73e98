#include "core/solve/guards.h"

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

} // namespace

std::vector<Guard> guardsOf(Workspace& work, const State& state) {
    const Layout& layout = work.layout;
    std::vector<Guard> guards;
    if (layout.restraints() == layout.constraints)
        return guards;
    work.survey(state, Dynamics::Depth::Levels);
    const auto touches = [&](const Restraint& restraint) {
        return restraint.kind != Restraint::Kind::Constraint && !restraint.push.empty() &&
               std::abs(work.point.value(restraint.level)) <= nearZero * work.point.size(restraint.level);
    };
    if (std::ssize(state.held) > layout.constraints || std::ranges::any_of(work.program.restraints, touches))
        work.survey(state);
    for (int r = layout.constraints; r < layout.restraints(); ++r) {
        const Restraint& restraint = work.program.restraints[r];
        const bool isHeld = std::ranges::binary_search(state.held, r);
        const auto add = [&](double sign, double offset) {
            if (isHeld)
                guards.push_back({Guard::Kind::Multiplier, r, layout.multiplier(r), sign, offset,
                                  work.point.multiplierSize(restraint)});
            else
                guards.push_back({Guard::Kind::Level, r, restraint.level, sign, offset,
                                  work.point.size(restraint.level),
                                  touches(restraint) ? slopeSizes(work.point, restraint) : std::array{0.0, 0.0}});
        };
        if (restraint.kind != Restraint::Kind::Sign) {
            add(1, 0);
            if (restraint.kind == Restraint::Kind::Count)
                add(-1, 1);
            continue;
        }
        for (const double sign : {1.0, -1.0})
            if (state.values[layout.side(r)] != -sign)
                add(sign, isHeld ? 1 : 0);
    }
    return guards;
}

void addBranchGuards(const Dynamics& series, std::vector<Guard>& guards) {
    for (const Instruction& step : series.plan().branches) {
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

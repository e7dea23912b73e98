// What must stay true within a step, and the search of its series for where that ends.
#include "core/restraints/guards.h"

#include "core/numerics/roots.h"
#include "core/restraints/responses.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace llab {

namespace {

constexpr double nearZero = 8000 * epsilon; // of a guard's size: a little more than a gap that counts as closed

/// Lists the guards of one state.
class GuardList {
public:
    GuardList(Workspace& work, const State& state)
        : work_(work), state_(state),
          survey_(work.program.slips.empty() || state.held.isEmpty() ? work.surveySwitches(state)
                                                                     : work.surveyForces(state)) {}

    std::vector<Guard> build() {
        for (const Contact& contact : work_.program.contacts)
            add(contact, 1, 0);
        for (const Slip& slip : work_.program.slips)
            if (!slip.isAcross)
                addFriction(slip);
        for (const Switch& own : work_.program.switches)
            addSwitch(own);
        return std::move(guards_);
    }

private:
    std::array<double, 2> slopeSizes(const Restraint& restraint) const {
        const double change = survey_.changeSize(restraint);
        return restraint.onRates ? std::array{change, 0.0} : std::array{survey_.size(restraint.rate), change};
    }

    bool touches(const Restraint& restraint) const {
        return !restraint.normal.empty() && survey_.isWithin(nearZero, restraint.level);
    }

    /// Whether the held restraints keep a comparison on its border, as glue does. A step's own error then must not flip
    /// it.
    bool isKeptOnBorder(const Switch& own) const {
        if (state_.held.isEmpty() || !touches(own) || !survey_.isWithin(tolerance::plain, own.rate) ||
            std::abs(survey_.value(own.change)) > tolerance::plain * survey_.changeSize(own))
            return false;
        const int n = work_.layout.coordinates;
        const Rows held = survey_.normals(state_.held.all());
        const Vector normal = survey_.normals({&own}).dense().transpose();
        Saddle saddle;
        Vector rest = Vector::Zero(n + held.rows());
        rest.head(n) = normal;
        if (!saddle.factor(Rows::identity(n), held, held))
            return false;
        saddle.solve(rest);
        return rest.head(n).norm() <= tolerance::plain * normal.norm();
    }

    /// On its multiplier while it holds, and else on its level.
    void add(const Restraint& restraint, double sign, double offset, double looseness = 1) {
        if (state_.holds(restraint))
            guards_.push_back({Guard::Kind::Multiplier, &restraint, restraint.multiplier, sign, offset,
                               survey_.multiplierSize(restraint)});
        else
            guards_.push_back({Guard::Kind::Level, &restraint, restraint.level, sign, offset,
                               looseness * survey_.size(restraint.level),
                               touches(restraint) ? slopeSizes(restraint) : std::array{0.0, 0.0}});
    }

    void addSwitch(const Switch& own) {
        if (own.comparison && isKeptOnBorder(own))
            return;
        if (own.counts) {
            add(own, 1, 0);
            add(own, -1, 1);
            return;
        }
        // Nothing projects a comparison back onto its border, so it may wander further before that counts.
        const double looseness = own.comparison ? 30 : 1;
        for (const double sign : {1.0, -1.0})
            if (state_[own.side] != -sign)
                add(own, sign, state_.holds(own) ? 1 : 0, looseness);
    }

    /// A slip over a plane keeps the direction that it was given while it is tiny, and follows its own after that.
    void addSlidingOverPlane(const Slip& slip, const Slip::Plane& plane) {
        const double creep = creepSpeed(work_, survey_, slip);
        if (state_[plane.across->tie] != 0) {
            guards_.push_back({Guard::Kind::Level, &slip, plane.speed, 1, -creep / 2, creep});
            return;
        }
        guards_.push_back({Guard::Kind::Level, &slip, plane.along, 1, creep / 4, creep});
        if (work_.setup.method->isAdaptive()) // the fixed-step methods turn the direction themselves
            guards_.push_back({Guard::Kind::Level, &slip, plane.speedSquared, -1, 4 * creep * creep, creep * creep});
    }

    void addFriction(const Slip& slip) {
        const bool slides = state_.slides(slip);
        const double size = survey_.size(slip.level);
        if (state_.holds(slip)) {
            for (const Slot margin : slip.margins)
                guards_.push_back({Guard::Kind::Multiplier, &slip, margin, 1, 0, survey_.size(margin)});
        } else if (slides && slip.plane) {
            addSlidingOverPlane(slip, *slip.plane);
        } else if (slides && state_[slip.tie] == 0) {
            guards_.push_back({Guard::Kind::Level, &slip, slip.level, state_[slip.side], 0, size, slopeSizes(slip)});
        } else if (slides) { // others keep it still, but only as long as the linkage stays as it is
            for (const double sign : {1.0, -1.0})
                guards_.push_back(
                    {Guard::Kind::Level, &slip, slip.level, sign, creepSpeed(work_, survey_, slip), size});
        }
        if (const Slot force = slip.owner->multiplier; slip.load != nullptr && slides)
            guards_.push_back(
                {Guard::Kind::Multiplier, slip.load, force, state_[slip.load->side], 0, survey_.size(force)});
    }

    const Workspace& work_;
    const State& state_;
    const Survey survey_;
    std::vector<Guard> guards_;
};

} // namespace

std::vector<Guard> guardsOf(Workspace& work, const State& state) {
    return work.program.hasGuards() ? GuardList(work, state).build() : std::vector<Guard>();
}

void addBranchGuards(const Series& series, std::vector<Guard>& guards) {
    if (series.plan().branches.empty())
        return;
    const std::vector<bool> isLive = series.liveSlots();
    const auto add = [&](const Guard& guard) { guards.emplace_back(guard).takeSeriesFrom(series); };
    for (const Instruction& step : series.plan().branches) {
        if (!isLive[step.out])
            continue;
        if (step.op == Op::Atan2) {
            for (const double sign : {1.0, -1.0})
                add({.kind = Guard::Kind::Branch,
                     .slot = step.out,
                     .sign = sign,
                     .offset = std::numbers::pi,
                     .size = 4});
        } else if (step.code == Code::Sqrt || series.value(step.b) != std::floor(series.value(step.b))) {
            add({.kind = Guard::Kind::Branch, .slot = step.out});
        }
    }
}

std::optional<Interruption> firstCrossing(const Guard& guard, int order, double unit, double reach) {
    std::array<double, seriesStride> storage{};
    const std::span<double> p(storage.data(), order + 1);
    std::ranges::transform(guard.upTo(order), p.begin(), [&](double c) { return guard.sign * c; });
    p[0] = std::max(p[0] + guard.offset, 0.0);
    const double noise = 8 * epsilon * guard.size;

    // A guard that starts at 0 has just had its event. Its first coefficients are then rounding errors of either sign,
    // so only a dip that is deeper than those counts.
    if (p[0] <= nearZero * guard.size) {
        for (int k = 1; k <= 2; ++k)
            if (std::abs(p[k]) <= 16 * epsilon * guard.slopeSizes.at(k - 1) * std::pow(unit, k))
                p[k] = 0;
        const auto dip = firstBelow(p, reach, -std::max(noise, tolerance::slight * epsilon * boundUpTo(p, reach)));
        return dip ? std::optional(Interruption{backToZero(p, *dip), true}) : std::nullopt;
    }
    constexpr double approach = 1e-4; // of its value at the start: down to here, cancelling costs no digits that matter
    const auto close = firstBelow(p, reach, approach * p[0]);
    if (!close)
        return std::nullopt;
    // Where large terms cancel, as in a graze or at a thin obstacle, expand again from nearby. A root is trusted at
    // once
    // only if it lies within a hundredth of there, and is crossed steeply.
    if (const auto root = firstBelow(p, reach, 0);
        root && *root < 1.01 * *close && -slopeAt(p, *root) * *root > 0.01 * boundUpTo(p, *root))
        return Interruption{*root, true};
    return Interruption{*close};
}

} // namespace llab

#include "core/solve/branch_points.h"

#include <algorithm>
#include <cmath>

namespace llab {

BranchPoints::BranchPoints(Workspace& work) : work_(work) {
    const Tape& tape = work.program.tape;
    const auto isRoot = [](const Instruction& step) { return step.code == Code::Sqrt || step.code == Code::Power; };
    for (const Instruction& step : work.program.everything)
        if (isRoot(step) && tape.roles(step.a).has(Role::Rate))
            ofRates_.push_back(step.a);
    std::vector<Slot> gaps;
    for (int r = work.layout.constraints; r < work.layout.bonds(); ++r)
        gaps.push_back(work.program.restraints[r].level);
    for (const Instruction& step : gaps.empty() ? Schedule() : tape.schedule(gaps))
        if (step.code == Code::Sqrt && tape.roles(step.a).has(Role::Position))
            ofGaps_.push_back(step.a);
}

bool BranchPoints::anyVanishes(const std::vector<Slot>& arguments, const State& state, double share) {
    work_.survey(state);
    return std::ranges::any_of(arguments, [&](Slot argument) {
        return std::abs(work_.point.value(argument)) <= share * work_.point.size(argument);
    });
}

void BranchPoints::stopFadingRates(State& state) {
    constexpr double faint = 1e-13;
    const Layout& layout = work_.layout;
    std::vector<int> fading;
    for (int i = 0; i < layout.coordinates && !ofRates_.empty(); ++i)
        if (const double rate = state.values[layout.rate(i)];
            rate != 0 && std::abs(rate) < faint * work_.peaks[layout.rate(i)])
            fading.push_back(i);
    if (fading.empty() || !anyVanishes(ofRates_, state, faint))
        return;
    const auto slowedBy = [&](double factor) {
        State slowed = state;
        for (const int i : fading)
            slowed.values[layout.rate(i)] *= factor;
        return work_.point.accelerate(slowed) ? std::optional(slowed.values) : std::nullopt;
    };
    const auto now = slowedBy(1);
    const auto later = slowedBy(1e-3);
    const auto atRest = slowedBy(0);
    if (!atRest)
        return;
    for (const int i : fading) {
        double& rate = state.values[layout.rate(i)];
        const int a = layout.acceleration(i);
        // Dry friction does not fade with the speed, and is not stopped here: nothing would say when it breaks away.
        if (!now || !later ||
            (-(*now)[a] / rate > 1e4 / work_.setup.horizon &&
             std::abs((*later)[a] - (*atRest)[a]) < std::abs((*now)[a] - (*atRest)[a]) / 2))
            rate = 0;
    }
}

void BranchPoints::refuseTip(const State& state) {
    const Layout& layout = work_.layout;
    const auto rests = std::ranges::lower_bound(state.held, layout.constraints);
    if (!ofGaps_.empty() && rests != state.held.end() && *rests < layout.bonds() && anyVanishes(ofGaps_, state, 1e-9))
        work_.giveUp(state, *rests, Core::tr("No motion is consistent with %1 here.").arg(work_.nameOf(*rests)));
}

} // namespace llab

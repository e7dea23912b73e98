#include "core/stepping/branch_points.h"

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
    gaps.reserve(work.program.contacts.size());
    for (const Contact& contact : work.program.contacts)
        gaps.push_back(contact.level);
    for (const Instruction& step : gaps.empty() ? Schedule() : tape.schedule(gaps))
        if (step.code == Code::Sqrt && tape.roles(step.a).has(Role::Position))
            ofGaps_.push_back(step.a);
}

bool BranchPoints::anyVanishes(const std::vector<Slot>& arguments, const State& state, double share) {
    const Survey survey = work_.survey(state);
    return std::ranges::any_of(arguments, [&](Slot argument) { return survey.isWithin(share, argument); });
}

void BranchPoints::stopFadingRates(State& state) {
    constexpr double briskest = 1e4; // a rate that would be gone in less than the run over this is as good as gone
    const Layout& layout = work_.layout;
    std::vector<int> fading;
    for (int i = 0; i < layout.coordinates && !ofRates_.empty(); ++i)
        if (const double rate = state.values[layout.rate(i)];
            rate != 0 && std::abs(rate) < tolerance::rounding * work_.peaks[layout.rate(i)])
            fading.push_back(i);
    if (fading.empty() || !anyVanishes(ofRates_, state, tolerance::rounding))
        return;
    const auto slowedBy = [&](double factor) {
        State slowed = state;
        for (const int i : fading)
            slowed.values[layout.rate(i)] *= factor;
        return work_.accelerate(slowed) ? std::optional(slowed.values) : std::nullopt;
    };
    const auto now = slowedBy(1);
    const auto later = slowedBy(tolerance::slight);
    const auto atRest = slowedBy(0);
    if (!atRest)
        return;
    for (const int i : fading) {
        double& rate = state.values[layout.rate(i)];
        const int a = layout.acceleration(i);
        // Dry friction does not fade with the speed, and is not stopped here: nothing would say when it breaks away.
        if (!now || !later ||
            (-(*now)[a] / rate > briskest / work_.setup.horizon &&
             std::abs((*later)[a] - (*atRest)[a]) < std::abs((*now)[a] - (*atRest)[a]) / 2))
            rate = 0;
    }
}

void BranchPoints::refuseTip(const State& state) {
    if (ofGaps_.empty())
        return;
    const auto rests = std::ranges::find_if(state.held.all(), &Restraint::is<Contact>);
    if (rests != state.held.all().end() && anyVanishes(ofGaps_, state, tolerance::plain))
        work_.giveUp(state, **rests);
}

} // namespace llab

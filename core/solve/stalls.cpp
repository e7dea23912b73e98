#include "core/solve/stalls.h"

#include "core/solve/roots.h"

#include <cmath>

namespace llab {
namespace {

constexpr double growth = 8;          // of the leeway, with each stall
constexpr int mostCounted = 20;       // by then it has grown from an epsilon to the whole step
constexpr double widestLeeway = 0.01; // of a step
constexpr double sliver = 1e-3;       // of a step: an event that changes nothing and comes sooner is a stall

} // namespace

double Stalls::leeway(int restraint, const Step& step) const {
    const int stalls = restraint < 0 ? 0 : counts_[restraint];
    return stalls == 0 ? 0
                       : std::max(1e-16 * step.reach, epsilon * step.start / step.unit) * std::pow(growth, stalls - 1);
}

double Stalls::safeLeeway(const Guard& guard, const Proposal& proposal) const {
    const double wanted = std::min(leeway(guard.restraint, proposal.step), proposal.step.reach);
    if (wanted == 0 || !proposal.isExact() || guard.restraint >= work_.layout.firstSwitch() || work_.layout.slips == 0)
        return wanted;
    std::array<double, seriesStride> change{};
    for (int k = 1; k <= proposal.guardOrder; ++k)
        change.at(k) = guard.sign * work_.series.series(guard.slot)[k];
    const double depth = (guard.kind == Guard::Kind::Level ? 1e-11 : 1e-7) * guard.size;
    return depth > 0 ? firstBelow(change, wanted, -depth).value_or(wanted) : wanted;
}

void Stalls::count(const Guard& fired, const Proposal& proposal, double tau, const State& before, const State& state,
                   bool struck) {
    const Layout& layout = work_.layout;
    const Step& step = proposal.step;
    const int restraint = fired.restraint;
    const auto sides = [&](const State& own) {
        return std::span(&own.values[layout.side(layout.bonds())], &own.values[layout.work()]);
    };
    const bool changed = state.held != before.held || !std::ranges::equal(sides(before), sides(state));
    const double carried = leeway(restraint, step);
    const bool stalled = !struck && tau <= std::max(carried, changed ? 0 : sliver * step.reach);
    const bool wasCutShort = stalled && tau < std::min(carried, step.reach) / growth;
    counts_[restraint] = stalled ? std::min(counts_[restraint] + 1, mostCounted) : 0;
    if (wasCutShort || (proposal.isExact() && leeway(restraint, step) > widestLeeway * step.reach))
        work_.giveUp(state, restraint,
                     Core::tr("No motion is consistent with %1 here: whichever way it goes, it is driven back.")
                         .arg(work_.nameOf(restraint)));
}

} // namespace llab

#include "core/solve/settle.h"

#include "core/solve/holding.h"
#include "core/solve/impacts.h"
#include "core/solve/impulses.h"
#include "core/solve/projection.h"
#include "core/solve/switching.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// Those whose gap is at most `share` of its size.
std::vector<int> closedContacts(Workspace& work, const State& state, int fired, double share) {
    std::vector<int> closed;
    work.survey(state, Dynamics::Depth::Levels);
    for (int r = work.layout.constraints; r < work.layout.bonds(); ++r) {
        const Slot gap = work.program.restraints[r].level;
        if (r == fired || work.point.value(gap) <= share * work.point.size(gap))
            closed.push_back(r);
    }
    return closed;
}

/// A switch in a gap can move a wall onto a body.
void refuseJumpedGaps(Workspace& work, const State& before, const State& state) {
    work.survey(before, Dynamics::Depth::Levels);
    std::vector<double> gaps;
    for (int r = work.layout.constraints; r < work.layout.bonds(); ++r)
        gaps.push_back(std::min(work.point.value(work.program.restraints[r].level), 0.0));
    work.survey(state, Dynamics::Depth::Levels);
    for (int r = work.layout.constraints; r < work.layout.bonds(); ++r) {
        const Slot gap = work.program.restraints[r].level;
        if (work.point.value(gap) < gaps[r - work.layout.constraints] - 1e-8 * work.point.size(gap))
            work.stop(
                state, work.placeOf(r),
                Core::tr(
                    "The gap of “%1” jumps below zero. A gap must not jump: give each face of a ledge its own contact.")
                    .arg(work.nameOf(r)));
    }
}

/// A method with a large error can leave a body inside a wall.
void pushOut(Workspace& work, State& state, std::vector<int> closed) {
    work.survey(state, Dynamics::Depth::Levels);
    const auto isInside = [&](int r) {
        const Slot gap = work.program.restraints[r].level;
        return work.point.value(gap) < 0 && !isNegligible(work.point, gap);
    };
    if (std::ranges::none_of(closed, isInside))
        return;
    std::ranges::copy(state.heldConstraints(work.layout), std::back_inserter(closed));
    if (State moved = state; !projectPositions(work, moved, closed))
        state = moved;
}

} // namespace

void logHolding(const Layout& layout, const State& before, const State& state, std::vector<Event>& events) {
    for (int r = layout.constraints; r < layout.bonds(); ++r) {
        const bool rests = std::ranges::binary_search(state.held, r);
        if (rests != std::ranges::binary_search(before.held, r))
            events.push_back({rests ? Event::Kind::Rest : Event::Kind::Release, state.time, r - layout.constraints});
    }
}

void keepClear(Workspace& work, State& state, const std::vector<int>& holding) {
    std::vector<int> closed = state.held;
    for (int round = 0; round < 4; ++round) { // moving out of one wall may lead into another
        const std::size_t known = closed.size();
        for (const int r : closedContacts(work, state, -1, 0))
            if (std::ranges::count(closed, r) == 0)
                closed.push_back(r);
        if (State moved = state; (round == 0 || closed.size() > known) && !projectPositions(work, moved, closed))
            state = moved;
        else
            break;
    }
    std::vector<int> still = state.held;
    std::ranges::copy(holding, std::back_inserter(still));
    if (State moved = state; !projectRates(work, moved, still))
        state = moved;
}

void crossSwitches(Workspace& work, const State& before, State& state) {
    crossEnergySwitches(work, before, state);
    if (work.program.lagrangian)
        bookChange(work, before, state);
    refuseJumpedGaps(work, before, state);
    strikeConstraints(work, state); // one may have a corner here
}

void crossGuard(Workspace& work, State& state, const Guard& fired) {
    const State before = state;
    if (fired.restraint >= work.layout.bonds()) {
        flipSwitch(work, state, fired);
    } else {
        std::erase(state.held, fired.restraint);
        state.values[work.layout.multiplier(fired.restraint)] = 0;
    }
    if (work.layout.switches > 0) {
        alignSwitches(work, state, fired.restraint);
        crossSwitches(work, before, state);
    }
}

void settle(Workspace& work, State& state, int culprit, std::vector<Event>& events) {
    const Layout& layout = work.layout;
    const std::size_t constraints = state.heldConstraints(layout).size();
    const double heatBefore = state.values[layout.heat()];
    const std::size_t eventsBefore = events.size();
    if (const std::vector<int> closed = closedContacts(work, state, culprit, 1e-12); !closed.empty()) {
        pushOut(work, state, closed);
        resolveImpacts(work, state, closed, events);
    }
    const bool struck = events.size() > eventsBefore;
    if (struck)
        alignSwitches(work, state);
    // One that is still on its last, negligible bounce may rest with the others.
    std::vector<int> touching = closedContacts(work, state, culprit, 2e-11);
    for (int r = layout.firstSwitch(); r < layout.restraints(); ++r)
        if ((r == culprit && !struck) || isNegligible(work.point, work.program.restraints[r].level))
            touching.push_back(r);

    const State unstilled = state;
    const auto bringToRest = [&](bool rubs) {
        state = unstilled;
        // Bringing one contact to rest can still another, which then takes its share of the load.
        for (int round = 0; round < 2; ++round) {
            const std::vector<int> held = state.held;
            chooseHeld(work, state, touching, struck ? -1 : culprit, rubs);
            keepHeld(work, state);
            if (state.held == held || (layout.slips == 0 && state.held.size() == constraints + touching.size()))
                break;
        }
        return bookStilling(work, unstilled, state);
    };
    try {
        // Taking back a bounce takes back its friction, but never more than this event has made.
        const bool isSound =
            bringToRest(true) && state.values[layout.heat()] >= heatBefore - 1e-14 * std::abs(heatBefore);
        if (!isSound && layout.slips > 0 && !bringToRest(false) && work.setup.method == Method::Auto &&
            !touching.empty())
            work.giveUp(state, touching[0],
                        Core::tr("No motion is consistent with %1 here.").arg(work.nameOf(touching[0])));
    } catch (const Impasse&) {
        state = unstilled; // supports that all but repeat one another may have been given huge rates
        throw;
    }
    if (!work.point.accelerate(state))
        work.stopAtSingularity(state);
    alignLateSwitches(work, state, culprit);
}

} // namespace llab

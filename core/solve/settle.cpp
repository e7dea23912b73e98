#include "core/solve/settle.h"

#include "core/solve/holding.h"
#include "core/solve/impacts.h"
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
        crossEnergySwitches(work, before, state);
        refuseJumpedGaps(work, before, state);
        projectRates(work, state, state.heldConstraints(work.layout)); // a constraint may have a corner here
    }
}

void settle(Workspace& work, State& state, int culprit, std::vector<Event>& events) {
    const Layout& layout = work.layout;
    const std::size_t constraints = state.heldConstraints(layout).size();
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

    // Bringing one contact to rest can still another, which then takes its share of the load.
    for (int round = 0; round < 2; ++round) {
        const std::vector<int> held = state.held;
        chooseHeld(work, state, touching, struck ? -1 : culprit);
        keepHeld(work, state);
        if (state.held == held || (layout.slips == 0 && state.held.size() == constraints + touching.size()))
            break;
    }
    if (!work.point.accelerate(state))
        work.stopAtSingularity(state);
    alignLateSwitches(work, state, culprit);
}

} // namespace llab

#include "core/solve/switching.h"

#include "core/solve/projection.h"
#include "core/solve/responses.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// Returns whether the switch moved.
bool align(Workspace& work, State& state, int r, double tolerance) {
    const Restraint& restraint = work.program.restraints[r];
    const double level = work.point.value(restraint.level);
    const double noise = tolerance * work.point.size(restraint.level);
    double& side = state.values[work.layout.side(r)];
    if (restraint.kind == Restraint::Kind::Count) {
        const bool isOutside = std::isfinite(level) && (level < -noise || level > 1 + noise);
        side += isOutside ? std::floor(level) : 0;
        return isOutside;
    }
    if (!(std::abs(level) > noise) || side * level > 0)
        return false;
    setSide(work.layout, state, r, std::copysign(1.0, level));
    return true;
}

Vector momenta(const Workspace& work) {
    Vector values(work.layout.coordinates);
    for (int i = 0; i < values.size(); ++i)
        values[i] = work.point.value(work.program.momenta[i]);
    return values;
}

} // namespace

void setSide(const Layout& layout, State& state, int restraint, double side) {
    state.values[layout.side(restraint)] = state.values[layout.multiplier(restraint)] = side;
    state.values[layout.tie(restraint)] = side == 0 ? 1 : 0;
    std::erase(state.held, restraint);
}

void flipSwitch(Workspace& work, State& state, const Guard& fired) {
    const Restraint& restraint = work.program.restraints[fired.restraint];
    double& side = state.values[work.layout.side(fired.restraint)];
    if (restraint.kind == Restraint::Kind::Count) {
        side -= fired.sign;
    } else if (restraint.kind == Restraint::Kind::Load) {
        side = -side;
    } else if (restraint.plane) {
        return; // its speed and the solve decide
    } else if (restraint.kind == Restraint::Kind::Slip) {
        // A guess for the solve: one that stops will stick, and one that has reached a limit will slide.
        const double givesWayTo = fired.slot == restraint.margins[0] ? -1 : 1;
        side = fired.kind == Guard::Kind::Level ? 0 : givesWayTo;
        state.values[work.layout.tie(fired.restraint)] = side == 0 ? 0 : 1;
        state.values[work.layout.multiplier(fired.restraint)] = 0;
        std::erase(state.held, fired.restraint);
    } else {
        setSide(work.layout, state, fired.restraint, -fired.sign);
    }
}

void alignSwitches(Workspace& work, State& state, int except) {
    if (work.layout.switches == 0)
        return;
    work.survey(state, Dynamics::Depth::Levels);
    for (int r = work.layout.firstSwitch(); r < work.layout.restraints(); ++r)
        if (const Restraint& restraint = work.program.restraints[r];
            r != except && !restraint.isLate &&
            align(work, state, r, restraint.kind == Restraint::Kind::Comparison ? 2e-12 : 1e-13))
            work.survey(state, Dynamics::Depth::Levels); // the levels of later switches may hold this one
}

void alignLateSwitches(Workspace& work, State& state, int culprit) {
    for (int r = work.layout.firstSwitch(); r < work.layout.restraints() && work.program.hasLateLevels; ++r) {
        if (work.program.restraints[r].isLate) {
            work.survey(state, Dynamics::Depth::Forces);
            align(work, state, r, r == culprit ? 1e-5 : 2e-12); // a fixed step locates it only so well
        }
    }
}

void crossEnergySwitches(Workspace& work, const State& before, State& state) {
    const Program& program = work.program;
    if (!program.lagrangian)
        return;
    State unflipped = before;
    for (int r = work.layout.firstSwitch(); r < work.layout.restraints(); ++r) {
        const int side = work.layout.side(r);
        if (state.values[side] == unflipped.values[side])
            continue;
        work.survey(unflipped);
        const double lagrangian = work.point.value(*program.lagrangian);
        const Vector wanted = momenta(work);
        for (const int index : {side, work.layout.tie(r), work.layout.multiplier(r)})
            unflipped.values[index] = state.values[index];
        work.survey(unflipped);

        const Roles roles = program.tape.roles(program.restraints[r].level);
        if (roles.has(Role::Position) && !roles.has(Role::Rate)) {
            const double tolerance = std::max(1e-9, work.setup.tolerance);
            if (std::abs(work.point.value(*program.lagrangian) - lagrangian) >
                tolerance * work.point.size(*program.lagrangian))
                work.stop(
                    state, work.placeOf(r),
                    Core::tr(
                        "The energy jumps where %1 flips. That is a wall, which exerts no force that can be followed. "
                        "Describe it as a contact, under [[contacts]].")
                        .arg(work.nameOf(r)));
            continue;
        }
        // Lagrange's equations allow no jump in ∂L/∂q′, so a sudden change of mass changes the rates.
        for (int round = 0; round < 8 && !(wanted - momenta(work)).isZero(0); ++round) {
            const Matrix change = responsesTo(work, unflipped, (wanted - momenta(work)).transpose()).motion;
            Eigen::Map<Vector>(&unflipped.values[work.layout.rate(0)], change.rows()) += change.col(0);
            work.survey(unflipped);
        }
    }
    std::copy_n(&unflipped.values[work.layout.rate(0)], work.layout.coordinates, &state.values[work.layout.rate(0)]);
}

} // namespace llab

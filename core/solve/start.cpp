#include "core/solve/start.h"

#include "core/solve/projection.h"
#include "core/solve/switching.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

QString forMember(const Workspace& work, const QString& message) {
    return work.setup.name.isEmpty() ? message : Core::tr("In twin %1: %2").arg(work.setup.name, message);
}

/// Sets each switch from its level alone.
void resetSwitches(Workspace& work, State& state) {
    for (int r = work.layout.firstSwitch(); r < work.layout.restraints(); ++r)
        if (work.program.restraints[r].kind != Restraint::Kind::Count)
            setSide(work.layout, state, r, 0);
    alignSwitches(work, state);
}

/// The constraints that hold at least one of the `movable` values from `first` on.
std::vector<int> constraintsOn(const Workspace& work, const std::vector<bool>& movable, int first) {
    std::vector<int> found;
    for (int r = 0; r < work.layout.constraints; ++r)
        if (work.project.constraints[r].isActive &&
            std::ranges::any_of(work.program.restraints[r].normal,
                                [&](const Entry& entry) { return movable[first + entry.index]; }))
            found.push_back(r);
    return found;
}

/// Newton's method cannot leave a point where a constraint is level, such as y = 0 on a circle.
/// So it is tried from there, and then from points further and further away, below before above.
bool projectFromNearby(Workspace& work, State& state, const std::vector<int>& constraints,
                       const std::vector<bool>& movable) {
    const int n = work.layout.coordinates;
    double scale = Eigen::Map<const Vector>(state.values.data(), n).cwiseAbs().maxCoeff();
    scale = scale > 0 ? scale : 1;
    for (const double nudge : {0.0, -0.01, 0.01, -0.5, 0.5, -2.0, 2.0}) {
        State trial = state;
        for (int i = 0; i < n; ++i)
            trial.values[i] += movable.empty() || movable[i] ? nudge * scale * (1 + 0.37 * i / n) : 0;
        resetSwitches(work, trial);
        if (!projectPositions(work, trial, constraints, movable)) {
            state = trial;
            return true;
        }
    }
    return false;
}

/// The first constraint that cannot hold beside those before it.
[[noreturn]] void refuseConstraints(Workspace& work, const State& state, bool onRates) {
    std::vector<int> some;
    QStringList earlier;
    for (std::size_t i = 0;; ++i) {
        const int r = some.emplace_back(state.held[i]);
        State trial = state;
        if (i + 1 == state.held.size() ||
            (onRates ? projectRates(work, trial, some).has_value() : !projectFromNearby(work, trial, some, {}))) {
            const QString name = work.nameOf(r);
            throw Fault(work.placeOf(r),
                        forMember(work, earlier.isEmpty()
                                            ? Core::tr("No state near the start meets the constraint “%1”.").arg(name)
                                            : Core::tr("The constraint “%1” cannot hold together with %2.")
                                                  .arg(name, earlier.join(", "))));
        }
        earlier << work.nameOf(r);
    }
}

/// Says how far the values from `first` on were moved, if the constraints were missed by more than rounding.
void warnOfMove(Workspace& work, const State& given, const State& moved, int first, std::vector<Diagnostic>& warnings) {
    work.survey(given);
    QStringList missed;
    Place place;
    for (int r = work.layout.constraints - 1; r >= 0; --r) {
        const Restraint& constraint = work.program.restraints[r];
        const Slot slot = first == 0 ? constraint.level : constraint.rate;
        if (given.holds(r) && (first > 0 || !constraint.onRates) &&
            !(std::abs(work.point.value(slot)) <= 1e-10 * work.point.size(slot))) {
            missed.prepend(work.nameOf(r));
            place = work.placeOf(r);
        }
    }
    QStringList moves;
    for (int i = 0; i < work.layout.coordinates && moves.size() < 8; ++i)
        if (const double change = moved.values[first + i] - given.values[first + i]; change != 0)
            moves << Core::tr("%1 by %2")
                         .arg(work.project.coordinates[i].name + (first > 0 ? "'" : ""), brief(change, 4));
    if (!missed.isEmpty())
        warnings.push_back(
            {Severity::Warning,
             place,
             {},
             forMember(
                 work,
                 Core::tr("The start misses the constraint %1, so it is moved to the nearest state that meets it: %2.")
                     .arg(missed.join(", "), moves.join(", ")))});
}

void meetConstraints(Workspace& work, State& state, std::vector<Diagnostic>& warnings) {
    const std::vector<bool>& isAuto = work.setup.isAuto;
    const int n = work.layout.coordinates;
    projectFromNearby(work, state, constraintsOn(work, isAuto, 0), isAuto);
    State given = state;
    if (!projectFromNearby(work, state, state.held, {}))
        refuseConstraints(work, given, false);
    warnOfMove(work, given, state, 0, warnings);

    if (State solved = state; !projectRates(work, solved, constraintsOn(work, isAuto, n), isAuto))
        state = solved;
    given = state;
    if (projectRates(work, state, state.held))
        refuseConstraints(work, given, true);
    warnOfMove(work, given, state, n, warnings);
}

void refuseStartInside(Workspace& work, const State& state) {
    work.survey(state);
    for (int r = work.layout.constraints; r < work.layout.bonds(); ++r) {
        const Slot gap = work.program.restraints[r].level;
        if (std::isnan(work.point.value(gap)))
            throw Fault(work.placeOf(r),
                        forMember(work, Core::tr("The gap of “%1” has no value at the start.").arg(work.nameOf(r))));
        if (work.point.value(gap) < -1e-12 * work.point.size(gap))
            throw Fault(
                work.placeOf(r),
                forMember(work,
                          Core::tr("The start lies inside the contact “%1”: its gap is %2, and may not be negative.")
                              .arg(work.nameOf(r), brief(work.point.value(gap)))));
    }
}

void warnOfNegativeInertia(const Workspace& work, std::vector<Diagnostic>& warnings) {
    for (int i = 0; i < work.layout.coordinates; ++i) {
        const Coordinate& coordinate = work.project.coordinates[i];
        if (work.point.inertia(i) < 0)
            warnings.push_back(
                {Severity::Warning,
                 coordinate.place,
                 {},
                 forMember(
                     work,
                     Core::tr("The inertia of %1 is negative. Check the masses and the sign of the kinetic energy.")
                         .arg(coordinate.name))});
    }
}

} // namespace

std::optional<Diagnostic> faultyCoefficient(const Workspace& work) {
    const auto fault = [](const Formula& formula, const QString& message) {
        return Diagnostic{Severity::Error, formula.place, {}, message};
    };
    for (int r = work.layout.constraints; r < work.layout.firstLoad(); ++r) {
        const Restraint& restraint = work.program.restraints[r];
        const Restriction& typed = work.project.bond(r < work.layout.bonds() ? r : restraint.bond);
        if (r < work.layout.bonds()) {
            if (const double restitution = work.point.value(restraint.restitution);
                !(restitution >= 0 && restitution <= 1))
                return fault(typed.restitution, Core::tr("The restitution of “%1” is %2, but must lie from 0 to 1.")
                                                    .arg(typed.name, brief(restitution)));
            continue;
        }
        const double kinetic = work.point.value(restraint.kineticShare);
        const double limit = work.point.value(restraint.staticShare);
        if (!(kinetic >= 0 && std::isfinite(kinetic)))
            return fault(typed.friction, Core::tr("The friction of “%1” is %2, but must be a number from 0 up.")
                                             .arg(typed.name, brief(kinetic)));
        if (!(limit >= kinetic && std::isfinite(limit)))
            return fault(typed.staticFriction,
                         Core::tr("The static friction of “%1” is %2, but cannot be below its friction of %3.")
                             .arg(typed.name, brief(limit), brief(kinetic)));
    }
    return std::nullopt;
}

State startState(Workspace& work, std::vector<Diagnostic>& warnings) {
    State state{work.setup.startTime, work.setup.start};
    state.values.resize(work.layout.size());
    std::copy_n(work.setup.parameters.begin(), work.layout.parameters, state.values.begin() + work.layout.parameter(0));
    for (int r = 0; r < work.layout.constraints; ++r)
        if (work.project.constraints[r].isActive)
            state.held.push_back(r);
    resetSwitches(work, state);
    if (!state.held.empty()) {
        meetConstraints(work, state, warnings);
        resetSwitches(work, state);
    }
    refuseStartInside(work, state);
    if (const std::optional<Diagnostic> fault = faultyCoefficient(work))
        throw Fault(fault->place, forMember(work, fault->message));
    warnOfNegativeInertia(work, warnings);
    return state;
}

} // namespace llab

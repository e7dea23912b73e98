#include "core/solve/workspace.h"

#include "core/solve/responses.h"

#include <cmath>

namespace llab {

Workspace::Workspace(const Program& program, const Project& project, Setup setup)
    : program(program), project(project), layout(program.layout), setup(std::move(setup)),
      point(program, this->setup.parameters), series(program, this->setup.parameters), peaks(this->setup.start.size()) {
}

void Workspace::beginStep(Dynamics& dynamics, State& state) {
    if (!dynamics.accelerate(state))
        stopAtSingularity(state);
    // A step can pass a singular mass matrix without landing on it.
    const bool isDefinite = dynamics.saddle().massIsDefinite();
    if (std::exchange(massWasDefinite, isDefinite) && !isDefinite && state.held.empty())
        stopAtSingularity(state);
}

double Workspace::noiseInAcceleration(int coordinate, const State& state) const {
    double noise = point.accelerationSize(coordinate);
    for (const int r : state.held) {
        const Restraint& restraint = program.restraints[r];
        for (const Entry& entry : restraint.normal)
            if (entry.index == coordinate && point.value(entry.slot) != 0)
                noise += point.changeSize(restraint) / point.size(entry.slot);
    }
    return noise;
}

int Workspace::bondNear(int restraint, const State& state) {
    if (restraint < layout.firstSwitch())
        return restraint < layout.bonds() ? restraint : program.restraints[restraint].bond;
    survey(state, Dynamics::Depth::Levels);
    const auto gapOf = [this](int r) {
        return point.value(program.restraints[r].level) / point.size(program.restraints[r].level);
    };
    int nearest = layout.bonds() - 1;
    for (int r = layout.constraints; r < layout.bonds(); ++r)
        nearest = gapOf(r) < gapOf(nearest) ? r : nearest;
    return nearest;
}

QString Workspace::nameOf(int restraint) const {
    const Restraint& own = program.restraints[restraint];
    if (const auto found = std::ranges::find(program.comparisons, restraint, &Comparison::restraint);
        found != program.comparisons.end())
        return found->trigger < 0 ? "until" : project.triggers[found->trigger].name;
    if (restraint >= layout.firstSwitch())
        return functionName(own.function) + "(…)";
    return project.bond(own.bond < 0 ? restraint : own.bond).name;
}

Place Workspace::placeOf(int restraint) const {
    if (restraint < layout.bonds())
        return project.bond(restraint).level.place;
    if (restraint < layout.firstSwitch())
        return project.bond(program.restraints[restraint].bond).friction.place;
    if (const auto found = std::ranges::find(program.comparisons, restraint, &Comparison::restraint);
        found != program.comparisons.end())
        return (found->trigger < 0 ? project.run.until : project.triggers[found->trigger].when).place;
    // Switches are merged and derived, so the best place is the first formula that has one.
    const Energies& energies = project.energies;
    std::vector<const Formula*> formulas{&energies.potential, &energies.lagrangian, &energies.kinetic,
                                         &energies.dissipation};
    for (const auto* list : {&project.definitions, &project.forces, &project.accelerations, &project.results})
        for (const Assignment& assignment : *list)
            formulas.push_back(&assignment.value);
    for (const Formula* formula : formulas)
        if (formula->text.contains(functionName(program.restraints[restraint].function)))
            return formula->place;
    return energies.place;
}

Fault Workspace::faultAt(const State& state, const Place& place, const QString& cause) const {
    const QString when = brief(state.time, 9);
    return {place, setup.name.isEmpty()
                       ? Core::tr("The run stops at t = %1. %2").arg(when, cause)
                       : Core::tr("The run of twin %1 stops at t = %2. %3").arg(setup.name, when, cause)};
}

void Workspace::stop(const State& state, const Place& place, const QString& cause) const {
    throw faultAt(state, place, cause);
}

void Workspace::giveUp(const State& state, int restraint, const QString& cause) const {
    if (layout.contacts + layout.slips == 0)
        stop(state, placeOf(restraint), cause);
    throw Impasse(faultAt(state, placeOf(restraint), cause), restraint);
}

void Workspace::stopFor(const State& state, int coordinate, const QString& cause) const {
    stop(state, project.coordinates[coordinate].place, cause.arg(project.coordinates[coordinate].name));
}

void Workspace::stopAtSingularity(State state) {
    const QString singular =
        Core::tr("The mass matrix is singular: %1 has no inertia of its own here, so its acceleration is not "
                 "determined. Singular coordinates do that too, as an angle does at r = 0.");
    const auto startInertia = [&](int coordinate) {
        State first = state;
        first.time = 0;
        std::ranges::copy(setup.start, first.values.begin());
        survey(first);
        return std::abs(point.inertia(coordinate));
    };

    const bool solved = point.accelerate(state);
    // Sliding friction is to blame if the forces are far smaller without it.
    for (int r = layout.bonds(); r < layout.firstLoad(); ++r) {
        State smooth = state;
        const int load = layout.multiplier(program.restraints[r].bond);
        if (std::exchange(smooth.values[layout.side(r)], 0) != 0 && point.accelerate(smooth) &&
            (!solved || std::abs(state.values[load]) > 100 * std::abs(smooth.values[load])))
            stopForFriction(*this, state, {r});
    }
    // Supports that all but repeat one another can leave the solve with no answer, where the bodies have one.
    if (State free = state; !state.held.empty() && state.held.back() >= layout.constraints && !solved) {
        free.held = state.heldConstraints(layout);
        if (point.accelerate(free))
            giveUp(state, state.held.back(),
                   Core::tr("No motion is consistent with %1 here.").arg(nameOf(state.held.back())));
    }
    point.accelerate(state);
    std::fill_n(&state.values[layout.acceleration(0)], layout.coordinates, 0.0);
    survey(state);
    int fastest = 0;
    for (int i = 0; i < layout.coordinates; ++i)
        if (!(std::abs(state.values[layout.rate(i)]) <= std::abs(state.values[layout.rate(fastest)])))
            fastest = i;
    const double speed = std::abs(state.values[layout.rate(fastest)]);
    for (int i = 0; i < layout.coordinates && speed < 1e100; ++i)
        if (!std::isfinite(point.value(program.residuals[i])))
            stopFor(state, i,
                    Core::tr("The equation of %1 has no value here. Look for a division by zero, or the root or "
                             "logarithm of a negative number."));
    if (!solved && speed < 1e100)
        stopFor(state, point.saddle().looseCoordinate(), singular);
    if (const double inertia = point.inertia(fastest); inertia < 1e-6 * startInertia(fastest))
        stopFor(state, fastest, singular);
    stopFor(state, fastest,
            Core::tr("The motion of %1 blows up: it, its rate or the force on it grows without bound or ceases to have "
                     "a value."));
}

} // namespace llab

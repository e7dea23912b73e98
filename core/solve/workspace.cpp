#include "core/solve/workspace.h"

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

QString Workspace::nameOf(int restraint) const {
    if (restraint >= layout.bonds())
        return functionName(program.restraints[restraint].function) + "(…)";
    return restraint < layout.constraints ? project.constraints[restraint].name
                                          : project.contacts[restraint - layout.constraints].name;
}

Place Workspace::placeOf(int restraint) const {
    if (restraint < layout.bonds())
        return (restraint < layout.constraints ? project.constraints[restraint]
                                               : project.contacts[restraint - layout.constraints])
            .level.place;
    // Switches are merged and derived, so the best place is the first formula that has one.
    const Energies& energies = project.energies;
    std::vector<const Formula*> formulas{&energies.potential, &energies.lagrangian, &energies.kinetic,
                                         &energies.dissipation};
    for (const auto* list : {&project.definitions, &project.forces, &project.accelerations})
        for (const Assignment& assignment : *list)
            formulas.push_back(&assignment.value);
    for (const Formula* formula : formulas)
        if (formula->text.contains(functionName(program.restraints[restraint].function)))
            return formula->place;
    return energies.place;
}

void Workspace::stop(const State& state, const Place& place, const QString& cause) const {
    const QString when = brief(state.time, 9);
    throw Fault(place, setup.name.isEmpty()
                           ? Core::tr("The run stops at t = %1. %2").arg(when, cause)
                           : Core::tr("The run of twin %1 stops at t = %2. %3").arg(setup.name, when, cause));
}

void Workspace::stopFor(const State& state, int coordinate, const QString& cause) const {
    stop(state, project.coordinates[coordinate].place, cause.arg(project.coordinates[coordinate].name));
}

void Workspace::stopAtSingularity(State state) {
    const QString singular = Core::tr(
        "The mass matrix is singular: %1 has no inertia of its own here, so its acceleration is not determined.");
    const auto startInertia = [&](int coordinate) {
        State first = state;
        first.time = 0;
        std::ranges::copy(setup.start, first.values.begin());
        survey(first);
        return std::abs(point.inertia(coordinate));
    };

    const bool solved = point.accelerate(state);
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

#include "core/mechanics/system.h"

#include "core/formula/simplify.h"

#include <algorithm>

namespace llab {
namespace {

std::vector<Expr> dense(const std::vector<Partial>& partials, std::size_t size) {
    std::vector<Expr> values(size, Expr::Zero);
    for (const Partial& partial : partials)
        values[partial.index] = partial.value;
    return values;
}

std::vector<Expr> perCoordinate(Scope& scope, const std::vector<Assignment>& assignments) {
    const std::vector<Coordinate>& coordinates = scope.project().coordinates;
    std::vector<Expr> values(coordinates.size(), Expr::Zero);
    for (const Assignment& assignment : assignments)
        values[indexOf(coordinates, assignment.name)] = scope.lower(assignment.value, Context::State);
    return values;
}

void addBodies(System& system) {
    Scope& scope = system.scope;
    Graph& g = scope.graph();
    const Formula& gravity = scope.project().energies.gravity;
    const auto speedSquared = [&](Expr e) { return g.square(scope.derivative(e)); };
    for (const Frame& frame : scope.project().frames) {
        const Expr mass = scope.lower(frame.mass, Context::Position);
        const Expr inertia = scope.lower(frame.inertia, Context::Position);
        const Pose pose = scope.pose(frame.name, frame.place);
        if (frame.mass) {
            system.kinetic =
                g.add(system.kinetic, g.multiply(g.half(mass), g.add(speedSquared(pose.x), speedSquared(pose.y))));
            system.potential =
                g.add(system.potential, g.multiply(g.multiply(mass, scope.lower(gravity, Context::Position)), pose.y));
        }
        system.kinetic = g.add(system.kinetic, g.multiply(g.half(inertia), speedSquared(pose.angle)));
    }
}

void lowerEnergies(System& system, Simplifier& simplify) {
    Scope& scope = system.scope;
    Graph& g = scope.graph();
    const Energies& energies = scope.project().energies;
    system.kinetic = scope.lower(energies.kinetic, Context::State);
    system.potential = scope.lower(energies.potential, Context::State);
    const Expr given = scope.lower(energies.lagrangian, Context::State);
    addBodies(system);
    system.dissipation = scope.lower(energies.dissipation, Context::State);
    system.lagrangian = g.add(simplify(given), g.subtract(simplify(system.kinetic), simplify(system.potential)));
}

void deriveResiduals(System& system, Simplifier& simplify) {
    Scope& scope = system.scope;
    Graph& g = scope.graph();
    const std::size_t count = scope.project().coordinates.size();
    system.applied = perCoordinate(scope, system.hasEnergies ? scope.project().forces : scope.project().accelerations);
    system.momenta = dense(gradient(g, system.lagrangian, Role::Rate), count);
    system.gradients = dense(gradient(g, system.lagrangian, Role::Position), count);
    const std::vector<Expr> drags = dense(gradient(g, system.dissipation, Role::Rate), count);
    system.hamiltonian = g.negate(system.lagrangian);
    system.drivingPower = g.negate(dense(gradient(g, system.lagrangian, Role::Time), 1)[0]);
    for (int i = 0; i < static_cast<int>(count); ++i) {
        const Expr rate = g.symbol({Role::Rate, i});
        if (!system.hasEnergies)
            system.momenta[i] = rate;
        system.drivingPower = g.add(system.drivingPower, g.multiply(system.applied[i], rate));
        system.dragPower = g.add(system.dragPower, g.multiply(drags[i], rate));
        system.applied[i] = g.subtract(system.applied[i], drags[i]);
        system.residuals.push_back(simplify(
            g.subtract(g.subtract(scope.derivative(system.momenta[i]), system.gradients[i]), system.applied[i])));
        system.hamiltonian = g.add(system.hamiltonian, g.multiply(system.momenta[i], rate));
    }
}

Bond deriveBond(Scope& scope, const Restriction& restriction, Context context) {
    Graph& g = scope.graph();
    Bond bond{.level = scope.lower(restriction.level, context)};
    bond.holdsRates = g.roles(bond.level).has(Role::Rate);
    bond.normal = gradient(g, bond.level, bond.holdsRates ? Role::Rate : Role::Position);
    if (bond.normal.empty())
        throw Fault(
            restriction.level.place,
            Core::tr("“%1” does not depend on any coordinate, so no force can make it hold.").arg(restriction.name));
    for (const Partial& partial : bond.normal)
        if (g.roles(partial.value).has(Role::Rate))
            throw Fault(
                restriction.level.place,
                Core::tr("The constraint “%1” must be linear in the rates, as x' = R phi' is.").arg(restriction.name));
    return bond;
}

Bond deriveSlip(Scope& scope, const Restriction& restriction, const Formula& typed) {
    Graph& g = scope.graph();
    const Expr level = scope.lower(typed, Context::State);
    Bond slip{level, true, gradient(g, level, Role::Rate)};
    if (slip.normal.empty() ||
        std::ranges::any_of(slip.normal, [&](const Partial& part) { return g.roles(part.value).has(Role::Rate); }))
        throw Fault(typed.place, Core::tr("The slip of “%1” must hold rates and be linear in them, as x' - R phi' is.")
                                     .arg(restriction.name));
    return slip;
}

/// A coordinate needs inertia of its own, or a constraint that ties it to others.
void checkInertia(System& system) {
    const Project& project = system.scope.project();
    std::vector<bool> tied(project.coordinates.size());
    for (std::size_t c = 0; c < project.constraints.size(); ++c)
        for (const Partial& partial : system.bonds[c].normal)
            tied[partial.index] = true;
    for (std::size_t i = 0; i < tied.size(); ++i) {
        if (tied[i] || system.scope.graph().roles(system.residuals[i]).has(Role::Acceleration))
            continue;
        const Formula& energy = project.energies.lagrangian ? project.energies.lagrangian : project.energies.kinetic;
        throw Fault(energy ? energy.place : project.coordinates[i].place,
                    Core::tr("The coordinate %1 has no inertia: the kinetic energy needs a term such as 1/2 m %1'^2.")
                        .arg(project.coordinates[i].name));
    }
}

void offerEnergies(System& system) {
    Scope& scope = system.scope;
    scope.offer("hamiltonian", system.hamiltonian);
    scope.offer("work", scope.graph().symbol({Role::Ledger, 0}));
    scope.offer("heat", scope.graph().symbol({Role::Ledger, 1}));
    if (scope.project().energies.lagrangian) {
        scope.offer("energy", system.hamiltonian);
        return;
    }
    scope.offer("kinetic", system.kinetic);
    scope.offer("potential", system.potential);
    scope.offer("energy", scope.graph().add(system.kinetic, system.potential));
}

} // namespace

System deriveSystem(const std::shared_ptr<const Project>& project, Effort effort) {
    System system{.scope = Scope(project), .hasEnergies = project->accelerations.empty()};
    Simplifier simplify(system.scope.graph(), static_cast<std::int64_t>(effort));
    lowerEnergies(system, simplify);
    deriveResiduals(system, simplify);
    for (const Restriction& constraint : project->constraints)
        system.bonds.push_back(deriveBond(system.scope, constraint, Context::State));
    for (const Restriction& contact : project->contacts)
        system.bonds.push_back(deriveBond(system.scope, contact, Context::Position));
    for (int b = 0; b < project->bondCount(); ++b)
        for (const Formula& slip : project->bond(b).slips)
            system.slips.push_back(deriveSlip(system.scope, project->bond(b), slip));
    checkInertia(system);
    if (system.hasEnergies)
        offerEnergies(system);
    return system;
}

QString systemSignature(const Project& project) {
    const Energies& energies = project.energies;
    QStringList parts{namesOf(project.parameters).join(','),
                      namesOf(project.coordinates).join(','),
                      energies.kinetic.text,
                      energies.potential.text,
                      energies.lagrangian.text,
                      energies.dissipation.text,
                      energies.gravity.text};
    for (const auto* list :
         {&project.definitions, &project.outputs, &project.forces, &project.accelerations, &project.results}) {
        parts << QString::number(list->size());
        for (const Assignment& assignment : *list)
            parts << assignment.name << assignment.value.text;
    }
    for (const auto* list : {&project.constraints, &project.contacts}) {
        parts << QString::number(list->size());
        for (const Restriction& restriction : *list) {
            parts << restriction.name << restriction.level.text << restriction.restitution.text
                  << restriction.friction.text << restriction.staticFriction.text
                  << QString::number(static_cast<int>(restriction.isActive))
                  << QString::number(restriction.slips.size());
            for (const Formula& slip : restriction.slips)
                parts << slip.text;
        }
    }
    parts << project.run.until.text;
    for (const Trigger& trigger : project.triggers) {
        parts << "trigger" << trigger.when.text;
        for (const Assignment& set : trigger.set)
            parts << set.name << set.value.text;
        for (const auto* list : {&trigger.releases, &trigger.engages}) {
            parts << "|";
            for (const int constraint : *list)
                parts << QString::number(constraint);
        }
    }
    for (const Frame& frame : project.frames)
        parts << frame.name << frame.parent << frame.x.text << frame.y.text << frame.angle.text << frame.mass.text
              << frame.inertia.text;
    return parts.join(QChar::Null);
}

} // namespace llab

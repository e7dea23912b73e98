#include "core/experiment/changing_mass.h"
#include "core/formula/names.h"
#include "core/numerics/tolerances.h"

#include <algorithm>

namespace llab {
namespace {

bool changesInTheRun(const Graph& graph, Expr e, const Experiment& experiment) {
    if (!graph.roles(e).has(Role::Time))
        return false;

    const auto at = [&](double share) {
        return graph.evaluate(e, [&](Symbol symbol) {
            if (symbol.role == Role::Parameter)
                return experiment.members[0].parameters[symbol.index];
            return symbol.role == Role::Time ? share * experiment.duration
                                             : experiment.firstRow[1 + experiment.program->layout.of(symbol)];
        });
    };
    return std::ranges::any_of(std::array{0.013, 0.381, 0.618, 1.0}, [&, first = at(0)](double share) {
        return std::abs(at(share) - first) > tolerance::plain * std::abs(first);
    });
}

/// An angle's inertia changes whenever an arm does, and Lagrange's equation is right for that.
std::vector<bool> anglesOf(const Graph& graph, const System& system) {
    const Project& project = system.scope.project();
    std::vector<bool> isAngle;
    isAngle.reserve(project.coordinates.size());
    for (const Coordinate& q : project.coordinates)
        isAngle.push_back(looksLikeAngle(q.name, q.unit));
    for (const Expr e : graph.below({&system.lagrangian, 1}))
        if (graph[e].op == Op::Sin || graph[e].op == Op::Cos)
            for (const Symbol symbol : graph.symbolsIn(graph[e].a))
                if (symbol.role == Role::Position)
                    isAngle[symbol.index] = true;
    return isAngle;
}

Diagnostic warningFor(const QString& name, const Place& place) {
    return {
        Severity::Warning,
        place,
        {},
        Core::tr("The mass of %1 changes with time. Lagrange's equation then says d(m v)/dt = F, as if the matter that "
                 "leaves or joins were at rest. A rocket obeys m a = F instead, with its thrust in F. For that, add "
                 "m' v to the force, or give its acceleration under [accelerations].")
            .arg(name)};
}

} // namespace

std::optional<Diagnostic> checkChangingMass(Scope& scope, const Experiment& experiment) {
    const Project& project = *experiment.project;
    const System& system = experiment.program->system;
    Graph& graph = scope.graph();
    if (experiment.program->massIsConstant)
        return std::nullopt;
    for (const Frame& frame : project.frames)
        if (const Expr mass = scope.lower(frame.mass, Context::Position);
            !frame.stream &&
            (graph.roles(mass).meets({Role::Position, Role::Rate}) || changesInTheRun(graph, mass, experiment)))
            return Diagnostic{Severity::Warning,
                              frame.mass.place,
                              {},
                              Core::tr("The mass of %1 changes. Lagrange's equation then says d(m v)/dt = F, as if the "
                                       "matter that leaves or joins were at rest. For a rocket, give the frame a "
                                       "stream: the velocity of that matter relative to it.")
                                  .arg(frame.name)};
    if (!graph.roles(system.lagrangian).has(Role::Time) || !scope.blueprint().streams.empty())
        return std::nullopt;
    const Formula& typed = project.energies.lagrangian ? project.energies.lagrangian : project.energies.kinetic;
    const std::vector<bool> isAngle = anglesOf(graph, system);
    for (int i = 0; i < std::ssize(isAngle) && typed; ++i)
        for (const auto& [j, inertia] :
             isAngle[i] ? std::vector<Partial>() : gradient(graph, system.momenta[i], Role::Rate))
            if (j == i && changesInTheRun(graph, inertia, experiment))
                return warningFor(project.coordinates[i].name, typed.place);
    return std::nullopt;
}

} // namespace llab

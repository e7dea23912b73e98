#include "core/expand/first_order.h"

#include "core/expand/terms.h"

namespace llab {

void addCoordinatesOfVariables(Project& project) {
    for (Variable& variable : project.variables) {
        if (variable.coordinate >= 0)
            continue;
        variable.coordinate = static_cast<int>(project.coordinates.size());
        project.coordinates.push_back({Named{variable.name + ".total", {}, variable.place, Named::Origin::Made},
                                       Start{terms::madeFormula({}, variable.place)}, Start{variable.initial}});
    }
}

Project inHamiltonsForm(Project project) {
    using namespace terms;
    const Formula& hamiltonian = project.energies.hamiltonian;
    const auto refuse = [](bool isThere, const Place& place) {
        if (isThere)
            throw Fault(
                place,
                Core::tr("This needs a Hamiltonian that is quadratic in the momenta. Give the lagrangian instead."));
    };
    refuse(static_cast<bool>(project.energies.dissipation), project.energies.dissipation.place);
    for (int r = 0; r < project.restraintCount(); ++r)
        refuse(true, project.restraint(r).place);
    const auto slope = [&](const QString& by) {
        return Syntax{
            .kind = Syntax::Kind::Derivative, .children = {*hamiltonian.tree, Syntax::named(by)}, .name = "diff"};
    };
    std::vector<Variable> canonical;
    for (const Coordinate& q : project.coordinates) {
        if (q.isMade())
            continue;
        Named momentum = q;
        momentum.name = "p_" + q.name;
        const int force = indexOf(project.forces, q.name);
        const Syntax push = force < 0 ? Syntax() : treeOf(project.forces[force].value);
        const Formula goal =
            q.momentum ? Formula() : madeFormula(slope(momentum.name) - treeOf(q.rate.value), q.rate.value.place);
        canonical.push_back(
            {q, q.initial.value, madeFormula(slope(momentum.name), hamiltonian.place), q.unit, q.about, {}, true});
        canonical.push_back({momentum, q.momentum, madeFormula(push - slope(q.name), hamiltonian.place), {}, {}, goal});
    }
    for (Variable& variable : project.variables)
        variable.coordinate = -1;
    project.variables.insert(project.variables.begin(), canonical.begin(), canonical.end());
    project.coordinates.clear();
    project.forces.clear();
    addCoordinatesOfVariables(project);
    return project;
}

} // namespace llab

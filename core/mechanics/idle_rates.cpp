#include "core/mechanics/idle_rates.h"
#include <functional>

namespace llab {
namespace {

const Syntax* primedParameterIn(const Syntax& tree, const Project& project) {
    if (tree.kind == Syntax::Kind::Prime && tree.children[0].kind == Syntax::Kind::Name &&
        !tree.children[0].name.contains('.') && !tree.children[0].name.contains('[') &&
        indexOf(project.parameters, tree.children[0].name) >= 0)
        return &tree;
    for (const Syntax& child : tree.children)
        if (const Syntax* found = primedParameterIn(child, project))
            return found;
    return nullptr;
}

} // namespace

std::vector<Diagnostic> checkIdleRates(const Project& project) {
    std::vector<Diagnostic> warnings;
    const std::function<void(const Syntax&, const Place&)> checkPartials = [&](const Syntax& node, const Place& place) {
        if (node.kind == Syntax::Kind::Derivative && node.children[1].name == "t" &&
            statesOf(project).contains(node.children[0].name))
            warnings.push_back({Severity::Warning, place, node.span,
                                Core::tr("diff is a partial derivative, so this is 0. For the rate, write %1'.")
                                    .arg(node.children[0].name)});
        for (const Syntax& child : node.children)
            checkPartials(child, place);
    };
    const auto check = [&](const Formula& formula) {
        if (formula && !formula.meaning.isEmpty())
            checkPartials(*formula.tree, formula.place);
        if (const Syntax* rate = formula ? primedParameterIn(*formula.tree, project) : nullptr)
            warnings.push_back({Severity::Warning, formula.place, rate->span,
                                Core::tr("“%1” is a parameter, so %1' is 0. If it moves, make it a coordinate.")
                                    .arg(rate->children[0].name)});
    };
    const Energies& energies = project.energies;
    for (const Formula* energy : {&energies.kinetic, &energies.potential, &energies.lagrangian, &energies.dissipation})
        check(*energy);
    for (const auto* table : {&project.definitions, &project.forces, &project.accelerations, &project.outputs})
        for (const Assignment& entry : *table)
            check(entry.value);
    return warnings;
}

} // namespace llab

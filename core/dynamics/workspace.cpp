#include "core/dynamics/workspace.h"

namespace llab {

Workspace::Workspace(const Program& program, const Blueprint& blueprint, Setup setup)
    : Carried{std::vector<double>(setup.start.size()), std::vector<double>(setup.start.size())}, program(program),
      blueprint(blueprint), layout(program.layout), setup(std::move(setup)),
      placeOfDuration(blueprint.source->run.duration.place), plans_(program),
      point_(program, plans_, this->setup.parameters, 1), surveyor_(program, this->setup.parameters) {}

Dynamics& Workspace::expanderAt(std::size_t which) {
    std::optional<Dynamics>& own = expanders_.at(which);
    return own ? *own : own.emplace(program, plans_, setup.parameters, seriesStride);
}

void Workspace::shed() {
    for (std::optional<Dynamics>& own : expanders_)
        own.reset();
    spare_ = std::vector<double>();
    plans_.forget();
}

Solution Workspace::accelerateToExpand(State& state) {
    const std::optional<Dynamics>& ahead = expanders_.at(1 - current_);
    const std::optional<Solution> known = ahead ? ahead->recall(state) : std::nullopt;
    if (!known)
        return expander().accelerate(state);
    current_ = 1 - current_;
    return *known;
}

QString Workspace::nameOf(const Restraint& restraint) const {
    const auto* own = restraint.as<Switch>();
    if (own == nullptr) {
        const int entry = ownerOf(restraint)->entry;
        const std::optional<Named> alias = aliasOf ? aliasOf(entry) : std::nullopt;
        return alias ? alias->name : blueprint.restraint(entry).label();
    }
    if (!own->comparison)
        return functionName(own->function) + "(…)";
    const auto [trigger, result] = own->comparison->owner;
    if (result)
        return blueprint.results[*result].name;
    return trigger ? blueprint.triggers[*trigger].name : "until";
}

QString Workspace::namesOf(const Restraints& restraints) const {
    QStringList names;
    for (const Restraint* restraint : restraints)
        names << nameOf(*restraint);
    names.removeDuplicates();
    return names.join(", ");
}

Place Workspace::placeOf(const Restraint& restraint) const {
    const auto* own = restraint.as<Switch>();
    if (own == nullptr) {
        if (const std::optional<Named> alias = aliasOf ? aliasOf(ownerOf(restraint)->entry) : std::nullopt)
            return alias->place;
        const RestraintEntry& typed = blueprint.restraint(ownerOf(restraint)->entry);
        return (restraint.is<Stated>() ? typed.level : typed.friction).place;
    }
    if (own->comparison) {
        const auto [trigger, result] = own->comparison->owner;
        if (result)
            return blueprint.results[*result].place;
        return (trigger ? blueprint.triggers[*trigger].when : blueprint.until).place;
    }
    // Switches are merged and derived, so the best place is the first formula that has one.
    const Energies& energies = blueprint.energies;
    std::vector<const Formula*> formulas{&energies.potential, &energies.lagrangian, &energies.kinetic,
                                         &energies.dissipation};
    for (const auto* list : {&blueprint.definitions, &blueprint.forces, &blueprint.accelerations, &blueprint.results})
        for (const Assignment& assignment : *list)
            formulas.push_back(&assignment.value);
    for (const Formula* formula : formulas)
        if (formula->text.contains(functionName(own->function)))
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

void Workspace::giveUp(const State& state, const Restraint& restraint, const QString& cause) const {
    if (!program.hasContactsOrFriction())
        stop(state, placeOf(restraint), cause);
    throw Impasse(faultAt(state, placeOf(restraint), cause), restraint);
}

void Workspace::giveUp(const State& state, const Restraint& restraint) const {
    giveUp(state, restraint, Core::tr("No motion is consistent with %1 here.").arg(nameOf(restraint)));
}

} // namespace llab

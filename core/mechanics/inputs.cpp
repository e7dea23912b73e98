#include "core/mechanics/inputs.h"

#include "core/formula/dependencies.h"
#include "core/formula/names.h"
#include "core/mechanics/legendre.h"

namespace llab {

Inputs::Inputs(Scope& scope) {
    const Blueprint& blueprint = scope.blueprint();
    const auto add = [&](Symbol symbol, const QString& name, const Start& given, Context context) {
        const Expr value = scope.lower(given.value, context);
        std::vector<Symbol> needs = scope.graph().symbolsIn(value);
        std::erase(needs, Symbol{Role::Time});
        sources_[symbol] = {name, given.value, value, std::move(needs), given.isAuto};
        if (given.isAuto && blueprint.constraints.empty())
            throw Fault(given.value.place, Core::tr("“auto” is solved from the constraints, and this file has none."));
    };
    for (int i = 0; const Parameter& parameter : blueprint.parameters)
        add({Role::Parameter, i++}, parameter.name, {parameter.value}, Context::Constant);
    for (int i = 0; const Coordinate& q : blueprint.coordinates) {
        add({Role::Position, i}, q.name, q.initial, Context::Start);
        add({Role::Rate, i++}, q.name + '\'', q.rate, Context::Start);
    }

    std::map<int, Expr> momenta;
    for (int i = 0; i < std::ssize(blueprint.coordinates); ++i) {
        if (const Coordinate& q = blueprint.coordinates[i]; q.momentum) {
            add({Role::Force, i}, "p_" + q.name, {q.momentum}, Context::Start);
            momenta[i] = scope.graph().symbol({Role::Force, i});
        }
    }
    const std::vector<Expr> rates = momenta.empty() ? std::vector<Expr>() : Legendre(scope).ratesWith(momenta);
    for (const auto& entry : momenta) {
        Source& rate = sources_[{Role::Rate, entry.first}];
        rate.value = rates[entry.first];
        rate.needs = scope.graph().symbolsIn(rate.value);
        std::erase(rate.needs, Symbol{Role::Time});
    }

    // Goals are met all at once, after whatever else they need.
    std::vector<Symbol> goals;
    std::set<Symbol> needs;
    for (const Variable& variable : blueprint.variables) {
        const Symbol own{Role::Rate, variable.coordinate};
        if (variable.goal) {
            add(goals.emplace_back(own), variable.name, {variable.goal}, Context::Start);
            needs.insert(sources_[own].needs.begin(), sources_[own].needs.end());
        }
        sources_[own].name = variable.name;
    }
    for (const Symbol goal : goals)
        needs.erase(goal);
    for (const Symbol goal : goals) {
        sources_[goal].needs.assign(needs.begin(), needs.end());
        sources_[goal].isGoal = true;
    }
}

void Inputs::resolve(Symbol wanted, const std::function<bool(Symbol)>& isKnown,
                     const std::function<void(Symbol, const Source&)>& workOut) const {
    const auto needsOf = [&](Symbol symbol) {
        std::vector<Symbol> needs = sources_.at(symbol).needs;
        std::erase_if(needs, isKnown);
        return needs;
    };
    const auto refuse = [this](std::span<const Symbol> circle) {
        QStringList names;
        for (const Symbol symbol : circle)
            names << sources_.at(symbol).name;
        throw circleFault(sources_.at(circle.front()).formula.place, names);
    };
    if (!isKnown(wanted))
        visitInOrderOfNeed(
            wanted, needsOf, [&](Symbol symbol) { workOut(symbol, sources_.at(symbol)); }, refuse);
}

Symbol settable(const Mechanism& mechanism, const Named& target) {
    const Symbol symbol = inputNamed(mechanism, target);
    if (symbol.role == Role::Parameter && mechanism.parameters[symbol.index].fixedAt)
        throw Fault(target.place, Core::tr("“%1” sizes a family or a table, so it cannot differ within one system. "
                                           "Change it with its slider, or with --set.")
                                      .arg(target.name));
    return symbol;
}

Symbol inputNamed(const Mechanism& mechanism, const Named& target) {
    if (const int index = indexOf(mechanism.variables, target.name); index >= 0)
        return {Role::Rate, mechanism.variables[index].coordinate};
    if (const int index = indexOf(mechanism.parameters, target.name); index >= 0)
        return {Role::Parameter, index};
    if (indexOf(mechanism.parameters, target.name + ".x") >= 0)
        throw Fault(target.place, Core::tr("“%1” is a vector. Name one of its parts, such as %1.x.").arg(target.name));
    for (int i = 0; i < std::ssize(mechanism.coordinates); ++i) {
        const QString& name = mechanism.coordinates[i].name;
        if (target.name == name || target.name == name + '\'')
            return {target.name == name ? Role::Position : Role::Rate, i};
        if (mechanism.coordinates[i].momentum && target.name == "p_" + name)
            return {Role::Force, i};
    }
    QStringList names = namesOf(mechanism.parameters) + statesOf(mechanism);
    for (const Coordinate& q : mechanism.coordinates)
        if (!q.isMade())
            names << q.name + '\'';
    const QString nearest = nearestWord(target.name, names);
    throw Fault(
        target.place,
        nearest.isEmpty()
            ? Core::tr("“%1” is not a parameter, a coordinate or a coordinate's rate.").arg(target.name.left(60))
            : Core::tr("“%1” is not a parameter, a coordinate or a coordinate's rate. Did you mean “%2”?")
                  .arg(target.name, nearest));
}

} // namespace llab

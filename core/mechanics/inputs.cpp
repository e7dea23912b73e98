#include "core/mechanics/inputs.h"

#include "core/formula/dependencies.h"
#include "core/formula/names.h"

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
    QStringList names = namesOf(mechanism.parameters);
    if (const int index = indexOf(mechanism.parameters, target.name); index >= 0)
        return {Role::Parameter, index};
    for (int i = 0; i < std::ssize(mechanism.coordinates); ++i) {
        const QString& name = mechanism.coordinates[i].name;
        if (target.name == name || target.name == name + '\'')
            return {target.name == name ? Role::Position : Role::Rate, i};
        names << name << name + '\'';
    }
    const QString nearest = nearestWord(target.name, names);
    throw Fault(
        target.place,
        nearest.isEmpty()
            ? Core::tr("“%1” is not a parameter, a coordinate or a coordinate's rate.").arg(target.name.left(60))
            : Core::tr("“%1” is not a parameter, a coordinate or a coordinate's rate. Did you mean “%2”?")
                  .arg(target.name, nearest));
}

} // namespace llab

#include "core/run/values.h"

#include "core/formula/dependencies.h"
#include "core/formula/print.h"

#include <cmath>

namespace llab {

Values::Values(Scope& scope) : scope_(scope) {
    const Project& project = scope.project();
    for (int i = 0; i < std::ssize(project.parameters); ++i) {
        const Parameter& parameter = project.parameters[i];
        sources_[{Role::Parameter, i}] = {parameter.name, parameter.value,
                                          scope.lower(parameter.value, Context::Constant)};
    }
    for (int i = 0; i < std::ssize(project.coordinates); ++i) {
        const Coordinate& q = project.coordinates[i];
        sources_[{Role::Position, i}] = {q.name, q.initial.value, scope.lower(q.initial.value, Context::Start),
                                         q.initial.isAuto};
        sources_[{Role::Rate, i}] = {q.name + '\'', q.rate.value, scope.lower(q.rate.value, Context::Start),
                                     q.rate.isAuto};
        for (const Start* start : {&q.initial, &q.rate})
            if (start->isAuto && project.constraints.empty())
                throw Fault(start->value.place,
                            Core::tr("“auto” is solved from the constraints, and this file has none."));
    }
}

double Values::finite(double value, const Formula& formula) {
    if (!std::isfinite(value))
        throw Fault(
            formula.place,
            Core::tr(
                "“%1” has no finite value. Look for a division by zero, or the root or logarithm of a negative number.")
                .arg(formula.text.left(60)));
    return value;
}

bool Values::isKnown(Symbol symbol) const {
    return symbol.role == Role::Time || given_.contains(symbol) || known_.contains(symbol) ||
           sources_.at(symbol).isAuto;
}

void Values::workOut(Symbol wanted) {
    const auto needsOf = [this](Symbol symbol) {
        std::vector<Symbol> needs = scope_.graph().symbolsIn(sources_.at(symbol).value);
        for (const Symbol need : needs)
            usesAuto_ = usesAuto_ || (need.role != Role::Time && sources_.at(need).isAuto && !given_.contains(need));
        std::erase_if(needs, [this](Symbol need) { return isKnown(need); });
        return needs;
    };
    const auto evaluate = [this](Symbol symbol) {
        const Source& source = sources_.at(symbol);
        known_[symbol] =
            finite(scope_.graph().evaluate(source.value, [this](Symbol need) { return of(need); }), source.formula);
    };
    visitInOrderOfNeed(wanted, needsOf, evaluate, [this](std::span<const Symbol> circle) {
        QStringList names;
        for (const Symbol symbol : circle)
            names << sources_.at(symbol).name;
        throw circleFault(sources_.at(circle.front()).formula.place, names);
    });
}

double Values::of(Symbol symbol) {
    if (!isKnown(symbol))
        workOut(symbol);
    if (symbol.role == Role::Time)
        return 0;
    if (given_.contains(symbol))
        return given_[symbol];
    return sources_.at(symbol).isAuto ? solved_[symbol] : known_[symbol];
}

double Values::evaluate(const Formula& formula, Context context) {
    return finite(scope_.graph().evaluate(scope_.lower(formula, context), [this](Symbol symbol) { return of(symbol); }),
                  formula);
}

double Values::positive(const Formula& formula) {
    const double value = evaluate(formula);
    if (value < 1e-290)
        throw Fault(formula.place, Core::tr("This must be greater than 0, but it is %1.").arg(brief(value)));
    return value;
}

void Values::set(const Named& target, double value) {
    given_[settable(scope_.project(), target)] = value;
    known_.clear();
}

void Values::useStart(std::span<const double> start) {
    const auto count = static_cast<int>(scope_.project().coordinates.size());
    for (int i = 0; i < count; ++i) {
        given_[{Role::Position, i}] = start[i];
        given_[{Role::Rate, i}] = start[count + i];
    }
}

bool Values::takeSolved(std::span<const double> start) {
    const auto count = static_cast<int>(scope_.project().coordinates.size());
    bool hasChanged = false;
    for (auto& [symbol, value] : solved_) {
        const double solved = start[(symbol.role == Role::Rate ? count : 0) + symbol.index];
        hasChanged = std::abs(std::exchange(value, solved) - solved) > 1e-14 * std::abs(solved) || hasChanged;
    }
    known_.clear();
    return usesAuto_ && hasChanged;
}

void Values::fill(Setup& setup) {
    for (const auto& [symbol, source] : sources_) { // in the order parameters, coordinates, rates
        (symbol.role == Role::Parameter ? setup.parameters : setup.start).push_back(of(symbol));
        if (symbol.role == Role::Parameter)
            setup.isPinned.push_back(given_.contains(symbol));
        else
            setup.isAuto.push_back(source.isAuto && !given_.contains(symbol));
    }
}

Named targetOf(const Formula& formula) {
    return {toText(*formula.tree), formula.text, formula.place};
}

} // namespace llab

#include "core/run/values.h"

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

double Values::of(Symbol symbol) {
    if (symbol.role == Role::Time)
        return 0;
    if (given_.contains(symbol))
        return given_[symbol];
    const Source& source = sources_.at(symbol);
    if (source.isAuto) {
        usesAuto_ = usesAuto_ || !underWay_.isEmpty();
        return solved_[symbol];
    }
    if (known_.contains(symbol))
        return known_[symbol];
    if (const auto first = underWay_.indexOf(source.name); first >= 0)
        throw Fault(source.formula.place, Core::tr("These depend on one another in a circle: %1.")
                                              .arg((underWay_.mid(first) << source.name).join(" → ")));
    underWay_ << source.name;
    const double value =
        finite(scope_.graph().evaluate(source.value, [this](Symbol other) { return of(other); }), source.formula);
    underWay_.removeLast();
    return known_[symbol] = value;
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

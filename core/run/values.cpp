#include "core/run/values.h"

#include "core/formula/names.h"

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
    QStringList names;
    for (const auto& [symbol, source] : sources_) {
        if (source.name == target.name) {
            given_[symbol] = value;
            known_.clear();
            return;
        }
        names << source.name;
    }
    const QString nearest = nearestWord(target.name, names);
    throw Fault(
        target.place,
        nearest.isEmpty()
            ? Core::tr("“%1” is not a parameter, a coordinate or a coordinate's rate.").arg(target.name.left(60))
            : Core::tr("“%1” is not a parameter, a coordinate or a coordinate's rate. Did you mean “%2”?")
                  .arg(target.name, nearest));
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
        if (symbol.role != Role::Parameter)
            setup.isAuto.push_back(source.isAuto && !given_.contains(symbol));
    }
    for (const Restriction& contact : scope_.project().contacts) {
        const double restitution = setup.restitutions.emplace_back(evaluate(contact.restitution));
        if (restitution < 0 || restitution > 1)
            throw Fault(contact.restitution.place, Core::tr("The restitution of “%1” is %2, but must lie from 0 to 1.")
                                                       .arg(contact.name, brief(restitution)));
    }
}

} // namespace llab

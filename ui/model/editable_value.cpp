#include "ui/model/editable_value.h"

#include "core/formula/names.h"
#include "core/readings/values.h"
#include "ui/model/edits.h"

#include <numbers>

#include <QCoreApplication>
#include <QRegularExpression>

namespace llab {
namespace {

double numberOf(const Experiment& experiment, int member, std::optional<Values>& original, const EditableValue& value) {
    const QString& name = value.name;
    if (name.contains('='))
        return NAN;
    try {
        if (original && name.endsWith('\'') &&
            experiment.project->coordinates[0].isMade()) // in Hamilton's form it is no input
            return original->evaluate(value.formula, Context::Start);
        const Symbol symbol = inputNamed(*experiment.project, {name});
        const Layout& layout = experiment.program->layout;
        if (symbol.role == Role::Force)
            return original->of(symbol);
        return symbol.role == Role::Parameter ? experiment.members[member].parameters[symbol.index]
                                              : experiment.firstRow[1 + member * layout.size() + layout.of(symbol)];
    } catch (const Fault&) { // it is no single number
        return NAN;
    }
}

EditableValue startValue(const Named& state, const Start& start, const QString& unit, const QString& about,
                         bool isRate) {
    EditableValue value{.about = about,
                        .unit = isRate && !unit.isEmpty() ? unit + "/s" : unit,
                        .formula = start.isAuto ? Formula("auto", nullptr) : start.value,
                        .lowShare = -1,
                        .isStart = true};
    value.name = isRate ? state.name + '\'' : state.name;
    if (unit == "rad") {
        value.max = isRate ? 10 : std::numbers::pi;
        value.min = -*value.max;
    }
    return value;
}

EditableValue parameterValue(const Experiment& experiment, const Parameter& typed) {
    EditableValue value{.name = typed.name, .about = typed.about, .unit = typed.unit, .formula = typed.value};
    if (const int index = indexOf(experiment.project->parameters, typed.name); index >= 0) {
        value.min = experiment.ranges[index].min;
        value.max = experiment.ranges[index].max;
        value.isCount = experiment.project->parameters[index].isCount;
        value.isFixed = experiment.project->parameters[index].fixedAt.has_value();
    }
    if (QStringList{"m", "M"}.contains(partsOf(typed.name).stem) || typed.unit == "kg" || value.isCount)
        value.lowShare = 0.02; // nothing can move without a mass
    return value;
}

} // namespace

std::pair<double, double> EditableValue::likelyRange() const {
    if (suggestedRange)
        return *suggestedRange;
    const double size = value == 0 ? 1 : std::pow(10, std::ceil(std::log10(2 * std::abs(value))));
    const double high = std::abs(value) * 4 < size && value != 0 ? size / 2 : size;
    if (isLog)
        return {min.value_or(size / 1000), max.value_or(size * 10)};
    return {min.value_or(value > 0 ? lowShare * high : -high), max.value_or(high)};
}

std::vector<EditableValue> typedValues(const Experiment& experiment, int member) {
    const Project& typed = *experiment.project->typed;
    std::vector<EditableValue> values;
    values.reserve(typed.parameters.size());
    for (const Parameter& parameter : typed.parameters)
        values.push_back(parameterValue(experiment, parameter));
    for (const Coordinate& q : typed.isStill ? std::vector<Coordinate>() : typed.coordinates) {
        values.push_back(startValue(q, q.initial, q.unit, q.about, false));
        if (q.momentum)
            values.push_back(startValue({"p_" + q.name}, {q.momentum}, {},
                                        QCoreApplication::translate("llab::ValueRow", "its momentum"), false));
        else
            values.push_back(
                startValue(q, q.rate, q.unit, QCoreApplication::translate("llab::ValueRow", "its rate"), true));
    }
    for (const Variable& variable : typed.variables)
        values.push_back(startValue(variable, {variable.initial}, variable.unit, variable.about, false));

    std::optional<Scope> scope;
    std::optional<Values> original;
    if (typed.energies.hamiltonian)
        original.emplace(experiment.values(scope.emplace(experiment.scope())));
    static const QRegularExpression range(R"(\s*=[^,\]]*)");
    for (std::size_t i = 0; Setting & setting : ownSettingsOf(typed)) {
        EditableValue& value = values[i++];
        value.label = displayed(QString(value.name).remove(range));
        value.value = numberOf(experiment, member, original, value);
        value.write = std::move(setting.write);
    }
    return values;
}

std::vector<EditableValue> settableValues(const Experiment& experiment, int member) {
    std::vector<EditableValue> values = typedValues(experiment, member);
    std::erase_if(values, [&](const EditableValue& value) {
        const bool isOnlyATarget =
            value.name.endsWith('\'') && indexOf(experiment.project->variables, value.name.chopped(1)) >= 0;
        return std::isnan(value.value) || value.isFixed || isOnlyATarget;
    });
    return values;
}

} // namespace llab

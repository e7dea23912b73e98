#include "ui/model/editable_value.h"

#include "core/formula/names.h"
#include "ui/model/edits.h"

#include <numbers>

#include <QCoreApplication>

namespace llab {
namespace {

EditableValue startValue(const Coordinate& q, bool isRate, double number) {
    const Start& start = isRate ? q.rate : q.initial;
    const QString name = isRate ? q.name + '\'' : q.name;
    EditableValue value{name,
                        displayed(name),
                        isRate ? QCoreApplication::translate("llab::ValueRow", "its rate") : q.about,
                        isRate && !q.unit.isEmpty() ? q.unit + "/s" : q.unit,
                        start.isAuto ? Formula{"auto"} : start.value,
                        number};
    value.lowShare = -1;
    if (q.unit == "rad") {
        value.max = isRate ? 10 : std::numbers::pi;
        value.min = -*value.max;
    }
    return value;
}

} // namespace

std::pair<double, double> EditableValue::likelyRange() const {
    const double size = value == 0 ? 1 : std::pow(10, std::ceil(std::log10(2 * std::abs(value))));
    const double high = std::abs(value) * 4 < size && value != 0 ? size / 2 : size;
    if (isLog)
        return {min.value_or(size / 1000), max.value_or(size * 10)};
    return {min.value_or(value > 0 ? lowShare * high : -high), max.value_or(high)};
}

std::vector<EditableValue> settableValues(const Experiment& experiment, int member) {
    const Project& project = *experiment.project;
    std::vector<EditableValue> values;
    for (std::size_t i = 0; i < project.parameters.size(); ++i) {
        const Parameter& p = project.parameters[i];
        values.push_back({p.name, displayed(p.name), p.about, p.unit, p.value, experiment.members[member].parameters[i],
                          experiment.ranges[i].min, experiment.ranges[i].max});
        if (QStringList{"m", "M"}.contains(partsOf(p.name).stem) || p.unit == "kg")
            values.back().lowShare = 0.02; // nothing can move without a mass
    }
    const Layout& layout = experiment.program->layout;
    const Row record = Row(experiment.firstRow).subspan(1 + member * layout.size());
    for (int i = 0; i < std::ssize(project.coordinates); ++i) {
        values.push_back(startValue(project.coordinates[i], false, record[i]));
        values.push_back(startValue(project.coordinates[i], true, record[layout.rate(i)]));
    }
    for (std::size_t i = 0; Setting & setting : ownSettingsOf(project))
        values[i++].write = std::move(setting.write);
    return values;
}

} // namespace llab

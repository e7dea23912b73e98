#include "ui/analysis/starts.h"

#include "core/editing/settings.h"
#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "ui/model/editable_value.h"
#include "ui/model/edits.h"

#include <QRegularExpression>

namespace llab {
namespace {

/// `i` of `y[i = 1..N]`. Nothing if there is no range, or more than one index.
QString indexOfFamily(const QString& key) {
    static const QRegularExpression oneRange(R"(\[\s*(\w+)\s*=[^,]*\]$)");
    return key.count(',') == 0 ? oneRange.match(key).captured(1) : QString();
}

/// Each member's index and value, for the places or, with a prime, for the rates.
std::map<int, double> membersOf(const Coordinate& family, const QString& prime, const Project& project,
                                const Settings& settings) {
    std::map<int, double> members;
    for (const auto& [name, value] : settings)
        if (const int q = name.endsWith(']' + prime) ? indexOf(project.coordinates, name.chopped(prime.size())) : -1;
            q >= 0 && project.coordinates[q].key == family.key)
            members[name.section('[', 1).section(']', 0, 0).toInt()] = value;
    return members;
}

QString withFamilyStart(const QString& text, const Coordinate& family, const QString& field,
                        const std::map<int, double>& members) {
    const auto [firstIndex, firstValue] = *members.begin();
    if (std::ranges::all_of(members, [&](const auto& member) { return member.second == members.begin()->second; }))
        return withStart(text, family, field, brief(firstValue, 15));
    QStringList points;
    for (const auto& [index, value] : members)
        points << listLiteral({QString::number(index), brief(value, 15)});
    const QString table = QString("%1_%2_from%3").arg(field, stemOfKey(family.key)).arg(firstIndex).replace('-', '_');
    return withStart(withValue(text, {"tables", table}, "{ points = " + listLiteral(points) + " }"), family, field,
                     stringLiteral(table + '(' + indexOfFamily(family.key) + ')'));
}

} // namespace

QString withSettings(QString text, const Experiment& experiment, const Settings& settings) {
    const Project& project = *experiment.project;
    const std::vector<EditableValue> values = settableValues(experiment, 0);
    for (const auto& [name, value] : settings)
        if (const int index = indexOf(values, name); index >= 0)
            text = values[index].write(text, brief(value, 15));
    for (const Coordinate& family : project.typed->coordinates)
        for (const auto& [field, prime] : {std::pair{"initial", ""}, {"rate", "'"}})
            if (const std::map<int, double> members = membersOf(family, prime, project, settings);
                !members.empty() && !indexOfFamily(family.key).isEmpty())
                text = withFamilyStart(text, family, field, members);
    std::vector<double> start(experiment.firstRow.begin() + 1, experiment.firstRow.end());
    for (const auto& [name, value] : settings)
        if (const int q = indexOf(project.coordinates, QString(name).remove('\'')); q >= 0)
            start[name.endsWith('\'') ? experiment.program->layout.rate(q) : q] = value;
    return withBodiesAt(text, experiment, start);
}

QString familyInTheWay(const Project& project, const Settings& settings) {
    const auto isSet = [&](const QString& name) {
        return std::ranges::count(settings, name, &Settings::value_type::first) > 0;
    };
    for (const PartBody& body : project.bodies)
        if (body.origin == Named::Origin::Repeated && body.mass && isSet(body.name + ".x"))
            return body.key;
    for (const Coordinate& family : project.typed->coordinates) {
        const auto given = std::ssize(membersOf(family, {}, project, settings));
        if (given > 0 && family.key.contains('=') &&
            (indexOfFamily(family.key).isEmpty() || given > limits::tablePoints ||
             given != std::ranges::count(project.coordinates, family.key, &Coordinate::key)))
            return family.key;
    }
    return {};
}

} // namespace llab

#include "core/editing/settings.h"

#include "core/formula/names.h"

namespace llab {
namespace {

Setting plainSetting(const QString& name, const QString& formula, const KeyPath& path) {
    return {name, formula,
            [path](const QString& text, const QString& literal) { return withValue(text, path, literal); }};
}

void addRampSettings(std::vector<Setting>& settings, const Ramps& ramps) {
    for (const int axis : {0, 1}) {
        const QString stem = axis == 0 ? "x_" : "y_";
        settings.push_back(plainSetting(stem + 'A', ramps.start.at(axis).text, {"ramps", "start", axis}));
        settings.push_back(plainSetting(stem + 'B', ramps.end.at(axis).text, {"ramps", "end", axis}));
    }
    for (const auto& [key, formula] :
         {std::pair{"gravity", &ramps.gravity}, {"friction", &ramps.friction}, {"rolling", &ramps.rolling}})
        settings.push_back(plainSetting(key, formula->text, {"ramps", key}));
    for (int i = 0; const RampPath& path : ramps.paths)
        settings.push_back(plainSetting(path.name + ".release", path.release.text, {"ramps", "paths", i++, "release"}));
}

} // namespace

QString withStart(const QString& text, const Coordinate& coordinate, const QString& field, const QString& literal) {
    return withField(text, {"coordinates", coordinate.key}, field, "initial", literal);
}

std::vector<Setting> ownSettingsOf(const Project& written) {
    const Project& project = written.asTyped();
    std::vector<Setting> settings;
    const auto add = [&](const QString& name, const QString& formula, const KeyPath& entry, const char* field,
                         const char* mainField) {
        settings.push_back({name, formula, [=](const QString& text, const QString& literal) {
                                return withField(text, entry, field, mainField, literal);
                            }});
    };
    for (const Parameter& p : project.parameters)
        add(p.name, p.value.text, {"parameters", p.key}, "value", "value");
    for (const Coordinate& q : project.isStill ? std::vector<Coordinate>() : project.coordinates) {
        add(q.name, q.initial.isAuto ? "auto" : q.initial.value.text, {"coordinates", q.key}, "initial", "initial");
        if (q.momentum)
            add("p_" + q.name, q.momentum.text, {"coordinates", q.key}, "momentum", "initial");
        else
            add(q.name + '\'', q.rate.isAuto ? "auto" : q.rate.value.text, {"coordinates", q.key}, "rate", "initial");
    }
    for (const Variable& variable : project.variables)
        add(variable.name, variable.initial.text, {"variables", variable.key}, "initial", "initial");
    return settings;
}

std::vector<Setting> settingsOf(const Project& written) {
    const Project& project = written.asTyped();
    std::vector<Setting> settings = ownSettingsOf(project);
    if (project.ramps) {
        addRampSettings(settings, *project.ramps);
        return settings;
    }
    const QStringList own = namesOf(settings);
    const RunSettings& run = project.run;
    for (const auto& [key, formula] : {std::pair{"duration", &run.duration},
                                       {"sample", &run.sample},
                                       {"step", &run.step},
                                       {"tolerance", &run.tolerance},
                                       {"speed", &run.speed}})
        if (!own.contains(key))
            settings.push_back(plainSetting(key, *formula ? formula->text : "1", {"run", key}));
    for (int index = 0; index < std::ssize(project.twins); ++index) {
        const Twin& twin = project.twins[index];
        for (const QString& name : own) {
            const int set = indexOf(twin.set, name);
            settings.push_back(plainSetting(twin.name + '.' + name, set < 0 ? name : twin.set[set].value.text,
                                            {"twins", index, "set", set < 0 ? name : twin.set[set].key}));
        }
        settings.push_back(
            plainSetting(twin.name + ".step", (twin.step ? twin.step : run.step).text, {"twins", index, "step"}));
    }
    return settings;
}

const Setting& settingFor(const std::vector<Setting>& settings, const Named& target) {
    if (const int index = indexOf(settings, target.name); index >= 0)
        return settings[index];
    const QString nearest = nearestWord(target.name, namesOf(settings));
    throw Fault(target.place,
                nearest.isEmpty()
                    ? Core::tr("A preset sets what has a slider, and “%1” has none.").arg(target.name.left(60))
                    : Core::tr("A preset sets what has a slider, and “%1” has none. Did you mean “%2”?")
                          .arg(target.name, nearest));
}

} // namespace llab

#include "core/project/presets.h"

#include "core/formula/names.h"

namespace llab {
namespace {

Setting plainSetting(const QString& name, const QString& formula, const KeyPath& path) {
    return {name, formula,
            [path](const QString& text, const QString& literal) { return withValue(text, path, literal); }};
}

Setting fieldSetting(const QString& name, const QString& formula, const KeyPath& entry, const char* field,
                     const char* main) {
    return {name, formula,
            [=](const QString& text, const QString& literal) { return withField(text, entry, field, main, literal); }};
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

QString withSetting(const QString& text, const Setting& setting, const QString& formula) {
    return formula == setting.formula ? text : setting.write(text, formulaLiteral(formula));
}

QString withRestored(QString text, const Project& project, const Project& base,
                     const std::function<bool(const QString&)>& restores) {
    const std::vector<Setting> originals = settingsOf(base);
    for (const Setting& setting : settingsOf(project))
        if (const int original = restores(setting.name) ? indexOf(originals, setting.name) : -1; original >= 0)
            text = withSetting(text, setting, originals[original].formula);
    return text;
}

} // namespace

std::vector<Setting> settingsOf(const Project& project) {
    std::vector<Setting> settings;
    settings.reserve(project.parameters.size());
    for (const Parameter& p : project.parameters)
        settings.push_back(fieldSetting(p.name, p.value.text, {"parameters", p.key}, "value", "value"));
    for (const Coordinate& q : project.coordinates)
        for (const auto& [name, start, field] :
             {std::tuple{q.name, &q.initial, "initial"}, {q.name + '\'', &q.rate, "rate"}})
            settings.push_back(fieldSetting(name, start->isAuto ? "auto" : start->value.text, {"coordinates", q.key},
                                            field, "initial"));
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
            settings.push_back(plainSetting(key, formula->text, {"run", key}));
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

const Preset& presetNamed(const Project& project, const QString& name, const Place& place) {
    for (const Preset& preset : project.presets)
        if (preset.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return preset;
    throw Fault(place, project.presets.empty()
                           ? Core::tr("There is no preset “%1”, and this file has none.").arg(name.left(60))
                           : Core::tr("There is no preset “%1”. The presets are: “%2”.")
                                 .arg(name.left(60), namesOf(project.presets).mid(0, 20).join("”, “")));
}

QString withPreset(QString text, const Project& project, const Preset& preset, const Project& base) {
    text = withRestored(text, project, base, [&](const QString& name) {
        return indexOf(preset.set, name) < 0 &&
               std::ranges::any_of(project.presets, [&](const Preset& other) { return indexOf(other.set, name) >= 0; });
    });
    const std::vector<Setting> settings = settingsOf(project);
    for (const Assignment& change : preset.set)
        text = withSetting(text, settingFor(settings, change), change.value.text);
    return text;
}

QString withSettingsOf(QString text, const Project& project, const Project& base) {
    return withRestored(std::move(text), project, base, [](const QString&) { return true; });
}

QString withSavedPreset(const QString& text, const Project& project, const QString& name, const Project& base) {
    const std::vector<Setting> originals = settingsOf(base);
    Literals values;
    for (std::size_t i = 0; const Setting& setting : settingsOf(project)) {
        const int original = indexOf(originals, setting.name);
        if (i++ < project.parameters.size() + 2 * project.coordinates.size() ||
            (original >= 0 && originals[original].formula != setting.formula))
            values.emplace_back(setting.name, formulaLiteral(setting.formula));
    }
    const Literals entries{{"name", stringLiteral(name)}, {"set", tableLiteral(values)}};
    for (int index = 0; index < std::ssize(project.presets); ++index)
        if (project.presets[index].name.compare(name, Qt::CaseInsensitive) == 0)
            return withEntries(without(text, {"presets", index, "set"}), {"presets", index}, {"name", "set"}, entries);
    return withItem(text, {"presets"}, entries);
}

QRegularExpression presetLink() {
    return QRegularExpression(R"((?<=\]\()preset:((?:[^()\n]|\([^()\n]*\))+)(?=\)))");
}

} // namespace llab

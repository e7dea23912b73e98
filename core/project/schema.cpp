#include "core/project/schema.h"

#include "core/formula/names.h"

#include <algorithm>

namespace llab {

KeyPath Group::path() const {
    KeyPath steps;
    for (const QString& step : QString(key).split('.', Qt::SkipEmptyParts))
        steps.emplace_back(step);
    return steps;
}

QString Group::help() const {
    return section == Section::Path ? helpFor(Section::Ramps, "paths") : helpFor(Section::File, key);
}

const Group& groupAt(const KeyPath& path) {
    return *std::ranges::find(groups(), path, &Group::path);
}

QStringList choicesFor(Section section, const QString& key) {
    if (key == "kind" && section == Section::Analysis)
        return analysisNames();
    if (key == "kind")
        return section == Section::Shape ? shapeNames() : pathNames();
    if (key == "method")
        return methodNames();
    return key == "view" ? viewpointNames() : colorNames();
}

QStringList keysOf(Section section) {
    QStringList names;
    for (const KeyInfo& key : allKeys())
        if (key.section == section)
            names << key.name;
    return names;
}

QStringList keysOf(ShapeKind kind) {
    const QStringList common{"kind", "frame", "color"};
    switch (kind) {
    case ShapeKind::Ceiling:
    case ShapeKind::Floor:
    case ShapeKind::Block:
        return common + QStringList{"at", "size", "angle"};
    case ShapeKind::Rod:
        return common + QStringList{"from", "to", "radius"};
    case ShapeKind::Ball:
    case ShapeKind::Wire:
        return common + QStringList{"at", "radius"};
    case ShapeKind::Pulley:
        return common + QStringList{"at", "radius", "angle", "axis"};
    case ShapeKind::Rope:
        return common + QStringList{"from", "to", "points", "radius"};
    case ShapeKind::Spring:
        return common + QStringList{"from", "to", "radius", "coils"};
    case ShapeKind::Arrow:
        return common + QStringList{"at", "vector", "radius"};
    case ShapeKind::Trail:
        return common + QStringList{"at", "length", "radius"};
    case ShapeKind::Label:
        break;
    }
    return common + QStringList{"at", "text", "value", "unit"};
}

QStringList keysOf(PathKind kind) {
    QStringList names{"name", "kind", "release"};
    if (kind == PathKind::Formula)
        names << "x"
              << "y";
    else if (kind == PathKind::Spline)
        names << "points";
    return names;
}

QStringList keysOf(AnalysisKind kind) {
    constexpr std::array byKind{
        "x y every when skip duration tolerance x_range y_range wrap_x wrap_y same_energy orbits",
        "x x_range count y y_range wrap_y every when skip duration tolerance",
        "x x_range count y every skip duration tolerance",
        "x x_range y y_range count value until skip duration tolerance",
        "skip duration tolerance",
        "y skip duration",
        "amplitude",
        "duration",
        "duration tolerance"};
    return QStringList{"name", "kind"} + QString(byKind.at(static_cast<int>(kind))).split(' ');
}

const KeyInfo& keyInfo(Section section, const QString& name) {
    const auto found = std::ranges::find_if(
        allKeys(), [&](const KeyInfo& key) { return key.section == section && name == QLatin1String(key.name); });
    if (found == allKeys().end())
        throw std::out_of_range("no such key");
    return *found;
}

QString helpFor(Section section, const QString& name) {
    return Core::tr(keyInfo(section, name).help);
}

QStringList methodNames() {
    return {"auto", "euler", "euler-cromer", "midpoint", "rk4"};
}

QStringList shapeNames() {
    return {"ceiling", "floor", "rod", "ball", "block", "pulley", "rope", "spring", "wire", "arrow", "trail", "label"};
}

QStringList pathNames() {
    return {"line", "circle", "cycloid", "formula", "spline", "fastest"};
}

QStringList analysisNames() {
    return {"section", "bifurcation", "response", "map", "lyapunov", "spectrum", "modes", "convergence", "trust"};
}

QStringList viewpointNames() {
    return {"oblique", "front", "side", "top"};
}

QStringList colorNames() {
    return {"blue", "red", "green", "purple", "orange", "sky", "brown", "yellow", "steel", "wood", "dark"};
}

QStringList reportTableNames() {
    return {"samples", "events"};
}

int choose(const QString& word, const QStringList& choices, const Place& place) {
    if (const auto index = choices.indexOf(word.trimmed().toLower().replace(u'–', '-')); index >= 0)
        return static_cast<int>(index);
    const QString nearest = nearestWord(word, choices);
    throw Fault(place,
                nearest.isEmpty()
                    ? Core::tr("“%1” is not known here. Choose one of: %2.").arg(word.left(60), choices.join(", "))
                    : Core::tr("“%1” is not known here. Did you mean “%2”?").arg(word, nearest));
}

} // namespace llab

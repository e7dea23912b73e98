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
    if (section == Section::File) // it is no key of the file
        return {};
    return section == Section::Path ? helpFor(Section::Ramps, "paths") : helpFor(Section::File, key);
}

const Group& groupAt(const KeyPath& path) {
    return *std::ranges::find(groups(), path, &Group::path);
}

QStringList choicesFor(Section section, const QString& key) {
    if (key == "kind" && section == Section::Analysis)
        return namesOf(analysisKinds());
    if (key == "kind" && (section == Section::Body || section == Section::Link))
        return section == Section::Body ? bodyNames() : linkNames();
    if (key == "kind")
        return section == Section::Shape ? namesOf(shapeKinds()) : pathNames();
    if (key == "up" || key == "show" || key == "between")
        return key == "up" ? upNames() : (key == "show" ? showNames() : betweenNames());
    if (key == "paper" || key == "expects")
        return key == "paper" ? paperNames() : expectationNames();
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

QStringList keysOf(const ShapeKind& kind) {
    return QStringList{"kind"} + QString(kind.keys).split(' ') + QStringList{"color", "frame", "for"};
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

QStringList keysOf(PartBody::Kind kind) {
    constexpr std::array sizes{"",       "radius", "radius", "radius", "size",          "length",
                               "points", "",       "path",   "path",   "length incline"};
    const QString moving = kind == PartBody::Kind::Floor
                               ? " at angle"
                               : " mass at angle velocity spin inertia rests_on along hangs_from drop swing mirrored";
    return QString("kind " + (sizes.at(static_cast<std::size_t>(kind)) + moving) + " solid color")
        .split(' ', Qt::SkipEmptyParts);
}

QStringList keysOf(PartLink::Kind kind) {
    constexpr std::array own{"from to stiffness damping speed",
                             "from to",
                             "from to direction",
                             "from to length incline",
                             "from via to length incline",
                             "from to stiffness length stretch only_pushes damping incline",
                             "from to friction static",
                             "to force torque"};
    return QString("name kind %1 for").arg(own.at(static_cast<std::size_t>(kind))).split(' ');
}

QStringList keysOf(const AnalysisKind& kind) {
    return QStringList{"name", "kind"} + QString(kind.keys).split(' ');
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

QString labelFor(Section section, const QString& name) {
    const KeyInfo& key = keyInfo(section, name);
    return Core::tr(key.label != nullptr ? key.label : key.help);
}

KeyWords wordsFor(const AnalysisKind& kind, const QString& key) {
    KeyWords general{labelFor(Section::Analysis, key), helpFor(Section::Analysis, key)};
    const QString axis = QString(key).remove("_range");
    if (key == "value" && kind.needsValue)
        return {general.label, Core::tr("A result of the project, or a formula such as highest(x).")};
    if (axis != "x" && axis != "y")
        return general;
    const bool isVaried = kind.variedAxes > (axis == "x" ? 0 : 1);
    if (key != axis)
        return {isVaried ? Core::tr("Over the range") : general.label,
                isVaried ? Core::tr("Leave it empty for the range of its slider.")
                         : Core::tr("Leave it empty to have it chosen for you.")};
    if (isVaried)
        return {axis == "x" ? Core::tr("Vary") : Core::tr("And vary"), Core::tr("A parameter or a start value.")};
    if (QString(kind.optionalKeys).split(' ').contains(key))
        return {general.label, Core::tr("A coordinate, if the usual choice does not suit.")};
    return general;
}

QStringList reportSectionNames() {
    return {"introduction", "problem",    "parameters", "equations", "method",   "measurements", "results",
            "questions",    "discussion", "conclusion", "working",   "formulas", "text"};
}

QStringList upNames() {
    return {"x", "y", "z", "-x", "-y", "-z"};
}

QStringList showNames() {
    return {"curves", "profile", "map"};
}

QStringList betweenNames() {
    return {"lines", "spline"};
}

QStringList expectationNames() {
    return {"number", "formula", "text"};
}

QStringList secretNames() {
    return {"derivation", "formulas", "results"};
}

QStringList paperNames() {
    return {"a4", "letter"};
}

QStringList pathNames() {
    return {"line", "circle", "cycloid", "formula", "spline", "fastest"};
}

QStringList bodyNames() {
    return {"particle", "disc", "hoop", "ball", "block", "bar", "polygon", "floor", "wire", "track", "slope"};
}

QStringList linkNames() {
    return {"pin", "weld", "slider", "rod", "rope", "spring", "bead", "push"};
}

QStringList turnNames() {
    return {"clockwise", "anticlockwise"};
}

QStringList viewpointNames() {
    return {"oblique", "front", "side", "top", "level"};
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

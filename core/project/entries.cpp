#include "core/project/entries.h"

#include "core/formula/names.h"

namespace llab {
namespace {

QString firstCoordinate(const Item& root) {
    const std::vector<Located> coordinates = entriesOf(root, groupAt({"coordinates"}));
    return coordinates.empty() ? "t" : coordinates[0].name();
}

QString unusedName(const Item& root, const Group& group) {
    QStringList taken = vocabularyOf(root);
    for (const Located& entry : entriesOf(root, group))
        taken << spelledOut(entry.name());
    if (group.section == Section::Force || group.section == Section::Acceleration) {
        for (const Located& coordinate : entriesOf(root, groupAt({"coordinates"})))
            if (taken.count(spelledOut(coordinate.name())) == 1)
                return coordinate.name();
        throw Fault({}, Core::tr("Each coordinate has one already. Add a coordinate first."));
    }
    QString name = group.stem;
    for (int number = 2; taken.contains(name); ++number)
        name = group.stem + QString::number(number);
    return name;
}

/// A first guess at an analysis, from the project's first names.
Literals guessAt(AnalysisKind kind, const Item& root) {
    const std::vector<Located> coordinates = entriesOf(root, groupAt({"coordinates"}));
    const std::vector<Located> parameters = entriesOf(root, groupAt({"parameters"}));
    const QString q = stringLiteral(firstCoordinate(root));
    const QString rate = stringLiteral(firstCoordinate(root) + '\'');
    const QString varied = parameters.empty() ? q : stringLiteral(parameters.back().name());
    const Literals::value_type cut = coordinates.size() > 1
                                         ? Literals::value_type("when", stringLiteral(coordinates[1].name()))
                                         : Literals::value_type("every", "1");
    switch (kind) {
    case AnalysisKind::Section:
        return {{"x", q}, {"y", rate}, cut, {"duration", "1000"}};
    case AnalysisKind::Bifurcation:
        return {{"x", varied}, {"y", rate}, cut, {"duration", "200"}};
    case AnalysisKind::Response:
        return {{"x", varied}, {"y", q}, {"every", "1"}, {"duration", "200"}};
    case AnalysisKind::Map:
        return {{"x", q}, {"y", coordinates.size() > 1 ? stringLiteral(coordinates[1].name()) : rate}, {"count", "64"}};
    case AnalysisKind::Lyapunov:
        return {{"duration", "1000"}};
    case AnalysisKind::Spectrum:
        return {{"y", q}, {"duration", "100"}};
    case AnalysisKind::Trust:
        return {{"duration", "100"}};
    case AnalysisKind::Convergence:
        return {{"duration", "2"}};
    default:
        return {};
    }
}

/// What a shape, path or analysis of this kind cannot do without.
Literals needsOf(const QString& kind, const Item& root) {
    if (analysisNames().contains(kind))
        return guessAt(static_cast<AnalysisKind>(analysisNames().indexOf(kind)), root);
    if (kind == "rod" || kind == "rope" || kind == "spring")
        return {{"to", "[1, 0]"}};
    if (kind == "arrow")
        return {{"vector", "[1, 0]"}};
    if (kind == "formula")
        return {{"y", stringLiteral("y_B + (y_A - y_B) ((x - x_B)/(x_A - x_B))^2")}};
    if (kind == "wire")
        return {{"at", R"toml(["cos(2 pi u)", "sin(2 pi u)"])toml"}};
    if (kind == "label")
        return {{"text", stringLiteral("label")}};
    return kind == "spline" ? Literals{{"points", "[]"}} : Literals();
}

} // namespace

QString withNewEntry(const QString& text, const Group& group, QString name, const QString& kind) {
    const Item root = outlineOf(text);
    name = name.isEmpty() ? unusedName(root, group) : name;
    const QString q = firstCoordinate(root);
    const auto named = [&](Literals others) {
        others.insert(others.begin(), {"name", stringLiteral(name)});
        return withItem(text, group.path(), others);
    };
    const auto keyed = [&](const QString& literal) { return withValue(text, group.path() + name, literal); };
    Literals ofKind = needsOf(kind, root);
    ofKind.insert(ofKind.begin(), {"kind", stringLiteral(kind)});
    switch (group.section) {
    case Section::Parameter:
        return keyed(name == "g" ? "9.81" : "1");
    case Section::Frame:
        return keyed("{}");
    case Section::Output:
        return keyed(stringLiteral(q));
    case Section::Result:
        return keyed(stringLiteral("final(" + q + ')'));
    case Section::Constraint:
        return named({{"equation", stringLiteral(q + " = 0")}});
    case Section::Contact:
        return named({{"gap", stringLiteral(q + " + 1")}});
    case Section::Trigger:
        return named({{"when", stringLiteral("t > 1")}});
    case Section::Question:
        return named({{"text", stringLiteral({})}, {"answer", "1"}});
    case Section::Preset:
    case Section::Twin:
        return named({});
    case Section::Chart:
        return named({{"y", stringLiteral(root.find({"ramps"}) != nullptr ? "speed" : q)}});
    case Section::Path:
    case Section::Analysis:
        return named(ofKind);
    case Section::Shape:
        return withItem(text, group.path(), ofKind);
    default:
        return keyed("0");
    }
}

QString withKind(QString text, const Located& entry, const QString& kind) {
    text = withValue(text, entry.path + "kind", stringLiteral(kind));
    const Item root = outlineOf(text);
    const Located changed{entry.group, entry.path, root.find(entry.path)};
    for (const Item& value : changed.item->children)
        if (!changed.keys().contains(value.key))
            text = without(text, entry.path + value.key);
    for (const auto& [key, literal] : needsOf(kind, root))
        if (changed.field(key) == nullptr && !(kind == "rope" && changed.field("points") != nullptr) &&
            !((key == "every" || key == "when") && kind != "response" &&
              (changed.field("every") != nullptr || changed.field("when") != nullptr)))
            text = withValue(text, entry.path + key, literal);
    return text;
}

QString withoutEntry(QString text, const Located& entry) {
    const Item root = outlineOf(text);
    for (const char* table : {"forces", "accelerations"})
        for (const Located& other : entriesOf(root, groupAt({table})))
            if (entry.group->section == Section::Coordinate && spelledOut(other.name()) == spelledOut(entry.name()))
                text = without(text, other.path);
    text = without(text, entry.path);
    // An empty [accelerations] or [forces] would still stand in the other's way.
    const Item rest = outlineOf(text);
    for (const char* table : {"forces", "accelerations"})
        if (const Item* left = rest.find({table}); left != nullptr && left->children.empty())
            text = without(text, {table});
    return text;
}

} // namespace llab

#include "core/editing/entries.h"

#include "core/editing/new_parts.h"
#include "core/formula/names.h"

namespace llab {
namespace {

QString firstCoordinate(const Item& root) {
    const std::vector<Located> coordinates = entriesOf(root, groupAt({"coordinates"}));
    const QStringList bodies = bodyNamesOf(root);
    if (coordinates.empty())
        return bodies.isEmpty() ? "t" : bodies.last() + ".y";
    return firstMemberOf(coordinates[0].name());
}

QString unusedName(const Item& root, const Group& group) {
    QStringList taken = vocabularyOf(root);
    for (const Located& entry : entriesOf(root, group))
        taken << spelledOut(entry.name());
    taken.replaceInStrings("(", "");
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

/// What multiplies t in the first sine or cosine that has it, or nothing.
QString driveFrequencyIn(const Item& item) {
    static const QRegularExpression wave(R"(\b(?:sin|cos)\(\s*([\w. */]+?)[ *]+t\s*[-+)])");
    if (item.key == "notes")
        return {};
    QString found = item.form == Item::Form::Text ? wave.match(spelledOut(item.value)).captured(1) : QString();
    for (auto child = item.children.begin(); child != item.children.end() && found.isEmpty(); ++child)
        found = driveFrequencyIn(*child);
    return found;
}

FirstNames firstNamesOf(const Item& root) {
    const std::vector<Located> coordinates = entriesOf(root, groupAt({"coordinates"}));
    const std::vector<Located> parameters = entriesOf(root, groupAt({"parameters"}));
    FirstNames names{stringLiteral(firstCoordinate(root)), stringLiteral(firstCoordinate(root) + '\'')};
    names.secondAxis = coordinates.size() > 1 ? stringLiteral(coordinates[1].name()) : names.rate;
    names.varied = parameters.empty() ? names.coordinate : stringLiteral(parameters.back().name());
    const std::vector<Located> results = entriesOf(root, groupAt({"results"}));
    names.result = stringLiteral(results.empty() ? "highest(" + firstCoordinate(root) + ')' : results[0].name());
    names.frequency = names.varied;
    names.period = "1";
    for (const Located& parameter : parameters) {
        if (QStringList{"omega", "Omega", "w", "W", "f"}.contains(parameter.name())) {
            names.frequency = stringLiteral(parameter.name());
            const bool isInHertz = parameter.name() == "f" ||
                                   (parameter.field("unit") != nullptr && parameter.field("unit")->value == "Hz");
            names.period = stringLiteral((isInHertz ? "1/" : "2 pi/") + parameter.name());
        }
    }
    const QString drive = driveFrequencyIn(root);
    if (!drive.isEmpty())
        names.period = stringLiteral("2 pi/" + (isName(drive) ? drive : '(' + drive + ')'));
    if (isName(drive) && root.find({"parameters", drive}) != nullptr)
        names.frequency = stringLiteral(drive);
    names.otherParameter = names.secondAxis;
    for (const Located& parameter : parameters)
        if (stringLiteral(parameter.name()) != names.frequency)
            names.otherParameter = stringLiteral(parameter.name());
    names.cut = coordinates.size() > 1 && drive.isEmpty() ? Literals::value_type("when", names.secondAxis)
                                                          : Literals::value_type("every", names.period);
    return names;
}

/// What an entry of this kind cannot do without.
Literals needsOf(Section section, const QString& kind, const Item& root) {
    if (section == Section::Body || section == Section::Link)
        return section == Section::Body ? needsOfBody(kind, root) : needsOfLink(kind, root);
    if (const AnalysisKind* analysis = kindNamed(analysisKinds(), kind))
        return analysis->firstValues(firstNamesOf(root));
    if (const ShapeKind* shape = kindNamed(shapeKinds(), kind))
        return shape->firstValues();
    if (kind == "formula")
        return {{"y", stringLiteral("y_B + (y_A - y_B) ((x - x_B)/(x_A - x_B))^2")}};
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
    Literals ofKind = needsOf(group.section, kind, root);
    ofKind.insert(ofKind.begin(), {"kind", stringLiteral(kind)});
    switch (group.section) {
    case Section::Parameter:
        return keyed(name == "g" ? "9.81" : "1");
    case Section::Coordinate: // the first starts away from 0, so that something moves
        return keyed(entriesOf(root, group).empty() ? "1" : "0");
    case Section::Variable:
        return keyed(tableLiteral({{"initial", "1"}, {"change", stringLiteral('-' + name)}}));
    case Section::Table:
        return keyed("{ points = [[0, 0], [1, 1], [2, 0]] }");
    case Section::Body: // the first brings gravity, since that is what nearly every problem has
        return withValue(isBlank(root) ? withValue(text, {"dynamics", "gravity"}, "9.81") : text, group.path() + name,
                         tableLiteral(ofKind));
    case Section::Surface:
        return named({{"friction", "0.3"}, {"restitution", "0"}});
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
        return named({{"y", stringLiteral(*dialectOf(root).firstCurve != 0 ? dialectOf(root).firstCurve : q)}});
    case Section::Link:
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
    // The axes of a sketch mean nothing to another kind.
    for (const QString& name :
         entry.group->section == Section::Analysis ? QStringList{entry.item->valueAt({"kind"}), kind} : QStringList())
        if (const AnalysisKind* own = kindNamed(analysisKinds(), name); own != nullptr && own->hasOwnNames)
            text = withEntries(text, entry.path, {"x", "y", "x_range", "y_range", "formula"}, {});
    text = withValue(text, entry.path + "kind", stringLiteral(kind));
    const Item root = outlineOf(text);
    const Located changed{entry.group, entry.path, root.find(entry.path)};
    for (const Item& value : changed.item->children)
        if (!changed.keys().contains(value.key))
            text = without(text, entry.path + value.key);
    for (const auto& [key, literal] : needsOf(entry.group->section, kind, root))
        if (changed.field(key) == nullptr && !(entry.group->section == Section::Body && key == "at") &&
            !(key == "to" && changed.field("points") != nullptr && changed.keys().contains("points")) &&
            !((key == "every" || key == "when") && changed.keys().contains("when") &&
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

#include "core/editing/outline.h"

#include "core/formula/names.h"
#include "core/project/toml.h"

#include <QRegularExpression>

#include <algorithm>

namespace llab {
namespace {

Item itemOf(const toml::node& node, const QString& text, const TextIndex& index) {
    Item item{.source = index.spanOf(node.source()), .line = static_cast<int>(node.source().begin.line)};
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, child] : *table) {
            Item& entry = item.children.emplace_back(itemOf(child, text, index));
            entry.key = fromUtf8(key.str());
            entry.keySource = index.spanOf(key.source());
        }
        std::ranges::sort(item.children, {}, [](const Item& entry) { return entry.keySource.begin; });
    } else if (const toml::array* list = node.as_array()) {
        item.form = Item::Form::List;
        for (const toml::node& child : *list)
            item.children.push_back(itemOf(child, text, index));
    } else {
        item.form = node.is_string() ? Item::Form::Text : Item::Form::Scalar;
        item.value = node.is_string() ? QString::fromStdString(node.as_string()->get())
                                      : text.mid(item.source.begin, item.source.end - item.source.begin);
    }
    return item;
}

const Item* itemAt(const Item& item, const QString& here, const QString& wanted) {
    if (here == wanted)
        return &item;
    for (int i = 0; i < std::ssize(item.children); ++i) {
        const QString next = item.form == Item::Form::List ? here + placeKey({i})
                                                           : here + (here.isEmpty() ? "" : ".") + item.children[i].key;
        if (const Item* found = wanted.startsWith(next) ? itemAt(item.children[i], next, wanted) : nullptr)
            return found;
    }
    return nullptr;
}

QStringList namesIn(const Item& root, const char* table) {
    QStringList names;
    for (const Located& entry : entriesOf(root, groupAt({table})))
        names << stemOfKey(entry.name()) + (entry.name().contains('(') && !entry.name().contains('[') ? "(" : "");
    names.removeDuplicates();
    return names;
}

/// With the coordinates that the program may choose for each body.
QStringList partNamesOf(const Item& root) {
    QStringList names;
    for (const QString& body : namesIn(root, "bodies")) {
        names << body;
        for (const char* part : {".x", ".y", ".angle", ".at"})
            names << body + part;
        for (const char* stem : {"theta_", "phi_", "x_", "y_", "s_", "r_"})
            names << stem + body;
    }
    for (const QString& link : namesIn(root, "links"))
        names << link << link + ".force";
    for (const Located& link : entriesOf(root, groupAt({"links"})))
        if (link.item->valueAt({"kind"}) == "spring")
            names << link.item->valueAt({"name"}) + ".stretch";
    for (const QString& surface : namesIn(root, "surfaces"))
        names << surface << surface + ".force" << surface + ".friction";
    names.removeIf([](const QString& name) { return name.isEmpty() || name.startsWith('.'); });
    return names;
}

} // namespace

const Item* Item::find(const KeyPath& path) const {
    const Item* item = this;
    for (const PathStep& step : path) {
        const std::vector<Item>& inside = item->children;
        const auto* name = std::get_if<QString>(&step);
        const auto index =
            name != nullptr ? std::ranges::find(inside, *name, &Item::key) - inside.begin() : std::get<int>(step);
        if (index >= std::ssize(inside) || item->form != (name != nullptr ? Form::Table : Form::List))
            return nullptr;
        item = &inside[index];
    }
    return item;
}

QString Item::valueAt(const KeyPath& path) const {
    const Item* item = find(path);
    return item != nullptr ? item->value : QString();
}

Item outlineOf(const QString& text) {
    return itemOf(parseToml(text), text, TextIndex(text));
}

QString placeKey(const KeyPath& path) {
    QString key;
    for (const PathStep& step : path) {
        if (const auto* name = std::get_if<QString>(&step))
            key += (key.isEmpty() ? "" : ".") + *name;
        else
            key += '[' + QString::number(std::get<int>(step) + 1) + ']';
    }
    return key;
}

bool isWithin(const Place& place, const KeyPath& path) {
    const QString key = placeKey(path);
    return place.key == key || place.key.startsWith(key + '.') || place.key.startsWith(key + '[');
}

QString Located::name() const {
    if (group->arrangement == Arrangement::Keyed)
        return std::get<QString>(path.back());
    return group->arrangement == Arrangement::Listed && item != nullptr ? item->valueAt({"name"}) : QString();
}

const Item* Located::field(const QString& key) const {
    if (item == nullptr || item->form == Item::Form::Table)
        return item != nullptr ? item->find({key}) : nullptr;
    return key == group->mainKey ? item : nullptr;
}

KeyPath Located::pathOf(const QString& key) const {
    return item != nullptr && field(key) == item ? path : path + key;
}

namespace {

QString thingIn(const Located& entry, int number, const Place& place) {
    const Group& group = *entry.group;
    const QString name = entry.name().isEmpty() ? QString::number(number) : entry.name();
    QStringList steps;
    if (group.arrangement != Arrangement::Single)
        steps << group.singular() + ' ' + (isTitled(group.section) ? name : displayed(name)).left(60);
    for (const QString& key : entry.keys())
        if (isWithin(place, entry.path + key) && key != group.mainKey)
            steps << labelFor(group.section, key);
    return steps.isEmpty() ? group.title() : steps.join(" ▸ ");
}

} // namespace

QString thingAt(const Item& root, const Place& place) {
    const Group* innermost = nullptr;
    for (const Group& group : groups())
        if (!group.path().empty() && isWithin(place, group.path()))
            innermost = &group;
    if (innermost == nullptr)
        return {};
    const std::vector<Located> entries = entriesOf(root, *innermost);
    for (int i = 0; i < std::ssize(entries); ++i)
        if (isWithin(place, entries[i].path))
            return thingIn(entries[i], i + 1, place);
    return innermost->title();
}

bool isBlank(const Item& root) {
    if (root.valueAt({"scene", "drawing"}) == "true" && root.find({"coordinates"}) == nullptr &&
        std::ranges::none_of(entriesOf(root, groupAt({"bodies"})),
                             [](const Located& body) { return body.field("mass") != nullptr; }))
        return true;
    return std::ranges::all_of(root.children, [](const Item& item) {
        return QStringList{"format", "title", "notes", "summary", "keywords"}.contains(item.key) ||
               (item.form == Item::Form::Table && item.children.empty());
    });
}

const AnalysisKind* Located::analysisKind() const {
    return group->section == Section::Analysis && item != nullptr ? kindNamed(analysisKinds(), item->valueAt({"kind"}))
                                                                  : nullptr;
}

QStringList Located::keys() const {
    const QString kind = field("kind") != nullptr ? field("kind")->value.trimmed().toLower() : QString();
    if (const ShapeKind* shape = kindNamed(shapeKinds(), kind); shape != nullptr && group->section == Section::Shape)
        return keysOf(*shape);
    if (group->section == Section::Path && pathNames().contains(kind))
        return keysOf(static_cast<PathKind>(pathNames().indexOf(kind)));
    if (const AnalysisKind* analysis = kindNamed(analysisKinds(), kind);
        analysis != nullptr && group->section == Section::Analysis)
        return keysOf(*analysis);
    if (group->section == Section::Body && bodyNames().contains(kind))
        return keysOf(static_cast<PartBody::Kind>(bodyNames().indexOf(kind)));
    if (group->section == Section::Link && linkNames().contains(kind))
        return keysOf(static_cast<PartLink::Kind>(linkNames().indexOf(kind)));
    QStringList keys = keysOf(group->section);
    keys.removeIf([this](const QString& key) { return keyInfo(group->section, key).type == ValueType::Other; });
    return keys;
}

std::vector<Located> entriesOf(const Item& root, const Group& group) {
    const KeyPath path = group.path();
    const Item* host = root.find(path);
    if (group.arrangement == Arrangement::Single)
        return {{&group, path, host}};
    std::vector<Located> entries;
    const bool isKeyed = group.arrangement == Arrangement::Keyed;
    if (host == nullptr || host->form != (isKeyed ? Item::Form::Table : Item::Form::List))
        return entries;
    for (const Item& child : host->children)
        entries.push_back({&group, isKeyed ? path + child.key : path + static_cast<int>(entries.size()), &child});
    return entries;
}

Dialect dialectOf(const Item& root) {
    if (root.find({"ramps"}) == nullptr)
        return {Group::Use::Races,
                "dynamics",
                keysOf(Section::Run),
                "",
                {"kinetic", "potential", "energy", "hamiltonian", "work", "heat"}};
    return {Group::Use::Systems,
            "ramps",
            {"speed"},
            "speed",
            {"x", "y", "u", "distance", "speed", "normal", "x_A", "y_A", "x_B", "y_B"},
            {"gravity", "friction", "rolling"}};
}

QString firstMemberOf(QString key) {
    static const QRegularExpression range(R"(\w+\s*=\s*([^,\]]+?)\s*\.\.[^,\]]+)");
    return key.replace(range, "\\1");
}

QStringList bodyNamesOf(const Item& root) {
    QStringList names;
    for (const Located& body : entriesOf(root, groupAt({"bodies"})))
        names << firstMemberOf(body.name());
    return names;
}

QStringList vocabularyOf(const Item& root) {
    QStringList names = namesIn(root, "parameters") + namesIn(root, "coordinates") + namesIn(root, "definitions") +
                        namesIn(root, "outputs") + QStringList{"t", "pi", "deg"};
    names += dialectOf(root).ownNames + namesIn(root, "variables");
    for (const QString& table : namesIn(root, "tables"))
        names << table + '(';
    for (const QString& coordinate : namesIn(root, "coordinates"))
        names << "p_" + coordinate;
    names += partNamesOf(root);
    if (!(namesIn(root, "frames") + namesIn(root, "bodies")).isEmpty())
        names << "momentum"
              << "angular_momentum";
    for (const Located& frame : entriesOf(root, groupAt({"frames"})))
        for (const char* part : {".z", ".at", ".spin", ".ex", ".ey", ".ez"})
            names << stemOfKey(frame.name()) + (frame.name().contains('[') ? "" : part);
    for (const char* table : {"constraints", "contacts", "twins"})
        for (const Located& entry : entriesOf(root, groupAt({table})))
            if (entry.name().contains('[') || entry.field("for") != nullptr)
                names << stemOfKey(entry.name());
    for (const QString& frame : namesIn(root, "frames"))
        names << frame + ".x" << frame + ".y" << frame + ".angle";
    for (const char* table : {"constraints", "contacts"}) {
        for (const Located& entry : entriesOf(root, groupAt({table}))) {
            names << spelledOut(entry.name()) + ".force";
            if (entry.field("friction") != nullptr)
                names << spelledOut(entry.name()) + ".friction";
            if (const Item* slip = entry.field("slip"); slip != nullptr && slip->children.size() == 2)
                names << spelledOut(entry.name()) + ".friction.x" << spelledOut(entry.name()) + ".friction.y";
        }
    }
    for (const QString& twin : namesIn(root, "twins"))
        for (const QString& coordinate : namesIn(root, "coordinates"))
            names << twin + '.' + coordinate;
    return names;
}

QStringList answerNamesOf(const Item& root) {
    QStringList names = namesIn(root, "results");
    for (const QString& twin : namesIn(root, "twins"))
        for (const QString& result : namesIn(root, "results"))
            names << twin + '.' + result;
    for (const Located& path : entriesOf(root, groupAt({"ramps", "paths"})))
        for (const char* part : {".time", ".length", ".speed"})
            names << spelledOut(path.name()).replace(' ', '_') + part;
    return names + dialectOf(root).answerNames;
}

std::optional<Span> sourceOf(const QString& text, const Item& root, const Diagnostic& diagnostic) {
    const Item* item = diagnostic.place.key.isEmpty() ? nullptr : itemAt(root, {}, diagnostic.place.key);
    if (item == nullptr || item->form == Item::Form::Table || item->form == Item::Form::List)
        return std::nullopt;
    const auto first = static_cast<int>(text.indexOf(item->value, item->source.begin));
    if (diagnostic.span.end <= diagnostic.span.begin || first < 0 || first >= item->source.end)
        return item->source; // escapes or line ends have moved it
    return Span{first + diagnostic.span.begin, first + diagnostic.span.end};
}

} // namespace llab

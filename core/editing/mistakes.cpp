#include "core/editing/mistakes.h"

#include "core/formula/functions.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"

#include <QRegularExpression>

namespace llab {
namespace {

constexpr std::size_t mostMistakes = 100;

void checkValue(const Item& item, ValueType type, const KeyPath& path, const QStringList& known,
                std::vector<Diagnostic>& found) {
    for (int i = 0; i < std::ssize(item.children); ++i)
        if (const Item& child = item.children[i]; child.key != "kind" && child.key != "turn")
            checkValue(child, type, item.form == Item::Form::List ? path + i : path + child.key, known, found);
    if (item.form != Item::Form::Text || item.value.trimmed() == "auto")
        return;
    const Place place{placeKey(path), item.line};
    try {
        const Formula formula = parseAmong(known, grammarOf(type), item.value, place);
        if (const Syntax* stranger = strangerIn(*formula.tree, known))
            found.push_back({Severity::Error, place, stranger->span,
                             Core::tr("“%1” is not defined. Add it as a parameter, a coordinate or a definition.")
                                 .arg(stranger->name.left(60))});
    } catch (const Fault& fault) {
        found.push_back(fault.diagnostic());
    }
}

void checkEntry(const Located& entry, const QStringList& known, std::vector<Diagnostic>& found) {
    const Section section = entry.group->section;
    for (const QString& key : entry.keys())
        if (const ValueType type = keyInfo(section, key).type;
            entry.field(key) != nullptr && holdsFormulas(type) && type != ValueType::Axis)
            checkValue(*entry.field(key), type, entry.pathOf(key), known + localNamesOf(entry), found);
    if (entry.item == nullptr || entry.item->form != Item::Form::Table)
        return;
    const QStringList keys = keysOf(section);
    for (const Item& child : entry.item->children)
        if (!keys.contains(child.key))
            found.push_back({Severity::Error,
                             Place{placeKey(entry.path + child.key), child.line},
                             {},
                             Core::tr("The key “%1” is not known. The keys here are: %2.")
                                 .arg(child.key.left(60), keys.join(", "))});
}

} // namespace

QStringList localNamesOf(const Located& entry) {
    static const QRegularExpression index(R"(([^\W\d]\w*)\s*=)", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = entry.name();
    QStringList names;
    if (entry.group->section == Section::Definition && name.contains('(') && !name.contains('['))
        names = splitList(spelledOut(name.section('(', 1).remove(')')));
    // The axes of a sketch may be new names.
    if (const AnalysisKind* kind = entry.analysisKind(); kind != nullptr && kind->hasOwnNames)
        names << spelledOut(entry.item->valueAt({"x"})) << spelledOut(entry.item->valueAt({"y"}));
    QString ranges = name + ' ' + (entry.field("for") != nullptr ? entry.field("for")->value : QString());
    if (const Item* sets = entry.field("set"))
        for (const Item& set : sets->children)
            ranges += ' ' + set.key;
    for (const QRegularExpressionMatch& match : index.globalMatch(ranges))
        names << spelledOut(match.captured(1));
    return names;
}

Formula parseAmong(const QStringList& known, Grammar grammar, const QString& text, const Place& place) {
    return parseAgain(parseAs(grammar, text, place), [&](const QString& name) {
        return known.contains(name + '(') || (!known.contains(name) && furtherFunctionNames().contains(name));
    });
}

const Syntax* strangerIn(const Syntax& tree, QStringList known) {
    using enum Syntax::Kind;
    if (tree.kind == Name)
        return tree.name.contains('.') || known.contains(tree.name) ? nullptr : &tree;
    for (const Syntax& child : tree.children)
        if (child.kind == Range)
            known << child.name;
    // After a dotted name, the square brackets may name a frame.
    const bool mayNameAFrame =
        tree.kind == Index && (tree.children[0].kind == Part || tree.children[0].name.contains('.'));
    for (const Syntax& child : std::span(tree.children).first(mayNameAFrame ? 1 : tree.children.size()))
        if (const Syntax* found = strangerIn(child, known))
            return found;
    return nullptr;
}

Grammar grammarOf(ValueType type) {
    if (type == ValueType::Equation || type == ValueType::Condition)
        return type == ValueType::Equation ? Grammar::Equation : Grammar::Condition;
    return type == ValueType::Result ? Grammar::Result
                                     : (type == ValueType::Ranges ? Grammar::Ranges : Grammar::Formula);
}

std::vector<Diagnostic> mistakesIn(const QString& text) {
    Item root;
    try {
        root = outlineOf(text);
    } catch (const Fault&) { // after the first line that is no TOML, nothing more can be said
        return {};
    }
    const QStringList known = vocabularyOf(root) + answerNamesOf(root) + QStringList{"u"};
    std::vector<Diagnostic> found;
    for (const Group& group : groups())
        for (const Located& entry : group.use == Group::Use::Recorded ? std::vector<Located>() : entriesOf(root, group))
            if (found.size() < mostMistakes)
                checkEntry(entry, known, found);
    return found;
}

} // namespace llab

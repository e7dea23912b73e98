#include "core/drawing/clipboard.h"

#include "core/drawing/releasing.h"
#include "core/editing/entries.h"
#include "core/formula/names.h"

#include <QRegularExpression>

namespace llab::drawing {
namespace {

bool has(const Selection& parts, const KeyPath& path) {
    return std::ranges::find(parts, path) != parts.end();
}

/// As TOML on one line.
QString literalOf(const Item& item) {
    if (item.form == Item::Form::Scalar || item.form == Item::Form::Text)
        return item.form == Item::Form::Text ? stringLiteral(item.value) : item.value;
    Literals entries;
    QStringList items;
    for (const Item& child : item.children)
        items << entries.emplace_back(child.key, literalOf(child)).second;
    return item.form == Item::Form::List ? listLiteral(items) : tableLiteral(entries);
}

QString withCopyOfEntry(const QString& text, const Located& entry) {
    if (entry.group->arrangement == Arrangement::Keyed)
        return withValue(text, entry.path, literalOf(*entry.item));
    Literals entries;
    for (const Item& child : entry.item->children)
        entries.emplace_back(child.key, literalOf(child));
    return withItem(text, entry.group->path(), entries);
}

/// Removes each entry that speaks of what is gone, and in turn those that speak of it.
void dropMentions(Scribe& scribe, QSet<QString> gone) {
    for (const QString& body : QSet(gone))
        for (const char* stem : {"theta_", "phi_", "x_", "y_", "s_", "r_"})
            gone << stem + body;
    for (bool hasDropped = true; std::exchange(hasDropped, false);) {
        for (const char* table : {"surfaces", "outputs", "results", "charts", "shapes"}) {
            const Item root = outlineOf(scribe.text());
            std::vector<Located> entries = entriesOf(root, groupAt({table}));
            std::ranges::reverse(entries);
            for (const Located& entry : entries) {
                if (!namesUsedIn(*entry.item).intersects(gone))
                    continue;
                if (!isTitled(entry.group->section) && !entry.name().isEmpty())
                    gone << stemOfKey(entry.name());
                scribe.setText(without(scribe.text(), entry.path));
                hasDropped = true;
            }
        }
    }
}

/// With the links that end on one of its bodies.
Selection withDanglingLinks(const Draft& draft, Selection parts) {
    for (const Link& link : draft.links) {
        const auto isGone = [&](const Node& node) {
            return node.body >= 0 && has(parts, draft.bodies[node.body].path);
        };
        if (std::ranges::any_of(link.nodes, isGone) && !has(parts, link.path))
            parts.push_back(link.path);
    }
    return parts;
}

constexpr std::array copiedTables{"parameters", "definitions", "bodies", "links", "surfaces"};

/// The copy, with no name that the draft has. Only gravity is shared.
QString withFreshNames(QString own, const Draft& draft) {
    const Scribe scribe(draft);

    for (const char* table : copiedTables) {
        for (std::size_t i = 0; i < entriesOf(outlineOf(own), groupAt({table})).size(); ++i) {
            const Item root = outlineOf(own);
            const Located entry = entriesOf(root, groupAt({table}))[i];
            const QString name = stemOfKey(entry.name());
            if (name.isEmpty() || !scribe.isTaken(name) || (name == "g" && entry.group->section == Section::Parameter))
                continue;
            const QString stem = QString(name).remove(QRegularExpression(R"(\d+$)"));
            const QStringList taken = vocabularyOf(root) + vocabularyOf(draft.root) + answerNamesOf(draft.root);
            int number = 1;
            while (taken.contains(stem + QString::number(number)) || (number == 1 && stem == name))
                ++number;
            own = withName(own, entry, stem + QString::number(number) + entry.name().mid(name.size()));
        }
    }
    return own;
}

} // namespace

QString withoutParts(const Draft& draft, const Selection& parts) {
    Selection all = withDanglingLinks(draft, parts);
    Scribe scribe(draft);
    QSet<QString> gone;
    for (const KeyPath& path : all)
        if (const Part* part = draft.partAt(path))
            gone << stemOfKey(part->name);
    for (const Body& body : draft.bodies) {
        const auto isGone = [&](const QString& name) { return gone.contains(stemOfKey(name.section('.', 0, 0))); };
        // Either arm of an elbow is placed by the other's pins too.
        const auto isLostElbow = [&](const Body& other) {
            return other.hangsFrom.size() == 2 && body.hangsFrom.size() == 2 &&
                   other.hangsFrom[1] == body.hangsFrom[1] && isGone(other.hangsFrom[0]);
        };
        if (!has(all, body.path) && (std::ranges::any_of(body.restsOn + body.hangsFrom, isGone) ||
                                     std::ranges::any_of(draft.bodies, isLostElbow)))
            release(scribe, body);
    }
    std::ranges::sort(all, std::greater()); // a list's later items first
    for (const KeyPath& path : all)
        scribe.setText(without(scribe.text(), path));
    dropMentions(scribe, gone);
    scribe.dropIdleSymbols();
    return scribe.text();
}

QString copyOf(const Draft& draft, const Selection& parts) {
    if (std::ranges::none_of(parts, [&](const KeyPath& part) { return draft.bodyAt(part) >= 0; }))
        throw Fault({}, Core::tr("Select a body to copy. Its links to other selected bodies go with it."));
    Selection others;
    for (const Body& body : draft.bodies)
        if (!has(parts, body.path) && !has(others, body.path))
            others.push_back(body.path);
    for (const Link& link : draft.links)
        if (!has(parts, link.path) && !has(others, link.path) &&
            std::ranges::all_of(link.nodes, [](const Node& node) { return node.body < 0; }))
            others.push_back(link.path);
    const Item root = outlineOf(withoutParts(draft, others));
    QSet<QString> used;
    QString text = "format = 1\n";
    for (const char* table : {"bodies", "links", "surfaces"}) {
        for (const Located& entry : entriesOf(root, groupAt({table}))) {
            if (entry.group->section == Section::Surface && entry.field("between") == nullptr)
                continue;
            used += namesUsedIn(*entry.item);
            text = withCopyOfEntry(text, entry);
        }
    }
    for (qsizetype known = 0; std::exchange(known, used.size()) != used.size();)
        for (const char* table : {"parameters", "definitions"})
            for (const Located& entry : entriesOf(root, groupAt({table})))
                if (used.contains(spelledOut(stemOfKey(entry.name())))) {
                    used += namesUsedIn(*entry.item);
                    text = withCopyOfEntry(text, entry);
                }
    return text;
}

bool holdsParts(const QString& text) {
    try {
        return text.contains("bodies") && !entriesOf(outlineOf(text), groupAt({"bodies"})).empty();
    } catch (const Fault&) {
        return false;
    }
}

Pasted withCopy(const Draft& draft, const QString& copy, std::optional<Vec2> point, const Aim& aim) {
    Scribe scribe(draft);
    const QString own = withFreshNames(copy, draft);
    Selection parts;
    for (const Item root = outlineOf(own); const char* table : copiedTables) {
        for (const Located& entry : entriesOf(root, groupAt({table}))) {
            if (entry.group->arrangement == Arrangement::Keyed && draft.root.find(entry.path) != nullptr)
                continue;
            if (entry.group->section == Section::Body || entry.group->section == Section::Link)
                parts.push_back(
                    entry.group->section == Section::Body
                        ? entry.path
                        : KeyPath{table, static_cast<int>(entriesOf(outlineOf(scribe.text()), *entry.group).size())});
            scribe.setText(withCopyOfEntry(scribe.text(), entry));
        }
    }
    const int first = parts.empty() ? -1 : scribe.redraft().bodyAt(parts[0]);
    if (first < 0)
        throw Fault({}, Core::tr("Select a body to copy. Its links to other selected bodies go with it."));
    const Body& body = scribe.draft().bodies[first];
    double width = 0;
    for (const KeyPath& path : parts)
        if (const int other = scribe.draft().bodyAt(path); other >= 0)
            width = std::max(width, std::abs(scribe.draft().bodies[other].origin.x - body.origin.x) +
                                        2 * scribe.draft().bodies[other].depth({1, 0}, 0));
    const Vec2 target = point.value_or(body.origin + Vec2{width + 4 * aim.grain});
    if (parts.size() == 1 && body.isFree() && body.isEditable())
        return {withPartsMoved(scribe.draft(), parts, body.origin, target, aim), parts};
    shiftParts(scribe, parts, target - body.origin, aim);
    return {scribe.text(), parts};
}

Selection allParts(const Draft& draft) {
    Selection parts;
    std::ranges::transform(draft.bodies, std::back_inserter(parts), &Body::path);
    std::ranges::transform(draft.links, std::back_inserter(parts), &Link::path);
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    return parts;
}

Selection partsWithin(const Draft& draft, Vec2 corner, Vec2 opposite) {
    const auto isInside = [=](Vec2 point) {
        return (point.x - corner.x) * (point.x - opposite.x) <= 0 && (point.y - corner.y) * (point.y - opposite.y) <= 0;
    };
    Selection parts;
    for (const Body& body : draft.bodies)
        if (body.kind != PartBody::Kind::Floor && isInside(body.centre()) &&
            std::ranges::all_of(body.corners(), isInside) && !has(parts, body.path))
            parts.push_back(body.path);
    for (const Link& link : draft.links) {
        const std::span nodes =
            std::span(link.nodes)
                .subspan(link.kind == PartLink::Kind::Slider || link.kind >= PartLink::Kind::Bead ? 1 : 0);
        if (std::ranges::all_of(nodes, [&](const Node& node) { return isInside(draft.placeOf(node)); }) &&
            !has(parts, link.path))
            parts.push_back(link.path);
    }
    return parts;
}

} // namespace llab::drawing

// From the text to the draft. An entry with a mistake is left out, and the rest is tried again.
#include "core/drawing/draft.h"

#include "core/expand/bodies.h"
#include "core/expand/writing_out.h"
#include "core/parts/gauging.h"
#include "core/project/reader.h"

#include <numeric>

namespace llab::drawing {
namespace {

class Drafter {
public:
    /// `entries` has the place in the whole file of each link that is left in `text`.
    Drafter(const QString& text, const std::vector<int>& entries)
        : project_(writtenOut(readProject(text))), gauge_(project_), entries_(entries) {}

    void fill(Draft& draft) {
        std::vector<Body> bodies;
        std::vector<Link> links;
        std::ranges::transform(project_.bodies, std::back_inserter(bodies),
                               [this](const PartBody& body) { return bodyOf(body); });
        std::ranges::transform(project_.links, std::back_inserter(links),
                               [this](const PartLink& link) { return linkOf(link); });
        for (const Parameter& parameter : project_.parameters)
            draft.parameters[parameter.name] = valueOf(parameter.value);
        draft.bodies = std::move(bodies);
        draft.links = std::move(links);
    }

private:
    double valueOf(const Syntax& tree, const Place& place) {
        const double value = terms::isZero(tree) ? 0 : gauge_.valueOf(tree, place);
        constexpr double farthest = 1e9; // a painter's own numbers would overflow
        if (!(std::abs(value) < farthest))
            throw Fault(place, {});
        return value;
    }
    double valueOf(const Formula& formula) { return formula ? valueOf(*formula.tree, formula.place) : 0; }
    Vec2 valueOf(const PointFormula& point) { return {valueOf(point[0]), valueOf(point[1])}; }
    Vec2 valueOf(const terms::Triple& point, const Place& place) {
        return {valueOf(point[0], place), valueOf(point[1], place)};
    }

    void note(Part& part, const char* key, const Formula& formula) {
        try {
            if (formula)
                part.numbers[key] = gauge_.valueOf(*formula.tree, formula.place);
        } catch (const Fault&) { // the run names it, and the picture does without
        }
    }

    Body bodyOf(const PartBody& part) {
        Body body{Part{part.name, {"bodies", part.key}, part.origin != Named::Origin::Typed},
                  part.isSlope() ? PartBody::Kind::Slope : part.kind};
        body.radius = valueOf(part.radius);
        for (const auto& [key, formula] : {std::pair{"radius", &part.radius},
                                           {"length", &part.length},
                                           {"width", &part.size.at(0)},
                                           {"height", &part.size.at(1)},
                                           {"mass", &part.mass},
                                           {"incline", &part.incline},
                                           {"along", &part.along},
                                           {"drop", &part.drop},
                                           {"swing", &part.swing}})
            note(body, key, *formula);
        body.origin = valueOf(part.at);
        body.angle = valueOf(part.angle);
        body.velocity = valueOf(part.velocity);
        body.hasMass = static_cast<bool>(part.mass);
        body.isMirrored = part.isMirrored;
        body.color = part.color;
        body.ownCentre = valueOf(part.centre);
        body.holders = part.holders;
        body.restsOn = namesOf(part.restsOn);
        body.hangsFrom = namesOf(part.hangsFrom);
        for (const terms::Triple& corner : cornersOf(part))
            body.outline.push_back(valueOf(corner, part.place) + body.ownCentre);
        constexpr int pieces = 120;
        for (int i = 0; i <= pieces && part.isCurve(); ++i)
            body.outline.push_back(valueOf(pathAt(part, terms::decimal(1.0 * i / pieces)), part.place) +
                                   body.ownCentre);
        for (const BodySpot& spot : spotsOf(part))
            body.ownSpots.push_back({spot.name, valueOf(spot.at, part.place)});
        for (const BodySide& side : part.isRound() || part.isCurve() ? std::vector<BodySide>() : sidesOf(part))
            body.ownSides.push_back({side.name, valueOf(side.from, part.place), valueOf(side.way, part.place),
                                     valueOf(side.length, part.place), valueOf(side.angle, part.place)});
        return body;
    }

    Link linkOf(const PartLink& part) {
        const std::vector<PartLink>& typed = project_.typed->links;
        const auto entry =
            std::ranges::find(typed, part.place.key, [](const PartLink& link) { return link.place.key; });
        Link link{{part.name, {"links", entries_.at(entry - typed.begin())}, static_cast<bool>(entry->repeat)},
                  part.kind};
        const auto add = [&](const PartPoint& point) {
            link.nodes.push_back({point.body, valueOf(point.at), point.turn});
        };
        add(part.from);
        std::ranges::for_each(part.via, add);
        add(part.to);
        note(link, "length", part.length);
        note(link, "stiffness", part.stiffness);
        note(link, "stretch", part.stretch);
        if (part.onlyPushes) {
            const auto placeOf = [&](const PartPoint& end) {
                return gauge_.valueOf(stanceOf(project_, end.body).place(terms::treesOf(end.at)));
            };
            link.numbers["longest"] = link.numbers.value("length", (placeOf(part.to) - placeOf(part.from)).length() -
                                                                       link.numbers.value("stretch"));
        }
        note(link, "x", part.force[0]);
        note(link, "y", part.force[1]);
        link.vector = {link.numbers.value("x"), link.numbers.value("y")};
        if (!link.vector.isFinite())
            link.vector = {};
        if (part.kind == PartLink::Kind::Slider)
            link.vector = parts::Placement({}, part.from.body < 0 ? 0 : valueOf(project_.bodies[part.from.body].angle))
                              .direction(valueOf(part.direction).unit());
        return link;
    }

    Project project_;
    StartGauge gauge_;
    const std::vector<int>& entries_;
};

/// The smallest entry that holds a place, or else its whole table. Empty if it has none.
KeyPath entryAround(const Item& root, const Place& place) {
    for (const Item& table : root.children) {
        if (!isWithin(place, {table.key}))
            continue;
        for (int i = 0; i < std::ssize(table.children); ++i)
            if (const KeyPath path{table.key, table.form == Item::Form::List ? PathStep(i) : table.children[i].key};
                isWithin(place, path))
                return path;
        return {table.key};
    }
    return {};
}

void addBrokenParts(Draft& draft, const Draft& before) {
    for (const Located& entry : entriesOf(draft.root, groupAt({"bodies"}))) {
        if (draft.bodyAt(entry.path) >= 0 || entry.name().contains('['))
            continue;
        const int known = before.bodyAt(entry.path);
        const Body unknown{
            {entry.name(), entry.path}, PartBody::Kind::Particle, {0.4 * static_cast<double>(draft.bodies.size()), 3}};
        Body& body = draft.bodies.emplace_back(known >= 0 ? before.bodies[known] : unknown);
        body.isBroken = true;
        body.holders.clear();
    }
    for (Link link : before.links) {
        if (draft.linkAt(link.path) >= 0 ||
            draft.root.valueAt(link.path + "name") != before.root.valueAt(link.path + "name") ||
            draft.root.find(link.path) == nullptr)
            continue;
        link.isBroken = true;
        for (Node& node : link.nodes)
            node = {-1, before.placeOf(node)};
        draft.links.push_back(std::move(link));
    }
}

} // namespace

Draft::Draft(const QString& text, const Draft* before) : text(text) {
    try {
        root = outlineOf(text);
        isReadable = true;
    } catch (const Fault&) { // the run names the mistake
    }
    gravity = root.valueAt({"dynamics", "gravity"});
    std::vector<int> entries(entriesOf(root, groupAt({"links"})).size());
    std::iota(entries.begin(), entries.end(), 0);
    constexpr int mostMistakes = 40;
    QString rest = text;
    for (int tries = 0; isReadable && tries < mostMistakes; ++tries) {
        try {
            if (const Item left = tries == 0 ? root : outlineOf(rest); !entriesOf(left, groupAt({"bodies"})).empty())
                Drafter(rest, entries).fill(*this);
            break;
        } catch (const Fault& fault) {
            const KeyPath path = entryAround(outlineOf(rest), fault.diagnostic().place);
            if (path.empty())
                break;
            rest = without(rest, path);
            if (path.size() == 2 && path[0] == PathStep("links") && std::holds_alternative<int>(path[1]))
                entries.erase(entries.begin() + std::get<int>(path[1]));
        }
    }
    if (isReadable) {
        addBrokenParts(*this, before != nullptr ? *before : Draft());
    } else if (before != nullptr) {
        bodies = before->bodies;
        links = before->links;
        std::ranges::for_each(bodies, [](Part& part) { part.isBroken = true; });
        std::ranges::for_each(links, [](Part& part) { part.isBroken = true; });
    }
}

} // namespace llab::drawing

#include "core/drawing/inquiries.h"

#include "core/drawing/dimensions.h"
#include "core/drawing/scribe.h"
#include "core/formula/names.h"
#include "core/numerics/tolerances.h"

namespace llab::drawing {
namespace {

/// The height of its lowest point, as it moves. Empty where that takes too long a formula.
QString bottomOf(const Draft& draft, const Body& body) {
    const auto sized = [&](const KeyPath& key) {
        const QString formula = draft.root.find(body.path)->valueAt(key);
        return isName(formula) || formula.toDouble() > 0 ? formula : '(' + formula + ')';
    };
    if (body.kind == PartBody::Kind::Block)
        return QString("%1.y - (%2 abs(sin(%1.angle)) + %3 abs(cos(%1.angle)))/2")
            .arg(body.name, sized({"size", 0}), sized({"size", 1}));
    if (body.kind == PartBody::Kind::Bar && draft.root.find(body.path + "length") != nullptr)
        return QString("%1.y - %2 abs(sin(%1.angle))/2").arg(body.name, sized({"length"}));
    if (!body.outline.empty())
        return {};
    return body.name + ".y" + (body.isRound() ? " - " + sized({"radius"}) : QString());
}

/// The name of a link that has one of its own, or nothing.
QString ownNameOf(const Draft& draft, const Link& link) {
    return draft.root.find(link.path + "name") != nullptr ? link.name : QString();
}

bool isTie(const Link& link) {
    return link.kind >= PartLink::Kind::Rod && link.kind <= PartLink::Kind::Spring;
}

bool turns(const Body& body) {
    return body.kind != PartBody::Kind::Particle;
}

std::optional<KeyPath> traceOf(const Draft& draft, const QString& body) {
    for (const Located& shape : entriesOf(draft.root, groupAt({"shapes"})))
        if (shape.item->valueAt({"kind"}) == "trail" && shape.item->valueAt({"frame"}) == body)
            return shape.path;
    return std::nullopt;
}

/// The last entry that is for these two bodies alone.
std::optional<Located> surfaceBetween(const Draft& draft, const QStringList& names) {
    std::optional<Located> found;
    for (const Located& surface : entriesOf(draft.root, groupAt({"surfaces"})))
        if (names.contains(surface.item->valueAt({"between", 0})) &&
            names.contains(surface.item->valueAt({"between", 1})))
            found = surface;
    return found;
}

/// The forces of a link, each with its place. A pulley with a mass makes a rope's spans differ.
std::vector<std::pair<QString, QString>> forcesOf(const Draft& draft, const Link& link, int nextTo = -1) {
    const auto isHeavy = [&](const Node& node) {
        return node.body >= 0 && draft.bodies[node.body].hasMass && !draft.bodies[node.body].isLight();
    };
    if (std::none_of(link.nodes.begin() + 1, link.nodes.end() - 1, isHeavy))
        return {{link.name + ".force", link.name}};
    const auto nameOf = [&](const Node& node) {
        return node.body >= 0 ? draft.bodies[node.body].name : Core::tr("a fixed point");
    };
    std::vector<std::pair<QString, QString>> spans;
    for (std::size_t k = 1; k < link.nodes.size(); ++k)
        if (nextTo < 0 || link.nodes[k - 1].body == nextTo || link.nodes[k].body == nextTo)
            spans.emplace_back(
                QString("%1.force[%2]").arg(link.name).arg(k),
                Core::tr("%1 between %2 and %3").arg(link.name, nameOf(link.nodes[k - 1]), nameOf(link.nodes[k])));
    return spans;
}

/// With `body` -1 all that a link has to tell, and else how it pulls on that body.
std::vector<Inquiry> forceFindingsOf(const Draft& draft, const Link& link, int body) {
    if (ownNameOf(draft, link).isEmpty())
        return {};
    std::vector<Inquiry> findings;
    for (const auto& [force, where] : forcesOf(draft, link, body)) {
        const QString name = QString(force).remove(".force").remove(']');
        findings.push_back(
            {(isTie(link) ? Core::tr("The tension in %1 at the start") : Core::tr("The force of %1 at the start"))
                 .arg(where),
             "force_" + name,
             {"initial(" + force + ')'},
             "N"});
        if (body < 0)
            findings.push_back(
                {(isTie(link) ? Core::tr("The largest tension in %1") : Core::tr("The largest force of %1")).arg(where),
                 "largest_" + name,
                 {"highest(" + force + ')'},
                 "N"});
    }
    if (link.kind == PartLink::Kind::Spring && body < 0) {
        findings.push_back({Core::tr("How far it is stretched at most"),
                            "stretched_" + link.name,
                            {"highest(" + link.name + ".stretch)"},
                            "m"});
        findings.push_back({Core::tr("How far it is compressed at most"),
                            "compressed_" + link.name,
                            {"-lowest(" + link.name + ".stretch)"},
                            "m"});
        findings.push_back(
            {Core::tr("How hard it pushes at most"), "push_" + link.name, {"-lowest(" + link.name + ".force)"}, "N"});
    }
    return findings;
}

/// For a body's centre, a height just below the top of a track that sets out to the right and turns back over itself. A
/// body that falls off on the way up stays below it. Empty if there is no such loop.
QString loopsTopOf(const Draft& draft, const Body& track, const Body& body) {
    const std::vector<Vec2> points = track.corners();
    const auto turn = std::ranges::adjacent_find(points, [](Vec2 a, Vec2 b) { return b.x < a.x; });
    if (track.kind != PartBody::Kind::Track || turn == points.begin() || turn == points.end())
        return {};
    const auto top = std::adjacent_find(turn, points.end(), [](Vec2 a, Vec2 b) { return b.y < a.y; });
    const double height = (top != points.end() ? top : turn)->y - track.origin.y;
    // A drawn one has its radius as its first factor, and the height then follows that.
    const QString radius = draft.root.valueAt(track.path + "path" + 0).section(' ', 0, 0);
    const double radii = draft.parameters.contains(radius) ? height / draft.parameters[radius] : 0;
    return track.name + ".y + " +
           (std::abs(radii - 2) < 0.05 ? "1.9999 " + radius : brief((1 - tolerance::slight) * height, 4)) +
           (body.radius > 0 ? " - (" + draft.root.valueAt(body.path + "radius") + ')' : QString());
}

struct NamedContact {
    QString name;
    QString needs; ///< the text that has its entry, if there is none yet
};

std::optional<NamedContact> contactBetween(const Draft& draft, const Body& body, const Body& support) {
    const std::vector<Dimension> grips = dimensionsOf(draft, {body.path, support.path});
    const std::optional<Located> surface = surfaceBetween(draft, {body.name, support.name});
    if (grips.empty() || (surface && surface->name().isEmpty()))
        return std::nullopt;
    if (surface)
        return NamedContact{surface->name(), {}};
    return NamedContact{Scribe(draft).freshName("contact"),
                        withDimension(draft, grips.back(), grips.back().valueText())};
}

/// For the supports that have no entry of their own with it yet.
std::vector<Inquiry> supportsOf(const Draft& draft, const Body& body) {
    std::vector<Inquiry> findings;
    for (const int holder :
         std::span(body.holders).first(std::min<std::size_t>(body.holders.size(), body.restsOn.size()))) {
        const Body& support = draft.bodies[holder];
        if (const auto contact = contactBetween(draft, body, support); contact && !contact->needs.isEmpty())
            findings.push_back({Core::tr("The normal force of %1 at the start").arg(support.name),
                                "normal_" + support.name,
                                {"initial(" + contact->name + ".force)"},
                                "N",
                                contact->needs});
    }
    return findings;
}

/// Where a body lets go of the round body or the track on which it starts, or of the wall on which it leans.
std::vector<Inquiry> leavingsOf(const Draft& draft, const Body& body) {
    if (body.restsOn.empty() || body.holders.size() != static_cast<std::size_t>(body.restsOn.size()))
        return {};
    const Body& support = draft.bodies[body.holders.back()];
    const bool leans = body.holders.size() == 2;
    if (!leans && !support.isRound() && support.kind != PartBody::Kind::Track)
        return {};
    const std::optional<NamedContact> contact = contactBetween(draft, body, support);
    if (!contact)
        return {};
    const QString& name = contact->name;
    const QString& needs = contact->needs;
    const auto atLeaving = [&](const QString& value) {
        return QStringList{QString("at(%1, %2.force < 0)").arg(value, name)};
    };
    const QString top = loopsTopOf(draft, support, body);
    const QString height = body.name + ".y" + (top.isEmpty() ? QString() : " - " + support.name + ".y");
    std::vector<Inquiry> all{{(top.isEmpty() ? Core::tr("The height at which it leaves %1")
                                             : Core::tr("How far above its foot it leaves %1"))
                                  .arg(support.name),
                              "leaves_at_" + body.name, atLeaving(height), "m", needs},
                             {Core::tr("How fast it leaves %1").arg(support.name), "leaving_speed_" + body.name,
                              atLeaving("abs(" + body.name + ".at')"), "m/s", needs}};
    if (support.isRound())
        all.push_back({Core::tr("The angle from the top at which it leaves %1, in degrees").arg(support.name),
                       "leaving_angle_" + body.name,
                       atLeaving(QString("abs(atan2(%1.x - %2.x, %1.y - %2.y))/deg").arg(body.name, support.name)),
                       {},
                       needs});
    if (leans && turns(body))
        all.push_back({Core::tr("Its angle when it leaves %1, in degrees").arg(support.name),
                       "leaving_angle_" + body.name,
                       atLeaving(QString("asin(abs(sin(%1.angle)))/deg").arg(body.name)),
                       {},
                       needs});
    if (!top.isEmpty()) {
        const QString atTop = QString("%1.x' < 0 and %1.y' < 0 and %1.y > %2").arg(body.name, top);
        all.push_back({Core::tr("The normal force at the top of the loop"),
                       "top_force_" + body.name,
                       {QString("at(%1.force, %2)").arg(name, atTop)},
                       "N",
                       needs});
        all.push_back({Core::tr("Its speed at the top of the loop"),
                       "top_speed_" + body.name,
                       {QString("at(abs(%1.at'), %2)").arg(body.name, atTop)},
                       "m/s",
                       needs});
    }
    return all;
}

} // namespace

std::vector<Inquiry> plotsOf(const Draft& draft, const KeyPath& part) {
    if (const int index = draft.linkAt(part); index >= 0) {
        const Link& link = draft.links[index];
        if (ownNameOf(draft, link).isEmpty())
            return {};
        QStringList forces;
        for (const auto& [force, where] : forcesOf(draft, link))
            forces << force;
        std::vector<Inquiry> plots{{isTie(link) ? Core::tr("Tension") : Core::tr("Force"), {}, forces, "N"}};
        if (link.kind == PartLink::Kind::Spring)
            plots.push_back({Core::tr("Stretch"), {}, {link.name + ".stretch"}, "m"});
        return plots;
    }
    const int index = draft.bodyAt(part);
    if (index < 0 || !draft.bodies[index].hasMass)
        return {};
    const QString& name = draft.bodies[index].name;
    std::vector<Inquiry> plots{{Core::tr("Position"), {}, {name + ".x", name + ".y"}, "m"},
                               {Core::tr("Height"), {}, {name + ".y"}, "m"},
                               {Core::tr("Velocity"), {}, {name + ".x'", name + ".y'"}, "m/s"},
                               {Core::tr("Speed"), {}, {"abs(" + name + ".at')"}, "m/s"},
                               {Core::tr("Acceleration"), {}, {name + ".x''", name + ".y''"}, "m/s^2"}};
    if (turns(draft.bodies[index]))
        plots.insert(plots.end(), {{Core::tr("Angle"), {}, {name + ".angle"}, "rad"},
                                   {Core::tr("Angular velocity"), {}, {name + ".angle'"}, "rad/s"}});
    return plots;
}

std::vector<Inquiry> findingsOf(const Draft& draft, const KeyPath& part) {
    std::vector<Inquiry> findings;
    if (const int link = draft.linkAt(part); link >= 0)
        return forceFindingsOf(draft, draft.links[link], -1);
    const int index = draft.bodyAt(part);
    if (index < 0 || !draft.bodies[index].hasMass)
        return findings;
    const Body& body = draft.bodies[index];
    const auto add = [&](const QString& label, const char* stem, const QString& formula, const char* unit) {
        findings.push_back({label, stem + body.name, {QString(formula).replace('@', body.name)}, unit});
    };
    add(Core::tr("Its acceleration at the start"), "a_", "initial(abs(@.at''))", "m/s^2");
    if (turns(body))
        add(Core::tr("Its angular acceleration at the start"), "spin_up_", "initial(@.angle'')", "rad/s^2");
    add(Core::tr("Its greatest speed"), "fastest_", "highest(abs(@.at'))", "m/s");
    add(Core::tr("Its highest point"), "highest_", "highest(@.y)", "m");
    add(Core::tr("How high it rises"), "rise_", "highest(@.y) - initial(@.y)", "m");
    add(Core::tr("Its lowest point"), "lowest_", "lowest(@.y)", "m");
    add(Core::tr("How far it travels in the whole run"), "path_", "integral(abs(@.at'))", "m");
    if (body.velocity.x != 0) {
        const QString stops = body.velocity.x > 0 ? "@.x' < 1e-9" : "@.x' > -1e-9"; // friction may hold it at 0
        add(Core::tr("When it stops or turns back"), "stops_", "when(" + stops + ')', "s");
        add(Core::tr("How far it gets before that"), "stops_after_",
            QString("hypot(at(@.x, %1) - initial(@.x), at(@.y, %1) - initial(@.y))").arg(stops), "m");
    }
    add(Core::tr("Its velocity to the right, at the end of the run"), "final_vx_", "final(@.x')", "m/s");
    if (turns(body))
        add(Core::tr("Its greatest angular velocity"), "fastest_spin_", "highest(abs(@.angle'))", "rad/s");
    findings.push_back({Core::tr("The energy that all impacts and friction take"), "lost", {"final(heat)"}, "J"});
    std::ranges::copy(leavingsOf(draft, body), std::back_inserter(findings));
    const int tie = indexOf(draft.links, body.hangsFrom.value(0));
    const bool isBob = tie >= 0 && draft.links[tie].nodes.size() == 2 && isTie(draft.links[tie]) &&
                       draft.links[tie].kind != PartLink::Kind::Spring && draft.links[tie].nodes[0].body < 0;
    if (isBob)
        add(Core::tr("How far it swings from straight down, in degrees"), "swing_", "highest(abs(theta_@))/deg", "");
    const bool bobs = body.numbers.contains("drop") && body.numbers.value("swing") == 0 && body.velocity.x == 0;
    // Past 90°, x has three maxima in each swing. But one that is thrown may go over the top, where its angle jumps.
    const bool swings = isBob && body.velocity == Vec2();
    add(Core::tr("Its period"), "period_", swings ? "period(theta_@)" : (bobs ? "period(@.y)" : "period(@.x)"), "s");
    const auto floor = std::ranges::find_if(
        draft.bodies, [](const Body& other) { return other.kind == PartBody::Kind::Floor && other.angle == 0; });
    if (const QString bottom = body.isEditable() ? bottomOf(draft, body) : QString();
        floor != draft.bodies.end() && !bottom.isEmpty() &&
        !(body.restsOn.contains(floor->name) && body.velocity.y <= 0)) {
        const QString lands = QString("%1 < %2.y + 1e-9").arg(bottom, floor->name); // it never sinks in
        add(Core::tr("When it lands on %1").arg(floor->name), "lands_", "when(" + lands + ')', "s");
        add(Core::tr("Where it lands"), "range_", "at(@.x, " + lands + ") - initial(@.x)", "m");
        add(Core::tr("How fast it lands"), "landing_speed_", "at(abs(@.at'), " + lands + ')', "m/s");
    }
    for (const Link& link : draft.links)
        if (link.holds(index) && link.kind != PartLink::Kind::Push)
            std::ranges::copy(forceFindingsOf(draft, link, index), std::back_inserter(findings));
    std::ranges::copy(supportsOf(draft, body), std::back_inserter(findings));
    for (const Located& surface : entriesOf(draft.root, groupAt({"surfaces"}))) {
        if (surface.name().isEmpty() || surface.name().contains('[') || surface.field("sticks") != nullptr ||
            !namesUsedIn(*surface.item).contains(body.name))
            continue;
        findings.push_back({Core::tr("The normal force of %1 at the start").arg(surface.name()),
                            "normal_" + surface.name(),
                            {"initial(" + surface.name() + ".force)"},
                            "N"});
        findings.push_back({Core::tr("The friction of %1 at the start").arg(surface.name()),
                            "friction_" + surface.name(),
                            {"initial(abs(" + surface.name() + ".friction))"},
                            "N"});
    }
    return findings;
}

QString withRolling(const Draft& draft, const KeyPath& body) {
    // On a slope, a hoop needs the most: half the tangent of the incline.
    constexpr const char* ample = "3";
    for (const Dimension& dimension : dimensionsOf(draft, {body}))
        if (dimension.measure == Measure::Friction)
            return withDimension(draft, dimension, ample);
    return draft.text;
}

QString withSticking(const Draft& draft, const Selection& pair) {
    QStringList names;
    for (const KeyPath& body : pair)
        names << draft.partAt(body)->name;
    return withItem(draft.text, {"surfaces"}, {{"between", namesLiteral(names)}, {"sticks", "true"}});
}

bool isTraced(const Draft& draft, const QString& body) {
    return traceOf(draft, body).has_value();
}

QString withTrace(const Draft& draft, const QString& body, bool traces) {
    if (const std::optional<KeyPath> trace = traceOf(draft, body))
        return traces ? draft.text : without(draft.text, *trace);
    const Literals trail{
        {"kind", stringLiteral("trail")}, {"frame", stringLiteral(body)}, {"at", "[0, 0]"}, {"length", "60"}};
    return traces ? withItem(draft.text, {"shapes"}, trail) : draft.text;
}

} // namespace llab::drawing

#include "core/drawing/inquiries.h"

#include "core/drawing/dimensions.h"
#include "core/drawing/scribe.h"
#include "core/formula/names.h"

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

/// Where a body lets go of the round body or the track on which it starts.
std::vector<Inquiry> leavingsOf(const Draft& draft, const Body& body) {
    if (body.restsOn.size() != 1 || body.holders.empty())
        return {};
    const Body& support = draft.bodies[body.holders[0]];
    const std::vector<Dimension> grips = dimensionsOf(draft, {body.path, support.path});
    if ((!support.isRound() && support.kind != PartBody::Kind::Track) || grips.empty())
        return {};
    const std::optional<Located> surface = surfaceBetween(draft, {body.name, support.name});
    const QString name = surface ? surface->name() : Scribe(draft).freshName("contact");
    if (name.isEmpty())
        return {};
    const QString needs = surface ? QString() : withDimension(draft, grips.back(), grips.back().valueText());
    const auto atLeaving = [&](const QString& value) {
        return QStringList{QString("at(%1, %2.force < 0)").arg(value, name)};
    };
    std::vector<Inquiry> all{{Core::tr("The height at which it leaves %1").arg(support.name), "leaves_at_" + body.name,
                              atLeaving(body.name + ".y"), "m", needs},
                             {Core::tr("How fast it leaves %1").arg(support.name), "leaving_speed_" + body.name,
                              atLeaving("abs(" + body.name + ".at')"), "m/s", needs}};
    if (support.isRound())
        all.push_back({Core::tr("The angle from the top at which it leaves %1, in degrees").arg(support.name),
                       "leaving_angle_" + body.name,
                       atLeaving(QString("abs(atan2(%1.x - %2.x, %1.y - %2.y))/deg").arg(body.name, support.name)),
                       {},
                       needs});
    return all;
}

} // namespace

std::vector<Inquiry> plotsOf(const Draft& draft, const KeyPath& part) {
    if (const int index = draft.linkAt(part); index >= 0) {
        const Link& link = draft.links[index];
        if (ownNameOf(draft, link).isEmpty())
            return {};
        return {{isTie(link) ? Core::tr("Tension") : Core::tr("Force"), {}, {link.name + ".force"}, "N"}};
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
    const auto addForces = [&](const Link& link, bool isOwn) {
        const QString force = link.name + ".force";
        if (ownNameOf(draft, link).isEmpty())
            return;
        findings.push_back(
            {(isTie(link) ? Core::tr("The tension in %1 at the start") : Core::tr("The force of %1 at the start"))
                 .arg(link.name),
             "force_" + link.name,
             {"initial(" + force + ')'},
             "N"});
        if (isOwn)
            findings.push_back({isTie(link) ? Core::tr("The largest tension") : Core::tr("The largest force"),
                                "largest_" + link.name,
                                {"highest(" + force + ')'},
                                "N"});
    };
    if (const int link = draft.linkAt(part); link >= 0)
        addForces(draft.links[link], true);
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
    add(Core::tr("How far it travels"), "path_", "integral(abs(@.at'))", "m");
    if (body.velocity.x != 0)
        add(Core::tr("When it stops or turns back"), "stops_",
            body.velocity.x > 0 ? "when(@.x' < 0)" : "when(@.x' > 0)", "s");
    add(Core::tr("Its velocity to the right, at the end of the run"), "final_vx_", "final(@.x')", "m/s");
    if (turns(body))
        add(Core::tr("Its greatest angular velocity"), "fastest_spin_", "highest(abs(@.angle'))", "rad/s");
    findings.push_back({Core::tr("The energy that all impacts and friction take"), "lost", {"final(heat)"}, "J"});
    std::ranges::copy(leavingsOf(draft, body), std::back_inserter(findings));
    const bool bobs = body.numbers.contains("drop") && body.numbers.value("swing") == 0 && body.velocity.x == 0;
    add(Core::tr("Its period"), "period_", bobs ? "period(@.y)" : "period(@.x)", "s");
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
            addForces(link, false);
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

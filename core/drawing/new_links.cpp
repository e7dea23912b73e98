#include "core/drawing/releasing.h"
#include "core/drawing/tools.h"
#include "core/formula/names.h"
#include "core/numerics/tolerances.h"

namespace llab::drawing {
namespace {

/// Throws a `Fault` if there is none.
int moverAt(const Draft& draft, Vec2 point, const Aim& aim) {
    const int body = draft.bodyUnder(point, aim.reach);
    if (body < 0 || !draft.bodies[body].hasMass || draft.bodies[body].isBroken)
        throw Fault({}, Core::tr("Click on a body that has a mass."));
    return body;
}

/// The node of a body, and the one from which it would hang.
std::pair<std::size_t, std::size_t> holdIn(const Link& link, int body) {
    if (link.nodes.size() > 2 && link.nodes[0].body == body && link.nodes[1].body == body)
        return {1, 2};
    const auto own = static_cast<std::size_t>(std::ranges::find(link.nodes, body, &Node::body) - link.nodes.begin());
    return {own, own == 0 ? 1 : own - 1};
}

/// Whether a link that ends on a body which lies on a surface, or on a rail, is meant to run along that.
bool runsAlong(const Draft& draft, const Node& end, const Node& next, bool isFirst) {
    if (end.body < 0)
        return false;
    const Body& body = draft.bodies[end.body];
    if (body.kind != PartBody::Kind::Block || !body.hasMass ||
        (body.restsOn.isEmpty() && !draft.hasLink(end.body, PartLink::Kind::Slider)))
        return false;
    const Vec2 far =
        body.placement().ownPlace(isFirst ? draft.spanOf(end, next).second : draft.spanOf(next, end).first);
    return std::abs(far.y) < 0.55 * body.numbers["height"] && std::abs(far.x) > body.numbers["width"] / 2;
}

/// The `incline` at which a straight link from `far` meets a block's centre along its surface, and so cannot tip it.
/// Empty if it is not meant to, or `far` cannot move there. One on the block's own support becomes a point of the
/// world.
QString aimAtCentre(const Draft& draft, const Anchor& end, Anchor& far, const Aim& aim) {
    if (!aim.snaps || end.node.own != Vec2() || !runsAlong(draft, end.node, far.node, true))
        return {};
    const Body& block = draft.bodies[end.node.body];
    const Vec2 place = draft.placeOf(far.node);
    const Body* holder = far.node.body < 0 ? nullptr : &draft.bodies[far.node.body];
    if (holder != nullptr && !holder->hasMass && block.restsOn.contains(holder->name))
        far = {{-1, aim.rounded(place)}};
    else if (holder != nullptr && holder->kind != PartBody::Kind::Floor)
        return {};
    if (std::abs(place.x - block.centre().x) < aim.grain || block.restsOn.size() != 1)
        return {};
    QString heading = headingFrom(draft, end.node.body, wayOf(std::atan(std::tan(block.angle))), aim);
    if (place.x > block.centre().x || block.angle == 0)
        return heading;
    return isName(heading) ? '-' + heading : "-(" + heading + ')';
}

/// Makes a new pin place one of its bodies, or two as an elbow.
class JointPlanner {
public:
    JointPlanner(Scribe& scribe, QString name) : scribe_(scribe), draft_(scribe.draft()), name_(std::move(name)) {}

    bool plan(int from, int to, Vec2 at) {
        for (const auto step :
             {&JointPlanner::hangIfFree, &JointPlanner::hangIfResting, &JointPlanner::bend, &JointPlanner::span})
            for (const auto& [body, other] : {std::pair{to, from}, {from, to}})
                if (body >= 0 && draft_.bodies[body].hasMass && draft_.bodies[body].isEditable() &&
                    !draft_.follows(other, body) && (this->*step)(body, other, at))
                    return true;
        return false;
    }

private:
    /// The pin by which alone a body is placed, or null.
    const Link* lonePinOf(int body) const {
        const bool isOnOne = body >= 0 && draft_.bodies[body].isEditable() && draft_.bodies[body].hangsFrom.size() == 1;
        const int link = isOnOne ? indexOf(draft_.links, draft_.bodies[body].hangsFrom[0]) : -1;
        return link >= 0 && draft_.links[link].kind == PartLink::Kind::Pin ? &draft_.links[link] : nullptr;
    }

    bool hangIfFree(int body, int other, Vec2 at) {
        return draft_.bodies[body].isFree() && !draft_.hasLink(body, PartLink::Kind::Slider) && hang(body, other, at);
    }

    bool hangIfResting(int body, int other, Vec2 at) {
        const bool isOnFixed = other < 0 || !draft_.bodies[other].hasMass;
        return isOnFixed && !draft_.bodies[body].restsOn.isEmpty() && hang(body, other, at);
    }

    bool hang(int body, int /*other*/, Vec2 /*at*/) {
        release(scribe_, draft_.bodies[body]);
        scribe_.remove(draft_.bodies[body].path, {"at"});
        scribe_.set(draft_.bodies[body].path + "hangs_from", stringLiteral(name_));
        return true;
    }

    struct Arm {
        int body = 0;
        QString pin;
        Vec2 pivot;
    };

    void makeElbow(Arm one, Arm other, const QString& pin, Vec2 elbow) {
        if (other.body < one.body)
            std::swap(one, other);
        for (const Arm& arm : {one, other}) {
            scribe_.remove(draft_.bodies[arm.body].path, {"angle"});
            scribe_.set(draft_.bodies[arm.body].path + "hangs_from", namesLiteral({arm.pin, pin}));
        }
        if (cross(other.pivot - one.pivot, elbow - one.pivot) < 0)
            scribe_.set(draft_.bodies[one.body].path + "mirrored", "true");
    }

    bool bend(int body, int other, Vec2 at) {
        const Link* pin = lonePinOf(body);
        if (pin == nullptr)
            return false;
        const Vec2 pivot = draft_.placeOf(pin->nodes[0]);
        const int before = pin->nodes[holdIn(*pin, body).second].body;
        if (const Link* second = lonePinOf(other); second != nullptr && !draft_.follows(body, other))
            makeElbow({body, pin->name, pivot}, {other, second->name, draft_.placeOf(second->nodes[0])}, name_, at);
        else if (const Link* first = lonePinOf(before); first != nullptr && !draft_.follows(other, before))
            makeElbow({body, name_, at}, {before, first->name, draft_.placeOf(first->nodes[0])}, pin->name, pivot);
        else
            return false;
        return true;
    }

    bool span(int body, int /*other*/, Vec2 /*at*/) {
        const Link* pin = lonePinOf(body);
        if (pin == nullptr || draft_.bodies[body].kind != PartBody::Kind::Bar)
            return false;
        scribe_.remove(draft_.bodies[body].path, {"angle", "length"});
        scribe_.set(draft_.bodies[body].path + "hangs_from", namesLiteral({pin->name, name_}));
        return true;
    }

    Scribe& scribe_;
    const Draft& draft_;
    QString name_;
};

/// A rope that ends on the rim of a disc is wound on it.
std::optional<Anchor> drumAt(const Draft& draft, const Anchor& end, Vec2 next, int sense) {
    if (end.spot.isEmpty() || !draft.bodies[end.node.body].isRound() ||
        draft.bodies[end.node.body].kind == PartBody::Kind::Ball)
        return std::nullopt;
    const Vec2 centre = draft.bodies[end.node.body].origin;
    const Vec2 arm = (draft.placeOf(end.node) - centre).unit();
    const double side = cross(arm, (next - centre).unit());
    return std::abs(side) < 0.5 ? std::nullopt : std::optional(Anchor{{end.node.body, {}, side * sense > 0 ? 1 : -1}});
}

/// A loose pulley gets the size at which the rope rises straight from both its sides, if it nearly does.
void plumbLoosePulleys(Scribe& scribe, int index) {
    const Link link = scribe.draft().links[index];
    for (std::size_t k = 1; k + 1 < link.nodes.size(); ++k) {
        const Draft& draft = scribe.draft();
        const Node& node = link.nodes[k];
        const Node& next = link.nodes[k + 1];
        if (node.turn == 0 || node.body < 0 || !draft.bodies[node.body].hangsFrom.contains(link.name))
            continue;
        const Body& pulley = draft.bodies[node.body];
        const auto [start, end] = draft.spanOf(node, next);
        const double rim = draft.placeOf(next).x + draft.signedRadius(next);
        const double radius = (node.turn * (rim - pulley.origin.x) + pulley.radius) / 2;
        if (pulley.numbers["swing"] != 0 || std::abs(end.x - start.x) > 0.3 * (end.y - start.y) ||
            radius < pulley.radius / 3 || radius > 3 * pulley.radius)
            continue;
        scribe.setMeasure(pulley.path + "radius", Measure::Length, Aim{tolerance::closed}.rounded(radius));
        scribe.redraft();
    }
}

} // namespace

std::pair<double, double> dropAndSwing(const Draft& draft, const Link& link, int body, Vec2 centre, const Aim& aim) {
    const auto [own, other] = holdIn(link, body);
    Draft moved;
    moved.bodies = draft.bodies;
    moved.bodies[body].origin = draft.bodies[body].origin + centre - draft.bodies[body].centre();
    const auto [start, end] = moved.spanOf(link.nodes[std::min(own, other)], link.nodes[std::max(own, other)]);
    const Vec2 down = own > other ? end - start : start - end;
    const double swing = std::atan2(down.x, -down.y);
    const double plumb =
        !aim.snaps ? 0 : (link.nodes.size() > 2 || link.kind == PartLink::Kind::Spring ? 25 : 6) * degree;
    return std::abs(swing) < plumb ? std::pair(aim.size(down.y), 0.0)
                                   : std::pair(aim.size(down.length()), aim.turn(swing));
}

void hangAt(Scribe& scribe, const Link& link, std::size_t node, const Aim& aim) {
    const Draft& draft = scribe.draft();
    const int index = link.nodes[node].body;
    if (index < 0 || !aim.snaps)
        return;
    const Body& body = draft.bodies[index];
    const int holder = link.nodes[holdIn(link, index).second].body;
    const auto leads = [&](int other) { return draft.follows(other, index); };
    if (!body.hasMass || !body.isFree() || !body.isEditable() || leads(holder) ||
        draft.hasLink(index, PartLink::Kind::Slider) || draft.hasLink(index, PartLink::Kind::Pin) ||
        draft.hasLink(index, PartLink::Kind::Weld))
        return;
    const auto [drop, swing] = dropAndSwing(draft, link, index, body.centre(), aim);
    const bool isLone = link.nodes.size() == 2 && link.kind != PartLink::Kind::Spring;
    if (std::abs(swing) > 80 * degree && !isLone)
        return;
    scribe.remove(body.path, {"at"});
    scribe.set(body.path + "hangs_from", stringLiteral(link.name));
    scribe.set(body.path + "drop",
               isLone ? stringLiteral(scribe.newSymbol("L", Measure::Length, drop)) : numberText(drop));
    scribe.setAngle(body.path + "swing", swing);
    scribe.redraft();
}

void drawTie(Scribe& scribe, const Gesture& gesture, PartLink::Kind kind) {
    const Draft& draft = scribe.draft();
    const Aim& aim = gesture.aim;
    const Anchor from = anchorAt(draft, gesture.points.front(), aim);
    const Anchor to = anchorAt(draft, gesture.points.back(), aim, gesture.via.empty() ? from.node.body : -1);
    if (gesture.via.empty() && (draft.placeOf(to.node) - draft.placeOf(from.node)).length() < aim.grain / 2)
        throw Fault({}, Core::tr("Its two ends need to be apart."));
    std::vector<Anchor> anchors{from};
    for (const Node& node : gesture.via)
        anchors.push_back({node});
    anchors.push_back(to);
    if (const auto drum =
            kind == PartLink::Kind::Rope ? drumAt(draft, from, draft.placeOf(anchors[1].node), 1) : std::nullopt)
        anchors.insert(anchors.begin() + 1, *drum);
    if (const auto drum =
            kind == PartLink::Kind::Rope ? drumAt(draft, to, draft.placeOf(anchors.end()[-2].node), -1) : std::nullopt)
        anchors.insert(anchors.end() - 1, *drum);
    QString incline = anchors.size() == 2 ? aimAtCentre(draft, anchors[1], anchors[0], aim) : QString();
    if (anchors.size() == 2 && incline.isEmpty())
        incline = aimAtCentre(draft, anchors[0], anchors[1], aim);
    const bool mayShift = aim.snaps && incline.isEmpty();
    Literals literals{
        {"from", anchors[0].literal(draft, mayShift && runsAlong(draft, from.node, anchors[1].node, true))}};
    QStringList via;
    for (const Anchor& anchor : std::span(anchors).subspan(1, anchors.size() - 2))
        via << anchor.literal(draft);
    if (!via.isEmpty())
        literals.emplace_back("via", listLiteral(via));
    const bool isParallel = mayShift && !literals[0].second.contains("parallel") &&
                            runsAlong(draft, to.node, anchors.end()[-2].node, false);
    literals.emplace_back("to", anchors.back().literal(draft, isParallel));
    if (!incline.isEmpty())
        literals.emplace_back("incline", formulaLiteral(incline));
    if (kind == PartLink::Kind::Spring)
        literals.emplace_back("stiffness", stringLiteral(scribe.newSymbol("k", Measure::Stiffness, 20)));
    const QString name = scribe.newLink(kind, literals);
    const int index = indexOf(scribe.redraft().links, name);
    if (index < 0)
        return;
    const Link& link = scribe.draft().links[index];
    // The lower end first, so that a body hangs from the one above it.
    const bool endsLower = draft.placeOf(to.node).y <= draft.placeOf(from.node).y;
    for (std::size_t k = 0; k < link.nodes.size(); ++k)
        hangAt(scribe, link, endsLower ? link.nodes.size() - 1 - k : k, aim);
    if (aim.snaps)
        plumbLoosePulleys(scribe, index);
    // With a length of its own, moving an end stretches a spring. A rounded one would do so from the start.
    const double length = scribe.draft().lengthOf(scribe.draft().links[index]);
    if (const double round = Aim{aim.grain / 10}.rounded(length);
        kind == PartLink::Kind::Spring && std::abs(round - length) < tolerance::closed)
        scribe.set(link.path + "length", stringLiteral(scribe.newSymbol("l", Measure::Length, round)));
}

void drawPendulum(Scribe& scribe, const Gesture& gesture) {
    const Draft& draft = scribe.draft();
    const Anchor pivot = anchorAt(draft, gesture.points[0], gesture.aim);
    const Vec2 down = gesture.isClick() ? 15 * gesture.aim.grain * wayOf(-60 * degree)
                                        : gesture.points[1] - draft.placeOf(pivot.node);
    const QString mass = scribe.newSymbol("m", Measure::Mass, 1);
    const KeyPath bob{"bodies", scribe.newBody("bob", "particle", {{"mass", stringLiteral(mass)}})};
    const QString rod = scribe.newLink(
        PartLink::Kind::Rod, {{"from", pivot.literal(draft)}, {"to", stringLiteral(std::get<QString>(bob[1]))}});
    scribe.set(bob + "hangs_from", stringLiteral(rod));
    scribe.set(bob + "drop", stringLiteral(scribe.newSymbol("L", Measure::Length, gesture.aim.size(down.length()))));
    scribe.setAngle(bob + "swing", gesture.aim.turn(std::atan2(down.x, -down.y)));
}

void addJoint(Scribe& scribe, PartLink::Kind kind, Anchor from, const Anchor& to) {
    const Draft& draft = scribe.draft();
    const Vec2 at = draft.placeOf(to.node);
    const QString name = scribe.newLink(kind, {{"from", from.literal(draft)}, {"to", to.literal(draft)}});
    if (JointPlanner(scribe, name).plan(from.node.body, to.node.body, at))
        return;
    // Nothing can give way, so the point is not rounded.
    const Body* body = from.node.body < 0 ? nullptr : &draft.bodies[from.node.body];
    from = {{from.node.body, body != nullptr ? body->placement().ownPlace(at) - body->ownCentre : at}};
    scribe.set({"links", static_cast<int>(entriesOf(outlineOf(scribe.text()), groupAt({"links"})).size()) - 1, "from"},
               from.literal(draft));
}

void drawJoint(Scribe& scribe, const Gesture& gesture, PartLink::Kind kind) {
    const Draft& draft = scribe.draft();
    const Aim& aim = gesture.aim;
    const int body = moverAt(draft, gesture.points[0], aim);
    const Anchor to = anchorOn(draft, body, gesture.points[0], aim, false);
    const Vec2 at = draft.placeOf(to.node);
    const int other = draft.bodyUnder(at, aim.reach, body);
    const bool isOnOther = other >= 0 && !draft.bodies[other].isBroken && !draft.bodies[other].isCurve();
    const Anchor from = isOnOther ? anchorOn(draft, other, at, aim, false) : Anchor{{-1, aim.rounded(at)}};
    for (const Link& link : draft.links)
        if (link.kind <= PartLink::Kind::Weld && link.holds(body) && link.holds(from.node.body) &&
            (draft.placeOf(link.nodes[1]) - at).length() < aim.reach)
            throw Fault({}, Core::tr("“%1” joins them there already.").arg(link.name));
    addJoint(scribe, kind, from, to);
}

void drawSlider(Scribe& scribe, const Gesture& gesture) {
    const Draft& draft = scribe.draft();
    const int body = moverAt(draft, gesture.points[0], gesture.aim);
    const QString heading = headingFrom(draft, body, gesture.points[1] - gesture.points[0], gesture.aim);
    scribe.newLink(PartLink::Kind::Slider, {{"from", "[0, 0]"},
                                            {"to", stringLiteral(draft.bodies[body].name)},
                                            {"direction", Polar{"1", heading}.literal().replace("\"1 ", "\"")}});
}

void drawBead(Scribe& scribe, const Gesture& gesture) {
    const Vec2 point = gesture.points[0];
    for (const Body& wire : scribe.draft().bodies) {
        if (!wire.isCurve() || wire.isBroken || wire.distanceTo(point) > 2 * gesture.aim.reach)
            continue;
        const std::vector<Vec2> points = wire.corners();
        const auto nearest =
            std::ranges::min_element(points, {}, [point](Vec2 own) { return (own - point).length(); }) - points.begin();
        const double u = std::clamp(static_cast<double>(nearest) / static_cast<double>(points.size() - 1), 0.01, 0.99);
        const QString mass = scribe.newSymbol("m", Measure::Mass, 1);
        const QString bob = scribe.newBody(
            "bob", "particle",
            {{"mass", stringLiteral(mass)}, {"rests_on", stringLiteral(wire.name)}, {"along", brief(u, 3)}});
        scribe.newLink(PartLink::Kind::Bead, {{"from", stringLiteral(wire.name)}, {"to", stringLiteral(bob)}});
        return;
    }
    throw Fault({}, Core::tr("A bead needs a wire. Draw one, and then click on it."));
}

void drawPush(Scribe& scribe, const Gesture& gesture) {
    const Draft& draft = scribe.draft();
    const int body = moverAt(draft, gesture.points[0], gesture.aim);
    const Anchor to = anchorOn(draft, body, gesture.points[0], gesture.aim, true);
    const Vec2 arrow = gesture.points[1] - draft.placeOf(to.node);
    const QString size = scribe.newSymbol("F", Measure::Force, std::max(std::round(arrow.length() / forceScale), 1.0));
    scribe.newLink(
        PartLink::Kind::Push,
        {{"to", to.literal(draft)}, {"force", Polar{size, headingFrom(draft, body, arrow, gesture.aim)}.literal()}});
}

} // namespace llab::drawing

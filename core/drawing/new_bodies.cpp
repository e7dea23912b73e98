#include "core/drawing/releasing.h"
#include "core/drawing/tools.h"

namespace llab::drawing {
namespace {

using Kind = PartBody::Kind;

Literals::value_type newMass(Scribe& scribe) {
    return {"mass", stringLiteral(scribe.newSymbol("m", Measure::Mass, 1))};
}

Body boxOf(Vec2 size, bool hasMass) {
    const auto [x, y] = 0.5 * size;
    return {.kind = Kind::Block, .hasMass = hasMass, .outline = {{-x, -y}, {x, -y}, {x, y}, {-x, y}}};
}

/// On the surface that is there, or else on the grid.
Literals placed(Literals literals, const std::optional<Seat>& seat, Vec2 point) {
    literals.emplace_back(seat ? "rests_on" : "at", seat ? namesLiteral(seat->on) : pairLiteral(point));
    if (seat && !seat->along.isEmpty())
        literals.emplace_back("along", formulaLiteral(seat->along));
    if (seat && seat->isOnRight)
        literals.emplace_back("mirrored", "true");
    return literals;
}

/// A body that is put on the loose end of a rope, rod or spring hangs from it.
void addMover(Scribe& scribe, const QString& stem, const Body& shape, Literals literals, Vec2 point, const Aim& aim) {
    const Draft& draft = scribe.draft();
    const QString kind = bodyNames()[static_cast<int>(shape.kind)];
    literals.push_back(newMass(scribe));
    for (const Link& link : draft.links) {
        const Node& end = link.nodes.back();
        if (!aim.snaps || link.kind < PartLink::Kind::Rod || link.kind > PartLink::Kind::Spring || !link.isEditable() ||
            end.body >= 0 || shape.distanceTo(end.own - point) > aim.reach)
            continue;
        const Vec2 centre = aim.rounded(point);
        const auto seat = link.nodes.size() == 2 && link.kind == PartLink::Kind::Rod
                              ? std::nullopt
                              : seatFor(draft, shape, -1, point, 0, aim);
        scribe.set(link.path + "to", stringLiteral(scribe.newBody(stem, kind, placed(literals, seat, centre))));
        const Draft& after = scribe.redraft();
        if (const Link& own = after.links.at(after.linkAt(link.path)); !own.isBroken)
            hangAt(scribe, own, own.nodes.size() - 1, aim);
        return;
    }
    scribe.newBody(
        stem, kind,
        placed(literals, seatFor(draft, shape, -1, point, 0, aim), shape.outline.empty() ? aim.rounded(point) : point));
}

/// The size and the centre of the box that has been dragged out, or else the usual size at the click.
std::pair<Vec2, Vec2> draggedBox(const Gesture& gesture, Vec2 usual) {
    if (gesture.isClick())
        return {usual, gesture.aim.rounded(gesture.points[0])};
    const Vec2 from = gesture.aim.rounded(gesture.points[0]);
    const Vec2 to = gesture.aim.rounded(gesture.points[1]);
    return {{gesture.aim.size(to.x - from.x), gesture.aim.size(to.y - from.y)}, 0.5 * (from + to)};
}

/// The usual sizes suit a grid of 0.1 m, and grow with it.
double usual(double size, const Aim& aim) {
    return size * std::pow(10, std::round(std::log10(aim.grain / 0.1)));
}

double draggedRadius(const Gesture& gesture, double radius) {
    return gesture.isClick() ? radius : gesture.aim.size((gesture.points[1] - gesture.points[0]).length());
}

/// The centre of the circle through three points. Nothing if they are nearly in line.
std::optional<Vec2> circleThrough(Vec2 a, Vec2 b, Vec2 c, double reach) {
    const Vec2 u = b - a;
    const Vec2 v = c - a;
    if (u.length() < reach)
        return 0.5 * (a + c);
    if (std::abs(cross(u, v)) < reach * u.length())
        return std::nullopt;
    return a + (0.5 / cross(u, v)) * (dot(v, v) * u.left() - dot(u, u) * v.left());
}

} // namespace

void drawRound(Scribe& scribe, const Gesture& gesture, PartBody::Kind kind) {
    const Body shape{.kind = kind,
                     .radius = kind == Kind::Particle ? 0 : draggedRadius(gesture, usual(0.3, gesture.aim)),
                     .hasMass = true};
    Literals literals;
    if (shape.isRound())
        literals.emplace_back("radius", stringLiteral(scribe.newSymbol("R", Measure::Length, shape.radius)));
    addMover(scribe, kind == Kind::Particle ? "bob" : bodyNames()[static_cast<int>(kind)], shape, literals,
             gesture.points[0], gesture.aim);
}

void drawBlock(Scribe& scribe, const Gesture& gesture) {
    const auto [size, centre] = draggedBox(gesture, usual(0.4, gesture.aim) * Vec2{1, 1});
    addMover(scribe, "block", boxOf(size, true), {{"size", pairLiteral(size)}}, centre, gesture.aim);
}

void drawCart(Scribe& scribe, const Gesture& gesture) {
    const auto [size, centre] = draggedBox(gesture, usual(0.4, gesture.aim) * Vec2{2, 1});
    const auto seat = seatFor(scribe.draft(), boxOf(size, true), -1, centre, 0, gesture.aim);
    const QString name =
        scribe.newBody("cart", "block", placed({{"size", pairLiteral(size)}, newMass(scribe)}, seat, centre));
    if (!seat)
        scribe.newLink(PartLink::Kind::Slider,
                       {{"from", "[0, 0]"}, {"to", stringLiteral(name)}, {"direction", "[1, 0]"}});
}

void drawTable(Scribe& scribe, const Gesture& gesture) {
    const auto [size, centre] = draggedBox(gesture, usual(1, gesture.aim) * Vec2{3, 2});
    const auto seat = seatFor(scribe.draft(), boxOf(size, false), -1, centre, 0, gesture.aim, gesture.isClick());
    scribe.newBody("table", "block", placed({{"size", pairLiteral(size)}}, seat, centre));
}

void drawSlope(Scribe& scribe, const Gesture& gesture) {
    const Aim& aim = gesture.aim;
    const Vec2 usualFace = usual(4, aim) * wayOf(30 * degree);
    auto [foot, top] = gesture.isClick() ? std::pair(gesture.points[0] - Vec2{usualFace.x / 2}, Vec2())
                                         : std::pair(gesture.points[0], gesture.points[1]);
    if (gesture.isClick())
        top = foot + usualFace;
    else if (top.y < foot.y)
        std::swap(foot, top);
    const Vec2 face = top - foot;
    const double incline = std::clamp(aim.turn(std::atan2(face.y, std::abs(face.x))), degree, 89 * degree);
    Literals literals{{"length", numberText(aim.size(face.length()))},
                      {"incline", stringLiteral(scribe.newSymbol("alpha", Measure::Incline, incline))}};
    if (face.x < 0)
        literals.emplace_back("mirrored", "true");
    const Body tip{.kind = Kind::Slope};
    scribe.newBody(
        "slope", "slope",
        placed(literals, seatFor(scribe.draft(), tip, -1, foot, 0, aim, gesture.isClick()), aim.rounded(foot)));
}

void drawBoundary(Scribe& scribe, const Gesture& gesture, const QString& stem) {
    const Vec2 point = snapped(scribe.draft(), gesture.points[0], gesture.aim);
    if (stem != "wall") {
        Literals literals{{"at", pairLiteral({0, point.y})}};
        if (stem == "ceiling")
            literals.emplace_back("angle", angleLiteral(halfTurn));
        scribe.newBody(stem, "floor", literals);
        return;
    }
    // It faces what is there already, or else the middle of the view.
    const std::vector<Body>& bodies = scribe.draft().bodies;
    const auto other = std::ranges::find_if(bodies, [](const Body& body) { return body.kind != Kind::Floor; });
    const bool facesRight = point.x <= (other != bodies.end() ? other->centre().x : gesture.aim.middle);
    scribe.newBody(stem, "floor",
                   {{"at", pairLiteral({point.x, 0})}, {"angle", angleLiteral((facesRight ? -0.5 : 0.5) * halfTurn)}});
}

std::pair<QString, double> axleAt(const Draft& draft, Vec2 point, const Aim& aim, int ignored) {
    for (int b = 0; b < std::ssize(draft.bodies) && aim.snaps; ++b) {
        const Body& body = draft.bodies[b];
        for (const Spot& spot : draft.follows(b, ignored) || body.isBroken ? std::vector<Spot>() : body.spots()) {
            const bool isTop = spot.name.startsWith("top_") || (spot.name == "top" && body.kind == Kind::Slope);
            if (!isTop || (spot.at - point).length() > usual(0.3, aim) + aim.reach)
                continue;
            const double arm =
                usual(spot.name == "top_left" || (body.kind == Kind::Slope && body.isMirrored) ? -0.3 : 0.3, aim);
            return {tableLiteral({{"on", stringLiteral(body.name + '.' + spot.name)}, {"at", pairLiteral({arm, 0})}}),
                    usual(0.2, aim)};
        }
    }
    const Anchor anchor = anchorAt(draft, point, aim, ignored);
    const bool isOwn = anchor.node.body >= 0 && draft.follows(anchor.node.body, ignored);
    return {isOwn ? pairLiteral(aim.rounded(point)) : anchor.literal(draft), usual(0.4, aim)};
}

void drawPulley(Scribe& scribe, const Gesture& gesture, bool isPinned) {
    const auto [axle, radius] = axleAt(scribe.draft(), gesture.points[0], gesture.aim);
    const QString name =
        scribe.newBody("pulley", "disc",
                       {{"radius", numberText(draggedRadius(gesture, isPinned ? radius : usual(0.25, gesture.aim)))},
                        {"mass", "0"},
                        {"solid", "false"}});
    if (isPinned)
        scribe.set({"bodies", name, "hangs_from"},
                   stringLiteral(scribe.newLink(PartLink::Kind::Pin, {{"from", axle}, {"to", stringLiteral(name)}})));
    else
        scribe.set({"bodies", name, "at"}, pairLiteral(gesture.aim.rounded(gesture.points[0])));
}

void drawBar(Scribe& scribe, const Gesture& gesture) {
    const Draft& draft = scribe.draft();
    const Aim& aim = gesture.aim;
    std::array<Anchor, 2> ends;
    std::array<bool, 2> isPinned{};
    for (const int i : {0, 1}) {
        ends.at(i) = anchorAt(draft, gesture.points[i], aim, i == 1 && isPinned[0] ? ends[0].node.body : -1);
        isPinned.at(i) = aim.snaps && ends.at(i).node.body >= 0 && draft.bodies[ends.at(i).node.body].hasMass;
    }
    const Vec2 start = draft.placeOf(ends[0].node);
    const Vec2 drawnWay = (isPinned[1] ? draft.placeOf(ends[1].node) : gesture.points[1]) - start;
    const double length = aim.size(drawnWay.length());
    const double angle = aim.turn(angleOf(drawnWay));
    const Literals literals{{"length", stringLiteral(scribe.newSymbol("L", Measure::Length, length))}, newMass(scribe)};
    const KeyPath path{"bodies", scribe.newBody("bar", "bar", literals)};
    const int low = drawnWay.y >= 0 ? 0 : 1;
    const double reach = aim.snaps && !isPinned[0] && !isPinned[1] ? 1.5 * aim.reach : 0;
    const auto ground = sideNear(draft, gesture.points[low], reach);
    const auto wall = sideNear(draft, gesture.points[1 - low], reach);
    const Vec2 centre =
        (isPinned[1] && !isPinned[0] ? start + drawnWay - length * wayOf(angle) : start) + length / 2 * wayOf(angle);
    if (ground && ground->second.normal().y > 0.1) {
        const bool leans = wall && std::abs(dot(wall->second.normal(), ground->second.way)) > 0.3;
        scribe.set(path + "rests_on",
                   namesLiteral(leans ? QStringList{ground->first, wall->first} : QStringList{ground->first}));
        if (!leans)
            scribe.set(path + "along", numberText(aim.rounded(ground->second.along(centre))));
        scribe.setAngle(path + "angle", aim.turn(angleOf(drawnWay) + low * halfTurn - ground->second.angle));
        return;
    }
    scribe.set(path + "at", pairLiteral(Aim{aim.grain / 100}.rounded(centre)));
    scribe.setAngle(path + "angle", angle);
    for (const int i : {0, 1}) {
        if (const int bar = isPinned.at(i) ? scribe.redraft().bodyAt(path) : -1; bar >= 0)
            addJoint(scribe, PartLink::Kind::Pin, ends.at(i), {{bar, {(i - 0.5) * length}}, i == 0 ? "left" : "right"});
    }
}

void drawPolygon(Scribe& scribe, const Gesture& gesture) {
    const Vec2 origin = gesture.aim.rounded(gesture.points[0]);
    QStringList corners;
    for (const Vec2 point : gesture.points)
        corners << pairLiteral(gesture.aim.rounded(point) - origin);
    corners.removeDuplicates();
    if (corners.size() < 3)
        throw Fault({}, Core::tr("A polygon needs three corners."));
    scribe.newBody("polygon", "polygon",
                   {{"points", listLiteral(corners)}, newMass(scribe), {"at", pairLiteral(origin)}});
}

void drawCurve(Scribe& scribe, const Gesture& gesture, PartBody::Kind kind) {
    const Aim& aim = gesture.aim;
    const QString word = bodyNames()[static_cast<int>(kind)];
    Vec2 start = aim.rounded(gesture.points[0]);
    Vec2 end = aim.rounded(gesture.points[1]);
    if (end.x < start.x) // so that its left is its upper side
        std::swap(start, end);
    const Vec2 between = gesture.points.size() > 2 ? aim.rounded(gesture.points[2]) : 0.5 * (start + end);
    const std::optional<Vec2> exact = circleThrough(start, end, between, aim.reach);
    if (!exact) {
        const auto part = [](double extent) {
            return extent == 0 ? QString("0") : stringLiteral(numberText(extent) + " u");
        };
        scribe.newBody(
            word, word,
            {{"path", listLiteral({part(end.x - start.x), part(end.y - start.y)})}, {"at", pairLiteral(start)}});
        return;
    }
    const Vec2 centre = aim.rounded(*exact);
    const bool isClosed = (end - start).length() < aim.reach;
    const double sense = isClosed || cross(between - start, end - between) > 0 ? 1 : -1;
    const double first = isClosed ? -halfTurn / 2 : aim.turn(angleOf(start - centre));
    const double sweep =
        isClosed ? 2 * halfTurn
                 : std::fmod(sense * (aim.turn(angleOf(end - centre)) - first) + 4 * halfTurn, 2 * halfTurn);
    const QString radius = scribe.newSymbol("R", Measure::Length, aim.size((start - centre).length()));
    const QString angle =
        QString("%1 %2 %3 u")
            .arg(measureText(Measure::Angle, first), sense > 0 ? "+" : "-", measureText(Measure::Angle, sweep));
    scribe.newBody(word, word, {{"path", Polar{radius, angle}.literal()}, {"at", pairLiteral(centre)}});
}

void drawLoop(Scribe& scribe, const Gesture& gesture) {
    const Aim& aim = gesture.aim;
    const double size =
        gesture.isClick() ? usual(1, aim) : aim.size((gesture.points[1] - gesture.points[0]).length() / 2);
    const QString radius = scribe.newSymbol("R", Measure::Length, size);
    const QString height = scribe.newSymbol("h", Measure::Length, 3 * size);
    // s is the way along the ground or round the loop, in radii. At u = 0.02 it is −3, where the ramp has its height.
    const QString s = "13 u - 3.26";
    const QString turn = QString("min(max(%1, 0), 2 pi)").arg(s);
    const QStringList path{
        stringLiteral(QString("%1 (sin(%2) + %3 - %2)").arg(radius, turn, s)),
        stringLiteral(QString("%1 (1 - cos(%2)) + %4 (min(%3, 0)/3)^2").arg(radius, turn, s, height))};
    Vec2 foot = aim.rounded(gesture.points[0]);
    if (sideNear(scribe.draft(), foot, aim.grain / 2)) // or the floor would share the load
        foot.y += aim.grain;
    const QString track = scribe.newBody("loop", "track", {{"path", listLiteral(path)}, {"at", pairLiteral(foot)}});
    scribe.newBody("bob", "particle", {newMass(scribe), {"rests_on", stringLiteral(track)}, {"along", "0.02"}});
}

} // namespace llab::drawing

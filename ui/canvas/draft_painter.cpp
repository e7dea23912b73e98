#include "ui/canvas/draft_painter.h"

#include "core/shapes/sketch.h"

#include <QPainter>
#include <set>

namespace llab {
namespace {

constexpr double particlePixels = 8;
constexpr double barPixels = 7;

QPen roundPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath lineThrough(const QPolygonF& points) {
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

QPolygonF coilsOf(QLineF line) {
    constexpr int corners = 16;
    const QPointF aside = 7 / std::max(line.length(), 1.0) * QPointF(line.dy(), -line.dx());
    QPolygonF points{line.p1(), line.pointAt(0.14)};
    for (int i = 0; i < corners; ++i)
        points << line.pointAt(0.14 + 0.72 * (i + 0.5) / corners) + (i % 2 == 0 ? aside : -aside);
    return points << line.pointAt(0.86) << line.p2();
}

} // namespace

QLineF DraftPainter::endless(Vec2 through, Vec2 way) const {
    const Vec2 nearest = through + dot(view_.centre - through, way) * way;
    const double reach = std::hypot(view_.size.width(), view_.size.height()) / 2 / view_.scale;
    return {view_.pixelOf(nearest - reach * way), view_.pixelOf(nearest + reach * way)};
}

void DraftPainter::paintGrid() {
    const double grain = view_.aim().grain;
    const double major = std::pow(10, std::ceil(std::log10(grain) + 0.5));
    const Vec2 low = view_.pointAt({0, view_.size.height()});
    const Vec2 high = view_.pointAt({view_.size.width(), 0});
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& [step, share] : {std::pair{grain, 0.035}, {major, 0.11}}) {
        QList<QLineF> lines;
        for (auto i = std::llround(low.x / step); i <= std::llround(high.x / step); ++i)
            lines << QLineF(view_.pixelOf({step * static_cast<double>(i), low.y}),
                            view_.pixelOf({step * static_cast<double>(i), high.y}));
        for (auto i = std::llround(low.y / step); i <= std::llround(high.y / step); ++i)
            lines << QLineF(view_.pixelOf({low.x, step * static_cast<double>(i)}),
                            view_.pixelOf({high.x, step * static_cast<double>(i)}));
        painter_.setPen(QPen(mixed(theme_.paper, theme_.named("blue"), 1.6 * share), 0));
        painter_.drawLines(lines);
    }
    painter_.restore();
}

void DraftPainter::paintLegend(bool hasGravity) {
    const double length = roundUp(50 / view_.scale);
    const QPointF end(view_.size.width() - 16, 26);
    const QPointF start = end - QPointF(length * view_.scale, 0);
    painter_.setPen(roundPen(theme_.ink, 1.2));
    painter_.drawPolyline(QPolygonF{start - QPointF(0, 4), start, end, end - QPointF(0, 4)});
    painter_.drawText(QRectF(start - QPointF(20, 22), end + QPointF(20, -2)), Qt::AlignCenter,
                      quantityText(length, 3, "m"));
    if (hasGravity)
        paintArrow({14, 8}, {14, 36}, theme_.ink, 1.3);
}

void DraftPainter::paintArrow(QPointF tail, QPointF head, const QColor& color, double width) {
    const double length = QLineF(tail, head).length();
    if (length < 1)
        return;
    const QPointF way = (head - tail) / length;
    const double size = std::min(5 + 2.4 * width, length);
    const QPointF aside = 0.4 * size * QPointF(way.y(), -way.x());
    painter_.setPen(roundPen(color, width));
    painter_.drawLine(tail, head - size * way);
    painter_.fillPath(lineThrough({head, head - size * way + aside, head - size * way - aside}), color);
}

QColor DraftPainter::colorOf(const drawing::Draft& draft, int body) const {
    const drawing::Body& own = draft.bodies[body];
    if (!own.color.isEmpty())
        return theme_.named(own.color);
    if (!own.hasMass || own.isLight())
        return theme_.named(own.hasMass || own.isCurve() ? "steel" : "wood");
    // In the scene's order, so that a body keeps its colour there.
    std::set<KeyPath> before;
    for (const drawing::Body& other : std::span(draft.bodies).first(body))
        if (other.hasMass && !other.isLight() && other.color.isEmpty() && other.path != own.path)
            before.insert(other.path);
    constexpr std::array colors{"blue", "red", "green", "orange", "purple", "sky"};
    return theme_.named(colors.at(before.size() % colors.size()));
}

QPainterPath DraftPainter::shapeOf(const drawing::Body& body) const {
    if (body.kind == PartBody::Kind::Floor) {
        const QLineF edge = endless(body.origin, drawing::wayOf(body.angle));
        return lineThrough({edge.p1(), edge.p2()});
    }
    QPainterPath path = lineThrough(view_.pixelsOf(body.corners()));
    const double radius = body.kind == PartBody::Kind::Particle ? particlePixels : body.radius * view_.scale;
    if (body.outline.empty())
        path.addEllipse(view_.pixelOf(body.origin), radius, radius);
    else if (body.outline.size() > 2 && !body.isCurve())
        path.closeSubpath();
    return path;
}

/// To the right of the edge, as the screen has it.
void DraftPainter::paintHatching(QLineF edge, double depth) {
    constexpr double spacing = 7;
    const QPointF way = (edge.p2() - edge.p1()) / std::max(edge.length(), 1.0);
    const QPointF slant = depth * (QPointF(-way.y(), way.x()) - 0.8 * way);
    QList<QLineF> lines;
    for (int i = 1; i * spacing <= edge.length() + 1; ++i)
        lines << QLineF(edge.p1() + i * spacing * way, edge.p1() + i * spacing * way + slant);
    painter_.setPen(QPen(mixed(theme_.ink, theme_.paper, 0.45), 1));
    painter_.drawLines(lines);
    painter_.setPen(roundPen(theme_.ink, 1.6));
    painter_.drawLine(edge);
}

void DraftPainter::paintBody(const drawing::Draft& draft, int index) {
    using enum PartBody::Kind;
    const drawing::Body& body = draft.bodies[index];
    const QColor color = colorOf(draft, index);
    const QColor rim = mixed(color, theme_.ink, 0.5);
    const QPainterPath shape = shapeOf(body);
    if (body.kind == Floor) {
        const QLineF edge = endless(body.origin, drawing::wayOf(body.angle));
        const QPointF deep(-edge.dy(), edge.dx());
        painter_.fillPath(lineThrough({edge.p1(), edge.p2(), edge.p2() + deep, edge.p1() + deep}),
                          mixed(theme_.paper, color, 0.16));
        return paintHatching(edge, 9);
    }
    if (body.kind == Bar || body.kind == Hoop || body.isCurve()) {
        const double width = body.kind == Bar ? barPixels : (body.kind == Wire ? 2.6 : 4.5);
        painter_.strokePath(shape, roundPen(rim, width));
        painter_.strokePath(shape, roundPen(color, width - 2.4));
    } else {
        painter_.fillPath(shape, mixed(color, theme_.paper, body.hasMass && !body.isLight() ? 0.22 : 0.5));
        painter_.strokePath(shape, roundPen(rim, 1.5));
    }
    if (!body.isRound())
        return;
    const Vec2 spoke = body.radius * drawing::wayOf(body.angle); // so that it is seen to turn
    painter_.setPen(roundPen(rim, 1.2));
    painter_.drawLine(view_.pixelOf(body.origin + (body.kind == Hoop ? 0.85 : 0) * spoke),
                      view_.pixelOf(body.origin + spoke));
}

QPainterPath DraftPainter::shapeOf(const drawing::Draft& draft, const drawing::Link& link) const {
    using enum PartLink::Kind;
    const Vec2 end = draft.placeOf(link.nodes.back());
    if (link.kind == Push)
        return lineThrough(view_.pixelsOf({end, draft.arrowOf(link).second}));
    if (link.kind == Slider) {
        const QLineF rail = endless(end, link.vector);
        return lineThrough({rail.p1(), rail.p2()});
    }
    if (link.kind < Rod || link.kind > Spring) {
        QPainterPath dot;
        dot.addEllipse(view_.pixelOf(end), 4, 4);
        return dot;
    }
    const QPolygonF course = view_.pixelsOf(draft.courseOf(link.nodes));
    if (link.kind == Spring) {
        QLineF spring(course.first(), course.last());
        if (link.numbers.contains("longest"))
            spring.setLength(std::min(spring.length(), view_.scale * link.numbers["longest"]));
        return lineThrough(coilsOf({spring.p1(), spring.p2()}));
    }
    const double span = draft.lengthOf(link);
    const double slack = link.kind == Rope && link.nodes.size() == 2 ? link.numbers.value("length") - span : 0;
    if (!(slack > 1e-3 * span))
        return lineThrough(course);
    QPainterPath sagging(course.first()); // about as a parabola of its length would
    const double sag = view_.scale * std::sqrt(slack * (0.375 * span + 0.25 * slack));
    const QLineF chord(course.first(), course.last());
    sagging.quadTo(chord.center() + 2 * sag * QPointF(0.6 * std::abs(chord.dy()), std::abs(chord.dx())) /
                                        std::max(chord.length(), 1.0),
                   course.last());
    return sagging;
}

void DraftPainter::paintMounts(const drawing::Draft& draft, const drawing::Link& link) {
    for (std::size_t k = 0; k < link.nodes.size(); ++k) {
        const drawing::Node& node = link.nodes[k];
        const QPointF at = view_.pixelOf(draft.placeOf(node));
        if (node.turn != 0 || (node.body >= 0 && draft.bodies[node.body].hasMass))
            continue;
        if (node.body < 0) { // a piece of wall or ceiling, on the side away from the link
            const Vec2 way = draft.placeOf(link.nodes[k == 0 ? 1 : k - 1]) - node.own;
            const bool isSideways = std::abs(way.x) > 4 * std::abs(way.y) && link.kind != PartLink::Kind::Rod;
            const QPointF half = isSideways ? QPointF(0, way.x > 0 ? 14 : -14)
                                            : QPointF(way.y > 0 && link.kind == PartLink::Kind::Spring ? 14 : -14, 0);
            paintHatching({at - half, at + half}, 7);
        }
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(theme_.ink);
        painter_.drawEllipse(at, 3, 3);
    }
}

void DraftPainter::paintLink(const drawing::Draft& draft, const drawing::Link& link) {
    using enum PartLink::Kind;
    if (link.kind == Slider) {
        painter_.strokePath(shapeOf(draft, link), roundPen(mixed(theme_.ink, theme_.paper, 0.4), 2, Qt::DashLine));
    } else if (link.kind >= Rod && link.kind <= Spring) {
        const QColor color =
            link.kind == Rope ? mixed(theme_.named("wood"), theme_.ink, 0.6) : mixed(theme_.ink, theme_.paper, 0.25);
        painter_.strokePath(shapeOf(draft, link), roundPen(color, link.kind == Rod ? 3.2 : 1.9));
        paintMounts(draft, link);
    }
}

void DraftPainter::paintJoint(const drawing::Draft& draft, const drawing::Link& link) {
    using enum PartLink::Kind;
    const Vec2 place = draft.placeOf(link.nodes.back());
    const QPointF at = view_.pixelOf(place);
    if (link.kind == Push)
        paintArrow(at, view_.pixelOf(draft.arrowOf(link).second), theme_.named("red"), 2.6);
    if (link.kind > Weld)
        return;
    const int base = link.nodes[0].body;
    if (base < 0 || link.nodes[1].body < 0) {
        const int held = std::max(base, link.nodes[1].body);
        const bool standsUp = held >= 0 && draft.bodies[held].centre().y > place.y + 1e-6;
        const double reach = (standsUp ? 1 : -1) *
                             (14 + (held >= 0 && draft.hasAxle(held) ? draft.bodies[held].radius * view_.scale : 0));
        painter_.setPen(roundPen(theme_.ink, 1.4));
        painter_.drawPolyline(QPolygonF{at + QPointF(-7, reach), at, at + QPointF(7, reach)});
        const QPointF half(standsUp ? 14 : -14, 0);
        paintHatching({at + QPointF(0, reach) - half, at + QPointF(0, reach) + half}, 7);
    } else if (const drawing::Body& holder = draft.bodies[base];
               holder.distanceTo(place) * view_.scale > 3 && !holder.outline.empty()) {
        painter_.setPen(roundPen(mixed(theme_.ink, theme_.paper, 0.25), 4)); // a bracket
        painter_.drawLine(at, view_.pixelOf(std::ranges::min(
                                  holder.corners(), {}, [place](Vec2 corner) { return (corner - place).length(); })));
    }
    painter_.setPen(roundPen(theme_.ink, 1.4));
    painter_.setBrush(link.kind == Pin ? theme_.paper : theme_.ink);
    if (link.kind == Pin)
        painter_.drawEllipse(at, 3.6, 3.6);
    else
        painter_.drawRect(QRectF(at - QPointF(3.5, 3.5), QSizeF(7, 7)));
}

void DraftPainter::paintParts(const drawing::Draft& draft) {
    const auto paintBodies = [&](const auto& isDue) {
        for (int b = 0; b < std::ssize(draft.bodies); ++b) {
            painter_.setOpacity(draft.bodies[b].isBroken ? 0.4 : 1);
            if (isDue(draft.bodies[b]))
                paintBody(draft, b);
        }
    };
    const auto paintLinks = [&](auto paint) {
        for (const drawing::Link& link : draft.links) {
            painter_.setOpacity(link.isBroken ? 0.4 : 1);
            (this->*paint)(draft, link);
        }
    };
    paintBodies([](const drawing::Body& body) { return body.kind == PartBody::Kind::Floor; });
    paintBodies([](const drawing::Body& body) {
        return body.kind != PartBody::Kind::Floor && (!body.hasMass || body.isRound());
    });
    paintLinks(&DraftPainter::paintLink);
    paintBodies([](const drawing::Body& body) { return body.hasMass && !body.isRound(); });
    paintLinks(&DraftPainter::paintJoint);
    painter_.setOpacity(1);
}

void DraftPainter::paintGhost(const drawing::Draft& draft) {
    for (int b = 0; b < std::ssize(draft.bodies); ++b)
        if (const drawing::Body& body = draft.bodies[b]; body.hasMass && !body.isLight())
            painter_.strokePath(shapeOf(body), roundPen(mixed(colorOf(draft, b), theme_.paper, 0.62),
                                                        body.kind == PartBody::Kind::Bar ? 3 : 1.3));
}

void DraftPainter::paintVelocities(const drawing::Draft& draft) {
    for (const drawing::Body& body : draft.bodies)
        paintArrow(view_.pixelOf(body.centre()), view_.pixelOf(body.centre() + drawing::velocityScale * body.velocity),
                   theme_.named("green"), 2.4);
}

void DraftPainter::paintHalo(const drawing::Draft& draft, const KeyPath& part, const QColor& color) {
    const QColor glow(color.red(), color.green(), color.blue(), 95);
    for (const drawing::Body& body : draft.bodies)
        if (body.path == part)
            painter_.strokePath(shapeOf(body), roundPen(glow, body.kind == PartBody::Kind::Bar ? barPixels + 8 : 9));
    for (const drawing::Link& link : draft.links)
        if (link.path == part)
            painter_.strokePath(shapeOf(draft, link), roundPen(glow, 10));
}

void DraftPainter::paintHandle(const drawing::Handle& handle, const drawing::Draft& draft) {
    using enum drawing::Handle::Kind;
    const QPointF at = view_.pixelOf(handle.at);
    if (handle.kind == Velocity) {
        const drawing::Body& body = draft.bodies[draft.bodyAt(handle.part)];
        const QPointF way =
            (at - view_.pixelOf(body.centre())) / std::max(QLineF(at, view_.pixelOf(body.centre())).length(), 1.0);
        if (body.velocity == Vec2())
            return paintArrow(at - 14 * way, at + 6 * way, mixed(theme_.named("green"), theme_.paper, 0.25), 2.4);
    }
    painter_.setPen(roundPen(theme_.named(handle.kind == Velocity ? "green" : "blue"), 1.4));
    painter_.setBrush(theme_.paper);
    if (handle.kind == Size || handle.kind == Corner) {
        painter_.drawRect(QRectF(at - QPointF(3, 3), QSizeF(6, 6)));
    } else if (handle.kind == Turn) {
        painter_.drawArc(QRectF(at - QPointF(5, 5), QSizeF(10, 10)), 90 * 16, 290 * 16);
        paintArrow(at + QPointF(-2, -5), at + QPointF(4, -5), theme_.named("blue"), 1);
    } else {
        painter_.drawEllipse(at, 4, 4);
    }
}

} // namespace llab

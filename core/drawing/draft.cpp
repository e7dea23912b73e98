#include "core/drawing/draft.h"

namespace llab::drawing {

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = (to - from).unit();
    return (point - from - std::clamp(dot(point - from, way), 0.0, (to - from).length()) * way).length();
}

std::vector<Vec2> Body::corners() const {
    std::vector<Vec2> points = outline;
    for (const parts::Placement here = placement(); Vec2 & point : points)
        point = here.place(point);
    return points;
}

std::vector<Spot> Body::spots() const {
    std::vector<Spot> all = ownSpots;
    all.insert(all.begin(), {{}, ownCentre});
    for (Spot& spot : all)
        spot.at = placement().place(spot.at);
    return all;
}

std::vector<Side> Body::sides() const {
    std::vector<Side> all = ownSides;
    for (Side& side : all)
        side = {side.name, placement().place(side.from), placement().direction(side.way), side.length,
                side.angle + angle};
    return all;
}

double Body::distanceTo(Vec2 point) const {
    const Vec2 own = placement().ownPlace(point);
    if (kind == PartBody::Kind::Floor)
        return own.y;
    if (outline.empty())
        return kind == PartBody::Kind::Hoop ? std::abs(own.length() - radius) : own.length() - radius;
    const bool isFilled = !isCurve() && outline.size() > 2;
    double least = INFINITY;
    bool isInside = false; // by the edges that a ray to the right crosses
    for (std::size_t i = isFilled ? 0 : 1; i < outline.size(); ++i) {
        const Vec2 from = outline[(i + outline.size() - 1) % outline.size()];
        const Vec2 to = outline[i];
        least = std::min(least, distanceToSegment(own, from, to));
        if ((from.y > own.y) != (to.y > own.y) && cross(to - from, own - from) * (to.y - from.y) > 0)
            isInside = !isInside;
    }
    return isFilled && isInside ? -least : least;
}

double Body::depth(Vec2 normal, double turn) const {
    double most = outline.empty() ? radius : -std::numeric_limits<double>::infinity();
    for (const Vec2 corner : outline)
        most = std::max(most, -dot(normal, parts::Placement({}, turn).direction(corner)));
    return most;
}

int Draft::bodyAt(const KeyPath& path) const {
    const auto found = std::ranges::find(bodies, path, &Body::path);
    return found == bodies.end() ? -1 : static_cast<int>(found - bodies.begin());
}

int Draft::linkAt(const KeyPath& path) const {
    const auto found = std::ranges::find(links, path, &Link::path);
    return found == links.end() ? -1 : static_cast<int>(found - links.begin());
}

const Part* Draft::partAt(const KeyPath& path) const {
    if (const int body = bodyAt(path); body >= 0)
        return &bodies[body];
    return linkAt(path) >= 0 ? &links[linkAt(path)] : nullptr;
}

Vec2 Draft::placeOf(const Node& node) const {
    return node.body < 0 ? node.own : bodies[node.body].placement().place(bodies[node.body].ownCentre + node.own);
}

double Draft::signedRadius(const Node& node) const {
    return node.turn == 0 || node.body < 0 ? 0 : node.turn * bodies[node.body].radius;
}

std::pair<Vec2, Vec2> Draft::spanOf(const Node& from, const Node& to) const {
    const Vec2 apart = placeOf(to) - placeOf(from);
    const double rise = apart.length() > 0 ? (signedRadius(to) - signedRadius(from)) / apart.length() : 0;
    const Vec2 normal = wayOf(angleOf(apart) - std::asin(std::clamp(rise, -1.0, 1.0))).left();
    return {placeOf(from) - signedRadius(from) * normal, placeOf(to) - signedRadius(to) * normal};
}

std::vector<Vec2> Draft::courseOf(const std::vector<Node>& nodes) const {
    std::vector<Vec2> points;
    for (std::size_t k = 1; k < nodes.size(); ++k) {
        const Node& from = nodes[k - 1];
        if (k > 1 && k + 1 == nodes.size() && from.turn != 0 && nodes[k].body == from.body)
            break; // it is wound on
        if (k == 1 && nodes[1].turn != 0 && from.body == nodes[1].body)
            continue;
        const auto [start, end] = spanOf(from, nodes[k]);
        if (from.turn != 0 && !points.empty()) {
            constexpr int pieces = 24;
            const Vec2 centre = placeOf(from);
            const Vec2 arm = points.back() - centre;
            const double wrap =
                std::fmod(from.turn * (angleOf(start - centre) - angleOf(arm)) + 4 * halfTurn + 1e-6, 2 * halfTurn);
            for (int i = 1; i < pieces; ++i)
                points.push_back(parts::Placement(centre, from.turn * wrap * i / pieces).place(arm));
        }
        points.insert(points.end(), {start, end});
    }
    return points;
}

double Draft::lengthOf(const Link& link) const {
    const std::vector<Vec2> course = courseOf(link.nodes);
    double length = 0;
    for (std::size_t i = 1; i < course.size(); ++i)
        length += (course[i] - course[i - 1]).length();
    return length;
}

bool Draft::follows(int body, int holder) const {
    std::vector<bool> isSeen(bodies.size());
    for (std::vector<int> open{body}; body >= 0 && !open.empty();) {
        const int next = open.back();
        open.pop_back();
        if (next == holder)
            return true;
        if (!isSeen[next])
            std::ranges::copy(bodies[next].holders, std::back_inserter(open));
        isSeen[next] = true;
    }
    return false;
}

bool Draft::hasAxle(int body) const {
    return std::ranges::any_of(links, [body](const Link& link) {
        return link.kind == PartLink::Kind::Pin && std::ranges::any_of(link.nodes, [body](const Node& node) {
                   return node.body == body && node.own == Vec2();
               });
    });
}

bool Draft::hasLink(int body, PartLink::Kind kind) const {
    return std::ranges::any_of(links, [=](const Link& link) { return link.kind == kind && link.holds(body); });
}

int Draft::bodyUnder(Vec2 point, double reach, int ignored) const {
    int best = -1;
    std::pair<int, double> bestRank{4, 0};
    for (int b = 0; b < std::ssize(bodies); ++b) {
        const Body& body = bodies[b];
        const bool isParticle = body.kind == PartBody::Kind::Particle;
        const double distance = body.distanceTo(point) - (isParticle ? reach / 2 : 0); // it is drawn that large
        const int layer = body.hasMass ? (isParticle ? 0 : 1) : (body.kind == PartBody::Kind::Floor ? 3 : 2);
        const std::pair rank{layer, std::max(distance, 0.0)};
        if (b != ignored && distance <= reach && rank <= bestRank)
            std::tie(best, bestRank) = std::pair(b, rank);
    }
    return best;
}

std::pair<Vec2, Vec2> Draft::arrowOf(const Link& push) const {
    const Vec2 tail = placeOf(push.nodes.back());
    return {tail, tail + std::clamp(forceScale * push.vector.length(), 0.4, 2.5) * push.vector.unit()};
}

KeyPath Draft::partUnder(Vec2 point, double reach) const {
    using enum PartLink::Kind;
    const int body = bodyUnder(point, reach / 2);
    const bool isOnMover = body >= 0 && bodies[body].hasMass;
    for (const Link& link : links)
        if (link.kind <= Weld && (placeOf(link.nodes.back()) - point).length() < reach / 2 &&
            !(isOnMover && link.nodes.back().own == Vec2() && bodies[body].radius < 2 * reach &&
              bodies[body].outline.empty()))
            return link.path;
    for (const Link& link : isOnMover ? std::span<const Link>() : links) {
        std::vector<Vec2> course = link.kind >= Rod && link.kind <= Spring ? courseOf(link.nodes) : std::vector<Vec2>();
        const Vec2 end = placeOf(link.nodes.back());
        if (link.kind == Push)
            course = {end, arrowOf(link).second};
        if (link.kind == Slider)
            course = {end - 1.5 * link.vector, end + 1.5 * link.vector};
        for (std::size_t i = 1; i < course.size(); ++i)
            if (distanceToSegment(point, course[i - 1], course[i]) < 0.7 * reach)
                return link.path;
    }
    return body >= 0 ? bodies[body].path : KeyPath();
}

} // namespace llab::drawing

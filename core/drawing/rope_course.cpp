#include "core/drawing/rope_course.h"

namespace llab::drawing {

RopeCourse::RopeCourse(const Draft& draft, Vec2 start, const Aim& aim)
    : draft_(draft), aim_(aim), start_(anchorAt(draft, start, aim).node), hand_(start) {}

Vec2 RopeCourse::lastCorner(std::size_t skipped) const {
    return draft_.placeOf(catches_.size() > skipped ? catches_[catches_.size() - 1 - skipped].node : start_);
}

bool RopeCourse::isPulley(int body) const {
    const Body& own = draft_.bodies[body];
    return own.isRound() && !own.isBroken && body != start_.body &&
           (own.isLight() || draft_.hasAxle(body) || !own.hasMass);
}

bool RopeCourse::has(int body) const {
    return std::ranges::any_of(catches_, [body](const Catch& other) { return other.node.body == body; });
}

void RopeCourse::step(Vec2 to) {
    const Vec2 from = std::exchange(hand_, to);
    // On which side a pulley's centre lies, before and after. A change is a crossing if the centre is between the ends.
    const auto crossing = [&](Vec2 corner, Vec2 centre) {
        const bool wasLeft = cross(from - corner, centre - corner) > 0;
        const bool isLeft = cross(to - corner, centre - corner) > 0;
        return wasLeft != isLeft && dot(centre - corner, to - centre) > 0 ? (wasLeft ? 1 : -1) : 0;
    };
    if (!catches_.empty() && !catches_.back().wasClicked &&
        crossing(lastCorner(1), lastCorner()) == -catches_.back().node.turn) {
        catches_.pop_back();
        return;
    }
    for (int b = 0; b < std::ssize(draft_.bodies); ++b)
        if (const int turn = isPulley(b) && !has(b) ? crossing(lastCorner(), draft_.bodies[b].origin) : 0; turn != 0)
            // One that the hand has gone over, and not round, may still be meant either way.
            catches_.push_back({{b, {}, turn}, draft_.bodies[b].distanceTo(to) < 0});
}

void RopeCourse::leadTo(Vec2 point) {
    constexpr int steps = 8;
    const Vec2 from = hand_;
    for (int i = 1; i <= steps; ++i)
        step(from + (1.0 * i / steps) * (point - from));
    // A hand that has been on a pulley's axle means the rope to go over that pulley.
    if (const int body = draft_.bodyUnder(point, 0); body >= 0 && isPulley(body) && !has(body) && draft_.hasAxle(body))
        catches_.push_back({{body}, true});
}

bool RopeCourse::passes(Vec2 point, bool endsDrag) {
    const int body = draft_.bodyUnder(point, aim_.reach);
    if (body < 0 || !isPulley(body) || (!endsDrag && std::exchange(clicked_, body) == body))
        return false;
    // A loose pulley hangs from a rope that comes down to its middle. By its rim, the rope goes round it.
    const Body& pulley = draft_.bodies[body];
    const bool isLoose = pulley.hasMass && !draft_.hasAxle(body);
    const bool comesFromWorld = start_.body < 0 || !draft_.bodies[start_.body].hasMass;
    const bool isAtMiddle = (point - pulley.origin).length() < 0.6 * pulley.radius;
    const bool comesDown = pulley.origin.y < lastCorner(has(body) ? 1 : 0).y;
    const bool isPlumb = std::abs(pulley.origin.x - draft_.placeOf(start_).x) < 0.6 * pulley.radius;
    if (isLoose && isAtMiddle && (endsDrag || isPlumb || (comesDown && !comesFromWorld)))
        return false;
    if (!has(body))
        catches_.push_back({{body}, true});
    return true;
}

std::vector<Node> RopeCourse::via(Vec2 point) const {
    std::vector<Catch> all = catches_;
    const Node end = anchorAt(draft_, point, aim_).node;
    std::erase_if(all, [&](const Catch& one) { return one.node.body == end.body; });
    const Vec2 last = draft_.placeOf(all.empty() ? start_ : all.back().node);
    for (int b = 0; b < std::ssize(draft_.bodies); ++b) // it may only graze one
        if (const Vec2 centre = draft_.bodies[b].origin;
            isPulley(b) && !has(b) && b != end.body &&
            distanceToSegment(centre, last, draft_.placeOf(end)) < 0.95 * draft_.bodies[b].radius &&
            dot(centre - last, point - centre) > 0)
            all.push_back({{b, {}, cross(point - last, centre - last) > 0 ? 1 : -1}});
    std::vector<Node> nodes;
    for (std::size_t k = 0; k < all.size(); ++k) {
        Node& node = nodes.emplace_back(all[k].node);
        const Vec2 before = draft_.placeOf(k == 0 ? start_ : all[k - 1].node);
        const Vec2 after = k + 1 < all.size() ? draft_.placeOf(all[k + 1].node) : draft_.placeOf(end);
        if (all[k].wasClicked)
            node.turn = cross(draft_.placeOf(node) - before, after - draft_.placeOf(node)) > 0 ? 1 : -1;
    }
    return nodes;
}

} // namespace llab::drawing

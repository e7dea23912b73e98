// A tip faces an edge while its foot lies on that edge. All the difficulty is at the edge's ends, where two blocks may
// be flush or be stacked. There a contact counts only if the bodies would overlap once its gap were negative: the tip's
// own body must reach over the edge. A round body meets a corner only where no edge that it faces is in the way.
// What is bound is let go a hair later than it is taken, so that rounding cannot make it flicker.
#include "core/parts/touches.h"

#include "core/numerics/tolerances.h"

namespace llab::parts {
namespace {

constexpr double level = 1e-6;       // the sine of an angle below which two edges are parallel
constexpr double leastLeeway = 3e-4; // of a margin
constexpr double safeShare = 0.75;   // of a distance, that may be travelled blind

/// Finds what one tip touches, of all the bodies near it.
class TipSearch {
public:
    TipSearch(const Geometry& geometry, std::span<const Placement> placements, std::span<const Touch> bound,
              double margins, Needs& needs)
        : geometry_(geometry), placements_(placements), bound_(bound), margins_(margins), needs_(needs),
          hair_(tolerance::plain * geometry.scale()) {}

    /// `others` are bodies, each with the index of its pair.
    void search(int body, int tip, std::span<const std::pair<int, int>> others) {
        touch_ = {.body = body, .tip = tip};
        tip_ = &geometry_.outline(body).tips[tip];
        world_ = placements_[body].place(tip_->at);
        first_ = needs_.touches.size();
        for (const auto pass : {&TipSearch::searchEdges, &TipSearch::searchRounds}) {
            for (const auto& [other, pair] : others) {
                touch_.other = other;
                point_ = placements_[other].ownPlace(world_);
                margin_ = geometry_.marginOf(body, other);
                leeway_ = &needs_.leeways[pair];
                (this->*pass)(geometry_.outline(other));
            }
        }
    }

private:
    bool isBound(Touch::Kind kind, int feature) const {
        Touch own = touch_;
        own.kind = kind;
        own.feature = feature;
        return std::ranges::binary_search(bound_, own.key(), {}, &Touch::key);
    }
    void add(Touch::Kind kind, int feature, double u = 0) {
        needs_.touches.push_back({touch_.body, touch_.other, touch_.tip, kind, feature, u});
    }
    void allow(double travel) { *leeway_ = std::min(*leeway_, std::max(safeShare * travel, leastLeeway * margin_)); }
    bool isNear(double gap) const { return gap < margins_ * margin_; }

    /// The directions in which its body leaves the tip, along the other's axes.
    std::array<Vec2, 2> wedge() const {
        if (tip_->before < 0)
            return {};
        const std::vector<Edge>& edges = geometry_.outline(touch_.body).edges;
        const auto seen = [&](Vec2 own) {
            return placements_[touch_.other].ownDirection(placements_[touch_.body].direction(own));
        };
        return {seen(-1 * edges[tip_->before].along), seen(edges[tip_->after].along)};
    }

    /// A tip with no breadth lies just above whatever it slides on.
    bool slidesPast(const Edge& edge, Vec2 inwards) const {
        return std::ranges::any_of(bound_, [&](const Touch& support) {
            if (support.body != touch_.body || support.tip != touch_.tip)
                return false;
            const Meeting meeting =
                meetingOf(geometry_, support, placements_[support.body], placements_[support.other]);
            const Vec2 normal = placements_[touch_.other].ownDirection(meeting.normal);
            return std::abs(meeting.gap) <= 2 * hair_ && dot(normal, inwards) < -level &&
                   dot(normal, edge.normal()) < 1 - level;
        });
    }

    /// Its own body then meets the edge's corner before the tip meets the edge.
    bool leansBehind(const Edge& edge) const {
        const auto [one, other] = wedge();
        return std::min(dot(one, edge.normal()), dot(other, edge.normal())) < -level;
    }

    /// At an end of an edge. `inwards` is along it.
    bool reachesOver(const Edge& edge, Vec2 inwards) const {
        if (leansBehind(edge))
            return false;
        const auto [one, other] = wedge();
        const auto [least, most] = std::minmax({dot(one, inwards), dot(other, inwards)});
        return most > level || (least > -level && !slidesPast(edge, inwards));
    }

    bool faces(const Outline& outline, const Edge& edge, bool isBound) const {
        const double share = edge.shareOf(point_);
        const bool isAtStart = share < edge.length / 2;
        const double within = isAtStart ? share : edge.length - share;
        if (edge.isEndless())
            return true;
        if (!outline.tips[isAtStart ? edge.start : edge.end].isConvex)
            return within > -deepestOverlap * geometry_.scale();
        // A block that slides back over a corner may have sunk by more than a hair, and must not catch on it.
        if (within > hair_)
            return within > tolerance::unseen * geometry_.scale() || !leansBehind(edge);
        const bool reaches =
            tip_->radius > 0 || (isBound && tip_->before < 0) || reachesOver(edge, (isAtStart ? 1 : -1) * edge.along);
        return isBound ? within > hair_ / 2 || (within >= -2 * hair_ && reaches) : within >= -hair_ && reaches;
    }

    /// Two corners that meet on a floor can each slip under the other, so that only their edges cross.
    bool cutsThrough(const Edge& edge) const {
        const auto [one, other] = wedge();
        const auto cuts = [&](Vec2 way) {
            return doCross(point_, point_ + margin_ * way, edge.from, edge.from + edge.length * edge.along, hair_ / 4);
        };
        return tip_->before >= 0 && std::min(dot(one, edge.normal()), dot(other, edge.normal())) > -level &&
               (cuts(one) || cuts(other));
    }

    /// A corner that comes back over a bar's end may be a little through the bar, with its body still before it.
    bool hasPierced(const Edge& edge, double gap) const {
        return gap < -2 * hair_ && gap > -deepestOverlap * geometry_.scale() && cutsThrough(edge);
    }

    /// Where nothing shows on which side of a bar a tip is, it is on top. But two bars that lie flush must agree: by
    /// what is bound between them, or else the later one is on top, unless it is fixed.
    bool isFlushBefore(const Edge& edge) const {
        const Vec2 normal = placements_[touch_.other].direction(edge.normal());
        if (!geometry_.outline(touch_.body).isThin())
            return normal.y + level * edge.normal().y > 0;
        for (const Touch& bound : bound_) {
            if (std::minmax(bound.body, bound.other) != std::minmax(touch_.body, touch_.other))
                continue;
            const Vec2 push = meetingOf(geometry_, bound, placements_[bound.body], placements_[bound.other]).normal;
            return (dot(normal, push) > 0) == (bound.body == touch_.body);
        }
        const auto rankOf = [this](int body) { return std::pair(!geometry_.project().bodies[body].isFixed(), body); };
        return (normal.y + level * normal.x > 0) == (rankOf(touch_.body) > rankOf(touch_.other));
    }

    /// Whether a tip that is on an edge, or just behind it, belongs in front of it.
    bool belongsBefore(const Outline& outline, int index, double gap) const {
        const Edge& edge = outline.edges[index];
        if (!outline.isThin()) {
            const double rounding = tolerance::closed * geometry_.scale();
            if (gap >= -rounding || edge.isEndless())
                return true;
            const double distance = outline.distanceTo(point_) - tip_->radius;
            if (gap >= -2 * hair_)
                return distance <= rounding; // or it is still in front of the next edge

            return gap > -deepestOverlap * geometry_.scale() &&
                   ((distance < 0 && gap > distance - hair_) || cutsThrough(edge));
        }
        if (isBound(Touch::Kind::Edge, 1 - index))
            return false;
        if (gap < -2 * hair_ - (tip_->radius > 0 ? deepestOverlap * geometry_.scale() : 0))
            return hasPierced(edge, gap);
        const auto [one, other] = wedge();
        const double side = gap + tip_->radius > 2 * hair_ ? 1 : dot(one + other, edge.normal());
        return std::abs(side) > level ? side > 0 : isFlushBefore(edge);
    }

    bool isBefore(const Outline& outline, int index, double gap) const {
        if (gap <= 2 * hair_)
            return belongsBefore(outline, index, gap);
        return !outline.isThin() || !hasPierced(outline.edges[1 - index], -gap);
    }

    void searchEdges(const Outline& outline) {
        for (int e = 0; e < std::ssize(outline.edges); ++e) {
            const Edge& edge = outline.edges[e];
            const double gap = edge.heightOf(point_) - tip_->radius;
            const bool wasBound = isBound(Touch::Kind::Edge, e);
            if ((wasBound || isNear(gap)) && faces(outline, edge, wasBound) &&
                (wasBound || isBefore(outline, e, gap))) {
                add(Touch::Kind::Edge, e);
                const double share = edge.shareOf(point_);
                if (!edge.isEndless())
                    allow(std::max(std::min(share, edge.length - share), margin_));
            } else if (!outline.isThin() || !isBound(Touch::Kind::Edge, 1 - e)) {
                const double distance = edge.distanceTo(point_) - tip_->radius;
                allow(tip_->radius > 0 ? std::max(distance, margin_) : distance);
            }
        }
    }

    bool isShadowed(Vec2 corner) const {
        return std::any_of(needs_.touches.begin() + static_cast<std::ptrdiff_t>(first_), needs_.touches.end(),
                           [&](const Touch& touch) {
                               return touch.kind == Touch::Kind::Edge &&
                                      geometry_.outline(touch.other)
                                              .edges[touch.feature]
                                              .heightOf(placements_[touch.other].ownPlace(corner)) <= hair_;
                           });
    }

    void consider(Touch::Kind kind, int feature, double gap) {
        if (isBound(kind, feature) || (isNear(gap) && gap > -deepestOverlap * geometry_.scale()))
            add(kind, feature);
        else
            allow(gap);
    }

    void searchRounds(const Outline& outline) {
        if (geometry_.track(touch_.other) != nullptr)
            return searchTrack(*geometry_.track(touch_.other));
        if (geometry_.isInside(touch_.body, touch_.other))
            return consider(Touch::Kind::Hollow, 0, outline.reach - point_.length() - tip_->radius);
        // Each pair of tips is met once, from the rounder one.
        for (int t = 0; t < std::ssize(outline.tips); ++t) {
            const Tip& tip = outline.tips[t];
            if (!tip.isConvex || tip_->radius == 0 ||
                std::pair(tip.radius, touch_.other) > std::pair(tip_->radius, touch_.body))
                continue;
            const double gap = (point_ - tip.at).length() - tip_->radius - tip.radius;
            if (tip.before >= 0 && isShadowed(placements_[touch_.other].place(tip.at)))
                allow(std::max(gap, margin_ / 8));
            else
                consider(Touch::Kind::Round, t, gap);
        }
    }

    /// 0 unless the tip is bound to this track.
    int boundSide() const {
        return isBound(Touch::Kind::Track, 1) ? 1 : -static_cast<int>(isBound(Touch::Kind::Track, -1));
    }

    void searchTrack(Track& track) {
        const double reach = tip_->radius + 3 * margin_;
        allow(std::max(track.clearanceOf(point_) - tip_->radius, margin_ / 2));
        std::vector<double> foots = track.footsOf(point_, reach);
        const auto isFollowed = [&](double u) {
            return std::ranges::any_of(bound_, [&](const Touch& touch) {
                return touch.isSameAs({touch_.body, touch_.other, 0, Touch::Kind::Track, touch.feature, u});
            });
        };
        std::ranges::sort(foots, {}, [&](double u) {
            return std::pair(!isFollowed(u), std::abs((track.at(u).at - point_).length() - tip_->radius));
        });
        const std::size_t before = needs_.touches.size();
        for (const double u : foots) {
            const Track::Point foot = track.at(u);
            const double height = cross(foot.tangent.unit(), point_ - foot.at);
            const double gap = (point_ - foot.at).length() - tip_->radius;
            const bool isBeyond = (u == 0 || u == 1) && std::abs(dot(foot.tangent.unit(), point_ - foot.at)) > hair_;
            const bool isOther =
                std::any_of(needs_.touches.begin() + static_cast<std::ptrdiff_t>(before), needs_.touches.end(),
                            [&](const Touch& own) {
                                return (track.isClosed() && std::abs(own.u - u) > 1 - tolerance::slight) ||
                                       track.areOnCrossingBranches(own.u, u);
                            });
            if (isOther || gap < -deepestOverlap * geometry_.scale() || gap > 3 * margin_)
                continue;
            if (isBeyond && tip_->radius > 0 && !track.isClosed())
                consider(Touch::Kind::End, static_cast<int>(u), gap);
            else if (!isBeyond && (isNear(gap) || isFollowed(u)))
                add(Touch::Kind::Track,
                    std::abs(height) <= hair_ || isFollowed(u) ? (boundSide() != 0 ? boundSide() : 1)
                                                               : (height > 0 ? 1 : -1),
                    u);
        }
    }

    const Geometry& geometry_;
    std::span<const Placement> placements_;
    std::span<const Touch> bound_;
    double margins_;
    Needs& needs_;
    double hair_;
    Touch touch_;
    const Tip* tip_ = nullptr;
    Vec2 world_;
    Vec2 point_; ///< in the other's frame
    double margin_ = 0;
    double* leeway_ = nullptr;
    std::size_t first_ = 0; ///< of this tip's touches
};

/// Where two corners meet, each lies on an edge of the other, and the two touches are one.
void dropDoubles(const Geometry& geometry, std::span<const Placement> placements, std::span<const Touch> bound,
                 std::vector<Touch>& touches) {
    const auto isDouble = [&, all = touches](const Touch& touch) {
        if (touch.kind != Touch::Kind::Edge || std::ranges::binary_search(bound, touch.key(), {}, &Touch::key))
            return false;
        return std::ranges::any_of(all, [&](const Touch& twin) {
            if (twin.body != touch.other || twin.other != touch.body || twin.kind != Touch::Kind::Edge ||
                (twin.body > touch.body && !std::ranges::binary_search(bound, twin.key(), {}, &Touch::key)))
                return false;
            const Meeting one = meetingOf(geometry, touch, placements[touch.body], placements[touch.other]);
            const Meeting other = meetingOf(geometry, twin, placements[twin.body], placements[twin.other]);
            return (one.normal + other.normal).length() <= tolerance::closed &&
                   std::abs(cross(one.normal, one.at - other.at)) <= 2 * tolerance::plain * geometry.scale();
        });
    };
    std::erase_if(touches, isDouble);
}

} // namespace

bool Touch::isSameAs(const Touch& that) const {
    constexpr double sameFoot = 0.004; // more than a piece of a track
    return key() == that.key() && std::abs(u - that.u) < sameFoot;
}

Meeting meetingOf(const Geometry& geometry, const Touch& touch, const Placement& own, const Placement& other) {
    const Tip& tip = geometry.outline(touch.body).tips[touch.tip];
    const Outline& outline = geometry.outline(touch.other);
    const Vec2 world = own.place(tip.at);
    const Vec2 point = other.ownPlace(world);
    Vec2 normal;
    double height = 0;
    if (touch.kind == Touch::Kind::Edge) {
        normal = outline.edges[touch.feature].normal();
        height = outline.edges[touch.feature].heightOf(point);
    } else if (touch.kind == Touch::Kind::Track) {
        const Track::Point foot = geometry.track(touch.other)->at(touch.u);
        normal = touch.feature * foot.tangent.unit().left();
        height = dot(normal, point - foot.at);
    } else {
        const Tip centre = touch.kind == Touch::Kind::End ? Tip{geometry.track(touch.other)->at(touch.feature).at}
                                                          : outline.tips[touch.feature];
        const double sense = touch.kind == Touch::Kind::Hollow ? -1 : 1;
        normal = sense * (point - centre.at).unit();
        height = sense * ((point - centre.at).length() - centre.radius);
    }
    normal = other.direction(normal);
    return {world - tip.radius * normal, normal, height - tip.radius};
}

Needs needsOf(const Geometry& geometry, std::span<const std::pair<int, int>> pairs,
              std::span<const Placement> placements, std::span<const Touch> bound, double margins) {
    Needs needs{.leeways = std::vector<double>(pairs.size(), INFINITY)};
    std::vector<std::tuple<int, int, int>> near; // a body, another, and their pair
    for (int p = 0; p < std::ssize(pairs); ++p) {
        const auto [one, other] = pairs[p];
        const double far = 3 * geometry.marginOf(one, other);
        const auto isTheirs = [one = one, other = other](const Touch& touch) {
            return std::minmax(touch.body, touch.other) == std::minmax(one, other);
        };
        const double clearance = geometry.clearanceOf(one, placements[one], other, placements[other], 2 * far);
        if (clearance > far && std::ranges::none_of(bound, isTheirs)) {
            needs.leeways[p] = clearance - far / 6;
            continue;
        }
        if (!geometry.isInside(other, one))
            near.emplace_back(one, other, p);
        if (!geometry.isInside(one, other))
            near.emplace_back(other, one, p);
    }
    std::ranges::sort(near);
    TipSearch search(geometry, placements, bound, margins, needs);
    std::vector<std::pair<int, int>> others;
    for (std::size_t i = 0; i < near.size(); ++i) {
        const auto [body, other, pair] = near[i];
        others.emplace_back(other, pair);
        if (i + 1 < near.size() && std::get<0>(near[i + 1]) == body)
            continue;
        for (int tip = 0; tip < std::ssize(geometry.outline(body).tips); ++tip)
            if (geometry.outline(body).tips[tip].isConvex)
                search.search(body, tip, others);
        others.clear();
    }
    dropDoubles(geometry, placements, bound, needs.touches);
    std::ranges::stable_sort(needs.touches, {}, &Touch::key);
    return needs;
}

} // namespace llab::parts

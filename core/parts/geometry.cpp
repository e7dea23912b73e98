#include "core/parts/geometry.h"

#include "core/expand/bodies.h"
#include "core/numerics/tolerances.h"

namespace llab::parts {
namespace {

constexpr double marginShare = 0.03; // of a body's reach

Geometry::Grip gripIn(const PartSurface& surface, Scope& scope, const std::function<double(const Formula&)>& valueOf) {
    const auto varies = [&](const Formula& formula) {
        return !scope.graph().isConstant(scope.lower(formula, Context::State));
    };
    scope.lower(surface.restitution, Context::Constant);
    const Geometry::Grip grip{-1, valueOf(surface.friction), valueOf(surface.staticFriction),
                              valueOf(surface.restitution), varies(surface.friction) || varies(surface.staticFriction)};
    if (!(grip.restitution >= 0 && grip.restitution <= 1))
        throw Fault(surface.restitution.place, Core::tr("The restitution of “%1” is %2, but must lie from 0 to 1.")
                                                   .arg(surface.name, brief(grip.restitution)));
    if (!(grip.friction >= 0 && std::isfinite(grip.friction)))
        throw Fault(surface.friction.place, Core::tr("The friction of “%1” is %2, but must be a number from 0 up.")
                                                .arg(surface.name, brief(grip.friction)));
    if (!(grip.staticFriction >= grip.friction && std::isfinite(grip.staticFriction)))
        throw Fault(surface.staticFriction.place,
                    Core::tr("The static friction of “%1” is %2, but cannot be below its friction of %3.")
                        .arg(surface.name, brief(grip.staticFriction), brief(grip.friction)));
    return grip;
}

/// In the branch that it lies on most nearly.
double depthIn(Track& track, Vec2 centre, double radius) {
    double depth = 0;
    for (const double u : track.footsOf(centre, radius)) {
        const double own = radius - (track.at(u).at - centre).length();
        depth = depth == 0 || std::abs(own) < std::abs(depth) ? own : depth;
    }
    return depth;
}

} // namespace

Geometry::Geometry(Scope& scope, std::span<const double> parameters, std::span<const double> start)
    : project_(&scope.project()) {
    const auto n = std::ssize(project_->coordinates);
    const auto symbolValue = [&](Symbol symbol) {
        if (symbol.role == Role::Position || symbol.role == Role::Rate)
            return start[symbol.index + (symbol.role == Role::Rate ? n : 0)];
        return symbol.role == Role::Parameter ? parameters[symbol.index] : 0;
    };
    const auto valueOf = [&](const Formula& formula) {
        return scope.graph().evaluate(scope.lowerMade(formula), symbolValue);
    };
    const auto bodies = std::ssize(project_->bodies);
    for (int b = 0; const PartBody& body : project_->bodies) {
        for (const Formula* size : {&body.radius, &body.length, &body.size.at(0), &body.size.at(1)})
            scope.lower(*size, Context::Constant);
        Outline& outline = outlines_.emplace_back(shapeOf(body, valueOf));
        tracks_.push_back(body.kind == PartBody::Kind::Track ? std::make_shared<Track>(body, scope, symbolValue)
                                                             : nullptr);
        outline.reach = tracks_.back() ? tracks_.back()->reach() : outline.reach;
        const Frame& frame = project_->frames[std::ssize(project_->frames) - bodies + b];
        fixedAt_.emplace_back(Vec2{valueOf(frame.at[0]), valueOf(frame.at[1])}, valueOf(frame.angles[0]));
        scale_ = std::max(scale_,
                          placementOf(b++, start).origin.length() + (std::isfinite(outline.reach) ? outline.reach : 0));
    }
    scale_ = scale_ > 0 ? scale_ : 1;
    for (const Outline& outline : outlines_)
        margins_.push_back(marginShare * (outline.reach > 0 ? std::min(outline.reach, scale_) : scale_));
    for (const PartSurface& surface : project_->surfaces) {
        grips_.push_back(gripIn(surface, scope, valueOf));
        grips_.back().surface = static_cast<int>(grips_.size()) - 1;
    }
    findPairs(start);
}

Placement Geometry::placementOf(int body, std::span<const double> coordinates) const {
    const PartBody& own = project_->bodies[body];
    const auto [origin, angle] = fixedAt_[body];
    if (own.isFixed())
        return {origin, angle};
    return {{coordinates[own.coordinate], coordinates[own.coordinate + 1]},
            own.turns ? coordinates[own.coordinate + 2] : angle};
}

bool Geometry::mayCollide(int one, int other) const {
    using enum PartBody::Kind;
    const PartBody& a = project_->bodies[one];
    const PartBody& b = project_->bodies[other];
    if (!a.isSolid || !b.isSolid || (!a.mass && !b.mass) || a.kind == Wire || b.kind == Wire ||
        (a.kind == Particle && b.kind == Particle))
        return false;
    return (a.kind != Track || outlines_[other].isRound()) && (b.kind != Track || outlines_[one].isRound());
}

void Geometry::findPairs(std::span<const double> start) {
    const int n = count();
    collide_.resize(outlines_.size() * n);
    isInside_.resize(collide_.size());
    for (int outer = 0; outer < n; ++outer) {
        const bool isHoop = project_->bodies[outer].kind == PartBody::Kind::Hoop;
        for (int inner = 0; inner < n; ++inner) {
            collide_[inner * n + outer] = inner != outer && mayCollide(inner, outer);
            const Outline& own = outlines_[inner];
            isInside_[inner * n + outer] =
                isHoop && inner != outer && !own.tips.empty() && own.tips[0].radius < outlines_[outer].reach &&
                std::ranges::all_of(own.tips, [&](const Tip& tip) {
                    return (placementOf(inner, start).place(tip.at) - placementOf(outer, start).origin).length() <=
                           outlines_[outer].reach + tolerance::plain * scale_;
                });
        }
    }
    for (const PartLink& link : project_->links) {
        const bool joins = link.joins() || link.kind == PartLink::Kind::Bead;
        if (joins && link.from.body >= 0 && link.to.body >= 0)
            collide_[link.from.body * n + link.to.body] = collide_[link.to.body * n + link.from.body] = false;
    }
    for (const PartSurface& surface : project_->surfaces)
        if (surface.sticks)
            collide_[surface.bodies[0] * n + surface.bodies[1]] = collide_[surface.bodies[1] * n + surface.bodies[0]] =
                false;
}

Geometry::Grip Geometry::gripOf(int one, int other) const {
    for (auto s = std::ssize(grips_) - 1; s >= 0; --s)
        if (project_->surfaces[s].covers(one, other))
            return grips_[s];
    return {};
}

Named Geometry::nameOf(int one, int other) const {
    const int surface = gripOf(one, other).surface;
    return {pairName(*project_, one, other),
            {},
            surface >= 0 ? project_->surfaces[surface].place : project_->bodies[std::max(one, other)].place};
}

double Geometry::tipDistance(int tipped, const Placement& tipsAt, int faced, const Placement& outlineAt) const {
    double least = INFINITY;
    for (const Tip& tip : outlines_[tipped].tips) {
        const Vec2 point = outlineAt.ownPlace(tipsAt.place(tip.at));
        const double distance =
            tracks_[faced] ? tracks_[faced]->clearanceOf(point) : outlines_[faced].distanceTo(point);
        least = std::min(least, (isInside(tipped, faced) ? -distance : distance) - tip.radius);
    }
    return least;
}

double Geometry::clearanceOf(int one, const Placement& here, int other, const Placement& there,
                             double exactBelow) const {
    const Vec2 apart = here.origin - there.origin;
    const double rough = std::sqrt(dot(apart, apart)) - outlines_[one].reach - outlines_[other].reach;
    if (rough >= exactBelow)
        return rough;
    // A round body's one tip says all that there is to say.
    const bool oneTells = isInside(one, other) || (outlines_[one].isRound() && !isInside(other, one));
    const bool otherTells = !oneTells && (isInside(other, one) || outlines_[other].isRound());
    return std::min(otherTells ? INFINITY : tipDistance(one, here, other, there),
                    oneTells ? INFINITY : tipDistance(other, there, one, here));
}

/// What the tips do not show: edges that cross, and outlines that coincide.
double Geometry::depthOf(int tipped, const Placement& tipsAt, int faced, const Placement& outlineAt) const {
    const Outline& own = outlines_[tipped];
    const Outline& rest = outlines_[faced];
    const double inset = tolerance::unseen * scale_;
    for (const Edge& edge : rest.isRound() ? std::span<const Edge>() : own.edges) {
        if (edge.isEndless())
            continue;
        const auto seen = [&](Vec2 point) { return outlineAt.ownPlace(tipsAt.place(point)); };
        if (!own.isThin() &&
            rest.distanceTo(seen(edge.from + edge.length / 2 * edge.along - inset * edge.normal())) < -inset / 2)
            return INFINITY;
        for (const Edge& across : rest.edges)
            if (!across.isEndless() &&
                doCross(seen(edge.from), seen(own.tips[edge.end].at), across.from, rest.tips[across.end].at, inset))
                return INFINITY;
    }
    return 0;
}

void Geometry::refuseOverlaps(std::span<const double> coordinates) const {
    for (int one = 0; one < count(); ++one) {
        const Placement here = placementOf(one, coordinates);
        for (int other = 0; other < count(); ++other) {
            if (!collide(one, other) || tracks_[one] || (other > one && !tracks_[other]))
                continue;
            const Placement there = placementOf(other, coordinates);
            double depth = -clearanceOf(one, here, other, there, 0);
            if (Track* path = track(other); path != nullptr && depth > 0) { // it may lie across a second branch
                depth = depthIn(*path, there.ownPlace(here.origin), outlines_[one].reach);
            } else if (path == nullptr &&
                       (here.origin - there.origin).length() < outlines_[one].reach + outlines_[other].reach &&
                       depth <= tolerance::plain * scale_) {
                depth = std::max(depthOf(one, here, other, there), depthOf(other, there, one, here));
            }
            if (!(depth > tolerance::plain * scale_))
                continue;
            const QString message =
                std::isfinite(depth)
                    ? Core::tr("“%1” and “%2” overlap at the start, by %3. They may touch. Move one, or give it solid "
                               "= false.")
                    : Core::tr(
                          "“%1” and “%2” overlap at the start. They may touch. Move one, or give it solid = false.");
            const QString named = message.arg(project_->bodies[other].name, project_->bodies[one].name);
            throw Fault(project_->bodies[one].place, std::isfinite(depth) ? named.arg(brief(depth, 3)) : named);
        }
    }
}

} // namespace llab::parts

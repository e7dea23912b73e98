// Two bodies that stick pass through one another as far as the contacts go. A trigger finds when their outlines meet,
// and engages constraints that let neither move against the other. That is a plastic impact.
#include "core/parts/assembler.h"

#include "core/numerics/tolerances.h"

namespace llab {
namespace terms {
namespace {

/// A body as a box with rounded corners. A floor is a box whose top is its x axis.
struct Box {
    Stance stance;
    std::array<Syntax, 2> half;
    Syntax radius;
    bool isFloor = false;

    bool isPoint() const { return !isFloor && isZero(half[0]); }
    Triple axis(int which) const { return turned(stance.angle, unitAlong(which)); }
    Syntax reachAlong(const Triple& way) const {
        Syntax reach = radius;
        for (const int which : {0, 1})
            if (!isZero(half.at(which)))
                reach = std::move(reach) + half.at(which) * call(Op::Abs, dot(axis(which), way));
        return reach;
    }
};

Box boxOf(const Project& project, int index, const Place& place) {
    using enum PartBody::Kind;
    const PartBody& body = project.bodies[index];
    if (body.kind == Polygon || body.kind == Hoop || body.isCurve())
        throw Fault(
            place,
            Core::tr("“%1” cannot stick: only particles, discs, balls, blocks, bars and floors can.").arg(body.name));
    return {stanceOf(project, index),
            std::array{terms::half() * treeOf(body.kind == Bar ? body.length : body.size[0]),
                       terms::half() * treeOf(body.size[1])},
            treeOf(body.radius), body.kind == Floor};
}

/// Pairs whose first is below the second just while the two overlap. `hair` gives a thin body a thickness.
std::vector<std::array<Syntax, 2>> overlapOf(const Box& one, const Box& other, const Syntax& hair) {
    if (other.isFloor || (one.isPoint() && !other.isPoint()))
        return overlapOf(other, one, hair);
    const Triple apart = other.stance.origin - one.stance.origin;
    if (one.isFloor)
        return {{dot(apart, one.axis(1)), other.reachAlong(one.axis(1))}};
    if (other.isPoint() && !isZero(one.radius + other.radius)) {
        Syntax square = one.isPoint() ? squared(apart) : Syntax();
        for (int which = 0; which < 2 && !one.isPoint(); ++which)
            square = std::move(square) +
                     squared(call(Op::Max, call(Op::Abs, dot(apart, one.axis(which))) - one.half.at(which), whole(0)));
        return {{square, squared(one.radius + other.radius)}};
    }
    std::vector<std::array<Syntax, 2>> tests;
    for (const auto& [own, rival] : {std::pair{&one, &other}, {&other, &one}}) {
        for (int which = 0; which < 2 && !own->isPoint(); ++which) {
            const Syntax reach = own->half.at(which) + rival->reachAlong(own->axis(which)) + hair;
            tests.push_back({dot(apart, own->axis(which)), reach});
            tests.push_back({-dot(apart, own->axis(which)), reach});
        }
    }
    return tests;
}

} // namespace
} // namespace terms

void Assembler::addSticking(const PartSurface& surface) {
    using namespace terms;
    // The carrier is the one that has an angle.
    const auto isLoose = [this](int body) { return !project_.bodies[body].isFixed() && !project_.bodies[body].turns; };
    const bool swaps = isLoose(surface.bodies[0]);
    PartLink glue{surface, PartLink::Kind::Weld, surface.hasName};
    glue.name.remove(' ');
    glue.from.body = surface.bodies[swaps ? 1 : 0];
    glue.to.body = surface.bodies[swaps ? 0 : 1];
    link_ = &glue;
    checkEnds();
    const Box carrier = boxOf(project_, glue.from.body, surface.place);
    const Box carried = boxOf(project_, glue.to.body, surface.place);
    const Triple apart = carried.stance.origin - carrier.stance.origin;
    const double distance = gauge_.valueOf(apart).length();
    constexpr double nearMiss = 0.1; // of their first distance: two particles have no size, and stick as they pass
    const bool areParticles = carrier.isPoint() && carried.isPoint() && isZero(carrier.radius + carried.radius);
    Syntax when = Syntax::of(Syntax::Kind::Junction, {});
    when.name = "and";
    bool isMet = true;
    for (const auto& [less, more] :
         areParticles ? std::vector<std::array<Syntax, 2>>{{squared(apart), decimal(std::pow(nearMiss * distance, 2))},
                                                           {-dot(apart, rateOf(apart)), whole(0)}}
                      : overlapOf(carrier, carried, decimal(tolerance::unseen * distance))) {
        isMet = isMet && gauge_.valueOf(less - more) <= tolerance::plain * distance;
        when.children.push_back(below(less, more));
    }
    if (isMet)
        throw Fault(surface.place, Core::tr("“%1” and “%2” touch from the start. To join them, use a weld.")
                                       .arg(bodyName(glue.from.body), bodyName(glue.to.body)));

    const auto first = static_cast<int>(project_.constraints.size());
    const Triple slip = rateOf(carried.stance.origin) - carrier.stance.velocityAt(carried.stance.origin);
    const Triple force{addConstraint("x", slip[0]), addConstraint("y", slip[1])};
    const Syntax torque =
        isLoose(glue.to.body) ? Syntax() : addConstraint("turn", rateOf(carried.stance.angle - carrier.stance.angle));
    own_ = {areParticles ? carrier.stance.origin : carried.stance.origin, carried.stance.origin};
    addLoads(force, torque);
    addColumn(".force", lengthOf(force));
    Trigger& trigger = project_.triggers.emplace_back(
        Trigger{madeName("sticks"), made(when.children.size() == 1 ? when.children[0] : when)});
    trigger.key = surface.name;
    for (int c = first; c < std::ssize(project_.constraints); ++c) {
        project_.constraints[c].isActive = false;
        trigger.engages.push_back(c);
    }
    link_ = nullptr;
}

void Assembler::warnOfAimedParticles() {
    using namespace terms;
    constexpr std::size_t mostBodies = 12; // in a swarm, one is bound to be
    for (int one = 0; one < std::ssize(project_.bodies) && project_.bodies.size() <= mostBodies; ++one) {
        for (int other = 0; other < one; ++other) {
            const auto isParticle = [this](int body) {
                return project_.bodies[body].kind == PartBody::Kind::Particle && project_.bodies[body].isSolid;
            };
            const auto glues = [&](const PartSurface& surface) { return surface.sticks && surface.covers(one, other); };
            const auto ties = [&](const PartLink& link) {
                return std::minmax(link.from.body, link.to.body) == std::minmax(one, other);
            };
            if (!isParticle(one) || !isParticle(other) || std::ranges::any_of(project_.surfaces, glues) ||
                std::ranges::any_of(project_.links, ties))
                continue;
            const Triple apart = stanceOf(project_, other).origin - stanceOf(project_, one).origin;
            const Vec2 closing = gauge_.valueOf(rateOf(apart));
            if (const Vec2 way = gauge_.valueOf(apart); std::abs(cross(way, closing)) < -0.02 * dot(way, closing))
                assembly_.warnings.push_back(
                    {Severity::Warning,
                     project_.bodies[one].place,
                     {},
                     Core::tr("“%1” and “%2” are on course to meet, but particles have no size, and pass through one "
                              "another. Make one of them a ball, or let them stick together.")
                         .arg(bodyName(other), bodyName(one))});
        }
    }
}

} // namespace llab

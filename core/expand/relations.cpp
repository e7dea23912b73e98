#include "core/expand/relations.h"

#include "core/expand/bodies.h"

namespace llab {
namespace {

class RelationSolver {
public:
    RelationSolver(Project& project, const std::vector<Relations>& relations)
        : project_(project), relations_(relations), isPlaced_(project.bodies.size()) {}

    void run() {
        for (PartBody& body : project_.bodies)
            body.holders = holdersOf(static_cast<int>(&body - project_.bodies.data()));
        // Round after round, so that a long chain does not deepen the stack.
        for (bool hasPlaced = true; std::exchange(hasPlaced, false);) {
            for (int b = 0; b < std::ssize(project_.bodies); ++b) {
                if (isPlaced_[b] ||
                    !std::ranges::all_of(project_.bodies[b].holders, [this](int other) { return isPlaced_[other]; }))
                    continue;
                place(b);
                isPlaced_[b] = hasPlaced = true;
            }
        }
        if (const auto left = std::ranges::find(isPlaced_, false); left != isPlaced_.end())
            refuseCircle(static_cast<int>(left - isPlaced_.begin()));
        for (PartLink& link : project_.links)
            finish(link);
    }

private:
    using Triple = terms::Triple;

    /// A link's point on a body, and the one next to it.
    struct Hold {
        const PartPoint* own = nullptr;
        const PartPoint* other = nullptr;
        int sense = 1; ///< 1 if the link runs from the other to this
    };

    static Hold holdOf(const PartLink& link, int body) {
        std::vector<const PartPoint*> points{&link.from};
        for (const PartPoint& point : link.via)
            points.push_back(&point);
        points.push_back(&link.to);
        // One that a rope is wound on hangs by its rim, not by the rope's end.
        if (points.size() > 2 && link.from.body == body && points[1]->body == body)
            return {points[1], points[2], -1};
        const auto own = std::ranges::find(points, body, &PartPoint::body);
        if (own == points.end() || link.kind > PartLink::Kind::Spring || link.kind == PartLink::Kind::Slider)
            return {};
        return own == points.begin() ? Hold{*own, own[1], -1} : Hold{*own, own[-1], 1};
    }

    Hold holdOf(int body, std::size_t which) const {
        return holdOf(project_.links[relations_[body].links[which]], body);
    }
    bool isJoint(int link) const { return project_.links[link].kind <= PartLink::Kind::Weld; }

    /// The body with which this one forms an elbow: each hangs from a pin of its own, and then from the one between
    /// them.
    int partnerOf(int body) const {
        const std::vector<int>& links = relations_[body].links;
        const int other = links.size() == 2 ? holdOf(body, 1).other->body : -1;
        return other >= 0 && relations_[other].links.size() == 2 && relations_[other].links[1] == links[1] ? other : -1;
    }

    std::vector<int> holdersOf(int index) const {
        const PartBody& body = project_.bodies[index];
        const auto& [supports, links] = relations_[index];
        std::vector<int> holders;
        std::ranges::transform(supports, std::back_inserter(holders), &Relations::Support::body);
        for (std::size_t i = 0; i < links.size(); ++i) {
            if (holdOf(index, i).own == nullptr)
                throw Fault(body.hangsFrom[i].place, Core::tr("“%1” is no rope, rod, spring or pin that holds “%2”.")
                                                         .arg(project_.links[links[i]].name, body.name));
            if (links.size() == 2 && !isJoint(links[i]))
                throw Fault(body.hangsFrom[i].place, Core::tr("A body can hang from two links only if both are pins."));
            holders.push_back(holdOf(index, i).other->body);
        }
        if (const int partner = partnerOf(index); partner >= 0 && holdOf(partner, 0).own != nullptr)
            holders.back() = holdOf(partner, 0).other->body;
        std::erase(holders, -1);
        return holders;
    }

    [[noreturn]] void refuseCircle(int body) const {
        for (std::size_t step = 0; step < project_.bodies.size(); ++step) // which leads into the circle
            body =
                *std::ranges::find_if(project_.bodies[body].holders, [this](int other) { return !isPlaced_[other]; });
        throw Fault(
            project_.bodies[body].place,
            Core::tr("“%1” rests on, or hangs from, something that is placed by “%1” itself. Give one of them a place.")
                .arg(project_.bodies[body].name));
    }

    /// At the start, which matters for one that is driven.
    terms::Stance startOf(int body) const {
        using namespace terms;
        if (body < 0)
            return {};
        const PartBody& own = project_.bodies[body];
        const auto first = [](const Formula& formula) { return replaced(treeOf(formula), "t", Syntax()); };
        return {Triple{first(own.at[0]), first(own.at[1])}, first(own.angle)};
    }

    /// From its body's `at`.
    Triple offsetOf(const PartPoint& point) const {
        using namespace terms;
        if (point.body < 0)
            return treesOf(point.at);
        const PartBody& body = project_.bodies[point.body];
        if (point.spot.isEmpty())
            return treesOf(body.centre) + treesOf(point.at);
        const std::vector<BodySpot> spots = spotsOf(body);
        const BodySpot& spot = *std::ranges::find(spots, point.spot, &BodySpot::name);
        return spot.at + turned(spot.angle, treesOf(point.at));
    }

    Triple placeOf(const PartPoint& point) const { return startOf(point.body).place(offsetOf(point)); }

    /// As in a rope's span: negative for a clockwise turn.
    Syntax signedRadiusOf(const PartPoint& point) const {
        using namespace terms;
        return point.turn == 0 ? Syntax() : whole(point.turn) * treeOf(project_.bodies[point.body].radius);
    }

    /// In the world. On a rim or a curve, it is the tangent at `along`.
    BodySide sideOf(const Relations::Support& support, const PartBody& guest) const {
        using namespace terms;
        const PartBody& body = project_.bodies[support.body];
        const Stance stance = startOf(support.body);
        if (body.isRound()) {
            const Syntax round = body.kind == PartBody::Kind::Hoop ? treeOf(guest.along) : -treeOf(guest.along);
            const Syntax height = whole(body.kind == PartBody::Kind::Hoop ? -1 : 1) * treeOf(body.radius);
            return {{}, stance.origin + height * leftOf(heading(round)), {}, {}, round};
        }
        if (body.isCurve()) {
            const Syntax u = guest.along ? *guest.along.tree : half();
            const Triple tangent = whole(guest.isMirrored ? -1 : 1) * tangentAt(body, u);
            return {{},
                    stance.place(pathAt(body, u) + treesOf(body.centre)),
                    Triple(),
                    Syntax(),
                    stance.angle + call(Op::Atan2, tangent[1], tangent[0])};
        }
        const std::vector<BodySide> sides = sidesOf(body);
        const BodySide& side =
            support.side.isEmpty() ? sides[0] : *std::ranges::find(sides, support.side, &BodySide::name);
        return {{}, stance.place(side.from), turned(stance.angle, side.way), side.length, stance.angle + side.angle};
    }

    terms::Stance resting(const PartBody& body, const std::vector<Relations::Support>& supports) const {
        using namespace terms;
        const BodySide first = sideOf(supports[0], body);
        const Syntax tilt = treeOf(body.angle);
        const Syntax angle = body.tipsAreCentred() ? tilt : first.angle + tilt;
        const Triple touching = first.from + depthOf(body, tilt) * leftOf(heading(first.angle));
        if (supports.size() == 1)
            return {touching + (body.along ? *body.along.tree : half() * first.length) * first.way, angle};
        for (std::size_t i = 0; i < supports.size(); ++i)
            if (project_.bodies[supports[i].body].isRound() || project_.bodies[supports[i].body].isCurve())
                throw Fault(body.restsOn[i].place,
                            Core::tr("A body can rest on two surfaces only if both are straight."));
        // It slides along the first until it touches the second.
        const BodySide second = sideOf(supports[1], body);
        const Triple normal = leftOf(heading(second.angle));
        const Syntax gap = dot(normal, touching - second.from) - depthOf(body, angle - second.angle);
        return {touching - gap / dot(normal, first.way) * first.way, angle};
    }

    terms::Stance hanging(int index) const {
        using namespace terms;
        const PartBody& body = project_.bodies[index];
        const auto [own, other, sense] = holdOf(index, 0);
        if (!isJoint(relations_[index].links[0]) && !body.drop)
            throw Fault(body.hangsFrom[0].place,
                        Core::tr("The key “%1” needs %2 beside it.").arg("hangs_from", "drop"));
        const Triple down{sinOf(treeOf(body.swing)), -cosOf(treeOf(body.swing))};
        const Triple held = placeOf(*other) + treeOf(body.drop) * down +
                            whole(sense) * (signedRadiusOf(*own) - signedRadiusOf(*other)) * leftOf(down);
        return {held - turned(treeOf(body.angle), offsetOf(*own)), treeOf(body.angle)};
    }

    /// Where two circles about the pivots cross.
    Triple elbowOf(int one, int other) {
        using namespace terms;
        const auto reach = [this](int body) {
            return squared(offsetOf(*holdOf(body, 1).own) - offsetOf(*holdOf(body, 0).own));
        };
        const Triple pivot = placeOf(*holdOf(one, 0).other);
        const Triple apart = placeOf(*holdOf(other, 0).other) - pivot;
        const Syntax share = half() + (reach(one) - reach(other)) / (whole(2) * squared(apart));
        const bool isMirrored = project_.bodies[one].isMirrored || project_.bodies[other].isMirrored;
        // Where they cannot meet they point at one another, and the start's own message then names the pin.
        const Syntax height = call(Op::Sqrt, call(Op::Max, whole(0), reach(one) / squared(apart) - squared(share)));
        return pivot + share * apart + whole(isMirrored ? -1 : 1) * height * leftOf(apart);
    }

    terms::Stance betweenPins(int index) {
        using namespace terms;
        PartBody& body = project_.bodies[index];
        const int partner = partnerOf(index);
        for (const int arm : {index, partner})
            if (partner >= 0 && project_.bodies[arm].kind == PartBody::Kind::Bar && !project_.bodies[arm].length)
                throw Fault(project_.bodies[arm].place,
                            Core::tr("The key “%1” needs %2 beside it.").arg("hangs_from", "length"));
        const Triple pivot = placeOf(*holdOf(index, 0).other);
        const Triple aim = (partner >= 0 ? elbowOf(std::min(index, partner), std::max(index, partner))
                                         : placeOf(*holdOf(index, 1).other)) -
                           pivot;
        if (body.kind == PartBody::Kind::Bar && !body.length)
            body.length = bounded(body, "length", lengthOf(aim));
        const Triple arm = offsetOf(*holdOf(index, 1).own) - offsetOf(*holdOf(index, 0).own);
        const Syntax angle = *bounded(body, "turn", call(Op::Atan2, wedge(arm, aim), dot(arm, aim))).tree;
        return {pivot - turned(angle, offsetOf(*holdOf(index, 0).own)), angle};
    }

    /// A long formula gets a name, or a chain of bodies would repeat it without end.
    Formula bounded(const PartBody& body, const QString& what, Syntax value) {
        constexpr int mostNodes = 120;
        if (terms::nodesIn(value) > mostNodes)
            value = addMadeDefinition(project_, body.name + ":start:" + what, std::move(value), body.place);
        return terms::madeFormula(std::move(value), body.place);
    }

    void place(int index) {
        PartBody& body = project_.bodies[index];
        const auto& [supports, links] = relations_[index];
        if (supports.empty() && links.empty())
            return;
        const terms::Stance stance =
            !supports.empty() ? resting(body, supports) : (links.size() == 1 ? hanging(index) : betweenPins(index));
        body.at = {bounded(body, "x", stance.origin[0]), bounded(body, "y", stance.origin[1])};
        if (body.angle || !terms::isZero(stance.angle))
            body.angle = bounded(body, "angle", stance.angle);
    }

    void tilt(PartLink& link) const {
        using namespace terms;
        const auto isFixed = [this](const PartPoint& point) {
            return point.body < 0 || project_.bodies[point.body].kind == PartBody::Kind::Floor;
        };
        PartPoint& fixed = isFixed(link.from) ? link.from : link.to;
        const PartPoint& held = isFixed(link.from) ? link.to : link.from;
        const auto index = static_cast<int>(&link - project_.links.data());
        if (!isFixed(fixed) || isFixed(held) || !link.via.empty() ||
            std::ranges::count(relations_[held.body].links, index) > 0)
            throw Fault(link.incline.place, Core::tr("An incline is for a straight link from a wall, or a point of the "
                                                     "world, to a body that does not hang from it."));
        const Triple foot = placeOf(held);
        if (fixed.body >= 0) { // its end slides along the wall
            const Stance wall = startOf(fixed.body);
            const Triple way{call(Op::Sign, placeOf(fixed)[0] - foot[0]) * cosOf(treeOf(link.incline)),
                             sinOf(treeOf(link.incline))};
            fixed.at[0] =
                madeFormula(wedge(foot - wall.origin, way) / wedge(heading(wall.angle), way), link.incline.place);
            fixed.at[1] = madeFormula(whole(0), link.incline.place);
            return;
        }
        const Syntax run = call(Op::Abs, treeOf(fixed.at[0]) - foot[0]);
        fixed.at[1] = madeFormula(foot[1] + run * call(Op::Tan, treeOf(link.incline)), link.incline.place);
    }

    void finish(PartLink& link) {
        using namespace terms;
        if (link.incline)
            tilt(link);
        const PartLink typed = link;
        const auto fromCentre = [&](PartPoint& point, const PartPoint& next, int sense) {
            if (point.body < 0 || (point.spot.isEmpty() && !point.isParallel))
                return;
            Triple own = offsetOf(point);
            if (point.isParallel) {
                const Stance stance = startOf(point.body);
                const Triple towards = turned(-stance.angle, placeOf(next) - stance.origin);
                own[1] = towards[1] - whole(sense) * call(Op::Sign, towards[0]) * signedRadiusOf(next);
            }
            own = own - treesOf(project_.bodies[point.body].centre);
            point.at = {madeFormula(own[0], point.place), madeFormula(own[1], point.place)};
        };
        fromCentre(link.from, typed.via.empty() ? typed.to : typed.via.front(), 1);
        fromCentre(link.to, typed.via.empty() ? typed.from : typed.via.back(), -1);
        for (PartPoint& point : link.via)
            fromCentre(point, typed.to, 1);
    }

    Project& project_;
    const std::vector<Relations>& relations_;
    std::vector<bool> isPlaced_;
};

} // namespace

void placeRelatedBodies(Project& project, const std::vector<Relations>& relations) {
    RelationSolver(project, relations).run();
}

} // namespace llab

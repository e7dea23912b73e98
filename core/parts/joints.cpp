// Every link but the rope. A constraint's force is its multiplier times the gradient of its level, so each level is
// written in the sense, and of the size, that makes its multiplier the force which its column names.
#include "core/parts/assembler.h"

#include "core/numerics/tolerances.h"
#include "core/parts/track.h"

namespace llab {

void Assembler::checkEnds() {
    const PartLink& link = *link_;
    if (link.to.body >= 0 && link.to.body == link.from.body && link.via.empty())
        throw Fault(link.to.place,
                    Core::tr("“%1” stands at both ends. It needs two different bodies.").arg(bodyName(link.to.body)));
    const auto hasMass = [this](const PartPoint& point) { return point.body >= 0 && project_.bodies[point.body].mass; };
    if (!hasMass(link.from) && !hasMass(link.to) && std::ranges::none_of(link.via, hasMass))
        throw Fault(link.place, Core::tr("“%1” acts on no body that has a mass, so it does nothing.").arg(link.name));
    for (const Formula* size : {&link.length, &link.stiffness, &link.damping})
        if (const double value = gauge_.valueOf(terms::treeOf(*size), size->place); !(value >= 0))
            throw Fault(size->place, Core::tr("This must be greater than 0, but it is %1.").arg(brief(value)));
    for (const PartPoint* point : {&link.from, &link.to})
        for (const Formula& part : point->at)
            gauge_.scope().lower(part, Context::Position);
}

/// Keeps the angle between the two bodies, and gives the torque on `to`. A particle has no angle to keep.
Syntax Assembler::addTurnLock() {
    using namespace terms;
    const auto isLoose = [this](const PartPoint& point) { return moves(point) && !project_.bodies[point.body].turns; };
    if (isLoose(link_->from) || isLoose(link_->to))
        return {};
    const Syntax turn = angleOf(link_->to) - angleOf(link_->from);
    return addConstraint("turn", turn - gauge_.frozen(turn));
}

Syntax Assembler::addPinTorque() {
    using namespace terms;
    const PartLink& link = *link_;
    const Syntax angle = angleOf(link.to) - angleOf(link.from);
    if (!link.stiffness && !link.damping && !link.speed)
        return {};
    if (gauge_.isConstant(angle))
        throw Fault(link.place, Core::tr("“%1” has nothing to turn: a particle has no angle.").arg(link.name));
    const Syntax turn = angle - gauge_.frozen(angle);
    if (link.stiffness)
        addEnergy(project_.energies.potential, "potential", half() * treeOf(link.stiffness) * squared(turn));
    if (link.damping)
        addEnergy(project_.energies.dissipation, "dissipation", half() * treeOf(link.damping) * squared(rateOf(angle)));
    const Syntax motor = link.speed ? addConstraint("motor", rateOf(angle) - *link.speed.tree) : Syntax();
    if (const int body = moves(link.to) ? link.to.body : link.from.body;
        link.speed && moves(link.to) != moves(link.from)) // the motor decides how it starts
        for (Coordinate& q : std::span(project_.coordinates).subspan(project_.bodies[body].coordinate, 3))
            q.rate.isAuto = !q.rate.value;
    return motor - treeOf(link.stiffness) * turn - treeOf(link.damping) * rateOf(angle);
}

void Assembler::addPin() {
    using namespace terms;
    const Triple apart = own_.to - own_.from;
    const Triple force{addConstraint("x", apart[0]), addConstraint("y", apart[1])};
    addLoads(force, link_->kind == PartLink::Kind::Weld ? addTurnLock() : addPinTorque());
    addColumn(".force", lengthOf(force));
    addColumn(".force.x", force[0]);
    addColumn(".force.y", force[1]);
}

void Assembler::addSlider() {
    using namespace terms;
    const Triple given = treesOf(link_->direction);
    if (!(gauge_.valueOf(given, link_->direction[0].place).length() > 0))
        throw Fault(link_->direction[0].place, Core::tr("An axis needs a direction, and this vector is 0."));
    const Triple normal = turned(angleOf(link_->from), whole(1) / lengthOf(given) * leftOf(given));
    const Syntax offset = dot(normal, own_.to - own_.from);
    const Syntax force = addConstraint("across", offset - gauge_.frozen(offset));
    addLoads(force * normal, addTurnLock());
    addColumn(".force", force);
}

Syntax Assembler::restLength() {
    using namespace terms;
    return own_.length = link_->length ? *link_->length.tree
                                       : gauge_.frozen(lengthOf(own_.to - own_.from)) - treeOf(link_->stretch);
}

void Assembler::addRod() {
    using namespace terms;
    const Triple apart = own_.to - own_.from;
    const Syntax length = restLength();
    if (!(gauge_.valueOf(length) > 0))
        throw Fault(link_->place,
                    Core::tr("“%1” has no length. To keep two points together, use a pin.").arg(link_->name));
    const Syntax tension = addConstraint("length", (squared(length) - squared(apart)) / (whole(2) * length));
    addLoads(-tension / length * apart);
    addColumn(".force", tension);
}

void Assembler::addSpring() {
    using namespace terms;
    const Triple apart = own_.to - own_.from;
    const Syntax stiffness = *link_->stiffness.tree;
    const Syntax rest = restLength();
    const Syntax length = define("now", lengthOf(apart));
    if (gauge_.valueOf(rest) < 0)
        throw Fault(link_->stretch.place,
                    Core::tr("“%1” is stretched by more than its whole length.").arg(link_->name));
    const auto stretchAt = [&](const Syntax& span) {
        return link_->onlyPushes ? call(Op::Min, span - rest, whole(0)) : span - rest;
    };
    const Syntax damping = treeOf(link_->damping) * (link_->onlyPushes ? call(Op::Step, rest - length) : whole(1));
    const Syntax energy = half() * stiffness *
                          (isZero(rest) && !link_->onlyPushes ? squared(apart) : squared(stretchAt(lengthOf(apart))));
    addEnergy(project_.energies.potential, "potential", energy);
    if (link_->damping)
        addEnergy(project_.energies.dissipation, "dissipation",
                  half() * damping * squared(dot(apart, rateOf(apart))) / squared(apart));
    else
        springEnergy_ = std::move(springEnergy_) + energy;
    const Syntax tension = stiffness * stretchAt(length) + damping * rateOf(length);
    addLoads(-tension / length * apart);
    addColumn(".force", tension);
    addColumn(".stretch", stretchAt(length), "m");
    if (link_->onlyPushes) // it is drawn no longer than it is
        own_.to = own_.from + call(Op::Min, rest / length, whole(1)) * apart;
}

void Assembler::addPush() {
    using namespace terms;
    const PartBody& body = project_.bodies[link_->to.body];
    for (const Formula* part : {&link_->force.at(0), &link_->force.at(1), &link_->torque})
        gauge_.scope().lower(*part, Context::State);
    if (link_->torque && !body.turns)
        throw Fault(link_->torque.place,
                    Core::tr("“%1” has nothing to turn: a particle has no angle.").arg(link_->name));
    const Triple force = treesOf(link_->force);
    const Triple arm = turned(angleOf(link_->to), treesOf(link_->to.at));
    const std::array shares{force[0], force[1], wedge(arm, force) + treeOf(link_->torque)};
    for (int i = 0; i < (body.turns ? 3 : 2); ++i) {
        const Coordinate& q = project_.coordinates[body.coordinate + i];
        if (isZero(shares.at(i)))
            continue;
        if (indexOf(project_.forces, q.name) < 0)
            project_.forces.push_back({Named{q.name, {}, link_->place}});
        addEnergy(project_.forces[indexOf(project_.forces, q.name)].value, QString("push%1").arg(i), shares.at(i));
    }
    addLoad(link_->to.body, own_.to, force, treeOf(link_->torque));
    addColumn(".force", lengthOf(force));
}

/// Its place along the wire is a coordinate with no mass. The constraint along the wire then has no force.
void Assembler::addBead() {
    using namespace terms;
    const PartLink& link = *link_;
    if (link.from.body < 0 || !project_.bodies[link.from.body].isCurve())
        throw Fault(link.from.place, Core::tr("A bead slides on a wire, and “from” must name one."));
    const PartBody& wire = project_.bodies[link.from.body];
    const Stance stance = stanceOf(project_, link.from.body);
    parts::Track track(wire, gauge_.scope(),
                       [this](Symbol symbol) { return gauge_.valueOf(gauge_.scope().graph().symbol(symbol)); });
    const double first = track.nearestTo(gauge_.valueOf(turned(-stance.angle, own_.to - stance.origin)));
    if (!(track.at(first).tangent.length() > tolerance::unseen * track.length()))
        throw Fault(link.place,
                    Core::tr("“%1” starts where the path of “%2” has no direction, as at a cusp. Start it a "
                             "little further along.")
                        .arg(link.name, wire.name));
    const Syntax along = addHelperCoordinate("u", decimal(first));
    own_.parameter = along.name;
    const Syntax u = track.isClosed() && !track.repeats() ? call(Op::Mod, along, whole(1)) : along;
    const Triple raw = turned(stance.angle, tangentAt(wire, u));
    const Syntax pace = define("pace", lengthOf(raw));
    const Triple tangent{define("tx", raw[0] / pace), define("ty", raw[1] / pace)};
    const Triple off = own_.to - stance.place(pathAt(wire, u));
    addConstraint("along", dot(tangent, off));
    const Syntax normal = addConstraint("across", wedge(tangent, off));
    Syntax friction;
    if (link.friction) {
        RestraintEntry& entry = project_.constraints.back();
        entry.friction = link.friction;
        entry.staticFriction = link.staticFriction;
        entry.slips = {made(dot(tangent, rateOf(own_.to) - stance.velocityAt(own_.to)))};
        friction = Syntax::named(entry.name + ".friction");
    }
    if (!track.isClosed())
        addStop("end", either(below(along, decimal(-tolerance::plain)), below(decimal(1 + tolerance::plain), along)),
                Core::tr("The bead “%1” has come to an end of “%2”.").arg(link.name, wire.name));
    addLoads(normal * leftOf(tangent) + friction * tangent);
    addColumn(".force", call(Op::Abs, normal));
    if (link.friction)
        addColumn(".friction", friction);
}

} // namespace llab

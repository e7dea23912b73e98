#include "core/parts/assembler.h"

#include "core/expand/attitudes.h"
#include "core/parts/shapes.h"

namespace llab {

Syntax Assembler::define(const QString& what, Syntax value) {
    return addMadeDefinition(project_, madeName(what).name, std::move(value), link_->place);
}

terms::Triple Assembler::placeOf(const PartPoint& point) const {
    return stanceOf(project_, point.body).place(terms::treesOf(point.at));
}

Syntax Assembler::addConstraint(const QString& what, Syntax level) {
    project_.constraints.push_back({madeName(what), made(std::move(level))});
    project_.constraints.back().shownAs = link_->name;
    return Syntax::named(project_.constraints.back().name + ".force");
}

Syntax Assembler::addHelperCoordinate(const QString& what, Syntax guess) {
    firstValues_[madeName(what).name] = guess;
    project_.coordinates.push_back({madeName(what), Start{made(std::move(guess)), true}, Start{made({}), true}, "rad"});
    return Syntax::named(project_.coordinates.back().name);
}

void Assembler::addColumn(const QString& suffix, const Syntax& value, const QString& unit) {
    if (link_->hasName)
        project_.outputs.push_back({Named{link_->name + suffix, link_->key, link_->place, Named::Origin::Derived},
                                    made(define("column" + QString(suffix).remove('.'), value)), unit});
}

void Assembler::addStop(const QString& what, Syntax when, const QString& why) {
    project_.triggers.push_back({madeName(what), made(std::move(when))});
    project_.triggers.back().key = link_->name;
    project_.triggers.back().stopsWith = why;
    project_.triggers.back().endsRun = project_.run.endsEarly;
}

void Assembler::addLoad(int body, const Triple& at, const Triple& force, const Syntax& torque) {
    if (body >= 0 && project_.bodies[body].mass)
        assembly_.loads.push_back({PartLoad::Kind::Link, body, link_->name, at, force, torque});
}

void Assembler::addLoads(const Triple& force, const Syntax& torque) {
    using namespace terms;
    addLoad(link_->to.body, own_.to, force, torque);
    const bool actsAtOnePlace = link_->kind == PartLink::Kind::Slider || link_->kind == PartLink::Kind::Bead;
    addLoad(link_->from.body, actsAtOnePlace ? own_.to : own_.from, Triple() - force, -torque);
}

void Assembler::addEnergy(Formula& energy, const QString& what, Syntax term) {
    using namespace terms;
    energy = madeFormula(treeOf(energy) + define(what, std::move(term)), energy ? energy.place : link_->place);
}

void Assembler::addSurfaces() {
    for (const PartSurface& surface : project_.surfaces) {
        const bool hasSums = surface.hasName && !surface.sticks;
        assembly_.sumOfSurface.push_back(hasSums ? static_cast<int>(project_.touchSums.size()) : -1);
        if (surface.sticks)
            addSticking(surface);
        if (hasSums)
            project_.touchSums << surface.name + ".force" << surface.name + ".friction";
    }
    constexpr int mostBodiesWithRoom = 40; // beyond that, a run's rows would be mostly these
    const auto moving = static_cast<int>(std::ranges::count(project_.bodies, false, &PartBody::isFixed));
    project_.touchRoom = moving <= mostBodiesWithRoom && project_.bodies.size() > 1 ? 4 * moving + 4 : 0;
}

void Assembler::addWeights() {
    using namespace terms;
    const Formula& gravity = project_.energies.gravity;
    const bool isVector = gravity && gravity.tree->kind == Syntax::Kind::Vector;
    const Triple pull =
        isVector ? Triple{*partOf(gravity, 0).tree, *partOf(gravity, 1).tree} : Triple{Syntax(), -treeOf(gravity)};
    for (int body = 0; body < std::ssize(project_.bodies) && gravity; ++body)
        if (const Formula& mass = project_.bodies[body].mass; mass && !isZero(*mass.tree))
            assembly_.loads.push_back(
                {PartLoad::Kind::Weight, body, {}, stanceOf(project_, body).origin, *mass.tree * pull});
}

void Assembler::run() {
    using enum PartLink::Kind;
    if (project_.coordinates.empty())
        throw Fault(project_.bodies[0].place, Core::tr("Nothing can move: no body has a mass."));
    for (const PartBody& body : project_.bodies)
        parts::shapeOf(
            body, [this](const Formula& formula) { return gauge_.valueOf(terms::treeOf(formula), formula.place); });
    addWeights();
    for (PartLink& link : project_.links) {
        for (PartPoint* end : {&link.from, &link.to})
            if (end->isParallel && end->body >= 0) // most often it comes to 0, which the equations should show
                end->at[1] = terms::madeFormula(gauge_.settled(terms::treeOf(end->at[1]), end->place), end->place);
        link_ = &link;
        own_ = {placeOf(link.from), placeOf(link.to)};
        checkEnds();
        constexpr std::array adders{&Assembler::addPin,  &Assembler::addPin,  &Assembler::addSlider,
                                    &Assembler::addRod,  &Assembler::addRope, &Assembler::addSpring,
                                    &Assembler::addBead, &Assembler::addPush};
        (this->*adders.at(static_cast<std::size_t>(link.kind)))();
        assembly_.links.push_back(std::move(own_));
    }
    addSurfaces();
    warnOfAimedParticles();
    holdLightBodies();
    project_.assembly = std::make_shared<const Assembly>(std::move(assembly_));
}

Project assembled(Project project) {
    if (project.bodies.empty() || project.assembly)
        return project;
    try {
        Assembler(project).run();
    } catch (const Fault& fault) { // an even bow tie has no area, and so no centroid
        for (const PartBody& body : project.bodies)
            if (body.kind == PartBody::Kind::Polygon && fault.diagnostic().place.key == body.place.key &&
                fault.diagnostic().message == Core::tr("This divides by zero."))
                throw parts::crossingOf(body);
        throw;
    }
    return project;
}

} // namespace llab

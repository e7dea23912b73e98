#pragma once

#include "core/expand/bodies.h"
#include "core/parts/assembly.h"
#include "core/parts/gauging.h"

namespace llab {

/// Adds one link after another to a project. Each force is the multiplier of a constraint or contact that is made for
/// it, and whose name has a colon.
class Assembler {
public:
    explicit Assembler(Project& project) : project_(project), gauge_(project) {}

    void run();

private:
    using Triple = terms::Triple;

    // What the links share: assembler.cpp
    Formula made(Syntax tree) const { return terms::madeFormula(std::move(tree), link_->place); }
    Named madeName(const QString& what) const {
        return {link_->name + ':' + what, {}, link_->place, Named::Origin::Made};
    }
    Syntax define(const QString& what, Syntax value);
    Triple placeOf(const PartPoint& point) const;
    Syntax angleOf(const PartPoint& point) const { return stanceOf(project_, point.body).angle; }
    bool moves(const PartPoint& point) const { return point.body >= 0 && !project_.bodies[point.body].isFixed(); }
    QString bodyName(int body) const { return project_.bodies[body].name; }
    /// Gives its multiplier.
    Syntax addConstraint(const QString& what, Syntax level);
    /// With no mass, and solved from the constraints, with `guess` to start from.
    Syntax addHelperCoordinate(const QString& what, Syntax guess);
    void addColumn(const QString& suffix, const Syntax& value, const QString& unit = "N");
    void addStop(const QString& what, Syntax when, const QString& why);
    void addLoad(int body, const Triple& at, const Triple& force, const Syntax& torque = {});
    /// `force` is on `to`, and the opposite on `from`.
    void addLoads(const Triple& force, const Syntax& torque = {});
    void addEnergy(Formula& energy, const QString& what, Syntax term);
    void addSurfaces();
    void addWeights();

    // joints.cpp
    void checkEnds();
    Syntax addTurnLock();
    Syntax addPinTorque();
    void addPin();
    void addSlider();
    Syntax restLength();
    void addRod();
    void addSpring();
    void addPush();
    void addBead();

    // ropes.cpp
    std::vector<RopeSpan::Node> nodesOfRope();
    RopeSpan spanBetween(const RopeSpan::Node& from, const RopeSpan::Node& to, int number);
    void addRopeStops(std::vector<RopeSpan>& spans, std::vector<Syntax>& firstWraps);
    void addRope();

    // sticking.cpp
    void addSticking(const PartSurface& surface);
    void warnOfAimedParticles();

    // light_bodies.cpp
    void holdLightBodies();
    /// Those with no inertia. `owners` gets the body of each that is not driven.
    std::vector<int> lightCoordinates(std::map<int, const PartBody*>& owners);

    Project& project_;
    StartGauge gauge_; ///< of the project as it was before any link
    Assembly assembly_;
    const PartLink* link_ = nullptr;
    Assembly::Link own_;                 ///< of that
    QHash<QString, Syntax> firstValues_; ///< of the helper coordinates
    Syntax springEnergy_;                ///< of those that have no damping
};

} // namespace llab

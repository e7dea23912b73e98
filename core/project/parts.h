#pragma once

#include "core/project/named.h"

namespace llab {

/// A body in the plane. Without a mass it is fixed, or driven by its formulas.
struct PartBody : Named {
    enum class Kind {
        Particle,
        Disc,
        Hoop,
        Ball,
        Block,
        Bar,
        Polygon,
        Floor,
        Wire,
        Track,
        Slope
    }; // a slope is written out as a polygon

    Kind kind = Kind::Particle;
    Formula radius;
    Formula length;
    PointFormula size;
    std::vector<PointFormula> points;
    PointFormula path;
    Formula mass;
    Formula inertia;
    PointFormula at;
    Formula angle;
    PointFormula velocity;
    Formula spin;
    bool isSolid = true;
    QString color;
    Formula incline;
    bool isMirrored = false;
    // In place of `at`:
    std::vector<Named> restsOn;
    Formula along;
    std::vector<Named> hangsFrom;
    Formula drop;
    Formula swing;
    // Once it is written out:
    std::vector<int> holders; ///< the bodies by which it is placed

    PointFormula centre; ///< of its mass, as measured from `at` before it is turned
    int coordinate = -1; ///< its x, which y and the angle follow; -1 for one that is fixed
    bool turns = false;  ///< it has that angle

    bool isFixed() const { return coordinate < 0; }
    bool isRound() const { return kind == Kind::Disc || kind == Kind::Hoop || kind == Kind::Ball; }
    /// Whether all of it that can touch is a circle about its centre, or that centre.
    bool tipsAreCentred() const { return kind == Kind::Particle || isRound(); }
    bool isSlope() const { return kind == Kind::Slope || incline; }
    bool isCurve() const { return kind == Kind::Wire || kind == Kind::Track; }
};

/// A point of the world, or of a body.
struct PartPoint {
    Place place;
    QString name; ///< of its body, as typed. A lone text may also turn out to be a vector.
    PointFormula at;
    bool isLoneText = false;
    bool isParallel = false; ///< it moves along its body's y until the link runs along that body's x
    int turn = 0;            ///< of a rope round this body: 1 anticlockwise, -1 clockwise, and 0 through an eyelet
    // Once it is written out:
    int body = -1;
    QString spot; ///< the named point of that body from which `at` was measured
};

struct PartLink : Named {
    enum class Kind { Pin, Weld, Slider, Rod, Rope, Spring, Bead, Push };

    Kind kind = Kind::Pin;
    bool hasName = false;
    PartPoint from;
    PartPoint to;
    std::vector<PartPoint> via;
    Formula length;
    Formula incline; ///< its end in the world moves up or down until it rises so
    Formula stiffness;
    Formula stretch; ///< at the start, in place of a spring's `length`
    bool onlyPushes = false;
    Formula damping;
    Formula speed;
    Formula friction;
    Formula staticFriction;
    PointFormula direction;
    PointFormula force;
    Formula torque;
    Formula repeat;

    /// Whether its two bodies pass through one another.
    bool joins() const { return kind <= Kind::Rod; }
};

struct PartSurface : Named {
    bool hasName = false;
    std::vector<Named> between;
    Formula friction;
    Formula staticFriction;
    Formula restitution;
    bool sticks = false; ///< its two bodies become one where they meet
    Formula repeat;
    std::vector<int> bodies; ///< those of `between`, once it is written out

    bool covers(int one, int other) const {
        const auto isOne = [&](int body) { return body == one || body == other; };
        return std::ranges::all_of(bodies, isOne);
    }
};

} // namespace llab

#pragma once

#include "core/editing/outline.h"
#include "core/parts/shapes.h"

#include <numbers>

namespace llab::drawing {

constexpr double halfTurn = std::numbers::pi;
constexpr double degree = halfTurn / 180;

inline Vec2 wayOf(double angle) {
    return {std::cos(angle), std::sin(angle)};
}
inline double angleOf(Vec2 way) {
    return std::atan2(way.y, way.x);
}
double distanceToSegment(Vec2 point, Vec2 from, Vec2 to);

struct Spot {
    QString name; ///< empty for the centre
    Vec2 at;
};

struct Side {
    QString name;
    Vec2 from;
    Vec2 way;
    double length = 0; ///< 0 for a floor's, which has no ends
    double angle = 0;

    Vec2 normal() const { return wayOf(angle).left(); }
    double heightOf(Vec2 point) const { return dot(point - from, normal()); }
    double along(Vec2 point) const { return dot(point - from, way); }
    bool spans(Vec2 point, double margin) const {
        return length == 0 || (along(point) > -margin && along(point) < length + margin);
    }
};

/// What bodies and links share.
struct Part {
    QString name;
    KeyPath path;                   ///< of its entry in the file
    bool isMember = false;          ///< of a family, so that only its form can change it
    bool isBroken = false;          ///< it cannot be worked out, and stands as it last could
    QHash<QString, double> numbers; ///< by the file's keys, with `width` and `height` for a size

    bool isEditable() const { return !isMember && !isBroken; }
};

struct Body : Part {
    PartBody::Kind kind = PartBody::Kind::Particle;
    Vec2 origin; ///< its `at`
    double angle = 0;
    Vec2 velocity;
    double radius = 0;
    bool hasMass = false;
    bool isMirrored = false;
    QString color;
    // From its origin, before it is turned:
    Vec2 ownCentre;
    std::vector<Vec2> outline; ///< its corners, or points along its curve
    std::vector<Spot> ownSpots;
    std::vector<Side> ownSides; ///< the straight ones
    // What places it:
    std::vector<int> holders;
    QStringList restsOn;
    QStringList hangsFrom;

    parts::Placement placement() const { return {origin, angle}; }
    Vec2 centre() const { return placement().place(ownCentre); }
    /// These three are in the world. The centre is the first spot.
    std::vector<Vec2> corners() const;
    std::vector<Spot> spots() const;
    std::vector<Side> sides() const;
    /// Negative inside.
    double distanceTo(Vec2 point) const;
    /// How far it reaches from its origin against `normal`, if it is turned by `turn`.
    double depth(Vec2 normal, double turn) const;
    bool isRound() const { return PartBody{.kind = kind}.isRound(); }
    bool isCurve() const { return PartBody{.kind = kind}.isCurve(); }
    bool isLight() const { return hasMass && numbers["mass"] == 0; }
    bool isFree() const { return restsOn.isEmpty() && hangsFrom.isEmpty(); }
};

/// An end of a link, an eyelet or a pulley.
struct Node {
    int body = -1;
    Vec2 own; ///< from that body's centre and along its axes, or in the world
    int turn = 0;
};

struct Link : Part {
    PartLink::Kind kind = PartLink::Kind::Pin;
    std::vector<Node> nodes; ///< `from`, those of `via`, and `to`
    Vec2 vector;             ///< a slider's direction, or a push's force

    bool holds(int body) const { return std::ranges::find(nodes, body, &Node::body) != nodes.end(); }
};

/// The parts of a file's text in numbers, as a canvas shows them. It needs no system that could run.
struct Draft {
    Draft() = default;
    /// A part with a mistake is taken from `before`, and so is all if the text is no TOML.
    explicit Draft(const QString& text, const Draft* before = nullptr);

    QString text;
    Item root;
    bool isReadable = false;
    std::vector<Body> bodies;
    std::vector<Link> links;
    QHash<QString, double> parameters;
    QString gravity; ///< as typed

    int bodyAt(const KeyPath& path) const;
    int linkAt(const KeyPath& path) const;
    const Part* partAt(const KeyPath& path) const;
    Vec2 placeOf(const Node& node) const;
    /// Of the pulley that a rope wraps there, with the sign of its turn. Otherwise 0.
    double signedRadius(const Node& node) const;
    /// The straight piece from one node to the next, which touches a pulley at its rim.
    std::pair<Vec2, Vec2> spanOf(const Node& from, const Node& to) const;
    /// Round each pulley too.
    std::vector<Vec2> courseOf(const std::vector<Node>& nodes) const;
    double lengthOf(const Link& link) const;
    /// Whether `body` is `holder`, or is placed by it, however indirectly.
    bool follows(int body, int holder) const;
    /// Whether a pin keeps its centre, as on an axle.
    bool hasAxle(int body) const;
    bool hasLink(int body, PartLink::Kind kind) const;
    /// The topmost within `reach`, those that move first; or -1.
    int bodyUnder(Vec2 point, double reach, int ignored = -1) const;
    /// Empty if there is none.
    KeyPath partUnder(Vec2 point, double reach) const;
    /// The tail and the head of a push's arrow.
    std::pair<Vec2, Vec2> arrowOf(const Link& push) const;
};

/// How long the arrows are drawn, in metres for each m/s and for each newton.
constexpr double velocityScale = 0.3;
constexpr double forceScale = 0.1;

} // namespace llab::drawing

#pragma once

#include "core/drawing/snapping.h"

#include <span>

namespace llab::drawing {

/// What the hand has done with a tool so far.
struct Gesture {
    std::vector<Vec2> points; ///< where it has clicked, or pressed and let go
    std::vector<Node> via;    ///< the pulleys and eyelets that a rope has passed
    Aim aim;

    bool isClick() const { return points.size() == 1; }
};

/// One entry of the palette.
struct Tool {
    enum class Group { Piece, Body, Link };
    enum class Takes {
        Click,
        ClickOrDrag, ///< a click gives it a usual size
        TwoPoints,   ///< by a drag, or by two clicks
        ThreePoints,
        Corners,
        Course, ///< of a rope
    };

    const char* name;
    Group group;
    Takes takes;
    const char* titleText;
    std::array<const char*, 3> hintTexts; ///< before the first point, the second, and any later one
    /// Throws a `Fault` that says what is missing.
    void (*draw)(Scribe& scribe, const Gesture& gesture);

    QString title() const { return Core::tr(titleText); }
    QString hint(std::size_t points) const;
};

std::span<const Tool> tools();
/// Throws a `Fault`.
QString drawn(const Draft& draft, const Tool& tool, const Gesture& gesture);

// new_bodies.cpp
void drawRound(Scribe& scribe, const Gesture& gesture, PartBody::Kind kind);
void drawBlock(Scribe& scribe, const Gesture& gesture);
void drawBar(Scribe& scribe, const Gesture& gesture);
void drawPolygon(Scribe& scribe, const Gesture& gesture);
void drawCurve(Scribe& scribe, const Gesture& gesture, PartBody::Kind kind);
void drawLoop(Scribe& scribe, const Gesture& gesture);
void drawBoundary(Scribe& scribe, const Gesture& gesture, const QString& stem);
void drawSlope(Scribe& scribe, const Gesture& gesture);
void drawTable(Scribe& scribe, const Gesture& gesture);
void drawPulley(Scribe& scribe, const Gesture& gesture, bool isPinned);
void drawCart(Scribe& scribe, const Gesture& gesture);
/// Where a pulley's axle goes: on a bracket at a corner that is near, and else as any anchor. With its usual radius.
std::pair<QString, double> axleAt(const Draft& draft, Vec2 point, const Aim& aim, int ignored = -1);

// new_links.cpp
void drawPendulum(Scribe& scribe, const Gesture& gesture);
void drawJoint(Scribe& scribe, const Gesture& gesture, PartLink::Kind kind);
void drawTie(Scribe& scribe, const Gesture& gesture, PartLink::Kind kind);
void drawSlider(Scribe& scribe, const Gesture& gesture);
void drawBead(Scribe& scribe, const Gesture& gesture);
void drawPush(Scribe& scribe, const Gesture& gesture);
/// Also lets one of the two hang from it, so that the start is exact.
void addJoint(Scribe& scribe, PartLink::Kind kind, Anchor from, const Anchor& to);
/// Lets the body at that node of a rope, rod or spring hang from it, if it is free to.
void hangAt(Scribe& scribe, const Link& link, std::size_t node, const Aim& aim);
/// The length and the angle by which that body would hang if it were at `centre`.
std::pair<double, double> dropAndSwing(const Draft& draft, const Link& link, int body, Vec2 centre, const Aim& aim);

} // namespace llab::drawing

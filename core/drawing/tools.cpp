#include "core/drawing/tools.h"

namespace llab::drawing {
namespace {

// clang-format off
constexpr auto palette = std::to_array<Tool>({
    {"floor", Tool::Group::Piece, Tool::Takes::Click, QT_TRANSLATE_NOOP("Core", "Floor"),
     {QT_TRANSLATE_NOOP("Core", "Click at the height of the floor.")},
     [](Scribe& s, const Gesture& g) { drawBoundary(s, g, "floor"); }},
    {"wall", Tool::Group::Piece, Tool::Takes::Click, QT_TRANSLATE_NOOP("Core", "Wall"),
     {QT_TRANSLATE_NOOP("Core", "Click where the wall stands.")},
     [](Scribe& s, const Gesture& g) { drawBoundary(s, g, "wall"); }},
    {"ceiling", Tool::Group::Piece, Tool::Takes::Click, QT_TRANSLATE_NOOP("Core", "Ceiling"),
     {QT_TRANSLATE_NOOP("Core", "Click at the height of the ceiling.")},
     [](Scribe& s, const Gesture& g) { drawBoundary(s, g, "ceiling"); }},
    {"slope", Tool::Group::Piece, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Slope"),
     {QT_TRANSLATE_NOOP("Core", "Click for a slope of 30°, or drag from its foot to its top.")},
     drawSlope},
    {"table", Tool::Group::Piece, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Tabletop"),
     {QT_TRANSLATE_NOOP("Core", "Click to put it down, or drag to give it a size.")},
     drawTable},
    {"cart", Tool::Group::Piece, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Cart"),
     {QT_TRANSLATE_NOOP("Core", "Click on a surface, or in the air for a cart on a rail.")},
     drawCart},
    {"pulley", Tool::Group::Piece, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Pulley"),
     {QT_TRANSLATE_NOOP("Core", "Click for its axle. At the top of a slope or at a corner, it gets a bracket.")},
     [](Scribe& s, const Gesture& g) { drawPulley(s, g, true); }},
    {"loose-pulley", Tool::Group::Piece, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Loose pulley"),
     {QT_TRANSLATE_NOOP("Core", "Click to put it down. Then hang it on a rope.")},
     [](Scribe& s, const Gesture& g) { drawPulley(s, g, false); }},
    {"pendulum", Tool::Group::Piece, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Pendulum"),
     {QT_TRANSLATE_NOOP("Core", "Click for its pivot, or drag from the pivot to the bob.")},
     drawPendulum},
    {"particle", Tool::Group::Body, Tool::Takes::Click, QT_TRANSLATE_NOOP("Core", "Particle"),
     {QT_TRANSLATE_NOOP("Core", "Click to put it down.")},
     [](Scribe& s, const Gesture& g) { drawRound(s, g, PartBody::Kind::Particle); }},
    {"block", Tool::Group::Body, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Block"),
     {QT_TRANSLATE_NOOP("Core", "Click to put it down, or drag to give it a size.")},
     drawBlock},
    {"disc", Tool::Group::Body, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Disc"),
     {QT_TRANSLATE_NOOP("Core", "Click to put it down, or drag to give it a size.")},
     [](Scribe& s, const Gesture& g) { drawRound(s, g, PartBody::Kind::Disc); }},
    {"ball", Tool::Group::Body, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Ball"),
     {QT_TRANSLATE_NOOP("Core", "Click to put it down, or drag to give it a size.")},
     [](Scribe& s, const Gesture& g) { drawRound(s, g, PartBody::Kind::Ball); }},
    {"hoop", Tool::Group::Body, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Hoop"),
     {QT_TRANSLATE_NOOP("Core", "Click to put it down, or drag to give it a size.")},
     [](Scribe& s, const Gesture& g) { drawRound(s, g, PartBody::Kind::Hoop); }},
    {"bar", Tool::Group::Body, Tool::Takes::TwoPoints, QT_TRANSLATE_NOOP("Core", "Bar"),
     {QT_TRANSLATE_NOOP("Core", "Click for one end. On another body, it is pinned there."), QT_TRANSLATE_NOOP("Core", "Click for its other end. From the floor to a wall, it leans.")},
     drawBar},
    {"polygon", Tool::Group::Body, Tool::Takes::Corners, QT_TRANSLATE_NOOP("Core", "Polygon"),
     {QT_TRANSLATE_NOOP("Core", "Click its first corner."), QT_TRANSLATE_NOOP("Core", "Click the next corner."), QT_TRANSLATE_NOOP("Core", "Click the next corner, or the first one to finish.")},
     drawPolygon},
    {"track", Tool::Group::Body, Tool::Takes::ThreePoints, QT_TRANSLATE_NOOP("Core", "Track"),
     {QT_TRANSLATE_NOOP("Core", "Click where the curve starts."), QT_TRANSLATE_NOOP("Core", "Click where it ends. For a full circle, click its start again."), QT_TRANSLATE_NOOP("Core", "Click a point between, to bend it.")},
     [](Scribe& s, const Gesture& g) { drawCurve(s, g, PartBody::Kind::Track); }},
    {"loop", Tool::Group::Body, Tool::Takes::ClickOrDrag, QT_TRANSLATE_NOOP("Core", "Loop"),
     {QT_TRANSLATE_NOOP("Core", "Click for the foot of a loop with a ramp, or drag from its foot to its top.")},
     drawLoop},
    {"wire", Tool::Group::Body, Tool::Takes::ThreePoints, QT_TRANSLATE_NOOP("Core", "Wire"),
     {QT_TRANSLATE_NOOP("Core", "Click where the curve starts."), QT_TRANSLATE_NOOP("Core", "Click where it ends. For a full circle, click its start again."), QT_TRANSLATE_NOOP("Core", "Click a point between, to bend it.")},
     [](Scribe& s, const Gesture& g) { drawCurve(s, g, PartBody::Kind::Wire); }},
    {"rope", Tool::Group::Link, Tool::Takes::Course, QT_TRANSLATE_NOOP("Core", "Rope"),
     {QT_TRANSLATE_NOOP("Core", "Click where one end is fastened: on a body, or anywhere."), QT_TRANSLATE_NOOP("Core", "Lead it round each pulley, or click on them. Then click where it ends: on a drum's rim, twice.")},
     [](Scribe& s, const Gesture& g) { drawTie(s, g, PartLink::Kind::Rope); }},
    {"rod", Tool::Group::Link, Tool::Takes::TwoPoints, QT_TRANSLATE_NOOP("Core", "Rod"),
     {QT_TRANSLATE_NOOP("Core", "Click where one end is fastened: on a body, or anywhere."), QT_TRANSLATE_NOOP("Core", "Click where its other end is fastened.")},
     [](Scribe& s, const Gesture& g) { drawTie(s, g, PartLink::Kind::Rod); }},
    {"spring", Tool::Group::Link, Tool::Takes::TwoPoints, QT_TRANSLATE_NOOP("Core", "Spring"),
     {QT_TRANSLATE_NOOP("Core", "Click where one end is fastened: on a body, or anywhere."), QT_TRANSLATE_NOOP("Core", "Click where its other end is fastened.")},
     [](Scribe& s, const Gesture& g) { drawTie(s, g, PartLink::Kind::Spring); }},
    {"pin", Tool::Group::Link, Tool::Takes::Click, QT_TRANSLATE_NOOP("Core", "Pin"),
     {QT_TRANSLATE_NOOP("Core", "Click on a body to pin it, or where two bodies meet to join them.")},
     [](Scribe& s, const Gesture& g) { drawJoint(s, g, PartLink::Kind::Pin); }},
    {"weld", Tool::Group::Link, Tool::Takes::Click, QT_TRANSLATE_NOOP("Core", "Weld"),
     {QT_TRANSLATE_NOOP("Core", "Click where two bodies meet, to make them one.")},
     [](Scribe& s, const Gesture& g) { drawJoint(s, g, PartLink::Kind::Weld); }},
    {"slider", Tool::Group::Link, Tool::Takes::TwoPoints, QT_TRANSLATE_NOOP("Core", "Slider"),
     {QT_TRANSLATE_NOOP("Core", "Click on the body that is to slide."), QT_TRANSLATE_NOOP("Core", "Click in the direction of its rail.")},
     drawSlider},
    {"bead", Tool::Group::Link, Tool::Takes::Click, QT_TRANSLATE_NOOP("Core", "Bead"),
     {QT_TRANSLATE_NOOP("Core", "Click on a wire to thread a bead on it.")},
     drawBead},
    {"push", Tool::Group::Link, Tool::Takes::TwoPoints, QT_TRANSLATE_NOOP("Core", "Force"),
     {QT_TRANSLATE_NOOP("Core", "Click on the body that is pushed or pulled."), QT_TRANSLATE_NOOP("Core", "Click in the direction of the force.")},
     drawPush},
});
// clang-format on

} // namespace

QString Tool::hint(std::size_t points) const {
    std::size_t step = std::min(points, hintTexts.size() - 1);
    while (hintTexts.at(step) == nullptr)
        --step;
    return Core::tr(hintTexts.at(step));
}

std::span<const Tool> tools() {
    return palette;
}

QString drawn(const Draft& draft, const Tool& tool, const Gesture& gesture) {
    Scribe scribe(draft);
    tool.draw(scribe, gesture);
    scribe.dropIdleSymbols();
    return scribe.text();
}

} // namespace llab::drawing

#include "ui/canvas/sheet_view.h"

#include "core/shapes/sketch.h"
#include "ui/scene/picture.h"

namespace llab {

QPolygonF SheetView::pixelsOf(const std::vector<Vec2>& points) const {
    QPolygonF pixels;
    for (const Vec2 point : points)
        pixels << pixelOf(point);
    return pixels;
}

drawing::Aim SheetView::aim(bool snaps) const {
    constexpr double finestGrid = 5.5; // pixels
    constexpr double reach = 10;
    return {roundUp(finestGrid / scale), reach / scale, snaps, centre.x};
}

void SheetView::zoom(double factor, QPointF pixel) {
    const Vec2 held = pointAt(pixel);
    scale = std::clamp(scale * factor, 0.05, 50'000.0);
    centre = centre + held - pointAt(pixel);
}

bool SheetView::showsAllOf(const drawing::Draft& draft) const {
    const auto shows = [this](Vec2 point) { return QRectF({}, size).contains(pixelOf(point)); };
    return std::ranges::all_of(draft.bodies,
                               [&](const drawing::Body& body) {
                                   return !body.hasMass || shows(body.centre() + Vec2{0, body.radius});
                               }) &&
           std::ranges::all_of(draft.links, [&](const drawing::Link& link) {
               return shows(draft.placeOf(link.nodes.back())) &&
                      (link.kind == PartLink::Kind::Slider || link.kind == PartLink::Kind::Push ||
                       shows(draft.placeOf(link.nodes[0])));
           });
}

void SheetView::fit(const drawing::Draft& draft) {
    Bounds bounds;
    const auto add = [&](Vec2 point, double margin = 0) { bounds.add({point.x, point.y}, margin); };
    for (const drawing::Body& body : draft.bodies) {
        if (body.kind != PartBody::Kind::Floor && !body.isCurve())
            add(body.origin, body.radius);
        std::ranges::for_each(body.corners(), add);
    }
    for (const drawing::Link& link : draft.links)
        for (const drawing::Node& node : link.kind == PartLink::Kind::Slider || link.kind == PartLink::Kind::Push
                                             ? std::vector<drawing::Node>()
                                             : link.nodes)
            add(draft.placeOf(node));
    const bool isEmpty = !bounds.low.isFinite();
    for (const drawing::Body& floor : draft.bodies) {
        const Vec2 middle{bounds.centre().x, bounds.centre().y};
        if (floor.kind == PartBody::Kind::Floor && !isEmpty && !floor.isBroken)
            add(middle - floor.sides()[0].heightOf(middle) * floor.sides()[0].normal());
    }
    if (std::max(bounds.size().x, bounds.size().y) <= 0 || isEmpty) {
        constexpr double usualHeight = 5.2; // metres
        scale = std::max(size.height() / usualHeight, 60.0);
        centre = isEmpty ? Vec2{0, size.height() / 2 / scale - 0.5} : Vec2{bounds.centre().x, bounds.centre().y};
        return;
    }
    scale = 1;
    zoom(0.72 / std::max(bounds.size().x / size.width(), bounds.size().y / size.height()), {});
    centre = {bounds.centre().x, bounds.centre().y};
}

} // namespace llab

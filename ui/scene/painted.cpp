#include "ui/scene/painted.h"

#include "ui/model/theme.h"
#include "ui/scene/facets.h"

#include <QFontMetricsF>

namespace llab {
namespace {

double sortingDepth(const Solid& solid, const Camera& camera) {
    if (solid.order == Solid::Order::Anchor)
        return camera.depth(solid.anchor);
    if (solid.order == Solid::Order::Centre)
        return (camera.depth(solid.points.front()) + camera.depth(solid.points.back())) / 2;
    if (solid.order != Solid::Order::Farthest) {
        // All else is on one side of a floor or ceiling, so it is wholly behind the rest or wholly before it.
        const Vec3 inward = (solid.order == Solid::Order::Floor ? 1.0 : -1.0) * solid.attitude.y;
        return dot(camera.turned(inward), camera.inView(solid.points[0])) < 0 ? INFINITY : -INFINITY;
    }
    double depth = -INFINITY;
    for (const Vec3 point : solid.points)
        for (const Vec3 corner : cornersOf(point, solid.size, solid.attitude))
            depth = std::max(depth, camera.depth(corner));
    return depth + 1e-6; // so that a rod goes behind the balls at its ends
}

void paintSphere(QPainter& painter, const Solid& solid, const Camera& camera) {
    const QPointF centre = camera.project(solid.points[0]);
    const double radius = solid.radius * camera.pixelsPerUnit(solid.points[0]);
    QRadialGradient shade(centre - QPointF(0.3, 0.4) * radius, 1.45 * radius);
    shade.setStops(
        {{0, mixed(solid.color, Qt::white, 0.55)}, {0.35, solid.color}, {1, mixed(solid.color, Qt::black, 0.42)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade);
    painter.drawEllipse(centre, radius, radius);
}

void paintTube(QPainter& painter, const Solid& solid, const Camera& camera) {
    const std::size_t piece = solid.tapers ? 1 + solid.points.size() / 12 : solid.points.size();
    for (std::size_t first = 0; first + 1 < solid.points.size(); first += piece) {
        QPolygonF line;
        const std::size_t last = std::min(first + piece, solid.points.size() - 1);
        for (std::size_t i = first; i <= last; ++i)
            line << camera.project(solid.points[i]);
        const double width = std::max(2 * tubeRadius(solid, last) * camera.pixelsPerUnit(solid.points[first]), 0.6);
        painter.setPen(QPen(mixed(solid.color, Qt::black, 0.1), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
}

void paintFacets(QPainter& painter, const Solid& solid, const Camera& camera) {
    const int around = solid.radius * camera.pixelsPerUnit(solid.points[0]) > 10 ? 36 : 10;
    forEachFacet(solid, around, [&](const Facet& facet) {
        const Vec3 normal = camera.turned(facet[0].normal + facet[1].normal).unit();
        if (dot(normal, camera.inView(facet[0].position)) >= 0)
            return;
        std::array<QPointF, 4> corners;
        std::ranges::transform(facet, corners.begin(),
                               [&](const Vertex& vertex) { return camera.project(vertex.position); });
        const QColor color = lit(solid.color, normal);
        painter.setPen(
            QPen(color, 0.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)); // closes the seams of smooth edges
        painter.setBrush(color);
        painter.drawConvexPolygon(corners.data(), corners.size());
    });
}

} // namespace

/// The same light as in the 3D view's shader.
QColor lit(const QColor& color, Vec3 normalInView) {
    const double diffuse = std::max(dot(normalInView, Vec3{-0.35, 0.6, 0.72}), 0.0);
    return mixed(Qt::black, color, std::min(0.6 + 0.42 * diffuse + 0.1 * normalInView.y + 0.06 * normalInView.z, 1.0));
}

bool isInSight(const Solid& solid, const Camera& camera) {
    const auto isAhead = [&](Vec3 point) {
        return camera.depth(point) > Camera::nearest && camera.project(point).manhattanLength() < 1e5;
    };
    return std::ranges::all_of(solid.points, isAhead) &&
           (solid.radius + solid.size.length()) * camera.pixelsPerUnit(solid.points[0]) < 1e5;
}

bool isInBackdrop(const Solid& solid, const Camera& camera) {
    return solid.order == Solid::Order::Floor && sortingDepth(solid, camera) > 0 && isInSight(solid, camera);
}

void paintSolid(QPainter& painter, const Solid& solid, const Camera& camera) {
    if (solid.form == Solid::Form::Sphere)
        paintSphere(painter, solid, camera);
    else if (solid.form == Solid::Form::Tube)
        paintTube(painter, solid, camera);
    else
        paintFacets(painter, solid, camera);
}

void paintPicture(QPainter& painter, const Picture& picture, const Camera& camera) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(QRectF({}, camera.viewport()), Qt::IntersectClip);
    paintBackdrop(painter, picture, camera);
    std::vector<std::pair<double, const Solid*>> sorted;
    for (const Solid& solid : picture.solids)
        if (isInSight(solid, camera) && !isInBackdrop(solid, camera))
            sorted.emplace_back(-sortingDepth(solid, camera), &solid);
    std::ranges::stable_sort(sorted, {}, &std::pair<double, const Solid*>::first);
    for (const auto& [nearness, solid] : sorted)
        paintSolid(painter, *solid, camera);
    paintOverlay(painter, picture, camera);
    painter.restore();
}

} // namespace llab

#include "ui/scene/painted.h"

#include "ui/model/theme.h"
#include "ui/scene/facets.h"

#include <QFontMetricsF>

namespace llab {
namespace {

/// The same light as in the 3D view's shader.
QColor lit(const QColor& color, Vec3 normalInView) {
    const double diffuse = std::max(dot(normalInView, Vec3{-0.35, 0.6, 0.72}), 0.0);
    return mixed(Qt::black, color, std::min(0.52 + 0.44 * diffuse + 0.14 * std::max(normalInView.z, 0.0), 1.0));
}

double sortingDepth(const Solid& solid, const Camera& camera) {
    if (solid.order == Solid::Order::Anchor)
        return camera.depth(solid.anchor);
    if (solid.order == Solid::Order::Centre)
        return (camera.depth(solid.points.front()) + camera.depth(solid.points.back())) / 2;
    if (solid.order != Solid::Order::Farthest) {
        // All else is on one side of a floor or ceiling, so it is wholly behind the rest or wholly before it.
        const Vec3 inward = Vec3{0, solid.order == Solid::Order::Floor ? 1.0 : -1.0, 0}.turned(solid.angle);
        return dot(camera.turned(inward), camera.inView(solid.points[0])) < 0 ? INFINITY : -INFINITY;
    }
    double depth = -INFINITY;
    for (const Vec3 point : solid.points)
        for (const Vec3 corner : cornersOf(point, solid.size, solid.angle))
            depth = std::max(depth, camera.depth(corner));
    return depth + 1e-6; // so that a rod goes behind the balls at its ends
}

void paintSphere(QPainter& painter, const Solid& solid, const Camera& camera) {
    const QPointF centre = camera.project(solid.points[0]);
    const double radius = solid.radius * camera.pixelsPerUnit(solid.points[0]);
    QRadialGradient shade(centre - QPointF(0.3, 0.4) * radius, 1.45 * radius);
    shade.setStops(
        {{0, mixed(solid.color, Qt::white, 0.55)}, {0.35, solid.color}, {1, mixed(solid.color, Qt::black, 0.5)}});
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

bool isInSight(const Solid& solid, const Camera& camera) {
    const auto isAhead = [&](Vec3 point) {
        return camera.depth(point) > Camera::nearest && camera.project(point).manhattanLength() < 1e5;
    };
    return std::ranges::all_of(solid.points, isAhead) &&
           (solid.radius + solid.size.length()) * camera.pixelsPerUnit(solid.points[0]) < 1e5;
}

} // namespace

QFont captionFont(const Picture& picture, const Camera& camera) {
    const QSizeF viewport = camera.viewport();
    QFont font;
    font.setPixelSize(qRound(std::sqrt(picture.emphasis) *
                             std::clamp(std::min(viewport.height(), viewport.width()) / 34, 10.0, 44.0)));
    return font;
}

std::vector<ScreenText> screenTexts(const Picture& picture, const Camera& camera) {
    const QFontMetricsF metrics(captionFont(picture, camera));
    std::vector<ScreenText> texts;
    double y = metrics.height();
    for (const Caption& line : picture.legend) {
        texts.push_back({{metrics.height() / 2 + metrics.horizontalAdvance(line.text) / 2, y}, line.text, line.color});
        y += 1.15 * metrics.height();
    }
    const QRectF view({}, camera.viewport());
    for (const Caption& caption : picture.captions) {
        QPointF centre = camera.project(caption.at);
        const double half = std::min(metrics.horizontalAdvance(caption.text) / 2 + 4, view.width() / 2);
        if (camera.depth(caption.at) > Camera::nearest && view.contains(centre)) {
            centre.setX(std::clamp(centre.x(), half, view.width() - half));
            const auto isTaken = [&](const ScreenText& other) {
                return std::abs(other.centre.y() - centre.y()) < 0.95 * metrics.height() &&
                       std::abs(other.centre.x() - centre.x()) < half + metrics.horizontalAdvance(other.text) / 2;
            };
            for (int tries = 1; tries <= 6 && texts.size() < 60 && std::ranges::any_of(texts, isTaken);
                 ++tries) // a line up, one down, two up, …
                centre.ry() += (tries % 2 == 1 ? -tries : tries) * metrics.height();
            texts.push_back({centre, caption.text, caption.color});
        }
    }
    return texts;
}

void paintText(QPainter& painter, const ScreenText& text, const QColor& backdrop) {
    const QFontMetricsF metrics(painter.font());
    QRectF patch(0, 0, metrics.horizontalAdvance(text.text) + 6, metrics.height());
    patch.moveCenter(text.centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(backdrop.red(), backdrop.green(), backdrop.blue(), 190));
    painter.drawRoundedRect(patch, 3, 3);
    painter.setPen(text.color);
    painter.drawText(QPointF(patch.left() + 3, patch.top() + metrics.ascent()), text.text);
}

void paintPicture(QPainter& painter, const Picture& picture, const Camera& camera) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(QRectF({}, camera.viewport()), Qt::IntersectClip);
    painter.fillRect(QRectF({}, camera.viewport()), picture.backdrop);
    std::vector<std::pair<double, const Solid*>> sorted;
    for (const Solid& solid : picture.solids)
        if (isInSight(solid, camera))
            sorted.emplace_back(-sortingDepth(solid, camera), &solid);
    std::ranges::stable_sort(sorted, {}, &std::pair<double, const Solid*>::first);
    for (const auto& [nearness, solid] : sorted) {
        if (solid->form == Solid::Form::Sphere)
            paintSphere(painter, *solid, camera);
        else if (solid->form == Solid::Form::Tube)
            paintTube(painter, *solid, camera);
        else
            paintFacets(painter, *solid, camera);
    }
    painter.setFont(captionFont(picture, camera));
    for (const ScreenText& text : screenTexts(picture, camera))
        paintText(painter, text, picture.backdrop);
    painter.restore();
}

} // namespace llab

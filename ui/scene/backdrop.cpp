// Behind a flat scene stands a wall of squared paper, and under one in space lies a ground. The grid is the world's, so
// it shows the motion of a camera or an observer.
#include "core/numerics/tolerances.h"
#include "core/shapes/sketch.h"
#include "ui/model/polyline.h"
#include "ui/scene/painted.h"
#include "ui/scene/silhouette.h"

#include <QPaintEngine>
#include <QPainter>

namespace llab {
namespace {

struct Plane {
    Vec3 origin;
    Vec3 across;
    Vec3 along;
    Vec3 normal; ///< towards the viewer
    bool isGround = false;

    Vec3 at(double u, double v) const { return origin + u * across + v * along; }
};

/// Nothing where the observer's turn has tipped that plane of the world.
std::optional<Plane> gridPlaneOf(const Surroundings& around, const Camera& camera) {
    const Vec3 facing = camera.facing();
    const Vec3 world = around.worldOrigin;
    const Attitude& axes = around.worldAxes;
    const Vec3 middle = around.bounds.centre();
    const auto keeps = [](double cosine) { return cosine > 1 - tolerance::unseen; };
    const bool wantsGround = facing.y != 0 || (around.isSpatial && camera.back().y > 0.08);
    if (keeps(axes.y.y) && (wantsGround || !keeps(axes.z().z)))
        return Plane{Vec3{world.x, middle.y - around.bounds.size().y / 2, world.z}, axes.x, -1 * axes.z(),
                     Vec3{0, facing.y < 0 ? -1.0 : 1.0, 0}, true};
    if (facing.x != 0 && keeps(axes.x.x))
        return Plane{Vec3{middle.x, world.y, world.z}, -1 * axes.z(), axes.y, facing};
    if (facing.z == 0 || !keeps(axes.z().z))
        return std::nullopt;
    const double z = std::abs(middle.z - world.z) <= around.bounds.size().z / 2 ? world.z : middle.z;
    return Plane{Vec3{world.x, world.y, z}, axes.x, axes.y, facing};
}

struct Shadow {
    QPolygonF outline;
    double width = 0; ///< if it is a line
};

/// `edge`, if there is one, bounds them.
std::vector<Shadow> shadowsOf(const Picture& picture, const Camera& camera, const Plane& plane, Vec3 light,
                              const QPolygonF& edge) {
    const auto cast = [&](Vec3 point) {
        return camera.project(point + std::max(dot(point - plane.origin, plane.normal), 0.0) /
                                          -dot(light, plane.normal) * light);
    };
    std::vector<Shadow> shadows;
    constexpr std::size_t mostShadows = 250;
    for (const Solid& solid : picture.solids) {
        const bool isSlab = solid.order == Solid::Order::Floor || solid.order == Solid::Order::Ceiling;
        if (!solid.isSubstantial || isSlab || solid.order == Solid::Order::Anchor || !isInSight(solid, camera) ||
            shadows.size() == mostShadows || (!edge.isEmpty() && dot(solid.points[0] - plane.origin, plane.normal) < 0))
            continue;
        QPolygonF outline = silhouetteOf(solid, light, cast);
        const bool isLine = solid.form == Solid::Form::Tube;
        const auto isOff = [&](QPointF point) {
            return !edge.isEmpty() && !edge.containsPoint(point, Qt::OddEvenFill);
        };
        if (std::ranges::any_of(outline, isOff))
            outline = isLine ? QPolygonF() : outline.intersected(edge);
        if (!isLine || outline.size() < 100) // a spring's would be slow, and a blur
            shadows.push_back({outline, isLine ? 2 * solid.radius * camera.pixelsPerUnit(solid.points[0]) : 0});
    }
    return shadows;
}

void paintShadows(QPainter& painter, const Picture& picture, const Camera& camera, const Plane& plane, Vec3 light,
                  const QColor& surface, const QPolygonF& edge = {}) {
    const std::vector<Shadow> shadows = shadowsOf(picture, camera, plane, light, edge);
    // Opaque, so that two do not darken each other. The wider and paler pass is the soft edge.
    const double depth = picture.theme.isDark() && edge.isEmpty() ? 0.3 : (edge.isEmpty() ? 0.085 : 0.2);
    for (const auto& [share, blur] : {std::pair{0.45, edge.isEmpty() ? 5.0 : 2.0}, {1.0, 0.0}}) {
        const QColor color = mixed(surface, picture.theme.isDark() ? Qt::black : QColor(0x1A2A44), share * depth);
        painter.setBrush(color);
        for (const auto& [outline, width] : shadows) {
            painter.setPen(width + blur > 0 ? QPen(color, width + blur, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin)
                                            : QPen(Qt::NoPen));
            if (width > 0)
                painter.drawPolyline(outline);
            else
                painter.drawConvexPolygon(outline);
        }
    }
}

void paintShadowsOn(const Solid& floor, QPainter& painter, const Picture& picture, const Camera& camera) {
    const std::array<Vec3, 8> corners = cornersOf(floor.points[0], floor.size, floor.attitude);
    const Vec3 up = floor.attitude.y;
    QPolygonF top;
    for (const int corner : {2, 3, 7, 6})
        top << camera.project(corners.at(corner));
    if (up.y > 0.3)
        paintShadows(painter, picture, camera, {.origin = corners[2], .normal = up}, {0, -1, 0},
                     lit(floor.color, camera.turned(up)), top);
}

void paintGridLine(QPainter& painter, const std::vector<QPointF>& line, const QColor& color) {
    // Whole pixels are crisper, and ten times as quick.
    if (line.size() > 1 && painter.paintEngine()->type() == QPaintEngine::Raster) {
        const QRectF box = QRectF(line.front(), line[1]).normalized();
        if (std::min(box.width(), box.height()) < 0.01)
            return painter.fillRect(
                QRect(qFloor(box.x()), qFloor(box.y()), qCeil(box.width() + 1e-3), qCeil(box.height() + 1e-3)), color);
    }
    painter.setPen(QPen(color, 1));
    drawLine(painter, line);
}

class Squares {
public:
    Squares(const Picture& picture, const Surroundings& around, const Camera& camera, const Plane& plane)
        : picture_(picture), around_(around), camera_(camera), plane_(plane),
          spacing_(roundUp(4 * captionFont(picture, camera).pixelSize() / camera.pixelsPerUnit())) {
        const QSizeF view = camera.viewport();
        const double reach = plane.isGround && camera.facing().y == 0
                                 ? 0.9 * around.extent
                                 : 1.2 * std::max(view.width(), view.height()) / camera.pixelsPerUnit();
        const Vec3 middle = camera.target() - plane.origin;
        for (int axis = 0; axis < 2; ++axis) {
            const double centre = dot(middle, axis == 0 ? plane.across : plane.along);
            first_.at(axis) = std::floor((centre - reach) / spacing_);
            last_.at(axis) = std::ceil((centre + reach) / spacing_);
        }
    }

    void paint(QPainter& painter) const {
        const Theme& theme = picture_.theme;
        painter.setFont(captionFont(picture_, camera_, 0.72));
        const bool isNumbered = picture_.hasText && around_.isToScale && !plane_.isGround && camera_.facing().z > 0 &&
                                around_.worldAxes.x.y == 0;
        for (int axis = 0; axis < 2; ++axis) {
            constexpr double mostLines = 200;
            const double count = std::min(2 * (last_.at(axis) - first_.at(axis)), mostLines);
            for (int half = 0; half <= count; ++half) {
                const double place = (first_.at(axis) + half / 2.0) * spacing_;
                const std::vector<QPointF> line = lineAt(axis, place);
                QColor color = theme.ink;
                color.setAlphaF(place == 0 ? 0.17F : (half % 2 == 0 ? 0.085F : 0.035F));
                paintGridLine(painter, line, color);
                if (isNumbered && half % 2 == 0 && line.size() > 1)
                    paintNumber(painter, axis, place, line[1]);
            }
        }
    }

private:
    /// From its lower end.
    std::vector<QPointF> lineAt(int axis, double place) const {
        std::array<Vec3, 2> ends;
        for (int end = 0; end < 2; ++end) {
            const double other = (end == 0 ? first_ : last_).at(1 - axis) * spacing_;
            ends.at(end) = axis == 0 ? plane_.at(place, other) : plane_.at(other, place);
        }
        const double nearest = 10 * Camera::nearest;
        for (int end = 0; end < 2; ++end)
            if (const double depth = camera_.depth(ends.at(end)); depth < nearest)
                ends.at(end) = ends.at(end) + (nearest - depth) / (camera_.depth(ends.at(1 - end)) - depth) *
                                                  (ends.at(1 - end) - ends.at(end));
        if (camera_.depth(ends[0]) < nearest / 2 || camera_.depth(ends[1]) < nearest / 2)
            return {};
        return clipped({camera_.project(ends[0]), camera_.project(ends[1])}, camera_.viewport().toSize());
    }

    void paintNumber(QPainter& painter, int axis, double place, QPointF at) const {
        const QFontMetricsF metrics(painter.font());
        const double line = metrics.height();
        const QSizeF view = camera_.viewport();
        const QString text = quantityText(place, 6);
        const double legend = (static_cast<double>(picture_.legend.size()) + 1) * 1.7 * line;
        const bool isClear = axis == 0 ? at.y() > view.height() - 1 && at.x() > 3 * line &&
                                             at.x() + metrics.horizontalAdvance(text) + 6 < view.width()
                                       : at.x() < 1 && at.y() > legend && at.y() < view.height() - line;
        painter.setPen(mixed(picture_.theme.ink, picture_.theme.backdrop, 0.45));
        if (isClear)
            painter.drawText(at + QPointF(4, -4), text);
    }

    const Picture& picture_;
    const Surroundings& around_;
    const Camera& camera_;
    Plane plane_;
    double spacing_;
    std::array<double, 2> first_{}; ///< in spacings
    std::array<double, 2> last_{};
};

} // namespace

void paintBackdrop(QPainter& painter, const Picture& picture, const Camera& camera) {
    painter.fillRect(QRectF({}, camera.viewport()), picture.theme.backdrop);
    std::vector<const Solid*> floors;
    for (const Solid& solid : picture.solids)
        if (isInBackdrop(solid, camera))
            floors.push_back(&solid);
    std::ranges::stable_sort(floors, std::greater(),
                             [&](const Solid* floor) { return camera.depth(floor->points[0]); });
    const std::optional<Surroundings>& around = picture.surroundings;
    if (const std::optional<Plane> plane = around ? gridPlaneOf(*around, camera) : std::nullopt;
        around && plane && std::isfinite(camera.pixelsPerUnit())) {
        Plane behind = *plane;
        behind.origin = plane->origin - (plane->isGround ? 0 : 0.045 * around->extent) * plane->normal;
        const Vec3 slant = plane->isGround ? Vec3{} : 0.15 * cross({0, 1, 0}, plane->normal) - Vec3{0, 0.6, 0};
        if (floors.empty())
            paintShadows(painter, picture, camera, behind, slant - plane->normal, picture.theme.backdrop);
        Squares(picture, *around, camera, *plane).paint(painter);
    }
    for (const Solid* floor : floors) {
        paintSolid(painter, *floor, camera);
        if (picture.surroundings)
            paintShadowsOn(*floor, painter, picture, camera);
    }
}

} // namespace llab

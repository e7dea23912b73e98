#include "ui/scene/labels.h"

#include "core/shapes/sketch.h"
#include "ui/scene/painted.h"
#include "ui/scene/silhouette.h"

#include <QPainter>

namespace llab {
namespace {

constexpr std::size_t mostPlaced = 60; // more could not be read, and would be slow

bool crosses(const QLineF& line, const QRectF& box) {
    const auto meets = [&](QPointF from, QPointF to) {
        return line.intersects({from, to}) == QLineF::BoundedIntersection;
    };
    return box.contains(line.p1()) || box.contains(line.p2()) || meets(box.topLeft(), box.bottomRight()) ||
           meets(box.bottomLeft(), box.topRight());
}

} // namespace

Labels::Labels(const Picture& picture, const Camera& camera)
    : picture_(picture), camera_(camera), font_(captionFont(picture, camera)), em_(1.3 * font_.pixelSize()) {
    if (picture.captions.empty())
        return;
    for (const Solid& solid : picture.solids) {
        if (!solid.isSubstantial || solid.form == Solid::Form::Tube || solid.order == Solid::Order::Floor ||
            !isInSight(solid, camera))
            continue;
        const QPolygonF outline = silhouetteOf(solid, camera.back(), [&](Vec3 point) { return camera.project(point); });
        bodies_.emplace_back(outline.boundingRect(), outline);
    }
    const auto keepOff = [&](const std::vector<Vec3>& points) {
        for (std::size_t i = 1; i < points.size() && points.size() < mostPlaced && lines_.size() < 3 * mostPlaced; ++i)
            lines_.emplace_back(camera.project(points[i - 1]), camera.project(points[i]));
    };
    for (const InkedStroke& stroke : picture.strokes)
        if (stroke.style == Stroke::Style::Arrow)
            keepOff(stroke.points);
    for (const Solid& solid : picture.solids)
        if (solid.isSubstantial && solid.form == Solid::Form::Tube)
            keepOff(solid.points);
    for (const Caption& caption : picture.captions) {
        if (caption.style == Tag::Style::Corner)
            keepClearOf(cornerBox(picture, camera));
        else if (caption.style == Tag::Style::Aside)
            keepClearOf(QRectF(camera.project(caption.at) - QPointF(em_, em_) / 2, QSizeF(em_, em_)));
    }
}

QSizeF Labels::sizeOf(const Caption& caption) const {
    const QFontMetricsF metrics(font_);
    return {(caption.symbol ? em_ * caption.symbol->width : 0) + metrics.horizontalAdvance(caption.text) + 6,
            1.1 * em_};
}

double Labels::crowdingOf(const QRectF& box) const {
    double crowding = QRectF({}, camera_.viewport()).contains(box) ? 0 : 8;
    for (const QRectF& other : taken_)
        crowding += other.intersects(box) ? 4 : 0;
    for (const auto& [bounds, outline] : bodies_)
        crowding += bounds.intersects(box) && outline.intersects(QPolygonF(box)) ? 1 : 0;
    for (const QRectF ink = box.adjusted(2, 2, -2, -2); const QLineF& line : lines_)
        crowding += crosses(line, ink) ? 1 : 0;
    return crowding;
}

QRectF Labels::placeFor(QPointF wanted, QSizeF size) const {
    QRectF box({}, size);
    box.moveCenter(wanted);
    QRectF best = box;
    double least = taken_.size() < mostPlaced ? crowdingOf(box) : 0;
    constexpr int rings = 8;
    for (int ring = 1; ring <= rings && least > 0; ++ring) {
        for (const int eighth : {0, 4, 6, 2, 7, 5, 1, 3}) { // beside it first, then above and below
            const QPointF way(std::cos(fullTurn * eighth / 8), std::sin(fullTurn * eighth / 8));
            box.moveCenter(wanted + ring * 0.55 * em_ * way + QPointF(way.x() * (size.width() - em_) / 2, 0));
            if (const double crowding = least > 0 ? crowdingOf(box) : least; crowding < least) {
                least = crowding;
                best = box;
            }
        }
    }
    return best;
}

/// On a patch of the backdrop, so that it reads in front of anything.
void Labels::paintIn(QPainter& painter, const Caption& caption, const QRectF& box) {
    QColor patch = picture_.theme.backdrop;
    patch.setAlphaF(caption.symbol && caption.text.isEmpty() ? 0.45F : 0.8F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(patch);
    painter.drawRoundedRect(box, 4, 4);
    const QColor ink = mixed(caption.color, picture_.theme.ink, 0.15);
    QPointF at(box.left() + 3, box.top() + 0.8 * em_);
    if (caption.symbol) {
        painter.fillPath(QTransform(em_, 0, 0, em_, at.x(), at.y()).map(caption.symbol->ink), ink);
        at.rx() += em_ * caption.symbol->width;
    }
    painter.setFont(font_);
    painter.setPen(ink);
    painter.drawText(at, caption.text);
    taken_.push_back(box);
}

void Labels::paintLegend(QPainter& painter) {
    QPointF corner(em_ / 3, em_ / 3);
    for (const Caption& entry : picture_.legend) { // along the top, where the scene leaves room
        const QSizeF size = sizeOf(entry);
        if (corner.x() > em_ && corner.x() + size.width() > 0.6 * camera_.viewport().width())
            corner = {em_ / 3, corner.y() + 1.1 * em_};
        paintIn(painter, entry, QRectF(corner, size));
        corner.rx() += size.width() + em_ / 2;
    }
}

void Labels::paint(QPainter& painter, const Caption& caption) {
    const QPointF wanted = camera_.project(caption.at);
    if (!(camera_.depth(caption.at) > Camera::nearest) || !QRectF({}, camera_.viewport()).contains(wanted))
        return;
    if (caption.style == Tag::Style::Tick) {
        painter.setFont(captionFont(picture_, camera_, 0.72));
        painter.setPen(caption.color);
        painter.drawText(QRectF(wanted, wanted), Qt::AlignCenter | Qt::TextDontClip, caption.text);
        return;
    }
    const QRectF box = placeFor(wanted, sizeOf(caption));
    const QPointF nearest(std::clamp(wanted.x(), box.left(), box.right()),
                          std::clamp(wanted.y(), box.top(), box.bottom()));
    if (QLineF(wanted, nearest).length() > (caption.style == Tag::Style::Aside ? 0.6 : 1.2) * em_) {
        painter.setPen(QPen(mixed(caption.color, picture_.theme.backdrop, 0.45), 0.8));
        painter.drawLine(wanted, nearest);
    }
    paintIn(painter, caption, box);
}

} // namespace llab

#include "ui/forms/table_graph.h"

#include "core/formula/diagnostic.h"
#include "ui/model/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace llab {

TableGraph::TableGraph() {
    setMinimumSize(14 * fontMetrics().height(), 8 * fontMetrics().height());
    setAccessibleName(tr("The table's graph"));
    setToolTip(tr("Drag a point. A double click adds one, or removes it."));
}

void TableGraph::setPoints(QList<QPointF> points) {
    points_ = std::move(points);
    if (held_ < 0)
        fit();
    update();
}

void TableGraph::setCurve(QList<QPointF> curve) {
    curve_ = std::move(curve);
    update();
}

void TableGraph::fit() {
    range_ = QPolygonF(points_).boundingRect();
    const QSizeF margin(range_.width() > 0 ? 0.08 * range_.width() : 1,
                        range_.height() > 0 ? 0.2 * range_.height() : 1);
    range_.adjust(-margin.width(), -margin.height(), margin.width(), margin.height());
}

QRectF TableGraph::plotArea() const {
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("−8888"), 1, -1, -fontMetrics().height() - 2);
}

QPointF TableGraph::pixelOf(QPointF point) const {
    const QRectF area = plotArea();
    return {area.left() + area.width() * (point.x() - range_.left()) / range_.width(),
            area.bottom() - area.height() * (point.y() - range_.top()) / range_.height()};
}

QPointF TableGraph::pointAt(QPointF pixel) const {
    const QRectF area = plotArea();
    const auto rounded = [](double value, double span) {
        const double grain = std::pow(10, std::floor(std::log10(span / 50)));
        return std::round(value / grain) * grain;
    };
    return {rounded(range_.left() + range_.width() * (pixel.x() - area.left()) / area.width(), range_.width()),
            rounded(range_.top() + range_.height() * (area.bottom() - pixel.y()) / area.height(), range_.height())};
}

int TableGraph::indexAt(QPointF pixel) const {
    constexpr double grasp = 9;
    const auto distance = [&](QPointF point) { return QLineF(pixelOf(point), pixel).length(); };
    const auto nearest = std::ranges::min_element(points_, {}, distance);
    return nearest != points_.end() && distance(*nearest) < grasp ? static_cast<int>(nearest - points_.begin()) : -1;
}

void TableGraph::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(*this);
    const QRectF area = plotArea();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mixed(theme.ink, theme.paper, 0.7));
    painter.setBrush(theme.paper);
    painter.drawRect(area);
    if (points_.isEmpty())
        return;
    const QRectF ends = QPolygonF(points_).boundingRect();
    const int line = fontMetrics().height();
    painter.setPen(theme.ink);
    for (const QPointF corner : {ends.topLeft(), ends.bottomRight()}) {
        const QPointF at = pixelOf(corner);
        painter.drawText(QRectF(at.x() - 3 * line, area.bottom(), 6 * line, line + 2), Qt::AlignCenter,
                         brief(corner.x(), 3));
        painter.drawText(QRectF(0, at.y() - line, area.left() - 3, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                         brief(corner.y(), 3));
    }
    QPolygonF curve{QPointF(area.left(), pixelOf(points_.front()).y())};
    for (const QPointF point : curve_.isEmpty() ? points_ : curve_)
        curve << pixelOf(point);
    curve << QPointF(area.right(), pixelOf(points_.back()).y());
    painter.setClipRect(area);
    painter.setPen(QPen(theme.series(0), 1.8));
    painter.drawPolyline(curve);
    const double radius = points_.size() > 40 ? 1.5 : 4;
    for (const QPointF point : std::as_const(points_))
        painter.drawEllipse(pixelOf(point), radius, radius);
}

void TableGraph::mousePressEvent(QMouseEvent* event) {
    held_ = indexAt(event->position());
    hasMoved_ = false;
}

void TableGraph::mouseMoveEvent(QMouseEvent* event) {
    if (held_ < 0 || held_ >= points_.size())
        return;
    const QPointF wanted = pointAt(event->position());
    const bool isInOrder = (held_ == 0 || wanted.x() > points_[held_ - 1].x()) &&
                           (held_ + 1 == points_.size() || wanted.x() < points_[held_ + 1].x());
    points_[held_] = {isInOrder ? wanted.x() : points_[held_].x(), wanted.y()};
    emit edited(held_, -1, -1, std::exchange(hasMoved_, true));
}

void TableGraph::mouseReleaseEvent(QMouseEvent* /*event*/) {
    held_ = -1;
    fit();
    update();
}

void TableGraph::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = pointAt(event->position());
    const auto after = std::ranges::lower_bound(points_, point.x(), {}, &QPointF::x);
    const auto place = static_cast<int>(after - points_.begin());
    if (const int index = indexAt(event->position()); index >= 0) {
        if (points_.size() > 2)
            emit edited(-1, -1, index, false);
    } else if (after == points_.end() || after->x() != point.x()) {
        points_.insert(place, point);
        emit edited(place, place, -1, false);
    }
}

} // namespace llab

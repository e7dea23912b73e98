#include "ui/charts/timed_curve.h"

#include "ui/model/polyline.h"

namespace llab {

TimedCurve::TimedCurve(Plot& plot, ChartData& data, int column)
    : QCPCurve(plot.xAxis, plot.yAxis), data_(data), column_(column), paper_(plot.theme().paper) {}

void TimedCurve::layOut(const Window& window) {
    window_ = window;
    Polyline part = visiblePart(data_, column_, window);
    Plot::fill(*this, part.points);
    risers_ = std::move(part.risers);
    setLineStyle(part.isDots ? lsNone : lsLine);
    setScatterStyle(part.isDots ? QCPScatterStyle::ssDot : QCPScatterStyle::ssNone);
    mPen.setWidthF(part.points.size() > tangledPoints ? 1 : 1.8);
}

void TimedCurve::paintLine(QCPPainter& painter, std::vector<QPointF> points, const QPen& pen) const {
    for (QPointF& point : points)
        point = coordsToPixels(point.x(), point.y());
    painter.setPen(pen);
    if (lineStyle() == lsNone) {
        painter.drawPoints(points.data(), static_cast<int>(points.size()));
    } else if (pen.style() != Qt::SolidLine || painter.modes().testFlag(QCPPainter::pmVectorized)) {
        drawLine(painter, points);
    } else { // one by one, a wide pen is many times faster
        for (std::size_t i = 1; i < points.size(); ++i)
            if (isPoint(points[i - 1] + points[i]))
                painter.drawLine(points[i - 1], points[i]);
    }
}

void TimedCurve::paintRisers(QCPPainter& painter, const std::vector<QPointF>& risers) const {
    paintLine(painter, risers, QPen(mixed(mPen.color(), paper_, 0.35), 0.7));
}

void TimedCurve::draw(QCPPainter* painter) {
    const QPen full = mPen;
    if (isFaint_)
        mPen.setColor(mixed(full.color(), paper_, paper_.lightness() < 128 ? 0.38 : 0.55));
    paintRisers(*painter, risers_);
    QCPCurve::draw(painter);
    mPen = full;
}

void TimedCurve::paintSpan(QCPPainter& painter, Interval times, bool toTheInstant) const {
    const Polyline part = visiblePart(data_, column_, window_, times);
    paintRisers(painter, part.risers);
    paintLine(painter, part.points, mPen);
    const int row = data_.run().rowAt(times.high);
    if (toTheInstant && !part.isDots && row + 1 < std::ssize(data_.column(0)) && !data_.breaksAt(row + 1, column_)) {
        const std::vector<double> now = data_.valuesAt(times.high);
        paintLine(painter,
                  visiblePart({{data_.column(0)[row], data_.column(column_)[row]}, {now[0], now[column_]}}, false,
                              window_, data_.scale(0).isLog, data_.scale(column_).isLog),
                  mPen);
    }
}

} // namespace llab

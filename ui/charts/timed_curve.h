#pragma once

#include "ui/charts/plot.h"

namespace llab {

/// A run's curve. While a time is shown it is drawn faint, and its past is painted over it.
class TimedCurve : public QCPCurve {
public:
    TimedCurve(Plot& plot, ChartData& data, int column);

    void layOut(const Window& window);
    void setFaint(bool isFaint) { isFaint_ = isFaint; }
    /// In full colour, between two times. With `toTheInstant` it goes on from the last row to the later of them.
    void paintSpan(QCPPainter& painter, Interval times, bool toTheInstant) const;

protected:
    void draw(QCPPainter* painter) override;

private:
    void paintLine(QCPPainter& painter, std::vector<QPointF> points, const QPen& pen) const;
    void paintRisers(QCPPainter& painter, const std::vector<QPointF>& risers) const;

    ChartData& data_;
    int column_;
    QColor paper_;
    Window window_;
    std::vector<QPointF> risers_;
    bool isFaint_ = false;
};

/// Paints anything on one layer of a plot, within its axes.
class Painted : public QCPLayerable {
public:
    Painted(Plot& plot, const QString& layer, std::function<void(QCPPainter&)> paint)
        : QCPLayerable(&plot, layer), paint_(std::move(paint)) {}

protected:
    QRect clipRect() const override { return parentPlot()->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override { paint_(*painter); }

private:
    std::function<void(QCPPainter&)> paint_;
};

} // namespace llab

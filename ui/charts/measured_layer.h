#pragma once

#include "ui/charts/plot.h"

namespace llab {

/// The measurements of a chart: points over the model's curves, and their residuals in a strip below.
class MeasuredLayer {
    Q_DECLARE_TR_FUNCTIONS(MeasuredLayer)

public:
    /// `model` is the original's data. Both must outlive it, and it must go before the plot restarts.
    MeasuredLayer(Plot& plot, ChartData& model);
    MeasuredLayer(const MeasuredLayer&) = delete;
    MeasuredLayer& operator=(const MeasuredLayer&) = delete;
    ~MeasuredLayer();

    /// With the rows that the run has by now.
    void compare();
    /// Widens the ranges so that they hold the points.
    void extend(Interval& x, Interval& y) const;
    /// Compares again, for this view.
    void layOut(const Window& window);

private:
    struct Overlay {
        int column = 0;
        const Measurement* x = nullptr; ///< one of the two may be null, and the model then stands in
        const Measurement* y = nullptr;
        QCPCurve* points = nullptr;
        QCPCurve* residuals = nullptr;

        const Measurement& main() const { return y != nullptr ? *y : *x; }
    };
    struct Comparison {
        std::vector<QPointF> points;
        std::vector<QPointF> residuals;
        std::size_t stride = 1;
    };

    Comparison compare(const Overlay& overlay, Interval times) const;
    static QString nameOf(const Overlay& overlay, const Comparison& comparison);
    void addStrip();

    Plot& plot_;
    ChartData& model_;
    QCPAxisRect* strip_;
    QCPMarginGroup* margins_;
    Interval xs_; ///< of the points
    Interval ys_;
    std::vector<Overlay> overlays_;
};

} // namespace llab

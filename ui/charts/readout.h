#pragma once

#include "ui/charts/plot.h"
#include "ui/charts/shown_curve.h"

namespace llab {

/// The numbers of the sample that is nearest to the mouse. Its items belong to the plot.
class Readout {
public:
    struct Hit {
        const ShownCurve* curve = nullptr;
        int row = 0;
    };

    Readout(Plot& plot, const ChartModel& model, const std::vector<ShownCurve>& curves);

    std::optional<Hit> nearest(QPointF mouse) const;
    /// Nothing hides it. `units` are those in which the axes count.
    void show(std::optional<QPointF> mouse, const std::array<double, 2>& units);

private:
    Plot& plot_;
    const ChartModel& model_;
    const std::vector<ShownCurve>& curves_;
    QCPItemTracer* marker_;
    QCPItemText* text_;
};

} // namespace llab

#pragma once

#include "ui/charts/timed_curve.h"

namespace llab {

/// One formula of one member, in a chart.
struct ShownCurve {
    ChartData* data = nullptr;
    int column = 0;
    TimedCurve* line = nullptr;
    QCPItemTracer* dot = nullptr; ///< null for a ghost
};

QString curveName(const Experiment& experiment, int member, const Formula& formula);

} // namespace llab

#pragma once

#include "ui/charts/plot.h"
#include "ui/charts/shown_curve.h"

namespace llab {

/// Adds the period, and the highest and lowest values, where the project asks for them.
void markResults(Plot& plot, const ChartModel& model, const std::vector<ShownCurve>& curves,
                 const Conclusion& conclusion);

} // namespace llab

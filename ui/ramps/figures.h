#pragma once

#include "core/experiment/experiment.h"
#include "ui/model/theme.h"

#include <QPainter>

namespace llab {

class Bars;

/// Paints something at a size and an instant, from (0, 0).
using RampFigure = std::function<void(QPainter&, QSize, std::optional<double>)>;

/// A bar for the time of each path.
void showTimes(Bars& bars, const Race& race, const Theme& theme);

RampFigure pathsFigure(const std::shared_ptr<const Experiment>& experiment);
RampFigure iteratesFigure(const Race& race);
RampFigure timesFigure(const Race& race);

} // namespace llab

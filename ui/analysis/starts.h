#pragma once

#include "core/experiment/experiment.h"
#include "core/figures/figure.h"

/// Writes the values and starts that a click in an analysis has chosen into the project's text.
namespace llab {

/// A family of coordinates gets a table of its members' starts.
QString withSettings(QString text, const Experiment& experiment, const Settings& settings);

/// The first family whose members' starts cannot be written one by one, or nothing.
QString familyInTheWay(const Project& project, const Settings& settings);

} // namespace llab

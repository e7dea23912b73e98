#pragma once

#include "core/measure/fit.h"
#include "ui/model/document.h"

namespace llab {

/// Adds measurements to the document in one step, with a chart for each that has none and a run that is long enough.
/// Throws a `Fault`, and then nothing has changed.
void storeMeasurements(Document& document, const Experiment& experiment, const std::vector<Measurement>& measurements);

/// Gives the project the fitted values, and keeps the record for the report, in one step.
void storeFit(Document& document, const Experiment& experiment, const Fit& fit);

} // namespace llab

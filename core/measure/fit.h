#pragma once

#include "core/measure/measurements.h"
#include "core/run/run.h"
#include "core/run/summary.h"

namespace llab {

/// A measured column, and the formula that should give it.
struct Match {
    Series series;
    Formula formula;
};

struct Fit {
    struct Value {
        Column column;
        double value = 0;
        double error = 0; ///< one standard error; NaN where the data do not fix the value
    };

    std::vector<Value> values;
    double residual = 0; ///< its root mean square
    std::vector<Diagnostic> warnings;
};

/// Least squares over the parameters and starts in `free`, from their values in the experiment. Nothing if it is
/// cancelled. Throws a `Fault`.
std::optional<Fit> fitTo(const Experiment& experiment, const std::vector<Match>& matches,
                         const std::vector<Named>& free, const Progress& progress);

/// `name`, `value`, `error` and `unit`.
Summary summaryOf(const Fit& fit);

} // namespace llab

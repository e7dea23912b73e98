#pragma once

#include "core/measure/dataset.h"
#include "core/readings/summary.h"
#include "core/run/run.h"

namespace llab {

/// A measured column, and the formula that should give it.
struct Match {
    Dataset dataset;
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

/// The measurements that a project holds.
std::vector<Match> matchesOf(const Project& project);

/// The root mean square of the model less those. Throws a `Fault`.
double residualOf(const Experiment& experiment);

/// `name`, `value`, `error` and `unit`.
Summary summaryOf(const Fit& fit);

/// As 9.812 ± 0.013: the error to two digits, and the value to the same place.
QString withError(double value, double error);

/// The unit that they share, or none.
QString commonUnit(const std::vector<Measurement>& measurements);

} // namespace llab

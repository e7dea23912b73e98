#pragma once

#include "core/run/run.h"

namespace llab {

/// What value of one parameter or start makes a formula of the results 0, or highest, or lowest.
struct Goal {
    enum class Kind { Equation, Maximum, Minimum };

    Named free;
    double from = 0;
    double to = 1;
    Kind kind = Kind::Equation;
    Formula formula; ///< for an equation, left − right
};

struct Attempt {
    double at = 0;
    double value = NAN; ///< of the goal's formula; NaN if the run failed
    std::vector<double> results;
    bool missesUntil = false;
    std::vector<Diagnostic> doubts;
};

struct GoalSearch {
    std::vector<Attempt> curve;      ///< over the range
    std::vector<Attempt> solutions;  ///< in rising order; or the extremes, best first
    std::vector<Diagnostic> remarks; ///< with no solution, the first is an error that gives the nearest miss
};

/// Gives nothing if it is cancelled. Throws a `Fault` if the goal makes no sense.
std::optional<GoalSearch> pursue(const Experiment& experiment, const Goal& goal, const Progress& progress);

} // namespace llab

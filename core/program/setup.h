#pragma once

#include "core/project/project.h"

namespace llab {

/// The numbers that make one motion out of a program: those of the original, or of a twin.
struct Setup {
    QString name; ///< empty for the original
    std::vector<double> parameters;
    std::vector<double> start;  ///< the coordinates, then the rates
    std::vector<bool> isAuto;   ///< which of those the constraints decide
    std::vector<bool> isPinned; ///< which parameters were set, and so do not follow their formulas
    double startTime = 0;
    const Method* method = methods().front();
    double step = 0;
    double tolerance = 0;
    double horizon = 0; ///< the run's duration, as a measure of what is long

    bool operator==(const Setup&) const = default;
};

} // namespace llab

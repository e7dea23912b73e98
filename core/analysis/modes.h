#pragma once

#include "core/run/experiment.h"
#include "core/run/summary.h"

namespace llab {

struct NormalModes {
    struct Mode {
        double omegaSquared = 0;
        std::vector<double> shares; ///< of each coordinate; the first largest is +1
    };

    std::vector<double> equilibrium;
    std::vector<Mode> modes; ///< in rising order of ω²
    QStringList resting;     ///< the contacts that hold there
};

/// About the equilibrium nearest the start, counting the forces that are free of t and of rates. Throws a `Fault`.
NormalModes normalModesOf(const Experiment& experiment);

/// `mode`, `omega^2`, `frequency` and each coordinate's share.
Summary summaryOf(const NormalModes& modes, const Project& project);

} // namespace llab

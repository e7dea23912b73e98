#pragma once

#include "core/experiment/experiment.h"
#include "core/readings/summary.h"
#include "core/statics/statics.h"

#include <complex>

namespace llab {

struct NormalModes {
    struct Mode {
        double omegaSquared = 0;
        std::vector<double> shares; ///< of each coordinate; the first largest is +1. Sizes, where they differ in phase.
        std::vector<std::complex<double>> phasors; ///< the same with their phases: the mode is these times exp(s t)
        std::complex<double> s;
    };

    std::shared_ptr<const Project> project; ///< whose coordinates these are: for parts, a textbook's
    std::vector<double> equilibrium;
    std::vector<double> steadyRates; ///< 0 but for cyclic coordinates
    std::vector<Mode> modes;         ///< in rising order of ω²
    QStringList resting;             ///< the contacts that hold there
    std::vector<Diagnostic> warnings;
};

/// A warning if a constraint is on the move at the start, as φ = ω t is. The modes know nothing of that.
std::optional<Diagnostic> movingConstraintOf(const Experiment& experiment);

/// About the equilibrium or steady motion nearest the start. Throws a `Fault`.
NormalModes normalModesOf(const Experiment& experiment);

/// Each s of the small motions exp(s t) about a place, with its conjugate. What is 0 but for rounding is 0.
std::vector<std::complex<double>> eigenvaluesOf(const Linearised& there, bool withDrag, const Project& project);
/// Those with Im s ≥ 0, with every force that is free of t, by rising Im s and then Re s. Throws a `Fault`.
std::vector<std::complex<double>> dampedModesOf(const Experiment& experiment);
/// `growth` and `omega`.
Summary summaryOf(const std::vector<std::complex<double>>& dampedModes);

/// A sentence on where that is.
QString stateOf(const NormalModes& modes, const QStringList& names, int digits);

/// `mode`, `omega^2`, `frequency` and each coordinate's share.
Summary summaryOf(const NormalModes& modes);

} // namespace llab

#pragma once

#include "core/analysis/wave.h"
#include "core/ensemble/ensemble.h"
#include "core/linear/matrix.h"

namespace llab {

/// The state after one period of a drive, as a function of the state before it and of one varied value.
class PeriodMap {
public:
    /// The experiment lasts one period, and must outlive it. Throws a `Fault` if its starts are not free.
    /// Its runs throw `Cancelled` if `progress` says so.
    PeriodMap(const Experiment& experiment, Named varied, Progress progress);

    /// The coordinates, their rates, and last the varied value.
    Vector startWith(double value) const;
    /// By how much each state misses itself after a period. Whole turns of an angle do not count. NaN if a run fails.
    Matrix missesOf(const Matrix& points) const;
    Wave waveOf(const Formula& formula, const Vector& point) const;

private:
    const Experiment& experiment_;
    Ensemble ensemble_;
    Progress progress_;
};

/// Each coordinate and then each rate, as something to set. Throws a `Fault` unless they can all be chosen freely.
std::vector<Named> freeStatesOf(const Experiment& experiment);
/// The difference of two values of state `index`.
double stateDifference(const Project& project, Eigen::Index index, double after, double before);

/// A motion that repeats with the drive.
struct PeriodicOrbit {
    enum class Change { None, Fold, Fork, Doubling, Torus };

    Vector point;
    std::complex<double> multiplier; ///< Floquet's: the largest
    int unstableCount = 0;
    Change change = Change::None; ///< of the stability, which happens just here

    double value() const { return point[point.size() - 1]; }
};

/// Follows one family of them by its arc length, and so round its folds, from the value `from` until it leaves the
/// range. It begins with the motion that the start settles on. False if `take` has returned false, or none was found.
bool followOrbits(const PeriodMap& map, double from, double to, const std::function<bool(const PeriodicOrbit&)>& take);

} // namespace llab

#pragma once

#include "core/ensemble/ensemble.h"
#include "core/figures/figure.h"

namespace llab {

/// One analysis under way, with what all kinds share.
class Study {
public:
    /// Throws a `Fault`.
    Study(const Experiment& original, const Analysis& analysis, const Progress& progress, const Preview& preview);

    const Analysis& analysis() const { return analysis_; }
    /// With the analysis's own duration, tolerance and end. Its last result is a map's value.
    const Experiment& experiment() const { return *experiment_; }
    Figure& figure() { return figure_; }
    bool goesOn(double share) { return !(isCancelled_ = isCancelled_ || !progress_(share)); }
    bool isCancelled() const { return isCancelled_; }

    Column columnOf(const Formula& formula) const;
    /// For a formula that is read off the runs.
    Figure::Axis readAxis(const Formula& formula, const std::optional<PointFormula>& range, bool wraps) const;
    /// For a value that is varied. Without a range it takes its slider's, or one about its value.
    Figure::Axis variedAxis(const Formula& formula, const std::optional<PointFormula>& range) const;
    int count(int fallback, int most) const;
    /// The file's, or this share of the duration.
    Formula skip(double share) const;
    /// Reads `columns` once a period or at each crossing.
    Ensemble sectionOf(std::vector<Formula> columns, double shareToSkip) const;

    /// Runs an ensemble, counts and describes the members that fail, and shows previews.
    void run(const Ensemble& ensemble, const std::function<void(std::int64_t, const Fate&)>& take);
    /// The rows of an ensemble of one. Its failure is thrown.
    std::vector<double> runAlone(const Ensemble& ensemble);

private:
    std::optional<std::pair<double, double>> rangeOf(const std::optional<PointFormula>& range) const;

    const Analysis& analysis_;
    const Progress& progress_;
    const Preview& preview_;
    std::shared_ptr<const Experiment> experiment_;
    Figure figure_;
    bool isCancelled_ = false;
};

/// Into −π to π if `wraps`.
double wrapped(double angle, bool wraps);

} // namespace llab

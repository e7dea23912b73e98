#pragma once

#include "core/ensemble/ensemble.h"
#include "core/figures/figure.h"

#include <QElapsedTimer>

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
    bool goesOn(double share) { return !(isCancelled_ = isCancelled_ || !progress_(share_ = share)); }
    bool isCancelled() const { return isCancelled_; }
    /// For an inner piece of work, whose own share says nothing of the whole.
    Progress heartbeat() {
        return [this](double) { return goesOn(share_); };
    }

    /// From here on, parts are in a textbook's coordinates. Throws a `Fault` if something moves that has no coordinate.
    void usePlainCoordinates();
    /// Turns the coordinates and rates of `experiment` into a start of the project. It may outlive the study.
    std::function<Settings(std::span<const double>)> starter() const;
    double valueAtStart(Symbol symbol) const;
    /// For a kind that has its own names.
    Formula writtenOut(const Formula& typed) const;
    void preview();
    void previewWhenDue();

    /// Fills the figure's track from the run, as far as that goes.
    void follow(const std::array<Formula, 2>& formulas);
    /// Brings the track of an angle into the picture by whole turns.
    void wrapTrack(Symbol across);
    /// The file's, a whole turn, or one about the track or the start.
    std::pair<double, double> usualRangeOf(Symbol state, qreal (QPointF::*part)() const) const;
    Figure::Axis stateAxis(Symbol state, const std::optional<PointFormula>& range,
                           qreal (QPointF::*part)() const) const;
    Column valueColumn() const;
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
    std::shared_ptr<const Project> parts_; ///< while `experiment_` stands in for them
    QElapsedTimer clock_;
    qint64 previewDue_ = 25; ///< ms; later ones come more seldom, as they cost more
    Figure figure_;
    double share_ = 0;
    bool isCancelled_ = false;
};

/// The range of the points' x or y, widened on each side by a share of it.
std::pair<double, double> roomAbout(const std::vector<QPointF>& points, qreal (QPointF::*part)() const, double share);

/// Where a state holds what each coordinate stands for, which for a variable is its rate.
std::vector<int> shownStatesOf(const Experiment& experiment);

/// Of the parabola through three points.
QPointF vertexThrough(QPointF a, QPointF b, QPointF c);

/// Into −π to π if `wraps`.
double wrapped(double angle, bool wraps);

} // namespace llab

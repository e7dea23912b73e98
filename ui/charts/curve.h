#pragma once

#include "core/run/trajectory.h"

#include <QPointF>
#include <QSize>

namespace llab {

struct Interval {
    double low = INFINITY;
    double high = -INFINITY;

    bool isEmpty() const { return !(low <= high); }
    void add(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    void add(Interval other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }
};

/// How one axis shows values.
struct AxisScale {
    bool isLog = false;
    bool wraps = false;
    double unit = 1;

    /// The value as it is drawn: wrapped into −π to π, and NaN where the axis has no place for it.
    double shown(double value) const;
};

/// A chart's formulas, evaluated along the run of the original or of one twin.
class ChartData {
public:
    ChartData(std::shared_ptr<const Trajectory> run, const ChartModel& model, int member);

    /// Evaluates the rows that are new.
    void takeRows();
    /// Whether a value along x (0) or y (1) was too large for an axis.
    bool overflows(int axis) const { return overflows_.at(axis); }
    /// Evaluates all rows anew.
    void setUnit(int axis, double unit);

    const Trajectory& run() const { return *run_; }
    const ChartModel& model() const { return *model_; }
    int member() const { return member_; }
    /// Column 0 is x, and the others are the curves.
    AxisScale scale(int column) const;
    const std::vector<double>& column(int index) const { return columns_[index]; }
    Interval range(int column) const { return ranges_[column]; }
    /// Whether no line may join the point at `row` to the one before.
    bool breaksAt(int row, int column) const;
    /// Whether the break before `row` is a jump of the motion, not an angle's wrapping round.
    bool risesAt(int row, int column) const;
    /// Whether the first curve has several maxima, at even intervals.
    bool isPeriodic() const;
    std::vector<double> valuesAt(double time);

private:
    std::shared_ptr<const Trajectory> run_;
    const ChartModel* model_;
    int member_;
    Gauge gauge_;
    std::vector<std::vector<double>> columns_;
    std::vector<Interval> ranges_;
    std::vector<bool> followsJump_;
    std::array<double, 2> units_{1, 1};
    std::array<bool, 2> overflows_{};
};

/// The part of a chart's plane that is in view.
struct Window {
    Interval x;
    Interval y;
    QSize pixels;
};

/// A line with more is a tangle, which reads better thin, and then draws much faster.
constexpr std::size_t tangledPoints = 1200;

struct Polyline {
    std::vector<QPointF> points; ///< a point of NaN lifts the pen
    std::vector<QPointF> risers; ///< the same, for the thin lines across its jumps
    bool isDots = false;         ///< too many lines cross to draw them, so each place visited has a dot
};

/// What there is to see of one curve: cut off at the window's edges, and with no more points than the pixels need.
Polyline visiblePart(const ChartData& data, int column, const Window& window, Interval times = {-INFINITY, INFINITY});

/// The same for any line, or for points that are not joined.
std::vector<QPointF> visiblePart(const std::vector<QPointF>& points, bool areDots, const Window& window, bool logX,
                                 bool logY);

} // namespace llab

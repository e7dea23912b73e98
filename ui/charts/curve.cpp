#include "ui/charts/curve.h"
#include "core/readings/peaks.h"
#include "ui/model/polyline.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace llab {
namespace {

/// Between an axis's values and pixels from its low end.
struct Mapping {
    Mapping(Interval range, bool isLog, int pixels)
        : isLog(isLog), origin(isLog ? std::log(range.low) : range.low),
          scale(pixels / ((isLog ? std::log(range.high) : range.high) - origin)) {}

    double toPixel(double value) const { return ((isLog ? std::log(value) : value) - origin) * scale; }
    double toValue(double pixel) const { return isLog ? std::exp(origin + pixel / scale) : origin + pixel / scale; }

    bool isLog;
    double origin;
    double scale;
};

/// Against time: of the points in one column of pixels, only the first, lowest, highest and last can be seen.
class ColumnThinner {
public:
    explicit ColumnThinner(std::vector<QPointF>& out) : out_(out) {}

    void add(QPointF point) {
        if (!isPoint(point)) {
            if (++breaks_ <= 3 && count_ > 0) { // more in one column would not show
                flush();
                out_.push_back(penUp);
            }
            return;
        }
        if (const double column = std::floor(point.x()); column != column_) {
            flush();
            if (breaks_ > 3)
                out_.push_back(penUp);
            column_ = column;
            breaks_ = 0;
        }
        if (count_ == 0)
            kept_.fill({0, point});
        kept_[3] = {count_++, point};
        if (point.y() < kept_[1].second.y())
            kept_[1] = kept_[3];
        if (point.y() > kept_[2].second.y())
            kept_[2] = kept_[3];
    }

    void flush() {
        std::ranges::sort(kept_, {}, &std::pair<int, QPointF>::first);
        for (std::size_t i = 0; i < kept_.size() && count_ > 0; ++i)
            if (i == 0 || kept_[i].first != kept_[i - 1].first)
                out_.push_back(kept_[i].second);
        count_ = 0;
    }

private:
    std::vector<QPointF>& out_;
    std::array<std::pair<int, QPointF>, 4> kept_;
    double column_ = NAN;
    int count_ = 0;
    int breaks_ = 0;
};

/// Between two jumps a quantity may not move at all. Such a stretch of no length becomes a small ring.
std::vector<QPointF> withRingsForLonePoints(const std::vector<QPointF>& line) {
    std::vector<QPointF> marked;
    for (auto first = line.begin(); (first = std::find_if(first, line.end(), isPoint)) != line.end();) {
        const auto end = std::find_if_not(first, line.end(), isPoint);
        if (std::all_of(first, end, [&](QPointF point) { return (point - *first).manhattanLength() < 0.5; })) {
            for (int corner = 0; corner <= 8; ++corner)
                marked.push_back(*first + 2 * QPointF(std::cos(corner * std::numbers::pi / 4),
                                                      std::sin(corner * std::numbers::pi / 4)));
        } else {
            marked.insert(marked.end(), first, end);
        }
        marked.push_back(penUp);
        first = end;
    }
    return marked;
}

std::vector<QPointF> dots(const std::vector<QPointF>& points, QSize size) {
    std::vector<bool> visited(static_cast<std::size_t>(size.width() + 1) * (size.height() + 1));
    std::vector<QPointF> kept;
    for (const QPointF point : points) {
        if (!(point.x() >= 0 && point.x() <= size.width() && point.y() >= 0 && point.y() <= size.height()))
            continue;
        auto cell =
            visited[static_cast<std::size_t>(point.y()) * (size.width() + 1) + static_cast<std::size_t>(point.x())];
        if (!cell)
            kept.push_back(point);
        cell = true;
    }
    return kept;
}

/// Leaves out points that lie on the straight line between their neighbours, as nearly as can be seen.
void addUnlessStraight(std::vector<QPointF>& line, QPointF point, double& bend) {
    if (line.size() >= 2) {
        const QPointF before = line.back() - line[line.size() - 2];
        const QPointF next = point - line.back();
        const QPointF chord = before + next;
        bend += std::abs(before.x() * next.y() - before.y() * next.x()) / std::sqrt(QPointF::dotProduct(chord, chord));
        if (bend < 0.3 && QPointF::dotProduct(before, next) >= 0) {
            line.back() = point;
            return;
        }
    }
    bend = 0;
    line.push_back(point);
}

} // namespace

double AxisScale::shown(double value) const {
    value = wraps ? std::remainder(value, 2 * std::numbers::pi) : value / unit;
    return std::abs(value) < 1e240 && (!isLog || value > 1e-240) ? value : NAN; // the axes go no further
}

ChartData::ChartData(std::shared_ptr<const Trajectory> run, const ChartModel& model, int member)
    : run_(std::move(run)), model_(&model), member_(member), gauge_(model.probe, run_->experiment().members, member),
      columns_(1 + model.chart.y.size()), ranges_(columns_.size()) {}

AxisScale ChartData::scale(int column) const {
    const Chart& chart = model_->chart;
    return column == 0 ? AxisScale{chart.logX, chart.wrapX, units_[0]} : AxisScale{chart.logY, chart.wrapY, units_[1]};
}

void ChartData::setUnit(int axis, double unit) {
    units_.at(axis) = unit;
    followsJump_.clear();
    std::ranges::fill(columns_, std::vector<double>());
    std::ranges::fill(ranges_, Interval());
    takeRows();
}

void ChartData::takeRows() {
    for (auto row = static_cast<int>(followsJump_.size()); row < run_->rowCount(); ++row) {
        const std::span<const double> values = gauge_.read(run_->row(row));
        for (int c = 0; c < std::ssize(values); ++c) {
            ranges_[c].add(columns_[c].emplace_back(scale(c).shown(values[c])));
            if (std::isfinite(values[c]) && std::abs(values[c]) >= 1e240 && !scale(c).wraps)
                overflows_.at(std::min(c, 1)) = true;
        }
        followsJump_.push_back(run_->kind(row) == RowKind::AfterJump);
    }
}

bool ChartData::breaksAt(int row, int column) const {
    const auto jumps = [&](int c) {
        const double change = std::abs(columns_[c][row] - columns_[c][row - 1]);
        return followsJump_[row] ? change > 1e-7 * (ranges_[c].high - ranges_[c].low)
                                 : change > std::numbers::pi && scale(c).wraps;
    };
    return row > 0 && (jumps(0) || jumps(column));
}

bool ChartData::risesAt(int row, int column) const {
    const auto wraps = [&](int c) {
        return scale(c).wraps && std::abs(columns_[c][row] - columns_[c][row - 1]) > std::numbers::pi;
    };
    return followsJump_[row] && !wraps(0) && !wraps(column);
}

bool ChartData::isPeriodic() const {
    const Interval range = ranges_[1];
    const double noise = 1e-3 * (range.high - range.low) + 1e-7 * std::max({range.high, -range.low, 1.0});
    Peaks peaks;
    for (int row = 0; row < std::ssize(columns_[1]); ++row)
        peaks.take(run_->row(row)[0], columns_[1][row], noise);
    return peaks.count() >= 3 && peaks.irregularity() < 0.08 * peaks.meanInterval() + 2.1 * run_->experiment().sample &&
           peaks.meanInterval() > 8 * run_->experiment().sample;
}

std::vector<double> ChartData::valuesAt(double time) {
    const std::span<const double> values = gauge_.read(run_->stateAt(time));
    std::vector<double> shown(values.size());
    for (int c = 0; c < std::ssize(values); ++c)
        shown[c] = scale(c).shown(values[c]);
    return shown;
}

Polyline visiblePart(const ChartData& data, int column, const Window& window, Interval times) {
    const std::vector<double>& xs = data.column(0);
    const std::vector<double>& ys = data.column(column);
    const Mapping across(window.x, data.scale(0).isLog, window.pixels.width());
    const Mapping up(window.y, data.scale(column).isLog, window.pixels.height());
    const bool isOrdered = data.model().isAgainstTime && !data.scale(0).wraps;
    const Trajectory& run = data.run();
    const int first =
        std::max(isOrdered ? run.rowAt(window.x.low) - 2 : 0, std::isinf(times.low) ? 0 : run.rowAt(times.low));
    const int end =
        std::min({isOrdered ? run.rowAt(window.x.high) + 2 : run.rowCount(),
                  std::isinf(times.high) ? run.rowCount() : run.rowAt(times.high) + 1, static_cast<int>(xs.size())});
    constexpr int mostLines = 40'000;
    constexpr std::size_t mostRisers = 3000; // more would hide the curve
    Polyline result{.isDots = !isOrdered && std::ssize(xs) > mostLines};
    std::vector<QPointF> line;
    ColumnThinner thinner(line);
    double bend = 0;
    const auto add = [&](QPointF point) {
        if (isOrdered)
            thinner.add(point);
        else if (result.isDots)
            line.push_back(point);
        else
            addUnlessStraight(line, point, bend);
    };
    const auto pixelOf = [&](int row) { return QPointF(across.toPixel(xs[row]), up.toPixel(ys[row])); };
    for (int row = first; row < end; ++row) {
        if (!result.isDots && data.breaksAt(row, column)) {
            add(penUp);
            if (data.risesAt(row, column) && result.risers.size() <= 3 * mostRisers)
                result.risers.insert(result.risers.end(), {pixelOf(row - 1), pixelOf(row), penUp});
        }
        add(pixelOf(row));
    }
    thinner.flush();
    if (isOrdered && line.size() <= tangledPoints)
        for (const QPointF point : std::exchange(line, {}))
            addUnlessStraight(line, point, bend);
    if (!isOrdered && !result.isDots && std::isinf(times.high))
        line = withRingsForLonePoints(line);
    result.points = result.isDots ? dots(line, window.pixels) : clipped(line, window.pixels);
    result.risers =
        clipped(result.risers.size() > 3 * mostRisers ? std::vector<QPointF>() : result.risers, window.pixels);
    for (std::vector<QPointF>* points : {&result.points, &result.risers})
        for (QPointF& point : *points)
            point = {across.toValue(point.x()), up.toValue(point.y())};
    return result;
}

std::vector<QPointF> visiblePart(const std::vector<QPointF>& points, bool areDots, const Window& window, bool logX,
                                 bool logY) {
    const Mapping across(window.x, logX, window.pixels.width());
    const Mapping up(window.y, logY, window.pixels.height());
    std::vector<QPointF> line(points.size());
    std::ranges::transform(points, line.begin(),
                           [&](QPointF point) { return QPointF(across.toPixel(point.x()), up.toPixel(point.y())); });
    line = areDots ? dots(line, window.pixels) : clipped(line, window.pixels);
    for (QPointF& point : line)
        point = {across.toValue(point.x()), up.toValue(point.y())};
    return line;
}

} // namespace llab

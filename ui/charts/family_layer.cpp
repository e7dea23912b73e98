#include "ui/charts/family_layer.h"

#include "ui/charts/curve.h"
#include "ui/model/language.h"

namespace llab {

FamilyLayer::FamilyLayer(Plot& plot, std::shared_ptr<const Trajectory> run, const ChartModel& model)
    : plot_(plot), run_(std::move(run)), model_(model) {
    const Experiment& experiment = run_->experiment();
    const Chart& chart = model.chart;
    const QString quantity = axisLabel(inWords(chart.y[0].text), model.yUnit);
    const bool isMap = chart.show == Chart::Show::Map;
    plot.xAxis->setLabel(axisLabel(inWords(chart.x.text), model.xUnit));
    plot.yAxis->setLabel(isMap ? axisLabel("t", "s") : quantity);
    for (int m = 0; m < (chart.twins && !isMap ? std::ssize(experiment.members) : 1); ++m)
        gauges_.emplace_back(model.probe, experiment.members, m);
    if (isMap) {
        map_ = plot.addColorMap(quantity);
        cursor_ = new QCPItemStraightLine(&plot);
        cursor_->setLayer("cursor");
        cursor_->setPen(QPen(Qt::white, 1.5));
        return;
    }
    const auto formulas = static_cast<int>(chart.y.size()) / members();
    for (int line = 0; line < formulas * std::ssize(gauges_); ++line) {
        const QColor color = plot.theme().series(line);
        QCPCurve* curve = lines_.emplace_back(plot.addLine({}, QPen(color, 1.8)));
        curve->setLayer("cursor");
        if (members() <= 64)
            curve->setScatterStyle({QCPScatterStyle::ssDisc, color, 6});
        const QString name = inWords(chart.y[static_cast<std::size_t>(line % formulas) * members()].text);
        curve->setName(gauges_.size() > 1 ? localised(experiment.memberLabel(line / formulas)) +
                                                (formulas > 1 ? ": " + name : QString())
                                          : name);
        if (formulas > 1 || gauges_.size() > 1)
            curve->addToLegend();
    }
    plot.legend->setVisible(plot.legend->itemCount() > 0);
}

void FamilyLayer::takeRows(double horizon) {
    constexpr int looks = 200;
    horizon_ = horizon;
    x_ = y_ = {};
    const AxisScale across{model_.chart.logX};
    const AxisScale up{model_.chart.logY};
    for (Gauge& gauge : gauges_) {
        for (int row = -1; row < run_->rowCount(); row += 1 + run_->rowCount() / looks) {
            const std::span<const double> values =
                gauge.read(row < 0 ? Row(run_->experiment().firstRow) : run_->row(row));
            for (const double y : values.subspan(1, model_.chart.y.size()))
                y_.add(up.shown(y));
            for (const double x : placesIn(values))
                x_.add(across.shown(x));
        }
    }
    if (isMap())
        paintMap(horizon);
}

/// Each member keeps the column of its place at the start.
void FamilyLayer::paintMap(double horizon) {
    const int rows =
        std::clamp(static_cast<int>((horizon - run_->startTime()) / run_->experiment().sample) + 1, 2, 400);
    const std::span<const double> places = placesIn(gauges_[0].read(run_->experiment().firstRow));
    const bool isReversed = places.back() < places.front();
    x_ = {std::min(places.front(), places.back()), std::max(places.front(), places.back())};
    QCPColorMapData& cells = *map_->data();
    cells.setSize(members(), rows);
    cells.setRange({x_.low, x_.high > x_.low ? x_.high : x_.low + 1}, {run_->startTime(), horizon});
    for (int row = 0; row < rows; ++row) {
        const double time = run_->startTime() + (horizon - run_->startTime()) * row / (rows - 1);
        const bool isKnown = run_->rowCount() > 0 && time <= run_->endTime();
        const std::span<const double> values =
            isKnown ? gauges_[0].read(run_->row(run_->rowAt(time))) : std::span<const double>();
        for (int i = 0; i < members(); ++i)
            cells.setCell(isReversed ? members() - 1 - i : i, row, isKnown ? values[1 + i] : NAN);
    }
    map_->setDataRange(padded(y_, false, 0));
}

void FamilyLayer::fit() {
    plot_.xAxis->setRange(padded(x_, model_.chart.logX, isMap() ? 0 : 0.03));
    plot_.yAxis->setRange(isMap() ? QCPRange(run_->startTime(), horizon_) : padded(y_, model_.chart.logY, 0.06));
}

void FamilyLayer::setTime(std::optional<double> time) {
    if (isMap()) {
        cursor_->setVisible(time.has_value());
        cursor_->point1->setCoords(0, time.value_or(0));
        cursor_->point2->setCoords(1, time.value_or(0));
        return;
    }
    const std::vector<double> row = run_->lastStateAt(time.value_or(0));
    auto line = lines_.begin();
    for (Gauge& gauge : gauges_) {
        const std::span<const double> values = gauge.read(row);
        for (int first = 1; first <= std::ssize(model_.chart.y); first += members()) {
            std::vector<QPointF> points(members());
            for (int i = 0; i < members(); ++i)
                points[i] = {placesIn(values)[i], values[first + i]};
            plot_.moveLine(*line++, std::move(points));
        }
    }
}

} // namespace llab

#include "ui/charts/measured_layer.h"

#include "core/formula/names.h"

#include <numbers>

namespace llab {
namespace {

constexpr Interval always{0, INFINITY};

/// Between the two nearest rows, or NaN outside them all.
double measuredAt(const Dataset& dataset, double time) {
    const auto next = std::ranges::lower_bound(dataset.times, time) - dataset.times.begin();
    if (next == std::ssize(dataset.times) || time < dataset.times[0])
        return NAN;
    if (dataset.times[next] == time)
        return dataset.values[next];
    return std::lerp(dataset.values[next - 1], dataset.values[next],
                     (time - dataset.times[next - 1]) / (dataset.times[next] - dataset.times[next - 1]));
}

} // namespace

MeasuredLayer::MeasuredLayer(Plot& plot, ChartData& model)
    : plot_(plot), model_(model), strip_(new QCPAxisRect(&plot)), margins_(new QCPMarginGroup(&plot)) {
    addStrip();
    const auto measurementsOf = [&](int wanted) {
        std::vector<const Measurement*> found;
        for (const auto& [column, index] : model.model().measured)
            if (column == wanted)
                found.push_back(&model.run().experiment().project->measurements[index]);
        return found;
    };
    const std::vector<const Measurement*> ofX = measurementsOf(0);
    for (int column = 1; column <= std::ssize(model.model().chart.y); ++column) {
        const std::vector<const Measurement*> ofY = measurementsOf(column);
        for (std::size_t i = 0; i < (ofY.empty() ? ofX : ofY).size(); ++i)
            overlays_.push_back({column, i < ofX.size() ? ofX[i] : nullptr, ofY.empty() ? nullptr : ofY[i]});
    }
    const auto curves =
        static_cast<int>(std::max(model.model().chart.y.size(), model.run().experiment().members.size()));
    for (int index = 0; Overlay & overlay : overlays_) {
        const QColor color = plot.theme().series(curves + index++);
        overlay.points = new QCPCurve(plot.xAxis, plot.yAxis);
        overlay.residuals = new QCPCurve(strip_->axis(QCPAxis::atBottom), strip_->axis(QCPAxis::atLeft));
        for (QCPCurve* dots : {overlay.points, overlay.residuals}) {
            dots->setLineStyle(QCPCurve::lsNone);
            dots->setScatterStyle({QCPScatterStyle::ssDisc, color,
                                   (overlay.main().dataset->times.size() > 600 ? 2 : 3) * plot.theme().emphasis});
        }
        overlay.points->addToLegend();
    }
    strip_->axis(QCPAxis::atLeft)->setLabel(tr("residual"));
}

MeasuredLayer::~MeasuredLayer() {
    plot_.clearItems();
    for (const Overlay& overlay : overlays_)
        plot_.removePlottable(overlay.residuals);
    delete margins_;
    plot_.plotLayout()->remove(strip_);
    plot_.plotLayout()->simplify();
    plot_.xAxis->setTickLabels(true);
}

void MeasuredLayer::addStrip() {
    plot_.plotLayout()->addElement(2, 0, strip_);
    plot_.plotLayout()->setRowStretchFactor(2, 0.4);
    strip_->setMinimumMargins({4, 4, 12, 4});
    strip_->setMinimumSize(20, 3 * QFontMetrics(plot_.legend->font()).height()); // for three labels
    strip_->setRangeDrag({});
    strip_->setRangeZoom({});
    for (QCPAxisRect* rect : {plot_.axisRect(0), strip_})
        rect->setMarginGroup(QCP::msLeft | QCP::msRight, margins_);
    QCPAxis& across = *strip_->axis(QCPAxis::atBottom);
    QCPAxis& up = *strip_->axis(QCPAxis::atLeft);
    plot_.styleAxis(across, model_.scale(0).isLog);
    plot_.styleAxis(up, false);
    up.ticker()->setTickCount(2);
    across.setLabel(plot_.xAxis->label());
    across.setRange(plot_.xAxis->range());
    QObject::connect(plot_.xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), &across,
                     qOverload<const QCPRange&>(&QCPAxis::setRange));
    plot_.xAxis->setLabel({});
    plot_.xAxis->setTickLabels(false);
}

MeasuredLayer::Comparison MeasuredLayer::compare(const Overlay& overlay, Interval times) const {
    constexpr std::size_t mostPoints = 1500; // more would only be slower to follow a slider
    const Dataset& dataset = *overlay.main().dataset;
    const std::size_t first = std::ranges::lower_bound(dataset.times, times.low) - dataset.times.begin();
    const std::size_t end = std::ranges::upper_bound(dataset.times, times.high) - dataset.times.begin();
    const int compared = overlay.y != nullptr ? overlay.column : 0;
    Comparison comparison{.stride = 1 + (end - first) / mostPoints};
    for (std::size_t i = first; i < end; i += comparison.stride) {
        const double time = dataset.times[i];
        std::vector<double> values = model_.valuesAt(time);
        if (time < model_.run().startTime() || time > model_.run().endTime())
            std::ranges::fill(values, NAN);
        if (model_.model().isAgainstTime)
            values[0] = model_.scale(0).shown(time);
        const double residual = dataset.values[i] - values[compared];
        if (overlay.x != nullptr)
            values[0] = model_.scale(0).shown(measuredAt(*overlay.x->dataset, time));
        values[compared] = model_.scale(compared).shown(dataset.values[i]);
        comparison.points.emplace_back(values[0], values[overlay.column]);
        comparison.residuals.emplace_back(values[0], AxisScale{false, model_.scale(compared).wraps}.shown(residual));
    }
    return comparison;
}

QString MeasuredLayer::nameOf(const Overlay& overlay, const Comparison& comparison) {
    const QString name = displayed(overlay.main().name);
    return comparison.stride > 1 ? tr("%1, measured (1 in %2)").arg(name, QString::number(comparison.stride))
                                 : tr("%1, measured").arg(name);
}

void MeasuredLayer::extend(Interval& x, Interval& y) const {
    x.add(xs_);
    y.add(ys_);
}

void MeasuredLayer::compare() {
    xs_ = ys_ = {};
    Interval residuals;
    for (const Overlay& overlay : overlays_) {
        const Comparison comparison = compare(overlay, always);
        overlay.points->setName(nameOf(overlay, comparison));
        for (std::size_t i = 0; i < comparison.points.size(); ++i) {
            xs_.add(comparison.points[i].x());
            ys_.add(comparison.points[i].y());
            residuals.add(comparison.residuals[i].y());
            residuals.add(-comparison.residuals[i].y());
        }
    }
    strip_->axis(QCPAxis::atLeft)->setRange(padded(residuals, false, 0.1));
}

void MeasuredLayer::layOut(const Window& window) {
    const bool isOrdered = model_.model().isAgainstTime && !model_.scale(0).wraps;
    const QCPRange heights = strip_->axis(QCPAxis::atLeft)->range();
    const Window below{window.x, {heights.lower, heights.upper}, strip_->size().expandedTo({1, 1})};
    for (const Overlay& overlay : overlays_) {
        const Comparison comparison = compare(overlay, isOrdered ? window.x : always);
        const bool logX = model_.scale(0).isLog;
        Plot::fill(*overlay.points, visiblePart(comparison.points, true, window, logX, model_.scale(1).isLog));
        Plot::fill(*overlay.residuals, visiblePart(comparison.residuals, true, below, logX, false));
        overlay.points->setName(nameOf(overlay, comparison));
    }
}

} // namespace llab

#include "ui/charts/figure_plot.h"

#include "core/formula/names.h"
#include "ui/model/language.h"

namespace llab {
namespace {

QString labelOf(const Column& column) {
    return axisLabel(displayed(localised(column.name)), column.unit);
}

} // namespace

void FigurePlot::setFigure(std::shared_ptr<const Figure> figure, const Theme& theme) {
    figure_ = std::move(figure);
    restart(theme, figure_->x.isLog, figure_->y.isLog);
    labels_.clear();
    xAxis->setLabel(labelOf(figure_->x.column));
    yAxis->setLabel(labelOf(figure_->y.column));
    yAxis2->setVisible(!figure_->phases.empty());
    if (!figure_->x.names.isEmpty()) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (int i = 0; i < figure_->x.names.size(); ++i)
            ticker->addTick(i, figure_->x.names[i]);
        xAxis->setTicker(ticker);
    }
    addTraces();
    if (figure_->raster)
        addRaster(*figure_->raster);
    if (!figure_->phases.empty())
        addPhases();
    addMarks();
    showAll();
}

void FigurePlot::addTraces() {
    constexpr int mostInLegend = 12;
    for (int i = 0; i < std::ssize(figure_->traces); ++i) {
        const Figure::Trace& trace = figure_->traces[i];
        const QColor color = theme().series(i);
        QCPCurve* line = addLine(trace.points, QPen(color, trace.points.size() > 1000 ? 1 : 2));
        line->setName(localised(trace.name));
        if (trace.style == Figure::Trace::Style::Dots) {
            line->setLineStyle(QCPCurve::lsNone);
            // Points that all fall in a few places, as a periodic orbit's do, would hardly be seen.
            const auto isNearLast = [&](QPointF point) {
                return (point - trace.points.back()).manhattanLength() < 1e-4 * point.manhattanLength();
            };
            const bool areFew = 20 * std::ranges::count_if(trace.points, isNearLast) >= std::ssize(trace.points);
            line->setScatterStyle(areFew ? QCPScatterStyle(QCPScatterStyle::ssDisc, color, 6)
                                         : QCPScatterStyle(QCPScatterStyle::ssDot, QPen(color, 1.5), QBrush(), 1));
        } else if (!trace.name.isEmpty() && i < mostInLegend) {
            line->addToLegend();
            legend->setVisible(true);
        }
        if (trace.style == Figure::Trace::Style::Marked) { // apart, since a line is cut off at the axes with new ends
            QCPCurve* marks = addLine(trace.points, QPen(color));
            marks->setLineStyle(QCPCurve::lsNone);
            marks->setScatterStyle({QCPScatterStyle::ssDisc, color, 7});
        }
    }
    legend->setWrap(figure_->traces.size() > 4 ? 3 : 2);
}

void FigurePlot::addRaster(const Figure::Raster& raster) {
    QCPColorMap* map = addColorMap(labelOf(raster.column));
    const auto [left, right] = figure_->x.range.value_or(std::pair(0.0, 1.0));
    const auto [bottom, top] = figure_->y.range.value_or(std::pair(0.0, 1.0));
    map->data()->setSize(raster.side, raster.side);
    map->data()->setRange({left, right}, {bottom, top});
    Interval values;
    for (int cell = 0; cell < std::ssize(raster.cells); ++cell) {
        map->data()->setCell(cell % raster.side, cell / raster.side, raster.cells[cell]);
        values.add(raster.cells[cell]);
    }
    map->setDataRange(padded(values, false, 0));
}

void FigurePlot::addPhases() {
    styleLike(*yAxis2, *yAxis);
    yAxis2->setLabel(axisLabel(tr("phase lag"), "deg"));
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(45);
    yAxis2->setTicker(ticker);
    auto* line = new QCPCurve(xAxis, yAxis2);
    line->setPen(QPen(theme().series(1), 1.5, Qt::DashLine));
    line->setName(tr("phase lag"));
    line->addToLegend();
    fill(*line, figure_->phases);
    Interval phases{0, 180};
    for (const QPointF point : figure_->phases)
        phases.add(point.y());
    yAxis2->setRange(padded(phases, false, 0.04));
}

void FigurePlot::addMarks() {
    failures_ = addLine({}, {});
    failures_->setLineStyle(QCPCurve::lsNone);
    failures_->setScatterStyle({QCPScatterStyle::ssCross, theme().alarm(Severity::Error), figure_->raster ? 4.0 : 8.0});
    for (const auto& [place, text] : figure_->labels)
        labels_.emplace_back(addText(text, theme().ink, place))
            ->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
}

void FigurePlot::showAll() {
    if (!figure_)
        return;
    Interval across;
    Interval up;
    const auto add = [&](const std::vector<QPointF>& points) {
        for (const QPointF point : points) {
            across.add(point.x());
            up.add(point.y());
        }
    };
    for (const Figure::Trace& trace : figure_->traces)
        add(trace.points);
    add(figure_->failures);
    if (!figure_->phases.empty())
        up.add(0);
    const auto rangeOf = [](const Figure::Axis& axis, Interval data) {
        return axis.range ? QCPRange(axis.range->first, axis.range->second) : padded(data, axis.isLog, 0.04);
    };
    xAxis->setRange(rangeOf(figure_->x, across));
    yAxis->setRange(rangeOf(figure_->y, up));
    replot(rpQueuedReplot);
}

void FigurePlot::layOut() {
    if (!figure_)
        return;
    std::vector<QPointF> marks = figure_->failures;
    for (QPointF& mark : marks)
        if (std::isnan(mark.y()))
            mark.setY(yAxis->pixelToCoord(axisRect()->bottom() - 6));
    moveLine(failures_, std::move(marks));
    std::vector<QRectF> taken; // the higher peaks come first, and keep their labels
    for (QCPItemText* label : labels_) {
        const QRectF box(label->topLeft->pixelPosition(), label->bottomRight->pixelPosition());
        label->setVisible(axisRect()->rect().contains(box.center().toPoint()) &&
                          std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); }));
        if (label->visible())
            taken.push_back(box);
    }
}

std::optional<std::pair<int, QPointF>> FigurePlot::pointNear(QPointF pixel, double reach) const {
    std::optional<std::pair<int, QPointF>> nearest;
    for (int i = 0; figure_ && i < std::ssize(figure_->traces); ++i) {
        for (const QPointF point : figure_->traces[i].points) {
            const double distance =
                std::hypot(xAxis->coordToPixel(point.x()) - pixel.x(), yAxis->coordToPixel(point.y()) - pixel.y());
            if (distance < reach) {
                reach = distance;
                nearest = {i, point};
            }
        }
    }
    return nearest;
}

} // namespace llab

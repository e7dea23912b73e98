#include "ui/charts/figure_plot.h"

#include "core/formula/names.h"
#include "ui/model/language.h"
#include <QToolTip>

namespace llab {
namespace {

QString labelOf(const Column& column) {
    return axisLabel(displayed(localised(column.name)), column.unit);
}

QPen penOf(const Figure::Trace& trace, const QColor& color, const Theme& theme, bool isOverRaster) {
    using enum Figure::Trace::Style;
    if (trace.style == Faint)
        return {isOverRaster ? QColor(140, 140, 140, 190) : mixed(theme.ink, theme.paper, 0.62), 1};
    if (trace.style == Ink)
        return {isOverRaster ? theme.series(3) : mixed(theme.ink, theme.paper, 0.25), 1.3};
    return {color, trace.points.size() > 1000 && !trace.colour ? 1.0 : 2.0,
            trace.style == Dashed ? Qt::DashLine : Qt::SolidLine};
}

std::vector<QPointF> closedOutlineOf(const Figure::Patch& patch) {
    std::vector<QPointF> points = patch.outline;
    points.push_back(points.front());
    return points;
}

} // namespace

FigurePlot::FigurePlot(QWidget* parent) : Plot(parent) {
    relaxing_.setDuration(2000);
    relaxing_.setStartValue(0.0);
    relaxing_.setEndValue(1.0);
    connect(&relaxing_, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        if (!figure_ || figure_->relaxing.empty())
            return;
        const auto& [points, integral] =
            figure_->relaxing[std::lround(share.toDouble() * static_cast<double>(figure_->relaxing.size() - 1))];
        showMoving(points, "∫ = " + integral);
    });
}

void FigurePlot::setFigure(std::shared_ptr<const Figure> figure, const Theme& theme) {
    figure_ = std::move(figure);
    restart(theme, figure_->x.isLog, figure_->y.isLog);
    labels_.clear();
    relaxing_.stop();
    level_ = nullptr;
    levelHeight_ = NAN;
    xAxis->setLabel(labelOf(figure_->x.column));
    yAxis->setLabel(labelOf(figure_->y.column));
    yAxis2->setVisible(!figure_->phases.empty());
    if (!figure_->x.names.isEmpty()) {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (int i = 0; i < figure_->x.names.size(); ++i)
            ticker->addTick(i, figure_->x.names[i]);
        xAxis->setTicker(ticker);
    }
    if (figure_->raster)
        addRaster(*figure_->raster);
    addPatches();
    addTraces();
    if (!figure_->phases.empty())
        addPhases();
    addMarks();
    addMoving();
    fitAxes();
    replot(isVisible() ? rpQueuedRefresh : rpQueuedReplot); // were it put off, moving the dot would draw it all twice
}

void FigurePlot::addTraces() {
    constexpr int mostInLegend = 12;
    for (int i = 0; i < std::ssize(figure_->traces); ++i) {
        const Figure::Trace& trace = figure_->traces[i];
        const QColor color = theme().series(trace.colour.value_or(i));
        QCPCurve* line = addLine(trace.points, penOf(trace, color, theme(), figure_->raster.has_value()));
        line->setName(localised(trace.name));
        if (trace.style == Figure::Trace::Style::Filled || trace.style == Figure::Trace::Style::Hollow) {
            line->setLineStyle(QCPCurve::lsNone);
            line->setScatterStyle({QCPScatterStyle::ssCircle, QPen(color, 2),
                                   trace.style == Figure::Trace::Style::Filled ? color : theme().paper, 8});
        } else if (trace.style == Figure::Trace::Style::Level) {
            level_ = line;
            levelHeight_ = trace.points[0].y();
        }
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
    map->setDataRange(padded(raster.range ? Interval{raster.range->first, raster.range->second} : values, false, 0));
    map->setInterpolate(raster.isSmooth);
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

/// A few of them, for a picture that stands still.
void FigurePlot::addPatches() {
    const auto count = std::ssize(figure_->patches);
    for (std::ptrdiff_t i = 0; i < count; i += std::max<std::ptrdiff_t>((count - 1) / 4, 1))
        addLine(closedOutlineOf(figure_->patches[i]), QPen(theme().series(4), 1.3));
}

void FigurePlot::addMoving() {
    QColor color = theme().series(figure_->patches.empty() ? 1 : 4);
    moving_ = addLine({}, QPen(color, 2.5));
    moving_->setLayer("cursor");
    color.setAlpha(figure_->patches.empty() ? 0 : 120);
    moving_->setBrush(color);
    caption_ = addText({}, theme().ink, {0.01, 0.02});
    caption_->position->setType(QCPItemPosition::ptAxisRectRatio);
    caption_->position->setCoords(0.01, 0.02);
    caption_->setPositionAlignment(Qt::AlignLeft | Qt::AlignTop);
    caption_->setBrush(theme().paper);
    caption_->setVisible(false);
    dot_ = addDot(theme().ink);
    dot_->setSize(12 * theme().emphasis);
    dot_->setVisible(false);
}

void FigurePlot::showMoving(const std::vector<QPointF>& points, const QString& caption) {
    moveLine(moving_, points);
    caption_->setText(caption);
    caption_->setVisible(!points.empty());
    layer("cursor")->replot();
}

void FigurePlot::setTime(double time) {
    if (!figure_ || figure_->track.times.empty())
        return;
    const Figure::Track& track = figure_->track;
    const auto after = std::ranges::lower_bound(track.times, time * (1 - 1e-12)) - track.times.begin();
    dot_->setVisible(after < std::ssize(track.times) && !std::isnan(track.places[after].x() + track.places[after].y()));
    if (dot_->visible())
        dot_->position->setCoords(track.places[after]);
    const auto patch = std::ranges::lower_bound(figure_->patches, time * (1 - 1e-12), {}, &Figure::Patch::time);
    if (patch != figure_->patches.end())
        showMoving(closedOutlineOf(*patch), tr("area × %1").arg(brief(patch->area, 3)));
    else if (!figure_->patches.empty())
        showMoving({}, {});
    else
        layer("cursor")->replot();
}

void FigurePlot::playRelaxing() {
    if (!figure_->relaxing.empty())
        relaxing_.start();
}

bool FigurePlot::isOnLevel(QPointF pixel) const {
    return std::abs(yAxis->coordToPixel(levelHeight_) - pixel.y()) < 8;
}

void FigurePlot::moveLevel(double level) {
    if (level_ == nullptr)
        return;
    moveLine(level_, {{xAxis->range().lower, level}, {xAxis->range().upper, level}});
    replot(rpQueuedReplot);
}

void FigurePlot::showAll() {
    if (figure_)
        fitAxes();
    replot(rpQueuedReplot);
}

void FigurePlot::fitAxes() {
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
}

bool FigurePlot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !figure_)
        return Plot::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto hit = pointNear(help->pos(), 30);
    const auto line = [](const Column& column, double value) {
        return (displayed(localised(column.name)) + " = " + brief(value, 5) + ' ' + displayedUnit(column.unit))
            .toHtmlEscaped();
    };
    QToolTip::showText(help->globalPos(),
                       hit ? "<nobr>" + line(figure_->x.column, hit->second.x()) + "<br>" +
                                 line(figure_->y.column, hit->second.y())
                           : QString(),
                       this);
    return true;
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

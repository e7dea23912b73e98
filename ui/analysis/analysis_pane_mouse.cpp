// What a click, a drag or the wheel does in an analysis's picture.
#include "ui/analysis/analysis_pane.h"

#include "core/formula/limits.h"
#include "core/formula/parser.h"
#include "core/project/schema.h"
#include "core/readings/values.h"
#include "ui/analysis/starts.h"
#include "ui/charts/figure_plot.h"
#include "ui/model/edits.h"

#include <QMessageBox>

namespace llab {
namespace {

/// With the digits that a click or a zoom can tell apart along an axis.
QString roughly(double value, const QCPAxis& axis) {
    const double unit = std::pow(10, std::floor(std::log10(axis.range().size())) - 3);
    return brief(std::round(value / unit) * unit, 14);
}

} // namespace

void AnalysisPane::watchMouse() {
    plot_->setFocusPolicy(Qt::StrongFocus);
    plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    zoomSettled_.setSingleShot(true);
    zoomSettled_.setInterval(250);
    connect(&zoomSettled_, &QTimer::timeout, this, &AnalysisPane::keepZoom);
    const auto holdSweep = [this] { // a preview would undo the zoom
        if (isSweep() && isBusy() && canEdit()) {
            job_.cancel();
            setState(State::Stopped, tr("Cancelled: the picture is not complete."));
        }
    };
    connect(plot_, &QCustomPlot::mouseWheel, this, [this, holdSweep] {
        holdSweep();
        zoomSettled_.start();
    });
    plot_->whenMovedByKey = [this, holdSweep] {
        holdSweep();
        zoomSettled_.start();
    };
    connect(plot_, &QCustomPlot::mousePress, this, &AnalysisPane::press);
    connect(plot_, &QCustomPlot::mouseMove, this, [this, holdSweep](QMouseEvent* event) {
        if (event->buttons() == Qt::LeftButton && dragged_ != Dragged::View)
            drag(event->position());
        else if (event->buttons() == Qt::LeftButton && (event->position() - pressed_).manhattanLength() > 3)
            holdSweep();
        plot_->setCursor(dragged_ == Dragged::Level || plot_->isOnLevel(event->position()) ? Qt::SizeVerCursor
                                                                                           : Qt::ArrowCursor);
    });
    connect(plot_, &QCustomPlot::mouseRelease, this, &AnalysisPane::release);
}

void AnalysisPane::click(QPointF pixel, Qt::KeyboardModifiers keys) {
    if (!figure_ || !canEdit())
        return;
    const QPointF place = plot_->placeAt(pixel);
    const QString x = roughly(place.x(), *plot_->xAxis);
    const QString y = roughly(place.y(), *plot_->yAxis);
    const bool isSection = analysis().kind->click == AnalysisKind::Click::OpensOrAddsOrbit;
    const auto near = plot_->pointNear(pixel, isSection ? 2.5 : 12);
    if (figure_->startAt && keys.testFlag(Qt::ShiftModifier)) {
        session_.document().edit(tr("Change an analysis"), [&](const QString& text) {
            return withValue(text, path() + "patch", listLiteral({x, y}));
        });
        session_.playback().seek(0);
        session_.playback().setPlaying(true);
    } else if (figure_->startAt) {
        open(figure_->startAt({x.toDouble(), y.toDouble()}), nullptr, 0, listLiteral({x, y}));
    } else if (analysis().kind->click == AnalysisKind::Click::OpensRun) {
        open({{figure_->x.target, x.toDouble()}, {figure_->y.target, y.toDouble()}});
    } else if (near && analysis().kind->click == AnalysisKind::Click::Seeks) {
        session_.playback().seek(near->second.x());
    } else if (near &&
               (!figure_->traces[near->first].start.empty() || figure_->traces[near->first].method != nullptr)) {
        open(figure_->traces[near->first].start, figure_->traces[near->first].method, near->second.x());
    } else if (isSection) {
        session_.document().edit(tr("Add an orbit"), [&](const QString& text) {
            return withAppended(text, path() + "orbits", listLiteral({x, y}));
        });
    }
}

bool AnalysisPane::mayStartFrom(const Settings& settings) {
    const Project& project = *experiment_->project;
    if (const QString family = familyInTheWay(project, settings); !family.isEmpty()) {
        setState(state_,
                 tr("This start cannot be written, since all of “%1” share one formula for theirs.").arg(family));
        return false;
    }
    const Item after = outlineOf(withSettings(session_.runText(), *experiment_, settings));
    QStringList lost;
    for (const Parameter& parameter : project.typed->parameters)
        if (after.find({"parameters", parameter.key}) == nullptr)
            lost << parameter.name;
    return lost.isEmpty() ||
           QMessageBox::question(this, windowTitle(),
                                 tr("This start puts numbers in place of the formulas that place the bodies. These "
                                    "parameters then go, until you undo it: %1. Go on?")
                                     .arg(lost.join(", "))) == QMessageBox::Yes;
}

void AnalysisPane::open(const Settings& settings, const Method* method, double step, const QString& orbit) {
    if (!mayStartFrom(settings))
        return;
    session_.document().edit(tr("Open a run of %1").arg(analysis().name), [&](QString text) {
        if (method != nullptr)
            text = withValue(withValue(text, {"run", "method"}, stringLiteral(method->name)), {"run", "step"},
                             brief(step, 15));
        if (!orbit.isEmpty() && analysis().orbits.size() < limits::orbits)
            text = withAppended(text, path() + "orbits", orbit);
        // A range that follows the value would move with it.
        for (const auto& [axis, key, isGiven] : {std::tuple{&figure_->x, "x_range", analysis().xRange.has_value()},
                                                 {&figure_->y, "y_range", analysis().yRange.has_value()}})
            if ((!axis->target.isEmpty() || analysis().kind->family == AnalysisKind::Family::Sketch) && axis->range &&
                !isGiven)
                text = withValue(text, path() + key,
                                 listLiteral({brief(axis->range->first, 9), brief(axis->range->second, 9)}));
        return withSettings(text, *experiment_, settings);
    });
    session_.playback().seek(0);
    session_.playback().setPlaying(true);
}

void AnalysisPane::keepZoom() {
    if (!isSweep() || !canEdit())
        return;
    session_.document().edit(tr("Zoom %1").arg(analysis().name), [&](QString text) {
        for (const auto& [axis, key] : {std::pair{plot_->xAxis, "x_range"}, {plot_->yAxis, "y_range"}})
            if (keysOf(*analysis().kind).contains(key))
                text =
                    withValue(text, path() + key,
                              listLiteral({roughly(axis->range().lower, *axis), roughly(axis->range().upper, *axis)}));
        return text;
    });
}

/// A press on the energy line, or anywhere beside a trial path, takes that in place of the view.
void AnalysisPane::press(QMouseEvent* event) {
    pressed_ = event->position();
    dragged_ = Dragged::View;
    if (!figure_ || !canEdit() || event->button() != Qt::LeftButton ||
        !plot_->axisRect()->rect().contains(pressed_.toPoint()))
        return;
    if (figure_->startAtLevel && plot_->isOnLevel(pressed_)) {
        dragged_ = Dragged::Level;
    } else if (analysis().kind->click == AnalysisKind::Click::ShapesPath && !figure_->traces.empty()) {
        dragged_ = Dragged::Knot;
        knots_ = figure_->knots;
        std::erase_if(knots_, [this](QPointF knot) {
            return std::abs(plot_->xAxis->coordToPixel(knot.x()) - pressed_.x()) < 18;
        });
        knots_.emplace_back();
        drag(pressed_);
    }
    plot_->setInteraction(QCP::iRangeDrag, dragged_ == Dragged::View);
}

void AnalysisPane::drag(QPointF pixel) {
    if (dragged_ == Dragged::Level)
        return plot_->moveLevel(plot_->placeAt(pixel).y());
    knots_.back() = plot_->placeAt(pixel);
    Analysis trial = analysis();
    trial.isRelaxed = false;
    trial.yRange = {numberFormula(plot_->yAxis->range().lower), numberFormula(plot_->yAxis->range().upper)};
    trial.through.clear();
    for (const QPointF knot : knots_)
        trial.through.push_back({numberFormula(knot.x()), numberFormula(knot.y())});
    pendingTrial_ = std::move(trial);
    if (state_ != State::Working)
        compute();
}

void AnalysisPane::release(QMouseEvent* event) {
    plot_->setInteraction(QCP::iRangeDrag, true);
    const Dragged dragged = std::exchange(dragged_, Dragged::View);
    if (event->button() != Qt::LeftButton || !plot_->axisRect()->rect().contains(pressed_.toPoint()))
        return;
    if (dragged == Dragged::Level && figure_->startAtLevel) {
        open(figure_->startAtLevel(roughly(plot_->placeAt(event->position()).y(), *plot_->yAxis).toDouble()));
    } else if (dragged == Dragged::Knot) {
        pendingTrial_.reset();
        std::ranges::sort(knots_, {}, &QPointF::x);
        QStringList points;
        for (const QPointF knot : knots_)
            points << listLiteral({roughly(knot.x(), *plot_->xAxis), roughly(knot.y(), *plot_->yAxis)});
        session_.document().edit(tr("Shape the trial path"), [&](const QString& text) {
            return withValue(without(text, path() + "relaxed"), path() + "through", listLiteral(points));
        });
    } else if ((event->position() - pressed_).manhattanLength() > 3) {
        keepZoom();
    } else {
        click(pressed_, event->modifiers());
    }
}

} // namespace llab

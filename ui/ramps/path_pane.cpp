#include "ui/ramps/path_pane.h"

#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/theme.h"
#include "ui/ramps/path_dialog.h"
#include "ui/ramps/path_plot.h"

namespace llab {

PathPane::PathPane(Session& session, QWidget* parent) : QWidget(parent), session_(session), plot_(new PathPlot) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    plot_->setMinimumSize(240, 160);
    plot_->installEventFilter(this);
    setAccessibleName(tr("Paths"));
    connect(&session, &Session::runChanged, this, &PathPane::redraw);
    connect(&session.playback(), &Playback::timeChanged, this, [this] {
        if (experiment() == nullptr)
            return;
        plot_->setTime(session_.playback().time());
        plot_->layer("cursor")->replot();
    });
}

QWidget& PathPane::surface() {
    return *plot_;
}

const Experiment* PathPane::experiment() const {
    return session_.run() && session_.run()->experiment().race ? &session_.run()->experiment() : nullptr;
}

void PathPane::redraw() {
    if (experiment() == nullptr)
        return;
    plot_->showRace(*experiment(), session_.ghost() ? &session_.ghost()->experiment() : nullptr, Theme::of(*this));
    plot_->setTime(session_.playback().time());
    plot_->replot(QCustomPlot::rpQueuedRefresh);
}

void PathPane::changeEvent(QEvent* event) {
    if (changesLook(*event))
        redraw();
}

QPoint PathPane::pixelOf(QPointF point) const {
    return QPointF(plot_->xAxis->coordToPixel(point.x()), plot_->yAxis->coordToPixel(point.y())).toPoint();
}

std::optional<PathPane::Handle> PathPane::handleAt(QPointF pixel) const {
    if (experiment() == nullptr || !session_.isEditable())
        return std::nullopt;
    const Race& race = *experiment()->race;
    std::optional<Handle> nearest;
    double least = 14; // pixels
    const auto offer = [&](Vec2 at, Handle handle) {
        if (const double distance = QLineF(pixelOf({at.x, at.y}), pixel).length(); distance < least) {
            least = distance;
            nearest = handle;
        }
    };
    offer(race.ends.end, {-1, 1});
    offer(race.ends.start, {-1, 0});
    for (int path = 0; path < std::ssize(race.entrants); ++path)
        for (int point = 0; point < std::ssize(race.entrants[path].points); ++point)
            offer(race.entrants[path].points[point], {path, point});
    return nearest;
}

/// To a round number near the size of a pixel, so that two ends can be put exactly level.
QPointF PathPane::roundedPoint(QPointF pixel) const {
    const double grain =
        std::pow(10, std::round(std::log10(1.5 * plot_->xAxis->range().size() / plot_->axisRect()->width())));
    return grain * QPointF(std::round(plot_->xAxis->pixelToCoord(pixel.x()) / grain),
                           std::round(plot_->yAxis->pixelToCoord(pixel.y()) / grain));
}

void PathPane::dragTo(Handle handle, QPointF pixel) {
    const Project& project = *experiment()->project;
    const Ramps& ramps = *project.ramps;
    const bool isEnd = handle.path < 0;
    const KeyPath path = isEnd ? KeyPath{"ramps", handle.point == 0 ? "start" : "end"}
                               : KeyPath{"ramps", "paths", handle.path, "points", handle.point};
    const PointFormula& end = handle.point == 0 ? ramps.start : ramps.end;
    const PointFormula& typed = isEnd ? end : ramps.paths[handle.path].points[handle.point];
    const QPointF point = roundedPoint(pixel);
    const auto change = [&](QString text) {
        for (const int axis : {0, 1}) {
            const QString literal = brief(axis == 0 ? point.x() : point.y(), 12);
            const int parameter = indexOf(project.parameters, typed.at(axis).tree->name);
            text = parameter >= 0 ? ownSettingsOf(project)[parameter].write(text, literal)
                                  : withValue(text, path + axis, literal);
        }
        return text;
    };
    session_.document().edit(isEnd ? tr("Move an end") : tr("Move a point"), change, gesture_);
}

void PathPane::addPointActions(QMenu& menu, QPoint pixel) {
    const Race& race = *experiment()->race;
    if (const std::optional<Handle> handle = handleAt(pixel); handle && handle->path >= 0) {
        menu.addAction(tr("Remove This Point"), this, [this, at = *handle] {
            session_.document().edit(tr("Remove a point"), [&](const QString& text) {
                return without(text, {"ramps", "paths", at.path, "points", at.point});
            });
        });
        return;
    }
    const QPointF place = roundedPoint(pixel);
    for (int path = 0; path < std::ssize(race.entrants); ++path) {
        const Entrant& entrant = race.entrants[path];
        if (entrant.kind != PathKind::Spline)
            continue;
        // It goes where it lengthens the chain of points least.
        std::vector<Vec2> chain = entrant.points;
        chain.insert(chain.begin(), race.ends.start);
        chain.push_back(race.ends.end);
        std::vector<double> detours;
        for (std::size_t i = 1; i < chain.size(); ++i)
            detours.push_back((chain[i - 1] - Vec2{place.x(), place.y()}).length() +
                              (chain[i] - Vec2{place.x(), place.y()}).length() - (chain[i] - chain[i - 1]).length());
        QStringList points = pointLiterals(experiment()->project->ramps->paths[path].points);
        points.insert(std::ranges::min_element(detours) - detours.begin(),
                      listLiteral({brief(place.x(), 12), brief(place.y(), 12)}));
        menu.addAction(tr("Add a Point to %1 Here").arg(asMenuText(localised(entrant.name))), this,
                       [this, path, points] {
                           session_.document().edit(tr("Add a point"), [&](const QString& text) {
                               return withValue(text, {"ramps", "paths", path, "points"}, listLiteral(points));
                           });
                       });
    }
}

void PathPane::fillMenu(QMenu& menu) {
    if (experiment() == nullptr)
        return;
    const Ramps& ramps = *experiment()->project->ramps;
    const auto count = static_cast<int>(ramps.paths.size());
    menu.addAction(tr("&Add a Path…"), this, [this, count] { PathDialog(session_, count, this).exec(); });
    QMenu* edit = menu.addMenu(tr("&Edit or Rename a Path"));
    QMenu* remove = menu.addMenu(tr("&Remove a Path"));
    remove->setEnabled(count > 1);
    for (int path = 0; path < count; ++path) {
        const QString name = asMenuText(localised(ramps.paths[path].name));
        edit->addAction(name + "…", this, [this, path] { PathDialog(session_, path, this).exec(); });
        remove->addAction(name, this, [this, path] {
            session_.document().edit(tr("Remove a path"), [&](const QString& text) {
                return without(text, {"ramps", "paths", path});
            });
        });
    }
    menu.addSeparator();
    QAction* wheel = menu.addAction(tr("Show the &Wheel That Rolls Out the Cycloid"), this, [this](bool shows) {
        session_.document().edit(tr("Change the scene"), [&](const QString& text) {
            return withValue(text, {"ramps", "wheel"}, shows ? "true" : "false");
        });
    });
    wheel->setCheckable(true);
    wheel->setChecked(ramps.wheel);
}

bool PathPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (experiment() == nullptr || !session_.isEditable())
        return false;
    if (event->type() == QEvent::ContextMenu) {
        const auto& request = *static_cast<QContextMenuEvent*>(event);
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addPointActions(*menu, request.pos());
        menu->addSeparator();
        fillMenu(*menu);
        menu->popup(request.globalPos());
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        dragged_ = handleAt(mouse->position());
        gesture_ = session_.document().newGesture();
        plot_->hold(dragged_.has_value());
    } else if (event->type() == QEvent::MouseMove && dragged_) {
        dragTo(*dragged_, mouse->position());
    } else if (event->type() == QEvent::MouseMove) {
        plot_->setCursor(handleAt(mouse->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (event->type() == QEvent::MouseButtonRelease) {
        dragged_.reset();
        plot_->hold(false);
        plot_->replot();
    }
    return false;
}

} // namespace llab

#include "ui/scene/scene_pane.h"

#include "core/run/placing.h"
#include "ui/model/edits.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QVBoxLayout>

#include <numbers>

namespace llab {

ScenePane::ScenePane(Session& session, Rendering rendering, QWidget* parent)
    : QWidget(parent), session_(session), renderer_(rendering == Rendering::Painted ? nullptr : makeQt3dRenderer(this)),
      usesQt3d_(renderer_ != nullptr) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    if (!usesQt3d_) {
        renderer_ = makePaintedRenderer(this);
        auto* note = new QLabel(rendering == Rendering::Painted
                                    ? tr("The scene is painted without OpenGL, as you chose.")
                                    : tr("OpenGL 3.3 is not available, so the scene is painted without it."),
                                this);
        note->setObjectName("paintedNote");
        note->setMargin(3);
        note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(note);
    }
    layout->insertWidget(0, renderer_->widget(), 1);
    renderer_->widget()->setMinimumSize(240, 160);
    renderer_->inputTarget()->installEventFilter(this);
    setAccessibleName(tr("Scene"));
    renderer_->show({.backdrop = Theme::of(palette()).backdrop}, camera()); // Qt3D crashes if it has had no picture

    connect(&session, &Session::runChanged, this, &ScenePane::takeRun);
    connect(&session, &Session::rowsAdded, this, [this] {
        if (stage_)
            stage_->survey();
        redraw();
    });
    connect(&session.playback(), &Playback::timeChanged, this, &ScenePane::redraw);
}

void ScenePane::takeRun(bool isNewDocument) {
    const Viewpoint view = session_.run()->experiment().project->scene.view;
    if (isNewDocument || !stage_ || stage_->run().experiment().project->scene.view != view)
        orbit_ = Orbit::from(view);
    stage_.reset();
    ghost_.reset();
    if (session_.run()->experiment().race)
        return;
    stage_.emplace(session_.run());
    if (session_.ghost() && !session_.ghost()->experiment().race)
        ghost_.emplace(session_.ghost());
}

void ScenePane::setOrbit(const Orbit& orbit) {
    orbit_ = orbit;
    redraw();
}

void ScenePane::zoomBy(double factor) {
    orbit_.zoom = std::clamp(orbit_.zoom * factor, 0.05, 200.0);
    redraw();
}

void ScenePane::redraw() {
    if (!stage_)
        return;
    const double time = session_.playback().time();
    if (drag_) { // the view holds still under the hand
        stage_->setExtent(extent_);
    } else {
        bounds_ = stage_->boundsAt(time);
        extent_ = stage_->extent();
    }
    const Theme theme = Theme::of(palette());
    picture_ = stage_->pictureAt(time, theme);
    if (ghost_)
        ghost_->addGhost(picture_, time, theme, extent_);
    renderer_->show(picture_, camera());
}

const Solid* ScenePane::bodyAt(QPointF position) const {
    const Camera view = camera();
    const Solid* nearest = nullptr;
    for (const Solid& solid : picture_.solids) {
        if (solid.body < 0 || !session_.isEditable())
            continue;
        const Vec3 centre = 0.5 * (solid.points.front() + solid.points.back());
        const QPointF offset = (position - view.project(centre)) / view.pixelsPerUnit(centre);
        const Vec3 local = (offset.x() * view.right() - offset.y() * view.up()).turned(-solid.angle);
        const double slack = 4 / view.pixelsPerUnit(centre);
        const bool isHit = solid.form == Solid::Form::Box ? std::abs(local.x) <= solid.size.x / 2 + slack &&
                                                                std::abs(local.y) <= solid.size.y / 2 + slack
                                                          : local.length() <= solid.radius + slack;
        if (isHit && (nearest == nullptr || view.depth(centre) < view.depth(nearest->points[0])))
            nearest = &solid;
    }
    return nearest;
}

void ScenePane::press(const QMouseEvent& event) {
    mouse_ = event.position();
    const Solid* body =
        event.button() == Qt::LeftButton && event.modifiers() == Qt::NoModifier ? bodyAt(mouse_) : nullptr;
    if (body == nullptr)
        return;
    const auto experiment = session_.run()->sharedExperiment();
    drag_ = Drag{body->body, session_.document().newGesture(), experiment, experiment->firstRow,
                 mouse_ - camera().project(0.5 * (body->points.front() + body->points.back()))};
    session_.playback().setPlaying(false);
}

void ScenePane::dragTo(QPointF position) {
    if (session_.playback().time() > 0) {
        if (!drag_->experiment->project->scene.follow.isEmpty())
            bounds_ = stage_->boundsAt(0);
        session_.playback().seek(0);
    }
    const Camera view = camera();
    const Experiment& experiment = *drag_->experiment;
    const std::vector<double> start =
        startThatPlaces(experiment, drag_->row, drag_->shape, [&](std::span<const double> place) {
            const QPointF miss = view.project(vec3At(place, 0)) + drag_->grip - position;
            return std::array{miss.x(), miss.y()};
        });
    std::ranges::copy(start, drag_->row.begin() + 1);
    // A rounded start would miss a constraint, or lie inside a wall.
    const int digits = experiment.program->layout.bonds() > 0 ? 15 : 4;
    const auto change = [&](QString text) {
        for (std::size_t i = 0; i < start.size(); ++i) {
            const Coordinate& coordinate = experiment.project->coordinates[i];
            if (start[i] != experiment.firstRow[1 + i] && !coordinate.initial.isAuto)
                text = withStart(text, coordinate, "initial",
                                 formulaLiteral(writtenLike(coordinate.initial.value, start[i], digits)));
        }
        return text;
    };
    session_.document().edit(tr("Drag a body"), change, drag_->gesture);
}

void ScenePane::move(const QMouseEvent& event) {
    const QPointF shift = event.position() - std::exchange(mouse_, event.position());
    if (event.buttons() == Qt::NoButton) {
        renderer_->widget()->setCursor(bodyAt(mouse_) != nullptr ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (drag_) {
        dragTo(mouse_);
    } else if (event.buttons() == Qt::LeftButton && event.modifiers() == Qt::NoModifier) {
        constexpr double radiansPerPixel = 0.007;
        orbit_.yaw -= radiansPerPixel * shift.x();
        orbit_.pitch =
            std::clamp(orbit_.pitch + radiansPerPixel * shift.y(), -std::numbers::pi / 2, std::numbers::pi / 2);
        redraw();
    } else {
        const Camera view = camera();
        orbit_.pan = orbit_.pan + (1 / (view.pixelsPerUnit() * bounds_.extent())) *
                                      (shift.y() * view.up() - shift.x() * view.right());
        redraw();
    }
}

bool ScenePane::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        drag_.reset();
        if (stage_)
            stage_->survey();
        redraw();
        return true;
    case QEvent::MouseButtonDblClick:
        setOrbit({.yaw = orbit_.yaw, .pitch = orbit_.pitch});
        return true;
    case QEvent::Wheel:
        zoomBy(std::pow(1.0015, static_cast<QWheelEvent*>(event)->angleDelta().y()));
        return true;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop: // the 3D view is a window of its own
        return window()->windowHandle() != nullptr && static_cast<QObject*>(window())->event(event);
    case QEvent::Resize:
    case QEvent::Expose:
        redraw();
        break;
    default:
        break;
    }
    return QWidget::eventFilter(watched, event);
}

void ScenePane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

} // namespace llab

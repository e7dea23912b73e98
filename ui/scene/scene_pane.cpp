#include "ui/scene/scene_pane.h"

#include "core/experiment/placing.h"
#include "ui/model/edits.h"
#include "ui/model/theme.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QVBoxLayout>

#include <numbers>

namespace llab {
namespace {

bool covers(const Solid& solid, const Camera& view, QPointF position) {
    constexpr double slack = 4; // pixels
    if (solid.form == Solid::Form::Box) {
        const std::array<Vec3, 8> corners = cornersOf(solid.points[0], solid.size, solid.attitude);
        for (const auto& [a, b] : {std::pair{1U, 2U}, {2U, 4U}, {4U, 1U}})
            for (const unsigned base : {0U, 7U - a - b})
                if (QPolygonF({view.project(corners[base]), view.project(corners[base + a]),
                               view.project(corners[base + a + b]), view.project(corners[base + b])})
                        .containsPoint(position, Qt::OddEvenFill))
                    return true;
        return false;
    }
    if (solid.form == Solid::Form::Prism) {
        QPolygonF outline;
        for (const Vec3 corner : solid.points)
            outline << view.project(corner);
        return outline.containsPoint(position, Qt::OddEvenFill);
    }
    const double reach = solid.radius * view.pixelsPerUnit(solid.points[0]) + slack;
    for (std::size_t i = 0; i < solid.points.size(); ++i) {
        const QPointF from = view.project(solid.points[i]);
        const QPointF along = view.project(solid.points[std::min(i + 1, solid.points.size() - 1)]) - from;
        const double share =
            along.isNull()
                ? 0
                : std::clamp(QPointF::dotProduct(position - from, along) / QPointF::dotProduct(along, along), 0.0, 1.0);
        if (QLineF(from + share * along, position).length() <= reach)
            return true;
    }
    return false;
}

} // namespace

ScenePane::ScenePane(Session& session, Rendering rendering, std::unique_ptr<Renderer> inherited)
    : session_(session), renderer_(std::move(inherited)) {
    if constexpr (isBuiltWithQt3d)
        if (rendering != Rendering::Painted && !renderer_)
            renderer_ = makeQt3dRenderer(this);
    usesQt3d_ = renderer_ != nullptr;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    if (!usesQt3d_) {
        renderer_ = makePaintedRenderer(this);
        auto* note = new QLabel(
            rendering == Rendering::Painted ? tr("The scene is painted without OpenGL, as you chose.")
            : isBuiltWithQt3d               ? tr("OpenGL 3.3 is not available, so the scene is painted without it.")
                              : tr("This copy was built without Qt3D, so the scene is painted without OpenGL."),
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
    setFocusPolicy(Qt::StrongFocus);
    renderer_->show({Theme::of(*this)}, camera()); // Qt3D crashes if it has had no picture

    connect(&session, &Session::runChanged, this, &ScenePane::takeRun);
    connect(&session, &Session::curvesShown, this, &ScenePane::takeRows);
    connect(&session, &Session::rowsAdded, this, [this] {
        if (drag_ || tool_)
            takeRows();
    });
    connect(&session.playback(), &Playback::timeChanged, this, &ScenePane::redraw);
}

std::unique_ptr<Renderer> ScenePane::releaseView() {
    if (!usesQt3d_)
        return nullptr;
    stage_.reset();
    awaitsStage_ = false;
    renderer_->inputTarget()->removeEventFilter(this);
    renderer_->widget()->setParent(nullptr);
    return std::move(renderer_);
}

void ScenePane::takeRun(bool isNewDocument) {
    const Viewpoint view = session_.run()->experiment().scene.view;
    if (std::exchange(viewpoint_, view) != view || isNewDocument)
        orbit_ = Orbit::from(view);
    stage_.reset();
    ghost_.reset();
    tool_.reset();
    picture_ = {Theme::of(*this)};
    awaitsStage_ = session_.run()->experiment().subject().hasCoordinates();
}

void ScenePane::setStage() {
    if (!std::exchange(awaitsStage_, false))
        return;
    stage_.emplace(session_.run());
    if (session_.ghost() && session_.ghost()->experiment().subject().hasCoordinates())
        ghost_.emplace(session_.ghost());
}

void ScenePane::takeRows() {
    if (stage_)
        stage_->measure();
    redraw();
}

void ScenePane::setOrbit(const Orbit& orbit) {
    orbit_ = orbit;
    redraw();
}

void ScenePane::zoomBy(double factor) {
    orbit_.zoom = std::clamp(orbit_.zoom * factor, 0.05, 200.0);
    redraw();
}

void ScenePane::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void ScenePane::redraw() {
    setStage();

    if (!stage_ || isHidden())
        return;
    const double time = session_.playback().time();
    if (drag_) { // the view holds still under the hand
        stage_->setExtent(extent_);
    } else {
        bounds_ = stage_->boundsAt(time);
        extent_ = stage_->extent();
    }
    const Theme theme = Theme::of(*this);
    picture_ = stage_->pictureAt(time, theme);
    if (ghost_)
        ghost_->addGhost(picture_, time, theme, extent_);
    annotate(*stage_);
    for (Solid& solid : picture_.solids)
        solid.radius *= solid.form == Solid::Form::Tube ? theme.emphasis : 1;
    renderer_->show(picture_, camera());
}

const Solid* ScenePane::solidAt(QPointF position, int Solid::*index) const {
    const Camera view = camera();
    const Solid* nearest = nullptr;
    // Bodies come first, since a rod ends at the centre of its ball and a floor lies behind all.
    const auto rankOf = [&](const Solid& solid) { return std::pair(solid.body < 0, view.depth(solid.points[0])); };
    for (const Solid& solid : picture_.solids)
        if (solid.*index >= 0 && session_.isEditable() && covers(solid, view, position) &&
            (nearest == nullptr || rankOf(solid) < rankOf(*nearest)))
            nearest = &solid;
    return nearest;
}

void ScenePane::press(const QMouseEvent& event) {
    if (picture_.solids.empty()) // or there would be nothing to pick
        takeRows();
    mouse_ = event.position();
    if (event.button() == Qt::LeftButton && session_.isEditable() && takeTool(mouse_))
        return;
    clicked_ = event.button() == Qt::LeftButton ? std::optional(mouse_) : std::nullopt;
    const Solid* body = stage_ && !stage_->run().experiment().project->scene.watch &&
                                event.button() == Qt::LeftButton && !event.modifiers().testFlag(Qt::ShiftModifier)
                            ? solidAt(mouse_, &Solid::body)
                            : nullptr;
    if (body == nullptr)
        return;
    const auto experiment = session_.run()->sharedExperiment();
    drag_ = Drag{body->body, session_.document().newGesture(), experiment, experiment->firstRow,
                 mouse_ - camera().project(0.5 * (body->points.front() + body->points.back()))};
    aimDrag(event.modifiers().testFlag(Qt::ControlModifier));
    if (drag_)
        session_.playback().setPlaying(false);
}

void ScenePane::dragTo(QPointF position) {
    if (session_.playback().time() > 0) {
        if (!drag_->experiment->project->scene.follow.isEmpty())
            bounds_ = stage_->boundsAt(0);
        session_.playback().seek(0);
    }
    if (drag_->turned != nullptr)
        return turnTo(position);
    const Camera view = camera();
    const Experiment& experiment = *drag_->experiment;
    const std::vector<double> start =
        startThatPlaces(experiment, drag_->row, drag_->shape, [&](std::span<const double> place) {
            const QPointF miss = view.project(vec3At(place, 0)) + drag_->grip - position;
            return std::array{miss.x(), miss.y()};
        });
    std::ranges::copy(start, drag_->row.begin() + 1);
    // A rounded start would miss a constraint, or lie inside a wall.
    const int digits = experiment.program->layout.stated > 0 ? 15 : 4;
    const auto change = [&](QString text) {
        for (std::size_t i = 0; i < start.size(); ++i) {
            const Coordinate& coordinate = experiment.project->coordinates[i];
            if (start[i] != experiment.firstRow[1 + i] && !coordinate.initial.isAuto &&
                coordinate.origin == Named::Origin::Typed)
                text = withStart(text, coordinate, "initial",
                                 formulaLiteral(writtenLike(coordinate.initial.value, start[i], digits)));
        }
        return withBodiesAt(text, experiment, start);
    };
    session_.document().edit(tr("Drag a body"), change, drag_->gesture);
}

void ScenePane::move(const QMouseEvent& event) {
    if (clicked_ && (event.position() - *clicked_).manhattanLength() < 3)
        return;
    clicked_.reset();
    const QPointF shift = event.position() - std::exchange(mouse_, event.position());
    isHovering_ = event.buttons() == Qt::NoButton;
    if (isHovering_) {
        renderer_->widget()->setCursor(solidAt(mouse_, &Solid::body) != nullptr || toolAt(mouse_) ? Qt::OpenHandCursor
                                                                                                  : Qt::ArrowCursor);
        if (!picture_.card.isEmpty() || solidAt(mouse_, &Solid::shape) != nullptr)
            redraw();
    } else if (tool_) {
        moveTool(*tool_, mouse_ - shift, mouse_);
    } else if (drag_) {
        dragTo(mouse_);
    } else {
        moveCamera(shift, event.buttons() != Qt::LeftButton || event.modifiers() != Qt::NoModifier);
    }
}

void ScenePane::moveCamera(QPointF shift, bool pans) {
    if (pans) {
        const Camera view = camera();
        orbit_.pan = orbit_.pan + (1 / (view.pixelsPerUnit() * bounds_.extent())) *
                                      (shift.y() * view.up() - shift.x() * view.right());
    } else {
        constexpr double radiansPerPixel = 0.007;
        orbit_.yaw -= radiansPerPixel * shift.x();
        orbit_.pitch =
            std::clamp(orbit_.pitch + radiansPerPixel * shift.y(), -std::numbers::pi / 2, std::numbers::pi / 2);
    }
    redraw();
}

bool ScenePane::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Leave:
        isHovering_ = false;
        redraw();
        break;
    case QEvent::MouseButtonRelease:
        drag_.reset();
        if (const std::optional<ToolDrag> tool = std::exchange(tool_, std::nullopt))
            putToolDown(*tool);
        if (const Solid* picked = std::exchange(clicked_, std::nullopt) ? solidAt(mouse_, &Solid::shape) : nullptr)
            emit session_.shapePicked(picked->shape);
        takeRows();
        return true;
    case QEvent::MouseButtonDblClick:
        if (!session_.isEditable() || !takeTool(mouse_))
            setOrbit({.yaw = orbit_.yaw, .pitch = orbit_.pitch});
        return true;
    case QEvent::Wheel:
        zoomBy(std::pow(1.0015, static_cast<QWheelEvent*>(event)->angleDelta().y()));
        return true;
    case QEvent::KeyPress:
        keyPressEvent(static_cast<QKeyEvent*>(event));
        return event->isAccepted();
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

void ScenePane::keyPressEvent(QKeyEvent* event) {
    constexpr double pixels = 20;
    const QHash<int, QPointF> shifts{{Qt::Key_Left, {-pixels, 0}},
                                     {Qt::Key_Right, {pixels, 0}},
                                     {Qt::Key_Up, {0, -pixels}},
                                     {Qt::Key_Down, {0, pixels}}};
    if (shifts.contains(event->key()))
        moveCamera(shifts[event->key()], event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QWidget::keyPressEvent(event);
}

void ScenePane::changeEvent(QEvent* event) {
    if (changesLook(*event))
        redraw();
}

} // namespace llab

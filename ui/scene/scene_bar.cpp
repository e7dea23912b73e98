#include "ui/scene/scene_bar.h"

#include "core/formula/names.h"
#include "core/project/schema.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/look.h"
#include "ui/scene/scene_pane.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace llab {
namespace {

int firstShapeOf(const Project& project, const char* kind) {
    const auto found = std::ranges::find(project.shapes, kindNamed(shapeKinds(), kind), &Shape::kind);
    return found == project.shapes.end() ? -1 : found->entry;
}

QString textOf(const Formula& formula) {
    return formula ? formula.written() : "0";
}

/// A place to watch from, with the scene's keys for it.
struct Lookout {
    QString label;
    Literals literals;
    bool mustTurn = false;
};

Literals literalsOf(const SceneSettings::Watch& watch) {
    Literals literals;
    if (!watch.frame.isEmpty())
        literals.emplace_back("watch", stringLiteral(watch.frame));
    if (watch.at[0])
        literals.emplace_back("watch_at", pointLiterals({watch.at})[0]);
    if (watch.angle)
        literals.emplace_back("watch_angle", formulaLiteral(watch.angle.written()));
    if (watch.axis[0])
        literals.emplace_back("watch_axis", pointLiterals({watch.axis})[0]);
    return literals;
}

/// A body in a plane goes round z, and one in space round the vertical. Empty if it cannot.
Literals turningWith(const PointFormula& at, Up up) {
    const bool goesRoundY = up == Up::Y && textOf(at[2]) != "0";
    const QString first = textOf(at[goesRoundY ? 2 : 0]);
    const QString second = textOf(at[goesRoundY ? 0 : 1]);
    if (first == "0" || second == "0")
        return {};
    Literals literals{{"watch_angle", stringLiteral(QString("atan2(%1, %2)").arg(second, first))}};
    if (goesRoundY)
        literals.emplace_back("watch_axis", "[0, 1, 0]");
    return literals;
}

std::vector<Lookout> lookoutsOf(const Experiment& experiment) {
    std::vector<Lookout> lookouts{{SceneBar::tr("The World"), {}}};
    for (const Frame& frame : experiment.project->frames)
        lookouts.push_back({SceneBar::tr("Frame %1").arg(displayed(frame.name)), literalsOf({frame.name})});
    std::vector<Lookout> atOrigin;
    QHash<QString, int> counts;
    for (const auto& [shape, probe] : experiment.scene.shapes) {
        if (shape.kind->role != ShapeKind::Role::Body || !probe.moves() || !shape.frame.isEmpty())
            continue;
        QString name = localisedWord(shape.kind->name) + ' ' + QString::number(++counts[shape.kind->name]);
        if (colorNames().contains(shape.color))
            name += " (" + localisedWord(shape.color) + ')';
        const PointFormula& at = shape.points[0];
        name.front() = name.front().toUpper();
        lookouts.push_back(
            {name, literalsOf({.at = at, .angle = shape.angle, .axis = shape.vector.value_or(PointFormula())})});
        if (const Literals literals = turningWith(at, experiment.scene.up); !shape.angle && !literals.empty())
            atOrigin.push_back({SceneBar::tr("The Origin, Turning With %1").arg(name), literals, true});
    }
    lookouts.insert(lookouts.end(), atOrigin.begin(), atOrigin.end());
    lookouts.resize(std::min<std::size_t>(lookouts.size(), 30));
    return lookouts;
}

} // namespace

SceneBar::SceneBar(Session& session, const ScenePane& scene, QMenu& menu) : session_(session), scene_(scene) {
    setAccessibleName(tr("What the scene shows"));
    QMenu& shown = *menu.addMenu(tr("S&how in the Scene"));
    addFlag(shown, "velocity", tr("&Velocity"), &SceneSettings::velocity);
    addFlag(shown, "acceleration", tr("&Acceleration"), &SceneSettings::acceleration);
    addFlag(shown, "momentum", tr("&Momentum"), &SceneSettings::momentum);
    addFlag(shown, "forces", tr("F&orces"), &SceneSettings::forces);
    addFlag(shown, "centre", tr("&Centre of Mass"), &SceneSettings::centre);
    addFlag(shown, "strobe", tr("&Strobe Picture"), &SceneSettings::strobe);
    addFlag(shown, "frames", tr("&Frames"), &SceneSettings::frames);
    addFlag(shown, "spin", tr("A&ngular Velocity and Momentum"), &SceneSettings::spin, false);
    addFlag(shown, "ellipsoid", tr("&Ellipsoid of Inertia"), &SceneSettings::ellipsoid, false);
    addFlag(shown, "grid", tr("&Grid and Shadows"), &SceneSettings::grid);
    addSeparator();
    QMenu& tools = *menu.addMenu(tr("&Measure With"));
    addTool(tools, "ruler", tr("&Ruler"));
    addTool(tools, "protractor", tr("&Protractor"));
    addTool(tools, "stopwatch", tr("&Stopwatch"));
    addSeparator();
    watching_ = menu.addMenu(tr("&Watch From"));
    watching_->setObjectName("watchMenu");
    watching_->menuAction()->setData("watch");
    watching_->menuAction()->setIconVisibleInMenu(false);
    addAction(watching_->menuAction());
    auto* button = static_cast<QToolButton*>(widgetForAction(watching_->menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addFlag(*watching_, "turning", tr("&Turning With It"), &SceneSettings::turning, false);
    addFlag(*watching_, "fictitious", tr("&Centrifugal and Coriolis Arrows"), &SceneSettings::fictitious, false);
    fillOnShow(watching_, [this](QMenu& lookouts) { fillWatchMenu(lookouts); });
    connect(&session, &Session::statusChanged, this, &SceneBar::follow);
    follow();
    restyleGlyphs(*this);
}

void SceneBar::follow() {
    const bool edits =
        session_.isEditable() && session_.run() && session_.run()->experiment().subject().hasCoordinates();
    for (const auto& [action, isOn] : toggles_) {
        action->setEnabled(edits);
        action->setChecked(edits && isOn(*session_.run()->experiment().project));
    }
    watching_->menuAction()->setEnabled(edits);
    QString from = watching_->title().remove('&');
    QString shown = from;
    const int room = 13 * fontMetrics().height(); // more would push the button off the bar
    if (edits && session_.run()->experiment().project->scene.watch) {
        for (const Lookout& lookout : lookoutsOf(session_.run()->experiment())) {
            if (lookout.literals != literalsOf(*session_.run()->experiment().project->scene.watch))
                continue;
            from = tr("Watching From: %1").arg(lookout.label);
            shown = fontMetrics().horizontalAdvance(from) <= room
                        ? from
                        : fontMetrics().elidedText(lookout.label, Qt::ElideRight, room);
        }
    }
    watching_->menuAction()->setToolTip("<qt>" + from.toHtmlEscaped());
    watching_->menuAction()->setIconText(shown);
}

void SceneBar::changeEvent(QEvent* event) {
    QToolBar::changeEvent(event);
    if (changesLook(*event))
        restyleGlyphs(*this);
}

QAction* SceneBar::addToggle(QMenu& menu, const char* name, const QString& text, bool hasButton) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    menu.addAction(action);
    if (hasButton) {
        action->setData(name);
        addAction(action);
    }
    return action;
}

void SceneBar::addFlag(QMenu& menu, const char* key, const QString& text, bool SceneSettings::*flag, bool hasButton) {
    QAction* action = addToggle(menu, key, text, hasButton);
    toggles_.emplace_back(action, [flag](const Project& project) { return project.scene.*flag; });
    connect(action, &QAction::triggered, this, [this, key, flag](bool isOn) {
        session_.document().edit(tr("Change the scene"), [&](const QString& old) {
            return isOn == SceneSettings().*flag ? without(old, {"scene", key})
                                                 : withValue(old, {"scene", key}, isOn ? "true" : "false");
        });
    });
}

QString SceneBar::withTool(QString text, const char* kind) const {
    const Camera camera = scene_.camera();
    const auto seenAt = [&](double x, double y) {
        const QPointF position(x * camera.viewport().width(), y * camera.viewport().height());
        const Vec3 middle = scene_.bounds().centre();
        const Vec3 plane{middle.x, middle.y, std::abs(middle.z) <= scene_.bounds().size().z / 2 ? 0 : middle.z};
        return camera.unproject(position, plane, camera.facing()).value_or(middle);
    };
    const double extent = scene_.bounds().extent();
    const Vec3 right = std::abs(camera.facing().x) > 0 ? Vec3{0, 0, -0.25 * extent} : Vec3{0.25 * extent};
    Literals literals{{"kind", stringLiteral(kind)}};
    const auto add = [&](const char* key, Vec3 place) {
        literals.emplace_back(
            key, placeLiteral(drawnAttitude(session_.run()->experiment().scene.up).alongItsAxes(place), 1000 * extent));
    };
    if (const ShapeKind& tool = *kindNamed(shapeKinds(), kind); tool.hasKey("at")) {
        const Vec3 vertex = seenAt(0.68, 0.55);
        add("at", vertex);
        add("from", vertex + right);
        add("to", vertex + 0.6 * right + 0.8 * cross(camera.facing(), right));
    } else if (tool.hasKey("to")) {
        add("from", seenAt(0.12, 0.8));
        add("to", seenAt(0.12, 0.8) + 2 * right);
    }
    return withItem(withGuessedShapes(std::move(text), session_.run()->experiment()), {"shapes"}, literals);
}

void SceneBar::addTool(QMenu& menu, const char* kind, const QString& text) {
    QAction* action = addToggle(menu, kind, text, true);
    toggles_.emplace_back(action, [kind](const Project& project) { return firstShapeOf(project, kind) >= 0; });
    connect(action, &QAction::triggered, this, [this, kind] {
        if (session_.runText() != session_.document().text()) // its shapes may be others by now
            return follow();
        const int shape = firstShapeOf(*session_.run()->experiment().project, kind);
        session_.document().edit(tr("Change the scene"), [&](const QString& old) {
            return shape < 0 ? withTool(old, kind) : without(old, {"shapes", shape});
        });
    });
}

void SceneBar::fillWatchMenu(QMenu& menu) {
    const Experiment& experiment = session_.run()->experiment();
    const Literals present = literalsOf(experiment.project->scene.watch.value_or(SceneSettings::Watch()));
    delete menu.findChild<QActionGroup*>();
    auto* choices = new QActionGroup(&menu);
    for (const Lookout& lookout : lookoutsOf(experiment)) {
        QAction* action = menu.addAction(asMenuText(lookout.label), this, [this, lookout] {
            session_.document().edit(tr("Change the scene"), [&](const QString& old) {
                const QString text =
                    withEntries(old, {"scene"}, {"watch", "watch_at", "watch_angle", "watch_axis"}, lookout.literals);
                return lookout.mustTurn ? withValue(text, {"scene", "turning"}, "true") : text;
            });
        });
        choices->addAction(action)->setCheckable(true);
        action->setChecked(lookout.literals == present);
    }
    menu.addSeparator();
    menu.addActions({findChild<QAction*>("turning"), findChild<QAction*>("fictitious")});
}

} // namespace llab

#include "core/textbook/choice.h"
#include "ui/export/presentation.h"
#include "ui/scene/diagrams.h"
#include "ui/scene/painted.h"
#include "ui/scene/stage.h"

namespace llab {
namespace {

std::vector<NamedView> viewsOfSystem(const Experiment& experiment) {
    const Project& project = *experiment.project;
    std::vector<NamedView> views{{{}, "scene", Export::tr("Scene")}};
    if (project.assembly && Textbook::canTake(project))
        views.push_back({{View::Kind::Coordinates}, "coordinates", Export::tr("The coordinates")});
    for (int b = 0; b < std::ssize(project.bodies); ++b)
        if (const PartBody& body = project.bodies[b]; body.mass)
            views.push_back(
                {{View::Kind::FreeBody, b}, body.name + ".forces", Export::tr("The forces on %1").arg(body.name)});
    return views;
}

/// A system in which nothing can move has none.
std::vector<CoordinateMark> marksIn(const Project& project) {
    try {
        return marksOf(Textbook(project));
    } catch (const Fault&) {
        return {};
    }
}

Painting scenePainting(const std::shared_ptr<const Trajectory>& run, const View& view, const ViewSettings& settings) {
    if (view.kind == View::Kind::FreeBody)
        return [diagram = std::make_shared<FreeBodyDiagram>(run), body = view.chart](QPainter& painter, QSize size,
                                                                                     std::optional<double> time) {
            diagram->paint(painter, size, body, time.value_or(0), Theme::light());
        };
    const auto stage = std::make_shared<Stage>(run);
    if (view.kind == View::Kind::Coordinates)
        return
            [stage, marks = marksIn(*run->experiment().project)](QPainter& painter, QSize size, std::optional<double>) {
                paintCoordinates(painter, size, *stage, marks, Theme::light());
            };
    if (view.kind == View::Kind::Frames)
        stage->featureFrames();
    // At the start, frames often coincide.
    const double usual = view.kind == View::Kind::Frames
                             ? std::lerp(run->startTime(), std::min(run->endTime(), run->experiment().duration), 0.3)
                             : 0;
    return [stage, usual, orbit = settings.orbit.value_or(Orbit::from(run->experiment().scene.view))](
               QPainter& painter, QSize size, std::optional<double> time) {
        const double at = time.value_or(usual);
        const Camera camera(orbit, stage->boundsAt(at), size);
        Picture picture = stage->pictureAt(at, Theme::light());
        picture.handles.clear();
        picture.legend.push_back({{}, QString("t = %1 s").arg(brief(at, 4)), Theme::light().ink});
        paintPicture(painter, picture, camera);
    };
}

void paintSceneThumbnail(QPainter& painter, QSize size, const std::shared_ptr<const Experiment>& experiment,
                         const Theme& theme) {
    double time = std::min(0.62 * experiment->duration, 19.3);
    const auto run = computeRun(experiment, time);
    const std::vector<Event>& events = run->events();
    constexpr std::size_t fewEvents = 8;
    if (const auto landing = std::ranges::find(events, Event::Kind::Impact, &Event::kind);
        landing != events.end() && events.size() <= fewEvents)
        time = 0.7 * landing->time; // what has fallen and lies shows little
    Stage stage(run);
    Picture picture = stage.pictureAt(time, theme);
    picture.hasText = false;
    paintPicture(painter, picture, Camera(Orbit::from(experiment->scene.view), stage.boundsAt(time), size));
}

const char* leadingPaneOfSystem(const Project& project) {
    if (project.assembly && Textbook::canTake(project))
        return "forces";
    if (!project.results.empty())
        return "results";
    if (project.assembly || !project.contacts.empty() || !project.triggers.empty())
        return "events";
    return project.accelerations.empty() ? "energy" : "equations";
}

} // namespace

Presentation systemPresentation() {

    return {.mainView = Presentation::MainView::Scene,
            .panes = {"energy", "events"},
            .report = {"introduction", "parameters", "equations", "method", "measurements", "results", "questions",
                       "discussion", "conclusion", "working", "formulas"},
            .mainCaption = Export::tr("The system"),
            .views = viewsOfSystem,
            .painting = scenePainting,
            .paintThumbnail = paintSceneThumbnail,
            .status =
                [](const Trajectory& run) {
                    return QStringList{Export::tr("Method: %1").arg(run.experiment().members[0].method->name),
                                       Export::tr("Samples: %1").arg(run.samples().size())};
                },
            .leadingPane = leadingPaneOfSystem};
}

} // namespace llab

#include "core/ramps/race.h"
#include "ui/export/presentation.h"
#include "ui/ramps/figures.h"

namespace llab {
namespace {

/// The plot of the paths is a widget, which another thread cannot use.
void paintRaceThumbnail(QPainter& painter, QSize size, const std::shared_ptr<const Experiment>& experiment,
                        const Theme& theme) {
    const Race& race = *experiment->race;
    std::vector<QPolygonF> lines;
    QRectF bounds;
    for (const Entrant& entrant : race.entrants) {
        QPolygonF& line = lines.emplace_back();
        for (const Vec2 point : entrant.descent ? outlineOf(entrant.descent->path()) : std::vector<Vec2>())
            line << QPointF(point.x, -point.y);
        bounds |= line.boundingRect();
    }
    const double scale = 0.8 * std::min(size.width() / bounds.width(), size.height() / bounds.height());
    const QPointF shift = QRectF({}, size).center() - scale * bounds.center();
    const QTransform placed(scale, 0, 0, scale, shift.x(), shift.y());
    painter.fillRect(QRect({}, size), theme.backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < std::ssize(lines); ++i) {
        painter.setPen(QPen(theme.series(i), 2));
        painter.setBrush(theme.series(i));
        painter.drawPolyline(placed.map(lines[i]));
        if (const auto& descent = race.entrants[i].descent)
            painter.drawEllipse(
                placed.map(QPointF(descent->at(0.6 * race.duration()).at.x, -descent->at(0.6 * race.duration()).at.y)),
                4, 4);
    }
}

std::vector<NamedView> raceViews(const Experiment& experiment) {
    std::vector<NamedView> views{{{}, "scene", Export::tr("Paths")},
                                 {{View::Kind::Times}, "times", Export::tr("Times")}};
    if (experiment.race->search)
        views.push_back({{View::Kind::Iterates}, "iterates", Export::tr("Iterates")});
    return views;
}

Painting racePainting(const std::shared_ptr<const Trajectory>& run, const View& view,
                      const ViewSettings& /*settings*/) {
    if (view.kind == View::Kind::Scene)
        return growing(pathsFigure(run->sharedExperiment()));
    const Race& race = *run->experiment().race;
    return growing(view.kind == View::Kind::Times ? timesFigure(race) : iteratesFigure(race));
}

} // namespace

Presentation racePresentation() {

    return {
        .mainView = Presentation::MainView::Paths,
        .panes = {"search"},
        .report = {"introduction", "problem", "parameters", "equations", "method", "results", "questions", "discussion",
                   "conclusion"},
        .mainCaption = Export::tr("Paths"),
        .views = raceViews,
        .painting = racePainting,
        .paintThumbnail = paintRaceThumbnail,
        .status = [](const Trajectory& /*run*/) { return QStringList{Export::tr("Drag A, B or a spline's points")}; },
        .leadingPane = [](const Project& /*project*/) { return "results"; }};
}

} // namespace llab

#include "ui/ramps/path_plot.h"
#include "ui/model/language.h"

#include <numbers>

namespace llab {
namespace {

QPointF plotted(Vec2 point) {
    return {point.x, point.y};
}

} // namespace

void PathPlot::begin(const Theme& theme) {
    restart(theme);
    runners_.clear();
    x_ = y_ = {};
    roomOnTheRight_ = 0;
    xAxis->setLabel("x (m)");
    yAxis->setLabel("y (m)");
}

QCPCurve* PathPlot::addPath(const Path& path, const QPen& pen, bool isFramed) {
    std::vector<QPointF> points;
    for (const Vec2 point : outlineOf(path)) {
        points.push_back(plotted(point));
        if (isFramed) {
            x_.add(point.x);
            y_.add(point.y);
        }
    }
    return addLine(std::move(points), pen);
}

void PathPlot::addEnds(const Ends& ends) {
    for (const auto& [name, at] : {std::pair{"A", ends.start}, {"B", ends.end}}) {
        x_.add(at.x);
        y_.add(at.y);
        QCPItemTracer* handle = addDot(theme().paper, plotted(at));
        handle->setStyle(QCPItemTracer::tsSquare);
        handle->setPen(QPen(theme().ink, 1.5));
        QCPItemText* label = addText(QString("%1 (%2, %3)").arg(name, brief(at.x, 4), brief(at.y, 4)), theme().ink);
        label->position->setParentAnchor(handle->position);
        const bool isStart = *name == 'A';
        label->position->setCoords(0, isStart ? -7 : 7);
        label->setBrush(theme().paper); // a path may rise to its end
        label->setPositionAlignment(Qt::AlignHCenter | (isStart ? Qt::AlignBottom : Qt::AlignTop));
    }
}

void PathPlot::addRunner(const Entrant& entrant, int index, bool showsWheel) {
    const QColor color = theme().series(index);
    const Descent& descent = *entrant.descent;
    const auto style = static_cast<Qt::PenStyle>(1 + index / 7 % 5); // the colours repeat after seven
    QCPCurve* line = addPath(descent.path(), QPen(color, 2.2, style, Qt::FlatCap, Qt::RoundJoin));
    const QString name = localised(entrant.name);
    line->setName(name);
    if (legend->itemCount() < 12)
        line->addToLegend();
    for (const Vec2 point : entrant.points)
        addDot(color, plotted(point))->setStyle(QCPItemTracer::tsSquare);

    Runner& runner = runners_.emplace_back(Runner{&entrant, addDot(color)});
    runner.body->setSize(14);
    const QString finish = entrant.arrives() ? name + ": " + QString::asprintf("%#.5g s", entrant.time())
                                             : QCoreApplication::translate("PathPlot", "%1: stops").arg(name);
    runner.finish = addText(race_->wins(entrant) ? finish + " ★" : finish, color);
    runner.finish->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
    runner.finish->setBrush(theme().paper);
    const auto ahead = std::ranges::count_if(race_->entrants, [&](const Entrant& other) {
        return other.time() < entrant.time() || (other.time() == entrant.time() && &other < &entrant);
    });
    const auto arriving = std::ranges::count_if(race_->entrants, &Entrant::arrives);
    const QFontMetrics metrics(runner.finish->font());
    runner.finish->position->setParentAnchor(runner.body->position);
    runner.finish->position->setCoords(10, entrant.arrives() ? -(arriving - 1 - ahead) * metrics.height() : -2);
    roomOnTheRight_ = std::max(roomOnTheRight_, metrics.horizontalAdvance(runner.finish->text()) + 12.0);

    if (!showsWheel || entrant.kind != PathKind::Cycloid)
        return;
    const Ends& ends = race_->ends;
    const double a = entrant.arc.radius;
    const Vec2 last = ends.start + Vec2{ends.heading() * a * entrant.arc.sweep};
    addLine({plotted(ends.start), plotted(last)}, QPen(mixed(theme().ink, theme().paper, 0.5), 1, Qt::DashLine));
    runner.wheel = addLine({}, QPen(mixed(color, theme().paper, 0.45), 1.3));
    runner.wheel->setLayer("cursor");
    x_.add(last.x + ends.heading() * a / 3);
    y_.add(last.y - 2 * a);
}

void PathPlot::showRace(const Experiment& experiment, const Experiment* ghost, const Theme& theme) {
    begin(theme);
    race_ = experiment.race;
    for (int i = 0; ghost != nullptr && ghost->race && i < std::ssize(ghost->race->entrants); ++i)
        if (const Entrant& entrant = ghost->race->entrants[i]; entrant.descent)
            addPath(entrant.descent->path(), QPen(mixed(theme.series(i), theme.paper, 0.75), 2), false);
    addEnds(race_->ends);
    bool showsWheel = experiment.project->ramps->wheel;
    for (int i = 0; i < std::ssize(race_->entrants); ++i) {
        if (race_->entrants[i].descent)
            addRunner(race_->entrants[i], i, showsWheel);
        showsWheel = showsWheel && (runners_.empty() || runners_.back().wheel == nullptr);
    }
    legend->setVisible(legend->itemCount() > 0);
}

void PathPlot::showSearch(const Race& race, const Theme& theme) {
    begin(theme);
    legend->setWrap(2);
    addEnds(race.ends);
    if (!race.search)
        return;
    const std::vector<RootSearch::Iterate>& iterates = race.search->iterates;
    const double chord = (race.ends.end - race.ends.start).length();
    for (int i = 0; i < std::ssize(iterates); ++i) {
        const bool isLast = i + 1 == std::ssize(iterates);
        const Arc& arc = iterates[i].arc;
        if (std::abs(arc.sweep) > 60 || (!isLast && (i >= 5 || iterates[i].miss < 2e-3 * chord)))
            continue;
        const QColor color = isLast ? theme.ink : theme.series(i);
        const Path path = cycloidPath(race.ends, arc);
        QCPCurve* line =
            addPath(path, QPen(color, 1.6, isLast ? Qt::SolidLine : Qt::DashLine), iterates[i].miss < 2 * chord);
        line->setName(i == 0 ? QCoreApplication::translate("PathPlot", "guess")
                             : QCoreApplication::translate("PathPlot", "step %1").arg(i));
        line->addToLegend();
        if (iterates[i].miss < 2 * chord && !isLast)
            addDot(color, plotted(path[0].point(arc.sweep).at))->setSize(8);
    }
    legend->setVisible(legend->itemCount() > 0);
}

void PathPlot::layOut() {
    // The ranges follow from the room, and the room from the width of their ticks' labels.
    for (int round = 0; round < 3 && !x_.isEmpty() && !isHeld_; ++round) {
        fitAtEqualScale();
        for (const auto phase :
             {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
            plotLayout()->update(phase);
    }
}

void PathPlot::fitAtEqualScale() {
    constexpr double margin = 30; // pixels, for the ends' labels
    const QSizeF pixels = view().pixels;
    const double room = std::min(roomOnTheRight_, pixels.width() / 3);
    const double perPixel = std::max({(x_.high - x_.low) / std::max(pixels.width() - 2.4 * margin - room, 20.0),
                                      (y_.high - y_.low) / std::max(pixels.height() - 2 * margin, 20.0), 1e-200});
    xAxis->setRange((x_.low + x_.high + room * perPixel) / 2, perPixel * pixels.width(), Qt::AlignCenter);
    yAxis->setRange((y_.low + y_.high) / 2, perPixel * pixels.height(), Qt::AlignCenter);
}

void PathPlot::rollWheel(const Runner& runner, const BodyState& body) {
    const Ends& ends = race_->ends;
    const double a = runner.entrant->arc.radius;
    const double angle = 2 * std::atan2(std::abs(body.direction.x), -body.direction.y);
    const Vec2 centre = ends.start + Vec2{ends.heading() * a * angle, -a};
    std::vector<QPointF> points{plotted(centre)}; // a spoke to the body, and then the rim
    constexpr int corners = 90;
    for (int i = 0; i <= corners; ++i) {
        const double turn = angle + 2 * std::numbers::pi * i / corners;
        points.push_back(plotted(centre + a * Vec2{-ends.heading() * std::sin(turn), std::cos(turn)}));
    }
    moveLine(runner.wheel, std::move(points));
}

void PathPlot::setTime(std::optional<double> time) {
    for (const Runner& runner : runners_) {
        const Descent& descent = *runner.entrant->descent;
        const BodyState body = descent.at(time.value_or(descent.duration()));
        runner.body->position->setCoords(plotted(body.at));
        runner.body->setVisible(time || !descent.arrives());
        runner.finish->setVisible(time.value_or(INFINITY) >= descent.duration());
        if (runner.wheel != nullptr)
            rollWheel(runner, time ? body : descent.at(descent.duration() / 2));
    }
}

} // namespace llab

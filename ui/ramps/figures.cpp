#include "ui/ramps/figures.h"

#include "ui/charts/bars.h"
#include "ui/model/language.h"
#include "ui/ramps/path_plot.h"

#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QValueAxis>

namespace llab {

void showTimes(Bars& bars, const Race& race, const Theme& theme) {
    // A set has one colour, so each path is a set of its own, with no length in the others' rows.
    auto* series = new QHorizontalStackedBarSeries;
    QStringList names;
    const auto count = static_cast<int>(race.entrants.size());
    for (int i = 0; i < count; ++i) {
        const Entrant& entrant = race.entrants[i];
        names.prepend((race.wins(entrant) ? "★ " : "") + localised(entrant.name));
        QList<qreal> times(count);
        times[count - 1 - i] = entrant.arrives() ? entrant.time() : 0;
        auto* set = new QBarSet({});
        set->append(times);
        set->setColor(theme.series(i));
        set->setPen(Qt::NoPen);
        set->setLabelColor(Qt::white);
        series->append(set);
    }
    series->setLabelsVisible(true);
    series->setLabelsFormat("@value s");
    series->setLabelsPrecision(5);
    // Qt Charts gives the names at most two fifths of the width, and cuts them there.
    const int widest = bars.fontMetrics().size(0, names.join('\n')).width();
    bars.setMinimumWidth(std::min(5 * (widest + 12) / 2, 300));
    QValueAxis* axis = bars.show(series, names, theme);
    axis->setRange(0, race.duration());
    axis->applyNiceNumbers();
    axis->setTitleText(QCoreApplication::translate("PathPlot", "time (s)"));
}

RampFigure pathsFigure(const std::shared_ptr<const Experiment>& experiment) {
    auto plot = std::make_shared<PathPlot>();
    plot->showRace(*experiment, nullptr, Theme::light());
    return [plot](QPainter& painter, QSize size, std::optional<double> time) {
        plot->setTime(time);
        plot->paintTo(painter, size);
    };
}

RampFigure iteratesFigure(const Race& race) {
    auto plot = std::make_shared<PathPlot>();
    plot->showSearch(race, Theme::light());
    return [plot](QPainter& painter, QSize size, std::optional<double>) { plot->paintTo(painter, size); };
}

RampFigure timesFigure(const Race& race) {
    auto bars = std::make_shared<Bars>();
    showTimes(*bars, race, Theme::light());
    return [bars](QPainter& painter, QSize size, std::optional<double>) { bars->paintTo(painter, size); };
}

} // namespace llab

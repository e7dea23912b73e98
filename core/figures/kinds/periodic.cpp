// Motions that repeat with a drive, and whether they are stable.
#include "core/analysis/periodic.h"

#include "core/figures/flow.h"
#include "core/figures/sweeping.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/linear/spectra.h"
#include "core/numerics/tolerances.h"
#include "core/readings/values.h"
#include "core/statics/equilibria.h"

namespace llab::analysis {
namespace {

/// At a fold, a slow change of the parameter makes the motion jump to another stable branch.
void addJumps(Figure& figure, const std::vector<QPointF>& folds) {
    const std::vector<QPointF> stable = figure.traces[0].points;
    const double width = figure.x.range.value().second - figure.x.range.value().first;
    Figure::Trace jumps{.style = Figure::Trace::Style::Ink};
    for (const QPointF fold : folds) {
        for (std::size_t i = 1; i < stable.size(); ++i) {
            if (!((stable[i - 1].x() - fold.x()) * (stable[i].x() - fold.x()) < 0))
                continue;
            const QPointF end(fold.x(),
                              std::lerp(stable[i - 1].y(), stable[i].y(),
                                        (fold.x() - stable[i - 1].x()) / (stable[i].x() - stable[i - 1].x())));
            const QPointF tip = (fold + end) / 2;
            const QPointF barb(0.01 * width, 0.06 * (fold - end).y());
            if (std::abs(end.y() - fold.y()) > tolerance::slight * fold.y())
                jumps.points.insert(
                    jumps.points.end(),
                    {fold, end, {NAN, NAN}, tip + barb, tip, tip + QPointF(-barb.x(), barb.y()), {NAN, NAN}});
        }
    }
    figure.traces.push_back(std::move(jumps));
}

void drawSteady(Study& study) {
    using enum PeriodicOrbit::Change;
    const Analysis& analysis = study.analysis();
    study.usePlainCoordinates();
    Figure& figure = study.figure();
    const Formula read =
        analysis.y ? study.writtenOut(analysis.y) : formulaOf(study.experiment(), stateNamed(study.experiment(), {}));
    figure.x = study.variedAxis(analysis.x, analysis.xRange);
    figure.y.column = {QString("amplitude of %1").arg(read.text), study.columnOf(read).unit};
    figure.traces = {
        {.name = QT_TRANSLATE_NOOP("Projects", "stable"), .colour = 0},
        {.name = QT_TRANSLATE_NOOP("Projects", "unstable"), .style = Figure::Trace::Style::Dashed, .colour = 0},
        {.style = Figure::Trace::Style::Filled, .colour = 3}};
    figure.table = Summary{{figure.x.column,
                            figure.y.column,
                            {"phase lag", "deg"},
                            {"multiplier (real)"},
                            {"multiplier (imaginary)"},
                            {"stable"}}};
    const PeriodMap map(study.experiment(), targetOf(analysis.x), study.heartbeat());
    const auto [from, to] = figure.x.range.value();
    std::vector<QPointF> folds;
    double peak = std::abs(study.valueAtStart(stateNamed(study.experiment(), {})));
    std::optional<std::pair<QPointF, bool>> last; // a point, and whether it is stable
    const auto take = [&, from = from, to = to](const PeriodicOrbit& orbit) {
        const Wave wave = map.waveOf(read, orbit.point);
        peak = std::max(peak, wave.peak);
        const QPointF point(orbit.value(),
                            std::abs(wave.phasor) <= tolerance::closed * peak ? 0 : std::abs(wave.phasor));
        const double lag = point.y() == 0 ? NAN : wave.lag();
        const bool isStable = orbit.unstableCount == 0;
        figure.table->rows.push_back(
            {point.x(), point.y(), lag, orbit.multiplier.real(), orbit.multiplier.imag(), isStable ? 1.0 : 0.0});
        figure.phases.emplace_back(point.x(), lag);
        if (last && last->second != isStable)
            figure.traces[last->second ? 0 : 1].points.insert(figure.traces[last->second ? 0 : 1].points.end(),
                                                              {point, {NAN, NAN}});
        figure.traces[isStable ? 0 : 1].points.push_back(point);
        last = {point, isStable};
        if (orbit.change != None) {
            const QStringList sentences{{},
                                        Core::tr("It jumps at %1 = %2."),
                                        Core::tr("It forks at %1 = %2."),
                                        Core::tr("Its period doubles at %1 = %2."),
                                        Core::tr("It starts to beat at %1 = %2.")};
            figure.remarks << sentences[static_cast<int>(orbit.change)].arg(displayed(figure.x.column.name),
                                                                            brief(point.x(), 5));
            figure.traces[2].points.push_back(point);
            folds.insert(folds.end(), orbit.change == Fold ? 1 : 0, point);
        }
        study.previewWhenDue();
        return study.goesOn((point.x() - from) / (to - from));
    };
    followOrbits(map, from, to, take);
    if (!study.isCancelled() && (!last || std::abs(last->first.x() - to) > tolerance::unseen * (to - from))) {
        last.reset();
        for (std::vector<QPointF>* points : {&figure.traces[0].points, &figure.traces[1].points, &figure.phases})
            points->emplace_back(NAN, NAN);
        followOrbits(map, to, from, take);
    }
    if (figure.table->rows.empty() && !study.isCancelled())
        throw Fault(analysis.every.place, Core::tr("No motion with this period was found at either end of the range."));
    addJumps(figure, folds);
}

/// The equilibrium nearest the start, with its rates, or else the start itself.
Vector restOf(Study& study, std::ptrdiff_t states) {
    const Experiment& experiment = study.experiment();
    Vector start = Eigen::Map<const Vector>(&experiment.firstRow[1], states);
    Vector rest = start;
    double least = INFINITY;
    for (const Equilibrium& own : equilibriaOf(experiment, searchRangesOf(experiment), 0.25, study.heartbeat())) {
        Vector state = Vector::Zero(states);
        std::ranges::copy(own.place, state.begin());
        if (own.isIsolated && (state - start).norm() < least) {
            least = (state - start).norm();
            rest = state;
        }
    }
    return rest;
}

void drawFloquet(Study& study) {
    const Analysis& analysis = study.analysis();
    study.usePlainCoordinates();
    const Experiment& experiment = study.experiment();
    Figure& figure = study.figure();
    const int side = study.count(128, 512);
    figure.x = study.variedAxis(analysis.x, analysis.xRange);
    figure.y = study.variedAxis(analysis.y, analysis.yRange);
    std::vector<double>& cells =
        figure.raster
            .emplace(Figure::Raster{{QT_TRANSLATE_NOOP("Projects", "growth rate"), "1/s"},
                                    side,
                                    std::vector<double>(static_cast<std::size_t>(side) * side, NAN)})
            .cells;
    Ensemble ensemble{.targets = freeStatesOf(experiment)};
    const auto states = std::ssize(ensemble.targets);
    std::ranges::transform(ensemble.targets, std::back_inserter(ensemble.columns),
                           [](const Named& state) { return parseFormula(state.name); });
    for (const Formula* axis : {&analysis.x, &analysis.y}) {
        if (indexOf(ensemble.targets, targetOf(*axis).name) >= 0)
            throw Fault(axis->place, Core::tr("A parameter must be varied here, since the start is what is sought."));
        ensemble.targets.push_back(targetOf(*axis));
    }
    // For each cell, the rest itself and then the rest with each state nudged.
    const Vector start = restOf(study, states);
    // How far the start lies from the rest is the only length that the file is sure to give.
    const double swing = (Eigen::Map<const Vector>(&experiment.firstRow[1], states) - start).norm();
    const double scale = std::max(start.norm(), swing) > 0 ? std::max(start.norm(), swing) : 1;
    const double nudge = tolerance::unseen * scale;
    const std::vector<double> across = valuesAlong(figure.x, side);
    const std::vector<double> up = valuesAlong(figure.y, side);
    const std::vector<int> order = coarseToFine(side, side);
    ensemble.count = std::ssize(order) * (states + 1);
    ensemble.valuesOf = [&](std::int64_t member, std::span<double> own) {
        for (int i = 0; i < states; ++i)
            own[i] = start[i] + (member % (states + 1) == i + 1 ? nudge : 0);
        own[states] = across[order[member / (states + 1)] % side];
        own[states + 1] = up[order[member / (states + 1)] / side];
    };
    Matrix ends(states, states + 1);
    int strays = 0;
    study.run(ensemble, [&](std::int64_t member, const Fate& fate) {
        for (int i = 0; i < states; ++i)
            ends(i, member % (states + 1)) =
                fate.failure ? NAN : stateDifference(*experiment.project, i, fate.cells[1 + i], start[i]);
        if (member % (states + 1) < states)
            return;
        const bool repeats = ends.allFinite() && ends.col(0).norm() < nudge;
        strays += repeats ? 0 : 1;
        const double largest =
            repeats ? spectrumOf((ends.rightCols(states).colwise() - ends.col(0)) / nudge).values.cwiseAbs().maxCoeff()
                    : NAN;
        fillCoarsely(cells, side, order[member / (states + 1)],
                     largest > 1 + 1e-4 ? std::log(largest) / fate.cells[0] : (repeats ? 0 : NAN));
    });
    figure.remarks << Core::tr("The equilibrium nearest the start is stable where the growth rate is 0.");
    if (strays > 0)
        figure.remarks << Core::tr("In %1 of %2 cells the drive does not leave it at rest, so they are blank.")
                              .arg(strays)
                              .arg(order.size());
}

} // namespace

extern const AnalysisKind steady{
    .name = "steady",
    .title = QT_TRANSLATE_NOOP("Projects", "Steady Motion"),
    .menuText = QT_TRANSLATE_NOOP("Core", "&Steady Motion and Hysteresis"),
    .question = QT_TRANSLATE_NOOP("Core", "Which motions repeat with the drive, and where do they jump?"),
    .keys = "x x_range every y",
    .variedAxes = 1,
    .click = AnalysisKind::Click::OpensRun,
    .zoomsY = false,
    .ignoresUntil = true,
    .optionalKeys = "y",
    .hasOwnNames = true,
    .lastsOnePeriod = true,
    .family = AnalysisKind::Family::Stability,
    .firstValues =
        [](const FirstNames& names) {
            return Literals{{"x", names.frequency}, {"every", names.period}};
        },
    .draw = drawSteady};

extern const AnalysisKind floquet{
    .name = "floquet",
    .title = QT_TRANSLATE_NOOP("Projects", "Stability Chart"),
    .menuText = QT_TRANSLATE_NOOP("Core", "Stability &Chart under a Drive"),
    .question = QT_TRANSLATE_NOOP("Core", "For which values does a drive make a small nudge grow?"),
    .keys = "x x_range y y_range every count",
    .variedAxes = 2,
    .click = AnalysisKind::Click::OpensRun,
    .ignoresUntil = true,
    .lastsOnePeriod = true,
    .family = AnalysisKind::Family::Stability,
    .firstValues =
        [](const FirstNames& names) {
            return Literals{
                {"x", names.frequency}, {"y", names.otherParameter}, {"every", names.period}, {"count", "64"}};
        },
    .draw = drawFloquet};

} // namespace llab::analysis

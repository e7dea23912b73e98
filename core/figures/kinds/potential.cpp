// The potential is the energy at rest, with each cyclic coordinate's momentum kept.
#include "core/figures/contours.h"
#include "core/figures/flow.h"
#include "core/figures/sweeping.h"
#include "core/formula/names.h"
#include "core/numerics/search.h"
#include "core/numerics/tolerances.h"
#include "core/statics/equilibria.h"

namespace llab::analysis {
namespace {

double heightOf(Flow& flow, QPointF place) {
    flow.moveTo(place, true);
    return flow.energy();
}

Column energyColumnOf(const Study& study, const Flow& flow) {
    const int column = indexOf(study.experiment().columns.list, "energy");
    return {flow.hasCyclic() ? QT_TRANSLATE_NOOP("Projects", "effective potential")
                             : QT_TRANSLATE_NOOP("Projects", "potential"),
            column < 0 ? QString() : study.experiment().columns.list[column].unit};
}

/// Where a motor turns the system, what is conserved is not the energy that the charts show.
QString remarkOnEnergy(const Experiment& experiment, double energy, const QString& unit) {
    const int column = indexOf(experiment.columns.list, "energy");
    const double charted =
        column < 0 ? energy : Gauge(experiment.columns.probe, experiment.members, 0).read(experiment.firstRow)[column];
    return (std::abs(charted - energy) > tolerance::unseen * std::abs(charted)
                ? Core::tr("The Hamiltonian, which takes the energy's place here, is %1.")
                : Core::tr("The energy is %1."))
        .arg((brief(energy, 5) + ' ' + displayedUnit(unit)).trimmed());
}

void addRests(Figure& figure, const std::vector<QPointF>& stable, const std::vector<QPointF>& unstable) {
    using enum Figure::Trace::Style;
    if (!stable.empty())
        figure.traces.push_back(
            {.name = QT_TRANSLATE_NOOP("Projects", "stable"), .style = Filled, .points = stable, .colour = 2});
    if (!unstable.empty())
        figure.traces.push_back(
            {.name = QT_TRANSLATE_NOOP("Projects", "unstable"), .style = Hollow, .points = unstable, .colour = 3});
}

/// The start keeps its place if the energy allows. If not, it slides down its well until it does.
std::function<Settings(double)> startsByEnergy(const Study& study, Symbol q, double width) {
    const auto flow = std::make_shared<Flow>(study.experiment(), std::vector{q, Symbol{Role::Rate, q.index}});
    return [flow, width, start = study.valueAtStart(q), way = study.valueAtStart({Role::Rate, q.index}),
            settingsOf = study.starter()](double energy) {
        const auto surplus = [&](double x, double rate = 0) { return heightOf(*flow, {x, rate}) - energy; };
        const double step = std::copysign(width / 2000, surplus(start - width / 1e6) - surplus(start + width / 1e6));
        double x = start;
        for (int k = 0; k < 4000 && surplus(x) > 0 && surplus(x + step) < surplus(x); ++k)
            x += step;
        if (x != start && surplus(x) <= 0)
            x = rootBetween(surplus, std::min(x, x - step), std::max(x, x - step));
        double fastest = way < 0 ? -1 : 1;
        while (surplus(x, fastest) < 0 && std::abs(fastest) < 1e12)
            fastest *= 2;
        const double rate = x != start || surplus(x) >= 0 ? 0
                                                          : rootBetween([&](double v) { return surplus(x, v); },
                                                                        std::min(fastest, 0.0), std::max(fastest, 0.0));
        flow->moveTo({x, rate}, true);
        return settingsOf(flow->state());
    };
}

void markWell(Figure& figure, const RealFunction& height, const std::vector<double>& places,
              const std::vector<double>& values, double energy) {
    std::array<std::vector<QPointF>, 2> rests;
    std::vector<QPointF> turns;
    const double ripple =
        tolerance::closed * std::max(std::abs(quantileOf(values, 0.1)), std::abs(quantileOf(values, 0.9)));
    for (std::size_t i = 1; i < places.size(); ++i) {
        if ((values[i - 1] < energy) != (values[i] < energy) && std::isfinite(values[i - 1] + values[i]))
            turns.emplace_back(rootBetween([&](double x) { return height(x) - energy; }, places[i - 1], places[i]),
                               energy);
        const double sense = values[i] < values[i - 1] ? 1 : -1;
        if (i + 1 == places.size() || !(std::abs(values[i] - values[i - 1]) > ripple) ||
            !(sense * values[i + 1] >= sense * values[i]))
            continue;
        const double x = leastBetween([&](double own) { return sense * height(own); }, places[i - 1], places[i + 1]);
        if (std::abs(height(x) - values[i]) <=
            std::abs(values[i - 1] + values[i + 1] - 2 * values[i])) // or it is a pole
            rests.at(sense > 0 ? 0 : 1)
                .emplace_back(std::abs(x) < tolerance::slight * (places[1] - places[0]) ? 0 : x, height(x));
    }
    const auto listed = [](const std::vector<QPointF>& points) {
        QStringList texts;
        std::ranges::transform(points, std::back_inserter(texts), [](QPointF point) { return brief(point.x(), 5); });
        return texts.mid(0, 6).join("; ");
    };
    if (!turns.empty()) {
        figure.traces.push_back({.name = QT_TRANSLATE_NOOP("Projects", "turning points"),
                                 .style = Figure::Trace::Style::Filled,
                                 .points = turns,
                                 .colour = 1});
        figure.remarks << Core::tr("Turning points: %1.").arg(listed(turns));
    }
    if (!rests[0].empty())
        figure.remarks << Core::tr("Stable at: %1.").arg(listed(rests[0]));
    addRests(figure, rests[0], rests[1]);
}

void drawWell(Study& study, Symbol q) {
    Figure& figure = study.figure();
    Flow flow(study.experiment(), {q});
    const auto height = [&](double x) { return heightOf(flow, {x, 0}); };
    study.follow({formulaOf(study.experiment(), q), formulaOf(study.experiment(), q)});
    figure.x = study.stateAxis(q, study.analysis().xRange, &QPointF::x);
    figure.y = study.readAxis({}, study.analysis().yRange, false);
    figure.y.column = energyColumnOf(study, flow);
    const std::vector<double> places = valuesAlong(figure.x, 801);
    std::vector<double> values;
    std::ranges::transform(places, std::back_inserter(values), height);
    std::vector<QPointF>& points = figure.traces.emplace_back(Figure::Trace{figure.y.column.name}).points;
    std::ranges::transform(places, values, std::back_inserter(points),
                           [](double x, double y) { return QPointF(x, std::isfinite(y) ? y : NAN); });
    const double energy = flow.startEnergy();
    figure.traces.push_back({.name = QT_TRANSLATE_NOOP("Projects", "energy"),
                             .style = Figure::Trace::Style::Level,
                             .points = {{places.front(), energy}, {places.back(), energy}},
                             .colour = 1});
    const double low = std::min(bulkOf(values).first, energy);
    const double high = std::max(
        std::min(bulkOf(values).second, energy + 2.5 * std::max(energy - low, quantileOf(values, 0.5) - low)), energy);
    if (!figure.y.range && high > low)
        figure.y.range = {low - 0.08 * (high - low), high + 0.12 * (high - low)};
    figure.remarks << remarkOnEnergy(study.experiment(), energy, figure.y.column.unit);
    markWell(figure, height, places, values, energy);
    figure.remarks << flow.remarks();
    figure.startAtLevel = startsByEnergy(study, q, places.back() - places.front());
    study.wrapTrack(q);
    for (QPointF& point : figure.track.places)
        point.setY(height(point.x()));
}

void drawLandscape(Study& study, Symbol first, Symbol second) {
    const Experiment& experiment = study.experiment();
    Figure& figure = study.figure();
    Flow flow(experiment, {first, second});
    study.follow({formulaOf(experiment, first), formulaOf(experiment, second)});
    figure.x = study.stateAxis(first, study.analysis().xRange, &QPointF::x);
    figure.y = study.stateAxis(second, study.analysis().yRange, &QPointF::y);
    Figure::Raster raster =
        rasterOf(figure, energyColumnOf(study, flow), 120, [&](QPointF at) { return heightOf(flow, at); });
    std::vector<double> levels;
    for (const double share : {0.05, 0.15, 0.3, 0.45, 0.6, 0.72, 0.82, 0.9, 0.95, 0.985})
        levels.push_back(quantileOf(raster.cells, share));
    const double energy = flow.startEnergy();
    figure.traces.push_back({{}, Figure::Trace::Style::Faint, contoursOf(figure, raster, levels)});
    figure.traces.push_back({.name = QT_TRANSLATE_NOOP("Projects", "energy"),
                             .points = contoursOf(figure, raster, {&energy, 1}),
                             .colour = 1});
    figure.traces.push_back({.name = QT_TRANSLATE_NOOP("Projects", "the run"),
                             .style = Figure::Trace::Style::Ink,
                             .points = figure.track.places});
    std::ranges::replace_if(
        raster.cells, [&](double value) { return value > energy; }, NAN);
    if (const double top = quantileOf(raster.cells, 1); !std::isnan(top))
        raster.range = {quantileOf(raster.cells, 0.1), top};
    figure.raster = std::move(raster);
    figure.remarks << remarkOnEnergy(experiment, energy, figure.raster->column.unit)
                   << Core::tr("It allows the coloured region.") << flow.remarks();
    if (!flow.remarks().isEmpty())
        return; // the equilibria of the whole are not those of this cut
    std::vector<SearchRange> ranges = searchRangesOf(experiment);
    ranges[first.index] = {figure.x.range->first, figure.x.range->second};
    ranges[second.index] = {figure.y.range->first, figure.y.range->second};
    std::array<std::vector<QPointF>, 2> rests;
    for (const Equilibrium& rest : equilibriaOf(experiment, ranges, 0.25, study.heartbeat()))
        rests.at(rest.isStable ? 0 : 1).emplace_back(rest.place[first.index], rest.place[second.index]);
    addRests(figure, rests[0], rests[1]);
}

void drawPotential(Study& study) {
    const Analysis& analysis = study.analysis();
    study.usePlainCoordinates();
    const Experiment& experiment = study.experiment();
    if (!experiment.program->system.hasEnergies)
        throw Fault(analysis.place,
                    Core::tr("This needs energies, and the file gives only accelerations or rates of change."));
    const Symbol first = stateNamed(experiment, analysis.x);
    const Symbol second = analysis.y ? stateNamed(experiment, analysis.y) : first;
    if (first.role != Role::Position || second.role != Role::Position || (analysis.y && first == second))
        throw Fault(analysis.place, Core::tr("A potential is drawn over one coordinate, or over two different ones."));
    if (analysis.y)
        drawLandscape(study, first, second);
    else
        drawWell(study, first);
}

} // namespace

extern const AnalysisKind potential{
    .name = "potential",
    .title = QT_TRANSLATE_NOOP("Projects", "Potential"),
    .menuText = QT_TRANSLATE_NOOP("Core", "&Potential, or Effective Potential"),
    .question = QT_TRANSLATE_NOOP("Core", "Where can the system go with its energy, and where can it rest?"),
    .keys = "x x_range y y_range",
    .optionalKeys = "x y",
    .hasOwnNames = true,
    .family = AnalysisKind::Family::Sketch,
    .draw = drawPotential};

} // namespace llab::analysis

#include "core/analysis/wave.h"
#include "core/figures/sweeping.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"

namespace llab::analysis {
namespace {

void drawResponse(Study& study) {
    const Analysis& analysis = study.analysis();
    Figure& figure = study.figure();
    const int count = study.count(200, 4000);
    figure.x = study.variedAxis(analysis.x, analysis.xRange);
    figure.y.column = {QString("amplitude of %1").arg(analysis.y.text), study.columnOf(analysis.y).unit};
    std::vector<QPointF>& amplitudes =
        figure.traces.emplace_back(Figure::Trace{QT_TRANSLATE_NOOP("Projects", "amplitude")}).points;
    Ensemble ensemble = study.sectionOf({analysis.y}, 0.5);
    ensemble.gauge = parseFormula(QString("(%1)/%2").arg(analysis.every.text).arg(Wave::samples), analysis.every.place);
    int unsettled = 0;
    int tooShort = 0;
    sweep(study, ensemble, count, [&](int, double x, const Fate& fate) {
        if (fate.cells.size() < 4 * Wave::samples) {
            ++tooShort;
            figure.failures.emplace_back(x, NAN);
            return;
        }
        const Wave last = waveOf(fate.cells);
        unsettled += std::abs(last.phasor - waveOf(fate.cells, 1).phasor) > 1e-3 * std::abs(last.phasor) ? 1 : 0;
        const auto at = std::ranges::lower_bound(amplitudes, x, {}, &QPointF::x) - amplitudes.begin();
        amplitudes.emplace(amplitudes.begin() + at, x, std::abs(last.phasor));
        figure.phases.emplace(figure.phases.begin() + at, x, last.lag());
    });
    if (const auto top = std::ranges::max_element(amplitudes, {}, &QPointF::y);
        top != amplitudes.begin() && top + 1 != amplitudes.end()) {
        const QPointF peak = vertexThrough(top[-1], *top, top[1]);
        figure.labels.emplace_back(peak, brief(peak.y(), 4));
        figure.remarks << Core::tr("The amplitude is highest, about %1, at %2 = %3.")
                              .arg(brief(peak.y(), 4), displayed(figure.x.column.name), brief(peak.x(), 4));
    }
    if (tooShort > 0)
        figure.remarks << Core::tr("%1 of %2 runs have less than two periods after the time to skip, and are marked ×.")
                              .arg(tooShort)
                              .arg(count);
    if (unsettled > 0)
        figure.remarks << Core::tr("%1 of %2 runs have not settled: their last two periods differ by more than 0.1%. "
                                   "A longer duration may help.")
                              .arg(unsettled)
                              .arg(count);
}

} // namespace

extern const AnalysisKind response{
    .name = "response",
    .title = QT_TRANSLATE_NOOP("Projects", "Response Curve"),
    .menuText = QT_TRANSLATE_NOOP("Core", "&Response Curve"),
    .question = QT_TRANSLATE_NOOP("Core", "At which frequency does a driven system resonate?"),
    .keys = "x x_range count y every skip duration tolerance",
    .variedAxes = 1,
    .click = AnalysisKind::Click::OpensRun,
    .zoomsY = false,
    .firstValues =
        [](const FirstNames& names) {
            return Literals{
                {"x", names.frequency}, {"y", names.coordinate}, {"every", names.period}, {"duration", "200"}};
        },
    .draw = drawResponse};

} // namespace llab::analysis

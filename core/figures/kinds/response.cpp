#include "core/figures/sweeping.h"
#include "core/formula/parser.h"

#include <complex>
#include <numbers>

namespace llab::analysis {
namespace {

constexpr int perPeriod = 64;

/// A e^(−iδ) of the part A cos(ωt − δ), over the period that ends `back` periods before the last row (t, y).
std::complex<double> fundamental(const std::vector<double>& cells, int back) {
    const std::span rows =
        std::span(cells).last(std::size_t{2} * perPeriod * (back + 1)).first(std::size_t{2} * perPeriod);
    const double omega = 2 * std::numbers::pi * (perPeriod - 1) / perPeriod / (rows[rows.size() - 2] - rows[0]);
    std::complex<double> sum;
    for (std::size_t i = 0; i < rows.size(); i += 2)
        sum += rows[i + 1] * std::polar(2.0 / perPeriod, -omega * rows[i]);
    return sum;
}

void drawResponse(Study& study) {
    const Analysis& analysis = study.analysis();
    Figure& figure = study.figure();
    const int count = study.count(200, 4000);
    figure.x = study.variedAxis(analysis.x, analysis.xRange);
    figure.y.column = {QString("amplitude of %1").arg(analysis.y.text), study.columnOf(analysis.y).unit};
    std::vector<QPointF>& amplitudes =
        figure.traces.emplace_back(Figure::Trace{QT_TRANSLATE_NOOP("Projects", "amplitude")}).points;
    Ensemble ensemble = study.sectionOf({analysis.y}, 0.5);
    ensemble.gauge = parseFormula(QString("(%1)/%2").arg(analysis.every.text).arg(perPeriod), analysis.every.place);
    int unsettled = 0;
    int tooShort = 0;
    sweep(study, ensemble, count, [&](int, double x, const Fate& fate) {
        if (fate.cells.size() < std::size_t{4} * perPeriod) {
            ++tooShort;
            figure.failures.emplace_back(x, NAN);
            return;
        }
        const std::complex<double> last = fundamental(fate.cells, 0);
        unsettled += std::abs(last - fundamental(fate.cells, 1)) > 1e-3 * std::abs(last) ? 1 : 0;
        const auto at = std::ranges::lower_bound(amplitudes, x, {}, &QPointF::x) - amplitudes.begin();
        amplitudes.emplace(amplitudes.begin() + at, x, std::abs(last));
        // From −135° to 225°, so that the usual 0° to 180° is in one piece.
        figure.phases.emplace(figure.phases.begin() + at, x,
                              45 + std::remainder(-std::arg(last) * 180 / std::numbers::pi - 45, 360));
    });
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
    .keys = "x x_range count y every skip duration tolerance",
    .variedAxes = 1,
    .click = AnalysisKind::Click::OpensRun,
    .zoomsY = false,
    .firstValues =
        [](const FirstNames& names) {
            return Literals{{"x", names.varied}, {"y", names.coordinate}, {"every", "1"}, {"duration", "200"}};
        },
    .draw = drawResponse};

} // namespace llab::analysis

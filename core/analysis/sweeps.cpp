#include "core/analysis/study.h"
#include "core/formula/parser.h"
#include "core/run/values.h"

#include <bit>
#include <complex>
#include <numbers>
#include <numeric>

namespace llab {
namespace {

constexpr int coarsest = 16;

/// The spacing of the coarsest grid that has the place (i, j).
int strideAt(int i, int j) {
    return 1 << std::countr_zero(static_cast<unsigned>(i | j | coarsest));
}

/// The cells of a grid, row by row, reordered from coarse to fine.
std::vector<int> coarseToFine(int columns, int rows) {
    std::vector<int> order(static_cast<std::size_t>(columns) * rows);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int cell) { return strideAt(cell % columns, cell / columns); });
    return order;
}

std::vector<double> valuesAlong(const Figure::Axis& axis, int count) {
    const auto [from, to] = axis.range.value_or(std::pair(0.0, 1.0));
    std::vector<double> values(count);
    for (int i = 0; i < count; ++i)
        values[i] = evenlySpaced(from, to, i, count);
    return values;
}

/// Varies x. `take` is given the index and the value of each member.
void sweep(Study& study, Ensemble ensemble, int count, const std::function<void(int, double, const Fate&)>& take) {
    const std::vector<double> values = valuesAlong(study.figure().x, count);
    const std::vector<int> order = coarseToFine(count, 1);
    ensemble.targets = {targetOf(study.analysis().x)};
    ensemble.count = count;
    ensemble.valuesOf = [&](std::int64_t member, std::span<double> own) { own[0] = values[order[member]]; };
    study.run(ensemble, [&](std::int64_t member, const Fate& fate) {
        if (fate.failure)
            study.figure().failures.emplace_back(values[order[member]], NAN);
        else
            take(order[member], values[order[member]], fate);
    });
}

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

} // namespace

void drawBifurcation(Study& study) {
    constexpr std::size_t mostPoints = 1000; // of one run
    const Analysis& analysis = study.analysis();
    Figure& figure = study.figure();
    figure.x = study.variedAxis(analysis.x, analysis.xRange);
    figure.y = study.readAxis(analysis.y, analysis.yRange, analysis.wrapY);
    std::vector<QPointF>& points =
        figure.traces.emplace_back(Figure::Trace{QString(), Figure::Trace::Style::Dots}).points;
    sweep(study, study.sectionOf({analysis.y}, 0.5), study.count(600, 4000), [&](int, double x, const Fate& fate) {
        for (std::size_t i = fate.cells.size() - std::min(fate.cells.size(), 2 * mostPoints); i < fate.cells.size();
             i += 2)
            points.emplace_back(x, wrapped(fate.cells[i + 1], analysis.wrapY));
    });
    std::ranges::stable_sort(points, {}, &QPointF::x);
    if (points.empty())
        figure.remarks << Core::tr("No run meets the section between the time to skip and the duration.");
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

void drawMap(Study& study) {
    const Analysis& analysis = study.analysis();
    Figure& figure = study.figure();
    const int side = study.count(128, 1024);
    figure.x = study.variedAxis(analysis.x, analysis.xRange);
    figure.y = study.variedAxis(analysis.y, analysis.yRange);
    const std::vector<Assignment>& results = study.experiment().project->results;
    const int named = indexOf(results, analysis.value.text);
    const QString unit = named >= 0 ? results[named].unit : QString(analysis.value.text == "final(t)" ? "s" : "");
    const Column column = analysis.value ? Column{analysis.value.text, unit}
                                         : Column{QT_TRANSLATE_NOOP("Projects", "largest exponent"), "1/s"};
    std::vector<double>& cells =
        figure.raster
            .emplace(Figure::Raster{column, side, std::vector<double>(static_cast<std::size_t>(side) * side, NAN)})
            .cells;
    const std::vector<double> across = valuesAlong(figure.x, side);
    const std::vector<double> up = valuesAlong(figure.y, side);
    const std::vector<int> order = coarseToFine(side, side);
    const Ensemble ensemble{.targets = {targetOf(analysis.x), targetOf(analysis.y)},
                            .count = std::ssize(order),
                            .valuesOf =
                                [&](std::int64_t member, std::span<double> own) {
                                    own[0] = across[order[member] % side];
                                    own[1] = up[order[member] / side];
                                },
                            .reading = analysis.value ? Ensemble::Reading::End : Ensemble::Reading::Exponents,
                            .skip = analysis.value ? Formula() : study.skip(0)};
    const int fromEnd = analysis.value ? 1 : widthOf(study.experiment(), ensemble) - 1;
    int unfinished = 0;
    study.run(ensemble, [&](std::int64_t member, const Fate& fate) {
        const int i = order[member] % side;
        const int j = order[member] / side;
        if (fate.failure)
            figure.failures.emplace_back(across[i], up[j]);
        unfinished += fate.missesGoal ? 1 : 0;
        const double value = fate.failure || fate.missesGoal || fate.cells.empty() ? NAN : fate.cells.end()[-fromEnd];
        const int stride = strideAt(i, j);
        for (int row = j; row < std::min(j + stride, side); ++row)
            std::fill_n(&cells[row * side + i], std::min(stride, side - i), value);
    });
    if (unfinished > 0)
        figure.remarks << Core::tr("%1 of %2 runs reach their duration before until turns true, and are left blank.")
                              .arg(unfinished)
                              .arg(ensemble.count);
}

} // namespace llab

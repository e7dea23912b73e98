#include "core/figures/sweeping.h"
#include "core/readings/values.h"

namespace llab::analysis {
namespace {

void drawMap(Study& study) {
    const Analysis& analysis = study.analysis();
    Figure& figure = study.figure();
    const int side = study.count(128, 1024);
    figure.x = study.variedAxis(analysis.x, analysis.xRange);
    figure.y = study.variedAxis(analysis.y, analysis.yRange);
    const Column column =
        analysis.value ? study.valueColumn() : Column{QT_TRANSLATE_NOOP("Projects", "largest exponent"), "1/s"};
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
        fillCoarsely(cells, side, order[member], value);
    });
    if (unfinished > 0)
        figure.remarks << Core::tr("In %1 of %2 runs the ending condition is not met in time, so they are left blank.")
                              .arg(unfinished)
                              .arg(ensemble.count);
}

} // namespace

extern const AnalysisKind map{
    .name = "map",
    .title = QT_TRANSLATE_NOOP("Projects", "Map"),
    .menuText = QT_TRANSLATE_NOOP("Core", "&Map"),
    .question = QT_TRANSLATE_NOOP("Core", "How does a result change with two values?"),
    .keys = "x x_range y y_range count value until skip duration tolerance",
    .variedAxes = 2,
    .click = AnalysisKind::Click::OpensRun,
    .firstValues =
        [](const FirstNames& names) {
            return Literals{{"x", names.otherParameter != names.varied ? names.otherParameter : names.rate},
                            {"y", names.varied},
                            {"value", names.result},
                            {"count", "64"}};
        },
    .draw = drawMap};

} // namespace llab::analysis

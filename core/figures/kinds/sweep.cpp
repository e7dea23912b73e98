#include "core/figures/sweeping.h"

namespace llab::analysis {
namespace {

void drawSweep(Study& study) {
    const Analysis& analysis = study.analysis();
    Figure& figure = study.figure();
    const int count = study.count(200, 4000);
    figure.x = study.variedAxis(analysis.x, analysis.xRange);
    figure.y.column = study.valueColumn();
    std::vector<QPointF>& points = figure.traces.emplace_back().points;
    int blank = 0;
    sweep(study, {}, count, [&](int, double x, const Fate& fate) {
        const double value = fate.missesGoal || !std::isfinite(fate.cells.back()) ? NAN : fate.cells.back();
        blank += std::isnan(value) ? 1 : 0;
        points.emplace(std::ranges::lower_bound(points, x, {}, &QPointF::x), x, value);
    });
    if (blank > 0)
        figure.remarks << Core::tr(
                              "In %1 of %2 runs the result has no value, or the ending condition is not met in time.")
                              .arg(blank)
                              .arg(count);
}

} // namespace

extern const AnalysisKind resultSweep{.name = "sweep",
                                      .title = QT_TRANSLATE_NOOP("Projects", "Result against a Parameter"),
                                      .menuText = QT_TRANSLATE_NOOP("Core", "Result &against a Parameter"),
                                      .question = QT_TRANSLATE_NOOP("Core", "How does a result change with one value?"),
                                      .keys = "value x x_range count until duration tolerance",
                                      .variedAxes = 1,
                                      .click = AnalysisKind::Click::OpensRun,
                                      .zoomsY = false,
                                      .needsValue = true,
                                      .firstValues =
                                          [](const FirstNames& names) {
                                              return Literals{{"x", names.varied}, {"value", names.result}};
                                          },
                                      .draw = drawSweep};

} // namespace llab::analysis

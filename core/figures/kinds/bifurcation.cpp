#include "core/figures/sweeping.h"

namespace llab::analysis {
namespace {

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

} // namespace

extern const AnalysisKind bifurcation{
    .name = "bifurcation",
    .title = QT_TRANSLATE_NOOP("Projects", "Bifurcation Diagram"),
    .menuText = QT_TRANSLATE_NOOP("Core", "&Bifurcation Diagram"),
    .question = QT_TRANSLATE_NOOP("Core", "Where does a repeating motion double its period, or turn chaotic?"),
    .keys = "x x_range count y y_range wrap_y every when skip duration tolerance",
    .variedAxes = 1,
    .click = AnalysisKind::Click::OpensRun,
    .firstValues =
        [](const FirstNames& names) {
            return Literals{{"x", names.varied}, {"y", names.rate}, names.cut, {"duration", "200"}};
        },
    .draw = drawBifurcation};

} // namespace llab::analysis

#include "core/figures/figure.h"

#include "core/figures/study.h"

namespace llab {

std::optional<Figure> figureOf(const Experiment& experiment, const Analysis& analysis, const Progress& progress,
                               const Preview& preview) {
    Study study(experiment, analysis, progress, preview);
    try {
        analysis.kind->draw(study);
    } catch (const Cancelled&) {
        return std::nullopt;
    }
    return study.isCancelled() ? std::nullopt : std::optional(std::move(study.figure()));
}

Summary summaryOf(const Figure& figure) {
    if (figure.table)
        return *figure.table;
    Summary summary{{figure.x.column, figure.y.column}};
    if (figure.raster && figure.x.range && figure.y.range) {
        summary.columns.push_back(figure.raster->column);
        const int side = figure.raster->side;
        for (int cell = 0; cell < side * side; ++cell)
            summary.rows.push_back({evenlySpaced(figure.x.range->first, figure.x.range->second, cell % side, side),
                                    evenlySpaced(figure.y.range->first, figure.y.range->second, cell / side, side),
                                    figure.raster->cells[cell]});
        return summary;
    }
    if (!figure.phases.empty())
        summary.columns.push_back({"phase lag", "deg"});
    if (figure.traces.size() > 1)
        summary.columns.push_back({"series", {}});
    for (const Figure::Trace& trace : figure.traces) {
        for (std::size_t i = 0; i < trace.points.size() && trace.style != Figure::Trace::Style::Faint; ++i) {
            if (std::isnan(trace.points[i].x()))
                continue;
            QVariantList& row = summary.rows.emplace_back(QVariantList{trace.points[i].x(), trace.points[i].y()});
            if (!figure.phases.empty())
                row << figure.phases[i].y();
            if (figure.traces.size() > 1)
                row << trace.name;
        }
    }
    return summary;
}

} // namespace llab

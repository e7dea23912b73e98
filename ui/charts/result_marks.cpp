#include "ui/charts/result_marks.h"

#include "ui/charts/chart_plot.h"

namespace llab {
namespace {

void notePeriod(Plot& plot, double period) {
    if (!std::isfinite(period))
        return;
    QCPItemText* note = plot.addText(ChartPlot::tr("period %1 s").arg(brief(period, 5)), plot.theme().ink);
    note->setObjectName("period");
    note->setBrush(plot.theme().paper);
    note->setPen(QPen(mixed(plot.theme().ink, plot.theme().paper, 0.7)));
    note->position->setType(QCPItemPosition::ptAxisRectRatio);
    note->position->setCoords(0.99, 0.02);
    note->setPositionAlignment(Qt::AlignRight | Qt::AlignTop);
}

} // namespace

void markResults(Plot& plot, const ChartModel& model, const std::vector<ShownCurve>& curves,
                 const Conclusion& conclusion) {
    if (model.period)
        notePeriod(plot, conclusion.results[0].reduced[*model.period]);
    for (const ShownCurve& curve : curves) {
        for (const auto& [column, reduction] : model.extremes) {
            if (curve.dot == nullptr || (column != 0 && column != curve.column))
                continue;
            const Results& results = conclusion.results[curve.data->member()];
            std::vector<double> place = curve.data->valuesAt(results.times[reduction]);
            place[column] = curve.data->scale(column).shown(results.reduced[reduction]);
            if (std::isnan(results.times[reduction] + place[0] + place[curve.column]))
                continue;
            const bool isHighest =
                curve.data->run().experiment().results->reductions[reduction].kind == Reduction::Kind::Highest;
            QCPItemTracer* mark = plot.addDot(plot.theme().paper, {place[0], place[curve.column]});
            mark->setPen(QPen(curve.line->pen().color(), 2));
            QCPItemText* label = plot.addText((isHighest ? "▲ " : "▼ ") + brief(results.reduced[reduction], 5),
                                              curve.line->pen().color());
            label->setObjectName("extreme");
            label->setBrush(plot.theme().paper);
            label->setClipToAxisRect(true);
            label->position->setParentAnchor(mark->position);
            const bool isLeft = place[0] < plot.xAxis->range().center();
            const bool isHigh = place[curve.column] > plot.yAxis->range().center();
            label->position->setCoords(isLeft ? 4 : -4, isHigh ? 7 : -7);
            label->setPositionAlignment((isLeft ? Qt::AlignLeft : Qt::AlignRight) |
                                        (isHigh ? Qt::AlignTop : Qt::AlignBottom));
        }
    }
}

} // namespace llab

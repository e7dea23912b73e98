#include "core/figures/study.h"

namespace llab::analysis {
namespace {

void drawExponents(Study& study) {
    const Ensemble ensemble{.reading = Ensemble::Reading::Exponents, .skip = study.skip(0), .history = 400};
    const std::vector<double> cells = study.runAlone(ensemble);
    const auto width = static_cast<std::size_t>(widthOf(study.experiment(), ensemble));
    if (study.isCancelled() || cells.empty())
        return;
    Figure& figure = study.figure();
    figure.x.column = {"t", "s"};
    figure.y.column = {QT_TRANSLATE_NOOP("Projects", "exponent"), "1/s"};
    double sum = 0;
    double drift = 0;
    double largest = 0;
    for (std::size_t k = 1; k < width; ++k) {
        Figure::Trace& trace = figure.traces.emplace_back();
        for (std::size_t row = 0; row < cells.size(); row += width)
            trace.points.emplace_back(cells[row], cells[row + k]);
        const double last = trace.points.back().y();
        trace.name = QString("λ%1 = %2").arg(k).arg(brief(last, 4));
        sum += last;
        for (const QPointF point : std::span(trace.points).subspan(trace.points.size() / 2))
            drift = std::max(drift, std::abs(point.y() - last));
        largest = std::max(largest, std::abs(last));
    }
    if (const double reach = 1.5 * largest + 6 * drift; reach > 0) // the first estimates are wild
        figure.y.range = {-reach, reach};
    figure.remarks << Core::tr("The sum is %1 1/s. Over the second half of the run, the estimates stay within %2 of "
                               "their last values.")
                          .arg(brief(sum, 4), brief(drift, 2));
}

} // namespace

extern const AnalysisKind lyapunov{.name = "lyapunov",
                                   .title = QT_TRANSLATE_NOOP("Projects", "Lyapunov Exponents"),
                                   .menuText = QT_TRANSLATE_NOOP("Core", "&Lyapunov Exponents"),
                                   .question =
                                       QT_TRANSLATE_NOOP("Core", "How fast do two nearly equal starts drift apart?"),
                                   .keys = "skip duration tolerance",
                                   .click = AnalysisKind::Click::Seeks,
                                   .firstValues =
                                       [](const FirstNames& /*names*/) {
                                           return Literals{{"duration", "1000"}};
                                       },
                                   .draw = drawExponents};

} // namespace llab::analysis

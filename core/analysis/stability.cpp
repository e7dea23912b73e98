#include "core/analysis/modes.h"
#include "core/analysis/study.h"
#include "core/formula/names.h"
#include "core/run/placing.h"

#include <numbers>

namespace llab {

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

void drawModes(Study& study) {
    const Experiment& experiment = study.experiment();
    const std::vector<Coordinate>& coordinates = experiment.project->coordinates;
    const NormalModes found = normalModesOf(experiment);
    const double amplitude = experiment.constant(study.analysis().amplitude);
    Figure& figure = study.figure();
    figure.x = {{QT_TRANSLATE_NOOP("Projects", "coordinate")},
                std::pair(-0.4, static_cast<double>(coordinates.size()) - 0.6)};
    figure.y = {{QT_TRANSLATE_NOOP("Projects", "share")}, std::pair(-1.15, 1.15)};
    figure.table = summaryOf(found, *experiment.project);
    for (const Coordinate& coordinate : coordinates)
        figure.x.names << displayed(coordinate.name);
    for (const NormalModes::Mode& mode : found.modes) {
        const QString frequency = brief(std::sqrt(std::abs(mode.omegaSquared)) / (2 * std::numbers::pi), 5) + " Hz";
        Figure::Trace& trace = figure.traces.emplace_back(Figure::Trace{
            QString("%1: %2")
                .arg(figure.traces.size() + 1)
                .arg(std::abs(mode.s.real()) > 1e-7 * std::abs(mode.s) ? Core::tr("unstable") : frequency),
            Figure::Trace::Style::Marked});
        std::vector<double> row = experiment.firstRow;
        for (std::size_t i = 0; i < coordinates.size(); ++i) {
            trace.points.emplace_back(i, mode.shares[i]);
            row[1 + i] = found.equilibrium[i] + amplitude * mode.phasors[i].real();
        }
        // A straight step leaves a curved constraint.
        const std::vector<double> start =
            experiment.project->constraints.empty() || experiment.scene.shapes.empty()
                ? std::vector(row.begin() + 1, row.end())
                : startThatPlaces(experiment, row, 0, [](std::span<const double>) { return std::array<double, 2>{}; });
        for (std::size_t i = 0; i < coordinates.size(); ++i) {
            const double rate = found.steadyRates[i] - amplitude * mode.s.imag() * mode.phasors[i].imag();
            trace.start.insert(trace.start.end(),
                               {{coordinates[i].name, start[i]}, {coordinates[i].name + '\'', rate}});
        }
    }
    figure.remarks << stateOf(found, figure.x.names, 6);
    for (const Diagnostic& warning : found.warnings)
        figure.remarks << warning.message;
    if (!found.resting.isEmpty())
        figure.remarks << Core::tr("It rests on %1.").arg(found.resting.join(", "));
}

} // namespace llab

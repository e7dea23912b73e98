#include "core/statics/modes.h"
#include "core/experiment/placing.h"
#include "core/figures/flow.h"
#include "core/figures/study.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/linear/factors.h"

#include <numbers>

namespace llab::analysis {
namespace {

QString nameOfMode(const NormalModes::Mode& mode, std::size_t number) {
    const QString frequency = brief(std::sqrt(std::abs(mode.omegaSquared)) / (2 * std::numbers::pi), 5) + " Hz";
    return QString("%1: %2").arg(number).arg(std::abs(mode.s.real()) > 1e-7 * std::abs(mode.s) ? Core::tr("unstable")
                                                                                               : frequency);
}

QString describeMode(const NormalModes::Mode& mode, std::size_t number) {
    QStringList shares;
    for (const double share : mode.shares)
        shares << brief(std::abs(share) < tolerance::unseen ? 0 : share, 4);
    return QString("ω%1 = %2 rad/s: (%3).")
        .arg(QChar(u'₀' + static_cast<int>(number)))
        .arg(brief(std::sqrt(mode.omegaSquared), 5), shares.join(", "));
}

/// The eigenvalues in their plane: what lies to the right of 0 grows.
void drawEigenvalues(Study& study) {
    const std::vector<std::complex<double>> values = dampedModesOf(study.experiment());
    Figure& figure = study.figure();
    figure.table = summaryOf(values);
    std::vector<QPointF>& points =
        figure.traces.emplace_back(Figure::Trace{.style = Figure::Trace::Style::Filled}).points;
    double size = 0;
    for (const std::complex<double> s : values) {
        points.insert(points.end(), {{s.real(), s.imag()}, {s.real(), -s.imag()}});
        figure.labels.emplace_back(QPointF(s.real(), s.imag()),
                                   brief(s.real(), 4) + (s.imag() > 0 ? " ± " + brief(s.imag(), 4) + " i" : ""));
        size = std::max(size, std::abs(s));
    }
    const std::pair range{size > 0 ? -1.3 * size : -1, size > 0 ? 1.3 * size : 1};
    figure.x = {{QT_TRANSLATE_NOOP("Projects", "growth rate"), "1/s"}, range};
    figure.y = {{"omega", "rad/s"}, range};
    figure.remarks << (std::ranges::any_of(points, [](QPointF s) { return s.x() > 0; })
                           ? Core::tr("A small motion grows, so this state is unstable.")
                           : Core::tr("No small motion grows."));
}

void drawNormalCoordinates(Study& study) {
    study.usePlainCoordinates();
    const NormalModes found = normalModesOf(study.experiment());
    const auto count = std::ssize(found.equilibrium);
    Matrix shapes(count, found.modes.size());
    Figure& figure = study.figure();
    for (int m = 0; const NormalModes::Mode& mode : found.modes) {
        if (std::ranges::any_of(mode.phasors, [](std::complex<double> share) { return std::abs(share.imag()) > 1e-6; }))
            throw Fault(
                study.analysis().place,
                Core::tr("Here the coordinates of a mode differ in phase, so there are no real normal coordinates."));
        shapes.col(m++) = Eigen::Map<const Vector>(mode.shares.data(), count);
        figure.traces.push_back({nameOfMode(mode, m)});
    }
    Ensemble ensemble{.reading = Ensemble::Reading::Periodic,
                      .gauge = numberFormula(study.experiment().duration / 2048)};
    for (int i = 0; i < count; ++i)
        ensemble.columns.push_back(formulaOf(study.experiment(), {Role::Position, i}));
    const std::vector<double> cells = study.runAlone(ensemble);
    const Eigen::Map<const Matrix> rows(cells.data(), 1 + count, std::ssize(cells) / (1 + count));
    const Matrix amounts =
        shapes.size() == 0
            ? Matrix()
            : leastNorm(shapes,
                        rows.bottomRows(count).colwise() - Eigen::Map<const Vector>(found.equilibrium.data(), count),
                        1e-9);
    for (int m = 0; m < amounts.rows(); ++m)
        for (int k = 0; k < amounts.cols(); ++k)
            figure.traces[m].points.emplace_back(rows(0, k), amounts(m, k));
    figure.x.column = {"t", "s"};
    figure.y.column = {QT_TRANSLATE_NOOP("Projects", "normal coordinate")};
    figure.remarks << Core::tr("Each says how much of its mode's shape the motion holds.");
}

void drawModes(Study& study) {
    if (study.analysis().isDamped)
        return drawEigenvalues(study);
    const bool isOfParts = static_cast<bool>(study.experiment().project->assembly);
    if (isOfParts)
        study.usePlainCoordinates();
    const Experiment& experiment = study.experiment();
    const NormalModes found = normalModesOf(experiment);
    const std::vector<Coordinate>& coordinates = found.project->coordinates;
    const double amplitude = experiment.constant(study.analysis().amplitude);
    Figure& figure = study.figure();
    figure.x = {{QT_TRANSLATE_NOOP("Projects", "coordinate")},
                std::pair(-0.4, static_cast<double>(coordinates.size()) - 0.6)};
    figure.y = {{QT_TRANSLATE_NOOP("Projects", "share")}, std::pair(-1.15, 1.15)};
    figure.table = summaryOf(found);
    for (const Coordinate& coordinate : coordinates)
        figure.x.names << displayed(coordinate.name);
    for (const NormalModes::Mode& mode : found.modes) {
        Figure::Trace& trace = figure.traces.emplace_back(
            Figure::Trace{nameOfMode(mode, figure.traces.size() + 1), Figure::Trace::Style::Marked});
        std::vector<double> row = experiment.firstRow;
        for (std::size_t i = 0; i < coordinates.size(); ++i) {
            trace.points.emplace_back(i, mode.shares[i]);
            row[1 + i] = found.equilibrium[i] + amplitude * mode.phasors[i].real();
        }
        // A straight step leaves a curved constraint.
        std::vector<double> start =
            isOfParts || experiment.project->constraints.empty() || experiment.scene.shapes.empty()
                ? std::vector(row.begin() + 1, row.end())
                : startThatPlaces(experiment, row, 0, [](std::span<const double>) { return std::array<double, 2>{}; });
        start.resize(2 * coordinates.size());
        for (std::size_t i = 0; i < coordinates.size(); ++i)
            start[coordinates.size() + i] = found.steadyRates[i] - amplitude * mode.s.imag() * mode.phasors[i].imag();
        trace.start = study.starter()(start);
        constexpr std::size_t mostListed = 4;
        if (coordinates.size() <= mostListed && mode.omegaSquared > 0)
            figure.remarks << describeMode(mode, figure.traces.size());
    }
    figure.remarks << stateOf(found, figure.x.names, 6);
    for (const Diagnostic& warning : found.warnings)
        figure.remarks << warning.message;
    if (!found.resting.isEmpty())
        figure.remarks << Core::tr("It rests on %1.").arg(found.resting.join(", "));
}

} // namespace

extern const AnalysisKind modes{
    .name = "modes",
    .title = QT_TRANSLATE_NOOP("Projects", "Normal Modes"),
    .menuText = QT_TRANSLATE_NOOP("Core", "&Normal Modes"),
    .question = QT_TRANSLATE_NOOP("Core", "In which patterns does the whole system swing at one frequency?"),
    .keys = "amplitude damped",
    .playsTraces = true,
    .family = AnalysisKind::Family::Stability,
    .draw = drawModes};

extern const AnalysisKind normalCoordinates{
    .name = "normal_coordinates",
    .title = QT_TRANSLATE_NOOP("Projects", "Normal Coordinates"),
    .menuText = QT_TRANSLATE_NOOP("Core", "The &Run in Normal Coordinates"),
    .question = QT_TRANSLATE_NOOP("Core", "How much of each normal mode is in this motion?"),
    .keys = "duration",
    .click = AnalysisKind::Click::Seeks,
    .family = AnalysisKind::Family::Stability,
    .draw = drawNormalCoordinates};

} // namespace llab::analysis

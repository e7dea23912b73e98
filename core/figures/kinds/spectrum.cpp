#include "core/expand/terms.h"
#include "core/figures/study.h"
#include "core/formula/parser.h"

#include <unsupported/Eigen/FFT>

#include <bit>
#include <numbers>
#include <numeric>

namespace llab::analysis {
namespace {

/// The shortest time after which the upward crossings of a level repeat, if they do.
std::optional<double> periodOf(Study& study, double level) {
    constexpr std::size_t mostCrossings = 16; // in one period
    const Formula& y = study.analysis().y;
    const std::vector<double> times = study.runAlone(
        {.reading = Ensemble::Reading::Crossings,
         .gauge = terms::madeFormula(Syntax::of(Syntax::Kind::Sum, {*y.tree, *numberFormula(-level).tree}), y.place),
         .skip = study.skip(0)});
    for (std::size_t k = 1; k <= mostCrossings && 2 * k < times.size(); ++k) {
        const std::size_t periods = (times.size() - 1) / k;
        const double period = (times[periods * k] - times[0]) / static_cast<double>(periods);
        bool repeats = true;
        for (std::size_t i = k; i < times.size(); ++i)
            repeats = repeats && std::abs(times[i] - times[i - k] - period) < 1e-3 * period / static_cast<double>(k);
        if (repeats)
            return period;
    }
    return std::nullopt;
}

/// Under a Hann window, scaled so that a sine's peak is its amplitude.
std::vector<QPointF> amplitudesOf(std::vector<double> signal, double step) {
    const auto n = static_cast<double>(signal.size());
    for (std::size_t i = 0; i < signal.size(); ++i)
        signal[i] *= 2 * (1 - std::cos(2 * std::numbers::pi * static_cast<double>(i) / n)) / n;
    signal.resize(4 * std::bit_ceil(signal.size())); // the zeros fill in the peaks' shapes
    std::vector<std::complex<double>> bins;
    Eigen::FFT<double>().fwd(bins, signal);
    std::vector<QPointF> amplitudes;
    for (std::size_t i = 0; i <= bins.size() / 2; ++i)
        amplitudes.emplace_back(static_cast<double>(i) / (static_cast<double>(bins.size()) * step), std::abs(bins[i]));
    return amplitudes;
}

/// The highest first. A peak overtops all within `reach` places, which the window's side lobes do not.
std::vector<QPointF> peaksOf(const std::vector<QPointF>& spectrum, std::ptrdiff_t reach) {
    std::vector<QPointF> peaks;
    const double least = 1e-3 * std::ranges::max(spectrum, {}, &QPointF::y).y();
    for (std::ptrdiff_t i = 1; i + 1 < std::ssize(spectrum); ++i) {
        const auto at = spectrum.begin() + i;
        if (at->y() <= least ||
            at != std::ranges::max_element(at - std::min(i, reach), at + std::min(std::ssize(spectrum) - i, reach), {},
                                           &QPointF::y))
            continue;
        const double slope = (at[1].y() - at[-1].y()) / 2;
        const double offset = slope / (2 * at->y() - at[1].y() - at[-1].y()); // the top of the parabola
        peaks.emplace_back(at->x() + offset * spectrum[1].x(), at->y() + slope * offset / 2);
    }
    std::ranges::sort(peaks, std::greater(), &QPointF::y);
    peaks.resize(std::min<std::size_t>(peaks.size(), 6));
    return peaks;
}

void drawSpectrum(Study& study) {
    const Analysis& analysis = study.analysis();
    const double step = study.experiment().sample;
    const std::vector<double> cells = study.runAlone({.reading = Ensemble::Reading::Periodic,
                                                      .gauge = study.experiment().project->run.sample,
                                                      .skip = study.skip(0),
                                                      .columns = {analysis.y}});
    if (study.isCancelled())
        return;
    std::vector<double> signal;
    for (std::size_t i = 1; i < cells.size(); i += 2)
        signal.push_back(cells[i]);
    const double mean = std::reduce(signal.begin(), signal.end()) / static_cast<double>(signal.size());
    if (signal.size() < 16 || !std::isfinite(mean))
        throw Fault(analysis.y.place, Core::tr("A spectrum needs at least 16 samples, each with a value."));
    if (const auto [low, high] = std::ranges::minmax(signal); high - low <= 1e-10 * std::abs(mean))
        throw Fault(analysis.y.place, Core::tr("“%1” is constant, so it has no spectrum.").arg(analysis.y.text));
    for (double& value : signal)
        value -= mean;
    Figure& figure = study.figure();
    const std::vector<QPointF>& spectrum =
        figure.traces.emplace_back(Figure::Trace{QString(), Figure::Trace::Style::Line, amplitudesOf(signal, step)})
            .points;
    const double resolution = 1 / (step * static_cast<double>(signal.size()));
    double highest = 10 * resolution;
    for (const QPointF peak : peaksOf(spectrum, std::lround(2.5 * resolution / spectrum[1].x()))) {
        figure.labels.emplace_back(peak, brief(peak.x(), 4) + " Hz");
        highest = std::max(highest, peak.x());
    }
    const double top = std::ranges::max(spectrum, {}, &QPointF::y).y();
    figure.x = {{QT_TRANSLATE_NOOP("Projects", "frequency"), "Hz"},
                std::pair(0.0, std::min(1.5 * highest, spectrum.back().x()))};
    figure.y = {{QString("amplitude of %1").arg(analysis.y.text), study.columnOf(analysis.y).unit},
                std::pair(1e-5 * top, 4 * top),
                {},
                true};
    const std::optional<double> period = periodOf(study, mean);
    figure.remarks.removeDuplicates();
    figure.remarks << (period ? Core::tr("The measured period is %1 s.").arg(brief(*period, 5))
                              : Core::tr("No period is found: the crossings of the mean do not repeat."))
                   << Core::tr("The resolution is %1 Hz.").arg(brief(resolution, 2));
}

} // namespace

extern const AnalysisKind spectrum{.name = "spectrum",
                                   .title = QT_TRANSLATE_NOOP("Projects", "Spectrum"),
                                   .menuText = QT_TRANSLATE_NOOP("Core", "Spec&trum"),
                                   .question = QT_TRANSLATE_NOOP("Core", "Which frequencies are in the motion?"),
                                   .keys = "y skip duration",
                                   .firstValues =
                                       [](const FirstNames& names) {
                                           return Literals{{"y", names.coordinate}, {"duration", "100"}};
                                       },
                                   .draw = drawSpectrum};

} // namespace llab::analysis

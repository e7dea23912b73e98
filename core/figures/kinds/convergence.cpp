#include "core/experiment/variants.h"
#include "core/figures/study.h"
#include "core/project/schema.h"

#include <boost/math/statistics/linear_regression.hpp>

namespace llab::analysis {
namespace {

/// The coordinates at the end. Throws a `Fault` if the run fails.
std::vector<double> endOf(Study& study, const Method* method, double step, double share) {
    const std::shared_ptr<Experiment> variant = Variants(study.experiment()).with({}, {});
    variant->members[0].method = method;
    variant->members[0].step = step;
    variant->members[0].tolerance = 1e-15;
    variant->sample = variant->duration;
    std::vector<double> end(variant->project->coordinates.size(), NAN);
    Run run(variant, Run::Rows::LastOnly);
    while (!run.hasReached(variant->duration) && study.goesOn(share))
        if (const Chunk chunk = run.next(variant->duration); chunk.rowCount() > 0)
            std::ranges::transform(shownStatesOf(*variant), end.begin(),
                                   [&](int state) { return chunk.row(chunk.rowCount() - 1)[1 + state]; });
    if (const std::optional<Diagnostic> failure = run.failure())
        throw Fault(failure->place, failure->message);
    return end;
}

/// The slope through the four smallest steps whose errors stand clear of rounding.
std::optional<double> orderOf(const std::vector<QPointF>& errors, double floor) {
    std::vector<double> x;
    std::vector<double> y;
    for (auto point = errors.rbegin(); point != errors.rend() && x.size() < 4; ++point) {
        if (point->y() > floor) {
            x.push_back(std::log(point->x()));
            y.push_back(std::log(point->y()));
        }
    }
    return x.size() < 3 ? std::nullopt
                        : std::optional(boost::math::statistics::simple_ordinary_least_squares(x, y).second);
}

void drawConvergence(Study& study) {
    constexpr int fewest = 4; // 2^4 steps
    constexpr int most = 15;
    const double duration = study.experiment().duration;
    const std::vector<double> exact = endOf(study, methods().front(), duration, 0);
    const double size = std::abs(std::ranges::max(exact, {}, [](double value) { return std::abs(value); }));
    Figure& figure = study.figure();
    figure.x = {.column = {QT_TRANSLATE_NOOP("Projects", "step"), "s"}, .isLog = true};
    figure.y = {.column = {QString("largest error of a coordinate at t = %1 s").arg(brief(duration))}, .isLog = true};
    for (int m = 1; m < std::ssize(methods()); ++m) {
        Figure::Trace trace{.style = Figure::Trace::Style::Marked, .method = methods()[m]};
        for (int power = fewest; power <= most && !study.isCancelled(); ++power) {
            const double step = std::ldexp(duration, -power);
            try {
                const std::vector<double> end =
                    endOf(study, methods()[m], step,
                          (m - 1 + std::ldexp(1, power - most - 1)) / static_cast<double>(methods().size() - 1));
                double error = 0;
                for (std::size_t i = 0; i < end.size(); ++i)
                    error = std::max(error, std::abs(end[i] - exact[i]));
                trace.points.emplace_back(step, error > 0 ? error : NAN);
            } catch (const Fault&) {
                figure.failures.emplace_back(step, NAN);
            }
        }
        const std::optional<double> order = orderOf(trace.points, 1e-12 * size);
        trace.name =
            methodNames()[m] + ": " + (order ? Core::tr("order %1").arg(*order, 0, 'f', 2) : Core::tr("no order"));
        figure.traces.push_back(std::move(trace));
    }
    if (!figure.failures.empty())
        figure.remarks << Core::tr("%1 runs fail, and are marked ×.").arg(figure.failures.size());
}

} // namespace

extern const AnalysisKind convergence{
    .name = "convergence",
    .title = QT_TRANSLATE_NOOP("Projects", "Convergence"),
    .menuText = QT_TRANSLATE_NOOP("Core", "Con&vergence"),
    .question = QT_TRANSLATE_NOOP("Core", "How fast does a method's error shrink with its step?"),
    .keys = "duration",
    .ignoresUntil = true,
    .firstValues =
        [](const FirstNames& /*names*/) {
            return Literals{{"duration", "2"}};
        },
    .draw = drawConvergence};

} // namespace llab::analysis

#include "core/run/outside.h"

#include "core/experiment/variants.h"
#include "core/numerics/tolerances.h"
#include "core/run/run.h"
#include "core/statics/modes.h"

namespace llab {
namespace {

/// The formula that a derivative is taken of, with its parameter at `value`.
double differentiatedAt(const Variants& variants, int reduction, const Named& by, double value) {
    const std::shared_ptr<const Experiment> variant = variants.with({&by, 1}, {&value, 1});
    const std::optional<Conclusion> end = runToEnd(variant, [](double) { return true; });
    Gauge bounds(variant->results->bounds, variant->members, 0);
    return bounds.read(end.value().results[0].reduced)[3 * reduction + 1];
}

/// Central differences at three widths give two estimates of fourth order, which must agree.
Tally::Outcome slopeOutcomeOf(Experiment experiment, int reduction) {
    const Named by{experiment.results->reductions[reduction].by};
    const std::size_t results = experiment.results->needs.size() - experiment.results->reductions.size();
    experiment.results = std::make_shared<const ResultModel>(narrowedTo(*experiment.results, results + reduction));
    const Variants variants(experiment);
    Scope scope = experiment.scope();
    const double at = experiment.values(scope).of(settable(*experiment.project, by));
    double step = 4 * tolerance::slight * (at != 0 ? std::abs(at) : 0.1);
    for (int tries = 0; tries < 2; ++tries, step /= 64) {
        std::array<double, 3> slopes{};
        double size = 0;
        for (double width = step; double& slope : slopes) {
            const double above = differentiatedAt(variants, reduction, by, at + width);
            slope = (above - differentiatedAt(variants, reduction, by, at - width)) / (2 * width);
            size = std::abs(above);
            width /= 2;
        }
        const double coarse = (4 * slopes[1] - slopes[0]) / 3;
        const double fine = (4 * slopes[2] - slopes[1]) / 3;
        if (std::abs(fine - coarse) <= tolerance::unseen * std::abs(fine) + tolerance::still * size / step)
            return {fine};
    }
    return {NAN, Core::tr("it has no value close by, or does not change smoothly with %1").arg(by.name)};
}

Tally::Outcome modeOutcomeOf(const Experiment& experiment, int reduction) {
    std::vector<double> values;
    const bool isGrowth = experiment.results->reductions[reduction].kind == Reduction::Kind::ModeGrowth;
    if (isGrowth) {
        std::ranges::transform(dampedModesOf(experiment), std::back_inserter(values), [](auto s) { return s.real(); });
        std::ranges::sort(values, std::greater());
    } else {
        std::ranges::transform(normalModesOf(experiment).modes, std::back_inserter(values),
                               [](const NormalModes::Mode& mode) { return std::sqrt(mode.omegaSquared); });
    }
    const std::vector<double> zeros(experiment.results->reductions.size());
    const double nth =
        Gauge(experiment.results->bounds, experiment.members, 0).read(zeros)[3 * static_cast<std::size_t>(reduction)];
    if (!(nth >= 1 && nth <= static_cast<double>(values.size()) && nth == std::floor(nth)))
        return {NAN, Core::tr("it asks for mode %1, and there are %2").arg(brief(nth)).arg(values.size())};
    const double value = values[static_cast<std::size_t>(nth) - 1];
    return {value,
            std::isnan(value) ? Core::tr("mode %1 is unstable, and so has no frequency").arg(brief(nth)) : QString()};
}

} // namespace

Tally::Outcome outcomeOutsideRun(const Experiment& experiment, int reduction) {
    try {
        return experiment.results->reductions[reduction].kind == Reduction::Kind::Slope
                   ? slopeOutcomeOf(experiment, reduction)
                   : modeOutcomeOf(experiment, reduction);
    } catch (const Fault& fault) {
        const QString why = fault.diagnostic().message;
        return {NAN, why.endsWith('.') ? why.chopped(1) : why};
    }
}

} // namespace llab

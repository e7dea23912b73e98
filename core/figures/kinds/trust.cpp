#include "core/experiment/variants.h"
#include "core/figures/study.h"

#include <numbers>

namespace llab::analysis {
namespace {

constexpr double visible = 0.01; // of a coordinate's range: about what a chart shows
constexpr int trustSamples = 2000;

void drawTrust(Study& study) {
    const std::shared_ptr<Experiment> pair = Variants(study.experiment()).with({}, {});
    const Setup original = pair->members[0];
    pair->members = {original, original};
    pair->members[1].method = methods().front();
    // At the rounding's own level, another tolerance still takes other steps.
    pair->members[1].tolerance = original.tolerance > 1e-16 ? std::max(1e-3 * original.tolerance, 1e-17) : 1e-15;
    pair->sample = pair->duration / trustSamples;
    const Layout& layout = pair->program->layout;
    std::vector<std::vector<double>> rows;
    Run run(pair, Run::Rows::Samples);
    while (!run.hasReached(pair->duration) && study.goesOn(rows.empty() ? 0 : rows.back()[0] / pair->duration)) {
        const Chunk chunk = run.next(pair->duration);
        for (int r = 0; r < chunk.rowCount(); ++r)
            if (std::isfinite(chunk.row(r)[1] + chunk.row(r)[1 + layout.size()])) // `until` may have ended one
                rows.emplace_back(chunk.row(r).begin(), chunk.row(r).end());
    }
    if (const std::optional<Diagnostic> failure = run.failure())
        throw Fault(failure->place, failure->message);

    // Against the range so far, since an angle that goes round would hide its error in later turns.
    std::vector<std::pair<double, double>> ranges(layout.coordinates, {INFINITY, -INFINITY});
    const std::vector<int> states = shownStatesOf(*pair);
    Figure::Trace trace;
    std::optional<double> partsAt;
    for (const std::vector<double>& row : rows) {
        double widest = 0;
        for (int i = 0; i < layout.coordinates; ++i) {
            auto& [low, high] = ranges[i];
            low = std::min(low, row[1 + layout.size() + states[i]]);
            high = std::max(high, row[1 + layout.size() + states[i]]);
            widest = std::max(widest, high - low);
        }
        double difference = 0;
        for (int i = 0; i < layout.coordinates && widest > 0; ++i) {
            const double range = std::max(ranges[i].second - ranges[i].first, 1e-6 * widest);
            const bool isAngle = pair->project->coordinates[i].unit == "rad";
            difference = std::max(difference, std::abs(row[1 + states[i]] - row[1 + layout.size() + states[i]]) /
                                                  (isAngle ? std::min(range, 2 * std::numbers::pi) : range));
        }
        trace.points.emplace_back(row[0], difference > 0 ? difference : NAN);
        if (difference > visible && !partsAt && row[0] > 10 * pair->sample)
            partsAt = row[0];
    }
    Figure& figure = study.figure();
    figure.x.column = {"t", "s"};
    figure.y = {.column = {QT_TRANSLATE_NOOP("Projects", "difference from a more exact run")}, .isLog = true};
    figure.traces.push_back(std::move(trace));
    if (partsAt)
        figure.labels.emplace_back(QPointF(*partsAt, visible), "t = " + brief(*partsAt, 3) + " s");
    figure.remarks
        << (partsAt ? Core::tr("Believe the run up to t = %1 s. Then a second run at a tolerance of %2 differs by "
                               "more than 1% of a coordinate's range.")
                    : Core::tr("The run can be believed up to its end at t = %1 s. A second run at a tolerance of "
                               "%2 stays within 1% of each coordinate's range."))
               .arg(brief(partsAt.value_or(rows.empty() ? 0 : rows.back()[0]), 3), brief(pair->members[1].tolerance));
}

} // namespace

extern const AnalysisKind trust{.name = "trust",
                                .title = QT_TRANSLATE_NOOP("Projects", "Trust"),
                                .menuText = QT_TRANSLATE_NOOP("Core", "&How Long to Trust the Run"),
                                .question = QT_TRANSLATE_NOOP("Core", "When has the numerical error grown too large?"),
                                .keys = "duration tolerance",
                                .firstValues =
                                    [](const FirstNames& /*names*/) {
                                        return Literals{{"duration", "100"}};
                                    },
                                .draw = drawTrust};

} // namespace llab::analysis

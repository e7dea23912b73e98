#include "core/analysis/answer.h"

#include "core/experiment/variants.h"

#include <QRandomGenerator>

#include <algorithm>

namespace llab {
namespace {

struct Changes {
    std::vector<Named> targets;
    std::vector<double> values;
};

/// Where walls or triggers decide which forces act, an answer holds only for the motion that the project is about. So
/// its starts stay, and so do the parameters that switch something off.
Changes randomChanges(const Experiment& experiment, Scope& scope, QRandomGenerator& random) {
    const Project& project = *experiment.project;
    const bool hasPhases = !project.contacts.empty() || !project.triggers.empty() || !project.slipOwners().empty();
    const auto spread = [&] { return 2 * random.generateDouble() - 1; };
    Changes changes;
    for (std::size_t i = 0; i < project.parameters.size(); ++i) {
        const double value = experiment.members[0].parameters[i];
        if (scope.graph().roles(scope.lower(project.parameters[i].value, Context::Constant)).has(Role::Parameter) ||
            (value == 0 && hasPhases) || project.parameters[i].fixedAt)
            continue;
        changes.targets.push_back({project.parameters[i].name});
        changes.values.push_back(value != 0 ? value * (1 + (hasPhases ? 0.03 : 0.3) * spread())
                                            : 0.2 * experiment.ranges[i].max.value_or(1) * (1.2 + spread()));
    }
    const int count = experiment.program->layout.coordinates;
    for (int i = 0; i < 2 * count && !hasPhases; ++i) {
        const double value = experiment.firstRow[1 + i];
        const double place = std::abs(experiment.firstRow[1 + i % count]);
        const double size = (place > 0 ? place : 1) / (i < count ? 1 : 0.1 * experiment.duration);
        changes.targets.push_back({project.coordinates[i % count].name + (i < count ? "" : "'")});
        changes.values.push_back(value + 0.4 * spread() * (value != 0 ? std::abs(value) : size));
    }
    return changes;
}

std::vector<AnswerCheck::Value> describe(const Experiment& experiment, const Setup& setup, Row row) {
    std::vector<AnswerCheck::Value> values{{"t", row[0], "s"}};
    const Layout& layout = experiment.program->layout;
    for (int i = 0; i < layout.coordinates && !experiment.project->coordinates[i].isMade(); ++i)
        for (const int order : {0, 1})
            values.push_back({experiment.columns.list[3 * i + order].name, row[1 + order * layout.coordinates + i],
                              experiment.columns.list[3 * i + order].unit});
    for (int i = 0; i < std::ssize(setup.parameters); ++i)
        values.push_back({experiment.project->parameters[i].name,
                          layout.parameters > 0 ? row[1 + layout.parameter(i)] : setup.parameters[i],
                          experiment.project->parameters[i].unit});
    return values;
}

} // namespace

AnswerCheck checkAnswer(const Experiment& experiment, int coordinate, const Formula& answer, const Progress& progress) {
    Scope scope = experiment.scope();
    const Symbol wanted{Role::Acceleration, coordinate};
    const Expr typed = scope.lower(answer, Context::Trigger);
    if (std::ranges::count(scope.graph().symbolsIn(typed), wanted) > 0)
        throw Fault(answer.place, Core::tr("The answer holds %1'' itself. Solve for it first.")
                                      .arg(experiment.project->coordinates[coordinate].name));
    const Probe probe(scope, *experiment.program, {typed, scope.graph().symbol(wanted)});

    constexpr int trials = 12;
    const Variants variants(experiment);
    QRandomGenerator random(7);
    AnswerCheck check{.isOpposite = true};
    for (int trial = 0; trial < trials && check.agrees && progress(static_cast<double>(trial) / trials); ++trial) {
        const Changes changes = trial == 0 ? Changes{} : randomChanges(experiment, scope, random);
        std::shared_ptr<Experiment> variant;
        try {
            variant = variants.with(changes.targets, changes.values);
        } catch (const Fault&) { // these values make no start
            continue;
        }
        variant->sample = variant->duration / 37;
        const Chunk chunk = Run(variant, Run::Rows::Samples).next(variant->duration);
        Gauge gauge(probe, variant->members, 0);
        for (int r = 0; r < chunk.rowCount(); ++r) {
            const std::span<const double> values = gauge.read(chunk.row(r));
            const std::vector<double> sizes = gauge.sizes();
            const double allowed = 1e-8 * std::abs(values[1]) + 1e-10 * (sizes[0] + sizes[1]);
            if (!std::isfinite(values[1]))
                continue;
            ++check.statesCompared;
            check.isOpposite = check.isOpposite && std::abs(values[0] + values[1]) <= allowed;
            if (!(std::abs(values[0] - values[1]) <= allowed) && std::exchange(check.agrees, false)) {
                check.agreesAtPresentValues = trial > 0;
                check.state = describe(experiment, variant->members[0], chunk.row(r));
                check.answer = values[0];
                check.truth = values[1];
            }
        }
    }
    return check;
}

} // namespace llab

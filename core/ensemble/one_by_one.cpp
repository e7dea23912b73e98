#include "core/ensemble/one_by_one.h"

#include "core/ensemble/shadows.h"
#include "core/formula/limits.h"
#include "core/formula/parser.h"
#include "core/numerics/tolerances.h"

#include <algorithm>

namespace llab {

std::shared_ptr<const Experiment> OneByOne::prepare(const Experiment& experiment, const Ensemble& ensemble) {
    Project project = *experiment.project;
    if (ensemble.reading != Ensemble::Reading::End)
        project.results.clear();
    if (ensemble.reading == Ensemble::Reading::Crossings) {
        experiment.scope().lower(ensemble.gauge, Context::Trigger);
        project.triggers.push_back({Named{Core::tr("crossing")},
                                    parseAs(Grammar::Condition, ensemble.gauge.text + " >= 0", ensemble.gauge.place)});
    }
    if (ensemble.reading == Ensemble::Reading::Exponents)
        refuseWithoutExponents(experiment);
    Scope scope = experiment.scope();
    for (const Formula& column : ensemble.columns)
        scope.lower(column, Context::Output);
    return compileExperiment(std::move(project), experiment.sets, &experiment);
}

OneByOne::OneByOne(const Experiment& prepared, const Ensemble& ensemble) : ensemble_(ensemble), variants_(prepared) {
    Scope scope = prepared.scope();
    std::vector<Expr> columns;
    for (const Formula& column : ensemble.columns)
        for (const Symbol symbol : scope.graph().symbolsIn(columns.emplace_back(scope.lower(column, Context::Output))))
            namesATwin_ = namesATwin_ || symbol.member != Symbol::ownMember;
    columns_ = Probe(scope, *prepared.program, columns);
    const Formula period = ensemble.reading == Ensemble::Reading::Periodic ? ensemble.gauge : Formula();
    times_ = Probe(scope, *prepared.program,
                   {scope.lower(ensemble.skip, Context::Constant), scope.lower(period, Context::Constant)},
                   Probe::Parameters::AtTheStart);
}

Fate OneByOne::run(std::int64_t member, const Progress& progress) {
    std::vector<double> values(ensemble_.targets.size());
    ensemble_.valuesOf(member, values);
    Fate fate;
    try {
        follow(variants_.with(ensemble_.targets, values, namesATwin_), fate, progress);
    } catch (const Fault& fault) {
        fate.failure = fault.diagnostic();
    } catch (const Cancelled&) {
        return {};
    }
    return fate;
}

bool OneByOne::isWanted(const Chunk& chunk, int row, const Experiment& variant) const {
    const double time = chunk.row(row)[0];
    if (ensemble_.reading == Ensemble::Reading::End)
        return chunk.conclusion && row + 1 == chunk.rowCount();
    if (ensemble_.reading == Ensemble::Reading::Periodic)
        return time > 0 && std::abs(time / variant.sample - std::round(time / variant.sample)) <=
                               tolerance::closed * time / variant.sample;
    const auto isCrossing = [&](const Event& event) {
        return event.time == time && event.member == 0 && event.kind == Event::Kind::Trigger &&
               event.source + 1 == std::ssize(variant.project->triggers);
    };
    const bool isLastThen =
        row + 1 == chunk.rowCount() || chunk.kinds[row + 1] != RowKind::BeforeJump || chunk.row(row + 1)[0] != time;
    return time > 0 && chunk.kinds[row] == RowKind::AfterJump && isLastThen &&
           std::ranges::any_of(chunk.events, isCrossing);
}

void OneByOne::follow(const std::shared_ptr<Experiment>& variant, Fate& fate, const Progress& progress) {
    Gauge times(times_, variant->members, 0);
    const double skip = times.read({})[0];
    const double period = times.read({})[1];
    if (ensemble_.reading == Ensemble::Reading::Exponents) {
        followShadows(*variant, skip, ensemble_.history, fate, progress);
        return;
    }
    if (ensemble_.reading == Ensemble::Reading::Periodic &&
        !(period > 0 && (variant->duration - skip) / period <= limits::memberRows))
        throw Fault(ensemble_.gauge.place,
                    Core::tr("The period is %1 here, which gives no rows or too many.").arg(brief(period)));
    variant->sample = period > 0 ? period : variant->duration;
    const std::array kinds{Run::Rows::LastOnly, Run::Rows::Samples, Run::Rows::SamplesAndJumps};
    Gauge columns(columns_, variant->members, 0);
    Run run(variant, kinds.at(static_cast<int>(ensemble_.reading)));
    for (double reached = 0; !run.hasReached(variant->duration) && progress(reached / variant->duration);) {
        const Chunk chunk = run.next(variant->duration);
        reached = chunk.reached;
        for (int r = 0; r < chunk.rowCount(); ++r) {
            if (chunk.row(r)[0] < skip * (1 - tolerance::closed) || !isWanted(chunk, r, *variant))
                continue;
            fate.cells.push_back(chunk.row(r)[0]);
            std::ranges::copy(columns.read(chunk.row(r)), std::back_inserter(fate.cells));
            if (chunk.conclusion && !chunk.conclusion->results.empty())
                std::ranges::copy(chunk.conclusion->results[0].values, std::back_inserter(fate.cells));
        }
        if (!chunk.doubts.empty())
            fate.doubt = chunk.doubts[0];
        fate.missesGoal = chunk.conclusion && chunk.conclusion->missesGoal;
        if (static_cast<double>(fate.cells.size()) >
            limits::memberRows * static_cast<double>(1 + ensemble_.columns.size()))
            throw Fault(ensemble_.gauge.place,
                        Core::tr("The run gives more rows than the limit of %1.").arg(brief(limits::memberRows)));
    }
    fate.failure = run.failure();
}

} // namespace llab

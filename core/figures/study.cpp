#include "core/figures/study.h"

#include "core/experiment/variants.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"

#include <numbers>

namespace llab {
namespace {

/// A result that is not asked for could only slow the runs.
std::vector<Assignment> resultsFor(const Project& project, const Formula& value) {
    if (!value)
        return {};
    std::vector<Assignment> needed{Assignment{Named{"(value)", "(value)", value.place}, value}};
    const std::function<void(const Syntax&)> collect = [&](const Syntax& node) {
        if (const int named = indexOf(project.results, node.name); named >= 0 && indexOf(needed, node.name) < 0) {
            needed.insert(needed.begin(), project.results[named]);
            collect(*project.results[named].value.tree);
        }
        std::ranges::for_each(node.children, collect);
    };
    collect(*value.tree);
    return needed;
}

} // namespace

double wrapped(double angle, bool wraps) {
    return wraps ? std::remainder(angle, 2 * std::numbers::pi) : angle;
}

Study::Study(const Experiment& original, const Analysis& analysis, const Progress& progress, const Preview& preview)
    : analysis_(analysis), progress_(progress), preview_(preview) {
    clock_.start();
    Project project = *original.project;

    project.results = resultsFor(project, analysis.value);
    project.analyses.clear();
    if (analysis.duration)
        project.run.duration = analysis.duration;
    if (analysis.kind->lastsOnePeriod)
        project.run.duration = project.run.sample = analysis.every;
    if (analysis.tolerance)
        project.run.tolerance = analysis.tolerance;
    if (analysis.until || analysis.kind->ignoresUntil)
        project.run.until = analysis.until;
    experiment_ = buildExperiment(std::move(project), original.sets, &original);
    const System& system = experiment_->program->system;
    const auto holdsTime = [&](Expr e) { return system.scope.graph().roles(e).has(Role::Time); };
    if (analysis.every && experiment_->project->triggers.empty() && std::ranges::none_of(system.residuals, holdsTime) &&
        std::ranges::none_of(system.restraints, holdsTime, &DerivedRestraint::level))
        figure_.remarks << Core::tr(
            "This picture is meant for a periodic drive, and nothing in this project depends on time.");
}

void Study::preview() {
    if (preview_)
        preview_(figure_);
    previewDue_ = clock_.elapsed() * 5 / 4 + 100;
}

void Study::previewWhenDue() {
    if (clock_.hasExpired(previewDue_))
        preview();
}

Column Study::valueColumn() const {
    const std::vector<Assignment>& results = experiment_->project->results;
    const int named = indexOf(results, analysis_.value.text);
    const bool isTime = analysis_.value.text == "final(t)" || analysis_.value.tree->name == "period" ||
                        analysis_.value.tree->name == "when";
    return {analysis_.value.text, named >= 0 ? results[named].unit : QString(isTime ? "s" : "")};
}

Column Study::columnOf(const Formula& formula) const {
    if (!formula)
        return {};
    const int column = indexOf(experiment_->columns.list, toText(*formula.tree));
    return {formula.text, column < 0 ? QString() : experiment_->columns.list[column].unit};
}

std::optional<std::pair<double, double>> Study::rangeOf(const std::optional<PointFormula>& range) const {
    if (!range)
        return std::nullopt;
    const std::pair ends{experiment_->constant((*range)[0]), experiment_->constant((*range)[1])};
    if (!(ends.first < ends.second))
        throw Fault((*range)[1].place, Core::tr("A range runs from the lower value to the higher."));
    return ends;
}

Figure::Axis Study::readAxis(const Formula& formula, const std::optional<PointFormula>& range, bool wraps) const {
    Figure::Axis axis{columnOf(formula), rangeOf(range)};
    if (wraps && !range)
        axis.range = {-std::numbers::pi, std::numbers::pi};
    return axis;
}

Figure::Axis Study::variedAxis(const Formula& formula, const std::optional<PointFormula>& range) const {
    const Named target = targetOf(formula);
    Figure::Axis axis{Column{target.name, unitOfSettable(*experiment_, target)}, rangeOf(range), target.name};
    if (axis.range)
        return axis;
    const int parameter = indexOf(experiment_->project->parameters, target.name);
    const double value = parameter < 0 ? 0 : experiment_->members[0].parameters[parameter];
    const double reach = value != 0 ? std::abs(value) / 2 : (axis.column.unit == "rad" ? std::numbers::pi : 1);
    const SliderRange slider = parameter < 0 ? SliderRange() : experiment_->ranges[parameter];
    axis.range = slider.min && slider.max && *slider.min < *slider.max ? std::pair(*slider.min, *slider.max)
                                                                       : std::pair(value - reach, value + reach);
    return axis;
}

int Study::count(int fallback, int most) const {
    const double count = analysis_.count ? experiment_->constant(analysis_.count) : fallback;
    if (count < 2 || count > most || count != std::round(count))
        throw Fault(analysis_.count.place, Core::tr("This must be a whole number from 2 to %1.").arg(most));
    return static_cast<int>(count);
}

Formula Study::skip(double share) const {
    if (!analysis_.skip)
        return numberFormula(share * experiment_->duration);
    if (const double time = experiment_->constant(analysis_.skip); time >= experiment_->duration)
        throw Fault(analysis_.skip.place, Core::tr("The time to skip is %1, but must lie from 0 to the duration, %2.")
                                              .arg(brief(time), brief(experiment_->duration)));
    return analysis_.skip;
}

Ensemble Study::sectionOf(std::vector<Formula> columns, double shareToSkip) const {
    return {.reading = analysis_.when ? Ensemble::Reading::Crossings : Ensemble::Reading::Periodic,
            .gauge = analysis_.when ? analysis_.when : analysis_.every,
            .skip = skip(shareToSkip),
            .columns = std::move(columns)};
}

void Study::run(const Ensemble& ensemble, const std::function<void(std::int64_t, const Fate&)>& take) {
    std::int64_t failures = 0;
    std::int64_t doubts = 0;
    QString cause;
    QString doubt;
    const auto counting = [&](std::int64_t member, const Fate& fate) {
        if (fate.failure && failures++ == 0)
            cause = fate.failure->message;
        if (fate.doubt && doubts++ == 0)
            doubt = fate.doubt->message;
        take(member, fate);
        previewWhenDue();
    };
    runEnsemble(*experiment_, ensemble, counting, [this](double share) { return goesOn(share); });
    if (failures > 0)
        figure_.remarks << Core::tr("%1 of %2 runs fail, and are marked ×. The first: %3")
                               .arg(QString::number(failures), QString::number(ensemble.count), cause);
    if (doubts > 0)
        figure_.remarks << Core::tr("%1 of %2 runs have a warning. The first: %3")
                               .arg(QString::number(doubts), QString::number(ensemble.count), doubt);
}

std::vector<double> Study::runAlone(const Ensemble& ensemble) {
    Fate only;
    runEnsemble(
        *experiment_, ensemble, [&](std::int64_t, const Fate& fate) { only = fate; },
        [this](double share) { return goesOn(share); });
    if (only.failure && !isCancelled_)
        throw Fault(only.failure->place, only.failure->message);
    if (only.doubt)
        figure_.remarks << only.doubt->message;
    return only.cells;
}

QPointF vertexThrough(QPointF a, QPointF b, QPointF c) {
    const double slope = (b.y() - a.y()) / (b.x() - a.x());
    const double bend = ((c.y() - b.y()) / (c.x() - b.x()) - slope) / (c.x() - a.x());
    const double x = (a.x() + b.x() - slope / bend) / 2;
    return bend == 0 ? b : QPointF(x, a.y() + (x - a.x()) * (slope + bend * (x - b.x())));
}

} // namespace llab

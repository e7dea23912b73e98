#include "core/experiment/experiment.h"

#include "core/crowd/motions.h"
#include "core/expand/bodies.h"
#include "core/expand/first_order.h"
#include "core/expand/unfolder.h"
#include "core/expand/writing_out.h"
#include "core/expand/written_views.h"
#include "core/experiment/classwork.h"
#include "core/experiment/inertia.h"
#include "core/formula/limits.h"
#include "core/mechanics/degrees.h"
#include "core/mechanics/idle_rates.h"
#include "core/mechanics/legendre.h"
#include "core/mechanics/units.h"
#include "core/motion/motion.h"
#include "core/parts/assembly.h"
#include "core/project/schema.h"
#include "core/readings/values.h"
#include "core/textbook/textbook.h"

namespace llab {
namespace {

/// Unused definitions are checked too, so that a mistake shows where it is made.
void checkDefinitions(Scope& scope) {
    for (const Assignment& definition : scope.project().definitions)
        scope.lower(definition.value, Context::Output);
    for (const LookupTable& table : scope.project().tables)
        for (const auto& point : table.points)
            scope.lower(point[1], Context::Constant);
}

/// V(x) is V times x, which is seldom meant if V varies.
void checkProducts(Scope& scope, std::vector<Diagnostic>& warnings) {
    QSet<QString> warned;
    for (Diagnostic product : scope.project().vocabulary->products) {
        const QString name = product.message;
        const bool isVector = scope.project().vocabulary->quantities[name].isVector();
        if (warned.contains(product.place.key + ' ' + name) ||
            (!isVector && scope.graph().isConstant(scope.lower(parseFormula(name), Context::Output))))
            continue;
        warned << product.place.key + ' ' + name;
        product.message =
            statesOf(scope.project()).contains(name)
                ? Core::tr("“%1(…)” is the product of %1 and the bracket. %1 depends on time by itself, so leave the "
                           "bracket out; or put a space before it if you mean the product.")
                      .arg(name)
                : Core::tr("“%1(…)” is the product of %1 and the bracket. For a function, name the definition "
                           "\"%1(x)\"; or put a space before the bracket if you mean the product.")
                      .arg(name);
        warnings.push_back(product);
    }
}

void checkDampedModes(Experiment& experiment, Scope& scope) {
    const auto holdsRates = [&](Expr force) { return scope.graph().roles(force).has(Role::Rate); };
    for (const Assignment& result : experiment.project->results)
        if (result.value.text.contains("mode_omega") &&
            std::ranges::any_of(experiment.program->system.applied, holdsRates))
            experiment.warnings.push_back(
                {Severity::Warning,
                 result.place,
                 {},
                 Core::tr(
                     "mode_omega leaves out the damping, which lowers the frequency. For the damped one, take 2 pi "
                     "over a period, or the normal modes with damping.")});
}

void readTimes(Experiment& experiment, Values& values) {
    const RunSettings& run = experiment.project->run;
    experiment.duration = values.positive(run.duration);
    experiment.sample = values.positive(run.sample);
    // An orbit of hours or a vibration of microseconds would seem not to move, or be over at once.
    const bool isWatchable = experiment.duration < 2000 && experiment.duration > 0.01;
    experiment.speed =
        run.speed ? values.positive(run.speed) : (isWatchable ? 1 : brief(experiment.duration / 20, 1).toDouble());
    if (const double samples = experiment.duration / experiment.sample; samples > limits::samples)
        throw Fault(
            run.sample.place.line > 1 || run.duration.place.line == 0 ? run.sample.place : run.duration.place,
            Core::tr(
                "The run would have %1 samples, and the limit is %2. Choose a longer sample or a shorter duration.")
                .arg(brief(std::ceil(samples), 11), brief(limits::samples)));
}

double readTolerance(Values& values, const Formula& formula) {
    const double tolerance = values.positive(formula);
    if (tolerance > 0.1)
        throw Fault(formula.place, Core::tr("The tolerance is a relative error, and must be at most 0.1."));
    return std::max(tolerance, 1e-17); // rounding outweighs anything smaller
}

void addMember(Experiment& experiment, Values values, const Twin& twin) {
    const RunSettings& run = experiment.project->run;
    const Formula& step = twin.step ? twin.step : run.step;
    Setup setup{.name = twin.name,
                .method = twin.method != nullptr ? twin.method : run.method,
                .step = values.positive(step),
                .tolerance = readTolerance(values, run.tolerance),
                .horizon = experiment.duration};
    if (const double steps = experiment.duration / setup.step;
        !setup.method->isAdaptive() && steps > limits::fixedSteps)
        throw Fault(step.place, Core::tr("The run would take %1 steps, and the limit is %2. Choose a longer step.")
                                    .arg(brief(std::ceil(steps), 11), brief(limits::fixedSteps)));

    std::vector<double> record(experiment.program->layout.size());
    std::vector<Diagnostic> warnings;
    const Setup unfilled = setup;
    constexpr int mostRounds = 100;
    for (int round = 0; round == 0 || values.takeSolved(record); ++round) {
        if (round == mostRounds)
            throw Fault(
                experiment.project->coordinates[0].place,
                Core::tr(
                    "The starts that use “auto” values do not settle. Make them “auto” too, or give them numbers."));
        setup = unfilled;
        warnings.clear();
        values.fill(setup);
        motionFor(*experiment.program, *experiment.blueprint, setup, warnings)->record(0, record);
    }
    experiment.warnings.insert(experiment.warnings.end(), warnings.begin(), warnings.end());
    experiment.firstRow.insert(experiment.firstRow.end(), record.begin(), record.end());
    experiment.members.push_back(std::move(setup));
}

void requireOpenDerivation(const Project& project) {
    if (project.homework.hides(ClassSettings::Secret::Derivation))
        throw Fault(project.homework.place, Core::tr("In this homework, deriving the equations is left to you."));
}

} // namespace

void bindValues(Experiment& experiment, Values& values, bool withTwins) {
    readTimes(experiment, values);
    experiment.firstRow = {0};
    addMember(experiment, values, {});
    if (!withTwins)
        return;
    Values original = values;
    original.useStart(Row(experiment.firstRow).subspan(1));
    for (const Twin& twin : experiment.project->twins) {
        Values own = values;
        for (const Assignment& change : twin.set)
            own.set(change, original.evaluate(change.value, Context::Start));
        addMember(experiment, std::move(own), twin);
    }
}

QString Experiment::nameOf(const Event& event) const {
    if (event.source == Event::betweenBodies)
        return pairName(*project, event.bodies[0], event.bodies[1]);
    if (event.kind != Event::Kind::Trigger)
        return project->restraint(event.source).label();
    const Trigger& trigger = project->triggers[event.source];
    return trigger.endsRun ? trigger.key : trigger.name;
}

std::vector<Chart> Experiment::typedCharts() const {
    return project->charts.empty() ? subject().chartsOf(*project) : project->typed->charts;
}

Derivation Experiment::working() const {
    requireOpenDerivation(*project);
    return subject().workingOf(*this);
}

std::vector<Math> Experiment::equations() const {
    requireOpenDerivation(*project);
    return subject().equationsOf(*this);
}

void Experiment::requireCoordinates() const {
    if (!subject().hasCoordinates())
        throw Fault({"ramps", 1}, Core::tr("This needs a project with coordinates, and this one has ramps."));
}

Scope Experiment::scope() const {
    Scope copy = program->system.scope;
    copy.adopt(blueprint);
    return copy;
}

Values Experiment::values(Scope& scope) const {
    Values values(scope);
    for (std::size_t i = 0; i < project->parameters.size(); ++i)
        values.set(project->parameters[i], members[0].parameters[i]);
    values.useStart(Row(firstRow).subspan(1));
    return values;
}

double Experiment::constant(const Formula& formula) const {
    Scope own = scope();
    return values(own).evaluate(formula);
}

QString Experiment::memberLabel(int member) const {
    if (!members[member].name.isEmpty())
        return members[member].name;
    const bool methodsDiffer =
        std::ranges::any_of(members, [&](const Setup& other) { return other.method != members[0].method; });
    return methodsDiffer ? QString(members[0].method->name) : Core::tr("Original");
}

std::shared_ptr<Experiment> compileExperiment(Project project, const std::vector<Assignment>& sets,
                                              const Experiment* previous) {
    auto experiment = std::make_shared<Experiment>();
    experiment->project =
        std::make_shared<const Project>(withTextbookNames(assembled(writtenOut(std::move(project), sets))));
    experiment->sets = inParts(sets, *experiment->project);
    experiment->blueprint = expand(experiment->project);
    if (const Project& own = *experiment->project;
        own.energies.hamiltonian && !own.coordinates.empty() && !own.coordinates[0].isMade()) {
        if (Scope scope(experiment->blueprint); !Legendre(scope).lagrangian()) {
            experiment->project = std::make_shared<const Project>(inHamiltonsForm(own));
            experiment->blueprint = expand(experiment->project);
        }
    }
    experiment->program = experiment->subject().programOf(experiment->blueprint, previous);
    experiment->results = std::make_shared<const ResultModel>();
    if (!experiment->project->results.empty()) {
        Scope scope = experiment->scope();
        experiment->results = std::make_shared<const ResultModel>(compileResults(scope, *experiment->program));
    }
    return experiment;
}

std::shared_ptr<const Experiment> inTextbookCoordinates(const Experiment& experiment) {
    return restated(experiment, *Textbook(*experiment.project).project);
}

std::shared_ptr<const Experiment> restated(const Experiment& experiment, Project project) {
    std::vector<Assignment> sets = experiment.sets;
    std::erase_if(sets, [&](const Assignment& set) { return indexOf(project.parameters, set.name) < 0; });
    const std::shared_ptr<Experiment> own = compileExperiment(std::move(project), sets, nullptr);
    Scope scope = own->scope();
    Values values(scope);
    for (const Assignment& set : own->sets)
        values.set(set, values.evaluate(set.value, Context::Start));
    bindValues(*own, values, false);
    own->ranges = experiment.ranges;
    return own;
}

std::shared_ptr<const Experiment> buildExperiment(Project project, const std::vector<Assignment>& sets,
                                                  const Experiment* previous) {
    std::shared_ptr<Experiment> experiment = compileExperiment(std::move(project), sets, previous);
    const Program& program = *experiment->program;
    Scope scope = experiment->scope();
    checkDefinitions(scope);
    Values values(scope);
    for (const Assignment& set : experiment->sets)
        values.set(set, values.evaluate(set.value, Context::Start));
    checkInertias(scope, values);
    experiment->subject().bind(*experiment, scope, values);
    const auto bound = [&](const Formula& formula) {
        return formula ? std::optional(values.evaluate(formula)) : std::nullopt;
    };
    for (const Parameter& parameter : experiment->project->parameters)
        experiment->ranges.push_back({bound(parameter.min), bound(parameter.max)});
    for (const Assignment& output : experiment->project->outputs)
        if (QStringList{"kinetic", "potential", "energy"}.contains(output.name) && scope.offered(output.name))
            experiment->warnings.push_back(
                {Severity::Warning,
                 output.place,
                 {},
                 Core::tr("The output “%1” takes the place of the energy column of that name.").arg(output.name)});
    if (const auto& assembly = experiment->project->assembly)
        std::ranges::copy(assembly->warnings, std::back_inserter(experiment->warnings));
    checkProducts(scope, experiment->warnings);
    checkDampedModes(*experiment, scope);
    std::ranges::copy(checkIdleRates(*experiment->project), std::back_inserter(experiment->warnings));
    std::ranges::copy(checkDegrees(*experiment->project), std::back_inserter(experiment->warnings));
    std::ranges::copy(checkUnits(*experiment->blueprint), std::back_inserter(experiment->warnings));
    std::vector<Chart> charts = experiment->project->charts;
    if (charts.empty()) {
        Unfolder unfold(*experiment->project->vocabulary);
        for (Chart& guessed : charts = experiment->typedCharts())
            writeChart(guessed, unfold);
    }
    experiment->charts = compileCharts(scope, program, experiment->columns, charts);
    checkAnalyses(scope);
    std::ranges::copy(checkClasswork(scope), std::back_inserter(experiment->warnings));
    // The members of a family would each say the same.
    std::set<std::pair<QString, QString>> said;
    std::erase_if(experiment->warnings,
                  [&](const Diagnostic& warning) { return !said.emplace(warning.place.key, warning.message).second; });
    return experiment;
}

Experiment::Experiment() = default;
LLAB_DEFINE_COPYING(Experiment);

} // namespace llab

#include "core/run/questions.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "core/project/presets.h"
#include "core/ramps/race.h"
#include "core/run/values.h"

#include <QRandomGenerator>

namespace llab {
namespace {

using Outcomes = QHash<QString, double>;

/// What an answer may name beside parameters and starts. NaN stands for what is not known.
Outcomes outcomesOf(const Project& project, const Race* race, const std::optional<Conclusion>& conclusion) {
    Outcomes outcomes;
    for (std::size_t member = 0; member <= project.twins.size(); ++member)
        for (std::size_t i = 0; i < project.results.size(); ++i)
            outcomes.insert((member > 0 ? project.twins[member - 1].name + '.' : QString()) + project.results[i].name,
                            conclusion && !conclusion->missesGoal ? conclusion->results[member].values[i] : NAN);
    for (std::size_t i = 0; project.ramps && i < project.ramps->paths.size(); ++i) {
        const QString path = spelledOut(project.ramps->paths[i].name).replace(' ', '_');
        const Lane lane = race != nullptr ? race->lanes[i] : Lane();
        outcomes.insert(
            {{path + ".time", lane.time()}, {path + ".length", lane.length()}, {path + ".speed", lane.finalSpeed()}});
    }
    return outcomes;
}

/// False if one of those that it names is not known, for which 1 then stands.
bool putIn(Syntax& tree, const Outcomes& outcomes, const std::vector<Setting>& ofRamp) {
    bool isKnown = true;
    for (Syntax& child : tree.children)
        isKnown = putIn(child, outcomes, ofRamp) && isKnown;
    if (tree.kind != Syntax::Kind::Name)
        return isKnown;
    if (const auto outcome = outcomes.find(tree.name); outcome != outcomes.end()) {
        tree = Syntax::constant(Number::fromDouble(std::isfinite(*outcome) ? *outcome : 1));
        return std::isfinite(*outcome);
    }
    if (const int setting = indexOf(ofRamp, tree.name); setting >= 0)
        tree = *parseFormula(ofRamp[setting].formula).tree;
    return true;
}

std::pair<Formula, bool> answerWith(const Project& project, const Question& question, const Outcomes& outcomes) {
    Syntax tree = *question.answer.tree;
    const bool isKnown = putIn(tree, outcomes, project.ramps ? settingsOf(project) : std::vector<Setting>());
    return {{question.answer.text, std::make_shared<const Syntax>(std::move(tree)), question.answer.place}, isKnown};
}

/// The unit may be typed too, and the number may have a decimal comma.
Formula givenOf(const Question& question) {
    QString given = question.given.trimmed();
    for (const QString& unit : {question.unit, displayedUnit(question.unit)})
        if (!unit.isEmpty() && given.size() > unit.size() && given.endsWith(unit) &&
            !given.at(given.size() - unit.size() - 1).isLetter())
            given.chop(unit.size());
    return parseFormula(formulaFromField(given));
}

bool names(const Syntax& tree, const QString& name) {
    return (tree.kind == Syntax::Kind::Name && tree.name == name) ||
           (tree.kind != Syntax::Kind::Prime &&
            std::ranges::any_of(tree.children, [&](const Syntax& child) { return names(child, name); }));
}

void checkPreset(Scope& scope, const Preset& preset, const std::vector<Setting>& settings) {
    for (const Assignment& change : preset.set) {
        settingFor(settings, change);
        if (change.value.text != "auto")
            scope.lower(change.value, Context::Start);
        if (names(*change.value.tree, change.name))
            throw Fault(change.place,
                        Core::tr("A preset's formula takes the place of the old one, so it cannot use “%1” itself.")
                            .arg(change.name));
    }
}

/// Each parameter and start that is a number of its own, changed by an eighth to a quarter.
std::vector<Assignment> otherValues(const Experiment& experiment, QRandomGenerator& random) {
    const Project& project = *experiment.project;
    Scope scope = experiment.scope();
    std::vector<Assignment> sets = experiment.sets;
    const auto vary = [&](const QString& name, const Formula& formula, double value) {
        const double change = (random.bounded(2) == 0 ? 1 : -1) * (1 + random.generateDouble()) / 8;
        if (value != 0 && scope.graph().symbolsIn(scope.lower(formula, Context::Start)).empty())
            sets.push_back({Named{name}, numberFormula(value * (1 + change))});
    };
    for (std::size_t i = 0; i < project.parameters.size(); ++i)
        vary(project.parameters[i].name, project.parameters[i].value, experiment.members[0].parameters[i]);
    // With constraints the starts belong together.
    for (std::size_t i = 0, count = project.coordinates.size(); i < count && project.constraints.empty(); ++i) {
        vary(project.coordinates[i].name, project.coordinates[i].initial.value, experiment.firstRow[1 + i]);
        vary(project.coordinates[i].name + '\'', project.coordinates[i].rate.value, experiment.firstRow[1 + count + i]);
    }
    return sets;
}

/// `leniency` widens the tolerance.
Mark markAt(const Experiment& experiment, const Question& question, const std::optional<Conclusion>& conclusion,
            double leniency) {
    using enum Mark::Kind;
    const bool isAnswered = !question.given.trimmed().isEmpty();
    Mark mark{isAnswered ? Unmarked : Unanswered};
    try {
        const Project& project = *experiment.project;
        const auto [answer, isKnown] =
            answerWith(project, question, outcomesOf(project, experiment.race.get(), conclusion));
        if (!isKnown)
            throw Fault({}, conclusion ? Core::tr("With these values the run gives no answer.")
                                       : Core::tr("It can be marked once the run has reached its end."));
        Scope scope = experiment.scope();
        Values values = experiment.values(scope);
        mark.truth = values.evaluate(answer, Context::Start);
        if (!isAnswered)
            return mark;
        const double given = values.evaluate(givenOf(question), Context::Start);
        const double allowed =
            std::max(values.evaluate(question.tolerance) * std::abs(mark.truth), values.evaluate(question.margin));
        const auto isWithin = [&](double value, double times) {
            return std::abs(value - mark.truth) <= times * allowed;
        };
        mark.kind = isWithin(given, leniency) ? Right : Wrong;
        // A bare number in the file says nothing of other values.
        const auto varies = [&](const Formula& formula) {
            return !scope.graph().symbolsIn(scope.lower(formula, Context::Start)).empty();
        };
        const bool needsRun = !answerWith(project, question, outcomesOf(project, nullptr, {})).second;
        mark.needsTrials = mark.kind == Right && varies(givenOf(question)) && (needsRun || varies(answer));
        if (mark.kind == Wrong && isWithin(-given, 1))
            mark.remark = Core::tr("Check the sign.");
        else if (mark.kind == Wrong && isWithin(given, 5))
            mark.remark = Core::tr("It is close.");
    } catch (const Fault& fault) {
        mark.remark = fault.diagnostic().message;
    }
    return mark;
}

} // namespace

Mark firstMarkOf(const Experiment& experiment, const Question& question, const std::optional<Conclusion>& conclusion) {
    return markAt(experiment, question, conclusion, 1 + 1e-12);
}

Mark markOf(const Experiment& experiment, const Question& question, const std::optional<Conclusion>& conclusion,
            const Progress& progress) {
    Mark mark = firstMarkOf(experiment, question, conclusion);
    if (!std::exchange(mark.needsTrials, false))
        return mark;
    // One miss may come from values at which the problem is another, and an approximation gets a little more room.
    constexpr int trials = 4;
    constexpr double leniency = 1.6;
    QRandomGenerator random(11);
    for (int trial = 0, misses = 0; trial < trials && progress(1.0 * trial / trials); ++trial) {
        try {
            const auto other = buildExperiment(*experiment.project, otherValues(experiment, random), &experiment);
            Mark there = markAt(*other, question, std::nullopt, leniency);
            if (std::isnan(there.truth))
                there = markAt(*other, question, runToEnd(other, progress), leniency);
            if (there.kind == Mark::Kind::Wrong && ++misses == 2)
                return {Mark::Kind::Wrong,
                        Core::tr("It fits the present values, but not others. Look for a missing factor, or give a "
                                 "plain number."),
                        mark.truth};
        } catch (const std::exception&) { // these values make no run
        }
    }
    return mark;
}

std::vector<Diagnostic> checkClasswork(Scope& scope) {
    const Project& project = scope.project();
    std::vector<Diagnostic> warnings;
    const auto check = [&](const auto& work) {
        try {
            work();
        } catch (const Fault& fault) {
            warnings.push_back(fault.diagnostic());
            warnings.back().severity = Severity::Warning;
        }
    };
    const std::vector<Setting> settings = project.presets.empty() ? std::vector<Setting>() : settingsOf(project);
    for (const Preset& preset : project.presets)
        check([&] { checkPreset(scope, preset, settings); });
    if (project.notes.contains("preset:"))
        for (const QRegularExpressionMatch& link : presetLink().globalMatch(project.notes))
            check([&] { presetNamed(project, link.captured(1), project.notesPlace); });
    for (const Question& question : project.questions) {
        check([&] {
            scope.lower(answerWith(project, question, outcomesOf(project, nullptr, {})).first, Context::Start);
            scope.lower(question.tolerance, Context::Constant);
            scope.lower(question.margin, Context::Constant);
        });
    }
    for (const Measurement& measurement : project.measurements)
        check([&] { scope.lower(measurement.value, Context::Output); });
    return warnings;
}

} // namespace llab

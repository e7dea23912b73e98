#include "core/classroom/questions.h"

#include "core/answers/answers.h"
#include "core/answers/marking.h"
#include "core/experiment/classwork.h"
#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "core/numerics/tolerances.h"
#include "core/readings/values.h"

#include <QRandomGenerator>

namespace llab {
namespace {

/// The unit may be typed too, and the number may have a decimal comma.
Formula givenOf(const Question& question) {
    const QString given = question.given.trimmed();
    if (const int choice = given.size() == 1 ? given[0].toUpper().unicode() - 'A' : -1;
        choice >= 0 && choice < question.choices.size())
        return numberFormula(choice + 1);
    return parseFormula(formulaFromField(withoutUnit(given, question.unit)));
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
        if (!project.parameters[i].fixedAt)
            vary(project.parameters[i].name, project.parameters[i].value, experiment.members[0].parameters[i]);
    // With constraints the starts belong together.
    for (std::size_t i = 0, count = project.coordinates.size(); i < count && project.constraints.empty(); ++i) {
        vary(project.coordinates[i].name, project.coordinates[i].initial.value, experiment.firstRow[1 + i]);
        vary(project.coordinates[i].name + '\'', project.coordinates[i].rate.value, experiment.firstRow[1 + count + i]);
    }
    return sets;
}

/// Whether it is the value of a result that is 0 as far as the run can tell.
bool isRoundingOfZero(double value, const std::optional<Conclusion>& conclusion) {
    for (const Results& results : conclusion ? std::span(conclusion->results) : std::span<const Results>())
        for (std::size_t i = 0; i < results.values.size(); ++i)
            if (std::abs(results.values[i]) == std::abs(value) && results.isZero(i))
                return true;
    return false;
}

/// `leniency` widens the tolerance.
Mark markAt(const Experiment& experiment, const Question& question, const std::optional<Conclusion>& conclusion,
            double leniency) {
    using enum Mark::Kind;
    const bool isAnswered = !question.given.trimmed().isEmpty();
    Mark mark{isAnswered ? Unmarked : Unanswered};
    try {
        const Project& project = *experiment.project;
        const auto [answer, isKnown] = answerOf(project, question, &experiment,
                                                conclusion && !conclusion->missesGoal ? std::span(conclusion->results)
                                                                                      : std::span<const Results>());
        if (!isKnown)
            throw Fault({}, conclusion ? Core::tr("With these values the run gives no answer.")
                                       : Core::tr("It can be marked once the run has reached its end."));
        Scope scope = experiment.scope();
        Values values = experiment.values(scope);
        mark.truth = values.evaluate(answer, Context::Start);
        if (!isAnswered)
            return mark;
        const double given = mark.given = values.evaluate(givenOf(question), Context::Start);
        const double allowed =
            std::max(values.evaluate(question.tolerance) * std::abs(mark.truth), values.evaluate(question.margin));
        const auto isWithin = [&](double value, double times) {
            return std::abs(value - mark.truth) <= times * allowed;
        };
        mark.kind =
            isWithin(given, leniency) || (given == 0 && isRoundingOfZero(mark.truth, conclusion)) ? Right : Wrong;
        // A bare number in the file says nothing of other values.
        const auto varies = [&](const Formula& formula) {
            return !scope.graph().symbolsIn(scope.lower(formula, Context::Start)).empty();
        };
        const bool needsRun = !answerOf(project, question).second;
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

Mark markOfFormula(const Experiment& experiment, const Question& question) {
    try {
        const answers::Verdict verdict = answers::verdictOn(experiment, question.asks, question.given);
        return {verdict.isRight ? Mark::Kind::Right : Mark::Kind::Wrong, verdict.slip};
    } catch (const answers::Exhausted& fault) {
        return {.kind = Mark::Kind::Unmarked, .remark = fault.diagnostic().message, .isBeyondUs = true};
    } catch (const Fault& fault) {
        return {Mark::Kind::Unmarked, fault.diagnostic().message};
    }
}

/// With no answer in the file, all that can be said is whether what was typed can be read.
Mark markWithoutKey(const Experiment& experiment, const Question& question) {
    if (question.given.trimmed().isEmpty())
        return {};
    try {
        Scope scope = experiment.scope();
        if (question.expects == Question::Expects::Number)
            experiment.values(scope).evaluate(givenOf(question), Context::Start);
        for (const QString& side :
             question.expects == Question::Expects::Formula ? question.given.split('=') : QStringList())
            formulaFromField(side);
        return {Mark::Kind::Noted, Core::tr("Your instructor will mark it.")};
    } catch (const Fault& fault) {
        return {Mark::Kind::Unmarked, fault.diagnostic().message};
    }
}

} // namespace

Mark firstMarkOf(const Experiment& experiment, const Question& question, const std::optional<Conclusion>& conclusion) {
    if (question.given.size() > limits::answerLength)
        return {.kind = Mark::Kind::Unmarked,
                .remark = Core::tr("The answer is longer than the limit of %1 characters.").arg(limits::answerLength),
                .isBeyondUs = true};
    if (!question.answer && question.asks.isEmpty())
        return markWithoutKey(experiment, question);
    if (!question.asks.isEmpty())
        return question.given.trimmed().isEmpty() ? Mark() : Mark{.kind = Mark::Kind::Unmarked, .needsTrials = true};
    return markAt(experiment, question, conclusion, 1 + tolerance::closed);
}

Mark markOf(const Experiment& experiment, const Question& question, const std::optional<Conclusion>& conclusion,
            const Progress& progress) {
    Mark mark = firstMarkOf(experiment, question, conclusion);
    if (!std::exchange(mark.needsTrials, false))
        return mark;
    if (!question.asks.isEmpty())
        return markOfFormula(experiment, question);
    // One miss may come from values at which the problem is another, and an approximation gets a little more room.
    constexpr int trials = 4;
    constexpr double leniency = 1.6;
    QRandomGenerator random(11);
    int compared = 0;
    for (int trial = 0, misses = 0; trial < trials && progress(1.0 * trial / trials); ++trial) {
        try {
            const auto other = buildExperiment(*experiment.project, otherValues(experiment, random), &experiment);
            Mark there = markAt(*other, question, std::nullopt, leniency);
            if (std::isnan(there.truth))
                there = markAt(*other, question, runToEnd(other, progress), leniency);
            compared += std::isfinite(there.truth) ? 1 : 0;
            if (there.kind == Mark::Kind::Wrong && ++misses == 2)
                return {Mark::Kind::Wrong,
                        Core::tr("It fits the present values, but not others. Look for a missing factor, or give a "
                                 "plain number."),
                        mark.truth,
                        false,
                        mark.given,
                        true};
        } catch (const std::exception&) { // these values make no run
        }
    }
    if (compared < 2)
        return {.kind = Mark::Kind::Unmarked,
                .remark = Core::tr(
                    "It fits the present values, but could not be tried with others. A plain number can be marked."),
                .truth = mark.truth,
                .given = mark.given,
                .isBeyondUs = true};
    return mark;
}

} // namespace llab

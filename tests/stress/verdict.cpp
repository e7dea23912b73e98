#include "tests/stress/stress.h"

#include "tests/support/simulate.h"

namespace llab::testing {
namespace {

using enum Verdict::Kind;

/// The first output that leaves its bounds.
QString breachIn(const Outcome& outcome, double allowed) {
    for (const QString& name : outcome.names) {
        const bool isLevel = name.startsWith("level");
        if (!isLevel && !name.startsWith("gap") && !name.startsWith("brake"))
            continue;
        if (const auto [low, high] = outcome.range(name); !(low >= -allowed) || (isLevel && high > allowed))
            return QString("%1 goes from %2 to %3").arg(name).arg(low).arg(high);
    }
    return {};
}

/// Over the places of all rows. The speeds may jump between the two runs' instants of an impact.
double distanceBetween(const Outcome& one, const Outcome& other) {
    double distance = 0;
    for (std::size_t row = 0; row < one.rows.size(); ++row)
        for (const QString& name : one.names)
            if (name.startsWith('X'))
                distance = std::max(distance, std::abs(one.at(row, name) - other.at(row, name)));
    return distance;
}

/// How far a run strays when each of its steps errs by about 10⁻⁹ of what it did: chaos, or a graze.
double sensitivityOf(Project project, const Outcome& outcome) {
    project.run.tolerance = numberFormula(1e-9);
    const Outcome looser = tryToSimulate(project);
    return looser.failure ? INFINITY : distanceBetween(outcome, looser);
}

/// rk4's steps are halved until it agrees with `auto`, or clearly tends to something else.
QString disagreementWithRk4(Project project, const Outcome& outcome, double allowed) {
    project.run.method = methodNamed("rk4");
    std::optional<Outcome> coarser;
    for (int steps = 250; steps <= 16'000; steps *= 4) {
        project.run.step = parseFormula(QString("S/%1").arg(steps));
        Outcome finer = tryToSimulate(project);
        if (finer.failure || !finer.doubts.empty())
            return {};
        const double distance = distanceBetween(outcome, finer);
        if (distance <= allowed)
            return {};
        if (coarser && steps >= 16'000 && distance > 10 * distanceBetween(*coarser, finer))
            return QString("rk4 differs by %1").arg(distance);
        coarser = std::move(finer);
    }
    return {};
}

/// Beyond what a start that is off by 10⁻¹² would cause: a motion that converges diverges on the way back.
double missOnTheWayBack(const Project& project, const Outcome& outcome) {
    const auto runBack = [&](double factor) {
        QStringList sets;
        for (const QString& name : namesOf(project.coordinates))
            sets << name + '=' + exactText(factor * outcome.last(name))
                 << name + "'=" + exactText(-outcome.last(name + '\''));
        Outcome back = tryToSimulate(project, sets);
        std::ranges::reverse(back.rows);
        return back;
    };
    const Outcome back = runBack(1);
    const double miss = back.failure || !back.doubts.empty() ? 0 : distanceBetween(outcome, back);
    const Outcome nudged = miss > 1e-6 ? runBack(1 + 1e-12) : back;
    return nudged.failure ? miss : miss - distanceBetween(back, nudged);
}

} // namespace

Verdict judgeSystem(const RandomSystem& system) {
    const Project project = readProject(system.text);
    Outcome outcome;
    try {
        outcome = tryToSimulate(project);
    } catch (const Fault& fault) {
        return {Stopped, fault.diagnostic().message};
    }
    if (outcome.failure)
        return {Stopped, outcome.failure->message};
    if (!outcome.doubts.empty())
        return {Warned, outcome.doubts[0].message};
    if (const QString breach = breachIn(outcome, 1e-8); !breach.isEmpty())
        return {Wrong, breach};
    if (!(outcome.imbalance <= 1e-6))
        return {Wrong, QString("the energy balances to %1").arg(outcome.imbalance)};
    const double allowed = 1e-6 + sensitivityOf(project, outcome);
    if (const double miss = system.isReversible ? missOnTheWayBack(project, outcome) : 0; miss > 10 * allowed)
        return {Wrong, QString("the way back differs by %1").arg(miss)};
    const QString disagreement = disagreementWithRk4(project, outcome, allowed);
    return {disagreement.isEmpty() ? Right : Wrong, disagreement};
}

Verdict judgeDiscs(const QString& text) {
    const Outcome outcome = tryToSimulate(readProject(text));
    if (outcome.failure)
        return {Wrong, outcome.failure->message};
    if (const QString breach = breachIn(outcome, 1e-9); !breach.isEmpty())
        return {Wrong, breach};
    for (std::size_t row = 1; row < outcome.rows.size(); ++row)
        if (const double gain = outcome.at(row, "energy") - outcome.at(row - 1, "energy");
            gain > 1e-9 * outcome.at(0, "energy"))
            return {Wrong, QString("the energy rises by %1 at t = %2").arg(gain).arg(outcome.at(row, "t"))};
    if (std::ranges::any_of(outcome.doubts,
                            [](const Diagnostic& doubt) { return !doubt.message.contains("time-stepping"); }))
        return {Wrong, outcome.doubts[0].message};
    return outcome.doubts.empty() ? Verdict() : Verdict{Warned, outcome.doubts[0].message};
}

} // namespace llab::testing

// Prints the table of peers in docs/performance.md. Its argument, if any, is the program of the heyoka peer.
#include "core/ensemble/ensemble.h"
#include "core/ensemble/lane_kernel.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/crowds.h"
#include "tests/support/simulate.h"

#include <hwy/targets.h>

#include <cstdio>

using namespace llab;
using namespace llab::testing;

namespace {

struct Rival {
    QString name;
    std::function<PeerRun(int round)> run;
};
using ErrorOf = std::function<double(const std::vector<double>& results)>;

/// They take turns, so that a slow spell of the machine falls on all. The first is ours.
void race(const QString& work, const std::vector<Rival>& rivals, int rounds, const ErrorOf& errorOf) {
    std::vector<std::vector<double>> times(rivals.size());
    std::vector<std::vector<double>> errors(rivals.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t r = 0; r < rivals.size(); ++r) {
            const PeerRun run = rivals[r].run(round);
            times[r].push_back(run.milliseconds);
            errors[r].push_back(errorOf(run.results));
        }
    }
    for (std::size_t r = 0; r < rivals.size(); ++r)
        std::printf("| %-24s | %-40s | %7.1f ms | %5.2f | %.1e |\n", r == 0 ? qPrintable(work) : "",
                    qPrintable(rivals[r].name), median(times[r]), median(times[r]) / median(times[0]),
                    median(errors[r]));
    std::fflush(stdout);
}

PeerRun timed(const std::function<std::vector<double>()>& work) {
    PeerRun run;
    run.milliseconds = processorMillisecondsFor([&] { run.results = work(); });
    return run;
}

Rival peer(const QString& name, const QString& program, const QStringList& arguments) {
    return {name, [=](int) { return runPeer(program, arguments); }};
}

/// Of as many results as there are exact ones.
ErrorOf largestAgainst(const std::vector<double>& exact) {
    return [exact](const std::vector<double>& results) {
        double error = 0;
        for (std::size_t i = 0; const double wanted : exact)
            error = std::max(error, std::abs(results.at(i++) - wanted));
        return error;
    };
}

void doublePendulum(const QString& heyoka) {
    const auto startOf = [](int round) { return exactText(2 + round * 1e-14); };
    const QString text = workload("double-pendulum");
    std::vector<Rival> rivals{{"Lagrange Lab", [&](int round) {
                                   return timed([&] {
                                       const Outcome end = simulate(readProject(text), {"theta1=" + startOf(round)});
                                       return std::vector{end.last("theta1"), end.last("theta2"), end.last("theta1'"),
                                                          end.last("theta2'"), startOf(round).toDouble()};
                                   });
                               }}};
    for (const auto& [name, program] : {std::pair<QString, QString>{"heyoka", heyoka}, {"Odeint", LLAB_ODEINT_PEER}})
        if (!program.isEmpty())
            rivals.emplace_back(name, [startOf, program = program](int round) {
                PeerRun run = runPeer(program, {"double-pendulum", startOf(round)});
                run.results.push_back(startOf(round).toDouble());
                return run;
            });
    const auto energyOf = [](double first, double second, double firstRate, double secondRate) {
        return firstRate * firstRate + secondRate * secondRate / 2 + firstRate * secondRate * std::cos(first - second) -
               9.81 * (2 * std::cos(first) + std::cos(second));
    };
    race("Double pendulum", rivals, 41, [&](const std::vector<double>& end) { // and last, the first angle's start
        return std::abs(energyOf(end.at(0), end.at(1), end.at(2), end.at(3)) / energyOf(end.at(4), 2.5, 0, 0) - 1);
    });
}

void pluckedString() {
    constexpr int beads = 1000;
    const auto heights = [text = workload("string-of-beads")] {
        Project project = readProject(text);
        project.run.duration = project.run.sample = numberFormula(100);
        const Outcome end = simulate(project);
        std::vector<double> found(beads);
        for (int i = 0; i < beads; ++i)
            found[i] = end.last(QString("y[%1]").arg(i + 1));
        return found;
    };
    race("Plucked string",
         {{"Lagrange Lab", [&](int) { return timed(heights); }},
          peer("Odeint at 1e-15", LLAB_ODEINT_PEER, {"string", "1e-15"}),
          peer("Odeint at 1e-13", LLAB_ODEINT_PEER, {"string", "1e-13"})},
         3, largestAgainst(pluckedStringAt(beads, 100)));
}

constexpr int members = 4096;

std::vector<double> byLanes(const QString& text, double tolerance) {
    Project project = readProject(text);
    project.run.tolerance = numberFormula(tolerance);
    std::vector<double> ends;
    runEnsemble(
        *buildExperiment(project),
        {.targets = {{"A"}},
         .count = members,
         .valuesOf = [](std::int64_t member,
                        std::span<double> own) { own[0] = evenlySpaced(0.9, 1.5, member, members); },
         .columns = {parseFormula("theta")},
         .threads = 1},
        [&](std::int64_t, const Fate& fate) { ends.push_back(fate.cells.at(1)); }, [](double) { return true; });
    return ends;
}

/// Our tolerance is halved until our error is no larger than heyoka's. heyoka cannot be held to AVX2, but its batches
/// of 4 fill vectors of that width.
void drivenPendulums(const QString& heyoka, bool holdsToAvx2) {
    hwy::DisableTargets(holdsToAvx2 ? HWY_AVX3 : 0);
    constexpr int calm = 512; // the first members, up to A = 0.975, are not chaotic, so their errors mean something
    const ErrorOf errorOf =
        largestAgainst(runPeer(LLAB_ODEINT_PEER, {"driven", QString::number(calm), "1e-14"}).results);
    const QString text = workload("driven-pendulums");
    double tolerance = 1e-9;
    std::vector<Rival> rivals(1);
    if (!heyoka.isEmpty()) {
        for (const QString& batch : holdsToAvx2 ? QStringList{"4"} : QStringList{"4", "8", "16", "32"})
            rivals.push_back(peer("heyoka at 1e-8, in batches of " + batch, heyoka, {"driven", batch, "1e-8"}));
        for (const double theirs = errorOf(rivals[1].run(0).results);
             tolerance > 1e-13 && errorOf(byLanes(text, tolerance)) > theirs;)
            tolerance /= 2;
    }
    if (!holdsToAvx2)
        rivals.push_back(peer("Odeint at 1e-9", LLAB_ODEINT_PEER, {"driven", QString::number(members), "1e-9"}));
    rivals[0] = {QString("Lagrange Lab at %1").arg(tolerance),
                 [&](int) { return timed([&] { return byLanes(text, tolerance); }); }};
    race(QString("Driven pendulums, ") + laneInstructions(), rivals, 5, errorOf);
}

} // namespace

int main(int count, char** arguments) {
    QHashSeed::setDeterministicGlobalSeed(); // as the program does
    const QCoreApplication application(count, arguments);
    try {
        const QString heyoka = QCoreApplication::arguments().value(1);
        std::printf("| Work | Program | CPU time | Times ours | Error |\n|---|---|---|---|---|\n");
        doublePendulum(heyoka);
        pluckedString();
        drivenPendulums(heyoka, false);
        if (QString(laneInstructions()) == "AVX3")
            drivenPendulums(heyoka, true);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

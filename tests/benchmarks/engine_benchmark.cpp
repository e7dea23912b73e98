// Prints the engine's figures in docs/performance.md.
#include "core/analysis/goal.h"
#include "core/measure/fit.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/crowds.h"
#include "tests/support/simulate.h"

#include <cstdio>

using namespace llab;
using namespace llab::testing;

namespace {

void jack() {
    Project project = lesson("jack-in-the-box");
    project.run.duration = numberFormula(60);
    for (const Method* method : {methodNamed("rk4"), methodNamed("auto")}) {
        project.run.method = method;
        Outcome outcome;
        const double time = medianMilliseconds(7, [&] { outcome = simulate(project); });
        std::printf("Jack-in-the-box, 60 s by %-4s   %6.1f ms   %zu impacts\n", method->isAdaptive() ? "auto" : "rk4",
                    time, outcome.timesOf(Event::Kind::Impact).size());
    }
    // With nothing to drive it, and no weight, the energy should stay as it is.
    project.run.duration = numberFormula(3200);
    project.run.sample = numberFormula(1);
    const Outcome free =
        simulate(project, {"g=0", "torque=0", "shake=0", "xj'=20", "yj'=13", "aj'=9", "xb'=-20 m/M", "yb'=-13 m/M"});
    std::printf("Jack-in-the-box, undriven       %zu impacts change the energy by %.1e\n",
                free.timesOf(Event::Kind::Impact).size(), free.spread("energy") / free.at(0, "energy"));
}

void chain() {
    const QString text = workload("chain-of-20");
    std::printf("Chain of 20, text to result     %6.1f ms\n",
                medianMilliseconds(11, [&] { simulate(readProject(text)); }));
}

int stepsOf(const Experiment& experiment) {
    const std::unique_ptr<Motion> motion = experiment.subject().motionOf(experiment, 0);
    std::vector<Event> events;
    int steps = 0;
    for (; motion->stepEnd() < experiment.duration; ++steps)
        motion->advance(events);
    return steps;
}

void crowds() {
    const auto compare = [](const char* label, const auto& textFor) {
        std::array<double, 2> whole{};
        std::array<double, 2> step{};
        for (int i = 0; i < 2; ++i) {
            const QString text = textFor(i == 0 ? 12 : 120);
            whole.at(i) = medianMilliseconds(9, [&] { simulate(readProject(text)); });
            const auto experiment = buildExperiment(readProject(text));
            step.at(i) = medianMilliseconds(9, [&] { stepsOf(*experiment); }) / stepsOf(*experiment);
        }
        std::printf("%-22s from the text %6.1f and %6.1f ms (%.1f times); a step %.3f and %.3f ms (%.1f times)\n",
                    label, whole[0], whole[1], whole[1] / whole[0], step[0], step[1], step[1] / step[0]);
    };
    compare("12 and 120 pendulums", [](int count) { return separatePendulums(count, 10); });
    compare("12 and 120 links", [](int count) { return chainOfLinks(count, 0.4, 10); });

    const QString beads = beadsOnAString(199, 100, "min(%1/50, (200 - %1)/150)");
    const auto timeOf = [](const QString& text) {
        const auto experiment = buildExperiment(readProject(text));
        return medianMilliseconds(9, [&] { runToEnd(experiment, [](double) { return true; }); });
    };
    std::printf("199 beads                       %6.1f ms, and %.1f ms with three results\n", timeOf(beads),
                timeOf(beads + "[results]\na = \"highest(x100)\"\nb = \"lowest(x150')\"\nc = \"integral(x50'^2)\""));
}

void families() {
    const auto runFor = [](const QString& text, double duration, double sample, const QStringList& sets = {}) {
        Project project = readProject(text);
        project.run.duration = numberFormula(duration);
        project.run.sample = numberFormula(sample);
        return simulate(project, sets);
    };
    const QString beads = workload("string-of-beads");
    std::printf("1,000 beads, text to t = 0.01   %6.1f ms\n",
                medianMilliseconds(3, [&] { runFor(beads, 0.01, 0.01); }));
    std::printf("30 bodies, 10 s                 %6.1f ms\n",
                millisecondsFor([&] { runFor(workload("thirty-bodies"), 10, 0.01); }));
    std::printf("A falling chain of 50, 3 s      %6.1f ms\n",
                millisecondsFor([&] { runFor(loadText(lessonPath("falling-chain")), 3, 0.01, {"N=50"}); }));
}

void stiff() {
    for (const QString name : {"stiff-kinetics", "stiff-smoothed-friction"}) {
        const QString text = loadText(LLAB_SOURCE_DIR "/tests/cases/trust/" + name + ".llab");
        std::printf("%-31s %6.1f ms\n", qPrintable(name), medianMilliseconds(5, [&] { simulate(readProject(text)); }));
    }
}

void ramps() {
    for (const auto& [label, name] : {std::pair{"Line, circle and cycloid", "warehouse"},
                                      {"A spline and two more paths", "own-ramp"},
                                      {"Fastest, with friction", "warehouse-friction"}}) {
        const QString text = loadText(lessonPath(name));
        std::printf("%-31s %6.2f ms\n", label, medianMilliseconds(21, [&] { buildExperiment(readProject(text)); }));
    }
}

void bestAngle() {
    const QString text = loadText(lessonPath("projectile"));
    const Goal goal{Named{"alpha"}, 0.05, 1.5, Goal::Kind::Maximum, parseAs(Grammar::Result, "range")};
    std::printf("Best angle with drag, from text %6.1f ms\n", medianMilliseconds(11, [&] {
                    pursue(*buildExperiment(readProject(text)), goal, [](double) { return true; });
                }));
}

void measurements() {
    const auto swing = [](int rows) {
        QString text = "Time (s);Angle (rad)\n";
        for (int row = 0; row < rows; ++row) {
            const double t = 60.0 * row / rows;
            text += QString("%1;%2\n").arg(t, 0, 'f', 6).arg(0.05 * std::exp(-0.05 * t) * std::cos(3 * t), 0, 'f', 4);
        }
        return text.replace('.', ',');
    };
    std::vector<Diagnostic> warnings;
    const QString million = swing(1'000'000);
    std::printf("Reading 10⁶ rows                %6.1f ms\n",
                medianMilliseconds(3, [&] { datasetOf(readMeasurements(million, {}), "Angle", warnings); }));
    const Match match{datasetOf(readMeasurements(swing(10'000), {}), "Angle", warnings), parseFormula("theta")};
    const auto experiment = buildExperiment(readProject(R"toml(
        parameters = { L = 0.5, c = 0.2 }
        coordinates = { theta = 0.04 }
        accelerations = { theta = "-9.81/L sin(theta) - c theta'" })toml"));
    std::printf("Three values to 10⁴ rows        %6.1f ms\n", medianMilliseconds(5, [&] {
                    fitTo(*experiment, {match}, {{"L"}, {"c"}, {"theta"}}, [](double) { return true; });
                }));
}

} // namespace

int main(int count, char** arguments) {
    QHashSeed::setDeterministicGlobalSeed(); // as the program does
    const QCoreApplication application(count, arguments);
    try {

        chain();
        jack();
        crowds();
        families();
        stiff();
        ramps();
        bestAngle();
        measurements();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

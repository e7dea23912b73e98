// Prints the ensembles' figures in docs/performance.md.
#include "core/figures/figure.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/simulate.h"

#include <QFile>
#include <QProcess>

#include <cstdio>

using namespace llab;
using namespace llab::testing;

namespace {

constexpr int members = 4096;
constexpr const char* pendulums = LLAB_SOURCE_DIR "/tests/benchmarks/driven-pendulums.llab";

struct Cost {
    double milliseconds = 0;
    double megabytes = 0; ///< at the peak; 0 where the system does not tell
};

Cost sweeps(int processes, int threads, int count) {
    std::vector<QProcess> running(processes);
    Cost cost;
    cost.milliseconds = millisecondsFor([&] {
        for (QProcess& process : running) {
            process.setStandardOutputFile(QProcess::nullDevice());
            process.start(LLAB_PROGRAM, {"sweep", pendulums, "--vary", QString("A=0.9:1.5:%1").arg(count), "--threads",
                                         QString::number(threads)});
        }
        for (QProcess& process : running)
            while (process.state() != QProcess::NotRunning && !process.waitForFinished(50))
                if (QFile status(QString("/proc/%1/status").arg(process.processId())); status.open(QFile::ReadOnly))
                    cost.megabytes =
                        std::max(cost.megabytes,
                                 QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1000);
    });
    return cost;
}

void scaling() {
    std::vector<double> byThreads;
    std::vector<double> byProcesses;
    for (int repeat = 0; repeat < 3; ++repeat) {
        const double alone = sweeps(1, 1, 4 * members).milliseconds;
        byThreads.push_back(alone / sweeps(1, 2, 4 * members).milliseconds);
        byProcesses.push_back(alone / sweeps(2, 1, 2 * members).milliseconds);
    }
    std::printf("Gain from two threads %.2f, from two processes %.2f\n", median(byThreads), median(byProcesses));
    for (const int count : {members, 10 * members, 100 * members}) {
        const Cost cost = sweeps(1, 2, count);
        std::printf("sweep of %6d on two threads   %5.1f µs each   %.0f MB\n", count, 1000 * cost.milliseconds / count,
                    cost.megabytes);
    }
}

void flipMap() {
    const auto experiment = buildExperiment(lesson("flip-map"));
    std::vector<double> firsts;
    const double whole = medianMilliseconds(3, [&] {
        QElapsedTimer clock;
        clock.start();
        figureOf(
            *experiment, experiment->project->analyses[0], [](double) { return true; },
            [&](const Figure& part) {
                if (clock.isValid() && part.raster && std::isfinite(part.raster->cells.back())) {
                    firsts.push_back(static_cast<double>(clock.elapsed()));
                    clock.invalidate();
                }
            });
    });
    std::printf("Flip map, 256×256   %.0f ms, its first whole picture after %.0f ms\n", whole, median(firsts));
}

} // namespace

int main(int count, char** arguments) {
    QHashSeed::setDeterministicGlobalSeed(); // as the program does
    const QCoreApplication application(count, arguments);
    try {
        flipMap();
        scaling();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

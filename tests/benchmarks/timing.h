#pragma once

#include "tests/support/simulate.h"

#include <QElapsedTimer>
#include <QProcess>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <stdexcept>
#include <vector>

namespace llab::testing {

inline QString workload(const QString& name) {
    return loadText(LLAB_SOURCE_DIR "/tests/benchmarks/" + name + ".llab");
}

template <typename Work>
double millisecondsFor(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The processor's time, as the peers count theirs.
template <typename Work>
double processorMillisecondsFor(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

template <typename Work>
double medianMilliseconds(int repeats, const Work& work) {
    std::vector<double> times(repeats);
    std::ranges::generate(times, [&] { return millisecondsFor(work); });
    return median(times);
}

struct PeerRun {
    double milliseconds = 0;
    std::vector<double> results;
};

/// A peer has a process of its own, so that nothing of ours can slow it. It prints its time and then its results.
inline PeerRun runPeer(const QString& program, const QStringList& arguments) {
    QProcess peer;
    peer.start(program, arguments);
    if (!peer.waitForFinished(-1) || peer.exitCode() != 0)
        throw std::runtime_error(qPrintable(program + " failed"));
    PeerRun run{peer.readLine().toDouble(), {}};
    while (peer.canReadLine())
        run.results.push_back(peer.readLine().toDouble());
    return run;
}

} // namespace llab::testing

#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <vector>

namespace llab::testing {

template <typename Work>
double millisecondsFor(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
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

} // namespace llab::testing

#include "core/run/replay.h"
#include "core/numerics/roots.h"

#include <algorithm>

namespace llab {

Replay::Replay(const std::shared_ptr<const Experiment>& experiment)
    : run_(experiment, Run::Rows::SamplesAndJumps), sample_(experiment->sample) {
    constexpr std::size_t mostBytes = 64'000'000;
    // Roughly what a member keeps: some states, the series of its step and guards, and the implicit method's matrices.
    const Program& program = *experiment->program;
    const std::size_t n = program.layout.coordinates;
    const std::size_t numbers =
        500 + 10 * (program.layout.size() + n * n) + 2 * (n + program.restraints.size()) * seriesStride;
    mostStops_ = std::clamp<std::size_t>(mostBytes / (experiment->members.size() * numbers * sizeof(double)), 16, 4096);
    stops_.push_back({run_.checkpoint(), past_});
}

void Replay::remember() {
    if (past_.reached <= stops_.back().past.reached || ++chunksSinceStop_ < chunksBetween_)
        return;
    chunksSinceStop_ = 0;
    stops_.push_back({run_.checkpoint(), past_});
    if (stops_.size() < mostStops_)
        return;
    for (std::size_t i = 1; 2 * i < stops_.size(); ++i)
        stops_[i] = std::move(stops_[2 * i]);
    stops_.resize((stops_.size() + 1) / 2);
    chunksBetween_ *= 2;
}

Chunk Replay::next(double until) {
    // One step of a crowd may cost as much as a thousand of a pendulum, and a slider is waiting.
    constexpr int mostMilliseconds = 8;
    Chunk chunk = run_.next(until, QDeadlineTimer(mostMilliseconds, Qt::PreciseTimer));
    past_.reached = chunk.reached;
    past_.ends.insert(past_.ends.end(), chunk.ends.begin(), chunk.ends.end());
    if (chunk.conclusion)
        past_.conclusion = chunk.conclusion;
    remember();
    if (std::exchange(hasGoneBack_, false)) {
        chunk.ends = past_.ends;
        chunk.conclusion = past_.conclusion;
    }
    if (chunk.reached < from_ && !hasReached(until)) {
        chunk.values = std::vector<double>();
        chunk.kinds.clear();
        chunk.events.clear();
    }
    return chunk;
}

void Replay::goBackTo(double time) {
    from_ = time - sample_; // so that there is a row at or before it
    const auto later = std::ranges::lower_bound(stops_.begin() + 1, stops_.end(), from_, {},
                                                [](const Stop& stop) { return stop.past.reached; });
    later[-1].restore();
    past_ = later[-1].past;
    hasGoneBack_ = true;
}

} // namespace llab

#pragma once

#include "core/run/run.h"

namespace llab {

/// A run that can go back. It keeps checkpoints, so that costs about one chunk. When they fill their memory, every
/// other one is dropped.
class Replay {
public:
    explicit Replay(const std::shared_ptr<const Experiment>& experiment);

    /// As for a `Run`. A chunk that ends before the time last gone back to has no rows, but still tells of the
    /// progress.
    Chunk next(double until);
    bool hasReached(double until) const { return run_.hasReached(until); }
    std::optional<Diagnostic> failure() const { return run_.failure(); }

    /// From now on it gives the rows from `time` on, and says again which members have ended and what was concluded.
    void goBackTo(double time);

private:
    struct Stop {
        Checkpoint restore;
        Chunk past; ///< with no rows or events
    };

    void remember();

    Run run_;
    const double sample_;
    std::size_t mostStops_;
    std::vector<Stop> stops_;
    std::int64_t chunksBetween_ = 1;
    std::int64_t chunksSinceStop_ = 0;
    Chunk past_;
    double from_ = 0;
    bool hasGoneBack_ = false;
};

} // namespace llab

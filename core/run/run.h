#pragma once

#include "core/run/chunk.h"
#include "core/run/experiment.h"
#include "core/solve/motion.h"

namespace llab {

/// Steps the original and its twins, each on its own, and reads them off at the same times. It needs no thread.
class Run {
public:
    enum class Rows { Samples, SamplesAndJumps };

    Run(std::shared_ptr<const Experiment> experiment, Rows rows);

    /// The next stretch, going no further than the first sample at or after `until`. It takes a few milliseconds.
    Chunk next(double until);
    /// Whether that sample has been given, or the run has ended or failed.
    bool hasReached(double until) const { return failure() || moving_.empty() || (sampled_ && *sampled_ >= until); }
    /// Why the run cannot go on.
    std::optional<Diagnostic> failure() const { return isFailureDue_ ? failure_ : std::nullopt; }

private:
    double nextSampleTime() const;
    void addRow(Chunk& chunk, double time, RowKind kind);
    void addSample(Chunk& chunk, double time);
    void advance(Chunk& chunk, int member, double sampleTime);
    void retire(Chunk& chunk, int member, double time);

    std::shared_ptr<const Experiment> experiment_;
    Rows rows_;
    Grid grid_;
    std::vector<std::unique_ptr<Motion>> motions_;
    std::vector<int> moving_; ///< the members that have not reached their goals
    std::int64_t nextIndex_ = 0;
    std::optional<double> sampled_; ///< the time of the last sample
    std::optional<Diagnostic> failure_;
    bool isFailureDue_ = false; ///< one at the very end matters only if the run is taken further
};

} // namespace llab

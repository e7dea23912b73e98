#pragma once

#include "core/run/chunk.h"
#include "core/run/experiment.h"
#include "core/solve/motion.h"

namespace llab {

/// Steps the original and its twins, each on its own, and reads them off at the same times. It needs no thread.
class Run {
public:
    /// All but `Samples` also work out the results.
    enum class Rows { Samples, SamplesAndJumps, LastOnly };

    Run(std::shared_ptr<const Experiment> experiment, Rows rows);

    /// The next stretch, going no further than the first sample at or after `until`. It takes a few milliseconds.
    Chunk next(double until);
    /// Whether that sample has been given, or the run has ended or failed.
    bool hasReached(double until) const { return failure() || moving_.empty() || (sampled_ && *sampled_ >= until); }
    /// Why the run cannot go on.
    std::optional<Diagnostic> failure() const { return isFailureDue_ ? failure_ : std::nullopt; }

private:
    double nextSampleTime() const;
    Row rowAt(double time);
    static void addRow(Chunk& chunk, Row row, RowKind kind);
    void addSample(Chunk& chunk, Row row);
    void cover(double time);
    void advance(Chunk& chunk, int member, double sampleTime);
    void retire(Chunk& chunk, int member, double time);
    void conclude(Chunk& chunk, Row last);
    void audit(Chunk& chunk);

    std::shared_ptr<const Experiment> experiment_;
    Rows rows_;
    Grid grid_;
    std::vector<std::unique_ptr<Motion>> motions_;
    std::vector<int> moving_; ///< the members that have not reached their goals
    std::vector<Tally> tallies_;
    std::vector<double> row_;
    std::int64_t nextIndex_ = 0;
    std::optional<double> sampled_; ///< the time of the last sample
    std::optional<Diagnostic> failure_;
    bool isFailureDue_ = false; ///< one at the very end matters only if the run is taken further
    bool isConcluded_ = false;
};

/// Is told the share of some work that is done, and returns false to cancel it.
using Progress = std::function<bool(double)>;
/// Thrown from deep within such work, and caught where it began.
struct Cancelled : std::exception {};

/// Runs an experiment to its end, keeping no samples. Gives nothing if it is cancelled. Throws a `Fault` if it fails.
std::optional<Conclusion> runToEnd(const std::shared_ptr<const Experiment>& experiment, const Progress& progress);

} // namespace llab

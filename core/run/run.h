#pragma once

#include "core/experiment/experiment.h"
#include "core/motion/motion.h"
#include "core/numerics/progress.h"
#include "core/run/chunk.h"
#include "core/run/surprises.h"
#include <QDeadlineTimer>

namespace llab {

/// Steps the original and its twins, each on its own, and reads them off at the same times. It needs no thread.
class Run {
public:
    /// All but `Samples` also work out the results.
    enum class Rows { Samples, SamplesAndJumps, LastOnly };

    Run(std::shared_ptr<const Experiment> experiment, Rows rows);
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    /// The next stretch, going no further than the first sample at or after `until`. It mostly takes a few
    /// milliseconds, and ends early at a `deadline`.
    Chunk next(double until, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Whether that sample has been given, or the run has ended or failed.
    bool hasReached(double until) const {
        return failure() || standing_.moving.empty() || (standing_.sampled && *standing_.sampled >= until);
    }
    /// Why the run cannot go on.
    std::optional<Diagnostic> failure() const { return standing_.isFailureDue ? standing_.failure : std::nullopt; }

    Checkpoint checkpoint();

private:
    double nextSampleTime() const;
    /// With a `reader`, only what that reads is sure to be there.
    Row rowAt(double time, const Tally* reader = nullptr);
    static void addRow(Chunk& chunk, Row row, RowKind kind);
    void addSample(Chunk& chunk, Row row);
    void cover(double time);
    void advance(Chunk& chunk, int member, double sampleTime);
    void advanceMotion(Chunk& chunk, int member);
    void watchDrawing(int member, double time);
    void endEarly(Chunk& chunk, const Fault& fault);
    void retire(Chunk& chunk, int member, double time);
    void conclude(Chunk& chunk, Row last);
    void audit(Chunk& chunk);

    std::shared_ptr<const Experiment> experiment_;
    Rows rows_;
    Grid grid_;
    std::vector<std::unique_ptr<Motion>> motions_;
    std::vector<double> row_;
    std::vector<double> room_; ///< in which a chunk's rows grow, so that they are copied only once

    /// How far it has come, apart from the motions.
    struct Standing {
        std::vector<int> moving; ///< the members that have not reached their goals
        std::vector<Tally> tallies;
        std::int64_t nextIndex = 0;
        std::optional<double> sampled; ///< the time of the last sample
        std::optional<Diagnostic> failure;
        bool isFailureDue = false; ///< one at the very end matters only if the run is taken further
        bool isConcluded = false;
        std::vector<Diagnostic> earlyEnds;
        std::vector<double> beforeEvent;    ///< the row before the last event, where the run may end early
        std::optional<Surprises> surprises; ///< of the original, if it is a drawing
    } standing_;
};

/// Runs an experiment to its end, keeping no samples. Gives nothing if it is cancelled. Throws a `Fault` if it fails.
std::optional<Conclusion> runToEnd(const std::shared_ptr<const Experiment>& experiment, const Progress& progress);

} // namespace llab

#pragma once

#include "core/experiment/experiment.h"
#include "core/run/chunk.h"

namespace llab {

/// The part of a run that is in memory: rows in the order of time, without a gap.
class Trajectory {
public:
    explicit Trajectory(std::shared_ptr<const Experiment> experiment) : experiment_(std::move(experiment)) {}

    const Experiment& experiment() const { return *experiment_; }
    const std::shared_ptr<const Experiment>& sharedExperiment() const { return experiment_; }

    void append(std::shared_ptr<const Chunk> chunk);
    /// Without the chunks that end before `time`.
    Trajectory from(double time) const;
    std::size_t bytes() const { return static_cast<std::size_t>(rowCount()) * experiment_->rowSize() * sizeof(double); }

    int rowCount() const { return ends_.empty() ? 0 : ends_.back(); }
    Row row(int index) const;
    RowKind kind(int index) const;
    double startTime() const { return rowCount() > 0 ? row(0)[0] : 0; }
    double endTime() const { return rowCount() > 0 ? row(rowCount() - 1)[0] : 0; }
    /// Throws a `Fault` if `time` lies outside the rows.
    void requireKnown(double time) const;
    /// The last row at or before `time`, or the first of all.
    int rowAt(double time) const;
    /// The state at any time, interpolated between rows, and never across a jump.
    std::vector<double> stateAt(double time) const;
    /// The same, with each member that has reached its goal left where it was then.
    std::vector<double> lastStateAt(double time) const;
    /// Whether every member has reached its goal, so that there will be no more rows.
    bool hasEnded() const { return goals_.size() == experiment_->members.size(); }
    /// How far a time axis should reach.
    double horizon() const {
        return hasEnded() && endTime() > 0 ? endTime() : std::max(endTime(), experiment_->duration);
    }

    const std::optional<Conclusion>& conclusion() const { return conclusion_; }
    /// As of the last chunk.
    std::optional<double> imbalance() const { return imbalance_; }
    const std::vector<Diagnostic>& doubts() const { return doubts_; }

    /// The indices of the rows that are samples.
    const std::vector<int>& samples() const { return samples_; }
    const std::vector<Event>& events() const { return events_; }
    /// The rows just before and just after an event. At t = 0, the first is the start as it was given.
    std::pair<Row, Row> around(const Event& event) const;

private:
    std::pair<const Chunk*, int> locate(int index) const;

    std::shared_ptr<const Experiment> experiment_;
    std::vector<std::shared_ptr<const Chunk>> chunks_;
    std::vector<int> ends_; ///< the number of rows up to the end of each chunk
    std::vector<int> samples_;
    std::vector<Event> events_;
    std::optional<Conclusion> conclusion_;
    std::optional<double> imbalance_;
    std::vector<Diagnostic> doubts_;
    std::vector<std::pair<int, double>> goals_; ///< the members that have reached them, and when
};

/// Runs an experiment up to `until`, on this thread. Throws a `Fault` if the run stops early or is too large to keep.
std::shared_ptr<const Trajectory> computeRun(const std::shared_ptr<const Experiment>& experiment, double until);

} // namespace llab

#pragma once

#include "core/program/event.h"
#include "core/readings/tally.h"

namespace llab {

/// Beside the samples, a run can give the two sides of each instant at which something may jump.
enum class RowKind : std::uint8_t { Sample, BeforeJump, AfterJump };

/// What is known once a run has reached its duration or its goal.
struct Conclusion {
    std::vector<Results> results; ///< of each member, if the project has any
    std::vector<Diagnostic> warnings;
    std::vector<Diagnostic> doubts; ///< only from `runToEnd`: those of its last chunk
    bool missesGoal = false;        ///< `until` never turned true
};

/// A stretch of a run.
struct Chunk {
    int rowSize = 0;
    std::vector<double> values;
    std::vector<RowKind> kinds;
    std::vector<Event> events;
    double reached = 0;                       ///< the time up to which the run is known
    std::vector<std::pair<int, double>> ends; ///< the members that reach their goals in it, and when
    std::optional<Conclusion> conclusion;
    std::optional<double> imbalance; ///< the original's, up to here
    std::vector<Diagnostic> doubts;  ///< all that the run's checks of itself have found up to here

    int rowCount() const { return static_cast<int>(kinds.size()); }
    Row row(int index) const { return Row(values).subspan(static_cast<std::size_t>(index) * rowSize, rowSize); }
};

} // namespace llab

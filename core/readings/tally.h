#pragma once

#include "core/numerics/chebyshev.h"
#include "core/readings/probe.h"

namespace llab {

/// A project's results, compiled.
struct ResultModel {
    std::vector<Reduction> reductions;
    Probe operands; ///< on rows: what each reduction looks at
    Probe results;  ///< on the reductions' values
    bool namesATwin = false;
};

ResultModel compileResults(Scope& scope, const Program& program);

/// What the run of the original, or of one twin, came to.
struct Results {
    std::vector<double> values;  ///< of the project's results
    std::vector<double> reduced; ///< of each reduction
    std::vector<double> times;   ///< at which a highest or lowest value fell
    bool isRough = false;        ///< a formula changed too fast to be followed
};

/// Follows a run step by step, and works out its results between the samples.
class Tally {
public:
    using RowAt = std::function<Row(double)>;

    /// The model and the members must outlive it.
    Tally(const ResultModel& model, const std::vector<Setup>& members, int member);

    /// The places in a member's record that `cover` reads.
    std::span<const int> wantedOf(int member) const { return wanted_[member]; }
    /// Takes in the motion up to `time`. `rowAt` is smooth from the last such time on, and knows both ends.
    void cover(double time, const RowAt& rowAt);
    /// `last` is the row at which the member's run ends.
    void finish(Row last);
    const std::optional<Results>& results() const { return finished_; }

private:
    using Smooth = Chebyshev<16>;

    void coverPanel(double from, double to, double share, const RowAt& rowAt);
    bool mayHidePulse(std::span<const Smooth::Values> values) const;
    void offer(int reduction, double time, double value);
    void locate(int reduction, const Smooth::Values& values, double from, double to, bool isSmooth, const RowAt& rowAt);

    const ResultModel* model_;
    Gauge operands_;
    Gauge formulas_;
    std::vector<std::vector<int>> wanted_;
    Results sofar_;
    std::vector<Slot> hazardSlots_; ///< the operands' steep arguments, then their divisors, then their powers' bases
    std::vector<double> scales_;
    double covered_ = 0;
    int spareSplits_ = 20'000;
    std::optional<Results> finished_;
};

} // namespace llab

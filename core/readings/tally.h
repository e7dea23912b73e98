#pragma once

#include "core/numerics/chebyshev.h"
#include "core/program/event.h"
#include "core/readings/peaks.h"
#include "core/readings/probe.h"
#include "core/readings/running_integral.h"

namespace llab {

/// A project's results, compiled.
struct ResultModel {
    std::vector<Reduction> reductions;
    Probe operands; ///< on rows: what each reduction looks at
    Probe weights;  ///< on rows: how much each operand would be if its accelerations were gravity's
    Probe results;  ///< on the reductions' values
    Probe bounds;   ///< on those too: for each reduction, its nth and its two limits
    std::vector<std::vector<int>> needs; ///< the reductions that each result uses, and then each reduction's limits
    QStringList marks;
    std::vector<bool> isOfState; ///< for each operand: it holds no acceleration and no force
    bool namesATwin = false;
};

ResultModel compileResults(Scope& scope, const Program& program);

/// One that follows only what `result` needs. The others then have no meaning.
ResultModel narrowedTo(ResultModel model, std::size_t result);

/// What the run of the original, or of one twin, came to.
struct Results {
    std::vector<double> values;  ///< of the project's results
    std::vector<double> noises;  ///< a value within this of 0 is 0, as far as the run can tell
    QStringList whyNone;         ///< for each value that is NaN, where more is known than that
    std::vector<double> reduced; ///< of each reduction
    std::vector<double> times;   ///< at which a highest or lowest value fell
    QStringList cautions;        ///< for each value that is a mean of cycles that differ
    bool isRough = false;        ///< a formula changed too fast to be followed

    /// Not where a step jumps from 0 to its value, which makes the noise just as large.
    bool isZero(std::size_t result) const {
        return result < noises.size() && (values[result] == 0 || std::abs(values[result]) < noises[result]);
    }
};

/// Follows a run step by step, and works out its results between the samples.
class Tally {
public:
    using RowAt = std::function<Row(double)>;

    struct Outcome {
        double value = NAN;
        QString whyNone;
    };
    using Outside = std::function<Outcome(int reduction)>;

    /// The model and the members must outlive it.
    Tally(const ResultModel& model, const std::vector<Setup>& members, int member, Outside outside);

    /// The places in a member's record that `cover` reads.
    std::span<const int> wantedOf(int member) const { return wanted_[member]; }
    /// Takes in the motion up to `time`. `rowAt` is smooth from the last such time on, and knows both ends.
    void cover(double time, const RowAt& rowAt);
    /// Whether `note` must hear of an event at that time.
    bool watches(double time) const { return time == 0 || !model_->marks.empty(); }
    /// Takes in the events of one instant, with the row just before them.
    void note(std::span<const Event> events, Row before);
    /// `last` is the row at which the member's run ends.
    void finish(Row last);
    const std::optional<Results>& results() const { return finished_; }

private:
    using Smooth = Chebyshev<16>;

    /// What is known of one reduction, beside its value.
    struct Account {
        double scale = 0; ///< the largest size that its operand has had
        double nth = 1;
        std::int64_t turns = 0; ///< of its mark
        Peaks peaks;
        std::optional<RunningIntegral> history;
        QString whyNone;
    };

    void begin(Row first);
    void followPeaks(int reduction, const Smooth::Values& values, double from, double to);
    void close(int reduction, double end);
    QString whyNoTurn(int reduction) const;
    QString whyNone(const std::vector<int>& needs) const;
    std::vector<double> noisesOf(const std::vector<double>& values, double end);
    void coverPanel(double from, double to, double share, const RowAt& rowAt);
    bool mayHidePulse(std::span<const Smooth::Values> values) const;
    void offer(int reduction, double time, double value);
    void locate(int reduction, const Smooth::Values& values, double from, double to, bool isSmooth, const RowAt& rowAt);

    const ResultModel* model_;
    Outside outside_;
    Gauge operands_;
    Gauge weights_;
    Gauge formulas_;
    Gauge bounds_;
    std::vector<std::vector<int>> wanted_;
    Results sofar_;
    std::vector<Slot> hazardSlots_; ///< the operands' steep arguments, then their divisors, then their powers' bases
    std::vector<Account> accounts_;
    double noise_; ///< of the run, as a share of a scale
    bool hasBegun_ = false;
    double covered_ = 0;
    int spareSplits_ = 20'000;
    std::optional<Results> finished_;
};

} // namespace llab

#pragma once

#include "core/program/program.h"
#include "core/program/setup.h"
#include "core/tape/refiner.h"
#include "core/tape/value_code.h"
#include "core/tape/warm_code.h"

namespace llab {

/// One instant of a run: the time, then the record of the original and of each twin.
using Row = std::span<const double>;

/// Formulas compiled to be evaluated on rows, on demand.
class Probe {
public:
    Probe() = default;
    /// A trigger may change the parameters, and rows then hold them.
    enum class Parameters { OfTheRow, AtTheStart };

    Probe(Scope& scope, const Program& program, const std::vector<Expr>& formulas,
          Parameters parameters = Parameters::OfTheRow);

    /// Whether any of them changes during a run.
    bool moves() const { return moves_; }
    const Hazards& hazards() const { return hazards_; }

private:
    friend class Gauge;

    Tape tape_{Tape::Use::Values};
    Layout layout_;
    Schedule schedule_;
    Schedule constants_;
    Refiner refiner_;
    Hazards hazards_;
    std::vector<Slot> outputs_;
    std::shared_ptr<KnownCodes<Evaluation>> codes_ = std::make_shared<KnownCodes<Evaluation>>();
    bool moves_ = false;
};

/// A probe bound to the original or to one twin. The probe must outlive it.
class Gauge {
public:
    Gauge(const Probe& probe, const std::vector<Setup>& members, int member);

    /// The formulas' values, valid until the next call. `u` is the place along a wire.
    std::span<const double> read(Row row, double u = 0);
    /// After `read`, while its row lasts: for each formula, a size of which its rounding error is about an epsilon.
    std::vector<double> sizes() const;
    /// After `read`: the value of one of the probe's hazards.
    double valueAt(Slot slot) const { return registers_[slot]; }

    /// From now on it takes more digits only where a formula would else have no value. That is enough for a picture.
    void beLenient() { isLenient_ = true; }
    /// From now on a formula needs no more digits than it has when it is this large.
    void takeScale(int formula, double scale) {
        scales_.resize(values_.size());
        scales_[formula] = scale;
    }

    /// The places in one member's record that `read` and `sizes` use.
    std::vector<int> wantedOf(int member) const;

private:
    const Probe* probe_;
    WarmCode<Evaluation> code_{*probe_->codes_};
    std::vector<double> registers_;
    std::vector<std::pair<Slot, int>> loads_; ///< with the index in the row, or -1 for u
    std::vector<double> values_;
    std::vector<double> scales_;
    bool isLenient_ = false;
    Row row_;
    int record_; ///< where its own member's stands in a row
};

} // namespace llab

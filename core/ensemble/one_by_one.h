#pragma once

#include "core/ensemble/ensemble.h"
#include "core/experiment/variants.h"

namespace llab {

/// Runs members of an ensemble through the whole engine, with its events and constraints. It belongs to one thread.
class OneByOne {
public:
    /// The experiment as `OneByOne` needs it: crossings are a trigger that does nothing. Throws a `Fault`.
    static std::shared_ptr<const Experiment> prepare(const Experiment& experiment, const Ensemble& ensemble);

    OneByOne(const Experiment& prepared, const Ensemble& ensemble);

    Fate run(std::int64_t member, const Progress& progress);

private:
    void follow(const std::shared_ptr<Experiment>& variant, Fate& fate, const Progress& progress);
    bool isWanted(const Chunk& chunk, int row, const Experiment& variant) const;

    const Ensemble& ensemble_;
    Variants variants_;
    Probe columns_;
    Probe times_; ///< the time to skip, and the period
    bool namesATwin_ = false;
};

/// The coordinates less the constraints that hold at the start, not counting those that repeat others.
int freedomOf(const Experiment& experiment);

} // namespace llab

#pragma once

#include "core/ensemble/ensemble.h"
#include "core/ensemble/lane_program.h"
#include "core/tape/evaluator.h"

namespace llab {

/// An ensemble whose members are smooth and free of constraints, compiled for blocks of lanes.
struct LaneModel {
    /// Nothing if it needs the whole engine.
    static std::optional<LaneModel> of(const Experiment& experiment, const Ensemble& ensemble);

    /// After the parameters and the starts, `setup` gives these.
    enum Setting { Duration, Skip, Period };

    LaneProgram program;
    int parameters = 0;
    int coordinates = 0;
    Evaluator setup; ///< from the varied values
    Evaluator cells; ///< from the parameters, t, the coordinates and the rates
    /// Over the program's levels, each positive where it is true. Where crossings are read, theirs is the last.
    Condition until;
    std::vector<bool> isStrict;
    bool hasUntil = false;
};

} // namespace llab

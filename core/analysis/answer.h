#pragma once

#include "core/run/run.h"

namespace llab {

/// Whether an acceleration that was derived by hand is the program's.
struct AnswerCheck {
    struct Value {
        QString name;
        double value = 0;
        QString unit;
    };

    int statesCompared = 0;
    bool agrees = true;
    bool isOpposite = false;           ///< it is right but for its sign
    bool agreesAtPresentValues = true; ///< and is wrong only for other parameters or starts

    // The first state at which they differ.
    std::vector<Value> state;
    double answer = 0;
    double truth = 0;
};

/// Compares the two along the project's own run, and along runs with other parameters and starts, so that L = 1 hides
/// no missing L. Throws a `Fault` for an answer that cannot be evaluated.
AnswerCheck checkAnswer(const Experiment& experiment, int coordinate, const Formula& answer, const Progress& progress);

} // namespace llab

#pragma once

#include "core/run/run.h"

namespace llab {

/// What a student's answer to a question is worth.
struct Mark {
    /// One that is `Noted` is left to the instructor.
    enum class Kind { Unanswered, Right, Wrong, Unmarked, Noted };

    Kind kind = Kind::Unanswered;
    QString remark; ///< a hint, or why it cannot be marked
    double truth = NAN;
    bool needsTrials = false; ///< it is a formula, which the present values alone cannot mark
    double given = NAN;
    bool isOfOtherValues = false; ///< it is wrong only there
    bool isBeyondUs = false;      ///< it is unmarked through no fault of its own
};

/// At the present values. Without a `conclusion`, a question that needs the run's results is left unmarked.
Mark firstMarkOf(const Experiment& experiment, const Question& question, const std::optional<Conclusion>& conclusion);
/// The same, with a formula tried at other values too, so that L = 1 hides no missing L. That may take further runs.
Mark markOf(
    const Experiment& experiment, const Question& question, const std::optional<Conclusion>& conclusion,
    const Progress& progress = [](double) { return true; });

} // namespace llab

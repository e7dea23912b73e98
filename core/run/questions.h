#pragma once

#include "core/run/chunk.h"
#include "core/run/experiment.h"

namespace llab {

/// What a student's answer to a question is worth.
struct Mark {
    enum class Kind { Unanswered, Right, Wrong, Unmarked };

    Kind kind = Kind::Unanswered;
    QString remark; ///< a hint, or why it cannot be marked
    double truth = NAN;
};

/// At the present values. Without a `conclusion`, a question that needs the run's results is left unmarked.
Mark markOf(const Experiment& experiment, const Question& question, const std::optional<Conclusion>& conclusion);

/// A warning for each preset, link, question and measurement that names something which is not there. The project
/// runs all the same.
std::vector<Diagnostic> checkClasswork(Scope& scope);

} // namespace llab

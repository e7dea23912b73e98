#pragma once

#include "core/experiment/experiment.h"

namespace llab {

/// A question's answer with the outcomes of a run put in, and whether all that it names are known. Where one is not,
/// 1 stands for it. The experiment and the results are as for `Subject::outcomesOf`.
std::pair<Formula, bool> answerOf(const Project& project, const Question& question,
                                  const Experiment* experiment = nullptr, std::span<const Results> results = {});

/// A warning for each preset, link, question and measurement that names something which is not there. The project
/// runs all the same.
std::vector<Diagnostic> checkClasswork(Scope& scope);

} // namespace llab

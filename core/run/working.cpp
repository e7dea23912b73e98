#include "core/run/working.h"

#include "core/ramps/working.h"

namespace llab {

Derivation workingOf(const Experiment& experiment) {
    return experiment.race ? workingOf(*experiment.race, *experiment.project->ramps)
                           : deriveStepByStep(experiment.project);
}

std::vector<Math> equationsOf(const Experiment& experiment) {
    return experiment.race ? workingOf(experiment).equations : deriveEquations(experiment.project);
}

} // namespace llab

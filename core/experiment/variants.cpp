#include "core/experiment/variants.h"
#include "core/formula/parser.h"

namespace llab {

Variants::Variants(const Experiment& experiment) : scope_(experiment.blueprint), values_(scope_) {
    base_.project = experiment.project;
    base_.blueprint = experiment.blueprint;
    base_.program = experiment.program;
    base_.results = experiment.results;
    base_.sets = experiment.sets;
    for (const Assignment& set : experiment.sets)
        values_.set(set, values_.evaluate(set.value, Context::Start));
}

std::shared_ptr<Experiment> Variants::with(std::span<const Named> targets, std::span<const double> values,
                                           bool withTwins) const {
    auto variant = std::make_shared<Experiment>(base_);
    Values own = values_;
    for (std::size_t i = 0; i < targets.size(); ++i)
        own.set(targets[i], values[i]);
    // Such results make variants of this one in their turn.
    for (std::size_t i = 0; i < targets.size() && std::ranges::any_of(base_.results->reductions, &Reduction::isOutside);
         ++i)
        variant->sets.push_back({targets[i], numberFormula(values[i])});
    bindValues(*variant, own, withTwins || base_.results->namesATwin);
    return variant;
}

QString unitOfSettable(const Experiment& experiment, const Named& target) {
    settable(*experiment.project, target);
    const std::vector<Parameter>& parameters = experiment.project->parameters;
    const int parameter = indexOf(parameters, target.name);
    if (parameter >= 0)
        return parameters[parameter].unit;
    const int column = indexOf(experiment.columns.list, target.name);
    return column >= 0 ? experiment.columns.list[column].unit : QString();
}

} // namespace llab

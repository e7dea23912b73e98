#pragma once

#include "core/experiment/experiment.h"
#include "core/readings/values.h"

namespace llab {

/// One experiment again and again with other parameters or starts, without its views. It belongs to one thread.
class Variants {
public:
    explicit Variants(const Experiment& experiment);
    Variants(const Variants&) = delete;
    Variants& operator=(const Variants&) = delete;

    /// Throws a `Fault` for a name that cannot be set, or a start that is refused. Twins are left out
    /// unless they are asked for or a result needs them.
    std::shared_ptr<Experiment> with(std::span<const Named> targets, std::span<const double> values,
                                     bool withTwins = false) const;

private:
    Experiment base_;
    mutable Scope scope_;
    Values values_;
};

/// The unit of a parameter, a coordinate or a rate. Throws a `Fault` if `target` is none of these.
QString unitOfSettable(const Experiment& experiment, const Named& target);

} // namespace llab

#pragma once

#include "core/tape/machine_code.h"
#include "core/tape/series.h"
#include "core/tape/warm_code.h"

#include <functional>

namespace llab {

using Expansion = std::function<void(double* registers, const double* weights, double unit)>;

/// `FreeMotion::expand` as machine code, which gives the same bits. It needs nothing of `motion` afterwards.
/// Empty where this build or processor has none, or the tape is too long to gain by it.
Expansion machineCodeFor(const FreeMotion& motion, int width = machineWidth());

/// Interprets one system's free motion, until it has gone on for long enough to be worth compiling.
class FreeExpander {
public:
    explicit FreeExpander(KnownCodes<Expansion>& codes) : code_(codes) {}

    void expand(const FreeMotion& motion, double* registers, const double* weights, double unit);

private:
    WarmCode<Expansion> code_;
};

} // namespace llab

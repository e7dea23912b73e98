#pragma once

#include "core/tape/machine_code.h"
#include "core/tape/series.h"

#include <functional>

namespace llab {

using Expansion = std::function<void(double* registers, const double* weights, double unit)>;

/// `FreeMotion::expand` as machine code, which gives the same bits. It needs nothing of `motion` afterwards.
/// Empty where this build or processor has none, or the tape is too long to gain by it.
Expansion machineCodeFor(const FreeMotion& motion, int width = machineWidth());

/// Interprets one system's free motion, until it has gone on for long enough to be worth compiling.
class FreeExpander {
public:
    void expand(const FreeMotion& motion, double* registers, const double* weights, double unit) {
        constexpr int stepsBeforeCompiling = 300; // they take about as long as that does
        if (++steps_ == stepsBeforeCompiling)
            std::tie(code_, order_) = std::pair(machineCodeFor(motion), motion.order);
        if (code_ && order_ == motion.order)
            code_(registers, weights, unit);
        else
            motion.expand(registers, weights, unit);
    }

private:
    std::int64_t steps_ = 0;
    Expansion code_;
    int order_ = 0;
};

} // namespace llab

#pragma once

#include "core/tape/machine_code.h"
#include "core/tape/series.h"
#include "core/tape/value_code.h"

#include <functional>
#include <mutex>

namespace llab {

using Expansion = std::function<void(double* registers, const double* weights, double unit)>;

/// `FreeMotion::expand` as machine code, which gives the same bits. It needs nothing of `motion` afterwards.
/// Empty where this build or processor has none, or the tape is too long to gain by it.
Expansion machineCodeFor(const FreeMotion& motion, int width = machineWidth());

/// A program's machine code for its free motion. A copy has working memory of its own.
struct FreeCode {
    Expansion expand;
    Evaluation evaluate; ///< order 0, in the same registers
};

/// What one program has had compiled, by order, so that its next run need not wait. Any thread may ask.
class FreeCodes {
public:
    FreeCode known(int order);
    FreeCode compile(const FreeMotion& motion, const Schedule& values);

private:
    std::mutex mutex_;
    std::map<int, FreeCode> known_;
};

/// Interprets one system's free motion, until it has gone on for long enough to be worth compiling.
class FreeExpander {
public:
    explicit FreeExpander(FreeCodes& codes) : codes_(codes) {}

    /// `values` gives order 0.
    void expand(const FreeMotion& motion, const Schedule& values, double* registers, const double* weights,
                double unit);
    /// Empty until it is compiled.
    const Evaluation& evaluation() const { return code_.evaluate; }

private:
    FreeCodes& codes_;
    std::int64_t steps_ = 0;
    FreeCode code_;
    int order_ = 0;
};

} // namespace llab

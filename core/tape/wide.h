#pragma once

#include "core/tape/tape.h"

namespace llab {

/// Registers of many digits, whose exponents do not overflow.
class WideRegisters {
public:
    WideRegisters(std::span<const double> values, int bits);
    WideRegisters(const WideRegisters&) = delete;
    WideRegisters& operator=(const WideRegisters&) = delete;
    ~WideRegisters();

    void load(const Tape::Literal& literal);
    /// To the exact sum.
    void set(Slot slot, double value, double addition = 0);
    void evaluate(const Schedule& schedule);
    double value(Slot slot) const;

private:
    struct Wide;
    std::vector<Wide> numbers_;
    std::vector<std::uint64_t> digits_;
};

/// Runs a schedule in the platform's long double, whose range is often wide enough, and which is far quicker.
std::vector<double> evaluateInLongRange(const Schedule& schedule, std::span<const double> values);

} // namespace llab

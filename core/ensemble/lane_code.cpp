#include "core/ensemble/lane_code.h"

#include "core/tape/machine_code.h"

namespace llab::traced {
namespace {

constexpr int vectorsInARow = 4;

struct Terms {
    Trace* trace = nullptr;
    int lanes = 0;
    LaneRow first = 0;

    Terms from(LaneRow row) const { return {trace, lanes, first + row}; }
    Real operator[](int k) const { return trace->load({0, (first + k) * lanes}, lanes / vectorsInARow); }
    void set(int k, const Real& value) const { trace->store({0, (first + k) * lanes}, value, lanes / vectorsInARow); }
};

#include "core/ensemble/lane_series.inl"

LaneCode compile(const LaneProgram& program, int lanes) {

    Trace trace(Trace::Rounding::Fused, lanes / vectorsInARow);
    const Terms memory{&trace, lanes};
    startSeries(program, memory);
    for (int k = 1; k < program.order; ++k)
        expandOrder(program, memory, k);
    const MachineCode code = assemble(trace);
    if (!code)
        return {};
    return [code, lanes](double* block) {
        for (int lane = 0; lane < lanes; lane += lanes / vectorsInARow)
            code(block + lane, nullptr, nullptr, nullptr);
    };
}

} // namespace
} // namespace llab::traced

llab::LaneCode llab::machineCodeFor(const LaneProgram& program, int lanes) {
    constexpr std::size_t longest = 200; // beyond it the code outgrows the processor's caches
    const bool isAvx = lanes >= 4 * traced::vectorsInARow;

    return isAvx && machineWidth() > 0 && program.recurrences.size() <= longest ? traced::compile(program, lanes)
                                                                                : LaneCode();
}

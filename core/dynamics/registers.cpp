#include "core/dynamics/registers.h"

namespace llab {

Registers::Registers(const Program& program, std::span<const double> parameters, std::ptrdiff_t stride)
    : program_(program), stride_(stride), numbers_(program.tape.size() * stride) {
    program.tape.loadLiterals(data(), stride);
    bind(parameters);
}

void Registers::bind(std::span<const double> parameters) {
    for (int i = 0; i < std::ssize(parameters); ++i)
        *at(program_.time + 1 + i) = parameters[i];
    evaluate(program_.constants, data(), stride_);
}

bool Registers::hasParametersOf(const State& state) const {
    for (int i = 0; i < program_.layout.parameters; ++i)
        if (state[program_.layout.parameter(i)] != (*this)[program_.time + 1 + i])
            return false;
    return true;
}

bool Registers::load(const State& state) {
    const bool rebinds = !hasParametersOf(state);
    if (rebinds)
        bind(std::span(state.values).subspan(program_.layout.parameter(0), program_.layout.parameters));
    for (Slot slot = 0; slot < program_.time; ++slot)
        *at(slot) = state[slot];
    *at(program_.time) = state.time;
    return rebinds;
}

bool Registers::holds(const State& state) const {
    for (Slot slot = 0; slot < program_.time; ++slot)
        if (state[slot] != (*this)[slot])
            return false;
    return state.time == (*this)[program_.time] && hasParametersOf(state);
}

void Registers::run(const Schedule& schedule, const Refiner& refiner, bool isDelicate) {
    evaluate(schedule, data(), stride_);
    refine(refiner, isDelicate);
}

void Registers::refine(const Refiner& refiner, bool isDelicate) {
    if (refiner.mayBeNeeded() && (isDelicate ? refiner.isNeeded(data(), stride_) : refiner.lacksValue(data(), stride_)))
        refiner.refine(data(), stride_);
}

} // namespace llab

#include "core/tape/wide.h"

#include <mpfr.h>

#include <cmath>

namespace llab {
namespace {

constexpr mpfr_rnd_t nearest = MPFR_RNDN;

void applyWidely(Op op, mpfr_ptr out, mpfr_srcptr a, mpfr_srcptr b) {
    using Unary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
    using Binary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
    constexpr std::array<std::pair<Op, Binary>, 8> binaries{{{Op::Multiply, mpfr_mul},
                                                             {Op::Add, mpfr_add},
                                                             {Op::Subtract, mpfr_sub},
                                                             {Op::Divide, mpfr_div},
                                                             {Op::Power, mpfr_pow},
                                                             {Op::Atan2, mpfr_atan2},
                                                             {Op::Min, mpfr_min},
                                                             {Op::Max, mpfr_max}}};
    constexpr std::array<std::pair<Op, Unary>, 15> unaries{{{Op::Negate, mpfr_neg},
                                                            {Op::Sqrt, mpfr_sqrt},
                                                            {Op::Exp, mpfr_exp},
                                                            {Op::Log, mpfr_log},
                                                            {Op::Tan, mpfr_tan},
                                                            {Op::Asin, mpfr_asin},
                                                            {Op::Acos, mpfr_acos},
                                                            {Op::Atan, mpfr_atan},
                                                            {Op::Sinh, mpfr_sinh},
                                                            {Op::Cosh, mpfr_cosh},
                                                            {Op::Tanh, mpfr_tanh},
                                                            {Op::Asinh, mpfr_asinh},
                                                            {Op::Acosh, mpfr_acosh},
                                                            {Op::Atanh, mpfr_atanh},
                                                            {Op::Abs, mpfr_abs}}};
    if (mpfr_nan_p(a) || mpfr_nan_p(b))
        mpfr_set_nan(out);
    else if (const auto binary = std::ranges::find(binaries, op, &std::pair<Op, Binary>::first);
             binary != binaries.end())
        binary->second(out, a, b, nearest);
    else if (const auto unary = std::ranges::find(unaries, op, &std::pair<Op, Unary>::first); unary != unaries.end())
        unary->second(out, a, nearest);
    else // sign, step and mod
        mpfr_set_d(out, applyOp(op, mpfr_get_d(a, nearest), mpfr_get_d(b, nearest)), nearest);
}

long double applyInLongRange(Op op, long double a, long double b) {
    switch (op) {
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Negate:
        return -a;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Power:
        return std::pow(a, b);
    case Op::Sqrt:
        return std::sqrt(a);
    case Op::Exp:
        return std::exp(a);
    case Op::Log:
        return std::log(a);
    case Op::Sinh:
        return std::sinh(a);
    case Op::Cosh:
        return std::cosh(a);
    default:
        return applyOp(op, static_cast<double>(a), static_cast<double>(b));
    }
}

/// MPFR keeps its range of exponents and its constants for each thread.
struct ThreadOfMpfr {
    ThreadOfMpfr() {
        mpfr_set_emax(mpfr_get_emax_max());
        mpfr_set_emin(mpfr_get_emin_min());
    }
    ~ThreadOfMpfr() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

} // namespace

std::vector<double> evaluateInLongRange(const Schedule& schedule, std::span<const double> values) {
    std::vector<long double> registers(values.begin(), values.end());
    for (const Instruction& step : schedule) {
        const long double a = registers[step.a];
        registers[step.out] = step.code == Code::Gate && a == 0 ? 0 : applyInLongRange(step.op, a, registers[step.b]);
        if (step.code == Code::SinCos)
            registers[step.out + 1] = std::cos(static_cast<double>(a));
    }
    return {registers.begin(), registers.end()};
}

struct WideRegisters::Wide {
    mpfr_t number;
};

WideRegisters::WideRegisters(std::span<const double> values, int bits) : numbers_(values.size()) {
    thread_local const ThreadOfMpfr thread;
    const std::size_t words = (mpfr_custom_get_size(bits) + 7) / 8;
    digits_.resize(values.size() * words);
    for (std::size_t i = 0; i < values.size(); ++i) {
        mpfr_ptr number = numbers_[i].number;
        // NOLINTNEXTLINE(readability-redundant-parentheses): they choose the function over the macro
        (mpfr_custom_init_set)(number, MPFR_ZERO_KIND, 0, bits, &digits_[i * words]);
        if (values[i] != 0)
            mpfr_set_d(number, values[i], nearest);
    }
}

WideRegisters::~WideRegisters() = default;

void WideRegisters::load(const Tape::Literal& literal) {
    mpfr_ptr out = numbers_[literal.slot].number;
    if (!literal.typed) {
        mpfr_const_pi(out, nearest);
    } else if (literal.typed->isExact()) {
        set(literal.slot, static_cast<double>(literal.typed->numerator()));
        mpfr_div_d(out, out, static_cast<double>(literal.typed->denominator()), nearest);
    }
}

void WideRegisters::set(Slot slot, double value, double addition) {
    mpfr_set_d(numbers_[slot].number, value, nearest);
    mpfr_add_d(numbers_[slot].number, numbers_[slot].number, addition, nearest);
}

void WideRegisters::evaluate(const Schedule& schedule) {
    for (const Instruction& step : schedule) {
        mpfr_ptr out = numbers_[step.out].number;
        mpfr_srcptr a = numbers_[step.a].number;
        if (step.code == Code::SinCos)
            mpfr_sin_cos(out, numbers_[step.out + 1].number, a, nearest);
        else if (step.code == Code::Gate && mpfr_zero_p(a))
            mpfr_set_zero(out, 1);
        else
            applyWidely(step.op, out, a, numbers_[step.b].number);
    }
}

double WideRegisters::value(Slot slot) const {
    return mpfr_get_d(numbers_[slot].number, nearest);
}

} // namespace llab

// A step of the lanes, on four vectors at a time. Four independent sums hide the latency of each, and share the cost of
// interpreting. Highway compiles this file once for each instruction set, and chooses among them at run time.
#include "core/ensemble/lane_kernel.h"

#include "core/numerics/tolerances.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/ensemble/lane_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace llab::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::ScalableTag<double>;
using Vec = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::ptrdiff_t vecLanes = hn::MaxLanes(tag);
constexpr std::ptrdiff_t width = 4 * vecLanes;

/// One row.
struct Pack {
    Vec a, b, c, d;
};

HWY_INLINE Pack load(const double* row) {
    return {hn::Load(tag, row), hn::Load(tag, row + vecLanes), hn::Load(tag, row + 2 * vecLanes),
            hn::Load(tag, row + 3 * vecLanes)};
}
HWY_INLINE void store(double* row, const Pack& p) {
    hn::Store(p.a, tag, row);
    hn::Store(p.b, tag, row + vecLanes);
    hn::Store(p.c, tag, row + 2 * vecLanes);
    hn::Store(p.d, tag, row + 3 * vecLanes);
}
HWY_INLINE Pack all(double value) {
    const Vec v = hn::Set(tag, value);
    return {v, v, v, v};
}
template <typename Function, typename... Packs>
HWY_INLINE Pack each(const Function& f, const Packs&... p) {
    return {f(p.a...), f(p.b...), f(p.c...), f(p.d...)};
}

#define LLAB_ON_PACKS(name, operation)                                                                                 \
    template <typename... Packs>                                                                                       \
    HWY_INLINE Pack name(const Pack& first, const Packs&... others) {                                                  \
        return {operation(first.a, others.a...), operation(first.b, others.b...), operation(first.c, others.c...),     \
                operation(first.d, others.d...)};                                                                      \
    }
LLAB_ON_PACKS(add, hn::Add)
LLAB_ON_PACKS(subtract, hn::Sub)
LLAB_ON_PACKS(multiply, hn::Mul)
LLAB_ON_PACKS(divide, hn::Div)
LLAB_ON_PACKS(mulAdd, hn::MulAdd)
LLAB_ON_PACKS(gatedMulAdd, hn::MulAdd)
LLAB_ON_PACKS(lessProduct, hn::NegMulAdd)
LLAB_ON_PACKS(larger, hn::Max)
LLAB_ON_PACKS(smaller, hn::Min)
LLAB_ON_PACKS(size, hn::Abs)
LLAB_ON_PACKS(root, hn::Sqrt)
#undef LLAB_ON_PACKS

HWY_INLINE Pack operator+(const Pack& p, const Pack& q) {
    return add(p, q);
}
HWY_INLINE Pack operator-(const Pack& p, const Pack& q) {
    return subtract(p, q);
}
HWY_INLINE Pack operator*(const Pack& p, const Pack& q) {
    return multiply(p, q);
}
HWY_INLINE Pack operator/(const Pack& p, const Pack& q) {
    return divide(p, q);
}

/// `yes` where p < q, and `no` elsewhere, also where either has no value.
HWY_INLINE Pack ifBelow(const Pack& p, const Pack& q, const Pack& yes, const Pack& no) {
    return each([](Vec x, Vec y, Vec one, Vec other) HWY_ATTR { return hn::IfThenElse(hn::Lt(x, y), one, other); }, p,
                q, yes, no);
}

HWY_INLINE double largestOf(const Pack& p) {
    return hn::GetLane(hn::MaxOfLanes(tag, hn::Max(hn::Max(p.a, p.b), hn::Max(p.c, p.d))));
}

/// Σ c_k τ^k for k from 1 to `order`, or the same of |c_k|.
template <bool OfSizes>
HWY_INLINE Pack rise(const double* c, int order, const Pack& tau) {
    Pack sum = all(0);
    for (int k = order; k > 0; --k)
        sum = mulAdd(sum, tau, OfSizes ? size(load(c + k * width)) : load(c + k * width));
    return sum * tau;
}

/// Within 0.09 of log₂, from the bits of a double that is not negative.
HWY_INLINE Pack roughLog2(const Pack& p) {
    return each(
        [](Vec x) HWY_ATTR {
            const Vec high = hn::BitCast(tag, hn::Or(hn::ShiftRight<12>(hn::BitCast(hn::RebindToUnsigned<Tag>(), x)),
                                                     hn::BitCast(hn::RebindToUnsigned<Tag>(), hn::Set(tag, 1.0))));
            return hn::MulAdd(high, hn::Set(tag, 4096), hn::Set(tag, -4096 - 1023 + 0.05));
        },
        p);
}

/// Within 0.3% of 2^p, for |p| < 1000. The bits of a double rise linearly between its powers of 2, so p is bent first.
HWY_INLINE Pack roughExp2(const Pack& p) {
    return each(
        [](Vec x) HWY_ATTR {
            const Vec part = hn::Sub(x, hn::Floor(x));
            const Vec bent = hn::MulAdd(hn::MulSub(part, part, part), hn::Set(tag, 0.34), x);
            const Vec high = hn::MulAdd(bent, hn::Set(tag, 1.0 / 4096), hn::Set(tag, 1 + 1023.0 / 4096));
            return hn::BitCast(tag, hn::ShiftLeft<12>(hn::BitCast(hn::RebindToUnsigned<Tag>(), high)));
        },
        p);
}

using Real = Pack;

struct Terms {
    double* first = nullptr;

    HWY_INLINE Terms from(LaneRow row) const { return {first + row * width}; }
    HWY_INLINE Pack operator[](int k) const { return load(first + k * width); }
    HWY_INLINE void set(int k, const Pack& value) const { store(first + k * width, value); }
};

#include "core/ensemble/lane_series.inl"
#include "core/stepping/step_rule.inl"

/// Σ (−z)^j / (First + 2 j)! up to 1/17!, which for z ≤ (π/4)² leaves out less than rounding does.
template <int First>
HWY_INLINE Vec alternating(Vec z) {
    constexpr double factor = [] {
        double factorial = 1;
        for (int k = 2; k <= First; ++k)
            factorial *= k;
        return 1 / factorial;
    }();
    if constexpr (First >= 16)
        return hn::Set(tag, factor);
    else
        return hn::NegMulAdd(z, alternating<First + 2>(z), hn::Set(tag, factor));
}

/// Both from one reduction by quarter turns, where Highway's Sin and Cos each make their own.
void sinCos(const double* angle, double* sine, double* cosine) {
    constexpr double widest = 1e6; // up to it, the turns times the first two parts of π/2 are exact
    const hn::RebindToUnsigned<Tag> bits;
    const Vec rounder = hn::Set(tag, 0x1.8p52); // a sum with it is whole, and its lowest bits count the turns
    for (int lane = 0; lane < width; lane += vecLanes) {
        Vec rest = hn::Load(tag, angle + lane);
        const Vec rounded = hn::MulAdd(rest, hn::Set(tag, 2 / std::numbers::pi), rounder);
        for (const double part : {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69})
            rest = hn::NegMulAdd(hn::Sub(rounded, rounder), hn::Set(tag, part), rest);
        const Vec square = hn::Mul(rest, rest);
        const Vec odd = hn::NegMulAdd(hn::Mul(rest, square), alternating<3>(square), rest);
        const Vec even = alternating<0>(square);
        const auto turns = hn::BitCast(bits, rounded);
        const auto swaps = hn::RebindMask(tag, hn::TestBit(turns, hn::Set(bits, 1)));
        const auto signOf = [&](auto count)
                                HWY_ATTR { return hn::BitCast(tag, hn::ShiftLeft<63>(hn::ShiftRight<1>(count))); };
        hn::Store(hn::Xor(hn::IfThenElse(swaps, even, odd), signOf(turns)), tag, sine + lane);
        hn::Store(hn::Xor(hn::IfThenElse(swaps, odd, even), signOf(hn::Add(turns, hn::Set(bits, 1)))), tag,
                  cosine + lane);
    }
    if (largestOf(ifBelow(all(widest), size(load(angle)), all(1), all(0))) == 0)
        return;
    for (int lane = 0; lane < width; ++lane) {
        if (std::abs(angle[lane]) > widest) {
            sine[lane] = std::sin(angle[lane]);
            cosine[lane] = std::cos(angle[lane]);
        }
    }
}

void evaluateValues(const LaneProgram& program, double* memory) {
    for (const Instruction& step : program.values) {
        const double* a = memory + step.a * width;
        double* b = memory + step.b * width;
        double* out = memory + step.out * width;
        switch (step.op) {
        case Op::Add:
            store(out, load(a) + load(b));
            break;
        case Op::Subtract:
            store(out, load(a) - load(b));
            break;
        case Op::Negate:
            store(out, all(0) - load(a));
            break;
        case Op::Multiply:
            store(out, load(a) * load(b));
            break;
        case Op::Divide:
            store(out, load(a) / load(b));
            break;
        case Op::Sqrt:
            store(out, root(load(a)));
            break;
        case Op::Sin:
            sinCos(a, out, b);
            break;
        default:
            for (int lane = 0; lane < width; ++lane)
                out[lane] = applyOp(step.op, a[lane], b[lane]);
        }
    }
}

template <int Order>
void expandFrom(const LaneProgram& program, Terms memory) {
    if constexpr (Order >= LLAB_UNROLLED_ORDERS) {
        for (int k = Order; k < program.order; ++k)
            expandOrder(program, memory, k);
    } else if (Order < program.order) {
        expandOrder(program, memory, std::integral_constant<int, Order>());
        expandFrom<Order + 1>(program, memory);
    }
}

/// The τ that the tolerance allows. `probe` is left with no value where a series has none.
Pack naturalReach(const LaneProgram& program, const double* memory, Pack& probe) {
    const int order = program.order;
    Radius radius(order);
    const auto watch = [&](LaneRow row, int top, const Pack& floor) HWY_ATTR {
        const double* c = memory + row * width;
        const auto term = [c](int k) HWY_ATTR { return size(load(c + k * width)); };
        const Pack inverse = all(1) / Radius::scaleOf(term, top, floor);
        probe = probe + load(c + top * width);
        radius.watch(top, term(top - 1) * inverse, term(top) * inverse);
    };
    for (const LaneRow row : program.watched)
        watch(row, order, all(tolerance::underflow));
    for (const LaneProgram::Multiple& level : program.levels)
        if (std::ranges::count(program.states, level.rest.series) == 0) // those follow from the rates
            watch(level.rest.series, order - 1, all(tolerance::underflow));
    const int first = static_cast<int>(program.states.size()) - program.tangents * program.tangents;
    for (int i = 0; i < program.tangents * program.tangents; ++i)
        if (i % program.tangents >= program.tangents / 2) // the rates of a vector of length 1
            watch(program.states[first + i], order, all(1) / load(memory + program.rateWeight * width));
    return smaller(roughExp2(all(0) - larger(radius.logOfInverse(), all(-20))) * all(program.share),
                   all(4)); // last terms may vanish by chance, so a step grows only so fast
}

bool expand(const LaneProgram& program, double* memory, const LaneCode& code) {
    const auto row = [&](LaneRow index) { return memory + index * width; };
    const Pack unit = load(row(program.unit));
    evaluateValues(program, memory);
    if (code) {
        code(memory);
    } else {
        startSeries(program, Terms{memory});
        expandFrom<1>(program, {memory});
    }

    Pack probe = all(0);
    Pack natural = naturalReach(program, memory, probe);
    for (const LaneRow steep : program.steeps)
        natural = ifBelow(larger(all(8), size(load(row(steep))) * all(0.5)),
                          rise<true>(row(steep), program.order - 1, natural), all(0.2), natural);
    for (const LaneRow divisor : program.divisors)
        for (int tries = 0; tries < 3; ++tries)
            natural = ifBelow(size(load(row(divisor))) * all(3), rise<true>(row(divisor), program.order - 1, natural),
                              natural * all(tries < 2 ? 0.5 : 0.2), natural);
    // Far too long a unit has also misjudged the scales, so that step is not taken.
    const Pack time = load(row(program.time));
    const Pack limit = load(row(program.limit));
    const Pack end = ifBelow(natural, all(0.25), time, smaller(mulAdd(natural, unit, time), limit));
    const Pack reach = (end - time) / unit;
    store(row(program.end), end);
    store(row(program.reach), reach);
    store(row(program.nextUnit), natural * unit);

    Pack attention = ifBelow(end, load(row(program.stop)), all(0), all(1));
    for (int l = 0; l < std::ssize(program.levels); ++l) {
        const auto [value, rest] = program.levels[l];
        attention = ifBelow(size(load(row(rest.weight))) * rise<true>(row(rest.series), program.order - 1, reach),
                            load(row(value)) * load(row(program.sides + l)), attention, all(1));
    }
    for (const LaneRow index : program.roots) {
        const Pack value = load(row(index));
        attention = ifBelow(all(0),
                            (value + rise<false>(row(index), program.order - 1, reach)) *
                                ifBelow(value, all(0), all(-1), all(1)),
                            attention, all(2));
    }
    for (const LaneRow divisor : program.divisors) { // one that may vanish needs more digits than the lanes have
        const Pack value = load(row(divisor));
        attention = ifBelow(all(0.02), (value + rise<false>(row(divisor), program.order - 1, reach)) / value, attention,
                            all(2));
    }
    attention = ifBelow(size(probe), all(1e300), attention, all(2));
    attention = ifBelow(limit * all(1e-7), natural * unit, attention, all(2)); // stiff, or near a singularity
    store(row(program.attention), attention);
    return largestOf(attention) > 0;
}

/// Gram and Schmidt's method, which also adds up the logarithms of the vectors' growth.
void orthonormalise(const LaneProgram& program, double* memory) {
    const int count = program.tangents;
    const LaneRow* rows = program.states.data() + (std::ssize(program.states) - count * count);
    const auto part = [&](int vector, int i) { return memory + rows[vector * count + i] * width; };
    const Pack weight = load(memory + program.rateWeight * width) * load(memory + program.rateWeight * width);
    const auto dot = [&](int one, int other) HWY_ATTR {
        Pack coordinates = all(0);
        Pack rates = all(0);
        for (int i = 0; i < count / 2; ++i) {
            coordinates = mulAdd(load(part(one, i)), load(part(other, i)), coordinates);
            rates = mulAdd(load(part(one, count / 2 + i)), load(part(other, count / 2 + i)), rates);
        }
        return mulAdd(rates, weight, coordinates);
    };
    for (int vector = 0; vector < count; ++vector) {
        for (int earlier = 0; earlier < vector; ++earlier) {
            const Pack overlap = dot(vector, earlier);
            for (int i = 0; i < count; ++i)
                store(part(vector, i), load(part(vector, i)) - overlap * load(part(earlier, i)));
        }
        const Pack length = root(dot(vector, vector));
        const Pack inverse = all(1) / length;
        for (int i = 0; i < count; ++i)
            store(part(vector, i), load(part(vector, i)) * inverse);
        double* growth = memory + (program.growths + vector) * width;
        store(growth, load(growth) + each([](Vec v) HWY_ATTR { return hn::Log(tag, v); }, length));
    }
}

void advance(const LaneProgram& program, double* memory) {
    const Pack reach = load(memory + program.reach * width);
    for (const LaneRow state : program.states)
        store(memory + state * width,
              load(memory + state * width) + rise<false>(memory + state * width, program.order, reach));
    store(memory + program.time * width, load(memory + program.end * width));
    store(memory + program.unit * width, load(memory + program.nextUnit * width));
    orthonormalise(program, memory);
}

int count() {
    return width;
}

const char* instructions() {
    return hwy::TargetName(HWY_TARGET);
}

} // namespace
} // namespace llab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace llab {

HWY_EXPORT(expand);
HWY_EXPORT(advance);
HWY_EXPORT(count);
HWY_EXPORT(instructions);

int laneCount() {
    return HWY_DYNAMIC_DISPATCH(count)();
}

const char* laneInstructions() {
    return HWY_DYNAMIC_DISPATCH(instructions)();
}

bool expandLanes(const LaneProgram& program, double* memory, const LaneCode& code) {
    return HWY_DYNAMIC_DISPATCH(expand)(program, memory, code);
}

void advanceLanes(const LaneProgram& program, double* memory) {
    HWY_DYNAMIC_DISPATCH(advance)(program, memory);
}

} // namespace llab
#endif

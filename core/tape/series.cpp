// Interprets one run's recurrences. The order is a template argument, so that the sums unroll and no loop's end has to
// be predicted. free_expander.cpp adds in the same order, to the bit.
#include "core/tape/series.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace llab::plain {
namespace {

using Real = double;

double all(double number) {
    return number;
}

double mulAdd(double a, double b, double c) {
    return a * b + c;
}

double lessProduct(double a, double b, double c) {
    return c - a * b;
}

double gatedMulAdd(double a, double b, double c) {
    return c + (a == 0 ? 0 : a * b);
}

struct Terms {
    double* first = nullptr;

    double operator[](int k) const { return first[k]; }
    void set(int k, double value) const { first[k] = value; }
};

template <int K>
using Order = std::integral_constant<int, K>;

/// `Count` products u_j v_(k−j) from j = `J` on, in vector instructions.
template <int K, int J, int Count>
Q_ALWAYS_INLINE Eigen::Array<double, Count, 1> crossed(const double* u, const double* v) {
    using Some = Eigen::Map<const Eigen::Array<double, Count, 1>>;
    return Some(u + J) * Some(v + K - J - Count + 1).reverse();
}

/// Those from 2 to `Last`, summed in four lanes.
template <int K, int Last>
Q_ALWAYS_INLINE Eigen::Array4d crossedByFours(const double* u, const double* v) {
    if constexpr (Last == 5)
        return crossed<K, 2, 4>(u, v);
    else
        return crossedByFours<K, Last - 4>(u, v) + crossed<K, Last - 3, 4>(u, v);
}

/// The same in two.
template <int K, int Last>
Q_ALWAYS_INLINE Eigen::Array2d crossedByTwos(const double* u, const double* v) {
    if constexpr (Last == 3) {
        return crossed<K, 2, 2>(u, v);
    } else if constexpr (Last % 4 == 3) {
        return crossedByTwos<K, Last - 2>(u, v) + crossed<K, Last - 1, 2>(u, v);
    } else {
        const Eigen::Array4d fours = crossedByFours<K, Last>(u, v);
        return fours.head<2>() + fours.tail<2>();
    }
}

/// Σ u_j v_(k−j) for j from 2 to `Last`.
template <int K, int Last>
Q_ALWAYS_INLINE double older(const double* u, const double* v) {
    if constexpr (Last == 2)
        return u[2] * v[K - 2];
    else if constexpr (Last % 2 == 0)
        return older<K, Last - 1>(u, v) + u[Last] * v[K - Last];
    else
        return crossedByTwos<K, Last>(u, v).sum();
}

/// The same from 1. Order k − 1 has only just been stored, and to load it in a pair would stall the processor.
template <int K, int Last = K - 1>
Q_ALWAYS_INLINE double inner(Terms u, Terms v, Order<K> /*k*/) {
    if constexpr (Last <= 1)
        return Last == 0 ? 0 : u[1] * v[K - 1];
    else if constexpr (Last < K - 1)
        return older<K, Last>(u.first, v.first) + u[1] * v[K - 1];
    else if constexpr (Last == 2)
        return u[1] * v[2] + u[2] * v[1];
    else
        return older<K, K - 2>(u.first, v.first) + (u[1] * v[K - 1] + u[K - 1] * v[1]);
}

template <int K>
Q_ALWAYS_INLINE std::array<double, 2> inners(Terms u, Terms one, Terms other, Order<K> k) {
    return {inner(u, one, k), inner(u, other, k)};
}

template <int K>
Q_ALWAYS_INLINE double innerHalf(Terms u, Order<K> k) {
    return inner<K, (K - 1) / 2>(u, u, k);
}

#include "core/tape/recurrences.inl"

#include "core/tape/instructions.inl"

bool allZero(Terms u, int order) {
    return std::all_of(u.first, u.first + order + 1, [](double value) { return value == 0; });
}

double gated(Terms gate, Terms v, int k) {
    double total = 0;
    for (int j = 0; j <= k; ++j)
        total = gatedMulAdd(gate[j], v[k - j], total);
    return total;
}

double wholePower(Terms u, int exponent, int k) {
    std::array<double, seriesStride> power{1};
    for (int factor = 0; factor < exponent; ++factor) {
        for (int i = k; i >= 0; --i) {
            double total = 0;
            for (int j = 0; j <= i; ++j)
                total += power[j] * u[i - j];
            power[i] = total;
        }
    }
    return power[k];
}

double power(Terms u, double p, Terms w, int k) {
    // An exponent that is a parameter may turn out whole, and then the base is free to pass through 0.
    if (p >= 0 && p <= 32 && p == std::floor(p))
        return wholePower(u, static_cast<int>(p), k);
    return p > 0 && allZero(u, k) ? 0 : powerTerm(u, p, w, k);
}

struct Interpreter {
    double* registers = nullptr;

    Terms operator[](Slot slot) const { return {registers + slot * seriesStride}; }
    void expand(std::span<const Instruction> schedule, int k) const { expandOrder(schedule, registers, k); }

    double chained(const Instruction& step, int k) const {
        return (step.da < 0 ? 0 : chainTerm((*this)[step.a], (*this)[step.da], k)) +
               (step.db < 0 ? 0 : chainTerm((*this)[step.b], (*this)[step.db], k));
    }

    Q_ALWAYS_INLINE void expandRare(const Instruction& step, auto k) const {
        const Terms u = (*this)[step.a];
        const Terms v = (*this)[step.b];
        const Terms w = (*this)[step.out];
        switch (step.code) {
        case Code::Gate:
            return w.set(k, gated(u, v, k));
        case Code::Direction:
            return w.set(k, allZero(v, k) && allZero(u, k) ? 0 : quotientTerm(u, v, w, k) / v[0]);
        case Code::Sqrt:
            return w.set(k, allZero(u, k) ? 0 : rootTerm(u, w, k));
        case Code::Power:
            return w.set(k, power(u, v[0], w, k));
        default:
            return w.set(k, chained(step, k));
        }
    }
};

template <int K>
void expand(std::span<const Instruction> schedule, Interpreter interpreter) {
    for (const Instruction& step : schedule)
        expandInstruction(interpreter, step, Order<K>());
}

template <int... K>
constexpr auto expanders(std::integer_sequence<int, K...> /*orders*/) {
    return std::array{&expand<K + 1>...};
}

} // namespace
} // namespace llab::plain

namespace llab {

void expandOrder(std::span<const Instruction> schedule, double* registers, int order) {
    static constexpr auto byOrder = plain::expanders(std::make_integer_sequence<int, highestOrder>());
    byOrder[order - 1](schedule, {registers});
}

void FreeMotion::expand(double* registers, const double* weights, double unit) const {
    const plain::Interpreter interpreter{registers};
    plain::expandFreely(*this, interpreter, weights, unit);
}

} // namespace llab

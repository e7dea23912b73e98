#pragma once

#include <optional>
#include <span>

namespace llab {

constexpr int highestOrder = 27;
/// The room for one polynomial's coefficients.
constexpr std::ptrdiff_t seriesStride = highestOrder + 1;

/// Coefficients, from the constant one.
using Coefficients = std::span<const double>;

double valueAt(Coefficients p, double x);
double slopeAt(Coefficients p, double x);
/// Σ |c_k| x^k: no value between 0 and x is larger.
double boundUpTo(Coefficients p, double x);

/// The first x from 0 to `reach` at which p falls below `level`, however briefly.
std::optional<double> firstBelow(Coefficients p, double reach, double level);

/// Goes back from `x`, where p is falling and just below 0, to where it was 0.
double backToZero(Coefficients p, double x);

} // namespace llab

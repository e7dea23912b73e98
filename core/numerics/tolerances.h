#pragma once

#include <limits>

namespace llab {

constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// The engine never compares with a fixed length or time. Each of these is a share of a quantity's size: the sum of the
/// terms that may have cancelled in it. That is why any scale works.
namespace tolerance {

/// What a short chain of arithmetic loses: a few dozen roundings.
constexpr double fewDigits = 1e-14;
/// What a few hundred roundings add up to. A number that was typed or integrated comes no nearer to 0.
constexpr double rounding = 1e-13;
/// A gap this small is closed, be it between two places or two instants, and a bounce this low is the last. It leaves a
/// decade for the rounding.
constexpr double closed = 1e-12;
/// A rate this small is none. It carries the error of the instant at which its event was found, too.
constexpr double still = 1e-11;
/// Beyond this no rounding is to blame, not even one that a solve has magnified.
constexpr double plain = 1e-9;
/// Far beyond rounding, and yet too small for any chart to show.
constexpr double unseen = 1e-6;
/// Small beside its kind: a floor for a scale, or a moment of a run or of a step.
constexpr double slight = 1e-3;
/// A row that adds less than this to the others repeats them, in a matrix that squares their condition.
constexpr double lostRank = 1e-12;
/// No share: a quantity this small is about to lose its digits to underflow, and counts as 0.
constexpr double underflow = 1e-290;
/// No share, but a divisor that stands in for 0 and still leaves a finite quotient.
constexpr double tiny = 1e-300;

} // namespace tolerance

} // namespace llab

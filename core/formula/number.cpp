#include "core/formula/number.h"

#include <cmath>
#include <numeric>

namespace llab {
namespace {
constexpr std::int64_t largestExact = (std::int64_t{1} << 31) - 1; // so that a·d + b·c fits in 64 bits
}

Number Number::inexact(double value) {
    Number number;
    if (value != 0) {
        number.denominator_ = 0;
        number.value_ = value;
    }
    return number;
}

Number Number::fraction(std::int64_t numerator, std::int64_t denominator) {
    const double value = static_cast<double>(numerator) / static_cast<double>(denominator);
    if (denominator == 0)
        return inexact(value);
    const std::int64_t common = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
    Number number;
    number.numerator_ = numerator / common;
    number.denominator_ = denominator / common;
    number.value_ = value + 0.0;
    return std::abs(number.numerator_) > largestExact || number.denominator_ > largestExact ? inexact(value) : number;
}

Number Number::fromDouble(double value) {
    for (std::int64_t denominator = 1; denominator <= largestExact; denominator *= 10) {
        const double numerator = std::round(value * static_cast<double>(denominator));
        if (std::abs(numerator) <= largestExact && numerator / static_cast<double>(denominator) == value)
            return fraction(static_cast<std::int64_t>(numerator), denominator);
    }
    return inexact(value);
}

Number Number::operator-() const {
    Number number = *this;
    number.numerator_ = -numerator_;
    number.value_ = 0 - value_;
    return number;
}

Number Number::power(int exponent) const {
    if (!isExact() || std::abs(exponent) > 31)
        return inexact(std::pow(value_, exponent));
    Number product = 1;
    for (int i = 0; i < std::abs(exponent); ++i)
        product = product * *this;
    return exponent < 0 ? 1 / product : product;
}

Number operator+(const Number& a, const Number& b) {
    if (!a.isExact() || !b.isExact())
        return Number::inexact(a.value_ + b.value_);
    return Number::fraction(a.numerator_ * b.denominator_ + b.numerator_ * a.denominator_,
                            a.denominator_ * b.denominator_);
}

Number operator*(const Number& a, const Number& b) {
    if (!a.isExact() || !b.isExact())
        return Number::inexact(a.value_ * b.value_);
    return Number::fraction(a.numerator_ * b.numerator_, a.denominator_ * b.denominator_);
}

Number operator/(const Number& a, const Number& b) {
    if (!a.isExact() || !b.isExact())
        return Number::inexact(a.value_ / b.value_);
    return Number::fraction(a.numerator_ * b.denominator_, a.denominator_ * b.numerator_);
}

double Grid::at(std::int64_t index) const {
    const auto count = static_cast<double>(index);
    if (!interval_.isExact())
        return count * interval_.value();
    return count * static_cast<double>(interval_.numerator()) / static_cast<double>(interval_.denominator());
}

} // namespace llab

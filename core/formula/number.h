#pragma once

#include <cstdint>

namespace llab {

/// An exact fraction while numerator and denominator fit in 31 bits, and a double beyond that.
/// Exactness lets 1/3 + 2/3 and 0.1 + 0.2 - 0.3 cancel in the algebra.
class Number {
public:
    Number(int whole = 0) : numerator_(whole), value_(whole) {}
    static Number fraction(std::int64_t numerator, std::int64_t denominator);
    /// Exact if `value` is what a short decimal reads as.
    static Number fromDouble(double value);

    double value() const { return value_; }
    bool isExact() const { return denominator_ != 0; }
    bool isWhole() const { return denominator_ == 1; }
    std::int64_t numerator() const { return numerator_; }
    std::int64_t denominator() const { return denominator_; }

    Number operator-() const;
    Number magnitude() const { return value_ < 0 ? -*this : *this; }
    Number power(int exponent) const;
    friend Number operator+(const Number& a, const Number& b);
    friend Number operator-(const Number& a, const Number& b) { return a + -b; }
    friend Number operator*(const Number& a, const Number& b);
    friend Number operator/(const Number& a, const Number& b);
    friend bool operator==(const Number& a, const Number& b) { return a.value_ == b.value_; }

private:
    static Number inexact(double value);

    std::int64_t numerator_ = 0;
    std::int64_t denominator_ = 1; ///< 0 marks a plain double
    double value_ = 0;
};

/// Whole multiples of an interval. Three times 0.1 is 0.3 here, as it is to the person who typed it.
class Grid {
public:
    explicit Grid(double interval) : interval_(Number::fromDouble(interval)) {}
    double interval() const { return interval_.value(); }
    double at(std::int64_t index) const;

private:
    Number interval_;
};

} // namespace llab

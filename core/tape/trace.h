#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

namespace llab {

/// Arithmetic that is written down instead of done, so that machine code can be made of it. It has no branches.
class Trace {
public:
    /// The code gets a pointer to each area of doubles. The constants are an area of its own, after those.
    static constexpr int givenAreas = 4;
    struct Address {
        int area = 0;
        int index = 0;
    };
    /// A number or a vector of them. With no trace it is `number`, in every element.
    struct Value {
        Trace* trace = nullptr;
        int step = -1;
        double number = 0;

        bool isZero() const { return trace == nullptr && number == 0; }
    };
    /// `Join` puts two values side by side, and `LessProduct` is c − a b.
    enum class Kind : std::uint8_t {
        Load,
        Store,
        Lodge,
        Add,
        Subtract,
        Multiply,
        Divide,
        MulAdd,
        LessProduct,
        Join,
        Call
    };
    struct Step {
        Kind kind = Kind::Load;
        int width = 1; ///< in doubles
        std::array<int, 3> operands{-1, -1, -1};
        Address address; ///< for a call, its `index` is that in `calls`
    };
    /// It is given the first area.
    using Call = std::function<void(double*)>;

    /// Whether a product and its sum are rounded once.
    enum class Rounding : std::uint8_t { Apart, Fused };

    /// `widest` is the width of the processor's vectors that it may use.
    Trace(Rounding rounding, int widest) : rounding_(rounding), widest_(widest) {}

    /// What has been read or written there already is not read again. Values of two widths must not share an address.
    Value load(Address address, int width);
    /// What stood there must not be used afterwards.
    void store(Address address, const Value& value, int width);
    /// The same for a value that only this trace reads. It is written only if it has to give up its register.
    void lodge(Address address, const Value& value, int width);
    Value apply(Kind kind, std::initializer_list<Value> operands);
    /// It may read and change the memory, so no value is to be kept past it.
    void call(Call function);

    bool fuses() const { return rounding_ == Rounding::Fused; }
    int widest() const { return widest_; }
    const std::vector<Step>& steps() const { return steps_; }
    const std::vector<double>& constants() const { return constants_; }
    const std::vector<Call>& calls() const { return calls_; }

private:
    int add(const Step& step);
    int stepOf(const Value& value, int width);
    int& knownAt(Address address);

    Rounding rounding_;
    int widest_;
    std::vector<Step> steps_;
    std::vector<double> constants_;
    std::vector<Call> calls_;
    std::array<std::vector<int>, givenAreas + 1> known_; ///< the step whose value stands at each address
    int lastCall_ = -1;
};

/// What recurrences.inl needs of its numbers.
namespace traced {

using Real = Trace::Value;

inline Real all(double number) {
    return {.number = number};
}
Real operator+(const Real& a, const Real& b);
Real operator-(const Real& a, const Real& b);
Real operator*(const Real& a, const Real& b);
Real operator/(const Real& a, const Real& b);
Real operator-(const Real& a);
Real mulAdd(const Real& a, const Real& b, const Real& c);
Real lessProduct(const Real& a, const Real& b, const Real& c);
inline Real gatedMulAdd(const Real& a, const Real& b, const Real& c) {
    return mulAdd(a, b, c);
}

} // namespace traced
} // namespace llab

#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace llab {

enum class Op : std::uint8_t {
    Number,
    Pi,
    Symbol,
    Add,
    Subtract,
    Multiply,
    Divide,
    Negate,
    Power,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Atan2,
    Sinh,
    Cosh,
    Tanh,
    Asinh,
    Acosh,
    Atanh,
    Exp,
    Log,
    Sqrt,
    Abs,
    Sign,
    Step,
    Min,
    Max,
    Mod
};

constexpr bool isFunction(Op op) {
    return op >= Op::Sin;
}
constexpr bool isSwitch(Op op) {
    return op >= Op::Abs;
}
int operandCount(Op op);

std::optional<Op> functionNamed(const QString& name);
QString functionName(Op op);
QStringList functionNames();

/// The value of an operation on numbers. `b` is ignored by those that take one operand.
double applyOp(Op op, double a, double b);

} // namespace llab

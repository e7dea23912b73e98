#pragma once

#include "core/formula/graph.h"

#include <map>

namespace llab {

/// The index of a register.
using Slot = std::int32_t;

/// How an instruction's Taylor coefficients follow from those of its operands.
enum class Code : std::uint8_t {
    Add,
    Subtract,
    Negate,
    Scale,  ///< constant a times b
    Shrink, ///< a over constant b
    Multiply,
    Gate, ///< switch a times b, where 0 times anything is 0, so that a branch not taken may be undefined
    Square,
    Divide,
    Direction, ///< a over a square root, where 0/0 is 0, as sign(0) is
    SinCos,    ///< fills three slots from `out`: the sine, the cosine, and k·a_k, which both need
    Sqrt,
    Power, ///< a to the constant b
    Chain, ///< any other function: out′ = da · a′ + db · b′
};

struct Instruction {
    Code code = Code::Add;
    Op op = Op::Add;
    Slot out = 0;
    Slot a = 0;
    Slot b = 0;
    Slot da = -1; ///< the derivatives of a `Chain`, which may stand later on the tape
    Slot db = -1;
};

/// From this exponent on, a power of a small number can stay out of a whole series and then rise within its step.
constexpr int highPower = 8;

/// Instructions in an order in which they can run.
using Schedule = std::vector<Instruction>;

/// Expressions flattened to instructions over numbered registers.
class Tape {
public:
    enum class Use { Values, Series };
    struct Input {
        Symbol symbol;
        Slot slot = 0;
    };

    struct Literal {
        Slot slot = 0;
        double value = 0;
        std::optional<Number> typed; ///< exact where it is a fraction; nothing for π
    };
    /// A power as it was written, before it was multiplied out.
    struct Power {
        Slot out = 0;
        Slot base = 0;
        Slot exponent = 0;
    };

    /// `firstInputs` take the slots from 0 on, in their order.
    explicit Tape(Use use, const std::vector<Symbol>& firstInputs = {});

    /// Records what `e` needs that is not on the tape yet. Every call takes the same graph.
    Slot record(Graph& graph, Expr e);

    int size() const { return static_cast<int>(roles_.size()); }
    Roles roles(Slot slot) const { return roles_[slot]; }
    const std::vector<Input>& inputs() const { return inputs_; }
    const std::vector<Literal>& literals() const { return literals_; }
    const std::vector<Power>& powers() const { return powers_; }
    std::optional<double> literalAt(Slot slot) const;
    /// Writes the literals into their registers. Slot s is `registers[s * stride]`.
    void loadLiterals(double* registers, std::ptrdiff_t stride) const;
    /// The instructions that depend on parameters alone.
    Schedule constants() const;
    /// The other instructions that `roots` need. With `anyOf`, only those that depend on one of these roles.
    Schedule schedule(std::vector<Slot> roots, std::optional<Roles> anyOf = {}) const;

private:
    Slot newSlot(Roles roles);
    Slot literal(std::optional<Number> number);
    Slot input(Symbol symbol);
    Slot emitNode(Graph& graph, Expr e);
    Slot emitProduct(Graph& graph, Node node);
    Slot emitPower(Graph& graph, Node node);
    Slot emitChain(Graph& graph, Expr e);
    Slot emitInstruction(Code code, Op op, Slot a, Slot b);
    bool isSteady(Slot slot) const { return roles_[slot].within({Role::Parameter, Role::Side}); }

    Use use_;
    Schedule instructions_;
    std::vector<Roles> roles_;
    std::vector<int> producers_; ///< the instruction that writes each slot, or -1
    std::vector<Input> inputs_;
    std::vector<Literal> literals_;
    std::vector<Power> powers_;
    std::unordered_map<Expr, Slot> slots_;
    std::unordered_map<std::uint64_t, Slot> emitted_;
    std::map<Symbol, Slot> inputSlots_;
};

/// Where a schedule's results can change suddenly, with no warning in their series or between two samples of them.
struct Hazards {
    Hazards() = default;
    Hazards(const Tape& tape, const Schedule& schedule);

    std::vector<Slot> steeps; ///< arguments of exp, cosh and tanh
    std::vector<Slot> divisors;
    std::vector<Tape::Power> powers; ///< those that are high, or whose exponent is a parameter

    bool isEmpty() const { return steeps.empty() && divisors.empty() && powers.empty(); }
};

/// The same work, with like instructions together where they do not need one another. An interpreter's branches are
/// then easy to predict.
Schedule inWaves(const Schedule& schedule);

/// Runs instructions on plain numbers. Slot s is `registers[s * stride]`.
void evaluate(const Schedule& schedule, double* registers, std::ptrdiff_t stride);

/// After a schedule has run: marks in `isLive` what the slots that are marked already need, behind no closed gate.
void markLive(const Schedule& schedule, const double* registers, std::ptrdiff_t stride, std::vector<bool>& isLive);

/// For each result, a size of which its rounding error is about one epsilon: the sum of the terms that may have
/// cancelled in it. `sizes` holds those of the inputs.
void propagateSizes(const Schedule& schedule, const double* registers, std::ptrdiff_t stride, double* sizes);

} // namespace llab

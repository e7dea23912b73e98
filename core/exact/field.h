#pragma once

#include "core/exact/ring.h"
#include "core/formula/graph.h"
#include <deque>

namespace llab::exact {

/// A power of a variable is a known quotient.
struct Rewrite {
    int variable = 0;
    int degree = 1;
    Ratio value;
};

/// What a variable of the ring stands for: a symbol, or a function that is not taken apart.
struct Atom {
    Expr expr = Expr::Zero;
    Op op = Op::Symbol;
    Ratio argument;
    std::optional<Rewrite> identity; ///< such as cos² = 1 − sin²
    int partner = -1;                ///< the cosine of a sine, and the reverse
    double value = 0;                ///< at the reference point
};

/// Turns formulas into quotients of polynomials in atoms. Signs that cannot change, since they depend only on
/// parameters, are taken from a reference point.
class Field {
public:
    /// Whether sin(a − b) is an atom, or is multiplied out.
    enum class Angles { Kept, Expanded };
    /// Writes a function's argument.
    using Writer = std::function<Expr(const Ratio&)>;

    Field(Graph& graph, std::function<double(Symbol)> reference, Writer write);

    /// A root that hides a square is a link's length, which never passes through 0, so its sign is the reference's too.
    bool rootsAreLengths = false;

    Graph& graph() { return graph_; }
    Ring& ring() { return ring_; }
    const Atom& atom(int variable) const { return atoms_[variable]; }
    Ratio number(std::int64_t above, std::int64_t below = 1) { return {ring_.whole(above), ring_.whole(below)}; }
    Ratio of(Expr e, Angles angles = Angles::Kept);
    int variableOf(Symbol symbol);
    /// With each identity applied, so that what is 0 by them is 0.
    Ratio normal(Ratio ratio) const;
    Ratio root(const Ratio& radicand, int degree = 2);

    double valueOf(Expr e) const { return graph_.evaluate(e, reference_); }
    double valueOf(const Poly& poly) const;
    double valueOf(const Ratio& ratio) const { return valueOf(ratio.above()) / valueOf(ratio.below()); }
    /// Whether it is 0 at the reference point, within the rounding of its terms.
    bool vanishes(const Poly& poly) const;
    bool isConstant(const Variables& variables) const;
    /// The atoms that hold a symbol, however deep.
    Variables holding(Symbol symbol) const;
    /// Whether any of these is the sine or cosine of a sum or a multiple.
    bool hasCompoundAngle(const Variables& variables) const;

private:
    int intern(Expr expr, Op op, const Ratio& argument);
    Ratio atomOf(Op op, const Ratio& argument);
    Ratio convert(Expr e, const std::function<const Ratio&(Expr)>& operand, Angles angles);
    Ratio ofNumber(const Number& value);
    Ratio power(const Ratio& base, const Ratio& exponent);
    Ratio exponential(const Ratio& exponent);
    Ratio magnitude(const Ratio& value);
    std::optional<Ratio> plainAngle(Op op, const Ratio& a, const Ratio& b);
    Ratio fixedSwitch(Op op, const Ratio& a, const Ratio& b);
    Ratio other(Op op, const Ratio& a, const Ratio& b);

    // waves.cpp
    struct Wave {
        Ratio sine;
        Ratio cosine;
    };
    Wave waveOf(const Ratio& angle, Angles angles);
    Wave plainWave(const Ratio& angle, bool isHyperbolic = false);
    std::optional<Wave> knownWave(const Ratio& term);

    Graph& graph_;
    std::function<double(Symbol)> reference_;
    Writer write_;
    Ring ring_;
    std::deque<Atom> atoms_;
    std::unordered_map<Expr, int> variables_;
    std::array<std::unordered_map<Expr, Ratio>, 2> known_; ///< for each way with angles
};

/// The terms of a quotient whose denominator is one term, and else the quotient alone.
std::vector<Ratio> termsOf(const Ratio& ratio);
/// As a numerator and a denominator, if it is a fraction of small numbers.
std::optional<std::pair<int, int>> smallFractionOf(const Ratio& ratio);

/// The work that one answer may take: about a second.
constexpr std::int64_t usualBudget = 12'000'000;

} // namespace llab::exact

#include "core/formula/graph.h"

#include "core/formula/diagnostic.h"
#include "core/formula/limits.h"

#include <algorithm>
#include <cmath>

namespace llab {

Graph::Graph() {
    number(0);
    number(1);
}

Expr Graph::intern(Node node) {
    const std::uint64_t key = static_cast<std::uint64_t>(node.op) << 56U | static_cast<std::uint64_t>(node.a) << 28U |
                              static_cast<std::uint64_t>(node.b);
    const auto [entry, isNew] = operations_.try_emplace(key, Expr{size()});
    if (isNew) {
        if (size() >= limits::graphNodes)
            throw Fault(
                {},
                Core::tr("The equations need more than %1 operations, which is the limit.").arg(limits::graphNodes));
        nodes_.push_back(node);
    }
    return entry->second;
}

std::optional<Number> Graph::numberOf(Expr e) const {
    const Node node = (*this)[e];
    return node.op == Op::Number ? std::optional(numbers_[static_cast<std::size_t>(node.a)]) : std::nullopt;
}

Expr Graph::number(Number value) {
    const auto [entry, isNew] = numberNodes_.try_emplace(value.value());
    if (isNew) {
        entry->second = intern({.op = Op::Number, .a = static_cast<Expr>(numbers_.size())});
        numbers_.push_back(value);
    }
    return entry->second;
}

Expr Graph::symbol(Symbol symbol) {
    const std::uint64_t key = static_cast<std::uint64_t>(symbol.role) << 56U |
                              static_cast<std::uint64_t>(symbol.member + 1) << 32U |
                              static_cast<std::uint64_t>(symbol.index);
    const auto [entry, isNew] = symbolNodes_.try_emplace(key);
    if (isNew) {
        entry->second = intern({.op = Op::Symbol, .roles = {symbol.role}, .a = static_cast<Expr>(symbols_.size())});
        symbols_.push_back(symbol);
    }
    return entry->second;
}

Expr Graph::add(Expr a, Expr b) {
    if (a == Expr::Zero || b == Expr::Zero)
        return a == Expr::Zero ? b : a;
    if (const auto x = numberOf(a), y = numberOf(b); x && y)
        return number(*x + *y);
    return (*this)[b].op == Op::Negate ? subtract(a, (*this)[b].a) : operation(Op::Add, a, b);
}

Expr Graph::subtract(Expr a, Expr b) {
    if (a == b)
        return Expr::Zero;
    if (a == Expr::Zero || b == Expr::Zero)
        return b == Expr::Zero ? a : negate(b);
    if (const auto x = numberOf(a), y = numberOf(b); x && y)
        return number(*x - *y);
    return (*this)[b].op == Op::Negate ? add(a, (*this)[b].a) : operation(Op::Subtract, a, b);
}

Expr Graph::negate(Expr a) {
    if (const auto x = numberOf(a))
        return number(-*x);
    return (*this)[a].op == Op::Negate ? (*this)[a].a : operation(Op::Negate, a);
}

Expr Graph::multiply(Expr a, Expr b) {
    if (a == Expr::Zero || b == Expr::Zero)
        return Expr::Zero;
    if (a == Expr::One || b == Expr::One)
        return a == Expr::One ? b : a;
    const auto x = numberOf(a);
    const auto y = numberOf(b);
    if (x && y)
        return number(*x * *y);
    if (y)
        return multiply(b, a);
    const Node right = (*this)[b];
    if (x && x->value() < 0)
        return negate(multiply(number(-*x), b));
    if ((*this)[a].op == Op::Negate)
        return negate(multiply((*this)[a].a, b));
    if (right.op == Op::Negate)
        return negate(multiply(a, right.a));
    if (x && right.op == Op::Multiply && numberOf(right.a))
        return multiply(multiply(a, right.a), right.b);
    return operation(Op::Multiply, a, b);
}

Expr Graph::divide(Expr a, Expr b) {
    if (b == Expr::Zero)
        return operation(Op::Divide, a, b);
    if (a == Expr::Zero || b == Expr::One)
        return a;
    if (const auto x = numberOf(a), y = numberOf(b); x && y)
        return number(*x / *y);
    // v/abs(v) is how many write sign(v), and only as a switch can it stick.
    if (const Node above = (*this)[a], below = (*this)[b]; below.op == Op::Abs) {
        if (a == below.a)
            return make(Op::Sign, a);
        if (above.op == Op::Multiply && (above.a == below.a || above.b == below.a))
            return multiply(above.a == below.a ? above.b : above.a, make(Op::Sign, below.a));
    }
    return (*this)[a].op == Op::Negate ? negate(divide((*this)[a].a, b)) : operation(Op::Divide, a, b);
}

Expr Graph::power(Expr base, Expr exponent) {
    if (exponent == Expr::Zero || base == Expr::One)
        return Expr::One;
    if (exponent == Expr::One)
        return base;
    const auto n = numberOf(exponent);
    if (!n)
        return operation(Op::Power, base, exponent);
    if (*n == Number::fraction(1, 2))
        return make(Op::Sqrt, base);
    if (const auto x = numberOf(base); x && n->isWhole())
        return number(x->power(static_cast<int>(n->numerator())));
    if ((*this)[base].op == Op::Sqrt && *n != -1)
        return power((*this)[base].a, number(*n / 2));
    return operation(Op::Power, base, exponent);
}

Expr Graph::make(Op op, Expr a, Expr b) {
    switch (op) {
    case Op::Add:
        return add(a, b);
    case Op::Subtract:
        return subtract(a, b);
    case Op::Multiply:
        return multiply(a, b);
    case Op::Divide:
        return divide(a, b);
    case Op::Negate:
        return negate(a);
    case Op::Power:
        return power(a, b);
    default:
        break;
    }
    if (const auto x = numberOf(a), y = numberOf(b); x && y && op != Op::Table) {
        // cos(0) and sqrt(4) fold; sqrt(2) stays, to be printed as it was typed.
        const Number value = Number::fromDouble(applyOp(op, x->value(), y->value()));
        if (isSwitch(op) || (op == Op::Sqrt ? value.isExact() : value.isWhole()))
            return number(value);
    }
    if (const Node angle = (*this)[a]; (op == Op::Sin || op == Op::Cos) &&
                                       (angle.op == Op::Atan || angle.op == Op::Atan2) && numberOf(angle.a) &&
                                       numberOf(angle.b) && angle.a != Expr::Zero) {
        const Expr run = angle.op == Op::Atan ? Expr::One : angle.b; // the cosine of atan(3/4) is 4/5
        if (const Expr slant = make(Op::Sqrt, add(square(angle.a), square(run))); numberOf(slant))
            return divide(op == Op::Sin ? angle.a : run, slant);
    }
    if (op == Op::Sqrt && (*this)[a].op == Op::Power && numberOf((*this)[a].b) == Number(2))
        return operation(Op::Abs, (*this)[a].a);
    return operation(op, a, b);
}

std::vector<Expr> Graph::below(std::span<const Expr> roots, const std::function<bool(Expr)>& enter) const {
    constexpr std::size_t few = 32; // so many are searched: a flag for each node would cost a large graph more
    std::vector<bool> isFound;
    std::vector<Expr> found;
    const auto visit = [&](Expr e) {
        if ((isFound.empty() ? std::ranges::find(found, e) != found.end() : isFound[static_cast<std::size_t>(e)]) ||
            (enter && !enter(e)))
            return;
        found.push_back(e);
        if (found.size() == few) {
            isFound.resize(nodes_.size());
            for (const Expr earlier : found)
                isFound[static_cast<std::size_t>(earlier)] = true;
        } else if (found.size() > few) {
            isFound[static_cast<std::size_t>(e)] = true;
        }
    };
    std::ranges::for_each(roots, visit);
    for (std::size_t next = 0; next < found.size();) {
        const Node node = (*this)[found[next++]];
        if (operandCount(node.op) > 0)
            visit(node.a);
        if (operandCount(node.op) > 1)
            visit(node.b);
    }
    std::ranges::sort(found);
    return found;
}

std::vector<Symbol> Graph::symbolsIn(Expr root) const {
    std::vector<Symbol> symbols;
    for (const Expr e : below({&root, 1}))
        if ((*this)[e].op == Op::Symbol)
            symbols.push_back(symbolOf(e));
    return symbols;
}

Expr Graph::rewrite(Expr root, const std::function<Expr(Expr)>& change, std::unordered_map<Expr, Expr>& done) {
    for (const Expr e : below({&root, 1}, [&](Expr candidate) { return !done.contains(candidate); })) {
        const Node node = (*this)[e];
        const int operands = operandCount(node.op);
        const Expr changed =
            change(operands == 0 ? e : make(node.op, done.at(node.a), operands > 1 ? done.at(node.b) : Expr::Zero));
        done[e] = changed;
    }
    return done.at(root);
}

double Graph::evaluate(Expr root, const std::function<double(Symbol)>& valueOf) const {
    std::unordered_map<Expr, double> values;
    for (const Expr e : below({&root, 1})) {
        const Node node = (*this)[e];
        if (const auto constant = numberOf(e))
            values[e] = constant->value();
        else
            values[e] = node.op == Op::Symbol ? valueOf(symbolOf(e)) : applyOp(node.op, values[node.a], values[node.b]);
    }
    return values[root];
}

} // namespace llab

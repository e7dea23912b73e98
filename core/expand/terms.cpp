#include "core/expand/terms.h"

#include "core/formula/print.h"

namespace llab::terms {
namespace {

using K = Syntax::Kind;

bool isOne(const Syntax& term) {
    return term.kind == K::Number && term.number == 1;
}

Syntax wrapped(K kind, Syntax child) {
    Syntax node{.kind = kind, .span = child.span};
    node.children.push_back(std::move(child));
    return node;
}

Syntax joined(K kind, Syntax a, Syntax b) {
    Syntax node = wrapped(kind, std::move(a));
    node.children.push_back(std::move(b));
    return node;
}

} // namespace

bool isZero(const Syntax& term) {
    return term.kind == K::Number && term.number == 0;
}

Syntax whole(int value) {
    return value < 0 ? wrapped(K::Negate, Syntax::constant(-value)) : Syntax::constant(value);
}

Syntax operator+(Syntax a, Syntax b) {
    if (isZero(a) || isZero(b))
        return std::move(isZero(a) ? b : a);
    if (a.kind != K::Sum)
        return joined(K::Sum, std::move(a), std::move(b));
    a.children.push_back(std::move(b)); // so that a long sum is not a deep one
    return a;
}

Syntax operator-(Syntax a) {
    return isZero(a) ? std::move(a) : wrapped(K::Negate, std::move(a));
}

Syntax operator-(Syntax a, Syntax b) {
    return std::move(a) + -std::move(b);
}

Syntax operator*(Syntax a, Syntax b) {
    if (isZero(a) || isOne(b))
        return a;
    return isZero(b) || isOne(a) ? std::move(b) : joined(K::Product, std::move(a), std::move(b));
}

Syntax operator/(Syntax a, Syntax b) {
    return isZero(a) && !isZero(b) ? std::move(a) : joined(K::Quotient, std::move(a), std::move(b));
}

Syntax squared(Syntax a) {
    return isZero(a) ? std::move(a) : joined(K::Power, std::move(a), Syntax::constant(2));
}

Syntax rateOf(Syntax a) {
    return a.kind == K::Number ? Syntax() : wrapped(K::Prime, std::move(a));
}

Syntax call(Op function, Syntax a) {
    Syntax node = wrapped(K::Call, std::move(a));
    node.function = function;
    return node;
}

Syntax half() {
    return Syntax::constant(Number::fraction(1, 2));
}

Triple operator+(const Triple& a, const Triple& b) {
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}

Triple operator-(const Triple& a, const Triple& b) {
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}

Triple operator*(const Syntax& factor, const Triple& a) {
    return {factor * a[0], factor * a[1], factor * a[2]};
}

Triple rateOf(const Triple& a) {
    return {rateOf(a[0]), rateOf(a[1]), rateOf(a[2])};
}

Syntax dot(const Triple& a, const Triple& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

Syntax squared(const Triple& a) {
    return squared(a[0]) + squared(a[1]) + squared(a[2]);
}

Triple cross(const Triple& a, const Triple& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

Triple unitAlong(int axis) {
    Triple unit;
    unit.at(axis) = whole(1);
    return unit;
}

Triple partsNamed(const QString& stem) {
    return {Syntax::named(stem + ".x"), Syntax::named(stem + ".y"), Syntax::named(stem + ".z")};
}

Triple operator*(const Columns& matrix, const Triple& a) {
    return a[0] * matrix[0] + a[1] * matrix[1] + a[2] * matrix[2];
}

Triple along(const Columns& axes, const Triple& a) {
    return {dot(a, axes[0]), dot(a, axes[1]), dot(a, axes[2])};
}

Syntax asVector(Triple parts) {
    return Syntax::of(K::Vector, {std::make_move_iterator(parts.begin()), std::make_move_iterator(parts.end())});
}

Triple partsOf(Syntax vector) {
    Triple parts;
    std::ranges::move(vector.children, parts.begin());
    return parts;
}

std::int64_t nodesIn(const Syntax& tree) {
    std::int64_t count = 1;
    for (const Syntax& child : tree.children)
        count += nodesIn(child);
    return count;
}

Formula madeFormula(Syntax tree, const Place& place) {
    Formula formula = Formula::made(std::move(tree));
    formula.text = toText(*formula.tree);
    formula.place = place;
    return formula;
}

Syntax treeOf(const Formula& formula) {
    return formula ? *formula.tree : Syntax();
}

Triple treesOf(const std::array<Formula, 3>& point) {
    return {treeOf(point[0]), treeOf(point[1]), treeOf(point[2])};
}

} // namespace llab::terms

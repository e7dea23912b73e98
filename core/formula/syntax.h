#pragma once

#include "core/formula/diagnostic.h"
#include "core/formula/number.h"
#include "core/formula/operation.h"

#include <memory>
#include <vector>

namespace llab {

/// A formula in the shape in which it is written, with definitions unexpanded.
struct Syntax {
    enum class Kind {
        Number, ///< in prose, `name` has it as it was typed
        Name,   ///< `x`, `tip.x` or `tip.x[box]`
        Sum,    ///< a subtracted term is a `Negate`
        Product,
        Quotient,
        Negate,
        Power,
        Prime, ///< the total time derivative
        Call,
        Reduction,   ///< final(…) and its like, by `name`
        Comparison,  ///< <, <=, > or >=, by `name`
        Junction,    ///< and, or
        Application, ///< any function by `name`, in prose
    };

    Kind kind = Kind::Number;
    std::vector<Syntax> children;
    Number number;
    QString name;
    QString frame; ///< what stands in square brackets after a name
    Op function = Op::Sin;
    Span span;
    bool isTypedDecimal = false; ///< 1.5 then stays 1.5, and is not written as 3/2

    static Syntax of(Kind kind, std::vector<Syntax> children) {
        return {.kind = kind, .children = std::move(children)};
    }
    static Syntax named(QString name) { return {.kind = Kind::Name, .name = std::move(name)}; }
    static Syntax constant(Number number) { return {.kind = Kind::Number, .number = number}; }
};

/// A formula with its text and its place in the file.
struct Formula {
    QString text;
    std::shared_ptr<const Syntax> tree;
    Place place;

    /// False where the file left the value out.
    explicit operator bool() const { return tree != nullptr; }
    /// Where it stands does not count.
    bool operator==(const Formula& other) const { return text == other.text; }
};

/// The nodes of `tree` that are names, from left to right.
inline void collectNames(const Syntax& tree, std::vector<const Syntax*>& names) {
    if (tree.kind == Syntax::Kind::Name)
        names.push_back(&tree);
    for (const Syntax& child : tree.children)
        collectNames(child, names);
}

} // namespace llab

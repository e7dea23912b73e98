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
        Name,   ///< `x` or `tip.x`, and once it is written out `y[3]`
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
                     // These are gone once a formula is written out.
        Application, ///< a function by `name`, such as one that the file defines
        Vector,
        Index, ///< the first child, with the others in square brackets after it
        Part,  ///< `.name` after its child
        Range, ///< `name` = from..to
        // And these come only from that.
        Derivative, ///< of the first child by the second. Further pairs are a placeholder and its value.
        Lookup,     ///< in the table `name`
    };

    Kind kind = Kind::Number;
    std::vector<Syntax> children;
    Number number;
    QString name;

    Op function = Op::Sin;
    Span span;
    bool isVector = false;       ///< a name that is known to be one, and so is set in bold
    bool isTypedDecimal = false; ///< 1.5 then stays 1.5, and is not written as 3/2

    static Syntax of(Kind kind, std::vector<Syntax> children) {
        return {.kind = kind, .children = std::move(children)};
    }
    static Syntax named(QString name) { return {.kind = Kind::Name, .name = std::move(name)}; }
    static Syntax constant(Number number) { return {.kind = Kind::Number, .number = number}; }
};

/// A result may use reductions such as final(x), and a goal is an equation that may. A condition has
/// comparisons, joined by "and" and "or". A border is a condition in results. Prose is only set, never evaluated.
/// `Ranges` is `i = 1..N, j = 1..i`.
enum class Grammar { Formula, Equation, Result, Goal, Condition, Prose, Ranges, Border };
inline bool allowsReductions(Grammar grammar) {
    return grammar == Grammar::Result || grammar == Grammar::Goal || grammar == Grammar::Border;
}

/// A formula with its text and its place in the file.
struct Formula {
    Formula() = default;
    Formula(QString text, std::shared_ptr<const Syntax> tree, Place place = {}, Grammar grammar = Grammar::Formula);
    LLAB_DECLARE_COPYING(Formula);

    QString text;
    std::shared_ptr<const Syntax> tree;
    Place place;
    Grammar grammar = Grammar::Formula;
    int part = -1; ///< where the text is a vector: the one of its parts that is meant
    bool isWrittenOut = false;
    QString meaning; ///< the text of the tree, where writing it out has changed that

    /// One that the program has made, and that has no text.
    static Formula made(Syntax tree);

    const QString& written() const { return meaning.isEmpty() ? text : meaning; }
    /// False where the file left the value out.
    explicit operator bool() const { return tree != nullptr; }
    /// Where it stands does not count.
    bool operator==(const Formula& other) const { return written() == other.written(); }
};

/// The nodes of `tree` that are names, from left to right.
void collectNames(const Syntax& tree, std::vector<const Syntax*>& names);

} // namespace llab

#pragma once

#include "core/formula/syntax.h"

namespace llab {

/// Mathematics as it is set on a page. It can say more than a formula can: derivatives, integrals and matrices.
struct Math {
    enum class Kind {
        Row,
        Letter,   ///< slanted
        Upright,  ///< digits, signs and words
        Operator, ///< + and −, before which a line may break
        Relation,
        Space, ///< between factors
        Fraction,
        Root,
        Scripts, ///< base, subscript, superscript
        Dots,    ///< `count` of them above the child
        Brackets,
        Matrix,   ///< `count` columns, by rows
        Integral, ///< lower limit, upper limit
    };

    Kind kind = Kind::Row;
    std::vector<Math> children;
    QString text;
    QString latex;
    QString plain; ///< stands for the whole node in plain text, where it is not empty
    int count = 0;
    bool isBold = false;

    bool isEmpty() const { return kind == Kind::Row && children.empty(); }
};

namespace math {

Math row(std::vector<Math> items);
/// A name such as `theta1`, with its Greek letter and subscript.
Math name(const QString& spelled);
Math upright(const QString& text, const QString& latex = {});
/// Upright in LaTeX too.
Math word(const QString& text);
/// A name, as that of a vector.
Math bold(Math name);
Math plus();
Math minus();
Math space();
Math equals();
Math fraction(Math above, Math below);
Math scripts(Math base, Math below, Math above = {});
Math brackets(Math inside);
Math matrix(int columns, std::vector<Math> cells);
Math partial(Math of, Math by);
Math timeDerivative(Math of);
Math integral(Math from, Math to, Math integrand, Math variable);
/// The sides, with "=" between them.
Math equation(std::vector<Math> sides);
Math formula(const Syntax& tree);
/// What someone has typed between dollar signs: formulas with relations between them, and perhaps units after them.
/// Numbers stay as they were typed. Throws a `Fault`.
Math prose(const QString& source);

} // namespace math

QString toLatex(const Math& math);
QString toPlain(const Math& math);

} // namespace llab

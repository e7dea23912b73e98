#include "core/formula/notation.h"

#include "core/formula/functions.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"

#include <QHash>
#include <algorithm>

namespace llab::math {
namespace {

using S = Syntax::Kind;

Math convert(const Syntax& tree);
Math call(const Syntax& tree, Math exponent = {}, bool isFollowed = false);
Math power(const Syntax& tree, bool isFollowed = false);

Math enclosedIf(bool encloses, const Syntax& tree) {
    return encloses ? brackets(convert(tree)) : convert(tree);
}

Math argumentsOf(const Syntax& tree) {
    Math arguments;
    for (const Syntax& argument : tree.children) {
        if (!arguments.children.empty())
            arguments.children.push_back(upright(", "));
        arguments.children.push_back(convert(argument));
    }
    return brackets(std::move(arguments));
}

bool isSigned(const Syntax& tree) {
    return tree.kind == S::Sum || tree.kind == S::Negate ||
           (tree.kind == S::Product && tree.children[0].kind != S::Sum && isSigned(tree.children[0]));
}

bool isSymbol(const Syntax& tree) {
    return tree.kind == S::Name ||
           ((tree.kind == S::Prime || tree.kind == S::Index || tree.kind == S::Part) && isSymbol(tree.children[0]));
}

Math number(const Syntax& literal) {
    const Number& value = literal.number;
    if (literal.name.isEmpty() && readsAsFraction(literal))
        return fraction(upright(QString::number(value.numerator())), upright(QString::number(value.denominator())));
    const QStringList parts = (literal.name.isEmpty() ? exactText(value.value()) : literal.name.toLower()).split('e');
    if (parts.size() == 1)
        return upright(parts[0]);
    const QString exponent = QString::number(parts[1].toInt());
    Math power = scripts(upright("10"), {}, upright(QString(exponent).replace('-', u'−'), exponent));
    return parts[0] == "1" ? power : row({upright(parts[0]), upright("×", " \\times "), std::move(power)});
}

/// A name with all that follows it.
struct Reference {
    QStringList words;
    std::vector<Math> indices;
    Math frame;
    bool isVector = false;
};

bool isReference(const Syntax& tree) {
    return tree.kind == S::Name || ((tree.kind == S::Index || tree.kind == S::Part) && isReference(tree.children[0]));
}

void takeApart(const Syntax& tree, Reference& reference) {
    if (tree.kind == S::Name && tree.name.contains('[')) { // a member that was written out
        takeApart(*parseFormula(tree.name).tree, reference);
        return;
    }
    if (tree.kind == S::Name)
        reference.isVector = tree.isVector;
    else
        takeApart(tree.children[0], reference);
    if (tree.kind != S::Index)
        reference.words << tree.name.split('.');
    else if (reference.words.size() > 1 &&
             QStringList{"x", "y", "z", "angle", "at", "spin", "ex", "ey", "ez"}.contains(reference.words.back()))
        reference.frame = word(toText(tree.children[1]));
    else
        std::ranges::transform(std::span(tree.children).subspan(1), std::back_inserter(reference.indices), convert);
}

/// `tip.x[box]` is x with tip below and box above, `r[i].x` is r with i and x below, and a restraint's force is λ.
Math named(const Syntax& tree) {
    if (!isReference(tree)) {
        const Syntax& whole = tree.children[0];
        return scripts(whole.kind == S::Prime ? convert(whole) : brackets(convert(whole)),
                       tree.kind == S::Part ? word(tree.name) : convert(tree.children.back()));
    }
    Reference reference;
    takeApart(tree, reference);
    QStringList& words = reference.words;
    const bool isOwned = words.size() > 1 && !reference.isVector;
    std::vector<Math> below = isOwned ? std::vector{word(words.takeFirst())} : std::vector<Math>();
    std::ranges::move(reference.indices, std::back_inserter(below));
    QString stem = words.takeFirst();
    const bool isBold = words.isEmpty() &&
                        (reference.isVector || (isOwned && QStringList{"at", "spin", "ex", "ey", "ez"}.contains(stem)));
    if (isOwned && QStringList{"ex", "ey", "ez"}.contains(stem))
        below.push_back(upright(QString::number(stem[1].unicode() - 'w')));
    if (isOwned)
        stem = QHash<QString, QString>{{"force", "lambda"}, {"spin", "omega"}, {"at", "r"},
                                       {"ex", "e"},         {"ey", "e"},       {"ez", "e"}}
                   .value(stem, stem);
    // Along its own axes, a spin has Euler's parts 1, 2 and 3.
    const bool isEulers = isOwned && stem == "omega" && words.size() == 1 && reference.frame.text == below[0].text;
    for (const QString& part : words)
        below.push_back(isEulers ? upright(QString::number(part[0].unicode() - 'w')) : word(part));
    Math subscript;
    for (Math& part : below)
        subscript.children.insert(subscript.children.end(),
                                  {subscript.isEmpty() ? Math() : upright(","), std::move(part)});
    Math letter = isBold ? bold(name(stem)) : name(stem);
    return subscript.isEmpty() ? letter
                               : scripts(std::move(letter), std::move(subscript), isEulers ? Math() : reference.frame);
}

Math primed(const Syntax& tree) {
    const Syntax& inner = tree.children[0];
    const bool isTwice = inner.kind == S::Prime;
    const Syntax& base = isTwice ? inner.children[0] : inner;
    if (!isReference(base))
        return timeDerivative(brackets(convert(inner)));
    Math result = named(base);
    Math* letter = &result;
    while (letter->kind == Math::Kind::Scripts)
        letter = letter->children.data();
    *letter = {.kind = Math::Kind::Dots, .children = {*letter}, .count = isTwice ? 2 : 1};
    return result;
}

Math sum(const Syntax& tree) {
    Math terms;
    for (const Syntax& term : tree.children) {
        const bool isFirst = terms.children.empty();
        if (!isFirst)
            terms.children.push_back(term.kind == S::Negate ? minus() : plus());
        terms.children.push_back(!isFirst && term.kind == S::Negate
                                     ? enclosedIf(isSigned(term.children[0]), term.children[0])
                                     : convert(term));
    }
    return terms;
}

bool startsWithDigit(const Syntax& tree) {
    return tree.kind == S::Number || ((tree.kind == S::Power || tree.kind == S::Product || tree.kind == S::Quotient) &&
                                      startsWithDigit(tree.children[0]));
}

Math product(const Syntax& tree) {
    Math factors;
    for (const Syntax& factor : tree.children) {
        const bool isFirst = factors.children.empty();
        if (!isFirst && factor.name == "deg") {
            factors.children.push_back(upright("°", "^\\circ "));
            continue;
        }
        if (!isFirst)
            factors.children.push_back(startsWithDigit(factor) ? upright(" · ", " \\cdot ") : space());
        const auto isFunction = [](const Syntax& part) {
            return (part.kind == S::Power ? part.children[0] : part).kind == S::Call;
        };
        const bool isFollowed = &factor != &tree.children.back() && !isFunction((&factor)[1]);
        if (isFunction(factor))
            factors.children.push_back(factor.kind == S::Call ? call(factor, {}, isFollowed)
                                                              : power(factor, isFollowed));
        else
            factors.children.push_back(enclosedIf(isFirst ? factor.kind == S::Sum : isSigned(factor), factor));
    }
    return factors;
}

/// sin α needs its brackets back if a letter follows it.
Math related(const Syntax& tree) {
    const QString sign = QString(tree.name).replace("<=", "≤").replace(">=", "≥");
    const QString latex = tree.kind == S::Junction ? "\\;\\mathrm{" + sign + "}\\;"
                                                   : QString(sign).replace("≤", "\\le").replace("≥", "\\ge");
    Math line;
    for (const Syntax& part : tree.children) {
        if (!line.isEmpty())
            line.children.push_back({Math::Kind::Relation, {}, sign, ' ' + latex + ' '});
        line.children.push_back(enclosedIf(part.kind == S::Junction, part));
    }
    return line;
}

Math call(const Syntax& tree, Math exponent, bool isFollowed) {
    const Syntax& first = tree.children[0];
    if (tree.function == Op::Sqrt)
        return {Math::Kind::Root, {convert(first)}};
    if (tree.function == Op::Abs)
        return {Math::Kind::Brackets, {convert(first)}, "|"};
    const QString word = functionName(tree.function);
    const bool isTrigonometric = tree.function >= Op::Sin && tree.function <= Op::Tan;
    Math head = upright(word, isTrigonometric ? '\\' + word + ' ' : "\\operatorname{" + word + '}');
    if (!exponent.isEmpty())
        head = scripts(std::move(head), {}, std::move(exponent));
    if (isTrigonometric && isSymbol(first) && !isFollowed)
        return row({space(), std::move(head), space(), space(), convert(first)});
    return row({space(), std::move(head), argumentsOf(tree)});
}

/// integral(f, x), integral(f, x, a, b), sum(f), sum(f, i) and sum(f, i, a, b) get their signs.
Math application(const Syntax& tree) {
    const std::vector<Syntax>& parts = tree.children;
    const auto part = [&](std::size_t i) { return i < parts.size() ? convert(parts[i]) : Math(); };
    Math body = enclosedIf(isSigned(parts[0]), parts[0]);
    if ((tree.name == "integral" || tree.name == "int") && parts.size() <= 4)
        return parts.size() % 2 == 1 ? integral(part(1), part(2), std::move(body), name("t"))
                                     : integral(part(2), part(3), std::move(body), part(1));
    if (tree.name == "sum" && parts.back().kind == S::Range) {
        Math signs;
        for (const Syntax& range : std::span(parts).subspan(1))
            signs.children.push_back(range.kind != S::Range
                                         ? convert(range)
                                         : scripts(upright("∑", "\\sum"),
                                                   row({name(range.name), upright("="), convert(range.children[0])}),
                                                   convert(range.children[1])));
        return row({std::move(signs), space(), std::move(body)});
    }
    if ((tree.name == "dot" || tree.name == "cross") && parts.size() == 2)
        return row({enclosedIf(!isSymbol(parts[0]) && parts[0].kind != S::Vector, parts[0]),
                    tree.name == "dot" ? upright(" · ", " \\cdot ") : upright(" × ", " \\times "),
                    enclosedIf(!isSymbol(parts[1]) && parts[1].kind != S::Vector, parts[1])});
    if (tree.name == "diff" && parts.size() >= 2)
        return partial(enclosedIf(!isSymbol(parts[0]) && parts[0].kind != S::Application, parts[0]), part(1));
    if (tree.name == "sum" && (parts.size() <= 2 || parts.size() == 4))
        return row({scripts(upright("∑", "\\sum"), parts.size() == 4 ? row({part(1), upright("="), part(2)}) : part(1),
                            part(3)),
                    space(), std::move(body)});
    return row({furtherFunctionNames().contains(tree.name) ? word(tree.name) : name(tree.name), argumentsOf(tree)});
}

Math power(const Syntax& tree, bool isFollowed) {
    const Syntax& base = tree.children[0];
    const Syntax& exponent = tree.children[1];
    const bool isRatio = exponent.kind == S::Number && readsAsFraction(exponent);
    Math above = isRatio ? upright(toText(exponent)) : convert(exponent);
    if (base.kind == S::Call && base.function >= Op::Sin && base.function <= Op::Tan && exponent.kind == S::Number)
        return call(base, std::move(above), isFollowed);
    const bool isPlain = isSymbol(base) || (base.kind == S::Number && number(base).kind == Math::Kind::Upright) ||
                         (base.kind == S::Call && base.function == Op::Abs) ||
                         (base.kind == S::Application &&
                          !QStringList{"int", "integral", "sum", "dot", "cross", "diff"}.contains(base.name));
    return scripts(enclosedIf(!isPlain, base), {}, std::move(above));
}

bool holdsQuotient(const Syntax& tree) {
    return tree.kind == S::Quotient || std::ranges::any_of(tree.children, holdsQuotient);
}

/// In sqrt(h/g) a/b, only the last factor goes above the bar, so that fractions do not pile up.
Math quotient(const Syntax& tree) {
    const Syntax& above = tree.children[0];
    if (above.kind != S::Product || holdsQuotient(above.children.back()) || !holdsQuotient(above))
        return fraction(convert(above), convert(tree.children[1]));
    Syntax factors = above;
    factors.children.back() = Syntax::of(S::Quotient, {above.children.back(), tree.children[1]});
    return product(factors);
}

Math convert(const Syntax& tree) {
    switch (tree.kind) {
    case S::Number:
        return number(tree);
    case S::Name:
    case S::Index:
    case S::Part:
        return named(tree);
    case S::Vector:
        return argumentsOf(tree);
    case S::Range:
        return upright(toText(tree));
    case S::Sum:
        return sum(tree);
    case S::Product:
        return product(tree);
    case S::Quotient:
        return quotient(tree);
    case S::Negate:
        return row({upright("−", "-"), enclosedIf(isSigned(tree.children[0]), tree.children[0])});
    case S::Power:
        return power(tree);
    case S::Prime:
        return primed(tree);
    case S::Reduction:
        return row({space(), word(tree.name), argumentsOf(tree)});
    case S::Application:
    case S::Derivative:
    case S::Lookup:
        return application(tree);
    case S::Comparison:
    case S::Junction:
        return related(tree);
    case S::Call:
        break;
    }
    return call(tree);
}

} // namespace

Math formula(const Syntax& tree) {
    Math result = convert(tree);
    result.plain = toText(tree);
    return result;
}

} // namespace llab::math

#include "core/formula/parser.h"

#include "core/formula/functions.h"
#include "core/formula/lexer.h"
#include "core/formula/limits.h"
#include "core/formula/pasted.h"

#include <QScopedValueRollback>
#include <array>
#include <charconv>

namespace llab {
namespace {

/// Recursive descent over
///
///     sum     = product {("+" | "-") product}
///     product = signed {("*" | "/" | nothing) signed}
///     signed  = ("+" | "-") signed | power
///     power   = postfix ["^" signed]
///     postfix = primary {"'" | "°" | superscript}
class Parser {
public:
    Parser(Grammar grammar, const QString& text, const Place& place,
           std::function<bool(const QString&)> isFunction = {})
        : grammar_(grammar), isInCondition_(grammar == Grammar::Condition || grammar == Grammar::Border), text_(text),
          place_(place), tokens_(tokenise(text, place)), isFunction_(std::move(isFunction)) {
        for (Token& token : tokens_)
            if (token.kind == T::Name && token.name.contains('.'))
                token.name = withoutModule(token.name);
    }

    Syntax whole() {
        if (is(T::End))
            fail(Core::tr("The formula is empty."), peek().span);
        Syntax tree = isInCondition_ ? junction("or") : (grammar_ == Grammar::Ranges ? ranges() : sum());
        if ((grammar_ == Grammar::Equation || grammar_ == Grammar::Goal) && accept(T::Equals)) {
            if (grammar_ == Grammar::Goal)
                accept(T::Equals); // as a programmer writes it
            Syntax right = wrap(K::Negate, sum());
            tree = join(K::Sum, std::move(tree), std::move(right));
        }
        if (!is(T::End))
            unexpected();
        return tree;
    }

private:
    using T = Token::Kind;
    using K = Syntax::Kind;

    const Token& peek() const { return tokens_[at_]; }
    const Token& previous() const { return tokens_[at_ - 1]; }
    bool is(T kind) const { return peek().kind == kind; }
    bool accept(T kind) {
        const bool found = is(kind);
        at_ += found ? 1 : 0;
        return found;
    }
    bool isWord(const char* word) const { return isInCondition_ && is(T::Name) && peek().name == word; }
    bool startsFactor() const {
        return is(T::Number) || is(T::Fraction) || (is(T::Name) && !isWord("and") && !isWord("or")) || is(T::Open) ||
               is(T::Root) || is(T::OpenSquare);
    }
    bool factorTouches() const { return startsFactor() && !peek().spaceBefore; }
    QString source(Span span) const { return text_.mid(span.begin, std::min(span.end - span.begin, 60)); }

    [[noreturn]] void fail(const QString& message, Span span) const { throw Fault(place_, message, span); }

    void deepen() {
        if (++depth_ > limits::formulaDepth)
            fail(Core::tr("The formula is nested more than %1 levels deep. Name its parts under [definitions].")
                     .arg(limits::formulaDepth),
                 peek().span);
    }

    void refuseDecimalComma(std::size_t comma) const {
        if (comma == 0 || tokens_[comma].kind != T::Comma)
            return;
        const Token& before = tokens_[comma - 1];
        const Token& after = tokens_[comma + 1];
        if (before.kind != T::Number || after.kind != T::Number || after.spaceBefore)
            return;
        const Span span{before.span.begin, after.span.end};
        fail(Core::tr("A comma is not a decimal point in a formula. Write %1 in place of %2.")
                 .arg(source(span).replace(',', '.'), source(span)),
             span);
    }

    [[noreturn]] void unexpected() const {
        refuseDecimalComma(at_);
        const Span span = peek().span;
        if (is(T::End))
            fail(Core::tr("The formula ends too soon: something must follow “%1”.").arg(source(previous().span)),
                 previous().span);
        if (is(T::Close))
            fail(Core::tr("The bracket “)” has no “(” before it, or nothing inside it."), span);
        if (is(T::CloseSquare))
            fail(Core::tr("The bracket “]” has no “[” before it, or nothing inside it."), span);
        if (is(T::Dots))
            fail(Core::tr("A range has the name of its index before it, as in i = 1..N."), span);
        if (is(T::Compare))
            fail(Core::tr("A comparison stands only in a condition, such as when or until. In a formula, step(a - b) "
                          "is 1 where a >= b."),
                 span);
        if (is(T::Equals))
            fail(Core::tr("This is a formula, not an equation. Write only what stands on the right of “=”."), span);
        fail(Core::tr("“%1” cannot stand here.").arg(source(span)), span);
    }

    static Syntax wrap(K kind, Syntax child) {
        Syntax node{.kind = kind, .span = child.span};
        node.children.push_back(std::move(child));
        return node;
    }

    static void append(Syntax& node, Syntax child) {
        node.span.end = child.span.end;
        node.children.push_back(std::move(child));
    }

    static Syntax join(K kind, Syntax left, Syntax right) {
        Syntax node = wrap(kind, std::move(left));
        append(node, std::move(right));
        return node;
    }

    static Syntax unwrapped(Syntax list) {
        return list.children.size() == 1 ? std::move(list.children[0]) : std::move(list);
    }

    Syntax junction(const char* word) {
        const auto part = [&] { return QLatin1String(word) == "or" ? junction("and") : comparison(); };
        Syntax parts = wrap(K::Junction, part());
        parts.name = word;
        while (isWord(word) && accept(T::Name))
            append(parts, part());
        return unwrapped(std::move(parts));
    }

    bool opensCondition() const {
        int open = 0;
        for (std::size_t i = at_; is(T::Open) && i < tokens_.size() && (open > 0 || i == at_); ++i) {
            open += static_cast<int>(tokens_[i].kind == T::Open) - static_cast<int>(tokens_[i].kind == T::Close);
            if (tokens_[i].kind == T::Compare)
                return true;
        }
        return false;
    }

    /// a < x < b is two comparisons.
    Syntax comparison() {
        if (const Token& open = peek(); opensCondition() && accept(T::Open)) {
            deepen();
            Syntax inner = junction("or");
            close(open);
            --depth_;
            return inner;
        }
        Syntax left = sum();
        Syntax chain{.kind = K::Junction, .name = "and", .span = left.span};
        while (accept(T::Compare)) {
            const QString& sign = previous().name;
            const Syntax right = sum();
            append(chain, join(K::Comparison, std::exchange(left, right), right));
            chain.children.back().name = sign;
        }
        if (chain.children.empty())
            fail(Core::tr("A condition compares two formulas with < or >, as in y < 0. It acts at the instant when it "
                          "turns true."),
                 is(T::Equals) ? peek().span : left.span);
        return unwrapped(std::move(chain));
    }

    Syntax sum() {
        Syntax terms = wrap(K::Sum, product());
        while (accept(T::Plus) || accept(T::Minus)) {
            const bool subtracted = previous().kind == T::Minus;
            append(terms, subtracted ? wrap(K::Negate, product()) : product());
        }
        return unwrapped(std::move(terms));
    }

    Syntax product() {
        const int outerDepth = depth_;
        Syntax factors = wrap(K::Product, signedFactor());
        for (;;) {
            if (accept(T::Over)) {
                deepen();
                Syntax divisor = signedFactor();
                refuseLooseDivisor(factors.children.back(), divisor);
                factors = wrap(K::Product, join(K::Quotient, unwrapped(std::move(factors)), std::move(divisor)));
            } else if (accept(T::Times)) {
                append(factors, signedFactor());
            } else if (startsFactor()) {
                refuseSplitNumber(factors.children.back());
                append(factors, power());
            } else {
                depth_ = outerDepth;
                return unwrapped(std::move(factors));
            }
        }
    }

    static bool isPlainNumber(const Syntax& node) {
        return node.kind == K::Number || (node.kind == K::Negate && isPlainNumber(node.children[0]));
    }

    /// Everyone reads 1/2m as half of m, but p^2/2m and 1/2pi are as often meant the other way.
    void refuseLooseDivisor(const Syntax& numerator, const Syntax& divisor) const {
        if (!factorTouches() || (isPlainNumber(numerator) && isPlainNumber(divisor) && peek().name != "pi"))
            return;
        const QString next = is(T::Open) ? "(…)" : source(peek().span);
        fail(Core::tr("“/%1%2” is ambiguous. Write /(%1 %2) to divide by both, or /%1 %2 to multiply by the second.")
                 .arg(source(divisor.span), next),
             {divisor.span.begin, peek().span.end});
    }

    /// 1½, 1.2.3 and 10 000 look like one number, and would be read as a product.
    void refuseSplitNumber(const Syntax& last) const {
        if (previous().kind != T::Number || !(is(T::Number) || is(T::Fraction)))
            return;
        const bool thousands = isPlainNumber(last) && previous().number.isWhole() &&
                               source(previous().span).size() <= 3 &&
                               source(peek().span).section('.', 0, 0).size() == 3;
        const Span span{previous().span.begin, peek().span.end};
        if (!peek().spaceBefore || thousands)
            fail(Core::tr("“%1” is ambiguous. Write it as one plain number, or put * between the two.")
                     .arg(source(span)),
                 span);
    }

    Syntax signedFactor() {
        if (!accept(T::Minus) && !accept(T::Plus))
            return power();
        const Token& sign = previous();
        deepen();
        Syntax operand = signedFactor();
        --depth_;
        if (sign.kind == T::Minus)
            operand = wrap(K::Negate, std::move(operand));
        operand.span.begin = sign.span.begin;
        return operand;
    }

    Syntax power() {
        deepen();
        Syntax node = postfix();
        if (accept(T::Caret)) {
            Syntax exponent = signedFactor();
            if (factorTouches() && previous().kind != T::Close) {
                const QString next = is(T::Open) ? "(…)" : source(peek().span);
                fail(Core::tr("“^%1%2” is ambiguous. Write ^(%1 %2) if both are in the exponent, or ^%1 %2 if only the "
                              "first is.")
                         .arg(source(exponent.span), next),
                     {exponent.span.begin, peek().span.end});
            }
            node = join(K::Power, std::move(node), std::move(exponent));
        }
        --depth_;
        return node;
    }

    Syntax literal(const Token& token) const {
        return {.kind = K::Number,
                .number = token.number,
                .name = grammar_ == Grammar::Prose && token.kind == T::Number ? source(token.span) : QString(),
                .span = token.span,
                .isTypedDecimal = token.kind == T::Number};
    }

    Syntax postfix() {
        const int outerDepth = depth_;
        Syntax node = primary();
        for (;; deepen()) {
            if (is(T::Prime)) {
                if (previous().kind != T::Name && previous().kind != T::Close && previous().kind != T::CloseSquare &&
                    previous().kind != T::Prime && previous().kind != T::Suffix)
                    fail(Core::tr("A prime follows a name or a bracket. Write x'^2 or (x^2)'."), peek().span);
                node = wrap(K::Prime, std::move(node));
                node.span.end = tokens_[at_++].span.end;
            } else if (startsIndex()) {
                node = wrap(K::Index, std::move(node));
                listInSquareBrackets(node);
            } else if (accept(T::Suffix)) {
                node = wrap(K::Part, std::move(node));
                node.name = previous().name;
                node.span.end = previous().span.end;
            } else if (accept(T::Superscript)) {
                node = join(K::Power, std::move(node), literal(previous()));
            } else if (accept(T::Degree)) {
                node = join(K::Product, std::move(node), {.kind = K::Name, .name = "deg", .span = previous().span});
            } else {
                depth_ = outerDepth;
                return node;
            }
        }
    }

    /// After a space a square bracket opens a vector, except in `tip.x [box]`.
    bool startsIndex() const {
        if (!is(T::OpenSquare) || (previous().kind != T::Name && previous().kind != T::Suffix))
            return false;
        return !peek().spaceBefore || (previous().name.contains('.') && tokens_[at_ + 1].kind == T::Name &&
                                       tokens_[at_ + 2].kind == T::CloseSquare);
    }

    void listInSquareBrackets(Syntax& node) {
        const Token& open = tokens_[at_++];
        do
            node.children.push_back(argument());
        while (accept(T::Comma));
        if (is(T::End))
            fail(Core::tr("The bracket “[” is never closed."), open.span);
        if (!accept(T::CloseSquare))
            unexpected();
        node.span.end = previous().span.end;
    }

    Syntax vector() {
        Syntax node{.kind = K::Vector, .span = peek().span};
        listInSquareBrackets(node);
        if (node.children.size() == 1)
            fail(Core::tr("Group with round brackets. Square ones hold a vector, as [x, y], or an index, as in y[2]."),
                 node.span);
        if (node.children.size() > 3 && grammar_ != Grammar::Prose)
            fail(Core::tr("A vector has two or three parts."), node.span);
        return node;
    }

    /// A formula, or a range.
    Syntax argument() {
        if (!is(T::Name) || tokens_[at_ + 1].kind != T::Equals)
            return sum();
        Syntax range{.kind = K::Range, .name = peek().name, .span = peek().span};
        at_ += 2;
        append(range, sum());
        if (!accept(T::Dots))
            fail(Core::tr("A range is written like this: i = 1..N."), range.span);
        append(range, sum());
        return range;
    }

    Syntax ranges() {
        Syntax list{.kind = K::Vector};
        do
            if (const Syntax& range = list.children.emplace_back(argument()); range.kind != K::Range)
                fail(Core::tr("A range is written like this: i = 1..N."), range.span);
        while (accept(T::Comma));
        return list;
    }

    void close(const Token& open) {
        if (is(T::End))
            fail(Core::tr("The bracket “(” is never closed."), open.span);
        if (!accept(T::Close))
            unexpected();
    }

    Syntax primary() {
        const Token& first = peek();
        if (accept(T::Number) || accept(T::Fraction))
            return literal(first);
        if (accept(T::Open)) {
            Syntax inner = sum();
            close(first);
            inner.span = {first.span.begin, previous().span.end};
            return inner;
        }
        if (accept(T::Root)) {
            deepen();
            Syntax root = wrap(K::Call, primary());
            root.function = Op::Sqrt;
            return root;
        }
        if (is(T::OpenSquare))
            return vector();
        if (!accept(T::Name))
            unexpected();
        if (const auto function = functionNamed(first.name))
            return call(first, *function);
        if (startsReduction(first) && !(isFunction_ && isFunction_(first.name)))
            return reduction(first);
        if (startsApplication(first))
            return application(first);
        return {.kind = K::Name, .name = first.name, .span = first.span};
    }

    static QString withoutModule(const QString& name) {
        const QString rest = name.section('.', 1);
        const bool isOfModule = QStringList{"np", "numpy", "math", "sp", "sympy"}.contains(name.section('.', 0, 0)) &&
                                (rest == "pi" || functionNamed(rest) || furtherFunctionNames().contains(rest));
        return isOfModule ? rest : name;
    }

    bool startsApplication(const Token& name) const {
        const std::size_t power = is(T::Superscript) ? 1 : (is(T::Caret) && tokens_[at_ + 1].kind == T::Number ? 2 : 0);
        const Token& open = tokens_[at_ + power];
        if (open.kind != T::Open)
            return false;
        if (isFunction_)
            return isFunction_(name.name);
        if (power > 0)
            return !open.spaceBefore && furtherFunctionNames().contains(name.name);
        return !open.spaceBefore || listsWithin();
    }

    /// Whether the bracket at the cursor holds a list, whose comma is no decimal one.
    bool listsWithin() const {
        int open = 0;
        for (std::size_t i = at_; i + 1 < tokens_.size() && (open > 0 || i == at_); ++i) {
            const T kind = tokens_[i].kind;
            open += static_cast<int>(kind == T::Open || kind == T::OpenSquare) -
                    static_cast<int>(kind == T::Close || kind == T::CloseSquare);
            if (open == 1 && kind == T::Comma && (tokens_[i - 1].kind != T::Number || tokens_[i + 1].kind != T::Number))
                return true;
        }
        return false;
    }

    /// A name that a file may define is a function only where a bracket touches it, and never inside another.
    bool startsReduction(const Token& name) const {
        return allowsReductions(grammar_) && is(T::Open) && reductionNames().contains(name.name) &&
               (isAlwaysReduction(name.name) || (!peek().spaceBefore && !isInOperand_));
    }

    Syntax reduction(const Token& name) {
        const Token& open = tokens_[at_++];
        const int condition = conditionIndexOf(name.name);
        Syntax node{.kind = K::Reduction, .name = name.name};
        do {
            const auto index = static_cast<int>(node.children.size());
            const QScopedValueRollback inOperand(isInOperand_, isInOperand_ || index <= std::max(condition, 0));
            const QScopedValueRollback inCondition(isInCondition_, index == condition);
            // A lone value may yet turn out to be a factor of a name that the file defines.
            node.children.push_back(index == condition && (index > 0 || comparesWithin()) ? junction("or") : sum());
        } while (accept(T::Comma));
        close(open);
        node.span = {name.span.begin, previous().span.end};
        return node;
    }

    /// Whether a comparison or an equals sign comes before the bracket that is open closes.
    bool comparesWithin() const {
        int open = 1;
        for (std::size_t i = at_; i < tokens_.size() && open > 0; ++i) {
            open += static_cast<int>(tokens_[i].kind == T::Open) - static_cast<int>(tokens_[i].kind == T::Close);
            if (tokens_[i].kind == T::Compare || tokens_[i].kind == T::Equals)
                return true;
        }
        return false;
    }

    Syntax application(const Token& name) {
        std::optional<Syntax> exponent = functionPower(name);
        const Token& open = tokens_[at_++];
        Syntax node{.kind = K::Application, .name = name.name};
        do
            node.children.push_back(argument());
        while (accept(T::Comma));
        close(open);
        node.span = {name.span.begin, previous().span.end};
        if (!exponent)
            return node;
        exponent->span = node.span;
        return join(K::Power, std::move(node), std::move(*exponent));
    }

    /// The exponent of sin^2(x), if there is one.
    std::optional<Syntax> functionPower(const Token& name) {
        if (!accept(T::Superscript)) {
            if (!accept(T::Caret))
                return std::nullopt;
            if (!is(T::Minus) && !accept(T::Number))
                fail(Core::tr("Write the power after the brackets, as %1(x)^n.").arg(name.name), peek().span);
        }
        if (is(T::Minus) || previous().number.value() < 0)
            fail(Core::tr("“%1^-1” is ambiguous. Write 1/%1(x) for the reciprocal, or name the inverse function, such "
                          "as asin.")
                     .arg(name.name),
                 {name.span.begin, peek().span.end});
        return literal(previous());
    }

    Syntax call(const Token& name, Op function) {
        std::optional<Syntax> exponent = functionPower(name);
        const Token& open = peek();
        if (!accept(T::Open))
            fail(Core::tr("The function %1 needs brackets, as in %1(x).").arg(name.name), name.span);
        Syntax node{.kind = K::Call, .function = function};
        std::vector<std::size_t> commas;
        for (append(node, sum()); accept(T::Comma); append(node, sum()))
            commas.push_back(at_ - 1);
        close(open);
        node.span = {name.span.begin, previous().span.end};
        const int wanted = operandCount(function);
        const auto given = std::ssize(node.children);
        if (given > wanted)
            for (const std::size_t comma : commas)
                refuseDecimalComma(comma);
        if (given == 1 && (function == Op::Min || function == Op::Max) && allowsReductions(grammar_))
            fail(Core::tr(
                     "min and max compare two values. For the extreme over the run, write lowest(…) or highest(…)."),
                 node.span);
        if (given < wanted || (given > wanted && function != Op::Min && function != Op::Max))
            fail(wanted == 1 ? Core::tr("The function %1 takes one value.").arg(name.name)
                             : Core::tr("The function %1 takes two values, with a comma between them.").arg(name.name),
                 node.span);
        if (!exponent)
            return node;
        exponent->span = node.span;
        return join(K::Power, std::move(node), std::move(*exponent));
    }

    Grammar grammar_;
    bool isInCondition_;
    bool isInOperand_ = false; ///< of a reduction
    const QString& text_;
    const Place& place_;
    std::vector<Token> tokens_;
    std::function<bool(const QString&)> isFunction_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

} // namespace

Formula parseAs(Grammar grammar, const QString& text, const Place& place) {
    if (const std::optional<QString> converted = fromOtherNotation(text))
        throw Fault(place, Core::tr("This is written for LaTeX or SymPy. Here it reads: %1").arg(converted->left(300)));
    return {text, std::make_shared<const Syntax>(Parser(grammar, text, place).whole()), place, grammar};
}

Formula parseAgain(const Formula& formula, const std::function<bool(const QString&)>& isFunction) {
    Formula again = formula;
    again.tree =
        std::make_shared<const Syntax>(Parser(formula.grammar, formula.text, formula.place, isFunction).whole());
    return again;
}

Formula parseFormula(const QString& text, const Place& place) {
    return parseAs(Grammar::Formula, text, place);
}

Formula parseEquation(const QString& text, const Place& place) {
    return parseAs(Grammar::Equation, text, place);
}

Formula numberFormula(double value, const Place& place) {
    return parseFormula(exactText(value), place);
}

QString exactText(double value) {
    std::array<char, 32> digits{};
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0, std::chars_format::general).ptr;
    return QString::fromLatin1(digits.data(), end - digits.data());
}

} // namespace llab

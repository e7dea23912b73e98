#include "core/exact/field.h"

#include "core/numerics/tolerances.h"

#include <QString>

#include <numeric>

namespace llab::exact {
namespace {

/// The number by which a quotient differs from one whose coefficients have no common factor and lead positive.
Ratio numberIn(const Ratio& ratio) {
    const auto content = [](const Poly& poly) {
        Poly common = poly.commonTerm();
        for (const int variable : listOf(common.variables()))
            common = common.coefficientsOf(variable).back();
        return poly.leadsNegative() ? -common : common;
    };
    return {content(ratio.above()), content(ratio.below())};
}

/// The greatest whole number whose `degree`th power divides it, as far as small primes go.
std::int64_t wholeRootIn(double number, int degree) {
    std::int64_t root = 1;
    if (!(std::abs(number) < 9e15))
        return root;
    auto rest = static_cast<std::int64_t>(std::abs(number));
    for (std::int64_t prime = 2; prime < 100; ++prime)
        for (const auto power = std::llround(std::pow(prime, degree)); power <= rest && rest % power == 0;
             rest /= power)
            root *= prime;
    const auto last = std::llround(std::pow(rest, 1.0 / degree));
    return std::llround(std::pow(last, degree)) == rest ? root * last : root;
}

/// The factors that come out of a root whole.
Ratio outsideRoot(Field& field, const Ratio& radicand, int degree) {
    const auto outside = [&](const Poly& poly) {
        const Factored factored = poly.factored();
        Poly part = field.ring().whole(wholeRootIn(factored.unit.terms()[0].coefficient, degree));
        for (const int variable : listOf(factored.unit.variables()))
            if (field.isConstant(Variables().set(variable)) || poly.size() == 1)
                part = part * field.ring().variable(variable).to(factored.unit.degreeIn(variable) / degree);
        for (const auto& [factor, power] : factored.factors)
            part = part * factor.to(power / degree);
        return part;
    };
    return {outside(radicand.above()), outside(radicand.below())};
}

/// sin² = 1 − cos² hides that a + b sin is the square of p + q sin. If it is, a² − b² sin² is a square n², and
/// p² = (a ± n)/2.
std::optional<Ratio> rootWithSine(Field& field, const Ratio& radicand, int sine) {
    const auto wholeRootOf = [&](const Ratio& square) {
        const Ratio found = outsideRoot(field, square, 2);
        return found.to(2) == square ? std::optional(found) : std::nullopt;
    };
    const Ratio squaredSine = field.number(1) - Ratio(field.ring().variable(field.atom(sine).partner)).to(2);
    const Ratio whole = Ratio(radicand.above() * radicand.below()).with(sine, squaredSine, 2);
    const Ratio wave = field.ring().variable(sine);
    const Ratio a = whole.with(sine, field.number(0));
    const Ratio b = (whole - a) / wave;
    const Ratio norm = a.to(2) - b.to(2) * squaredSine;
    const std::optional<Ratio> n = b.isZero() || norm.isZero() ? std::nullopt : wholeRootOf(norm);
    if (!n)
        return std::nullopt;
    for (const Ratio& half : {(a + *n) / field.number(2), (a - *n) / field.number(2)})
        if (!half.isZero())
            if (const std::optional<Ratio> p = wholeRootOf(half))
                return (*p + b * wave / (field.number(2) * *p)) / Ratio(radicand.below());
    return std::nullopt;
}

/// By the sine of any constant angle. It is positive at the reference point.
std::optional<Ratio> hiddenRootOf(Field& field, const Ratio& radicand) {
    constexpr int mostTerms = 24;
    if (radicand.above().size() > mostTerms)
        return std::nullopt;
    for (const int variable : listOf(radicand.variables()))
        if (field.atom(variable).op == Op::Sin && field.isConstant(Variables().set(variable)))
            if (const std::optional<Ratio> found = rootWithSine(field, radicand, variable))
                return field.valueOf(*found) < 0 ? -*found : *found;
    return std::nullopt;
}

} // namespace

std::vector<Ratio> termsOf(const Ratio& ratio) {
    if (ratio.below().size() > 1)
        return {ratio};
    std::vector<Ratio> terms;
    terms.reserve(ratio.above().size());
    for (int i = 0; i < ratio.above().size(); ++i)
        terms.emplace_back(ratio.above().term(i), ratio.below());
    return terms;
}

std::optional<std::pair<int, int>> smallFractionOf(const Ratio& ratio) {
    if (!ratio.isNumber())
        return std::nullopt;
    const double above = ratio.isZero() ? 0 : ratio.above().terms()[0].coefficient;
    const double below = ratio.below().terms()[0].coefficient;
    return std::abs(above) <= 1000 && below <= 1000
               ? std::optional(std::pair(static_cast<int>(above), static_cast<int>(below)))
               : std::nullopt;
}

Field::Field(Graph& graph, std::function<double(Symbol)> reference, Writer write)
    : graph_(graph), reference_(std::move(reference)), write_(std::move(write)), ring_(usualBudget) {}

int Field::intern(Expr expr, Op op, const Ratio& argument) {
    if (const auto known = variables_.find(expr); known != variables_.end())
        return known->second;
    if (atoms_.size() == mostVariables)
        throw TooLong();
    atoms_.push_back({.expr = expr,
                      .op = op,
                      .argument = argument,
                      .value = op == Op::Symbol ? reference_(graph_.symbolOf(expr)) : valueOf(expr)});
    return variables_[expr] = static_cast<int>(atoms_.size()) - 1;
}

int Field::variableOf(Symbol symbol) {
    return intern(graph_.symbol(symbol), Op::Symbol, number(0));
}

Ratio Field::atomOf(Op op, const Ratio& argument) {
    const Expr expr = graph_.make(op, write_(argument));
    return graph_[expr].op == op ? ring_.variable(intern(expr, op, argument)) : of(expr);
}

Ratio Field::ofNumber(const Number& value) {
    if (value.isExact())
        return number(value.numerator(), value.denominator());
    if (!std::isfinite(value.value()))
        throw Undefined();
    const QString text = QString::number(value.value(), 'e', 14); // as it was typed, and not its binary fraction
    return number(text.section('e', 0, 0).remove('.').toLongLong()) * number(10).to(text.section('e', 1).toInt() - 14);
}

Ratio Field::of(Expr e, Angles angles) {
    std::unordered_map<Expr, Ratio>& known = known_.at(static_cast<std::size_t>(angles));
    const auto operand = [&](Expr part) -> const Ratio& { return known.at(part); };
    for (const Expr part : known.contains(e) ? std::vector<Expr>()
                                             : graph_.below({&e, 1}, [&](Expr own) { return !known.contains(own); }))
        known.try_emplace(part, convert(part, operand, angles));
    return known.at(e);
}

Ratio Field::convert(Expr e, const std::function<const Ratio&(Expr)>& operand, Angles angles) {
    const Node node = graph_[e];
    switch (node.op) {
    case Op::Number:
        return ofNumber(graph_.numberOf(e).value_or(0));
    case Op::Pi:
    case Op::Symbol:
        return ring_.variable(intern(e, node.op, number(0)));
    case Op::Add:
        return operand(node.a) + operand(node.b);
    case Op::Subtract:
        return operand(node.a) - operand(node.b);
    case Op::Multiply:
        return operand(node.a) * operand(node.b);
    case Op::Divide:
        return operand(node.a) / normal(operand(node.b));
    case Op::Negate:
        return -operand(node.a);
    case Op::Power:
        return power(operand(node.a), normal(operand(node.b)));
    case Op::Sin:
    case Op::Cos:
    case Op::Tan: {
        const auto [sine, cosine] = waveOf(normal(operand(node.a)), angles);
        return node.op == Op::Tan ? sine / cosine : (node.op == Op::Sin ? sine : cosine);
    }
    default:
        return other(node.op, normal(operand(node.a)), operandCount(node.op) > 1 ? normal(operand(node.b)) : number(0));
    }
}

/// A plain angle, as that of a slope of 3 in 3, or the angle whose sine and cosine these are.
std::optional<Ratio> Field::plainAngle(Op op, const Ratio& a, const Ratio& b) {
    const double angle = applyOp(op, valueOf(a), valueOf(b));
    const auto miss = [&](const Wave& wave) {
        if (op == Op::Atan2 || op == Op::Atan)
            return a * wave.cosine - (op == Op::Atan2 ? b * wave.sine : wave.sine);
        return a - (op == Op::Asin ? wave.sine : wave.cosine);
    };
    const double twelfths = std::round(angle / std::acos(-1.0) * 12);
    std::vector<Ratio> guesses{number(std::isfinite(twelfths) ? std::llround(twelfths) : 0, 12) * of(graph_.pi())};
    for (const int variable : listOf(a.variables() | b.variables()))
        for (const int halfTurns : atoms_[variable].partner >= 0 ? std::vector{0, 1, -1, 2, -2} : std::vector<int>())
            for (const int sense : {1, -1})
                guesses.push_back(number(sense) * atoms_[variable].argument + number(halfTurns, 2) * of(graph_.pi()));
    for (const Ratio& guess : guesses)
        if (std::abs(valueOf(guess) - angle) < tolerance::closed && normal(miss(waveOf(guess, Angles::Kept))).isZero())
            return guess;
    return std::nullopt;
}

/// One whose side cannot change.
Ratio Field::fixedSwitch(Op op, const Ratio& a, const Ratio& b) {
    const double side = vanishes((a - b).above()) ? 0 : valueOf(a - b);
    if (op == Op::Min || op == Op::Max)
        return (side > 0) == (op == Op::Max) ? a : b;
    return number(std::llround(applyOp(op, side, 0)));
}

Ratio Field::other(Op op, const Ratio& a, const Ratio& b) {
    if (op == Op::Sqrt || op == Op::Exp || op == Op::Abs)
        return op == Op::Sqrt ? root(a) : (op == Op::Exp ? exponential(a) : magnitude(a));
    if (op == Op::Sinh || op == Op::Cosh)
        return op == Op::Sinh ? plainWave(a, true).sine : plainWave(a, true).cosine;
    if (op == Op::Log && a.isZero())
        throw Undefined();
    if (const std::vector<int> lone = listOf(a.variables());
        op == Op::Log && lone.size() == 1 && atoms_[lone[0]].op == Op::Exp && a == Ratio(ring_.variable(lone[0])))
        return atoms_[lone[0]].argument;
    if (isSwitch(op) && op != Op::Mod && isConstant((a - b).variables()))
        return fixedSwitch(op, a, b);
    if (op >= Op::Asin && op <= Op::Atan2 && isConstant(a.variables() | b.variables()))
        if (const std::optional<Ratio> angle = plainAngle(op, a, b))
            return *angle;
    if (operandCount(op) == 2) {
        const Expr first = write_(a);
        const Expr expr = graph_.make(op, first, write_(b));
        return graph_[expr].op == op ? ring_.variable(intern(expr, op, a)) : of(expr);
    }
    const bool isOdd =
        op == Op::Asin || op == Op::Atan || op == Op::Tanh || op == Op::Asinh || op == Op::Atanh || op == Op::Sign;
    return isOdd && a.above().leadsNegative() ? -atomOf(op, -a) : atomOf(op, a);
}

Ratio Field::magnitude(const Ratio& value) {
    const auto ofPoly = [this](const Poly& poly) {
        const Factored factored = poly.factored();
        std::vector<std::pair<Poly, int>> factors = factored.factors;
        for (const int variable : listOf(factored.unit.variables()))
            factors.emplace_back(ring_.variable(variable), factored.unit.degreeIn(variable));
        Ratio size = numberIn(factored.unit.leadsNegative() ? -factored.unit : factored.unit);
        for (const auto& [factor, power] : factors) {
            const Op op = factor.size() == 1 ? atoms_[listOf(factor.variables())[0]].op : Op::Add;
            Ratio own = factor;
            if (isConstant(factor.variables())) {
                own = valueOf(factor) < 0 ? -own : own;
            } else if (power % 2 != 0 && op != Op::Sqrt && op != Op::Exp && op != Op::Abs && op != Op::Cosh) {
                const Ratio square = own.to(2);
                own = atomOf(Op::Abs, factor.leadsNegative() ? -own : own);
                const int variable = listOf(own.variables()).at(0);
                atoms_[variable].identity = {variable, 2, square};
            }
            size = size * own.to(power);
        }
        return size;
    };
    return value.isZero() ? value : ofPoly(value.above()) / ofPoly(value.below());
}

Ratio Field::root(const Ratio& radicand, int degree) {
    if (radicand.isZero())
        return radicand;
    // Whole powers come out. Of the two forms of a sum of squared waves, one may be such a power.
    Ratio given = radicand;
    for (const int variable : listOf(radicand.variables()))
        if (const Atom& own = atoms_[variable]; own.op == Op::Sin)
            if (const Ratio flipped = given.with(variable, number(1) - Ratio(ring_.variable(own.partner)).to(2), 2);
                flipped.above().size() + flipped.below().size() < given.above().size() + given.below().size())
                given = flipped;
    const Ratio front = outsideRoot(*this, given, degree);
    const Ratio rest = given / front.to(degree);
    if (rest == number(1))
        return degree % 2 == 0 ? magnitude(front) : front;
    if (const std::optional<Ratio> length = degree == 2 && rootsAreLengths ? hiddenRootOf(*this, rest) : std::nullopt)
        return magnitude(front) * *length;
    for (int known = 0; known < std::ssize(atoms_); ++known) // √(m/k) is 1/√(k/m), and no new atom
        if (const Atom& own = atoms_[known];
            own.op == Op::Sqrt && own.identity && own.identity->degree == degree && own.argument * rest == number(1))
            return (degree % 2 == 0 ? magnitude(front) : front) / Ratio(ring_.variable(known));
    for (int known = 0; known < std::ssize(atoms_) && degree == 2 && rest.isNumber(); ++known) // √(1/130) = √1.3/13
        if (const Atom& own = atoms_[known];
            own.op == Op::Sqrt && own.identity && own.identity->degree == 2 && own.argument.isNumber())
            if (const Ratio factor = outsideRoot(*this, rest / own.argument, 2); factor.to(2) * own.argument == rest)
                return magnitude(front) * factor * ring_.variable(known);
    const Expr expr = graph_.power(write_(rest), graph_.number(Number::fraction(1, degree)));
    if (graph_[expr].op != Op::Sqrt && graph_[expr].op != Op::Power)
        return magnitude(front) * of(expr);
    const int variable = intern(expr, Op::Sqrt, rest);
    atoms_[variable].identity = {variable, degree, rest};
    return (degree % 2 == 0 ? magnitude(front) : front) * ring_.variable(variable);
}

Ratio Field::power(const Ratio& base, const Ratio& exponent) {
    constexpr int highestRoot = 12;
    if (const auto fraction = smallFractionOf(exponent); fraction && fraction->second <= highestRoot)
        return (fraction->second == 1 ? base : root(normal(base), fraction->second)).to(fraction->first);
    // r^(2 n − 1) is (r^n)²/r.
    Ratio product = number(1);
    for (const Ratio& term : termsOf(exponent)) {
        const auto fraction = smallFractionOf(numberIn(term));
        if (term.isNumber() && fraction && fraction->second <= highestRoot) {
            product = product * power(base, term);
            continue;
        }
        const int times = fraction && !term.isNumber() ? fraction->first : (valueOf(term) < 0 ? -1 : 1);
        const Expr own = write_(normal(base));
        const Expr expr = graph_.power(own, write_(term / number(times)));
        product =
            product *
            (graph_[expr].op == Op::Power ? Ratio(ring_.variable(intern(expr, Op::Power, base))) : of(expr)).to(times);
    }
    return product;
}

Ratio Field::exponential(const Ratio& exponent) {
    if (exponent.isZero())
        return number(1);
    const auto fraction = smallFractionOf(numberIn(exponent));
    const int times =
        fraction && std::abs(fraction->first) <= 12 ? fraction->first : (exponent.above().leadsNegative() ? -1 : 1);
    const Ratio unit = exponent / number(times);
    if (const std::vector<int> lone = listOf(unit.variables());
        lone.size() == 1 && atoms_[lone[0]].op == Op::Log && unit == Ratio(ring_.variable(lone[0])))
        return atoms_[lone[0]].argument.to(times);
    return atomOf(Op::Exp, unit).to(times);
}

Ratio Field::normal(Ratio ratio) const {
    // An identity's value holds only older atoms.
    for (int variable = static_cast<int>(atoms_.size()) - 1; variable >= 0; --variable)
        if (const std::optional<Rewrite>& identity = atoms_[variable].identity; identity && ratio.variables()[variable])
            ratio = ratio.with(variable, identity->value, identity->degree);
    return ratio;
}

namespace {

template <typename Take>
double sumOfTerms(const Poly& poly, const std::deque<Atom>& atoms, const Take& take) {
    const std::vector<int> variables = listOf(poly.variables());
    double sum = 0;
    for (const Poly::Term& term : poly.terms()) {
        double value = term.coefficient;
        for (const int variable : variables)
            value *=
                term.exponents.at(variable) == 0 ? 1 : std::pow(atoms[variable].value, term.exponents.at(variable));
        sum += take(value);
    }
    return sum;
}

} // namespace

double Field::valueOf(const Poly& poly) const {
    return sumOfTerms(poly, atoms_, std::identity());
}

bool Field::vanishes(const Poly& poly) const {
    return std::abs(valueOf(poly)) <=
           tolerance::plain * sumOfTerms(poly, atoms_, [](double term) { return std::abs(term); });
}

bool Field::isConstant(const Variables& variables) const {
    return std::ranges::all_of(listOf(variables),
                               [this](int variable) { return graph_.isConstant(atoms_[variable].expr); });
}

Variables Field::holding(Symbol symbol) const {
    Variables found;
    for (std::size_t i = 0; i < atoms_.size(); ++i)
        found[i] = graph_.roles(atoms_[i].expr).has(symbol.role) &&
                   std::ranges::count(graph_.symbolsIn(atoms_[i].expr), symbol) > 0;
    return found;
}

bool Field::hasCompoundAngle(const Variables& variables) const {
    return std::ranges::any_of(listOf(variables), [this](int variable) {
        const Atom& own = atoms_[variable];
        return (own.op == Op::Sin || own.op == Op::Cos) && own.argument.below().size() == 1 &&
               (own.argument.above().size() > 1 || std::abs(own.argument.above().terms()[0].coefficient) == 2);
    });
}

} // namespace llab::exact

#include "tests/core/tests.h"

#include "core/formula/names.h"
#include "core/formula/notation.h"
#include "core/formula/print.h"
#include "core/formula/simplify.h"
#include "tests/support/simulate.h"

#include <QRandomGenerator>

namespace llab::testing {
namespace {

Scope playground() {
    return Scope(blueprintOf("[parameters]\nm = 1\n[coordinates]\nx = 0\ny = 0\ntheta1 = 0"));
}

Expr lowered(Scope& scope, const QString& text) {
    return scope.lower(parseFormula(text), Context::Output);
}

/// At m = 3, y = 0.7, theta1 = 1.4 and rates of 5.
double valueOf(const Scope& scope, Expr e, double x = 2) {
    return scope.graph().evaluate(e, [&](Symbol symbol) {
        if (symbol.role == Role::Position)
            return symbol.index == 0 ? x : 0.7 * symbol.index;
        return symbol.role == Role::Parameter ? 3.0 : 5.0;
    });
}

QString textOf(const Scope& scope, Expr e) {
    return toText(toSyntax(scope.graph(), e, [&](Symbol symbol) { return scope.nameOf(symbol); }));
}

/// Smooth and finite everywhere.
QString randomFormula(QRandomGenerator& random, int depth) {
    const QStringList leaves{"x", "y", "m", "2", "0.5", "x'", "pi", "sin(x)", "cos(x)", "sin(y)", "cos(y)", "90 deg"};
    const QStringList forms{"(%1) + (%2)",         "(%1) - (%2)",        "(%1) (%2)",        "(%1) (%2)",
                            "(%1)^2 + (%2)^2",     "(%1)/(2 + sin(%2))", "cos((%1) - (%2))", "sqrt(1 + (%1)^2)^3 (%2)",
                            "atan(%1) - tanh(%2)", "-(%1) exp(cos(%2))"};
    if (depth == 0)
        return leaves[random.bounded(leaves.size())];
    const QString first = randomFormula(random, depth - 1);
    const QString second = randomFormula(random, random.bounded(depth));
    return forms[random.bounded(forms.size())].arg(first, second);
}

} // namespace

void FormulaTest::readsWhatPeopleType() {
    const std::vector<std::pair<QString, double>> rows{{"1/2 m x^2", 6},
                                                       {"m/x m", 4.5},
                                                       {"-x^2", -4},
                                                       {"2^3^2", 512},
                                                       {"x^-2", 0.25},
                                                       {"2x", 4},
                                                       {"1/2m", 1.5},
                                                       {"2e-3", 0.002},
                                                       {"½ m x²", 6},
                                                       {"x³ − m·x × 1", 2},
                                                       {"x**2", 4},
                                                       {"180°/π", 1},
                                                       {"θ₁ + θ1 - theta1", 1.4},
                                                       {"x’ + x′", 10},
                                                       {"(x^2)'", 20},
                                                       {"m\u00a0x\n+ 1", 7},
                                                       {"mod(-1, m)", 2},
                                                       {"mod(1, -m)", -2},
                                                       {"step(0) + sign(0)", 1},
                                                       {"sin^2(x) + cos²(x)", 1},
                                                       {"max(1, m, x)", 3},
                                                       {"m(x + 1)", 9},
                                                       {"1/2 100 x", 100},
                                                       {"x⁻¹", 0.5},
                                                       {"ln(exp(x)) - log(1)", 2},
                                                       {"sqrt((-x)^2)", 2},
                                                       {"𝑚 𝑥", 6},
                                                       {"2πx/pi", 4}};
    for (const auto& [text, value] : rows) {
        Scope scope = playground();
        QVERIFY2(std::abs(valueOf(scope, lowered(scope, text)) - value) < 1e-14, qPrintable(text));
    }
}

void FormulaTest::refusesWithTheCause() {
    const std::vector<std::pair<QString, QString>> rows{{"x^2/2m", "ambiguous"},
                                                        {"1/2pi", "ambiguous"},
                                                        {"x^2y", "ambiguous"},
                                                        {"sin^-1(x)", "ambiguous"},
                                                        {"sin⁻¹(x)", "ambiguous"},
                                                        {"10 000 x", "ambiguous"},
                                                        {"1½", "ambiguous"},
                                                        {"9,81 m", "9.81"},
                                                        {"sin(0,5)", "decimal"},
                                                        {"max(0,5, x)", "decimal"},
                                                        {"(x + 1", "never closed"},
                                                        {"x)", "no “(”"},
                                                        {"x +", "ends too soon"},
                                                        {"", "empty"},
                                                        {"sin x", "brackets"},
                                                        {"mx", "m x"},
                                                        {"thetaa1", "theta1"},
                                                        {"x'''", "acceleration"},
                                                        {"x = 1", "not an equation"},
                                                        {"[x]", "round"},
                                                        {"x # 2", "“#”"},
                                                        {"ŀ", "no meaning"},
                                                        {"\uff9e", "no meaning"},
                                                        {"1e999", "too large"},
                                                        {"x/0", "zero"},
                                                        {"e^x", "exp(x)"},

                                                        {QString(200, '(') + 'x' + QString(200, ')'), "100 levels"},
                                                        {QString(100'000, '-') + 'x', "100 levels"},
                                                        {"x" + QString("/x").repeated(5000), "100 levels"}};
    for (const auto& row : rows) {
        Scope scope = playground();
        const QString message = faultOf([&] { lowered(scope, row.first); }).message;
        QVERIFY2(message.contains(row.second), qPrintable(row.first.left(30) + ": " + message));
    }
}

void FormulaTest::pointsAtTheMistake() {
    Scope scope = playground();
    const Span span = faultOf([&] { lowered(scope, "1/2 m speed^2"); }).span;
    QCOMPARE(span.begin, 6);
    QCOMPARE(span.end, 11);
}

void FormulaTest::simplifiesAsATextbookDoes() {
    const std::vector<std::pair<QString, QString>> rows{
        {"sin(x)^2 + cos(x)^2", "1"},
        {"cos(x) cos(y) + sin(x) sin(y)", "cos(x - y)"},
        {"cos(y - x)", "cos(x - y)"},
        {"sin(x + 90 deg)", "cos(x)"},
        {"0.1 x + 0.2 x - 0.3 x", "0"},
        {"y (m - m cos(x))", "m y (1 - cos(x))"},
        {"cos(x) cos(x + y) + sin(x) sin(x + y)", "cos(y)"},
        {"((m + x) sin(y))'^2 + ((m + x) cos(y))'^2", "x'^2 + (x + m)^2 y'^2"}};
    for (const auto& [text, expected] : rows) {
        Scope scope = playground();
        QCOMPARE(textOf(scope, Simplifier(scope.graph(), 10'000)(lowered(scope, text))), expected);
    }
}

void FormulaTest::printingAndSimplifyingKeepTheValue() {
    QRandomGenerator random(1);
    for (int round = 0; round < 1500; ++round) {
        const QString text = randomFormula(random, 3);
        Scope scope = playground();
        const Expr e = lowered(scope, text);
        const double value = valueOf(scope, e);
        for (const QString& same :
             {toText(*parseFormula(text).tree), textOf(scope, e), textOf(scope, Simplifier(scope.graph(), 100'000)(e))})
            QVERIFY2(std::abs(valueOf(scope, lowered(scope, same)) - value) <= 1e-9 * (1 + std::abs(value)),
                     qPrintable(text + " → " + same));
    }
}

void FormulaTest::derivativesAgreeWithDifferences() {
    QRandomGenerator random(2);
    QStringList texts{"tan(x/3)", "asin(x/3)", "acos(x/3)",  "atan2(x, y)", "atan2(y, x)", "sinh(x) cosh(x)",
                      "x^x",      "ln(x)",     "abs(1 - x)", "min(x, m)",   "max(x, m)",   "mod(m^2, x)"};
    while (texts.size() < 400)
        texts << randomFormula(random, 2);
    for (const QString& text : texts) {
        Scope scope = playground();
        const Expr e = lowered(scope, text);
        const std::vector<Partial> partials = gradient(scope.graph(), e, Role::Position);
        const double slope = !partials.empty() && partials[0].index == 0 ? valueOf(scope, partials[0].value) : 0;
        const double difference = (valueOf(scope, e, 2 + 1e-6) - valueOf(scope, e, 2 - 1e-6)) / 2e-6;
        QVERIFY2(std::abs(slope - difference) <= 1e-6 * (1 + std::abs(slope) + std::abs(valueOf(scope, e))),
                 qPrintable(text));
    }
}

void FormulaTest::writesLatex() {
    const auto latex = [](const QString& text) { return toLatex(math::formula(*parseFormula(text).tree)); };
    QCOMPARE(latex("1/2 m theta1'^2"), "\\frac{1}{2} m \\dot{\\theta}_{1}^{2}");
    QCOMPARE(latex("sqrt(1.5 g) - sin(x)^2"), "\\sqrt{1.5 g} - \\sin^{2} x");
    QCOMPARE(latex("sqrt(h/g) a/b"), R"(\sqrt{\frac{h}{g}} \frac{a}{b})");
    QCOMPARE(latex("sin(a) s"), R"(\sin \left(a\right) s)");
    QCOMPARE(latex("rod.force (a + b)"), "\\lambda_{\\mathrm{rod}} \\left(a + b\\right)");
    QCOMPARE(latex("r'.x"), R"(\dot{r}_{\mathrm{x}})");
    QCOMPARE(toLatex(math::integral(math::upright("0"), math::name("T"), math::name("v"), math::name("t"))),
             "\\int_{0}^{T} v \\,\\mathrm{d}t");
    QCOMPARE(displayed("B.theta1' - 2e-3 x^2"), "B.θ₁′ − 2e−3 x²");
}

} // namespace llab::testing

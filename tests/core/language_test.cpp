// Functions, vectors, families, frames in space and Hamiltonians. tests/cases/language has whole problems.
#include "tests/core/tests.h"

#include "core/editing/entries.h"
#include "core/editing/mistakes.h"
#include "core/formula/pasted.h"
#include "tests/support/crowds.h"
#include "tests/support/simulate.h"

#include <random>

namespace llab::testing {
namespace {

/// The formula stands in line 5.
QString withPotential(const QString& potential, const QString& rest = {}) {
    return "[coordinates]\nx = 1\n[dynamics]\nkinetic = \"x'^2/2\"\npotential = '" + potential + "'\n" + rest;
}

} // namespace

void LanguageTest::convertsWhatIsPasted() {
    for (const auto& [pasted, meant] : {std::pair{R"(\frac{1}{2} m \dot{x}^2)", "1/2 m x'^2"},
                                        {R"(m g L \cos\theta)", "m g L cos(theta)"},
                                        {R"(\sqrt{x^{2} + y_1^2})", "sqrt(x^2 + y1^2)"},
                                        {R"(\sin^2\phi)", "sin(phi)^2"},
                                        {"m*theta(t).diff(t)**2/2", "m theta'^2/2"},
                                        {"Derivative(x(t), (t, 2))", "x''"}})
        QCOMPARE(fromOtherNotation(pasted).value_or(QString()), meant);
    QVERIFY(!fromOtherNotation("1/2 m x'^2"));
}

void LanguageTest::badInputGetsItsPlaceAndCause() {
    struct Mistake {
        QString text;
        int line;
        const char* words;
    };
    for (const auto& [text, line, words] :
         {Mistake{withPotential("[x, 1]"), 5, "is a vector"},
          {withPotential("[x, 1] [x, 2]"), 5, "dot(a, b)"},
          {withPotential("y[6]", "[definitions]\n\"y[i = 1..5]\" = \"i x\""), 5, "no member y[6]"},
          {withPotential("U(x)", "[definitions]\n\"U(r)\" = \"r U(r)\""), 7, "call itself"},
          {withPotential("f(x)", "[tables]\nf = { points = [[0, 0], [2, 1], [1, 3]] }"), 7, "out of order"},
          {withPotential("sum(x, i = 1..10^9)"), 5, "limit"},
          {withPotential(R"(\frac{1}{2} k x^2)"), 5, "1/2 k x^2"},
          {"[frames]\nb = { free = true, inertia = [1, 1, 3] }", 2, "principal moment"},
          {"[frames]\nb = { free = true, inertia = [[1, 2, 0], [2, 1, 0], [0, 0, 1]] }", 2, "principal moment"}}) {
        const Diagnostic fault = faultOf([&text = text] { buildExperiment(readProject(text)); });
        QVERIFY2(fault.place.line == line && fault.message.contains(words), qPrintable(fault.describe(words)));
    }
}

void LanguageTest::everyMistakeInATextIsFound() {
    std::vector<int> lines;
    for (const Diagnostic& mistake : mistakesIn(withPotential("x +", "[outputs]\na = \"nothing\"\nb = \"(x\"")))
        lines.push_back(mistake.place.line);
    std::ranges::sort(lines);
    QVERIFY(lines == std::vector({5, 7, 8}));
    for (const char* name : {"plucked-string", "tennis-racket", "two-stage-rocket", "hamiltons-pendulum", "heavy-top"})
        QVERIFY2(mistakesIn(loadText(lessonPath(name))).empty(), name);
}

void LanguageTest::renamingReachesFamiliesAndVectors() {
    for (const char* name : {"falling-chain", "plucked-string", "tennis-racket", "two-stage-rocket", "heavy-top"}) {
        const QString original = withValue(loadText(lessonPath(name)), {"run", "duration"}, "0.2");
        QString text = original;
        int made = 0;
        for (const char* table : {"parameters", "outputs", "frames", "variables", "tables"})
            for (int i = 0; i < std::ssize(entriesOf(outlineOf(text), groupAt({table}))); ++i)
                text = withName(text, entriesOf(outlineOf(text), groupAt({table})).at(i), QString("e%1").arg(made++));
        const Outcome before = simulate(readProject(original));
        const Outcome after = simulate(readProject(text));
        QCOMPARE(after.names.size(), before.names.size());
        for (std::size_t column = 0; column < before.rows[0].size(); ++column)
            VERIFY_NEAR(after.rows.back()[column], before.rows.back()[column], 1e-8);
    }
}

void LanguageTest::aRelativisticHamiltonianHasItsClosedForm() {
    const Outcome outcome = simulate(readProject(R"toml(
        coordinates = { x = { initial = 0, momentum = 0.75 } }
        dynamics = { hamiltonian = "sqrt(1 + p_x^2) - x" }
        run = { duration = 2 })toml"));
    VERIFY_NEAR(outcome.last("x"), std::hypot(1, 2.75) - 1.25, 1e-10);
    VERIFY_NEAR(outcome.last("x'"), 2.75 / std::hypot(1, 2.75), 1e-10);
}

void LanguageTest::aRocketObeysTsiolkovsky() {
    const Outcome outcome = simulate(readProject(R"toml(
        coordinates = { y = 0 }
        variables = { m = { initial = 10, change = -2 } }
        frames = { rocket = { y = "y", mass = "m", stream = [0, -500] } }
        dynamics = { gravity = 9.81 }
        run = { duration = 4 })toml"));
    VERIFY_NEAR(outcome.last("y'"), 500 * std::log(5.0) - 4 * 9.81, 1e-8);
}

void LanguageTest::anyFreeBodyKeepsItsAngularMomentum() {
    std::mt19937 random(qEnvironmentVariableIntValue("LLAB_SEED"));
    for (int trial = 0; trial < 10; ++trial) {
        QString text = R"toml(
            frames.b = { free = true, angle = %1, axis = [%2, %3, 1], spin = [%4, %5, %6], mass = 3, solid = { kind = "block", size = [%7, %8, %9] } }
            outputs = { L = "angular_momentum", skew = "dot(b.ex, b.ey)" })toml";
        for (int i = 0; i < 9; ++i)
            text = text.arg(std::uniform_real_distribution(0.1, 3.0)(random));
        const Outcome outcome = simulate(readProject(text));
        for (const char* kept : {"L.x", "L.y", "L.z", "energy", "skew"})
            VERIFY_NEAR(outcome.spread(kept), 0, 1e-9);
    }
}

void LanguageTest::aLongStringMovesAsItsModesSay() {
    Project project = readProject(loadText(LLAB_SOURCE_DIR "/tests/benchmarks/string-of-beads.llab"));
    project.run.duration = project.run.sample = numberFormula(5);
    const Outcome outcome = simulate(project, {"N=200"});
    const std::vector<double> exact = pluckedStringAt(200, 5);
    for (int i = 0; i < 200; ++i)
        VERIFY_NEAR(outcome.last(QString("y[%1]").arg(i + 1)), exact[i], 1e-11);
}

void LanguageTest::anIndexIsNotTakenForDegrees() {
    const auto warningsFor = [](const QString& term) {
        return buildExperiment(readProject(withPotential("sum(" + term + ", i = 20..21)")))->warnings.size();
    };
    QCOMPARE(warningsFor("x sin(i)"), 0);
    QCOMPARE(warningsFor("x i sin(30)"), 1);
}

} // namespace llab::testing

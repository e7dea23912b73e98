#include "tests/core/tests.h"

#include "core/algebra/derivation.h"
#include "core/numerics/roots.h"
#include "core/project/edit.h"
#include "core/run/trajectory.h"
#include "core/tables/csv.h"
#include "tests/support/crowds.h"
#include "tests/support/simulate.h"

#include <QBuffer>
#include <QRandomGenerator>

#include <numbers>

namespace llab::testing {

void PhysicsTest::everyFunctionsSeriesIntegratesExactly() {
    // With x'' = f(t)', the rate must follow f itself.
    for (const QString f :
         {"tan(t)", "asin(t/2)", "acos(t/2)", "atan(3 t)", "atan2(1 + t, 2 - t^2)", "sinh(t) + cosh(2 t)", "tanh(3 t)",
          "exp(-t^2)", "ln(1 + t)", "sqrt(1 + t^2)", "(1 + t)^2.7", "(1 + t)^-3", "2^t", "(1 + t)^t",
          "t^7/(2 + cos(t))", "abs(t - 0.3)^3", "max(t, 0.5)^2"}) {
        const Outcome outcome =
            simulate(readProject(QString("[coordinates]\nx = 0\n[accelerations]\nx = \"(%1)'\"\n[outputs]\nmiss = \"x' "
                                         "- (%1)\"\n[run]\nduration = 1")
                                     .arg(f)));
        QVERIFY2(!outcome.failure && outcome.spread("miss") < 1e-10, qPrintable(f));
    }
}

void PhysicsTest::eachMethodHasItsOrder() {
    Project project = lesson("damping");
    project.run.duration = numberFormula(1);
    project.run.tolerance = numberFormula(1e-16);
    const double exact = simulate(project).last("theta");
    for (const auto& [method, order] : {std::pair{methodNamed("euler"), 1},
                                        {methodNamed("euler-cromer"), 1},
                                        {methodNamed("midpoint"), 2},
                                        {methodNamed("rk4"), 4}}) {
        project.run.method = method;
        const auto errorAt = [&](double step) {
            project.run.step = numberFormula(step);
            return std::abs(simulate(project).last("theta") - exact);
        };
        VERIFY_NEAR(std::log2(errorAt(0.002) / errorAt(0.001)), order, 0.1);
    }
}

void PhysicsTest::aFixedStepIsSplitAtASwitch() {
    // Euler: 0.05 s with no force, 0.05 s with it, and then a whole step.
    const Outcome outcome = simulate(readProject("[coordinates]\nx = 0\n[accelerations]\nx = \"step(t - "
                                                 "0.05)\"\n[run]\nmethod = \"euler\"\nstep = 0.1\nduration = 0.2"));
    VERIFY_NEAR(outcome.last("x'"), 0.15, 1e-15);
    VERIFY_NEAR(outcome.last("x"), 0.005, 1e-15);
    VERIFY_NEAR(outcome.at(5, "x''"), 1, 0);
}

void PhysicsTest::findsTheFirstOfCloseRoots() {
    QRandomGenerator random(3);
    for (int round = 0; round < 500; ++round) {
        const double a = 0.1 + 0.7 * random.generateDouble();
        const double b = a + std::pow(10, -1 - 4 * random.generateDouble());
        const double c = b + 0.01 + random.generateDouble();
        const std::array cubic{a * b * c, -(a * b + b * c + a * c), a + b + c, -1.0};
        VERIFY_NEAR(firstBelow(cubic, 1, 0).value_or(NAN), a, 1e-8);
        QVERIFY(!firstBelow(cubic, a - 1e-7, 0));
    }
}

void PhysicsTest::theJackStaysInItsBoxAndKeepsItsEnergy() {
    QString text = loadText(lessonPath("jack-in-the-box"));
    QStringList gaps;
    for (const RestraintEntry& contact : readProject(text).contacts)
        gaps << contact.level.text;
    text = withValue(text, {"outputs", "inside"}, stringLiteral("min(" + gaps.join(", ") + ")/W"));
    Project project = readProject(withValue(text, {"outputs", "total"}, stringLiteral("energy - lift yb")));
    project.run.duration = numberFormula(8);
    QRandomGenerator random(4);
    for (int round = 0; round < 60; ++round) {
        const auto any = [&](const char* name, double size) {
            return name + ('=' + exactText(size * (2 * random.generateDouble() - 1)));
        };
        const bool isElastic = round % 3 == 0;
        project.run.method = round % 6 == 1 ? methodNamed("rk4") : methodNamed("auto");
        const Outcome outcome = simulate(project, {"torque=0", "shake=0", "lift=(M + m) g",
                                                   "e=" + exactText(isElastic ? 1 : random.generateDouble()),
                                                   any("xj", 2), any("yj", 2), any("aj", 3), any("ab", 3),
                                                   any("xj'", 20), any("yj'", 20), any("aj'", 20), any("ab'", 2)});
        QVERIFY2(!outcome.failure, qPrintable(outcome.failure.value_or(Diagnostic{}).message));
        QVERIFY(!outcome.events.empty());
        QVERIFY(outcome.range("inside").first >= -1e-9);
        const double scale = outcome.range("kinetic").second;
        if (isElastic)
            QVERIFY(outcome.spread("total") <= 1e-9 * scale);
        else if (project.run.method->isAdaptive())
            QVERIFY(outcome.range("total").second <= outcome.at(0, "total") + 1e-9 * scale);
    }
}

void PhysicsTest::twoHundredCoordinatesRun() {
    // Beads on a string, in their lowest mode.
    constexpr int count = 200;
    const Outcome outcome = simulate(readProject(beadsOnAString(count, 1, "sin(%1 pi/201)")));
    VERIFY_NEAR(outcome.last("x100") / outcome.at(0, "x100"),
                std::cos(10 * 2 * std::sin(std::numbers::pi / 2 / (count + 1))), 1e-11);
}

void PhysicsTest::interpolatesButNeverAcrossAJump() {
    Project project = lesson("bouncing-ball");
    project.run.sample = numberFormula(0.5);
    const auto run = computeRun(buildExperiment(project), 2);
    const double impact = std::sqrt(4 / 9.81);
    VERIFY_NEAR(run->stateAt(0.3)[2], 2.12 - 9.81 * 0.09 / 2, 1e-12);
    VERIFY_NEAR(run->stateAt(impact - 1e-9)[4], -9.81 * impact, 1e-7);
    VERIFY_NEAR(run->stateAt(impact + 1e-9)[4], 0.8 * 9.81 * impact, 1e-7);
    VERIFY_NEAR(run->events()[0].impulse, 0.5 * 1.8 * 9.81 * impact, 1e-12);
}

void PhysicsTest::whatIsCalledConservedIs() {
    const auto conservedIn = [](const QString& path) {
        QStringList formulas;
        for (const DerivationSection& section :
             deriveStepByStep(std::make_shared<const Project>(readProject(loadText(path)))).sections)
            for (const DerivationStep& step : section.steps)
                if (!step.plot.isEmpty())
                    formulas << step.plot;
        return formulas;
    };
    const QString top = LLAB_SOURCE_DIR "/tests/cases/motion/spinning-top.llab";
    QCOMPARE(conservedIn(top).size(), 3);
    for (const QString& formula : conservedIn(top))
        QVERIFY2(simulate(readProject(withValue(loadText(top), {"outputs", "kept"}, stringLiteral(formula))))
                         .spread("kept") < 1e-10,
                 qPrintable(formula));
    QCOMPARE(conservedIn(lessonPath("bouncing-ball")), QStringList({"m x'", "hamiltonian"}));
    QCOMPARE(conservedIn(lessonPath("rolling-cylinder")), QStringList{"hamiltonian"});
    for (const QString& path : {lessonPath("damping"), lessonPath("jack-in-the-box"),
                                QString(LLAB_SOURCE_DIR "/tests/cases/contact/moving-bat.llab")})
        QCOMPARE(conservedIn(path), QStringList());
}

void PhysicsTest::namesStayTextInASpreadsheet() {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    CsvWriter writer(buffer);
    for (const char* text : {"=1+1", "+a", "-b", "@c", "d,\"e\""})
        writer.text(text);
    writer.number(-1.5);
    writer.endRow();
    writer.flush();
    QCOMPARE(buffer.data(), "'=1+1,'+a,'-b,'@c,\"d,\"\"e\"\"\",-1.5\n");
}

} // namespace llab::testing

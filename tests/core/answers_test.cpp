#include "tests/core/tests.h"

#include "core/answers/marking.h"
#include "core/answers/python.h"
#include "core/answers/trial.h"
#include "core/answers/wanted.h"
#include "core/classroom/questions.h"
#include "tests/support/program.h"
#include "tests/support/same_formula.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace llab::testing {
namespace {

using answers::Move;

std::shared_ptr<const Experiment> formulaCase(const QString& name) {
    return buildExperiment(readProject(loadText(LLAB_SOURCE_DIR "/tests/cases/formulas/" + name + ".llab")));
}

/// By the name on its left. `shown` gets the whole line.
double numberOn(const answers::Sheet& sheet, const QString& name, QString* shown = nullptr) {
    for (const answers::Line& line : sheet.lines) {
        if (!toPlain(line.math).startsWith(name + " = "))
            continue;
        if (shown != nullptr)
            *shown = toPlain(line.math);
        return line.number;
    }
    return NAN;
}

constexpr const char* dampedSwing = R"toml(
[parameters]
m = { value = 1, unit = "kg" }
L = { value = 1, unit = "m" }
g = { value = 9.81, unit = "m/s^2" }
b = { value = 0, unit = "kg m^2/s" }
[coordinates]
theta = { initial = 0.5, unit = "rad" }
[dynamics]
kinetic = "m L^2 theta'^2/2"
potential = "-m g L cos(theta)"
dissipation = "b theta'^2/2"
)toml";

QString randomRational(QRandomGenerator& random, int depth) {
    const QStringList leaves{"m",
                             "M",
                             "L",
                             "g",
                             "2",
                             "3",
                             "x",
                             "theta'",
                             "sin(theta)",
                             "cos(theta)",
                             "cos(2 theta)",
                             "tan(theta)",
                             "sin(theta - x)",
                             "sqrt(L)",
                             "exp(x)"};
    if (depth == 0)
        return leaves[random.bounded(static_cast<int>(leaves.size()))];
    const QStringList forms{"(%1 + %2)", "(%1 - %2)", "(%1*%2)", "(%1*%2)", "(%1/(1 + (%2)^2))"};
    const QString& form = forms[random.bounded(static_cast<int>(forms.size()))];
    const QString first = randomRational(random, depth - 1);
    return form.arg(first, randomRational(random, random.bounded(depth)));
}

QString lastFormulaOf(const answers::Trial& trial) {
    const auto& lines = trial.sheet.lines;
    return toText(std::find_if(lines.rbegin(), lines.rend(), std::mem_fn(&answers::Line::isAnswer))->formula);
}

} // namespace

void AnswersTest::noLessonsFormulaFailsItsCheck() {
    int answered = 0;
    for (const QFileInfo& file : QDir(LLAB_SOURCE_DIR "/resources/lessons").entryInfoList({"*.llab"})) {
        const std::vector<answers::Sheet> sheets = answers::sheetsOf(*buildExperiment(lesson(file.baseName())));
        answered += static_cast<int>(!sheets.empty() && !sheets[0].isTooLong);
        for (const answers::Sheet& sheet : sheets)
            QVERIFY2(sheet.failed.isEmpty(), qPrintable(file.baseName() + ": " + sheet.failed.join(", ")));
    }
    QVERIFY2(answered >= 50, qPrintable(QString::number(answered)));
}

void AnswersTest::tidyingKeepsTheValue() {
    const auto experiment = formulaCase("cart-and-pendulum");
    QRandomGenerator random(22);
    for (int i = 0; i < 150; ++i) {
        const QString typed = randomRational(random, 3);
        const QString tidy = lastFormulaOf(answers::trialOf(*experiment, "1*" + typed, {}));
        QVERIFY2(isSameFormula(tidy, typed, *experiment), qPrintable(typed + " became " + tidy));
    }
}

void AnswersTest::aLongChainSaysThatItIsTooLong() {
    const Invocation run({"equations", LLAB_SOURCE_DIR "/tests/benchmarks/chain-of-20.llab", "--solved"});
    QCOMPARE(run.status, 0);
    QVERIFY2(run.errors.contains("too long"), qPrintable(run.errors));
    QCOMPARE(run.out.count('\n'), 20);
}

void AnswersTest::conditionsAreInequalitiesOfTheParameters() {
    const auto experiment = buildExperiment(readProject(R"toml(
parameters = { g = 9.81, m = 2, alpha = 0.2, mu = 0.6 }
coordinates = { s = 0, n = 0 }
dynamics = { kinetic = "m (s'^2 + n'^2)/2", potential = "m g (n cos(alpha) - s sin(alpha))" }
contacts = [{ name = "slope", gap = "n", friction = "mu", slip = "s'" }]
)toml"));
    answers::Desk desk(*experiment);
    QStringList lines;
    for (const answers::Line& line : desk.sheetOf(answers::Topic::Solved).lines)
        lines << line.remark + ' ' + line.text();
    QVERIFY2(lines.join('\n').contains("slope sticks") && lines.join('\n').contains("mu >= tan(alpha)"),
             qPrintable(lines.join('\n')));
}

void AnswersTest::anyFormOfAnAnswerIsRight() {
    const auto swing = buildExperiment(readProject(dampedSwing));
    const auto pulley = formulaCase("massive-pulley");
    const auto blocks = formulaCase("three-blocks-from-parts");
    const std::vector<std::tuple<const Experiment*, QString, QString>> right{
        {swing.get(), "lagrangian", "L = m L^2 theta'^2/2 - m g L (1 - cos(theta))"},
        {swing.get(), "lagrangian", "m L^2 theta'^2/2 + m g L cos(theta) + (theta^2 t)'"},
        {swing.get(), "equation", "m L theta'' + b theta'/L = -m g sin(theta)"},
        {swing.get(), "H", "p_theta^2/(2 m L^2) - m g L cos(theta)"},
        {swing.get(), "omega[1]", "sqrt(g/L)"},
        {swing.get(), "omega^2[1]", "0,5*2 g/L"},
        {pulley.get(), "left.force", "m1 g (2 m2 + M/2)/(m1 + m2 + M/2)"},
        {pulley.get(), "equation", "m1 y1'' = left.force - m1 g"},
        {blocks.get(), "upper.force", "8 g/(4/m1 + 1/m2 + 1/m3)"},
        {blocks.get(), "equation", "m1 A.y'' = upper.force - m1 g"}};
    for (const auto& [experiment, asks, typed] : right) {
        const answers::Verdict verdict = answers::verdictOn(*experiment, asks, typed);
        QVERIFY2(verdict.isRight, qPrintable(typed + ": " + verdict.slip));
    }
    for (const auto& [asks, typed] : std::vector<std::pair<QString, QString>>{{"lagrangian", "kinetic - potential"},
                                                                              {"H", "hamiltonian"},
                                                                              {"theta''", "theta''"},
                                                                              {"equation", "theta'' = theta''"},
                                                                              {"equation", "0 = 0"},
                                                                              {"nothing", "1"}})
        QVERIFY2(!faultOf([&, name = asks, text = typed] { answers::verdictOn(*swing, name, text); }).message.isEmpty(),
                 qPrintable(typed));
}

void AnswersTest::theLikelySlipIsNamed() {
    const auto swing = buildExperiment(readProject(dampedSwing));
    const std::vector<std::array<QString, 3>> wrong{
        {"lagrangian", "m L^2 theta'^2/2 - m g L cos(theta)", "sign of"},
        {"lagrangian", "m L^2 theta'^2 + m g L cos(theta)", "factor of 2"},
        {"lagrangian", "m L^2 theta'^2/2 + m g L sin(theta)", "cosine"},
        {"lagrangian", "m L theta'^2/2 + m g L cos(theta)", "units do not fit"},
        {"equation", "theta'' = -g sin(theta)/L", "if b were 0"},
        {"equation", "m L^2 theta'' = m g L sin(theta) - b theta'", "sign of"},
        {"omega[1]", "g/L", "the square of"},
        {"omega[1]", "sqrt(g)", "units do not fit"},
        {"omega[1]", "sqrt(g/L)/(2 pi)", "0.1592 times"},
        {"omega^2[1]", "-g/L", "Only its sign"},
        {"H", "m L^2 theta'^2/2 - m g L cos(theta)", "without rates"},
        {"H", "p_theta^2/(2 m L^2) - m g L cos(theta) + m g L theta", "does not belong"}};
    for (const auto& [asks, typed, slip] : wrong) {
        const answers::Verdict verdict = answers::verdictOn(*swing, asks, typed);
        QVERIFY2(!verdict.isRight && verdict.slip.contains(slip), qPrintable(typed + ": " + verdict.slip));
    }
}

void AnswersTest::questionsAskForFormulas() {
    const QTemporaryDir folder;
    writeFile(folder.filePath("asked.llab"), QByteArray(dampedSwing) + R"toml(
[[questions]]
text = "The frequency?"
asks = "omega[1]"
given = "sqrt(g/L)"
[[questions]]
text = "The Lagrangian?"
asks = "lagrangian"
given = "m L^2 theta'^2/2"
[[questions]]
text = "Something that it has not."
asks = "rope.force"
)toml");
    const Invocation run({"questions", folder.filePath("asked.llab")});
    const Table table(run.out);
    QCOMPARE(table.rows.size(), 3);
    QCOMPARE(table.rows[0][1], "sqrt(g/L)");
    QCOMPARE(table.rows[0][4], "right");
    QCOMPARE(table.rows[1][4], "wrong");
    QVERIFY2(run.errors.contains("no formula for “rope.force”"), qPrintable(run.errors));
}

void AnswersTest::limitsAndRootsAreTheBooks() {
    using enum Move::Kind;
    const std::vector<std::tuple<QString, QString, std::vector<Move>, QString>> trials{
        {"three-blocks-two-pulleys", "h1''", {{SolveFor, "m1"}}, "4 m2 m3/(m2 + m3)"},
        {"three-blocks-from-parts", "A.y''", {{Put, "m3", "m2"}}, "g (2 m2 - m1)/(m1 + 2 m2)"},
        {"three-blocks-two-pulleys", "upper.force", {{Grow, "m1"}, {Put, "m3", "k m2"}}, "8 k m2 g/(1 + k)"},
        {"block-on-a-wedge", "s''", {{Grow, "M"}}, "g sin(alpha)"},
        {"block-on-a-wedge", "X''", {{Put, "m", "0"}}, "0"},
        {"friction-needed-to-roll", "s''", {{Put, "I", "2 m R^2/5"}}, "5 g sin(alpha)/7"},
        {"motion-with-linear-drag", "y(t)", {{Put, "b", "0"}}, "g t^2/2"},
        {"motion-with-linear-drag", "y(t)", {{Rate}, {Grow, "t"}}, "m g/b"},
        {"motion-in-beats", "x(t)", {{Put, "W", "w"}}, "f t sin(w t)/(2 w)"},
        {"circular-orbit-small-swings", "r''", {{Put, "n", "2"}}, "r phi'^2 - 2 k r/m"},
        {"tension-in-a-pendulum",
         "string.force",
         {{WithoutRate, "theta'"}, {Small, "theta", "2"}},
         "m g (3 - 3 theta^2/2 - 2 cos(0.9))"},
        {"block-on-a-wedge", "s''", {{Small, "alpha"}}, "g alpha (M + m)/M"},
        {"block-on-a-wedge", "g alpha - M alpha^2", {{Extreme, "alpha"}}, "g^2/(4 M)"},
        {"tension-in-a-pendulum", "string.force", {{WithoutRate, "theta'"}}, "m g (3 cos(theta) - 2 cos(0.9))"}};
    for (const auto& [name, start, moves, wanted] : trials) {
        const auto experiment = formulaCase(name);
        QString found;
        const Diagnostic fault = faultOf(
            [&, first = start, steps = moves] { found = lastFormulaOf(answers::trialOf(*experiment, first, steps)); });
        QVERIFY2(!found.isEmpty() && isSameFormula(found, wanted, *experiment),
                 qPrintable(name + ": " + found + fault.message));
    }
    QVERIFY(faultOf([] {
                answers::trialOf(*formulaCase("block-on-a-wedge"), "s''", {{Grow, "g"}});
            }).message.contains("No finite limit"));
}

void AnswersTest::theRungeLenzVectorIsConserved() {
    using enum Move::Kind;
    const auto kepler = buildExperiment(readProject(R"toml(
parameters = { m = 0.7, k = 3.1 }
coordinates = { x = 1, y = { rate = 1.6 } }
definitions = { r = "sqrt(x^2 + y^2)" }
dynamics = { lagrangian = "m (x'^2 + y'^2)/2 + k/r" }
)toml"));
    const QString alongX = "p_y (x p_y - y p_x) - m k x/r";
    QCOMPARE(lastFormulaOf(answers::trialOf(*kepler, alongX, {{Rate}})), "0");
    QVERIFY(lastFormulaOf(answers::trialOf(*kepler, alongX + "/2", {{Rate}})) != "0");
    QCOMPARE(lastFormulaOf(answers::trialOf(*kepler, "x", {{Bracket, {}, "p_x"}})), "1");
    // The angular momentum turns it: {Aₓ, L} = −A_y.
    QVERIFY(isSameFormula(lastFormulaOf(answers::trialOf(*kepler, alongX, {{Bracket, {}, "x p_y - y p_x"}})),
                          "p_x (x p_y - y p_x) + m k y/sqrt(x^2 + y^2)", *kepler));
}

void AnswersTest::thePythonScriptMovesAlike() {
#ifdef Q_OS_WIN
    QSKIP("It needs Debian's Python and SciPy.");
#endif
    for (const char* name : {"spring-pendulum", "pulleys-with-ropes", "hamiltons-pendulum", "resonance"}) {
        const Outcome ours = simulate(lesson(name));
        QProcess python;
        python.start("/usr/bin/python3", {"-c", answers::scriptOf(*ours.experiment)});
        QVERIFY2(python.waitForFinished(60'000) && python.exitCode() == 0, python.readAllStandardError().constData());
        const Table theirs(QString::fromUtf8(python.readAllStandardOutput()));
        QVERIFY(theirs.names.size() >= 3);
        for (const QString& column : theirs.names)
            VERIFY_NEAR(theirs.column(column).back(), ours.last(column), 1e-6);
    }
    QVERIFY(faultOf([] { answers::scriptOf(*buildExperiment(lesson("bouncing-ball"))); }).message.contains("contact"));
}

void AnswersTest::anOrbitsElementsAreThoseOfItsRun() {
    const auto bound = buildExperiment(readProject(R"toml(
parameters = { GM = 3, m = 2 }
coordinates = { r = { initial = 1, rate = 0.3 }, phi = { rate = 2 } }
dynamics = { kinetic = "m (r'^2 + r^2 phi'^2)/2", potential = "-GM m/r" }
run = { duration = 30 }
results = { r_min = "lowest(r)", r_max = "highest(r)", T = "period(r)" })toml"));
    answers::Desk desk(*bound);
    const std::vector<double> found = runToEnd(bound, [](double) { return true; }).value().results.at(0).values;
    for (std::size_t i = 0; const char* name : {"r_min", "r_max", "T"})
        QVERIFY2(std::abs(numberOn(desk.sheetOf(answers::Topic::Conic), name) - found.at(i++)) < 1e-9, name);

    const auto passing = buildExperiment(readProject(R"toml(
parameters = { k = 2 }
coordinates = { x = { initial = -1e7, rate = 1.5 }, y = 0.7 }
dynamics = { kinetic = "(x'^2 + y'^2)/2", potential = "k/sqrt(x^2 + y^2)" }
run = { duration = 2e7, sample = 1e6 }
results = { turn = "final(atan2(y', x'))" })toml"));
    const answers::Sheet sheet = answers::Desk(*passing).sheetOf(answers::Topic::Conic);
    const double turn = runToEnd(passing, [](double) { return true; }).value().results.at(0).values.at(0);
    QVERIFY(std::abs(numberOn(sheet, "Theta") - turn) < 1e-6);
    QVERIFY(std::abs(numberOn(sheet, "sigma") * std::pow(2 * 1.5 * 1.5 / 2 * std::pow(std::sin(turn / 2), 2), 2) - 1) <
            1e-5);
    QVERIFY(answers::Desk(*formulaCase("two-masses-on-a-spring")).sheetOf(answers::Topic::Conic).lines.empty());
}

void AnswersTest::aCurveHasItsEquationAndFirstIntegral() {
    const auto film =
        buildExperiment(readProject(loadText(LLAB_SOURCE_DIR "/resources/templates/stationary-curve.llab")));
    const std::vector<answers::Sheet> sheets = answers::sheetsOf(*film);
    QCOMPARE(sheets.size(), 1);
    QCOMPARE(sheets[0].find("curve''")->text(), "curve'' = (y'^2 + 1)/y");
    QCOMPARE(sheets[0].find("C")->text(), "C = y/sqrt(y'^2 + 1)");
    const auto lastLineFor = [](const QString& integrand) {
        const auto curve = buildExperiment(readProject(
            QString(R"(analyses = [{ name = "y", kind = "curve", formula = "%1", from = [0, 0], to = [1, 1] }])")
                .arg(integrand)));
        return toPlain(answers::sheetsOf(*curve).at(0).lines.back().math);
    };
    QCOMPARE(lastLineFor("y sqrt(1 + y'^2)"), "y = abs(C) cosh((x - D)/abs(C))");
    QCOMPARE(lastLineFor("sqrt(1 + y'^2)/sqrt(y)"), "y = (1 - cos(theta))/(2 C^2)");
    QCOMPARE(lastLineFor("sqrt(1 + y'^2)/y"), "(x - D)^2 + y^2 = 1/C^2");
    QCOMPARE(lastLineFor("sqrt(x) sqrt(1 + y'^2)"), "x = C^2 + (y - D)^2/(4 C^2)");
    QCOMPARE(lastLineFor("y'^2 + 4 y"), "y = x^2");
}

void AnswersTest::modesAndAxesComeWithTheirShapes() {
    const auto pendulums = buildExperiment(readProject(R"toml(
parameters = { g = 9.81 }
coordinates = { a = 0.1, b = 0 }
dynamics = { kinetic = "a'^2 + b'^2/2 + a' b' cos(a - b)", potential = "-g (2 cos(a) + cos(b))" })toml"));
    const answers::Sheet modes = answers::Desk(*pendulums).sheetOf(answers::Topic::Linear);
    QVERIFY(modes.find("shape[2]") != nullptr);
    QCOMPARE(modes.find("shape[2]")->text(), "shape[2] = [1, -sqrt(2)]");

    const auto cube = buildExperiment(readProject("frames.cube = { free = true, mass = 1, inertia = [[8, -3, -3], [-3, "
                                                  "8, -3], [-3, -3, 8]], spin = [1, 0, 0] }"));
    answers::Desk desk(*cube);
    const answers::Sheet& tensor = desk.sheetOf(answers::Topic::Inertia);
    double overlap = 0;
    for (int i = 0; i < 3; ++i)
        overlap += desk.problem().valueAt(tensor.find("cube.axis[2]")->value.at(i), desk.problem().start()) *
                   desk.problem().valueAt(tensor.find("cube.axis[3]")->value.at(i), desk.problem().start());
    QCOMPARE(overlap, 0.0);
    // A symmetric top wobbles at (I₁ − I₂)/I₂ times its spin.
    QVERIFY(std::abs(tensor.lines.end()[-3].number - 81.0 / 121) < 1e-12);

    // Its characteristic polynomial has no rational root.
    const auto lump = buildExperiment(
        readProject("frames.lump = { free = true, mass = 1, inertia = [[7, -3, 0], [-3, 6, -2], [0, -2, 9]] }"));
    answers::Desk other(*lump);
    const answers::Line* least = other.sheetOf(answers::Topic::Inertia).find("lump.moment[1]");
    QVERIFY(least != nullptr);
    const double moment = other.problem().valueAt(least->value.at(0), other.problem().start());
    VERIFY_NEAR(((moment - 22) * moment + 146) * moment - 269, 0, 1e-3);
}

void AnswersTest::aConstantHamiltonianIsNotCalledTheEnergy() {
    const auto bead = buildExperiment(readProject("coordinates.r = 0.1\ndynamics.kinetic = \"(r'^2 + 4 r^2)/2\""));
    QVERIFY(answers::Desk(*bead).sheetOf(answers::Topic::Integrals).lines.at(0).remark.contains("not T + V"));
}

/// The pulleys start with m₁ = m₂ + m₃, in decimals that do not cancel to the bit.
void AnswersTest::aNumberThatIsOnlyRoundingIsZero() {
    const auto pulleys = buildExperiment(lesson("pulleys"));
    QVERIFY(answers::Desk(*pulleys).sheetOf(answers::Topic::Hamilton).find("p_y1'")->number == 0);
}

void AnswersTest::aForceIsGivenByPlaceAndAPeriodWithItsNumber() {
    const auto swing = formulaCase("tension-in-a-pendulum");
    answers::Desk desk(*swing);
    QString shown;
    numberOn(desk.sheetOf(answers::Topic::Integrals), "string.force", &shown);
    QVERIFY2(isSameFormula(shown.section('=', 1), "m g (3 cos(theta) - 2 cos(0.9))", *swing), qPrintable(shown));
    const auto hoop = formulaCase("a-hoop-rolls-off-a-cylinder");
    numberOn(answers::Desk(*hoop).sheetOf(answers::Topic::Integrals), "N.force", &shown);
    QVERIFY2(isSameFormula(shown.section('=', 1), "m g (2 cos(theta) - cos(0.001))", *hoop), qPrintable(shown));
    const auto dome = buildExperiment(readProject(R"toml(
parameters = { m = 1, R = 1, g = 9.8 }
coordinates = { r = 1, theta = 0.001 }
dynamics = { kinetic = "m (r'^2 + r^2 theta'^2)/2", potential = "m g r cos(theta)" }
contacts = [{ name = "N", gap = "r - R" }])toml"));
    numberOn(answers::Desk(*dome).sheetOf(answers::Topic::Integrals), "N.force", &shown);
    QVERIFY2(!shown.contains('R') && isSameFormula(shown.section('=', 1), "m g (3 cos(theta) - 2 cos(0.001))", *dome),
             qPrintable(shown));
    // With a dissipation function, it is named as the undamped period.
    const auto small = buildExperiment(readProject(dampedSwing));
    QVERIFY(std::abs(numberOn(answers::Desk(*small).sheetOf(answers::Topic::Linear), "T_0") -
                     2 * std::acos(-1.0) / std::sqrt(9.81)) < 1e-12);
}

} // namespace llab::testing

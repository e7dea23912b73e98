// The cases in tests/cases/parts have the motions of single systems.
#include "tests/core/tests.h"

#include "core/editing/entries.h"
#include "core/parts/touches.h"
#include "core/statics/modes.h"
#include "core/textbook/formulas.h"
#include "core/textbook/textbook.h"
#include "core/views/newton.h"
#include "tests/support/simulate.h"

#include <QDir>

namespace llab::testing {
namespace {

constexpr double earthsPull = 9.81;

Project underGravity(const QString& text) {
    return readProject("dynamics = { gravity = 9.81 }\nrun = { duration = 1 }\n" + text);
}

QStringList equationsOf(const Project& project) {
    return asLines(buildExperiment(project, {})->equations(), toPlain).trimmed().split('\n');
}

} // namespace

void PartsTest::agreeWithTheLessonsInFormulas() {
    const Outcome blocks = simulate(lesson("pulleys-from-parts"));
    const Outcome energies = simulate(lesson("pulleys"));
    for (const auto& [part, formula] : {std::pair{"A.y''", "a1"}, {"B.y''", "a2"}, {"C.y''", "a3"}})
        VERIFY_NEAR(blocks.last(part), energies.last(formula), 1e-11);
    VERIFY_NEAR(blocks.at(0, "A.y") - blocks.last("A.y"), energies.last("y1"), 1e-12);

    for (const QStringList& sets : {QStringList(), QStringList{"e=0.5", "mu=0.3"}}) {
        std::array projects{lesson("jack-from-parts"), lesson("jack-in-the-box")};
        for (Project& project : projects) {
            project.run.method = methodNamed("auto");
            project.run.duration = numberFormula(sets.isEmpty() ? 8 : 2.5); // it is chaotic
        }
        const Outcome parts = simulate(projects[0], sets);
        const Outcome gaps = simulate(projects[1], sets);
        QVERIFY(parts.timesOf(Event::Kind::Impact).size() > 2);
        for (const auto& [part, formula] :
             {std::pair{"jack.x", "xj"}, {"jack.y", "yj"}, {"jack.angle", "aj"}, {"upper.angle", "ab"}})
            VERIFY_NEAR(parts.last(part), gaps.last(formula), 1e-6);
    }
}

void PartsTest::haveATextbooksEquations() {
    QCOMPARE(equationsOf(lesson("block-and-tackle")), QStringList{"(M + 4 m) y_load'' = (2 m - M) g"});
    QCOMPARE(equationsOf(lesson("rolling-race")).last(), "2 m s_hoop'' = m g sin(alpha)");
    QCOMPARE(equationsOf(lesson("pulleys-from-parts")).size(), 2);
    QVERIFY(equationsOf(lesson("incline-and-pulley"))[0].contains("ramp.friction"));
    // Each of these checks its own first accelerations against those of the run's coordinates.
    const QDir cases(LLAB_SOURCE_DIR "/tests/cases/parts");
    for (const QString& name : cases.entryList({"*.llab"}))
        if (!name.startsWith("refuse"))
            QVERIFY2(!equationsOf(readProject(loadText(cases.filePath(name)))).isEmpty(), qPrintable(name));

    const Project cart = underGravity(R"toml(
        bodies = { cart = { kind = "block", size = [1, 0.4], mass = 3 }, bob = { kind = "particle", mass = 1, at = [0.1, -2] } }
        links = [{ kind = "slider", from = [0, 0], to = "cart", direction = [1, 0] }, { kind = "rod", from = "cart", to = "bob" }]
        outputs = { swing = "theta_bob" })toml");
    VERIFY_NEAR(simulate(cart).at(0, "swing"), std::atan(0.05), 1e-14);
    const NormalModes modes = normalModesOf(*buildExperiment(cart, {}));
    QCOMPARE(namesOf(modes.project->coordinates), (QStringList{"x_cart", "theta_bob"}));
    VERIFY_NEAR(modes.modes.at(1).omegaSquared, earthsPull / std::hypot(0.1, 2) * 4 / 3, 1e-9);
}

void PartsTest::aFreeBodyHasNewtonsEquations() {
    const auto experiment = buildExperiment(lesson("incline-and-pulley"), {});
    Run run(experiment, Run::Rows::Samples);
    const Chunk chunk = run.next(0.1);
    const FreeBody box = FreeBodyReader(experiment->scene.freeBodies, *experiment->project, experiment->program->layout,
                                        experiment->members, 0)
                             .read(chunk.row(0))
                             .at(0);
    const double normal = 2 * earthsPull * std::sqrt(0.75);
    const double a = (earthsPull - 0.2 * normal) / 4;
    QCOMPARE(box.forces.size(), 4U); // and so nothing is left unexplained
    for (const auto& [kind, size] : {std::pair{PartLoad::Kind::Weight, 2 * earthsPull},
                                     {PartLoad::Kind::Link, 2 * (earthsPull - a)},
                                     {PartLoad::Kind::Normal, normal},
                                     {PartLoad::Kind::Friction, 0.2 * normal}})
        VERIFY_NEAR(std::ranges::find(box.forces, kind, &FreeBody::Force::kind)->vector.length(), size, 1e-10);
    QVERIFY(toPlain(NewtonsEquations(box, *experiment->project).lines.at(1)).endsWith("9.81 + 16.41 - 3.398"));
}

void PartsTest::turnIntoFormulasThatMoveAlike() {
    for (const auto& [name, before, after] : {std::tuple{"incline-and-pulley", "weight.y", "y_weight"},
                                              {"pulleys-from-parts", "B.y", "y_B"},
                                              {"slider-crank", "piston.x", "x_piston"},
                                              {"leaning-ladder", "ladder.angle", "phi_ladder"},
                                              {"trebuchet", "stone.y", "y_stone"}}) {
        const Outcome parts = simulate(lesson(name));
        const Project formulas =
            readProject(partsAsFormulas(loadText(lessonPath(name)), *parts.experiment->project).text);
        QVERIFY(formulas.bodies.empty());
        VERIFY_NEAR(simulate(formulas).last(after), parts.last(before), 1e-8);
    }
    QVERIFY_THROWS_EXCEPTION(Fault, partsAsFormulas({}, *buildExperiment(lesson("gas-of-discs"), {})->project));
}

void PartsTest::areAddedAndRenamed() {
    for (const QString& kind : bodyNames()) {
        const QString text =
            withNewEntry(withNewEntry({}, groupAt({"bodies"}), {}, "block"), groupAt({"bodies"}), {}, kind);
        QVERIFY2(!tryToSimulate(readProject(text)).failure, qPrintable(kind));
    }
    for (const QString& kind : linkNames()) {
        QString text = withNewEntry(withNewEntry({}, groupAt({"bodies"}), {}, "disc"), groupAt({"bodies"}), {}, "wire");
        text = withNewEntry(withNewEntry(text, groupAt({"links"}), {}, kind), groupAt({"surfaces"}));
        QVERIFY2(!tryToSimulate(readProject(text)).failure, qPrintable(kind));
    }
    QString text = loadText(lessonPath("incline-and-pulley"));
    for (const auto& [table, index, name] : {std::tuple{"bodies", 2, "crate"},
                                             {"bodies", 3, "wheel"},
                                             {"bodies", 4, "bob"},
                                             {"links", 1, "cord"},
                                             {"surfaces", 1, "hill"}}) {
        const Item root = outlineOf(text);
        text = withName(text, entriesOf(root, groupAt({table})).at(index), name);
    }
    QCOMPARE(simulate(readProject(text)).last("cord.force"), simulate(lesson("incline-and-pulley")).last("rope.force"));
}

void PartsTest::mistakesAreNamed_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("message");
    QTest::newRow("a bow tie")
        << R"(bodies.p = { kind = "polygon", points = [[0, 0], [1, 1], [1, 0], [0, 1]], mass = 1 })"
        << "“p” crosses itself";
    QTest::newRow("links that cannot be met") << R"(bodies.p = { kind = "particle", mass = 1, at = [0, -1] }
        links = [{ name = "a", kind = "rod", from = [0, 0], to = "p" }, { name = "b", kind = "rod", from = [5, 0], to = "p", length = 1 }])"
                                              << "“b” cannot hold";
    QTest::newRow("a light body") << R"(bodies.p = { kind = "disc", radius = 1, mass = 0 })"
                                  << "“p” has no mass";
    QTest::newRow("no such pulley") << R"(bodies.p = { kind = "particle", mass = 1 }
        links = [{ kind = "rope", from = [0, 2], via = [{ on = "wheel", turn = "clockwise" }], to = "p" }])"
                                    << "no body called “wheel”";
    QTest::newRow("too many") << R"(bodies."p[i = 1..601]" = { kind = "particle", mass = 1 })"
                              << "limit of 600";
    QTest::newRow("a rope that runs out") << R"(bodies.w = { kind = "disc", radius = 0.2, mass = 0 }
        bodies.a = { kind = "particle", mass = 1, at = [-0.2, -1] }
        bodies.b = { kind = "particle", mass = 3, at = [0.2, -1] }
        links = [{ kind = "pin", from = [0, 0], to = "w" }, { name = "r", kind = "rope", from = "a", via = [{ on = "w", turn = "clockwise" }], to = "b" }])"
                                          << "“r” has run out between “a” and “w”";
    QTest::newRow("two pins") << R"(bodies.p = { kind = "bar", length = 2, mass = 1 }
        links = [{ name = "a", kind = "pin", from = [-1, 0], to = { on = "p", at = [-1, 0] } }, { name = "b", kind = "pin", from = [1, 0], to = { on = "p", at = [1, 0] } }])"
                              << "cannot decide the forces of a, b";
    QTest::newRow("three supports") << R"toml(bodies.p = { kind = "bar", length = 4, mass = 1, at = [0.1, 0.5] }
        bodies."s[i = 1..3]" = { kind = "disc", radius = 0.5, at = ["1.5 i - 3", 0] })toml"
                                    << "cannot decide the forces of p–s[1], p–s[2], p–s[3]";
}

void PartsTest::mistakesAreNamed() {
    QFETCH(QString, text);
    QFETCH(QString, message);
    QString said;
    try {
        const Outcome outcome = tryToSimulate(underGravity(text));
        said = outcome.failure ? outcome.failure->message : outcome.doubts.at(0).message;
    } catch (const Fault& fault) {
        said = fault.diagnostic().message;
    }
    QVERIFY2(said.contains(message), qPrintable(said));
}

/// The triangle's corner is 10⁻⁵ below the bar's line, just inside the bar's end, and the rest of it is above.
void PartsTest::aCornerThatHasPiercedABarIsKeptOnItsOwnSide() {
    const auto experiment = buildExperiment(readProject(R"([bodies]
bar = { kind = "bar", length = 2, mass = 1, at = [0, 0] }
wedge = { kind = "polygon", points = [[0, -0.2], [1, 0.1], [-1, 0.1]], mass = 1, at = [0, 1] })"));
    Scope scope = experiment->scope();
    const parts::Geometry geometry(scope, experiment->members[0].parameters, experiment->members[0].start);
    const std::array placements{parts::Placement({0, 0}, 0), parts::Placement({0.9999, 0.2 - 1e-5}, 0)};
    const std::array pairs{std::pair{0, 1}};
    std::vector<parts::Touch> touches = parts::needsOf(geometry, pairs, placements, {}, 1).touches;
    std::erase_if(touches, [](const parts::Touch& touch) { return touch.body != 1 || touch.tip != 0; });
    QCOMPARE(touches.size(), 1U);
    const parts::Meeting meeting = meetingOf(geometry, touches[0], placements[1], placements[0]);
    VERIFY_NEAR(meeting.normal.y, 1, 1e-12);
    VERIFY_NEAR(meeting.gap, -1e-5, 1e-12);
}

/// Each has one end on the other. The upper one is thrown upwards, and leaves the lower one as it is.
void PartsTest::barsThatLieFlushAgreeOnTheirSides() {
    const Outcome outcome = simulate(readProject(R"(run = { duration = 1 }
[bodies]
lower = { kind = "bar", length = 2, mass = 1, at = [0, 0] }
upper = { kind = "bar", length = 2, mass = 1, at = [1, 0], velocity = [0, 1] })"));
    VERIFY_NEAR(outcome.last("upper.y"), 1, 1e-12);
    VERIFY_NEAR(outcome.last("lower.angle"), 0, 1e-12);
}

void PartsTest::lessonsHaveTheirClosedForms() {
    const Outcome tipped = simulate(lesson("tip-or-slide"));
    QVERIFY(tipped.last("box.angle") < -1);
    const Outcome slid = simulate(lesson("tip-or-slide"), {"h=0.8"});
    VERIFY_NEAR(slid.last("box.x"), std::pow(4 - 0.5 * 10 * earthsPull / 20, 3) / 3, 1e-9);
    VERIFY_NEAR(simulate(lesson("leaning-ladder"), {"mu=0.29"}).last("top.force"), 10 * earthsPull / 2 / std::sqrt(3),
                1e-9);
    QVERIFY(simulate(lesson("leaning-ladder"), {"mu=0.28"}).spread("ladder.y") > 0.1);
    VERIFY_NEAR(simulate(lesson("loop-the-loop")).last("car.x'"), 7.3, 1e-9);
    QVERIFY(simulate(lesson("loop-the-loop"), {"v0=sqrt(5.01 g)"}).events.empty());
    QCOMPARE(simulate(lesson("loop-the-loop"), {"v0=sqrt(4.99 g)"}).events.at(0).kind, Event::Kind::Release);
    VERIFY_NEAR(simulate(lesson("slider-crank")).at(0, "piston.x''"), -0.3 * 16 * (1 + 0.3 / 0.8), 1e-11);
    const Outcome trebuchet = simulate(lesson("trebuchet"));
    VERIFY_NEAR(trebuchet.spread("energy"), 0, 1e-7);
    QVERIFY(simulate(lesson("dominoes"), {"N=10", "d=0.75"}).last("domino[10].angle") < -1.5);
    const Outcome gas = simulate(lesson("gas-of-discs"));
    VERIFY_NEAR(gas.last("average"), 12.5 / 30, 1e-10);
    QVERIFY(gas.last("first") < 5);
}

} // namespace llab::testing

// Textbook problems are drawn with the mouse, and their answers are checked.
#include "tests/ui/tests.h"

#include "tests/support/studio.h"

namespace llab::testing {
namespace {

constexpr double gravity = 9.81;

/// Into a field of the Part pane, by the start of its id.
void typeInPanel(Studio& studio, const QString& id, const QString& text) {
    QTest::qWait(20);
    const QList<QLineEdit*> fields =
        studio.window.findChildren<QLineEdit*>(QRegularExpression('^' + QRegularExpression::escape(id)));
    QVERIFY2(!fields.isEmpty(), qPrintable(id));
    fields[0]->selectAll();
    QTest::keyClick(fields[0], Qt::Key_Delete);
    QTest::keyClicks(fields[0], text + '\r');
    studio.settle();
}

} // namespace

void DrawnProblemsTest::drawsAPendulum() {
    Studio studio;
    QVERIFY(studio.problem().isEmpty());
    studio.hand.draw("pendulum", {{0, 3}, Vec2{0, 3} + 2 * drawing::wayOf(-60 * drawing::degree)});
    QVERIFY(studio.isTidy());
    QVERIFY(studio.text().contains(R"(drop = "L1", swing = "30 deg")"));
    const double period = 4 * std::sqrt(2 / gravity) * std::comp_ellint_1(std::sin(15 * drawing::degree));
    VERIFY_NEAR(studio.result("period(bob1.x)", 10), period, 1e-8);
    QCOMPARE(studio.freedom(), "Degrees of freedom: 1");
    studio.hand.click(studio.hand.body("bob1").centre());
    VERIFY_NEAR(studio.found("How far it swings from straight down, in degrees"), 30, 1e-8);
    studio.session().document().edit({}, [](const QString& text) {
        return withValue(withValue(text, {"bodies", "bob1", "swing"}, "'150 deg'"), {"run", "duration"}, "15");
    });
    studio.settle();
    VERIFY_NEAR(studio.found("Its period"),
                4 * std::sqrt(2 / gravity) * std::comp_ellint_1(std::sin(75 * drawing::degree)), 1e-7);
}

void DrawnProblemsTest::drawsABlockOnASlopeTiedOverAPulley() {
    Studio studio;
    Hand& hand = studio.hand;
    drawSlopeAndPulley(hand);
    hand.type("bodies.block2.mass", "2");
    hand.click(hand.body("block1").centre());
    hand.type("friction", "0,2");
    QVERIFY2(hand.gestures <= 15, qPrintable(QString::number(hand.gestures)));
    QVERIFY(studio.isTidy());
    const auto acceleration = [](double degrees) {
        return gravity * (2 - std::sin(degrees * drawing::degree) - 0.2 * std::cos(degrees * drawing::degree)) / 3;
    };
    VERIFY_NEAR(studio.result("initial(block2.y'')"), -acceleration(30), 1e-9);

    // All stays attached.
    hand.type("bodies.slope.incline", "40");
    hand.type("bodies.block1.size[2]", "0.5");
    QVERIFY(studio.isTidy());
    VERIFY_NEAR(studio.result("initial(block2.y'')"), -acceleration(40), 1e-9);
    VERIFY_NEAR(studio.result("initial(rope1.force)"), 2 * (gravity - acceleration(40)), 1e-9);

    // With 0.9 kg hanging, it holds from a static friction of (0.9 − sin 40°)/cos 40° = 0.34.
    const std::vector<drawing::Dimension> numbers = dimensionsOf(hand.draft(), {hand.body("block1").path});
    const auto grip = std::ranges::find(numbers, "Static friction on slope", &drawing::Dimension::label);
    QVERIFY(grip != numbers.end());
    studio.openText(withValue(withDimension(hand.draft(), *grip, "0.35"), {"parameters", "m2", "value"}, "0.9"));
    VERIFY_NEAR(studio.result("initial(block2.y'')"), 0, 1e-9);
}

void DrawnProblemsTest::drawsThreeBlocksOnTwoPulleys() {
    Studio studio;
    Hand& hand = studio.hand;
    hand.draw("pulley", {{0, 3.8}});
    hand.draw("loose-pulley", {{0.5, 2.5}});
    for (const Vec2 at : {Vec2{-0.6, 2.2}, {0.1, 1.2}, {0.9, 1.4}})
        hand.draw("block", {at});
    hand.draw("rope", {{-0.6, 2.2}, {-0.6, 4.3}, {0.6, 4.3}, {0.5, 2.5}});
    hand.choose("rope"); // this one by clicks
    for (const char* name : {"block2", "pulley2", "block3"})
        hand.click(hand.body(name).centre());
    hand.type("bodies.block1.mass", "5");
    hand.type("bodies.block2.mass", "3 kg");
    QVERIFY2(hand.gestures <= 25, qPrintable(QString::number(hand.gestures)));
    QVERIFY(studio.isTidy());
    VERIFY_NEAR(studio.result("initial(block1.y'')"), -gravity * (5 * 4 - 4 * 3) / (5 * 4 + 4 * 3), 1e-9);
    QCOMPARE(studio.freedom(), "Degrees of freedom: 2");
}

void DrawnProblemsTest::drawsACartWithASpringAndAPendulum() {
    Studio studio;
    Hand& hand = studio.hand;
    hand.draw("wall", {{-3, 2}});
    hand.draw("cart", {{0, 3}});
    hand.draw("spring", {{-3, 3}, {0, 3}});
    hand.draw("pendulum", {{0, 3}, Vec2{0, 3} + 1.5 * drawing::wayOf(-45 * drawing::degree)});
    hand.drag({{0.25, 3.1}, {0.75, 3.1}}); // which stretches the spring by 0.5 m
    QVERIFY(studio.isTidy());
    // (M + m sin²θ) x″ = m g sin θ cos θ − k x
    VERIFY_NEAR(studio.result("initial(cart1.x'')"), (gravity / 2 - 20 * 0.5) / 1.5, 1e-9);
    QCOMPARE(studio.freedom(), "Degrees of freedom: 2");
}

void DrawnProblemsTest::drawsASpringAlongASlope() {
    for (const auto& [above, isMirrored] : {std::pair{0.1, false}, {0.25, false}, {0.25, true}}) {
        Studio studio;
        Hand& hand = studio.hand;
        hand.draw("slope", {{-3, 0}});
        if (isMirrored)
            studio.openText(withValue(withValue(studio.text(), {"bodies", "slope", "mirrored"}, "true"),
                                      {"bodies", "slope", "along"}, "2"));
        const Vec2 foot = hand.body("slope").origin;
        const Vec2 up = drawing::wayOf((isMirrored ? 150 : 30) * drawing::degree);
        const Vec2 off = (isMirrored ? -1 : 1) * up.left();
        hand.draw("block", {foot + 3 * up + 0.2 * off});
        hand.draw("spring", {foot + 0.5 * up + above * off, hand.body("block1").centre()});
        QVERIFY(studio.isTidy());
        // It starts at its natural length, and so swings through 2 m g sin(30°)/k.
        VERIFY_NEAR(studio.result("-lowest(spring1.stretch)", 2), gravity / 20, 1e-9);
        VERIFY_NEAR(studio.result("highest(block1.angle) - lowest(block1.angle)", 2), 0, 1e-9);
    }
}

void DrawnProblemsTest::drawsAMovablePulley() {
    for (const double end : {0.2, 0.4}) {
        Studio studio;
        Hand& hand = studio.hand;
        hand.draw("ceiling", {{0, 4}});
        hand.draw("loose-pulley", {{0, 2}});
        hand.draw("block", {{0, 1}});
        hand.choose("rope");
        for (const Vec2 at : {Vec2{-0.4, 4}, {0, 1.75}, {end, 4}})
            hand.click(at);
        hand.draw("rope", {hand.body("pulley1").centre(), hand.body("block1").centre()});
        VERIFY_NEAR(studio.result("initial(rope1.force)"), gravity / 2, 1e-9);
    }
}

void DrawnProblemsTest::drawsALadder() {
    Studio studio;
    studio.hand.draw("wall", {{-1, 2}});
    studio.hand.draw("bar", {{0.5, 0}, {-1, 2.6}});
    QVERIFY(studio.isTidy());
    QVERIFY(studio.text().contains(R"(rests_on = ["floor", "wall"], angle = "120 deg")"));
    VERIFY_NEAR(studio.result("initial(bar1.angle'')"), 1.5 * gravity / 3 * 0.5, 1e-9);
    // It leaves the wall at two thirds of its height.
    VERIFY_NEAR(studio.result("at(sin(bar1.angle), bar1.x'' < 1e-9)", 1), 2.0 / 3 * std::sin(60 * drawing::degree),
                1e-7);
    studio.hand.click(studio.hand.body("bar1").centre());
    VERIFY_NEAR(studio.found("Its angle when it leaves wall, in degrees"),
                std::asin(1 / std::numbers::sqrt3) / drawing::degree, 1e-6);
    // At 60° from the floor it bears (1 − ¾ cos²) of the weight.
    VERIFY_NEAR(studio.found("The normal force of floor at the start"), 13.0 / 16 * gravity, 1e-8);
}

void DrawnProblemsTest::drawsALoop() {
    for (const double foot : {0.0, 0.5}) {
        Studio studio;
        studio.hand.draw("loop", {{0, foot}});
        QVERIFY(studio.isTidy());
        studio.hand.click(studio.hand.body("bob1").centre());
        studio.hand.type("bodies.bob1.mass", "500 g");
        // From the height 3 R, v² = 2 g R at the top.
        VERIFY_NEAR(studio.found("The normal force at the top of the loop"), 0.5 * gravity, 1e-7);
        VERIFY_NEAR(studio.found("Its speed at the top of the loop"), std::sqrt(2 * gravity), 1e-7);
        QVERIFY(studio.session().problems().empty());
        // From 2 R it falls off at 5 R/3, and has no speed at the top.
        studio.session().document().edit({}, [](const QString& text) {
            return withValue(text, {"parameters", "h1", "value"}, "2");
        });
        studio.settle();
        VERIFY_NEAR(studio.found("How far above its foot it leaves loop1"), 5.0 / 3, 1e-7);
        QVERIFY(std::isnan(studio.session().run()->conclusion().value().results.at(0).values.at(1)));
    }
}

void DrawnProblemsTest::findsEachTensionOverAHeavyPulley() {
    Studio studio;
    Hand& hand = studio.hand;
    drawSlopeAndPulley(hand);
    hand.click(hand.body("pulley1").centre() + Vec2{0, -0.1});
    hand.type("bodies.pulley1.mass", "2");
    const double acceleration = gravity / 2 / 3;
    hand.click(hand.body("block2").centre());
    VERIFY_NEAR(studio.found("The tension in rope1 between pulley1 and block2 at the start"), gravity - acceleration,
                1e-9);
    hand.click(hand.body("block1").centre());
    VERIFY_NEAR(studio.found("The tension in rope1 between block1 and pulley1 at the start"),
                gravity / 2 + acceleration, 1e-9);
}

void DrawnProblemsTest::drawsAFourBarLinkage() {
    Studio studio;
    Hand& hand = studio.hand;
    const Vec2 arm = 1.5 * drawing::wayOf(-60 * drawing::degree);
    hand.draw("bar", {{-1, 3.5}, Vec2{-1, 3.5} + arm});
    hand.draw("bar", {Vec2{-1, 3.5} + arm, Vec2{1, 3.5} + arm});
    hand.draw("bar", {Vec2{1, 3.5} + arm, {1, 3.5}});
    hand.draw("pin", {{-1, 3.5}});
    hand.draw("pin", {{1, 3.5}});
    QVERIFY(studio.isTidy());
    // A parallelogram: (2/3 + 1) m L² θ″ = −2 m g L sin θ
    VERIFY_NEAR(studio.result("initial(bar1.angle'')"), -1.2 * gravity / 1.5 * 0.5, 1e-9);
    QCOMPARE(studio.freedom(), "Degrees of freedom: 1");
    hand.type("bodies.bar2.length", "2.4");
    QVERIFY(studio.isTidy());
    VERIFY_NEAR((hand.body("bar2").corners()[1] - hand.body("bar3").corners()[0]).length(), 0, 1e-12);
}

void DrawnProblemsTest::drawsAThrowAndFindsItsRange() {
    Studio studio;
    Hand& hand = studio.hand;
    hand.draw("particle", {{-3, 0}});
    const Vec2 grip = handlesOf(hand.draft(), hand.body("bob1").path, hand.canvas.view().aim()).back().at;
    hand.drag({grip, Vec2{-3, 0} + 1.5 * drawing::wayOf(45 * drawing::degree)});
    hand.type("bodies.bob1.velocity[1]", "6");
    hand.type("bodies.bob1.velocity[2]", "beta = 30");
    QVERIFY(studio.text().contains(R"x(velocity = ["v1 cos(beta)", "v1 sin(beta)"])x"));
    hand.ask({"Find…", "Where it lands"});
    hand.ask({"Find…", "Its highest point"});
    const std::vector<double> values = studio.session().run()->conclusion().value().results.at(0).values;
    VERIFY_NEAR(values.at(0), 36 * std::sin(60 * drawing::degree) / gravity, 1e-8);
    VERIFY_NEAR(values.at(1), 9 / (2 * gravity), 1e-10);
    hand.ask({"Plot", "Speed"});
    QTRY_VERIFY(!studio.window.panes().charts().back()->visibleRegion().isEmpty());
    hand.ask({"Trace Its Path"});
    QCOMPARE(studio.experiment().project->shapes.size(), 1);
    hand.ask({"Free-Body Diagram"});
    QTRY_VERIFY(!Driver::find<QDockWidget>(studio.window, "forces").visibleRegion().isEmpty());
    QVERIFY(studio.isTidy());
}

void DrawnProblemsTest::letsADiscRoll() {
    Driver driver;
    Hand hand(driver);
    hand.startDrawing();
    hand.draw("slope", {{-2, -1}, {2, -1 + 4 / std::sqrt(3)}});
    hand.draw("disc", {{1, -1 + 3 / std::sqrt(3) + 0.2}});
    hand.ask({"Let It Roll"});
    const Outcome outcome = tryToSimulate(readProject(driver.text()));
    const QString disc = hand.draft().bodies.back().name;
    VERIFY_NEAR(std::hypot(outcome.at(0, disc + ".x''"), outcome.at(0, disc + ".y''")), 9.81 / 3, 1e-9);
}

void DrawnProblemsTest::drawsOnCurves() {
    Studio studio;
    Hand& hand = studio.hand;
    for (const auto& [tool, x] : {std::pair{"track", -2.0}, {"wire", 2.0}}) {
        hand.choose(tool);
        for (const Vec2 point : {Vec2{x - 1.5, 3}, {x + 1.5, 3}, {x, 1.5}})
            hand.click(point);
    }
    hand.draw("ball", {Vec2{-2, 3} + 1.2 * drawing::wayOf(-135 * drawing::degree)});
    hand.type("friction", "1");
    hand.draw("bead", {Vec2{2, 3} + 1.5 * drawing::wayOf(-135 * drawing::degree)});
    QVERIFY(studio.problem().isEmpty());
    VERIFY_NEAR(studio.result("initial(abs(ball1.at''))"), 5.0 / 7 * gravity * (-2 - hand.body("ball1").origin.x) / 1.2,
                1e-9);
    VERIFY_NEAR(studio.result("initial(abs(bob1.at''))"), gravity * (2 - hand.body("bob1").origin.x) / 1.5, 1e-9);
}

void DrawnProblemsTest::drawsCollisions() {
    Studio studio;
    Hand& hand = studio.hand;
    hand.draw("block", {{-1, 0.2}});
    hand.draw("block", {{1, 0.2}});
    studio.session().document().edit({}, [](const QString& text) {
        return withValue(text, {"bodies", "block1", "velocity"}, "[3, 0]");
    });
    studio.settle();
    hand.type("bodies.block2.mass", "2");
    hand.click(hand.body("block1").centre());
    hand.click(hand.body("block2").centre(), Qt::ShiftModifier);
    const QString plain = studio.text();
    typeInPanel(studio, "bounce", "1");
    VERIFY_NEAR(studio.result("final(block1.x')", 1), -1, 1e-9);
    studio.session().document().history().undo();
    studio.settle();
    QCOMPARE(studio.text(), plain);
    QTest::qWait(20);
    Driver::find<QCheckBox>(studio.window, "sticks").click();
    studio.settle();
    VERIFY_NEAR(studio.result("final(block1.x')", 1), 1, 1e-9);
    VERIFY_NEAR(studio.result("final(heat)", 1), 3, 1e-9);
}

void DrawnProblemsTest::drawsALiftALauncherAndADome() {
    {
        Studio lift;
        lift.hand.draw("block", {{0, 0.2}});
        lift.hand.click({2, -0.1});
        typeInPanel(lift, "bodies.floor.at[2]", "2");
        VERIFY_NEAR(lift.result("initial(block1.y'')"), 2, 1e-9);
    }
    {
        Studio launcher;
        launcher.hand.draw("block", {{0, 0.2}});
        launcher.hand.draw("spring", {{-2, 0.2}, {0, 0.2}});
        launcher.hand.click({-1, 0.2});
        typeInPanel(launcher, "links[1].stretch", "-0.1");
        QTest::qWait(20);
        Driver::find<QCheckBox>(launcher.window, "only_pushes").click();
        launcher.settle();
        VERIFY_NEAR(launcher.result("final(block1.x')", 2), 0.1 * std::sqrt(20), 1e-9);
    }
    Studio dome;
    Hand& hand = dome.hand;
    hand.draw("disc", {{0, 2}, {1, 2}});
    hand.click({0, 2});
    typeInPanel(dome, "bodies.disc1.mass", "");
    QVERIFY(!dome.text().contains("m1"));
    hand.draw("particle", {Vec2{0, 2} + drawing::wayOf(60 * drawing::degree)});
    hand.click(hand.body("bob1").centre());
    hand.ask({"Find…", "The angle from the top at which it leaves disc1, in degrees"});
    VERIFY_NEAR(std::cos(dome.session().run()->conclusion()->results.at(0).values.at(0) * drawing::degree),
                2.0 / 3 * std::cos(30 * drawing::degree), 1e-9);
}

} // namespace llab::testing

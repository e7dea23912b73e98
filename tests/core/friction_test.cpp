#include "tests/core/tests.h"

#include "core/analysis/goal.h"
#include "tests/support/simulate.h"

#include <QRandomGenerator>

#include <numbers>

namespace llab::testing {
namespace {

/// A bar with a contact at each end, thrown onto a floor.
constexpr const char* thrownBar = R"toml(
    parameters = { mu = 0, mu_s = 0, e = 0, J = 0.3 }
    coordinates = { x = 0, y = 1.2, a = 0 }
    dynamics = { kinetic = "(x'^2 + y'^2 + J a'^2)/2", potential = "9.81 y" }
    run = { duration = 4 }
    contacts = [
      { name = "head", gap = "y + sin(a)", slip = "(x + cos(a))'", friction = "mu", static = "mu_s", restitution = "e" },
      { name = "tail", gap = "y - sin(a)", slip = "(x - cos(a))'", friction = "mu", static = "mu_s", restitution = "e" },
    ]
    outputs = { head_slip = "(x + cos(a))'", tail_slip = "(x - cos(a))'" })toml";

Conclusion conclusionOf(const Project& project) {
    return runToEnd(buildExperiment(project), [](double) { return true; }).value();
}

GoalSearch searchIn(const QString& name, const Goal& goal) {
    return pursue(*buildExperiment(lesson(name)), goal, [](double) { return true; }).value();
}

} // namespace

void FrictionTest::neverAddsEnergyAndStaysWithinItsLimit() {
    QRandomGenerator random(6);
    const auto between = [&](double low, double high) { return low + (high - low) * random.generateDouble(); };
    for (int trial = 0; trial < 60; ++trial) {
        const double mu = between(0.02, 1); // below Painlevé's 4/3, so that there is always a motion
        const double limit = trial % 2 == 0 ? mu : mu * between(1, 1.3);
        QStringList sets;
        for (const auto& [name, value] : {std::pair{"mu", mu},
                                          {"mu_s", limit},
                                          {"e", trial % 5 == 0 ? 1 : between(0, 0.8)},
                                          {"J", between(0.34, 1)},
                                          {"a", between(-1.5, 1.5)},
                                          {"x'", between(-5, 5)},
                                          {"a'", between(-6, 6)}})
            sets << QString(name) + '=' + exactText(value);
        const Outcome outcome = simulate(readProject(thrownBar), sets);
        QVERIFY2(!outcome.failure, qPrintable(sets.join(' ') + outcome.failure.value_or(Diagnostic{}).message));
        for (std::size_t row = 1; row < outcome.rows.size(); ++row) {
            QVERIFY2(outcome.at(row, "energy") <= outcome.at(row - 1, "energy") + 1e-9, qPrintable(sets.join(' ')));
            for (const QString end : {"head", "tail"}) {
                const double friction = outcome.at(row, end + ".friction");
                const double load = outcome.at(row, end + ".force");
                const double slip = outcome.at(row, end + "_slip");
                QVERIFY(load >= -1e-9 && std::abs(friction) <= limit * load + 1e-9);
                if (std::abs(slip) > 1e-8)
                    VERIFY_NEAR(friction, -std::copysign(mu * load, slip), 1e-9);
            }
        }
    }
}

void FrictionTest::theJackComesToRestInARoughBox() {
    for (const Method* method : {methodNamed("auto"), methodNamed("rk4")}) {
        Project project = lesson("jack-in-the-box");
        project.run.method = method;
        const Outcome outcome = simulate(project, {"mu=0.4", "e=0.5"});
        QVERIFY2(!outcome.failure, qPrintable(outcome.failure.value_or(Diagnostic{}).message));
        QVERIFY(!outcome.timesOf(Event::Kind::Rest).empty());
        VERIFY_NEAR((100 * outcome.last("yb") + outcome.last("yj")) / 101, -9.81 / 101 * 20 * 20 / 2, 1e-7);
    }
}

void FrictionTest::theHomeworkLessonsFiguresHold() {
    const Conclusion thrown = conclusionOf(lesson("projectile"));
    VERIFY_NEAR(thrown.results[1].values[0], 35 * 35 / 9.81, 1e-10);
    const Outcome flight = simulate(lesson("projectile"));
    std::size_t landing = 0;
    while (flight.at(landing, "t") < thrown.results[0].values[2])
        ++landing;
    VERIFY_NEAR(thrown.results[0].values[3], flight.at(0, "energy") - flight.at(landing, "energy"), 1e-9);
    const GoalSearch best =
        searchIn("projectile", {Named{"alpha"}, 0.05, 1.5, Goal::Kind::Maximum, parseAs(Grammar::Result, "range")});
    VERIFY_NEAR(best.solutions.at(0).at * 180 / std::numbers::pi, 39.3, 0.05);
    QCOMPARE(
        searchIn("projectile", {Named{"alpha"}, 0.05, 1.5, {}, parseAs(Grammar::Goal, "range = 40")}).solutions.size(),
        2);

    VERIFY_NEAR(conclusionOf(lesson("bowling-ball")).results[0].values[0], 3 * 5 / 7.0, 1e-11);
    const std::vector<double> shot = conclusionOf(lesson("ballistic-pendulum")).results[0].values;
    VERIFY_NEAR(shot[0], std::pow(0.15 * 12 / 1.15, 2) / (2 * 9.81), 1e-11);
    VERIFY_NEAR(shot[1], 0.15 / 1.15, 1e-11);

    const double sin = 0.5;
    const double cos = std::numbers::sqrt3 / 2;
    const std::vector<double> wedge = conclusionOf(lesson("rough-wedge")).results[0].values;
    VERIFY_NEAR(wedge[1], -2 * cos / 3, 1e-11);
    VERIFY_NEAR(wedge[2], 9.81 * cos / (1 + sin * (sin - 0.25 * cos) / 2), 1e-11);
    VERIFY_NEAR(simulate(lesson("rough-wedge"), {"mu=0.578"}).spread("s"), 0, 1e-12);
}

void FrictionTest::aGoalOutOfReachGivesTheNearestMiss() {
    const GoalSearch search =
        searchIn("projectile", {Named{"alpha"}, 0.05, 1.5, {}, parseAs(Grammar::Goal, "range = 500")});
    QVERIFY(search.solutions.empty());
    QVERIFY2(search.remarks.at(0).message.contains("nearest miss is at alpha = 0.68"),
             qPrintable(search.remarks[0].message));
    QVERIFY(!pursue(*buildExperiment(lesson("projectile")), {Named{"alpha"}, 0, 1, {}, parseAs(Grammar::Goal, "range")},
                    [](double) { return false; }));
}

} // namespace llab::testing

#include "tests/core/tests.h"

#include "core/ramps/race.h"
#include "core/ramps/working.h"
#include "tests/support/simulate.h"

#include <QRandomGenerator>

#include <numbers>

namespace llab::testing {
namespace {

constexpr double freeFall = 9.81;

/// From the origin. Each of `paths` is the inside of an inline table.
Race raceTo(Vec2 end, const QStringList& paths, const QString& settings = {}) {
    QString text = QString("[ramps]\nstart = [0, 0]\nend = [%1, %2]\n%3\npaths = [")
                       .arg(exactText(end.x), exactText(end.y), settings);
    for (int i = 0; i < paths.size(); ++i)
        text += QString("{ name = 'p%1', %2 },").arg(i).arg(paths[i]);
    return *buildExperiment(readProject(text + ']'))->race;
}

QString typed(const QString& y, const QString& x = {}) {
    return "kind = 'formula', y = '" + y + (x.isEmpty() ? "'" : "', x = '" + x + '\'');
}

const QStringList& standardPaths() {
    static const QStringList paths{"kind = 'line'", "kind = 'circle'", "kind = 'cycloid'", "kind = 'fastest'"};
    return paths;
}

} // namespace

// The second route: Newton's law for a bead on y(x), by the engine that knows nothing of ramps.
void RampsTest::theIntegralsAgreeWithASimulatedBead() {
    QRandomGenerator random(5);
    for (int trial = 0; trial < 12; ++trial) {
        const double mu = trial % 2 == 0 ? 0 : 0.15 * random.generateDouble();
        const QString a = exactText(0.1 + 0.4 * random.generateDouble());
        const QString k = QString("(%1 pi/4)").arg(1 + trial % 3);
        const QString height = QString("-x - %1 sin(%2 x)").arg(a, k);
        const Entrant entrant = raceTo({4, -4}, {typed(height)}, "friction = " + exactText(mu)).entrants[0];
        QVERIFY(entrant.arrives());
        Project bead = readProject(QString(R"toml(
            coordinates = { x = 0, s = 0 }
            [definitions]
            p = "-1 - %1 %2 cos(%2 x)"
            q = "%1 %2^2 sin(%2 x)"
            n = "(9.81 + q x'^2)/sqrt(1 + p^2)"
            [accelerations]
            x = "(-p n - %3 abs(n))/sqrt(1 + p^2)"
            s = "(-9.81 p)/sqrt(1 + p^2) - %3 abs(n)")toml")
                                       .arg(a, k, exactText(mu)));
        bead.run.duration = numberFormula(entrant.time());
        const Outcome outcome = simulate(bead);
        VERIFY_NEAR(outcome.last("x"), 4, 1e-9);
        VERIFY_NEAR(outcome.last("s"), entrant.length(), 1e-9);
        VERIFY_NEAR(outcome.last("s'"), entrant.finalSpeed(), 1e-9);
    }
}

void RampsTest::theStandardPathsHaveTheirClosedForms() {
    for (const Vec2 end : {Vec2{13, -13}, {-13, -13}, {1e6, -1}, {1e-6, -1}, {3e-20, -1e-20}, {1, -1e-9}}) {
        const Race race = raceTo(end, standardPaths());
        const Arc arc = race.entrants[2].arc;
        const double quickest = arc.sweep * std::sqrt(arc.radius / freeFall);
        VERIFY_NEAR(race.entrants[0].time() / (end.length() * std::sqrt(-2 / (freeFall * end.y))), 1, 1e-12);
        VERIFY_NEAR(race.entrants[2].time() / quickest, 1, 1e-10);
        VERIFY_NEAR(race.entrants[3].time() / quickest, 1, 1e-7);
        VERIFY_NEAR((outlineOf(race.entrants[2].descent->path()).back() - end).length() / end.length(), 0, 1e-13);
        VERIFY_NEAR(race.entrants[1].finalSpeed() / std::sqrt(-2 * freeFall * end.y), 1, 1e-5);
    }
    for (const Entrant& entrant : raceTo({0, -5}, standardPaths()).entrants)
        VERIFY_NEAR(entrant.time(), std::sqrt(10 / freeFall), 1e-13);
    const double halfSwing = 2 * std::sqrt(5 / freeFall) * std::comp_ellint_1(std::numbers::sqrt2 / 2);
    VERIFY_NEAR(raceTo({10, 0}, {"kind = 'circle'"}).entrants[0].time(), halfSwing, 1e-11);
}

void RampsTest::anInfiniteSlopeLosesNoDigits() {
    for (const char* settings : {"", "friction = 0.1"}) {
        const Race circles = raceTo({13, -13}, {"kind = 'circle'", typed("-sqrt(169 - (x - 13)^2)")}, settings);
        VERIFY_NEAR(circles.entrants[1].time(), circles.entrants[0].time(), 1e-9);
        const Race roots = raceTo({1, -1}, {typed("-x^(1/3)"), typed("-u", "u^3")}, settings);
        VERIFY_NEAR(roots.entrants[0].time(), roots.entrants[1].time(), 1e-10);
    }
    VERIFY_NEAR(raceTo({2, 0}, {typed("abs(x - 1) - 1")}).entrants[0].time(), 4 / std::sqrt(freeFall), 1e-10);
}

// Pontryagin's principle gives v = sin ψ/(1 − 2μ sin ψ sin(ψf − ψ)/sin ψf) along the best path, with g = 1.
void RampsTest::theFastestPathWithFrictionIsTheKnownOne() {
    for (const auto& [mu, share] : {std::pair{0.1, 0.5}, {0.3, 0.9}, {1.0, 0.8}}) {
        const double last = share * 2 * std::atan(1 / mu);
        constexpr int steps = 20'000;
        Vec2 end;
        double time = 0;
        for (int i = 0; i < steps; ++i) {
            const double psi = (i + 0.5) * last / steps;
            const double below = 1 - 2 * mu * std::sin(psi) * std::sin(last - psi) / std::sin(last);
            const double v = std::sin(psi) / below;
            const double dv = (std::cos(psi) + v * 2 * mu * std::sin(last - 2 * psi) / std::sin(last)) / below;
            const double dt = (dv + mu * v) / (std::cos(psi) - mu * std::sin(psi)) * last / steps;
            time += dt;
            end = end + v * dt * Vec2{std::sin(psi), -std::cos(psi)};
        }
        const Race race = raceTo(end, standardPaths(), "gravity = 1\nfriction = " + exactText(mu));
        VERIFY_NEAR(race.entrants[3].time() / time, 1, 1e-6);
        QVERIFY(race.wins(race.entrants[3]) && !race.wins(race.entrants[2]));
    }
}

void RampsTest::saysWhyABodyNeverArrives() {
    const auto why = [](Vec2 end, const QString& path, const QString& settings = {}) {
        const Entrant entrant = raceTo(end, {path}, settings).entrants[0];
        return std::isnan(entrant.time()) && std::isnan(entrant.finalSpeed()) ? entrant.setback : QString();
    };
    QVERIFY(why({3, 1}, "kind = 'line'").contains("climbs where"));
    QVERIFY(why({3, 1}, "kind = 'circle'").contains("too high"));
    QVERIFY(why({3, 1}, "kind = 'cycloid'").contains("above the start"));
    QVERIFY(why({3, 1}, "kind = 'fastest'").contains("higher"));
    QVERIFY(why({1, -1}, typed("-x^2")).contains("level"));
    QVERIFY(why({1, -1}, typed("-x^1.5")).contains("level"));
    QVERIFY(why({2, -2}, typed("-x (x - 1)^2")).contains("too high")); // a crest just as high as the start
    QVERIFY(why({10, -1}, "kind = 'line'", "friction = 0.1").contains("holds"));
    QVERIFY(why({10, -1}, "kind = 'cycloid'", "friction = 0.2").contains("Friction stops"));

    const auto refusal = [](Vec2 end, const QString& path, const QString& settings = {}) {
        const Diagnostic fault = faultOf([&] { raceTo(end, {path}, settings); });
        return fault.place.line > 0 ? fault.message : QString();
    };
    QVERIFY(refusal({0, 0}, "kind = 'line'").contains("coincide"));
    QVERIFY(refusal({2, -1}, typed("-step(x - 1)")).contains("jumps"));
    QVERIFY(refusal({2, -1}, typed("-x/2 + x (2 - x)/(x - 1.0003)")).contains("cannot be followed"));
    QVERIFY(refusal({2, -1}, typed("-x/2 + t")).contains("time"));
    QVERIFY(refusal({2, -1}, "kind = 'line'", "friction = 0.1\nrolling = 0.4").contains("not both"));
    QVERIFY(refusal({2, -1}, "kind = 'line', release = 1").contains("share"));
}

void RampsTest::theTableNeverDependsOnTheGuess() {
    const Race good = raceTo({13, -13}, {"kind = 'cycloid'"});
    QVERIFY(good.search->succeeds);
    VERIFY_NEAR(good.search->iterates.back().arc.radius, 7.4479, 5e-5);
    VERIFY_NEAR(good.search->iterates.back().arc.sweep, 2.4120, 5e-5);
    for (const auto& [guess, cause] :
         {std::pair{"[0, 3]", "singular"}, {"[10, '2 pi']", "singular"}, {"[1, -3]", "Guess"}}) {
        const Race bad = raceTo({13, -13}, {"kind = 'cycloid'"}, QString("guess = ") + guess);
        QVERIFY2(!bad.search->succeeds && bad.search->verdict.contains(cause), qPrintable(bad.search->verdict));
        QCOMPARE(bad.entrants[0].time(), good.entrants[0].time());
    }
    QVERIFY(raceTo({13, -1}, {"kind = 'cycloid'"}, "guess = [1, 11]").search->verdict.contains("more than one arch"));
}

void RampsTest::theLessonsFiguresHold() {
    const auto raceOf = [](const QString& name) { return *buildExperiment(lesson(name))->race; };
    const Race warehouse = raceOf("warehouse");
    for (const auto& [entrant, time] : {std::pair{0, 2.302}, {1, 2.134}, {2, 2.102}})
        VERIFY_NEAR(warehouse.entrants[entrant].time(), time, 5e-4);
    QString working;
    for (const DerivationSection& section : workingOf(warehouse, *lesson("warehouse").ramps).sections)
        for (const DerivationStep& step : section.steps)
            working += toPlain(step.math) + '\n';
    for (const char* part : {"a = 7.4479 m", "t_f = 2.4120", "x_c = 13 m", "20.42035 m", "15.97060 m/s"})
        QVERIFY2(working.contains(part), qPrintable(working));

    const Race rough = raceOf("warehouse-friction");
    VERIFY_NEAR(rough.entrants[2].time(), 2.765, 5e-4);
    VERIFY_NEAR(rough.entrants[3].time(), 2.754, 5e-4);
    QVERIFY(rough.wins(rough.entrants[3]) && !rough.wins(rough.entrants[2]));
    for (const Entrant& entrant : raceOf("tautochrone").entrants)
        VERIFY_NEAR(entrant.time(), std::numbers::pi / std::sqrt(freeFall), 1e-11);
    VERIFY_NEAR(raceOf("free-cycloid").entrants[0].time(), 4 * std::sqrt(2 / freeFall), 1e-12);
    VERIFY_NEAR(raceOf("sliding-and-rolling").entrants[1].time(), 2.487, 5e-4);

    // On the cycloid, the path carries twice the weight's share across it.
    const Outcome samples = simulate(lesson("warehouse"));
    VERIFY_NEAR(samples.at(200, "Cycloid.normal"),
                2 * freeFall *
                    std::sin(samples.at(200, "t") * std::sqrt(freeFall / warehouse.entrants[2].arc.radius) / 2),
                1e-9);
}

} // namespace llab::testing

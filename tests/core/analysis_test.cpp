#include "tests/core/tests.h"

#include "core/editing/entries.h"
#include "core/figures/figure.h"
#include "core/statics/modes.h"
#include "tests/support/simulate.h"

#include <numbers>
#include <set>

namespace llab::testing {
namespace {

constexpr const char* forcedSpring = R"toml(
parameters = { k = 4, c = 0.4, F = 1, w = 1 }
coordinates = { x = 1 }
dynamics = { kinetic = "x'^2/2", potential = "k x^2/2", dissipation = "c x'^2/2" }
forces = { x = "F cos(w t)" }
)toml";

Figure figureFrom(const Project& project, int index = 0, const QStringList& sets = {}) {
    std::vector<Assignment> assignments;
    for (const QString& set : sets)
        assignments.push_back({Named{set.section('=', 0, 0)}, parseFormula(set.section('=', 1))});
    return figureOf(*buildExperiment(project, assignments), project.analyses.at(index), [](double) { return true; })
        .value_or(Figure());
}

Figure springFigure(const QString& analysis, const QStringList& sets = {}) {
    return figureFrom(readProject(forcedSpring + QString("analyses = [{ %1 }]").arg(analysis)), 0, sets);
}

std::vector<QPointF> traceOf(const Figure& figure, const QString& name) {
    const int index = indexOf(figure.traces, name);
    return index < 0 ? std::vector<QPointF>() : figure.traces[index].points;
}

} // namespace

void AnalysisTest::aFailingMemberSpoilsNoOther() {
    const Figure figure = figureFrom(readProject(R"toml(
        parameters = { a = 1, b = 1 }
        coordinates = { x = 0 }
        accelerations = { x = "b sqrt(a)" }
        analyses = [{ kind = "map", x = "a", x_range = [-1, 4], y = "b", y_range = [1, 6], count = 6, value = "final(x)" }]
    )toml"));
    QCOMPARE(figure.failures.size(), 6U);
    QVERIFY(figure.remarks.at(0).startsWith("6 of 36"));
    for (const QVariantList& row : summaryOf(figure).rows)
        if (row[0].toDouble() >= 0)
            VERIFY_NEAR(row[2].toDouble(), 50 * row[1].toDouble() * std::sqrt(row[0].toDouble()), 1e-9);
}

void AnalysisTest::aSpringHasItsClosedForms() {
    const Figure response = springFigure(
        R"(kind = "response", x = "w", x_range = [0.5, 4], count = 15, y = "x", every = "2 pi/w", duration = 200)");
    QCOMPARE(response.phases.size(), 15U);
    for (std::size_t i = 0; i < 15; ++i) {
        const double w = response.phases[i].x();
        VERIFY_NEAR(response.traces[0].points[i].y(), 1 / std::hypot(4 - w * w, 0.4 * w), 1e-9);
        VERIFY_NEAR(response.phases[i].y(), std::atan2(0.4 * w, 4 - w * w) * 180 / std::numbers::pi, 1e-6);
    }

    const Figure spectrum = springFigure(R"(kind = "spectrum", y = "x", duration = 200)", {"F=0", "c=0"});
    QCOMPARE(spectrum.labels.size(), 1U);
    VERIFY_NEAR(spectrum.labels[0].first.x(), 1 / std::numbers::pi, 1e-5);
    VERIFY_NEAR(spectrum.labels[0].first.y(), 1, 1e-3);
    QVERIFY(spectrum.remarks[0].contains("3.1416 s"));

    // Overdamped, with the roots −1 and −4.
    const Figure exponents = springFigure(R"(kind = "lyapunov", skip = 20, duration = 100)", {"c=5"});
    VERIFY_NEAR(exponents.traces.at(0).points.back().y(), -1, 1e-8);
    VERIFY_NEAR(exponents.traces.at(1).points.back().y(), -4, 1e-8);

    const Figure convergence = springFigure(R"(kind = "convergence", duration = 2)");
    for (std::size_t m = 0; const double order : {1, 1, 2, 4})
        VERIFY_NEAR(convergence.traces.at(m++).name.section(' ', -1).toDouble(), order, 0.05);
}

void AnalysisTest::thePeriodDoublesWhereTaylorSays() {
    Project project = lesson("route-to-chaos");
    project.analyses[0].count = numberFormula(2);
    project.analyses[0].skip = numberFormula(3000);
    project.analyses[0].duration = numberFormula(3032);
    for (std::size_t period = 1; const double threshold : {1.0663, 1.0793, 1.0821}) {
        project.analyses[0].xRange = {numberFormula(threshold - 2e-4), numberFormula(threshold + 2e-4)};
        std::array<std::set<long>, 2> rates;
        const Figure figure = figureFrom(project);
        for (const QPointF point : figure.traces.at(0).points)
            rates.at(point.x() > threshold ? 1 : 0).insert(std::lround(point.y() * 1e3));
        QCOMPARE(rates[0].size(), period);
        QCOMPARE(rates[1].size(), period *= 2);
    }
    QVERIFY(figureFrom(project, 2).traces[0].points.back().y() < 0);
    QVERIFY(figureFrom(project, 2, {"gamma=1.105"}).traces[0].points.back().y() > 0.3);
}

void AnalysisTest::nothingFlipsWithoutTheEnergy() {
    Project project = lesson("flip-map");
    project.analyses[0].count = numberFormula(24);
    int flips = 0;
    for (const QVariantList& row : summaryOf(figureFrom(project)).rows) {
        const bool hasFlipped = std::isfinite(row[2].toDouble());
        QVERIFY(!hasFlipped || 2 * std::cos(row[0].toDouble()) + std::cos(row[1].toDouble()) <= 1);
        flips += hasFlipped ? 1 : 0;
    }
    QVERIFY(flips > 200);
}

void AnalysisTest::addedOrbitsKeepTheEnergy() {
    Project project = lesson("henon-heiles");
    project.analyses[0].duration = numberFormula(100);
    project.analyses[0].orbits.push_back({numberFormula(0), numberFormula(0.6)});
    const Figure figure = figureFrom(project);
    QCOMPARE(figure.failures.size(), 1U);
    QCOMPARE(figure.traces.size(), 9U);
    for (const Figure::Trace& orbit : figure.traces) {
        QStringList sets;
        for (const auto& [name, value] : orbit.start)
            sets << name + '=' + exactText(value);
        VERIFY_NEAR(simulate(project, sets).last("energy"), 1.0 / 8, 1e-10);
    }
}

void AnalysisTest::bodiesOnARopeHaveASection() {
    const Project project =
        readProject(withItem(loadText(lessonPath("block-and-tackle")), {"analyses"},
                             {{"kind", "'section'"}, {"x", "'load.y'"}, {"y", R"("load.y'")"}, {"every", "0.2"}}));
    const std::vector<QPointF> points = figureFrom(project).traces.at(0).points;
    QVERIFY(points.size() >= 4);
    const double acceleration = 9.81 * (2 * 2 - 3) / (4 * 2 + 3); // g (2 m − M)/(4 m + M)
    for (const QPointF point : points)
        VERIFY_NEAR(point.y() * point.y(), 2 * acceleration * (point.x() + 2.8), 1e-9);
}

void AnalysisTest::aPortraitShowsBothWells() {
    const Figure figure = figureFrom(readProject(R"toml(
        coordinates = { x = 1.2 }
        dynamics = { kinetic = "x'^2/2", potential = "x^4 - 2 x^2" }
        analyses = [{ kind = "portrait" }]
    )toml"));
    QVERIFY(figure.x.range.value().first < -std::numbers::sqrt2 && figure.x.range.value().second > std::numbers::sqrt2);
}

void AnalysisTest::modesOfAChainAndOfARod() {
    const NormalModes chain = normalModesOf(*buildExperiment(lesson("normal-modes")));
    for (int k = 0; k < 3; ++k)
        VERIFY_NEAR(chain.modes.at(k).omegaSquared, 10 * (2 + (k - 1) * std::numbers::sqrt2), 1e-10);

    const Project rod = readProject(R"toml(
        coordinates = { x = 1.2, y = -1.6 }
        dynamics = { kinetic = "(x'^2 + y'^2)/2", potential = "10 y" }
        constraints = [{ name = "rod", equation = "x^2 + y^2 = 4" }]
        analyses = [{ kind = "modes" }]
    )toml");
    VERIFY_NEAR(normalModesOf(*buildExperiment(rod)).modes.at(0).omegaSquared, 5, 1e-10);
    const Settings start = figureFrom(rod).traces.at(0).start;
    VERIFY_NEAR(std::hypot(start.at(0).second, start.at(2).second), 2, 1e-10);
    VERIFY_NEAR(start.at(0).second, 0.1, 1e-3);
}

void AnalysisTest::chaosEndsTheTrustInARun() {
    const auto trustIn = [](const QString& name, const QString& tolerance) {
        const auto experiment = buildExperiment(lesson(name));
        const Analysis analysis{.kind = kindNamed(analysisKinds(), "trust"),
                                .duration = numberFormula(100),
                                .tolerance = parseFormula(tolerance)};
        return figureOf(*experiment, analysis, [](double) { return true; }).value();
    };
    QVERIFY(trustIn("simple-pendulum", "1e-12").labels.empty());
    // An error grows by the same factor in equal times, so twice the digits last about twice as long.
    const double loose = trustIn("double-pendulum", "1e-6").labels.at(0).first.x();
    const double tight = trustIn("double-pendulum", "1e-12").labels.at(0).first.x();
    QVERIFY2(loose > 3 && tight > 1.3 * loose && tight < 60, qPrintable(QString("%1 %2").arg(loose).arg(tight)));
}

void AnalysisTest::mathieusFirstTongueHasItsEdges() {
    // Abramowitz and Stegun, table 20.1, at q = 1.
    constexpr std::array edges{-0.1102488, 1.8591081};
    Project project = lesson("mathieu");
    project.analyses[0].count = numberFormula(2);
    project.analyses[0].yRange = {numberFormula(1), numberFormula(2)};
    for (const double edge : edges) {
        project.analyses[0].xRange = {numberFormula(edge - 1e-6), numberFormula(edge + 1e-6)};
        const std::vector<double> growth = figureFrom(project).raster.value_or(Figure::Raster()).cells;
        QCOMPARE(growth.at(0) > 0, edge > 0);
        QCOMPARE(growth.at(1) > 0, edge < 0);
    }
}

void AnalysisTest::shootingFindsTaylorsFirstDoubling() {
    const Figure figure = figureFrom(readProject(R"toml(
        parameters = { gamma = 1.06, w = "2 pi", w0 = "1.5 w" }
        coordinates = { phi = { initial = "-pi/2", unit = "rad" } }
        accelerations = { phi = "gamma w0^2 cos(w t) - w0 phi'/2 - w0^2 sin(phi)" }
        analyses = [{ kind = "steady", x = "gamma", x_range = [1.06, 1.07], every = 1 }]
    )toml"));
    QCOMPARE(figure.remarks.size(), 1);
    QVERIFY2(figure.remarks[0].contains("doubles at"), qPrintable(figure.remarks[0]));
    VERIFY_NEAR(figure.traces.at(2).points.at(0).x(), 1.066373, 1e-6);
}

void AnalysisTest::aStiffeningSpringJumpsTwice() {
    const Figure linear = figureFrom(lesson("duffing"), 0, {"b=0"});
    QVERIFY(linear.traces.at(1).points.empty() && linear.traces[0].points.size() > 30);
    for (const QPointF point : linear.traces[0].points)
        VERIFY_NEAR(point.y(), 0.3 / std::hypot(1 - point.x() * point.x(), 0.1 * point.x()), 1e-7);
    const std::vector<QPointF> folds = figureFrom(lesson("duffing")).traces.at(2).points;
    QCOMPARE(folds.size(), 2U);
    for (const QPointF fold : folds) { // the balance of the first harmonic
        const double w = fold.x();
        VERIFY_NEAR(fold.y() * std::hypot(1 - w * w + 0.225 * fold.y() * fold.y(), 0.1 * w), 0.3, 0.01);
    }
    QVERIFY(figureFrom(lesson("duffing"), 0, {"F=0.06"}).traces.at(2).points.empty());
    for (const auto& [sets, isWide] : {std::pair{QStringList(), false}, {{"x=1", "x'=2.4"}, true}}) {
        const Outcome outcome = simulate(lesson("duffing"), sets);
        QCOMPARE(std::hypot(outcome.last("x"), outcome.last("x'") / 1.35) > 1.5, isWide);
    }
}

void AnalysisTest::stationaryCurvesAreTheKnownOnes() {
    constexpr double a = 0.6164729395; // 2 a sinh(1/a) = 3
    const std::vector<QPointF> chain = traceOf(figureFrom(lesson("hanging-chain")), "stationary curve");
    QVERIFY(!chain.empty());
    for (const QPointF point : chain)
        VERIFY_NEAR(point.y(), a * (std::cosh(point.x() / a) - std::cosh(1 / a)), 1e-4);

    // Between rings of radius 1, a soap film breaks when they are 1.32549 apart.
    const auto film = [](double gap) {
        return traceOf(
            springFigure(
                QString(R"(kind = "curve", formula = "y (1 + y'^2)^0.5", from = [0, 1], to = [%1, 1])").arg(gap)),
            "stationary curve");
    };
    QVERIFY(!film(1.325).empty() && film(1.326).empty());
    VERIFY_NEAR(std::ranges::min(film(1), {}, &QPointF::y).y(), 0.848338, 1e-5);

    // The cycloid of radius 1 from rest, with y downwards: the integral is √2 π.
    const Figure fastest =
        springFigure(R"(kind = "curve", formula = "((1 + y'^2)/y)^0.5", from = [0, 0], to = ["pi", 2])");
    QVERIFY2(fastest.remarks.at(1).contains("4.4") && fastest.remarks.back().contains("y = 2, at x = 3.142"),
             qPrintable(fastest.remarks.join(' ')));
    for (const QPointF point : traceOf(fastest, "stationary curve"))
        if (const double turn = std::acos(1 - point.y()); point.y() < 1.9)
            VERIFY_NEAR(point.x(), turn - std::sin(turn), 0.01);

    const Figure thrown = figureFrom(lesson("least-action"));
    QVERIFY2(thrown.remarks.at(0).contains("true one -32.08."), qPrintable(thrown.remarks[0]));
}

void AnalysisTest::theHoopForksAndItsPicturesAgree() {
    const Project hoop = lesson("spinning-hoop");
    const double valley = std::acos(9.81 / (36 * 0.5));
    const std::vector<QPointF> rests = traceOf(figureFrom(hoop, 0), "stable");
    QCOMPARE(rests.size(), 2U);
    VERIFY_NEAR(rests[1].x(), valley, 1e-6);
    const std::vector<QPointF> forks = traceOf(figureFrom(hoop, 1), "fork");
    QCOMPARE(forks.size(), 1U);
    VERIFY_NEAR(forks[0].x(), std::sqrt(9.81 / 0.5), 1e-5);
    const std::vector<QPointF> centres = traceOf(figureFrom(hoop, 2, {"c=0"}), "centre");
    QCOMPARE(centres.size(), 2U);
    VERIFY_NEAR(std::abs(centres[0].x()), valley, 1e-6);

    const std::vector<QPointF> turns = traceOf(figureFrom(lesson("effective-potential")), "turning points");
    QCOMPARE(turns.size(), 2U);
    VERIFY_NEAR(turns[0].x(), 2.0 / 3, 1e-9);
    VERIFY_NEAR(turns[1].x(), 2, 1e-9);
}

void AnalysisTest::aPatchShrinksAsTheDampingSays() {
    for (const double c : {0.0, 0.4}) {
        const Figure figure = springFigure(R"(kind = "portrait", patch = [1, 0])", {"F=0", QString("c=%1").arg(c)});
        QCOMPARE(figure.patches.size(), 101U);
        VERIFY_NEAR(figure.patches.back().area / std::exp(-c * 10), 1, 1e-4);
    }
}

void AnalysisTest::equilibriaOfPartsSpanTheSlider() {
    const Figure figure = figureFrom(readProject(R"toml(
parameters = { g = { value = 9.81, min = 2, max = 12 } }
dynamics = { gravity = "g" }
bodies = { bob = { kind = "particle", mass = 1, at = [0.6, -0.8] } }
links = [{ kind = "rod", from = [0, 0], to = "bob" }]
analyses = [{ kind = "equilibria", x = "g" }]
)toml"));
    QCOMPARE(figure.x.range, std::pair(2.0, 12.0));
    QVERIFY(!traceOf(figure, "stable").empty());
    for (const QPointF& point : traceOf(figure, "stable"))
        QVERIFY(std::isnan(point.y()) || std::abs(point.y()) < 1e-8);
}

void AnalysisTest::eachNewKindWorksAndTurnsIntoAnyOther() {
    const Group group = groupAt({"analyses"});
    for (const QString& kind : namesOf(analysisKinds())) {
        const QString text = withNewEntry(forcedSpring, group, {}, kind);
        const Figure figure = figureFrom(readProject(text));
        QVERIFY2(!summaryOf(figure).rows.empty(), qPrintable(kind));
        const Item root = outlineOf(text);
        for (const QString& other : namesOf(analysisKinds()))
            QCOMPARE(buildExperiment(readProject(withKind(text, entriesOf(root, group)[0], other)))
                         ->project->analyses.size(),
                     1U);
    }
}

} // namespace llab::testing

#include "tests/core/tests.h"

#include "core/analysis/modes.h"
#include "core/editing/entries.h"
#include "core/figures/figure.h"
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

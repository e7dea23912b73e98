#include "tests/core/tests.h"

#include "core/dynamics/workspace.h"
#include "core/linear/saddle.h"
#include "core/motion/start.h"
#include "core/run/replay.h"
#include "tests/support/crowds.h"
#include "tests/support/simulate.h"

#include <boost/math/special_functions/ellint_1.hpp>
#include <boost/math/special_functions/jacobi_elliptic.hpp>

#include <random>

namespace llab::testing {
namespace {

Rows lowerTriangleOf(const Matrix& symmetric) {
    return Rows(Matrix(symmetric.triangularView<Eigen::Lower>()));
}

/// The rows of a chunk from `time` on, added to `values`.
void collectFrom(double time, const Chunk& chunk, std::vector<double>& values) {
    for (int row = 0; row < chunk.rowCount(); ++row)
        if (chunk.row(row)[0] >= time)
            values.insert(values.end(), chunk.row(row).begin(), chunk.row(row).end());
}

} // namespace

void StructureTest::largeSolvesAgreeWithTheDenseOne() {
    std::mt19937 random(3);
    const auto any = [&random] { return static_cast<double>(random()) / 0x1p31 - 1; };
    Saddle saddle;
    for (int trial = 0; trial < 40; ++trial) {
        // Bodies of two coordinates with a row each, in chains of `length`.
        constexpr Eigen::Index bodies = 30;
        const int length = trial % 2 == 0 ? bodies : 3;
        Matrix mass = Matrix::Zero(2 * bodies, 2 * bodies);
        Matrix normals = Matrix::Zero(bodies, 2 * bodies);
        for (Eigen::Index body = 0; body < bodies; ++body) {
            const double coupling = any();
            mass.block(2 * body, 2 * body, 2, 2) << 3 + any(), coupling, coupling, 3 + any();
            normals.block(body, 2 * body, 1, 2) << 2 + any(), any();
            if (body % length > 0)
                normals.block(body, 2 * body - 2, 1, 2) << any(), any();
        }
        Vector given = Vector::NullaryExpr(3 * bodies, any);
        // By turns: regular, with sliding friction, with a repeated row, and with a coordinate that has no inertia.
        const int kind = trial / 2 % 4;
        if (kind == 2) {
            normals.row(4) = normals.row(3);
            given[2 * bodies + 4] = given[2 * bodies + 3];
        }
        if (kind == 3)
            mass.block(0, 0, 2, 2) << 0, 0, 0, 1;
        Matrix pushes = normals;
        if (kind == 1)
            pushes(7, 15) += 0.3;
        DenseSaddle dense;
        const Regularity expected = dense.factor(mass, normals, pushes);
        const Regularity found = saddle.factor(lowerTriangleOf(mass), Rows(normals), Rows(pushes));
        QVERIFY(expected && found);
        QVERIFY(expected.massIsDefinite || !found.massIsDefinite);
        Vector solved = given;
        saddle.solve(solved);
        dense.solve(given);
        VERIFY_NEAR((solved - given).norm(), 0, 1e-11 * given.norm());
    }
    Matrix mass = Matrix::Identity(60, 60);
    mass(41, 41) = 0;
    const Rows none(Matrix(0, 60));
    const Regularity found = saddle.factor(lowerTriangleOf(mass), none, none);
    QVERIFY(!found);
    QCOMPARE(found.looseCoordinate, 41);
}

void StructureTest::manyPendulumsSwingAsJacobiSays() {
    const Outcome outcome = simulate(readProject(separatePendulums(120, 3)));
    for (int i = 1; i <= 120; ++i) {
        // sin(θ/2) = k sn(K − ωt), with k = sin(θ₀/2).
        const double k = std::sin((1 + (i - 1) % 12) / 20.0);
        const double angle =
            2 * std::asin(k * boost::math::jacobi_sn(k, boost::math::ellint_1(k) - std::sqrt(9.81) * 3));
        VERIFY_NEAR(outcome.last(QString("x%1").arg(i)), std::sin(angle), 1e-10);
    }
}

void StructureTest::aLongChainMovesAsItDoesInAngles() {
    constexpr int count = 20;
    QString coordinates;
    QString definitions = "x0 = 0\ny0 = 0\n";
    QStringList kinetic;
    QStringList heights;
    for (int i = 1; i <= count; ++i) {
        coordinates += QString("a%1 = 0.4\n").arg(i);
        definitions += QString("x%1 = \"x%2 + sin(a%1)\"\ny%1 = \"y%2 - cos(a%1)\"\n").arg(i).arg(i - 1);
        kinetic << QString("(x%1'^2 + y%1'^2)/2").arg(i);
        heights << QString("y%1").arg(i);
    }
    const Outcome inAngles = simulate(readProject(
        QString("[coordinates]\n%1[definitions]\n%2[dynamics]\nkinetic = \"%3\"\npotential = \"9.81 (%4)\"\n"
                "[outputs]\ntip = \"x20\"\n[run]\nduration = 2\nsample = 2")
            .arg(coordinates, definitions, kinetic.join('+'), heights.join('+'))));
    VERIFY_NEAR(simulate(readProject(chainOfLinks(count, 0.4, 2))).last("x20"), inAngles.last("tip"), 1e-9);
}

void StructureTest::goingBackGivesTheSameBitsForLittleWork_data() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"double-pendulum", "jack-in-the-box", "driven-chaos"})
        QTest::newRow(name) << name;
}

void StructureTest::goingBackGivesTheSameBitsForLittleWork() {
    QFETCH(const QString, name);
    constexpr double end = 600;
    constexpr double back = 550;
    Project project = lesson(name);
    project.run.duration = numberFormula(end);
    Replay replay(buildExperiment(project));
    std::vector<double> first;
    int chunksBefore = 0;
    while (!replay.hasReached(end)) {
        const Chunk chunk = replay.next(end);
        collectFrom(back, chunk, first);
        chunksBefore += chunk.reached < back ? 1 : 0;
    }
    QVERIFY(!replay.failure() && !first.empty() && chunksBefore > 4);
    for (int again = 0; again < 2; ++again) {
        replay.goBackTo(back);
        std::vector<double> second;
        chunksBefore = 0;
        while (!replay.hasReached(end)) {
            const Chunk chunk = replay.next(end);
            collectFrom(back, chunk, second);
            chunksBefore += chunk.reached < back ? 1 : 0;
        }
        QVERIFY(chunksBefore <= 1);
        QVERIFY(std::ranges::equal(std::as_bytes(std::span(first)), std::as_bytes(std::span(second))));
    }
}

void StructureTest::aSurveyOutlivesLaterWork() {
    const auto experiment = buildExperiment(readProject(R"toml(
        coordinates = { y = 3 }
        dynamics = { kinetic = "y'^2/2", potential = "y" }
        contacts = [{ name = "floor", gap = "y - 1" }])toml"));
    Workspace work(*experiment->program, *experiment->blueprint, experiment->members[0]);
    std::vector<Diagnostic> warnings;
    State state = startState(work, warnings);
    const Slot gap = experiment->program->contacts[0].level;
    const Survey early = work.survey(state);
    state[0] = 7;
    QVERIFY(work.accelerate(state));
    QCOMPARE(work.survey(state).value(gap), 6);
    QCOMPARE(early.value(gap), 2);
}

void StructureTest::theBlueprintRemembersWhereEachEntryCameFrom() {
    const auto project = std::make_shared<const Project>(readProject(R"toml(coordinates = { a = 0, b = 0 }
        [frames.arm]
        angle = "a"
        [frames.hand]
        parent = "arm"
        x = "2 + b"
        mass = 1)toml"));
    const auto blueprint = expand(project);
    QVERIFY(blueprint->hasSystemOf(*expand(project)));
    const Scalar& typed = blueprint->scalars.at(indexOf(blueprint->scalars, "hand:x"));
    QVERIFY(typed.isTyped && typed.owner == "hand" && typed.index == 1);
    QCOMPARE(typed.value.place.line, 6);
    QCOMPARE(typed.value.text, "2 + b");
    const Scalar& made = blueprint->scalars.at(indexOf(blueprint->scalars, "hand.y"));
    QVERIFY(!made.isTyped && made.owner == "hand" && made.index == 1);
    QCOMPARE(made.value.place.line, project->frames[1].place.line);
    QCOMPARE(blueprint->terms.size(), 2U);
}

} // namespace llab::testing

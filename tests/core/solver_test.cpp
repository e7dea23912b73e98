#include "tests/core/tests.h"

#include "core/linear/dense_saddle.h"
#include "core/program/plan.h"
#include "core/project/edit.h"
#include "core/restraints/complementarity.h"
#include "core/run/trajectory.h"
#include "core/tape/bands.h"
#include "core/tape/free_expander.h"
#include "tests/support/simulate.h"

#include <QRandomGenerator>
#include <hwy/targets.h>
#include <numeric>
#include <random>

namespace llab::testing {
namespace {

Matrix randomMatrix(std::mt19937& random, int rows, int columns) {
    Matrix matrix(rows, columns);
    std::generate_n(matrix.data(), matrix.size(), [&] { return static_cast<double>(random()) / 0x1p31 - 1; });
    return matrix;
}

Project caseNamed(const QString& name) {
    return readProject(loadText(LLAB_SOURCE_DIR "/tests/cases/" + name + ".llab"));
}

/// The first `contacts` rows are contacts, each with a slip `contacts` rows further on.
Complementarity randomImpact(std::mt19937& random, int contacts, int coordinates) {
    const int size = 2 * contacts;
    Matrix rows = randomMatrix(random, size, coordinates);
    rows.col(0).head(contacts).setOnes(); // a way out for all, so that nothing is wedged
    rows.col(0).tail(contacts).setZero();
    Complementarity problem{rows * rows.transpose(), rows * randomMatrix(random, coordinates, 1),
                            Vector::Constant(size, -INFINITY), Vector::Constant(size, INFINITY),
                            Vector::Constant(size, 1e-14)};
    problem.lower.head(contacts).setZero();
    for (int c = 0; c < contacts; ++c)
        problem.limits.push_back({.row = contacts + c, .friction = 0.6, .loadResponse = Vector::Unit(size, c)});
    return problem;
}

} // namespace

void SolverTest::theSaddleSolveMeetsItsEquations() {
    std::mt19937 random(1);
    for (int trial = 0; trial < 300; ++trial) {
        const int n = 3 + trial % 5;
        const int m = 1 + trial % 2;
        const Matrix normals = randomMatrix(random, m, n);
        // By turns: definite, singular, all but singular, and indefinite off the constraints.
        const Matrix root = randomMatrix(random, n, trial % 4 == 0 ? 2 * n : n - m);
        Matrix mass = root * root.transpose();
        if (trial % 4 == 2)
            mass.diagonal().array() += 1e-12;
        if (trial % 4 == 3)
            mass -= 0.01 * normals.transpose() * normals;
        const Vector given = randomMatrix(random, n + m, 1);
        Vector solved = given;
        DenseSaddle saddle;
        QVERIFY(saddle.factor(mass, normals, normals));
        saddle.solve(solved);
        const double allowed = 1e-11 * solved.norm();
        VERIFY_NEAR((mass * solved.head(n) - normals.transpose() * solved.tail(m) - given.head(n)).norm(), 0, allowed);
        VERIFY_NEAR((normals * solved.head(n) - given.tail(m)).norm(), 0, allowed);
    }
    DenseSaddle saddle;
    const Matrix first = Matrix::Identity(1, 3);
    const Regularity found = saddle.factor(Matrix(Eigen::Vector3d(1, 2, 0).asDiagonal()), first, first);
    QVERIFY(!found);
    QCOMPARE(found.looseCoordinate, 2);
}

void SolverTest::repeatedSupportsShareLikeSprings() {
    // A bar (x, y, angle) on feet at −1, 0 and 1, with a weight of 6 and a torque of −2. Only the middle foot is rough.
    Matrix normals(3, 3);
    normals << 0, 1, -1, 0, 1, 0, 0, 1, 1;
    for (const double friction : {0.0, 0.5}) {
        Matrix pushes = normals;
        pushes(1, 0) = -friction;
        DenseSaddle saddle;
        QVERIFY(saddle.factor(Matrix::Identity(3, 3), normals, pushes));
        Vector values(6);
        values << 0, -6, -2, 0, 0, 0;
        saddle.solve(values);
        VERIFY_NEAR((values.tail(3) - Eigen::Vector3d(1, 2, 3)).norm(), 0, 1e-13);
        VERIFY_NEAR(values[0], -2 * friction, 1e-13);
    }
}

void SolverTest::complementarityMeetsItsConditions() {
    std::mt19937 random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const int contacts = 1 + trial % 10;
        Complementarity problem = randomImpact(random, contacts, 2 + trial % 13); // often more rows than coordinates
        std::vector<Bound> bounds(2 * contacts, Bound::Between);
        const std::optional<Vector> x = problem.solve(bounds);
        QVERIFY2(x, qPrintable(QString::number(trial)));
        const Vector y = problem.offset + problem.response * x.value();
        for (int c = 0; c < contacts; ++c) {
            const double load = x.value()[c];
            const double friction = x.value()[contacts + c];
            const double slip = y[contacts + c];
            QVERIFY(load >= 0 && y[c] >= -1e-7 && std::abs(friction) <= 0.6 * load + 1e-7);
            VERIFY_NEAR(load * y[c], 0, 1e-7);
            VERIFY_NEAR(friction * slip, -0.6 * load * std::abs(slip), 1e-7);
        }
    }
    Matrix opposed(2, 2);
    opposed << 1, -1, -1, 1;
    Complementarity crush{opposed, -Vector::Ones(2), Vector::Zero(2), Vector::Constant(2, INFINITY),
                          Vector::Constant(2, 1e-15)};
    std::vector<Bound> bounds(2, Bound::Lower);
    QVERIFY(!crush.solve(bounds));
}

void SolverTest::aRoundConeOpposesTheSlip() {
    std::mt19937 random(3);
    int sliding = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Matrix rows = Matrix::Identity(3, 3) + 0.3 * randomMatrix(random, 3, 3);
        Complementarity problem{rows * rows.transpose(), randomMatrix(random, 3, 1), Vector::Constant(3, -INFINITY),
                                Vector::Constant(3, INFINITY), Vector::Constant(3, 1e-15)};
        problem.offset[0] = -1;
        problem.lower[0] = 0;
        problem.limits.push_back({.row = 1, .isPlanar = true, .friction = 0.7, .loadResponse = Vector::Unit(3, 0)});
        std::vector<Bound> bounds(3, Bound::Between);
        const Vector x = problem.solve(bounds).value();
        const Vector slip = Vector(problem.offset + problem.response * x).tail(2);
        QVERIFY(x.tail(2).norm() <= 0.7 * x[0] + 1e-12);
        VERIFY_NEAR(x.tail(2).dot(slip), -0.7 * x[0] * slip.norm(), 1e-12);
        QCOMPARE(bounds[1] == Bound::Between, slip.norm() < 1e-12);
        sliding += bounds[1] == Bound::Between ? 0 : 1;
    }
    QVERIFY(sliding > 10 && sliding < 90);
}

void SolverTest::theSignatureChangesWithTheSystemAlone() {
    const QString text = R"toml(
        parameters = { k = 1 }
        coordinates = { x = 1, y = 2 }
        definitions = { d = "x" }
        dynamics = { kinetic = "x'^2", potential = "x^2", dissipation = "y'^2", gravity = "k" }
        forces = { x = "t" }
        frames = { f = { x = "x", y = "y", angle = "x", mass = "k", inertia = "k" } }
        constraints = [{ name = "c", equation = "x - y", friction = "k", static = "k", slip = ["x'", "y'"] }]
        contacts = [{ name = "w", gap = "x", restitution = "k", friction = "k", slip = "y'" }]
        triggers = [{ name = "g", when = "t > 1", set = { x = "y" }, release = "c" }]
        outputs = { o = "x" }
        results = { r = "final(x)" }
        run = { until = "t > 2", duration = 3 }
    )toml";
    const auto blueprintOf = [](const QString& own) {
        return expand(std::make_shared<const Project>(readProject(own)));
    };
    const auto isSame = [&](const QString& other) { return blueprintOf(other)->hasSystemOf(*blueprintOf(text)); };
    // Every formula in the file but a value or a start, found by its quotation marks.
    int formulas = 0;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"re((?<!name = |release = )"([^"]*)"(?=[, \]]))re").globalMatch(text)) {
        if (match.captured(1).startsWith(','))
            continue;
        const QString changed = QString(text).insert(match.capturedEnd(1), " + 1");
        QVERIFY2(!isSame(changed), qPrintable(match.captured(1)));
        ++formulas;
    }
    QCOMPARE(formulas, 25);
    QVERIFY(!isSame(withValue(text, {"constraints", 0, "active"}, "false")));
    QVERIFY(!isSame(withValue(text, {"triggers", 0, "engage"}, "\"c\"")));
    for (const KeyPath& value : {KeyPath{"parameters", "k"}, KeyPath{"coordinates", "x"}, KeyPath{"run", "duration"}})
        QVERIFY(isSame(withValue(text, value, "5")));
}

void SolverTest::theBalanceFindsAWrongMotion() {
    Project project = lesson("driven-chaos");
    QVERIFY(simulate(project).imbalance < 1e-10);
    // Euler's method is wrong on purpose, and so gets the figure without a warning.
    project.run.method = methodNamed("euler");
    QVERIFY(simulate(project).imbalance > 1e-3);

    // A force with no potential behind it, put into the compiled equations behind the ledger's back.
    const auto sound = buildExperiment(readProject(R"toml(
        coordinates = { x = 1 }
        dynamics = { kinetic = "x'^2/2", potential = "x^2/2" }
        forces = { x = "0.01 step(t - 4) x'" })toml"));
    auto program = std::make_shared<Program>(*sound->program);
    program->drivingPower.reset();
    program->plans = std::make_shared<KnownPlans>();
    auto forged = std::make_shared<Experiment>(*sound);
    forged->program = program;
    const std::vector<Diagnostic> doubts = runToEnd(forged, [](double) { return true; }).value().doubts;
    QVERIFY(doubts.size() == 1 && doubts[0].message.contains(QRegularExpression(R"(balance fails from t = [45]\.)")));
}

/// The nearest of these passes are over before the clock moves, and others only just show on it.
void SolverTest::aPassNearAPoleKeepsTheEnergy() {
    const QString text = loadText(LLAB_SOURCE_DIR "/tests/cases/trust/swing-past-the-pole.llab");
    for (const char* rate : {"1e-60", "1e-30", "1e-20", "1e-17", "1e-15", "1e-14", "1e-13", "1e-12", "1e-11", "1e-8"})
        for (const char* start : {"0.7", "1.3", "2"})
            QVERIFY2(simulate(readProject(withValue(withValue(text, {"coordinates", "phi", "rate"}, rate),
                                                    {"coordinates", "theta"}, start)))
                             .imbalance < 1e-9,
                     rate);
}

void SolverTest::stiffRunsTakeFewSteps() {
    for (const char* name : {"stiff-kinetics", "stiff-smoothed-friction", "stiff-damper", "stiff-and-then-not"}) {
        const auto experiment = buildExperiment(caseNamed(QString("trust/") + name));
        std::vector<Diagnostic> warnings;
        std::vector<Event> events;
        const auto motion = makeMotion(*experiment->program, *experiment->blueprint, experiment->members[0], warnings);
        for (int steps = 0; steps < 3000 && motion->stepEnd() < experiment->duration; ++steps)
            motion->advance(events);
        QVERIFY2(motion->stepEnd() >= experiment->duration, name);
    }
}

void SolverTest::timeSteppingIsLoggedWithItsError() {
    const Outcome outcome = tryToSimulate(caseNamed("trust/slides-along-a-groove"));
    QVERIFY(!outcome.failure && outcome.doubts.size() == 1);
    QCOMPARE(outcome.timesOf(Event::Kind::Stepping).size(), outcome.timesOf(Event::Kind::Exact).size());
    VERIFY_NEAR(outcome.timesOf(Event::Kind::Exact).back(), 6, 0.1); // it is pulled out of the groove
    const auto end = std::ranges::find(outcome.events, Event::Kind::Exact, &Event::kind);
    QVERIFY(end->error > 0 && end->error < 1e-5);
}

void SolverTest::aTestsOutcomeHidesNothing() {
    const Outcome holed{.names = {"x"}, .rows = {{5}, {NAN}, {1}}};
    QVERIFY(std::isnan(holed.spread("x")));
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression("blows up"));
    QVERIFY(faultOf([] { simulate(caseNamed("motion/runs-away")); }).message.contains("stops at"));
}

void SolverTest::machineCodeGivesTheInterpretersBits() {
    if (machineWidth() == 0)
        QSKIP("This build or processor has no machine code.");
    QRandomGenerator random(3);
    for (int trial = 0; trial < 240; ++trial) {
        const int n = 1 + trial / 2 % 7;
        const int codes = 1 + static_cast<int>(trial % 5 < 2 ? Code::Chain : Code::SinCos);
        Slot next = 3 * n;
        Schedule series;
        for (int i = 0; i < 30; ++i) {
            auto code = static_cast<Code>(random.bounded(codes));
            if (trial % 5 >= 2 && (code == Code::Gate || code == Code::Direction)) // nothing calls the interpreter then
                code = Code::Multiply;
            series.push_back({code, Op::Add, next, random.bounded(next), random.bounded(next), random.bounded(next)});
            next += code == Code::SinCos ? 3 : 1;
        }
        WeightedSums sums;
        for (int i = 0; i < n; ++i) {
            std::generate_n(std::back_inserter(sums.terms), random.bounded(5),
                            [&] { return random.bounded(3 * n, next); });
            sums.ends.push_back(static_cast<int>(sums.terms.size()));
        }
        std::vector<Slot> kept(trial % 2 == 0 ? next : 3 * n + 4);
        std::iota(kept.begin(), kept.end(), 0);
        const FreeMotion motion{series, std::span(series).first(trial % 3 == 0 ? 0 : 8), sums,
                                highestOrder - trial % 16, kept};
        std::vector<double> start(next * seriesStride);
        std::ranges::generate(start, [&] { return 0.5 + random.generateDouble(); });
        std::vector<double> ours = start;
        motion.expand(ours.data(), start.data(), 0.01);
        ours.resize(kept.size() * seriesStride);
        QVERIFY(std::ranges::all_of(ours, [](double value) { return std::isfinite(value); }));
        for (int width = machineWidth(); width >= 4; width /= 2) {
            std::vector<double> theirs = start;
            machineCodeFor(motion, width)(theirs.data(), start.data(), 0.01);
            theirs.resize(ours.size());
            QVERIFY(ours == theirs);
        }
    }
}

namespace {

/// Each member has the same random instructions, on its own slots, its neighbours' and some constants.
struct RandomChain {
    RandomChain(QRandomGenerator& random, int n) : next(3 * n + 4) {
        constexpr std::array codes{Code::Add,      Code::Subtract, Code::Negate, Code::Scale, Code::Shrink,
                                   Code::Multiply, Code::Square,   Code::Divide, Code::SinCos};
        std::vector<std::vector<Slot>> families(2, std::vector<Slot>(n));
        std::iota(families[0].begin(), families[0].end(), 0);
        std::iota(families[1].begin(), families[1].end(), n);
        const auto randomOperand = [&](bool isConstant) {
            std::vector<Slot> members(n, 3 * n + random.bounded(4)); // the ends meet a constant, or the time
            const std::vector<Slot>& family = families[random.bounded(static_cast<int>(families.size()))];
            for (int i = 0, shift = random.bounded(-1, 2); i < n && !isConstant; ++i)
                members[i] = i + shift >= 0 && i + shift < n ? family[i + shift] : members[i];
            return members;
        };
        for (int layer = 0; layer < 4; ++layer) {
            const Code code = codes.at(random.bounded(static_cast<int>(codes.size())));
            const std::vector<Slot> a = randomOperand(code == Code::Scale);
            const std::vector<Slot> b = randomOperand(code == Code::Shrink || random.bounded(5) == 0);
            std::vector<Slot>& outs = families.emplace_back();
            for (int i = 0; i < n; ++i, next += code == Code::SinCos ? 3 : 1) {
                series.push_back({code, Op::Add, next, a[i], b[i]});
                outs.push_back(next + (code == Code::SinCos ? layer % 2 : 0));
            }
        }
        const std::array terms{families.back(), randomOperand(false), randomOperand(random.bounded(3) == 0)};
        for (int i = 0; i < n; ++i) {
            for (const std::vector<Slot>& term : terms)
                sums.terms.push_back(term[i]);
            sums.ends.push_back(static_cast<int>(sums.terms.size()));
        }
    }

    Slot next;
    Schedule series;
    WeightedSums sums;
};

} // namespace

void SolverTest::bandsGiveTheInterpretersSeries() {
    QRandomGenerator random(5);
    int banded = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const int n = 16 + trial % 41;
        const RandomChain chain(random, n);
        std::vector<Slot> kept(chain.next);
        std::iota(kept.begin(), kept.end(), 0);
        const FreeMotion motion{chain.series, {}, chain.sums, highestOrder - trial % 16, kept, false};
        const std::optional<Bands> bands = Bands::of(motion);
        if (!bands)
            continue;
        ++banded;
        const auto randomNumber = [&] { return 0.5 + random.generateDouble(); };
        std::vector<double> weights(chain.sums.terms.size());
        std::ranges::generate(weights, randomNumber);
        std::vector<double> start(chain.next * seriesStride);
        for (Slot slot = 0; slot < chain.next; ++slot)
            start[slot * seriesStride] = randomNumber();
        start[seriesStride * 3 * n + 1] = 1; // the time
        std::vector<double> interpreted = start;
        motion.expand(interpreted.data(), weights.data(), 1);
        const auto expandedWithout = [&](std::int64_t instructions) {
            hwy::DisableTargets(instructions);
            std::vector<double> registers = start;
            std::vector<double> memory = bands->memoryFor(weights);
            for (int step = 0; step < 2; ++step) // the second finds what the first has left in the table
                bands->expand(motion.order, registers.data(), memory, step == 0 ? 3 : 1);
            return registers;
        };
        const std::vector<double> plain = expandedWithout(HWY_AVX3 | HWY_AVX2);
        QVERIFY(expandedWithout(HWY_AVX3) == plain);
        QVERIFY(expandedWithout(0) == plain);
        double size = 0; // terms that cancel leave the rounding of the earlier orders
        for (int k = 0; k < seriesStride; ++k) {
            using Order = Eigen::Map<const Vector, 0, Eigen::InnerStride<seriesStride>>;
            const Order wanted(&interpreted[k], chain.next);
            size = std::max(size, wanted.norm());
            QVERIFY((Order(&plain[k], chain.next) - wanted).norm() <= 1e-12 * size);
        }
    }
    QVERIFY(banded > 150);
}

/// Against the same chain by rk4, which has no series.
void SolverTest::aDrivenChainOfPendulumsMovesAlikeInBands() {
    const QString chain = R"toml(coordinates = { "x[i = 1..19]" = "sin(i)" }
definitions = { "x[0]" = "sin(2 t)", "x[20]" = 0 }
[dynamics]
kinetic = "sum((1 + i/9) x[i]'^2/2, i = 1..19)"
potential = "sum((x[i + 1] - x[i])^2 + (x[i + 1] - x[i])^4/9 - cos(x[i]), i = 0..19)"
dissipation = "sum(x[i]'^2/20, i = 1..19)"
[run]
duration = 6
sample = 6
step = 0.001)toml";
    const auto experiment = buildExperiment(readProject(chain));
    QVERIFY(Plan(*experiment->program, {}).bands);
    const auto run = computeRun(experiment, 6);
    const auto stepped = computeRun(buildExperiment(readProject(withValue(chain, {"run", "method"}, "'rk4'"))), 6);
    QVERIFY(run->doubts().empty());
    for (int i = 1; i <= 38; ++i)
        QVERIFY(std::abs(run->row(1)[i] - stepped->row(1)[i]) < 1e-9);
}

void SolverTest::anEditKeepsLooseGroupsAndChangesNoNumber() {
    const QString six = withValue(loadText(lessonPath("dominoes")), {"run", "duration"}, "2");
    const QString four = withValue(six, {"parameters", "N", "value"}, "4");
    const auto before = buildExperiment(readProject(six));
    computeRun(before, 2);
    const auto after = buildExperiment(readProject(four), {}, before.get());
    QVERIFY(after->program != before->program && after->program->looseOffspring == before->program->looseOffspring);
    const auto edited = computeRun(after, 2);
    const auto fresh = computeRun(buildExperiment(readProject(four)), 2);
    QCOMPARE(edited->rowCount(), fresh->rowCount());
    for (int row = 0; row < fresh->rowCount(); ++row)
        QVERIFY(std::ranges::equal(edited->row(row), fresh->row(row)));
}

void SolverTest::machineCodeGivesTheInterpretersValues() {
    if (machineWidth() == 0)
        QSKIP("This build or processor has no machine code.");
    QRandomGenerator random(4);
    constexpr std::array codes{Code::Add,    Code::Subtract, Code::Negate, Code::Scale,
                               Code::Shrink, Code::Multiply, Code::Square, Code::Divide};
    for (int trial = 0; trial < 40; ++trial) {
        Slot next = 8;
        Schedule schedule;
        for (int i = 0; i < 100; ++i) {
            const Code code = i % 40 == 30 ? Code::SinCos : codes.at(random.bounded(8));
            schedule.push_back({code, Op::Add, next, random.bounded(next), random.bounded(8)});
            next += code == Code::SinCos ? 3 : 1;
        }
        const int stride = 1 + trial % 3;
        std::vector<double> ours(static_cast<std::size_t>(next) * stride);
        std::ranges::generate(ours, [&] { return 0.5 + random.generateDouble(); });
        std::vector<double> theirs = ours;
        std::vector<double> inOtherOrder = ours;
        evaluate(schedule, ours.data(), stride);
        machineCodeFor(schedule, stride)(theirs.data());
        QVERIFY(ours == theirs);
        evaluate(inWaves(schedule), inOtherOrder.data(), stride);
        QVERIFY(ours == inOtherOrder);
    }
}

/// The second run finds the first one's machine code, which so takes over at another step.
void SolverTest::aRunIsTheSameWheneverMachineCodeTakesOver() {
    const QString drive = R"toml(coordinates = { x = 1 }
dynamics = { lagrangian = "x'^2/2 + cos(x) - exp(x/9)/(9 + x^2) - x^2/50", dissipation = "x'^2/40 + x'^4/90" }
forces = { x = "cos(0.7 t) sin(x + 1)" }
run = { duration = 900, sample = 3 })toml";
    for (const QString& text : {drive, loadText(lessonPath("fermi-pasta-ulam-tsingou"))}) {
        const auto experiment = buildExperiment(readProject(text));
        const auto first = computeRun(experiment, 900);
        const auto second = computeRun(experiment, 900);
        QCOMPARE(first->rowCount(), second->rowCount());
        for (int row = 0; row < first->rowCount(); ++row)
            QVERIFY(std::ranges::equal(first->row(row), second->row(row)));
        QVERIFY(first->doubts().empty());
    }
}

} // namespace llab::testing

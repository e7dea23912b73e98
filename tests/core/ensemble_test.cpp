#include "tests/core/tests.h"

#include "core/ensemble/dispatcher.h"
#include "core/ensemble/lane_kernel.h"
#include "core/ensemble/lane_model.h"
#include "core/tape/wide.h"
#include "tests/support/simulate.h"

#include <hwy/aligned_allocator.h>

#include <random>

namespace llab::testing {
namespace {

std::vector<Fate> fatesOf(const Project& project, const Ensemble& ensemble) {
    std::vector<Fate> fates;
    runEnsemble(
        *buildExperiment(project), ensemble, [&](std::int64_t, const Fate& fate) { fates.push_back(fate); },
        [](double) { return true; });
    return fates;
}

/// The first cell in which the lanes and the whole engine differ, or nothing. It counts the members that ran in lanes.
QString disagreement(const Project& project, Ensemble ensemble, std::int64_t& inLanes) {
    const std::vector<Fate> lanes = fatesOf(project, ensemble);
    inLanes += std::ranges::count(lanes, true, &Fate::ranInLanes);
    ensemble.mayUseLanes = false;
    const std::vector<Fate> single = fatesOf(project, ensemble);
    for (int member = 0; member < ensemble.count; ++member) {
        const std::vector<double>& expected = single.at(member).cells;
        if (lanes.at(member).cells.size() != expected.size())
            return QString("member %1 has other rows").arg(member);
        for (std::size_t i = 0; i < expected.size(); ++i)
            if (const double cell = lanes[member].cells[i];
                std::isnan(cell) != std::isnan(expected[i]) ||
                std::abs(cell - expected[i]) > 1e-8 * std::max(1.0, std::abs(expected[i])))
                return QString("member %1, cell %2: %3, not %4")
                    .arg(member)
                    .arg(i)
                    .arg(cell, 0, 'g', 15)
                    .arg(expected[i], 0, 'g', 15);
    }
    return {};
}

/// Smooth and finite everywhere, for any values of a and b.
QString randomForce(std::mt19937& random, int depth) {
    const QStringList leaves{"x", "y", "x'", "y'", "t", "a", "b", "c", "2", "0.5", "a x", "x/c"};
    const QStringList unary{"sin(%1)",         "cos(%1)",         "atan(%1)",         "tanh(%1)",
                            "-(%1)",           "exp(sin(%1))",    "sqrt(1 + (%1)^2)", "log(2 + cos(%1))",
                            "asin(sin(%1)/2)", "acos(cos(%1)/2)", "tan(sin(%1))",     "sinh(sin(%1))",
                            "cosh(cos(%1))",   "sin(%1)^3",       "(2 + sin(%1))^b",  "c^sin(%1)"};
    const QStringList binary{"%1 + %2", "%1 - (%2)", "(%1) sin(%2)", "(%1)/(c + (%2)^2)"};
    const auto pick = [&](const QStringList& forms) { return forms[static_cast<int>(random() % forms.size())]; };
    if (depth == 0)
        return pick(leaves);
    const QString first = randomForce(random, depth - 1);
    if (random() % 2 == 0)
        return pick(unary).arg(first);
    const QString second = randomForce(random, depth - 1);
    return pick(binary).arg(first, second);
}

Project randomSystem(std::mt19937& random, int depth) {
    const QString first = randomForce(random, depth);
    return readProject(QString(R"toml(
        parameters = { a = 1, b = 1, c = "1 + a^2" }
        coordinates = { x = { initial = 0.3, rate = "b/4" }, y = "a/2" }
        dynamics = { kinetic = "c x'^2/2 + (2 + cos(x)) y'^2/2 + sin(y) x' y'/2" }
        forces = { x = "%1", y = "%2" }
        run = { duration = 1 }
    )toml")
                           .arg(first, randomForce(random, 2)));
}

/// The sine and cosine. MinGW's own lose digits near their zeros, but past 10⁶ the lanes leave them to the library.
std::array<double, 2> wavesOf(double angle) {
    if (std::abs(angle) > 1e6)
        return {std::sin(angle), std::cos(angle)};
    WideRegisters registers(std::array{angle, 0.0, 0.0, 0.0}, 128);
    registers.evaluate({{.code = Code::SinCos, .op = Op::Sin, .out = 1}});
    return {registers.value(1), registers.value(2)};
}

/// A block's memory after one expansion.
std::vector<double> expanded(const LaneProgram& program, const std::vector<double>& before, const LaneCode& code) {
    const auto memory = hwy::AllocateAligned<double>(before.size());
    std::ranges::copy(before, memory.get());
    expandLanes(program, memory.get(), code);
    return {memory.get(), memory.get() + before.size()};
}

} // namespace

void EnsembleTest::lanesAgreeWithSingleRunsOnAnyThreads() {
    std::mt19937 random(8);
    std::vector<double> starts(200);
    std::ranges::generate(starts, [&] { return std::uniform_real_distribution(-2.0, 2.0)(random); });
    Project project = lesson("flip-map");
    project.run.duration = numberFormula(2);
    project.run.until = parseAs(Grammar::Condition, "theta2 > 2.5");
    for (const auto& [reading, gauge] : {std::pair{Ensemble::Reading::End, "0"},
                                         {Ensemble::Reading::Periodic, "0.3"},
                                         {Ensemble::Reading::Crossings, "theta1 - theta2"}}) {
        Ensemble ensemble{.targets = {{"theta1"}, {"theta2"}},
                          .count = 100,
                          .valuesOf = [&](std::int64_t member,
                                          std::span<double> own) { std::copy_n(&starts[2 * member], 2, own.begin()); },
                          .reading = reading,
                          .gauge = parseFormula(gauge),
                          .columns = {parseFormula("theta2'"), parseFormula("x2")},
                          .threads = 1};
        const std::vector<Fate> lanes = fatesOf(project, ensemble);
        ensemble.threads = 3;
        const std::vector<Fate> threaded = fatesOf(project, ensemble);
        ensemble.mayUseLanes = false;
        const std::vector<Fate> single = fatesOf(project, ensemble);
        for (int member = 0; member < 100; ++member) {
            QVERIFY(lanes[member].ranInLanes && threaded[member].ranInLanes && !single[member].ranInLanes);
            QVERIFY(lanes[member].cells == threaded[member].cells);
            QCOMPARE(lanes[member].cells.size(), single[member].cells.size());
            for (std::size_t i = 0; i < single[member].cells.size(); ++i)
                VERIFY_NEAR(lanes[member].cells[i], single[member].cells[i], 1e-8);
        }
    }
}

void EnsembleTest::lanesAgreeWithSingleRunsInEachLesson() {
    QStringList inLanes;
    for (const QString& file : QDir(LLAB_SOURCE_DIR "/resources/lessons").entryList({"*.llab"})) {
        Project project = lesson(file.chopped(5));
        if (project.ramps)
            continue;
        project.run.duration = numberFormula(std::min(1.0, buildExperiment(project)->duration / 10));
        project.run.method = methodNamed("auto");
        project.results.clear();
        const std::shared_ptr<const Experiment> experiment = buildExperiment(project);
        std::vector<Formula> columns;
        for (const Coordinate& own : experiment->project->coordinates)
            if (!own.isMade())
                columns.insert(columns.end(), {parseFormula(own.name), parseFormula(own.name + "''")});
        const std::vector<Parameter>& parameters = experiment->project->parameters;
        for (int i = 0; i < std::ssize(parameters) && experiment->program->layout.stated == 0; ++i) {
            if (parameters[i].fixedAt || columns.empty()) // the system's size cannot vary
                continue;
            const auto valuesOf = [&](std::int64_t member, std::span<double> own) {
                own[0] = 0.9 * experiment->members[0].parameters[i] + 0.05 * static_cast<double>(member);
            };
            const QString& name = parameters[i].name;
            std::int64_t members = 0;
            const QString found = disagreement(
                project, {.targets = {{name}}, .count = 2, .valuesOf = valuesOf, .columns = columns}, members);
            QVERIFY2(found.isEmpty(), qPrintable(file + ", " + name + ": " + found));
            inLanes += QStringList(members > 0 ? 1 : 0, file.chopped(5));
        }
    }
    for (const char* name : {"double-pendulum", "driven-chaos", "flip-map", "henon-heiles", "kepler", "heavy-top"})
        QVERIFY2(inLanes.contains(name), name);
}

void EnsembleTest::lanesAgreeWithSingleRunsOnRandomForces() {
    std::mt19937 random(qEnvironmentVariableIntValue("LLAB_SEED"));
    const std::array special{0.0, 1.0, -1.0, 2.0, 0.7}; // where a product or a power folds
    const auto valuesOf = [&](std::int64_t member, std::span<double> own) {
        own[0] = special.at(member % 5);
        own[1] = special.at(member / 5);
    };
    std::int64_t inLanes = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const QString found = disagreement(randomSystem(random, trial % 5),
                                           {.targets = {{"a"}, {"b"}},
                                            .count = 25,
                                            .valuesOf = valuesOf,
                                            .columns = {parseFormula("x"), parseFormula("y'")}},
                                           inLanes);
        QVERIFY2(found.isEmpty(), qPrintable(QString("trial %1, ").arg(trial) + found));
    }
    QVERIFY2(inLanes >= 2400, qPrintable(QString::number(inLanes)));
}

void EnsembleTest::machineCodeGivesTheInterpretersBits() {
    std::mt19937 random(5);
    for (int trial = 0; trial < 60; ++trial) {
        const LaneProgram program =
            LaneModel::of(*buildExperiment(randomSystem(random, trial % 5)), {}).value().program;
        const LaneCode code = machineCodeFor(program, laneCount());
        if (!code && trial == 0)
            QSKIP("This build or processor has no machine code.");
        std::vector<double> memory(static_cast<std::size_t>(program.rows) * laneCount());
        std::ranges::generate(memory, [&] { return std::uniform_real_distribution(0.1, 0.5)(random); });
        QVERIFY(code);
        QVERIFY(std::ranges::equal(
            expanded(program, memory, {}), expanded(program, memory, code),
            [](double one, double other) { return one == other || (std::isnan(one) && std::isnan(other)); }));
    }
}

void EnsembleTest::lanesTakeSinesOfAnyAngle() {
    const Project project =
        readProject("coordinates = { x = 0, y = 0 }\naccelerations = { x = 'sin(x)', y = 'cos(x)' }");
    const LaneProgram program = LaneModel::of(*buildExperiment(project), {}).value().program;
    const std::size_t lanes = laneCount();
    std::mt19937 random(2);
    for (double widest = 1e-9; widest < 1e18; widest *= 1.2) {
        std::vector<double> memory(program.rows * lanes, 1);
        const std::span angles(&memory[program.states[0] * lanes], lanes);
        std::ranges::generate(angles, [&] { return std::uniform_real_distribution(-widest, widest)(random); });
        const std::vector<double> series = expanded(program, memory, {});
        for (std::size_t lane = 0; lane < lanes; ++lane)
            for (const auto& [rate, exact] : {std::pair{2, wavesOf(angles[lane])[0]}, {3, wavesOf(angles[lane])[1]}})
                QVERIFY(std::abs(std::abs(series[(program.states[rate] + 1) * lanes + lane] / exact) - 1) < 5e-16);
    }
}

void EnsembleTest::valuesFollowTheVariedOnesThatTheyAreMadeOf() {
    // Each of these folds to its operand, once the fixed parameters are put in.
    const QStringList forms{"%1", "%1/one", "one %1", "%1 + none", "%1^one", "(%1 - none)/one"};
    std::mt19937 random(3);
    const auto disguised = [&](const char* name) { return forms[static_cast<int>(random() % forms.size())].arg(name); };
    for (int trial = 0; trial < 30; ++trial) {
        const Project project = readProject(QString(R"toml(
            parameters = { one = 1, none = 0, k = 4, a = 1, b = "%1", w2 = "%2" }
            coordinates = { x = "%3" }
            accelerations = { x = "-w2 x" }
            run = { duration = 1 }
        )toml")
                                                .arg(disguised("k"), disguised("b"), disguised("a")));
        const auto valuesOf = [](std::int64_t member, std::span<double> own) {
            own[0] = std::pow(2 + member, 2);
            own[1] = 0.5;
        };
        const std::vector<Fate> fates = fatesOf(
            project, {.targets = {{"k"}, {"a"}}, .count = 2, .valuesOf = valuesOf, .columns = {parseFormula("x")}});
        for (int member = 0; member < 2; ++member) {
            QVERIFY(fates.at(member).ranInLanes);
            VERIFY_NEAR(fates.at(member).cells.at(1), 0.5 * std::cos(2 + member), 1e-12);
        }
    }
}

void EnsembleTest::exponentsCanBeCancelledWithinOneStretch() {
    const Project project = readProject(R"toml(
        coordinates = { x = 1 }
        accelerations = { x = "-x" }
        run = { duration = 1e6, sample = 1e4 }
    )toml");
    std::vector<double> shares;
    const bool isComplete = runEnsemble(
        *buildExperiment(project), {.reading = Ensemble::Reading::Exponents, .mayUseLanes = false},
        [](std::int64_t, const Fate&) { QFAIL("A cancelled run has no fate."); },
        [&](double share) {
            shares.push_back(share);
            return shares.size() < 10;
        });
    QVERIFY(!isComplete);
    QCOMPARE(shares, std::vector(10, 0.0));
}

void EnsembleTest::aThreadThatWaitsForRoomPassesACancelOn() {
    const Dispatcher::Taker ignore = [](std::int64_t, const Fate&) {};
    Dispatcher dispatcher(2, 1, ignore);
    const Progress cancel = [&](double) {
        dispatcher.cancel();
        return false;
    };
    QVERIFY(dispatcher.next(true, cancel) == 0 && !dispatcher.isCancelled());
    QVERIFY(!dispatcher.next(true, cancel) && dispatcher.isCancelled());
}

} // namespace llab::testing

// Prints the figures for parts in docs/performance.md.
#include "tests/benchmarks/timing.h"
#include "tests/support/simulate.h"

#include <boost/math/special_functions/jacobi_elliptic.hpp>

#include <cstdio>
#include <numbers>

using namespace llab;
using namespace llab::testing;

namespace {

/// On a grid of 1 m, each at 1 m/s in a direction of its own.
QString gasOf(int columns, int rows) {
    return QString(R"toml(
        run = { duration = 20, sample = 1 }
        [bodies]
        floor = { kind = "floor" }
        left = { kind = "floor", angle = "-90 deg" }
        right = { kind = "floor", angle = "90 deg", at = [%1, 0] }
        roof = { kind = "floor", angle = "180 deg", at = [0, %2] }
        [bodies."d[i = 1..%1, j = 1..%2]"]
        kind = "disc"
        radius = 0.2
        mass = 1
        at = ["i - 0.5", "j - 0.5"]
        velocity = ["cos(i^2 + 7 j^2)", "sin(i^2 + 7 j^2)"])toml")
        .arg(columns)
        .arg(rows);
}

constexpr const char* pile = R"toml(
    dynamics = { gravity = 9.81 }
    run = { duration = 10 }
    surfaces = [{ friction = 0.5, restitution = 0 }]
    [bodies]
    floor = { kind = "floor" }
    "b[i = 1..10]" = { kind = "block", size = [0.6, 0.3], mass = 1, at = ["0.4 sin(2 i)", "0.75 i"], angle = "i^2" })toml";

void report(const char* what, const Project& project, const QStringList& sets = {}) {
    Outcome outcome;
    const double time = medianMilliseconds(3, [&] { outcome = tryToSimulate(project, sets); });
    std::printf("%-24s %4g s in %7.1f ms   %zu impacts%s\n", what, outcome.last("t"), time,
                outcome.timesOf(Event::Kind::Impact).size(), outcome.doubts.empty() ? "" : ", partly by time-stepping");
}

void compare(const char* scene, const QString& text, double exact) {
    double ours = 0;
    const double time = medianMilliseconds(9, [&] {
        const auto experiment = buildExperiment(readProject(text), {});
        ours = runToEnd(experiment, [](double) { return true; }).value().results.at(0).values.at(0);
    });
    std::printf("%-9s Lagrange Lab %6.2f ms, %.0e m", scene, time, std::abs(ours - exact));
    for (const char* rate : {"60", "6000"}) {
        std::vector<double> times(9);
        PeerRun run;
        std::ranges::generate(times, [&] { return (run = runPeer(LLAB_BOX2D_PEER, {scene, rate})).milliseconds; });
        std::printf("   Box2D at %s: %6.2f ms, %.0e m", rate, median(times), std::abs(run.results.at(0) - exact));
    }
    std::printf("\n");
}

void besideBox2d() {
    const double root = std::sqrt(9.81);
    compare("pendulum", R"toml(
        dynamics = { gravity = 9.81 }
        bodies = { bob = { kind = "particle", mass = 1, at = ["sin(60 deg)", "-cos(60 deg)"] } }
        links = [{ kind = "rod", from = [0, 0], to = "bob" }]
        run = { duration = 10 }
        results = { x = "final(bob.x)" })toml",
            std::sin(2 * std::asin(boost::math::jacobi_cd(0.5, 10 * root) / 2)));
    compare("disc", R"toml(
        dynamics = { gravity = "9.81 [sin(20 deg), -cos(20 deg), 0]" }
        bodies = { floor = { kind = "floor" }, disc = { kind = "disc", radius = 0.25, mass = 1, at = [0, 0.25] } }
        surfaces = [{ friction = 0.5 }]
        run = { duration = 2 }
        results = { x = "final(disc.x)" })toml",
            9.81 * std::sin(std::numbers::pi / 9) * 4 / 3);
    compare("cradle", R"toml(
        dynamics = { gravity = 9.81 }
        links = [{ for = "i = 1..5", kind = "rod", from = ["(i - 5)/2", 0], to = "b[i]" }]
        run = { duration = 2 }
        results = { x = "highest(b[5].x)" }
        [bodies]
        "b[1]" = { kind = "disc", radius = 0.25, mass = 1, at = [-3, "-sqrt(3)"] }
        "b[i = 2..5]" = { kind = "disc", radius = 0.25, mass = 1, at = ["(i - 5)/2", -2] })toml",
            1);
}

} // namespace

int main(int count, char** arguments) {
    QHashSeed::setDeterministicGlobalSeed(); // as the program does
    const QCoreApplication application(count, arguments);
    try {
        report("30 elastic discs", readProject(gasOf(6, 5)));
        report("300 elastic discs", readProject(gasOf(20, 15)));
        report("20 dominoes", lesson("dominoes"), {"N=20", "d=0.75"});
        Project rough = lesson("dominoes");
        rough.surfaces[0].friction = rough.surfaces[0].staticFriction = numberFormula(0.1);
        report("20 rough dominoes", rough, {"N=20", "d=0.6", "mu=0.6"});
        report("A pile of 10 blocks", readProject(pile));
        besideBox2d();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", qPrintable(diagnosticOf(error).message));
        return 1;
    }
}

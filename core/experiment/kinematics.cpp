// A file states a kinetic energy, and not the masses. They are the m_i for which p·q′ = Σ m_i v_i² + Σ I_i ω_i² holds
// at any state, so least squares over arbitrary states finds them, and says whether they are the only ones.
#include "core/experiment/kinematics.h"

#include "core/formula/parser.h"
#include "core/linear/factors.h"
#include "core/numerics/tolerances.h"
#include "core/views/pose.h"

#include <random>

namespace llab {
namespace {

Kinematics::Point pointOf(Scope& scope, const Program& program, std::span<const Expr> place, Expr angle,
                          const Formula& mass) {
    Graph& graph = scope.graph();
    const Expr none = graph.make(Op::Sqrt, graph.number(-1));
    const auto rateOf = [&](Expr e) {
        return e == none || graph.roles(e).meets({Role::Acceleration, Role::Force, Role::Ledger, Role::Touch})
                   ? none
                   : scope.derivative(e);
    };
    Kinematics::Point point;
    std::vector<Expr> values(place.begin(), place.end());
    for (std::size_t i = 0; i < 2 * place.size(); ++i)
        values.push_back(rateOf(values[i]));
    values.insert(values.end(), {rateOf(angle), mass ? scope.lower(mass, Context::Output) : none});
    for (const Expr part : {place[0], place[1], place[2], angle})
        for (const Symbol symbol : graph.symbolsIn(part))
            if (symbol.role == Role::Position && !scope.project().coordinates[symbol.index].isMade() &&
                std::ranges::count(point.coordinates, symbol.index) == 0)
                point.coordinates.push_back(symbol.index);
    std::ranges::sort(point.coordinates);
    point.probe = Probe(scope, program, values);
    return point;
}

} // namespace

Kinematics::Kinematics(const Experiment& experiment) {
    Scope scope = experiment.scope();
    Graph& graph = scope.graph();
    const Program& program = *experiment.program;
    const Project& project = *experiment.project;
    for (int s = 0; s < std::ssize(experiment.scene.shapes); ++s) {
        const auto& [shape, probe] = experiment.scene.shapes[s];
        if (shape.kind->role != ShapeKind::Role::Body || !probe.moves())
            continue;
        const std::vector<Expr> values = lowerShape(scope, shape, experiment.scene.up);
        bodies.push_back(pointOf(scope, program, std::span(values).subspan(ShapeModel::Points, 3),
                                 values[ShapeModel::Angle], shape.mass));
        bodies.back().shape = s;
    }
    for (const Frame& frame :
         project.energies.kinetic || project.energies.lagrangian ? std::vector<Frame>() : project.frames) {
        if (frame.mass)
            massPoints.push_back(pointOf(scope, program,
                                         Pose(scope, frame.name, frame.place, experiment.scene.up).origin(), Expr::Zero,
                                         frame.mass));
    }
    if (massPoints.empty() && !experiment.scene.isSchematic)
        massPoints = bodies;
    std::ranges::transform(
        lowerObserver(scope, experiment.scene.up), observer.begin(),
        [&](const std::array<Expr, 3>& point) { return pointOf(scope, program, point, Expr::Zero, {}); });
    Expr twiceKinetic = Expr::Zero;
    for (int i = 0; i < std::ssize(program.system.momenta); ++i)
        twiceKinetic =
            graph.add(twiceKinetic, graph.multiply(program.system.momenta[i], graph.symbol({Role::Rate, i})));
    visViva = Probe(scope, program, {twiceKinetic});
    const std::vector<Symbol> used = graph.symbolsIn(twiceKinetic);
    for (const Action& trigger : program.triggers)
        for (const auto& [target, value] : trigger.sets)
            massesStay = massesStay && (target.role != Role::Parameter || std::ranges::count(used, target) == 0);
}

namespace {

/// Fills in those that are NaN from `squares` · masses = `wanted`. Empty unless that settles each of them.
std::vector<double> withMassesFrom(Matrix squares, const Vector& wanted, std::vector<double> masses) {
    const Vector lengths = squares.colwise().norm().transpose();
    const Vector scales = (lengths.array() > 0).select(lengths.cwiseInverse(), 0);
    squares = squares * scales.asDiagonal();
    const Vector found = leastNorm(squares, wanted, tolerance::plain);
    const Matrix free = ColumnSpace(squares.transpose(), tolerance::plain).rest();
    if (!((squares * found - wanted).norm() <= tolerance::unseen * wanted.norm()))
        return {};
    for (int p = 0; p < std::ssize(masses); ++p) {
        if (!std::isnan(masses[p]))
            continue;
        if (free.row(p).norm() > tolerance::unseen || found[p] < -tolerance::unseen * found.norm())
            return {};
        masses[p] = std::max(found[p], 0.0) * scales[p];
    }
    return masses;
}

double sizeOrOne(double value) {
    return value == 0 ? 1 : value;
}

} // namespace

std::vector<double> Kinematics::massesOf(const Experiment& experiment, int member) const {
    const auto count = std::ssize(massPoints);
    const Layout& layout = experiment.program->layout;
    std::vector<Gauge> gauges;
    std::vector<double> masses;
    masses.reserve(count);
    for (const Point& point : massPoints)
        masses.push_back(gauges.emplace_back(point.probe, experiment.members, member).read(experiment.firstRow)[Mass]);
    if (std::ranges::none_of(masses, [](double mass) { return std::isnan(mass); }))
        return masses;
    if (!massesStay || !experiment.program->system.hasEnergies)
        return {};

    Gauge energy(visViva, experiment.members, member);
    Matrix squares = Matrix::Zero(4 * count + 8, 2 * count); // of each speed, and then of each spin
    Vector wanted = Vector::Zero(squares.rows());
    std::mt19937 random(1);
    const auto any = [&random] { return static_cast<double>(random()) / 0x1p31 - 1; };
    for (int trial = 0; trial < squares.rows(); ++trial) {
        std::vector<double> row = experiment.firstRow;
        double* const record = &row[1 + member * layout.size()];
        row[0] = experiment.duration * std::abs(any());
        Vector rates(layout.coordinates);
        for (int i = 0; i < layout.coordinates; ++i) {
            record[i] += 0.3 * any() * sizeOrOne(record[i]);
            rates[i] = any();
        }
        // The part of second degree in the rates, which leaves out moving supports and magnetic terms.
        for (const double sign : {1.0, -1.0, 0.0}) {
            const double weight = sign == 0 ? -1 : 0.5;
            Eigen::Map<Vector>(record + layout.rate(0), layout.coordinates) = sign * rates;
            wanted[trial] += weight * energy.read(row)[0];
            for (int p = 0; p < count; ++p) {
                const std::span<const double> values = gauges[p].read(row);
                const double square = weight * Eigen::Map<const Eigen::Vector3d>(&values[Velocity]).squaredNorm();
                if (std::isnan(masses[p]))
                    squares(trial, p) += square;
                else
                    wanted[trial] -= masses[p] * square;
                squares(trial, count + p) += masses[p] == 0 ? 0 : weight * values[Spin] * values[Spin];
            }
        }
        if (!std::isfinite(wanted[trial] + squares.row(trial).sum())) {
            wanted[trial] = 0;
            squares.row(trial).setZero();
        }
    }
    return withMassesFrom(std::move(squares), wanted, std::move(masses));
}

} // namespace llab

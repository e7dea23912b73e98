// At rest the equations are M q″ + r(q) = Gᵀ λ. An equilibrium has r = Gᵀ λ and meets the constraints. About it, with Z
// for the directions that they leave free and K = ∂(r − Gᵀ λ)/∂q, the modes solve Zᵀ K Z x = ω² Zᵀ M Z x.
#include "core/analysis/modes.h"

#include "core/formula/simplify.h"
#include "core/solve/evaluator.h"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>
#include <QRandomGenerator>

#include <numbers>

namespace llab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The terms of `e` that hold no t, rate or acceleration.
Expr steadyPart(Graph& graph, Expr root) {
    const auto moves = [&](Expr e) { return graph.roles(e).meets({Role::Time, Role::Rate, Role::Acceleration}); };
    std::unordered_map<Expr, Expr> parts;
    const auto partOf = [&](Expr e) { return moves(e) ? parts.at(e) : e; };
    for (const Expr e : graph.below({&root, 1}, moves)) {
        const Node node = graph[e];
        const bool keepsTerms = (node.op >= Op::Add && node.op <= Op::Negate && node.op != Op::Divide) ||
                                (node.op == Op::Divide && !moves(node.b)) ||
                                (node.op == Op::Power && graph.numberOf(node.b).value_or(0).isWhole() &&
                                 graph.numberOf(node.b).value_or(0).value() > 0);
        // A function of a rate is taken at rest, but one of t is a drive.
        if (keepsTerms || (operandCount(node.op) > 0 && !node.roles.has(Role::Time) && node.op != Op::Step))
            parts[e] = graph.make(node.op, partOf(node.a), partOf(node.b));
        else
            parts[e] = Expr::Zero;
        if (graph[parts[e]].op == Op::Divide && graph[parts[e]].a == Expr::Zero)
            parts[e] = Expr::Zero;
    }
    return partOf(root);
}

Eigen::CompleteOrthogonalDecomposition<MatrixXd> decomposed(const MatrixXd& matrix) {
    Eigen::CompleteOrthogonalDecomposition<MatrixXd> factors;
    factors.setThreshold(1e-11).compute(matrix);
    return factors;
}

/// The system at rest in one place, in coordinates that are scaled by the roots of their masses.
struct Linearised {
    MatrixXd mass;
    MatrixXd stiffness;
    MatrixXd free;      ///< Z
    VectorXd force;     ///< r − Gᵀ λ
    VectorXd toSurface; ///< the least change that meets the bonds
    VectorXd multipliers;
    VectorXd levels;
    double miss = 0; ///< of the balance and the bonds, against their rounding's scale
};

class Statics {
public:
    explicit Statics(const Experiment& experiment)
        : experiment_(experiment), project_(*experiment.project), n_(experiment.program->layout.coordinates),
          bonds_(project_.bondCount()), evaluate_(compile()) {
        start_ = Eigen::Map<const VectorXd>(&experiment.firstRow[1], n_);
        scales_ = VectorXd::Ones(n_);
        const VectorXd masses = at(start_, {}).mass.diagonal().cwiseAbs();
        scales_ = (masses.array() > 0).select(masses, masses.maxCoeff()).array().rsqrt();
    }

    NormalModes solve() {
        std::vector<int> held;
        const VectorXd gaps = at(start_, {}).levels;
        for (int b = 0; b < bonds_; ++b)
            if (isContact(b) ? gaps[b] <= 1e-12 * reach() : project_.bond(b).isActive)
                held.push_back(b);
        for (int round = 0; round <= 3 * bonds_; ++round) {
            const std::optional<VectorXd> place = nearestEquilibrium(held);
            const Linearised there = at(place.value_or(start_), held);
            // The contact that pulls goes; or else the one that is entered, or with no equilibrium the nearest, comes.
            int worst = -1;
            for (int b = 0; b < bonds_; ++b)
                if (isContact(b) && std::ranges::count(held, b) == 0 && (!place || there.levels[b] < -1e-9 * reach()) &&
                    (worst < 0 || there.levels[b] < there.levels[worst]))
                    worst = b;
            const auto pulls =
                std::ranges::find_if(held, [&](int b) { return isContact(b) && there.multipliers[b] <= 0; });
            if (place && pulls != held.end())
                held.erase(pulls);
            else if (worst >= 0)
                held.push_back(worst);
            else if (place)
                return modesAt(*place, held);
            else
                break;
        }
        throw Fault(project_.energies.place.line > 1 ? project_.energies.place : project_.coordinates[0].place,
                    Core::tr("No equilibrium was found near the start: the forces that are free of t and of rates do "
                             "not balance there."));
    }

private:
    bool isContact(int bond) const { return bond >= std::ssize(project_.constraints); }
    double reach() const { return start_.isZero(0) ? 1 : start_.cwiseAbs().maxCoeff(); }

    /// Gives r − Gᵀ λ, the levels, and then by rows K, M and G.
    Evaluator compile() const {
        const System& system = experiment_.program->system;
        Scope scope = experiment_.scope();
        Graph& g = scope.graph();
        std::vector<Expr> outputs(n_);
        std::ranges::transform(system.residuals, outputs.begin(),
                               [&](Expr residual) { return steadyPart(g, residual); });
        for (int b = 0; b < bonds_; ++b) {
            outputs.push_back(system.bonds[b].holdsRates ? Expr::Zero : system.bonds[b].level);
            for (const auto& [i, slope] : system.bonds[b].normal)
                outputs[i] = g.subtract(outputs[i], g.multiply(g.symbol({Role::Force, b}), slope));
        }
        const auto addRow = [&](const std::vector<Partial>& row) {
            outputs.resize(outputs.size() + n_, Expr::Zero);
            for (const auto& [i, value] : row)
                outputs[outputs.size() - n_ + i] = value;
        };
        for (int i = 0; i < n_; ++i)
            addRow(gradient(g, outputs[i], Role::Position));
        for (const Expr residual : system.residuals)
            addRow(gradient(g, residual, Role::Acceleration));
        for (const Bond& bond : system.bonds)
            addRow(bond.normal);
        return {g,
                symbolsOf({{Role::Position, n_},
                           {Role::Force, bonds_},
                           {Role::Parameter, static_cast<int>(project_.parameters.size())}}),
                outputs};
    }

    Linearised at(const VectorXd& place, const std::vector<int>& held) {
        std::vector<double> inputs(place.begin(), place.end());
        inputs.resize(n_ + bonds_);
        std::ranges::copy(experiment_.members[0].parameters, std::back_inserter(inputs));
        const double* values = evaluate_(inputs).data();
        const auto block = [&](int firstRow, int rows) -> MatrixXd {
            return Eigen::Map<const MatrixXd>(values + n_ + bonds_ + firstRow * n_, n_, rows).transpose() *
                   scales_.asDiagonal();
        };
        Linearised there{.free = MatrixXd::Identity(n_, n_),
                         .toSurface = VectorXd::Zero(n_),
                         .multipliers = VectorXd::Zero(bonds_),
                         .levels = Eigen::Map<const VectorXd>(values + n_, bonds_)};
        MatrixXd normals = block(2 * n_, bonds_)(held, Eigen::all);
        if (!held.empty() && normals.allFinite()) {
            const VectorXd lengths = normals.rowwise().norm().cwiseMax(1e-300);
            normals = lengths.cwiseInverse().asDiagonal() * normals;
            const auto factors = decomposed(normals.transpose());
            there.free = MatrixXd(factors.householderQ()).rightCols(n_ - factors.rank());
            there.toSurface =
                -factors.pseudoInverse().transpose() * VectorXd(there.levels(held)).cwiseQuotient(lengths);
            there.multipliers(held) =
                VectorXd(factors.solve(Eigen::Map<const VectorXd>(values, n_).cwiseProduct(scales_)))
                    .cwiseQuotient(lengths);
            std::ranges::copy(there.multipliers, inputs.begin() + n_);
            evaluate_(inputs);
        }
        there.force = Eigen::Map<const VectorXd>(values, n_).cwiseProduct(scales_);
        there.stiffness = scales_.asDiagonal() * block(0, n_);
        there.mass = scales_.asDiagonal() * block(n_, n_);
        const std::vector<double> sizes = evaluate_.sizes();
        const double forceSize = Eigen::Map<const VectorXd>(sizes.data(), n_).cwiseProduct(scales_).norm();
        there.miss = there.force.isZero(0) ? 0 : there.force.norm() / forceSize;
        for (const int b : held)
            there.miss += there.levels[b] == 0 ? 0 : std::abs(there.levels[b]) / sizes[n_ + b];
        return there;
    }

    /// Newton's method, with steps that start short so that it does not leap past a near equilibrium.
    std::optional<VectorXd> settleFrom(VectorXd place, const std::vector<int>& held) {
        double longest = 0.3 * reach();
        for (int round = 0; round < 300; ++round) {
            const Linearised there = at(place, held);
            if (!there.force.allFinite() || !there.stiffness.allFinite() || !std::isfinite(there.miss))
                return std::nullopt;
            VectorXd step = there.toSurface;
            if (there.free.cols() > 0)
                step -= there.free * decomposed(there.free.transpose() * there.stiffness * there.free)
                                         .solve(there.free.transpose() * (there.force + there.stiffness * step));
            step = step.cwiseProduct(scales_);
            const double length = step.cwiseAbs().maxCoeff();
            if (length <= 1e-14 * std::max(reach(), place.cwiseAbs().maxCoeff())) {
                // At a place of 0 the force has no size to be judged by, but the stiffness has.
                const bool balances = there.miss < 1e-9 || there.force.norm() <= 1e-11 * there.stiffness.norm() *
                                                                                     reach() / scales_.minCoeff();
                return balances ? std::optional<VectorXd>(place + step) : std::nullopt;
            }
            place += std::min(1.0, longest / length) * step;
            longest *= length > longest ? 1.3 : 1;
        }
        return std::nullopt;
    }

    std::optional<VectorXd> nearestEquilibrium(const std::vector<int>& held) {
        std::optional<VectorXd> best = settleFrom(start_, held);
        QRandomGenerator random(8);
        for (int guess = 0; guess < std::clamp(2000 / (n_ * n_), 2, 60) && !(best && best->isApprox(start_, 1e-12));
             ++guess) {
            VectorXd direction(n_);
            std::ranges::generate(direction, [&] { return random.generateDouble() - 0.5; });
            const double radius =
                best ? (*best - start_).norm() * random.generateDouble() : reach() * std::pow(1.2, guess - 10);
            const std::optional<VectorXd> found = settleFrom(start_ + radius * direction.normalized(), held);
            // Along a valley of equilibria, the one that the start itself leads to stays.
            if (found && (!best || ((*found - start_).norm() < (1 - 1e-6) * (*best - start_).norm() &&
                                    !(at((*found + *best) / 2, held).miss < 1e-9))))
                best = found;
        }
        return best;
    }

    NormalModes modesAt(const VectorXd& place, const std::vector<int>& held) {
        const Linearised there = at(place, held);
        NormalModes result;
        for (const double value : place)
            result.equilibrium.push_back(std::abs(value) < 1e-13 * reach() ? 0 : value);
        for (const int b : held)
            if (isContact(b))
                result.resting << project_.bond(b).name;
        if (there.free.cols() == 0)
            return result;
        const MatrixXd stiffness = there.free.transpose() * there.stiffness * there.free;
        const Eigen::LLT<MatrixXd> mass(there.free.transpose() * there.mass * there.free);
        if (mass.info() != Eigen::Success || mass.matrixLLT().diagonal().minCoeff() < 1e-7)
            throw Fault(project_.energies.place,
                        Core::tr("At the equilibrium some motion has no inertia, so it has no frequency. Choose "
                                 "coordinates that are not singular there."));
        const MatrixXd unscale = mass.matrixU().solve(MatrixXd::Identity(stiffness.rows(), stiffness.cols()));
        const MatrixXd reduced = unscale.transpose() * stiffness * unscale;
        const Eigen::EigenSolver<MatrixXd> general(reduced);
        const Eigen::SelfAdjointEigenSolver<MatrixXd> symmetric(reduced);
        const bool isSymmetric = reduced.isApprox(reduced.transpose(), 1e-11);
        if (!isSymmetric && general.eigenvalues().imag().norm() > 1e-7 * reduced.norm())
            throw Fault(project_.energies.place, Core::tr("The forces have no potential, and make ω² complex: small "
                                                          "motions spiral outwards, and there are no normal modes."));
        const VectorXd values = isSymmetric ? symmetric.eigenvalues() : VectorXd(general.eigenvalues().real());
        const MatrixXd shapes = scales_.asDiagonal() * there.free * unscale *
                                (isSymmetric ? symmetric.eigenvectors() : general.pseudoEigenvectors());
        for (int m = 0; m < values.size(); ++m) {
            const VectorXd shape = shapes.col(m);
            const double largest = *std::ranges::find_if(
                shape, [&](double share) { return std::abs(share) >= (1 - 1e-9) * shape.cwiseAbs().maxCoeff(); });
            NormalModes::Mode& mode = result.modes.emplace_back(
                NormalModes::Mode{std::abs(values[m]) <= 1e-13 * there.stiffness.norm() ? 0 : values[m]});
            for (const double share : shape)
                mode.shares.push_back(std::abs(share / largest) < 1e-14 ? 0 : share / largest);
        }
        std::ranges::stable_sort(result.modes, {}, &NormalModes::Mode::omegaSquared);
        return result;
    }

    const Experiment& experiment_;
    const Project& project_;
    int n_;
    int bonds_;
    Evaluator evaluate_;
    VectorXd start_;
    VectorXd scales_;
};

} // namespace

NormalModes normalModesOf(const Experiment& experiment) {
    if (experiment.race)
        throw Fault({"ramps", 1}, Core::tr("This needs a project with coordinates, and this one has ramps."));
    return Statics(experiment).solve();
}

Summary summaryOf(const NormalModes& modes, const Project& project) {
    Summary summary{{{"mode"}, {"omega^2", "1/s^2"}, {"frequency", "Hz"}}};
    for (const Coordinate& coordinate : project.coordinates)
        summary.columns.push_back({coordinate.name});
    for (const NormalModes::Mode& mode : modes.modes) {
        QVariantList& row = summary.rows.emplace_back();
        row << static_cast<double>(summary.rows.size()) << mode.omegaSquared
            << std::sqrt(mode.omegaSquared) / (2 * std::numbers::pi);
        for (const double share : mode.shares)
            row << share;
    }
    return summary;
}

} // namespace llab

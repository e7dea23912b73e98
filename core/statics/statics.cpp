// With no accelerations the equations are r(q, q′) = Gᵀ λ. A steady motion obeys them and the constraints, with only
// its cyclic coordinates moving, each at the rate that keeps its momentum. About it M, C and K are the derivatives of
// r − Gᵀ λ by q″, q′ and q. The cyclic rows c say M_cc δq′_c + M_cn δq′_n + C_cn δq_n = 0, which is Routh's reduction.
#include "core/statics/statics.h"

#include "core/linear/factors.h"
#include "core/linear/spectra.h"
#include "core/numerics/tolerances.h"
#include "core/tape/evaluator.h"

#include <QRandomGenerator>

namespace llab {
namespace {

constexpr double lostRank = tolerance::still;

/// Goes downhill in short steps, back onto the restraints after each. Newton's method alone loses its way along a
/// long chain, whose stiffness comes from tensions that are not yet there.
Vector downhillFrom(Statics& statics, Vector place, const std::vector<int>& held, double reach) {
    const double longest = 0.02 * reach;
    for (int round = 0; round < 200; ++round) {
        const Balance there = statics.at(place, held);
        if (!there.force.allFinite() || !there.stiffness.allFinite() || there.free.cols() == 0 ||
            there.miss < tolerance::unseen)
            break;
        Vector step = there.toSurface.cwiseProduct(there.scales);
        if (step.cwiseAbs().maxCoeff() < longest / 50) {
            const Matrix stiffness = there.free.transpose() * there.stiffness * there.free;
            const RealSpectrum spectrum = symmetricSpectrumOf((stiffness + stiffness.transpose()) / 2);
            const Vector pulls = spectrum.vectors.transpose() * there.free.transpose() * there.force;
            const Vector firmness =
                spectrum.values.cwiseAbs().array() + pulls.norm() * there.scales.maxCoeff() / longest;
            step -= (there.free * spectrum.vectors * pulls.cwiseQuotient(firmness)).cwiseProduct(there.scales);
        }
        place += step;
    }
    return place;
}

} // namespace

Statics::Statics(const Experiment& experiment, Drag drag)
    : experiment_(experiment), project_(*experiment.project), n_(experiment.program->layout.coordinates),
      restraints_(project_.restraintCount()), evaluate_(compile()),
      start_(Eigen::Map<const Vector>(&experiment.firstRow[1], n_)),
      startRates_(Eigen::Map<const Vector>(&experiment.firstRow[1 + n_], n_)), scales_(Vector::Ones(n_)) {
    evaluate(start_, startRates_, Vector::Zero(restraints_));
    const Vector masses = block(Part::Mass).diagonal().cwiseAbs();
    momenta_ = row(Part::Momenta);
    scales_ = (masses.array() > 0).select(masses, masses.maxCoeff()).array().rsqrt();
    findCyclic(drag);
}

Linearised Statics::solve() {
    std::vector<int> held;
    const Vector gaps = at(start_, {}).levels;
    for (int b = 0; b < restraints_; ++b)
        if (isContact(b) ? gaps[b] <= tolerance::closed * reach() : project_.restraint(b).isActive)
            held.push_back(b);
    for (int round = 0; round <= 3 * restraints_; ++round) {
        const std::optional<Vector> place = nearestEquilibrium(held);
        const Balance there = at(place.value_or(start_), held);
        // The contact that bears nothing goes; or else the one that is entered, or with no equilibrium the nearest,
        // comes.
        int worst = -1;
        for (int b = 0; b < restraints_; ++b)
            if (isContact(b) && std::ranges::count(held, b) == 0 &&
                (!place || there.levels[b] < -tolerance::plain * reach()) &&
                (worst < 0 || there.levels[b] < there.levels[worst]))
                worst = b;
        // One that only touches bears rounding, of either sign.
        const Matrix normals = block(Part::Normals);
        const Vector loads = there.multipliers.cwiseProduct(normals.rowwise().squaredNorm());
        const Vector noises =
            tolerance::rounding * reach() * normals.cwiseAbs() * there.stiffness.cwiseAbs() * scales_.cwiseInverse();
        const auto pulls = std::ranges::find_if(held, [&](int b) { return isContact(b) && loads[b] <= noises[b]; });
        if (place && pulls != held.end())
            held.erase(pulls);
        else if (worst >= 0)
            held.push_back(worst);
        else if (place)
            return finished(there);
        else
            break;
    }
    throw Fault(project_.energies.place.line > 1 ? project_.energies.place : project_.coordinates[0].place,
                Core::tr("No equilibrium was found near the start: the forces that are free of t and of rates do "
                         "not balance there."));
}

bool Statics::isContact(int restraint) const {
    return restraint >= std::ssize(project_.constraints);
}
double Statics::reach() const {
    return start_.isZero(0) ? 1 : start_.cwiseAbs().maxCoeff();
}

Evaluator Statics::compile() const {
    const System& system = experiment_.program->system;
    Scope scope = experiment_.scope();
    Graph& g = scope.graph();
    std::vector<Expr> forces(n_);
    std::vector<Expr> pulls(n_); // what would change the momenta
    std::vector<Expr> momenta(n_);
    std::vector<Expr> applied(n_);
    for (int i = 0; i < n_; ++i) {
        momenta[i] = steadyPart(g, system.momenta[i], {Role::Time});
        applied[i] = steadyPart(g, system.applied[i], {Role::Time});
        pulls[i] = g.add(steadyPart(g, system.gradients[i], {Role::Time}),
                         steadyPart(g, system.applied[i], {Role::Time, Role::Rate}));
        forces[i] = g.subtract(
            steadyPart(g, withZero(g, scope.derivative(system.momenta[i]), {Role::Acceleration}), {Role::Time}),
            pulls[i]);
    }
    for (int b = 0; b < restraints_; ++b)
        for (const auto& [i, slope] : system.restraints[b].normal)
            forces[i] = g.subtract(forces[i], g.multiply(g.symbol({Role::Force, b}), slope));
    std::vector<Expr> outputs;
    for (const std::vector<Expr>* list : {&forces, &momenta, &pulls})
        outputs.insert(outputs.end(), list->begin(), list->end());
    const auto addRow = [&](const std::vector<Partial>& row) {
        outputs.resize(outputs.size() + n_, Expr::Zero);
        for (const auto& [i, value] : row)
            outputs[outputs.size() - n_ + i] = value;
    };
    using Block = std::pair<const std::vector<Expr>*, Role>;
    for (const auto& [list, role] : {Block{&forces, Role::Position}, Block{&system.momenta, Role::Rate},
                                     Block{&forces, Role::Rate}, Block{&applied, Role::Rate}})
        for (const Expr formula : *list)
            addRow(gradient(g, formula, role));
    for (const DerivedRestraint& restraint : system.restraints)
        addRow(restraint.normal);
    for (const DerivedRestraint& restraint : system.restraints)
        outputs.push_back(restraint.holdsRates ? Expr::Zero : restraint.level);
    return {g,
            symbolsOf({{Role::Position, n_},
                       {Role::Rate, n_},
                       {Role::Force, restraints_},
                       {Role::Parameter, static_cast<int>(project_.parameters.size())}}),
            outputs};
}

void Statics::evaluate(const Vector& place, const Vector& rates, const Vector& multipliers) {
    std::vector<double> inputs;
    for (const Vector* part : {&place, &rates, &multipliers})
        inputs.insert(inputs.end(), part->begin(), part->end());
    std::ranges::copy(experiment_.members[0].parameters, std::back_inserter(inputs));
    values_ = evaluate_(inputs);
}

int Statics::offsetOf(Part part) const {
    const auto index = static_cast<int>(part);
    return n_ * (std::min(index, 3) + n_ * std::max(index - 3, 0));
}
Vector Statics::row(Part part) const {
    return Eigen::Map<const Vector>(&values_[offsetOf(part)], n_);
}
Matrix Statics::block(Part part) const {
    const Matrix rows =
        Eigen::Map<const Matrix>(values_.data() + offsetOf(part), n_, part == Part::Normals ? restraints_ : n_)
            .transpose();
    return part == Part::Normals ? Matrix(rows * scales_.asDiagonal())
                                 : Matrix(scales_.asDiagonal() * rows * scales_.asDiagonal());
}

/// By numbers, since a Lagrangian that is typed in x and y loses its angle only by cancelling.
void Statics::findCyclic(Drag drag) {
    std::vector<bool> isCyclic(n_, experiment_.program->system.hasEnergies);
    for (const DerivedRestraint& restraint : experiment_.program->system.restraints)
        for (const Partial& part : restraint.normal)
            isCyclic[part.index] = false;
    QRandomGenerator random(5);
    const auto near = [&](const Vector& own, double size) {
        return Vector(own + size * Vector::NullaryExpr(n_, [&] { return random.generateDouble() - 0.5; }));
    };
    for (const double distance : {1e-3, 0.1, 1.0, 5.0}) {
        evaluate(near(start_, distance * reach()),
                 near(startRates_, startRates_.isZero(0) ? 1 : distance * startRates_.norm()),
                 Vector::Zero(restraints_));
        const std::vector<double> sizes = evaluate_.sizes();
        const Vector pulls = row(Part::Pull);
        const Matrix stiffness = block(Part::Stiffness);
        const Matrix byRates = drag == Drag::Counts ? block(Part::Turning) : Matrix::Zero(n_, n_);
        for (int i = 0; i < n_; ++i)
            if (std::abs(pulls[i]) > tolerance::closed * sizes[offsetOf(Part::Pull) + i] ||
                stiffness.col(i).norm() > tolerance::closed * stiffness.norm() || !byRates.row(i).isZero(0) ||
                !byRates.col(i).isZero(0))
                isCyclic[i] = false;
    }
    for (int i = 0; i < n_; ++i)
        (isCyclic[i] ? cyclic_ : others_).push_back(i);
}

/// The rates at which the cyclic coordinates have their momenta at `place`, where it leaves the evaluator.
Vector Statics::steadyRatesAt(const Vector& place) {
    Vector rates = Vector::Zero(n_);
    rates(cyclic_) = startRates_(cyclic_);
    evaluate(place, rates, Vector::Zero(restraints_));
    for (int round = 0; round < 50 && !cyclic_.empty() && block(Part::Mass).allFinite(); ++round) {
        const Vector lacking = Vector((momenta_ - row(Part::Momenta)).cwiseProduct(scales_))(cyclic_);
        const Vector change =
            leastNorm(block(Part::Mass)(cyclic_, cyclic_), lacking, lostRank).cwiseProduct(Vector(scales_(cyclic_)));
        rates(cyclic_) += change;
        evaluate(place, rates, Vector::Zero(restraints_));
        if (!(change.norm() > tolerance::rounding * rates.norm()))
            break;
    }
    return rates;
}

void Statics::eliminateCyclic(Balance& there) const {
    const Matrix inertia = there.mass(cyclic_, cyclic_);
    if (cyclic_.empty() || !inertia.allFinite())
        return;
    const Matrix pick = Matrix(Matrix::Identity(n_, n_))(cyclic_, Eigen::indexing::all);
    there.followsRate = -leastNorm(inertia, pick * there.mass, lostRank);
    there.followsPlace = -leastNorm(inertia, pick * there.gyroscopic, lostRank);
    const Matrix byMass = there.mass * pick.transpose();
    const Matrix byRate = there.gyroscopic * pick.transpose();
    there.stiffness += byRate * there.followsPlace;
    there.gyroscopic += byMass * there.followsPlace + byRate * there.followsRate;
    there.mass += byMass * there.followsRate;
}

Balance Statics::at(const Vector& place, const std::vector<int>& held) {
    Balance there{Linearised{place, steadyRatesAt(place), held, cyclic_, scales_}};
    const int levelsFrom = offsetOf(Part::Normals) + restraints_ * n_;
    there.levels = Eigen::Map<const Vector>(values_.data() + levelsFrom, restraints_);
    there.toSurface = Vector::Zero(n_);
    there.multipliers = Vector::Zero(restraints_);
    const Matrix spread = Matrix(Matrix::Identity(n_, n_))(Eigen::indexing::all, others_);
    there.free = spread;
    if (Matrix normals = block(Part::Normals)(held, Eigen::indexing::all); !held.empty() && normals.allFinite()) {
        const Vector lengths = normals.rowwise().norm().cwiseMax(tolerance::tiny);
        normals = lengths.cwiseInverse().asDiagonal() * normals;
        there.free = spread * ColumnSpace((normals * spread).transpose(), lostRank).rest();
        there.toSurface = -leastNorm(normals, Vector(there.levels(held)).cwiseQuotient(lengths), lostRank);
        there.multipliers(held) =
            leastNorm(normals.transpose(), row(Part::Force).cwiseProduct(scales_), lostRank).cwiseQuotient(lengths);
        evaluate(place, there.steadyRates, there.multipliers);
    }
    there.force = row(Part::Force).cwiseProduct(scales_);
    there.stiffness = block(Part::Stiffness);
    there.mass = there.fullMass = block(Part::Mass);
    there.gyroscopic = block(Part::Gyroscopic);
    const Matrix turning = block(Part::Turning);
    there.leavesOutTurningForces = (turning - turning.transpose()).norm() > tolerance::plain * turning.norm();
    there.drag = -turning;

    eliminateCyclic(there);
    const std::vector<double> sizes = evaluate_.sizes();
    const double forceSize = Eigen::Map<const Vector>(sizes.data(), n_).cwiseProduct(scales_).norm();
    there.miss = there.force.isZero(0) ? 0 : there.force.norm() / forceSize;
    for (const int b : held)
        there.miss += there.levels[b] == 0 ? 0 : std::abs(there.levels[b]) / sizes[levelsFrom + b];
    if (!there.drag.allFinite()) { // a speed's root has its slope at rest only as a limit
        evaluate(place, there.steadyRates.array() + 1e-100, there.multipliers);
        there.drag = -block(Part::Turning);
    }
    return there;
}

/// Newton's method, with steps that start short so that it does not leap past a near equilibrium.
std::optional<Vector> Statics::settleFrom(Vector place, const std::vector<int>& held) {
    double longest = 0.3 * reach();
    for (int round = 0; round < 300; ++round) {
        const Balance there = at(place, held);
        if (!there.force.allFinite() || !there.stiffness.allFinite() || !std::isfinite(there.miss))
            return std::nullopt;
        Vector step = there.toSurface;
        if (there.free.cols() > 0)
            step -= there.free * leastNorm(there.free.transpose() * there.stiffness * there.free,
                                           there.free.transpose() * (there.force + there.stiffness * step), lostRank);
        step = step.cwiseProduct(scales_);
        const double length = step.cwiseAbs().maxCoeff();
        if (length <= tolerance::fewDigits * std::max(reach(), place.cwiseAbs().maxCoeff())) {
            // At a place of 0 the force has no size to be judged by, but the stiffness has.
            const bool balances =
                there.miss < tolerance::plain ||
                there.force.norm() <= tolerance::still * there.stiffness.norm() * reach() / scales_.minCoeff();
            return balances ? std::optional<Vector>(place + step) : std::nullopt;
        }
        place += std::min(1.0, longest / length) * step;
        longest *= length > longest ? 1.3 : 1;
    }
    return std::nullopt;
}

std::optional<Vector> Statics::nearestEquilibrium(const std::vector<int>& held) {
    std::optional<Vector> best = settleFrom(start_, held);
    if (!best && !held.empty())
        best = settleFrom(downhillFrom(*this, start_, held, reach()), held);
    QRandomGenerator random(8);
    for (int guess = 0;
         guess < std::clamp(2000 / (n_ * n_), 2, 60) && !(best && best->isApprox(start_, tolerance::closed)); ++guess) {
        Vector direction(n_);
        std::ranges::generate(direction, [&] { return random.generateDouble() - 0.5; });
        direction(cyclic_).setZero();
        const double radius =
            best ? (*best - start_).norm() * random.generateDouble() : reach() * std::pow(1.2, guess - 10);
        const std::optional<Vector> found = settleFrom(start_ + radius * direction.normalized(), held);
        // Along a valley of equilibria, the one that the start itself leads to stays.
        if (found && (!best || ((*found - start_).norm() < (1 - tolerance::unseen) * (*best - start_).norm() &&
                                !(at((*found + *best) / 2, held).miss < tolerance::plain))))
            best = found;
    }
    return best;
}

Linearised Statics::finished(Linearised there) const {
    there.place = (there.place.array().abs() < tolerance::rounding * reach()).select(0, there.place);
    return there;
}

Expr steadyPart(Graph& graph, Expr root, Roles moving) {
    const auto moves = [&](Expr e) { return graph.roles(e).meets(moving); };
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

Linearised linearisedOf(const Experiment& experiment) {
    return Statics(experiment).solve();
}

} // namespace llab

// A mode is x = u exp(s t), with (s² M + s C + K) u = 0 and ω² = −s². Without C that is the usual K u = ω² M u.
#include "core/statics/modes.h"

#include "core/linear/spectra.h"
#include "core/numerics/tolerances.h"
#include "core/statics/equilibria.h"
#include "core/statics/statics.h"

#include <numbers>

namespace llab {
namespace {

/// Where two eigenvalues meet, rounding moves them by about the root of epsilon.
constexpr double doubleRootError = 1e-7;

using Complex = std::complex<double>;

struct Root {
    Complex omegaSquared;
    Complex s;
    Eigen::VectorXcd shape;
};

/// Of x″ + C x′ + K x = 0, with the rates taken over `pace` so that the matrix is balanced.
ComplexSpectrum firstOrderSpectrumOf(const Matrix& byRates, const Matrix& stiffness, double pace) {
    const Eigen::Index count = stiffness.rows();
    Matrix firstOrder = Matrix::Zero(2 * count, 2 * count);
    firstOrder.topRightCorner(count, count).diagonal().setConstant(pace);
    firstOrder.bottomRows(count) << -stiffness / pace, -byRates;
    return spectrumOf(firstOrder);
}

/// For a mass of 1.
std::vector<Root> rootsOf(const Matrix& gyroscopic, const Matrix& stiffness) {
    const Eigen::Index count = stiffness.rows();
    const double pace = std::sqrt(stiffness.norm()) + gyroscopic.norm();
    std::vector<Root> roots;
    if (gyroscopic.norm() <= tolerance::still * pace) {
        ComplexSpectrum spectrum;
        if (stiffness.isApprox(stiffness.transpose(), tolerance::still)) {
            const RealSpectrum symmetric = symmetricSpectrumOf(stiffness);
            spectrum = {symmetric.values.cast<Complex>(), symmetric.vectors.cast<Complex>()};
        } else {
            spectrum = spectrumOf(stiffness);
        }
        for (int m = 0; m < count; ++m)
            roots.push_back({spectrum.values[m], std::sqrt(-spectrum.values[m]), spectrum.vectors.col(m)});
        return roots;
    }
    const ComplexSpectrum spectrum = firstOrderSpectrumOf(gyroscopic, stiffness, pace);
    for (int m = 0; m < 2 * count; ++m)
        roots.push_back(
            {-spectrum.values[m] * spectrum.values[m], spectrum.values[m], spectrum.vectors.col(m).head(count)});
    // Each mode stands twice, as s and as −s or its conjugate.
    std::ranges::stable_sort(roots, {}, [](const Root& root) { return root.omegaSquared.real(); });
    for (int m = 0; m < count; ++m)
        roots[m] = roots[2 * m];
    roots.resize(count);
    return roots;
}

NormalModes::Mode modeOf(double omegaSquared, const Eigen::VectorXcd& shape) {
    const double size = shape.cwiseAbs().maxCoeff();
    const Complex largest =
        *std::ranges::find_if(shape, [&](Complex share) { return !(std::abs(share) < (1 - tolerance::plain) * size); });
    NormalModes::Mode mode{omegaSquared};
    for (const Complex share : shape)
        mode.phasors.push_back(std::abs(share / largest) < tolerance::fewDigits ? 0 : share / largest);
    const bool isInPhase =
        std::ranges::all_of(mode.phasors, [](Complex share) { return std::abs(share.imag()) < doubleRootError; });
    for (const Complex share : mode.phasors)
        mode.shares.push_back(isInPhase ? share.real() : std::abs(share));
    return mode;
}

/// The free directions, scaled so that the mass is 1.
Matrix unitDirectionsOf(const Linearised& there, const Project& project) {
    const RealSpectrum masses = symmetricSpectrumOf(there.free.transpose() * there.mass * there.free);
    if (!(masses.values.minCoeff() > tolerance::fewDigits))
        throw Fault(project.energies.place,
                    Core::tr("At the equilibrium some motion has no inertia, so it has no frequency. Choose "
                             "coordinates that are not singular there."));
    return there.free * masses.vectors * masses.values.array().rsqrt().matrix().asDiagonal();
}

/// Those of the coordinates that are not cyclic.
void addModes(const Linearised& there, const Project& project, NormalModes& result) {
    const Matrix unit = unitDirectionsOf(there, project);
    const Matrix gyroscopic = unit.transpose() * there.gyroscopic * unit;
    const Matrix stiffness = unit.transpose() * there.stiffness * unit;
    const double size = std::max(there.stiffness.norm(), gyroscopic.squaredNorm());
    bool spirals = false;
    for (const Root& root : rootsOf(gyroscopic, stiffness)) {
        const bool isStill = std::abs(root.omegaSquared) <= tolerance::rounding * size;
        spirals = spirals || std::abs(root.omegaSquared.imag()) >
                                 doubleRootError * std::max(stiffness.norm(), gyroscopic.squaredNorm());
        const auto times = [](const Matrix& matrix, const Eigen::VectorXcd& vector) {
            return Eigen::VectorXcd(Vector(matrix * vector.real()) + Complex(0, 1) * Vector(matrix * vector.imag()));
        };
        Eigen::VectorXcd shape = times(unit, root.shape);
        if (!there.cyclic.empty())
            shape(there.cyclic) =
                times(there.followsRate, shape) + times(there.followsPlace, shape) * (isStill ? 0 : 1.0 / root.s);
        result.modes.push_back(modeOf(isStill ? 0 : root.omegaSquared.real(), shape.cwiseProduct(there.scales)));
        result.modes.back().s = isStill ? 0 : root.s;
    }
    if (spirals)
        result.warnings.push_back({Severity::Warning,
                                   project.energies.place,
                                   {},
                                   Core::tr("Some ω² are complex, and the table gives their real parts: small motions "
                                            "spiral outwards, so this state is unstable.")});
}

} // namespace

std::optional<Diagnostic> movingConstraintOf(const Experiment& experiment) {
    Scope scope = experiment.scope();
    const auto atStart = [&](Symbol symbol) {
        return symbol.role == Role::Parameter
                   ? experiment.members[0].parameters[symbol.index]
                   : (symbol.role == Role::Time ? 0 : experiment.firstRow[1 + experiment.program->layout.of(symbol)]);
    };
    for (std::size_t c = 0; const RestraintEntry& entry : experiment.project->constraints) {
        const DerivedRestraint& derived = experiment.program->system.restraints[c++];
        const Expr pace =
            withZero(scope.graph(), derived.holdsRates ? derived.level : scope.derivative(derived.level), {Role::Rate});
        if (entry.isActive && scope.graph().evaluate(pace, atStart) != 0)
            return Diagnostic{Severity::Warning,
                              entry.place,
                              {},
                              Core::tr("“%1” keeps moving, and the modes take it as if it stood still. For a steady "
                                       "turn, put its rate into the energies in place of its coordinate.")
                                  .arg(entry.label())};
    }
    return std::nullopt;
}

NormalModes normalModesOf(const Experiment& experiment) {
    experiment.requireCoordinates();
    const Project& project = *experiment.project;
    if (project.assembly)
        return normalModesOf(*inTextbookCoordinates(experiment));
    for (const Coordinate& q : project.coordinates)
        if (q.isMade())
            throw Fault(q.place, Core::tr("Modes need coordinates for all that moves, and so no variable, free frame, "
                                          "or Hamiltonian that is not quadratic."));
    const Linearised there = linearisedOf(experiment);
    NormalModes result{.project = experiment.project,
                       .equilibrium = {there.place.begin(), there.place.end()},
                       .steadyRates = {there.steadyRates.begin(), there.steadyRates.end()}};
    for (const int b : there.held)
        if (b >= std::ssize(project.constraints))
            result.resting << project.restraint(b).name;
    for (const int i : there.cyclic)
        result.modes.push_back(modeOf(0, Eigen::VectorXcd::Unit(there.place.size(), i)));
    if (there.free.cols() > 0)
        addModes(there, project, result);
    std::ranges::stable_sort(result.modes, {}, &NormalModes::Mode::omegaSquared);
    if (result.modes.empty())
        result.warnings.push_back(
            {Severity::Warning,
             project.coordinates[0].place,
             {},
             Core::tr(
                 "There are no modes, since at the equilibrium the constraints and contacts hold everything still.")});
    if (const std::optional<Diagnostic> moving = movingConstraintOf(experiment))
        result.warnings.push_back(*moving);
    if (there.leavesOutTurningForces)
        result.warnings.push_back(
            {Severity::Warning,
             project.forces.empty() ? project.coordinates[0].place : project.forces[0].place,
             {},
             Core::tr("The modes leave out forces that hold rates, and here that is a Coriolis or "
                      "magnetic force. For it to count, put it in the Lagrangian.")});
    return result;
}

std::vector<Complex> eigenvaluesOf(const Linearised& there, bool withDrag, const Project& project) {
    std::vector<Complex> values(2 * there.cyclic.size());
    const Eigen::Index count = there.free.cols();
    if (count == 0)
        return values;
    const Matrix unit = unitDirectionsOf(there, project);
    const Matrix byRates =
        unit.transpose() * (withDrag ? Matrix(there.gyroscopic + there.drag) : there.gyroscopic) * unit;
    const Matrix stiffness = unit.transpose() * there.stiffness * unit;
    const double pace = std::max(std::sqrt(stiffness.norm()) + byRates.norm(), tolerance::tiny);
    const Eigen::VectorXcd found = firstOrderSpectrumOf(byRates, stiffness, pace).values;
    for (const Complex s : found) {
        // The mean of two that meet is as exact as a single one.
        const Eigen::Array<bool, Eigen::Dynamic, 1> isSame = (found.array() - s).abs() <= doubleRootError * pace;
        const Complex mean = isSame.select(found.array(), Complex()).sum() / static_cast<double>(isSame.count());
        const auto cleaned = [&](double part) { return std::abs(part) <= tolerance::still * pace ? 0 : part; };
        values.emplace_back(cleaned(mean.real()), cleaned(mean.imag()));
    }
    return values;
}

std::vector<Complex> dampedModesOf(const Experiment& experiment) {
    const std::shared_ptr<const Experiment> plain = withPlainCoordinates(experiment);
    std::vector<Complex> values = eigenvaluesOf(Statics(*plain, Statics::Drag::Counts).solve(), true, *plain->project);
    std::erase_if(values, [](Complex s) { return s.imag() < 0; });
    std::ranges::sort(values, [](Complex a, Complex b) {
        return std::abs(a.imag() - b.imag()) > tolerance::plain * a.imag() ? a.imag() < b.imag() : a.real() < b.real();
    });
    return values;
}

Summary summaryOf(const std::vector<Complex>& dampedModes) {
    Summary summary{{{"growth", "1/s"}, {"omega", "rad/s"}}};
    for (const Complex s : dampedModes)
        summary.rows.push_back({s.real(), s.imag()});
    return summary;
}

QString stateOf(const NormalModes& modes, const QStringList& names, int digits) {
    QStringList place;
    QStringList rates;
    for (int i = 0; i < names.size(); ++i) {
        place << names[i] + " = " + brief(modes.equilibrium[i], digits);
        if (modes.steadyRates[i] != 0)
            rates << names[i] + "' = " + brief(modes.steadyRates[i], digits);
    }
    return rates.isEmpty()
               ? Core::tr("The equilibrium is at %1.").arg(place.join(", "))
               : Core::tr("The steady motion goes through %1, with %2.").arg(place.join(", "), rates.join(", "));
}

Summary summaryOf(const NormalModes& modes) {
    Summary summary{{{"mode"}, {"omega^2", "1/s^2"}, {"frequency", "Hz"}}};
    for (const Coordinate& coordinate : modes.project->coordinates)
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

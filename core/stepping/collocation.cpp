// The rates at the stages c_j are V = v + Z, and the coordinates Q = q + h V Aᵀ, where Z = h a(Q, V) Aᵀ. Newton's
// method for Z falls apart along the eigenvalues λ of A, into the systems I − hλ ∂a/∂v − (hλ)² ∂a/∂q.
//
// The error is read off the defect of the step's polynomials between the stages, passed through one of those systems:
// a stiff motion turns a tiny error into a large defect, and the system turns it back.
#include "core/stepping/collocation.h"

#include "core/linear/spectra.h"
#include "core/numerics/chebyshev.h"
#include "core/numerics/roots.h"
#include "core/numerics/search.h"
#include "core/stepping/interpolant.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

constexpr int stages = 7;
constexpr double faint = 1e-4; // of the speeds so far: a rate below this is judged by them, not by itself
constexpr double nudge = 1e-7; // for a difference quotient: about the root of epsilon

struct Radau {
    Radau() {
        const auto polynomial = [](double x) { // Legendre's P_s − P_(s−1), on 0 to 1
            std::pair last{1.0, 2 * x - 1};
            for (int k = 1; k < stages; ++k)
                last = {last.second, ((2 * k + 1) * (2 * x - 1) * last.second - k * last.first) / (k + 1)};
            return last.second - last.first;
        };
        constexpr int parts = 100;
        for (int part = 0, found = 0; found < stages - 1; ++part)
            if (polynomial(1.0 * part / parts) * polynomial((part + 1.0) / parts) < 0)
                nodes[found++] = rootBetween(polynomial, 1.0 * part / parts, (part + 1.0) / parts);
        nodes[stages - 1] = 1;
        for (int j = 0; j < stages; ++j) {
            Chebyshev<16>::Values lagrange;
            lagrange.fill(1);
            for (int at = 0; at < std::ssize(lagrange); ++at)
                for (int other = 0; other < stages; ++other)
                    lagrange.at(at) *=
                        other == j ? 1 : (Chebyshev<16>::node(at) - nodes[other]) / (nodes[j] - nodes[other]);
            const Chebyshev<16> integral = Chebyshev<16>(lagrange).integral();
            for (int i = 0; i < stages; ++i)
                transposed(j, i) = integral(nodes[i]);
        }
        const ComplexSpectrum spectrum = spectrumOf(transposed);
        for (int k = 0; k < stages; ++k) {
            const std::complex<double> value = spectrum.values[k];
            modes.col(k) = spectrum.vectors.col(k).real();
            eigenvalues.push_back(value);
            if (value.imag() != 0) {
                modes.col(k + 1) = spectrum.vectors.col(k).imag();
                ++k;
            }
        }
        fromModes = leastSquares(modes, Matrix::Identity(stages, stages));
    }

    Vector nodes{stages};
    Matrix transposed{stages, stages};
    std::vector<std::complex<double>> eigenvalues; ///< one of each conjugate pair
    Matrix modes{stages, stages};                  ///< their vectors, a complex one as two columns
    Matrix fromModes;
};

const Radau& radau() {
    static const Radau method;
    return method;
}

/// The largest of the errors, each against what is allowed.
double excessOf(const Vector& errors, const Vector& allowed) {
    double worst = 0;
    for (int i = 0; i < errors.size(); ++i)
        worst = errors[i] == 0 ? worst : std::max(worst, std::abs(errors[i]) / allowed[i]);
    return errors.allFinite() ? worst : INFINITY;
}

} // namespace

Collocation::Collocation(Workspace& work)
    : work_(work), n_(work.layout.coordinates), tolerance_(std::max(work.setup.tolerance, tolerance::rounding)) {}

void Collocation::measure(const State& state, double length) {
    const Survey survey = work_.survey(state);
    floors_.resize(n_);
    noises_ = state.isDelicate ? Vector::Zero(n_) : Vector(4 * epsilon * survey.accelerationNoises(state.held));
    const Vector weights = survey.weights();
    for (int i = 0; i < n_; ++i)
        topSpeed_ = std::max(topSpeed_, std::abs(state.values[n_ + i]) * weights[i]);
    double liveliest = 0;
    for (int i = 0; i < n_; ++i) {
        floors_[i] = faint * std::max(work_.peaks[n_ + i], std::abs(state.values[n_ + i]));
        // A rate that peaked at a pole of the coordinates had no inertia there, and that peak is no measure here.
        if (!work_.program.massIsConstant && topSpeed_ > 0)
            floors_[i] = std::min(floors_[i], topSpeed_ / weights[i]);

        liveliest = std::max(liveliest, floors_[i] * weights[i]);
    }
    for (int i = 0; i < n_; ++i) {
        floors_[i] = std::max(floors_[i], tolerance::slight * liveliest / weights[i]);
        if (floors_[i] == 0)
            floors_[i] = faint * length * std::abs(state.values[2 * n_ + i]);
    }
}

void Collocation::differentiate(const State& state, double length) {
    byPosition_.setZero(n_, n_);
    byRate_.setZero(n_, n_);
    const Eigen::Map<const Vector> accelerations(&state.values[2 * n_], n_);
    for (int input = 0; input < 2 * n_; ++input) {
        const int i = input % n_;
        const double value = state.values[input];
        const double floor = input < n_ ? std::max(tolerance::slight * work_.peaks[i], length * floors_[i])
                                        : tolerance::slight * floors_[i];
        // Away from 0 first, where a root of a speed has its end.
        for (const double share : {nudge, -nudge}) {
            trial_ = state;
            trial_.values[input] += share * std::copysign(std::max(std::abs(value), floor), value);
            if (trial_.values[input] != value && work_.accelerate(trial_)) {
                (input < n_ ? byPosition_ : byRate_).col(i) =
                    (Eigen::Map<const Vector>(&trial_.values[2 * n_], n_) - accelerations) /
                    (trial_.values[input] - value);
                break;
            }
        }
    }
}

void Collocation::factor(double length) {
    systems_.resize(radau().eigenvalues.size());
    for (std::size_t k = 0; k < systems_.size(); ++k) {
        const std::complex<double> first = length * radau().eigenvalues[k];
        const std::complex<double> second = first * first;
        const Matrix real = Matrix::Identity(n_, n_) - first.real() * byRate_ - second.real() * byPosition_;
        const Matrix imaginary = -first.imag() * byRate_ - second.imag() * byPosition_;
        Matrix pair(2 * n_, 2 * n_);
        pair << real, -imaginary, imaginary, real;
        systems_[k].factor(first.imag() == 0 ? real : pair);
    }
}

Matrix Collocation::correctionFor(const Matrix& residuals) const {
    Matrix byMode = residuals * radau().modes;
    Vector solved;
    for (int k = 0, column = 0; column < stages; ++k) {
        const int width = radau().eigenvalues[k].imag() == 0 ? 1 : 2;
        Eigen::Map<Vector> part(&byMode(0, column), width * n_);
        systems_[k].solve(part, solved);
        part = solved;
        column += width;
    }
    return byMode * radau().fromModes;
}

Vector Collocation::allowedErrors(const State& state, double length) const {
    Vector allowed(n_);
    for (int i = 0; i < n_; ++i) {
        const double size = std::max({floors_[i], std::abs(state.values[n_ + i]),
                                      (rises_.row(i).array() + state.values[n_ + i]).abs().maxCoeff()});
        const double damping =
            1 + 0.1 * length * (std::abs(byRate_(i, i)) + 0.1 * length * std::abs(byPosition_(i, i)));
        allowed[i] = tolerance_ * size + length * noises_[i] / damping;
    }
    return allowed;
}

bool Collocation::solveStages(const State& state, double length) {
    const Eigen::Map<const Vector> positions(state.values.data(), n_);
    const Eigen::Map<const Vector> rates(&state.values[n_], n_);
    rises_.setZero(n_, stages);
    Matrix accelerations(n_, stages);
    double previous = INFINITY;
    trial_ = state;
    for (int round = 0, setbacks = 0; round < 30 && setbacks < 2; ++round) {
        const Matrix travels = length * (rates * radau().nodes.transpose() + rises_ * radau().transposed);
        for (int j = 0; j < stages; ++j) {
            trial_.time = state.time + length * radau().nodes[j];
            Eigen::Map<Vector>(trial_.values.data(), n_) = positions + travels.col(j);
            Eigen::Map<Vector>(&trial_.values[n_], n_) = rates + rises_.col(j);
            if (!work_.accelerate(trial_))
                return false;
            accelerations.col(j) = Eigen::Map<const Vector>(&trial_.values[2 * n_], n_);
        }
        const Matrix correction = correctionFor(length * accelerations * radau().transposed - rises_);
        rises_ += correction;
        const double excess = excessOf(correction.cwiseAbs().rowwise().maxCoeff(), allowedErrors(state, length));
        if (excess <= 0.03 || (excess <= 1 && excess > previous / 2))
            return true;
        setbacks += excess < 0.8 * previous ? 0 : 1;
        previous = excess;
    }
    return false;
}

Step Collocation::stepFrom(const State& state, double length) const {
    Step step{state.time, length, 1, state.time + length, stages + 1, std::vector<double>(2 * n_ * seriesStride)};
    std::array<double, stages + 1> nodes{};
    std::ranges::copy(radau().nodes, nodes.begin() + 1);
    for (int i = 0; i < n_; ++i) {
        double* rate = step.series(n_ + i);
        for (int j = 0; j < stages; ++j)
            rate[j + 1] = rises_(i, j);
        fitPolynomial(nodes, {rate, nodes.size()});
        rate[0] = state.values[n_ + i];
        step.series(i)[0] = state.values[i];
        for (int k = 0; k <= stages; ++k)
            step.series(i)[k + 1] = length * rate[k] / (k + 1);
    }
    return step;
}

double Collocation::errorOf(const State& state, const Step& step) {
    const auto real =
        std::ranges::find(radau().eigenvalues, 0.0, [](std::complex<double> value) { return value.imag(); });
    const Vector allowed = allowedErrors(state, step.unit);
    double worst = 0;
    Vector defect(n_);
    Vector error;
    // At the start it shows a fast motion that the step passes over, and in the middle what the polynomials miss.
    for (const double tau : {0.0, (radau().nodes[2] + radau().nodes[3]) / 2}) {
        step.place(trial_, tau);
        if (!work_.accelerate(trial_))
            return INFINITY;
        for (int i = 0; i < n_; ++i)
            defect[i] = step.unit * trial_.values[2 * n_ + i] - slopeAt({step.series(n_ + i), stages + 1}, tau);
        systems_[real - radau().eigenvalues.begin()].solve(real->real() * defect, error);
        worst = std::max(worst, excessOf(error, allowed) / (tau == 0 ? 5 : 1));
    }
    return worst;
}

bool Collocation::propose(const State& state, double length, double least, Proposal& proposal) {
    measure(state, length);
    differentiate(state, length);
    for (int tries = 1; length >= least && length > shortestStep(state.time) && tries < 60; ++tries) {
        const double whole = (state.time + length) - state.time;
        factor(whole);
        if (!solveStages(state, whole)) {
            length /= 4;
            continue;
        }
        Step step = stepFrom(state, whole);
        const double error = errorOf(state, step);
        length *= std::clamp(0.8 * std::pow(error, -1.0 / (stages + 1)), 0.1, tries == 1 ? 4.0 : 1.0);
        if (error <= 1) {
            proposal = {.kind = Proposal::Kind::Collocation, .step = std::move(step), .cost = 10 * tries};
            guardInterpolant(work_, state, proposal);
            next_ = std::min(length, 4 * proposal.step.reach * whole);
            return true;
        }
        // From rest, a motion such as t²⁰ has the same relative error at any length. What counts is the speed to come.
        if (std::isfinite(error))
            floors_ = floors_.cwiseMax(faint * rises_.cwiseAbs().rowwise().maxCoeff());
    }
    return false;
}

} // namespace llab

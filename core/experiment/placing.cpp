#include "core/experiment/placing.h"

#include "core/linear/factors.h"
#include "core/numerics/tolerances.h"

namespace llab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Damped least squares on the miss, inside the space that the constraints leave free.
class Placer {
public:
    using Miss = std::function<std::array<double, 2>(std::span<const double>)>;

    Placer(const Experiment& experiment, std::vector<double> row, int shape, const Miss& miss)
        : row_(std::move(row)), count_(experiment.program->layout.coordinates), miss_(miss),
          shape_(experiment.scene.shapes[shape].probe, experiment.members, 0),
          constraints_(experiment.scene.constraints, experiment.members, 0),
          gaps_(experiment.scene.gaps, experiment.members, 0), start_(Eigen::Map<VectorXd>(&row_[1], count_)) {}

    VectorXd solve() {
        VectorXd q = constrained(start_);
        double damping = 1e-3;
        for (int round = 0; round < 40 && damping < 1e6; ++round) {
            const MatrixXd held = jacobian(&Placer::levels, q);
            MatrixXd slopes = jacobian(&Placer::misses, q);
            if (held.rows() > 0)
                slopes -= slopes * leastChange(held, held, tolerance::lostRank);
            const VectorXd trial = constrained(q - leastChange(slopes, misses(q), damping));
            const bool isBetter = misses(trial).norm() < misses(q).norm() && isClear(trial, q);
            q = isBetter ? trial : q;
            damping *= isBetter ? 0.3 : 6;
        }
        return q;
    }

private:
    Row at(const VectorXd& q) {
        std::ranges::copy(q, row_.begin() + 1);
        return row_;
    }
    static VectorXd asVector(std::span<const double> values) {
        return Eigen::Map<const VectorXd>(values.data(), std::ssize(values));
    }
    VectorXd levels(const VectorXd& q) { return asVector(constraints_.read(at(q))); }
    VectorXd misses(const VectorXd& q) { return asVector(miss_(shape_.read(at(q)).subspan(ShapeModel::Points, 3))); }

    /// Whether no contact is entered.
    bool isClear(const VectorXd& q, const VectorXd& before) {
        const VectorXd allowed = asVector(gaps_.read(at(before))).cwiseMin(0);
        return (asVector(gaps_.read(at(q))).array() >= allowed.array()).all();
    }

    MatrixXd jacobian(VectorXd (Placer::*function)(const VectorXd&), const VectorXd& q) {
        const double nudge = tolerance::unseen * (q.isZero(0) ? 1 : q.cwiseAbs().maxCoeff());
        const VectorXd here = (this->*function)(q);
        MatrixXd slopes(here.size(), count_);
        for (int i = 0; i < count_; ++i)
            slopes.col(i) = ((this->*function)(q + nudge * VectorXd::Unit(count_, i)) - here) / nudge;
        return slopes;
    }

    static MatrixXd leastChange(const MatrixXd& slopes, const MatrixXd& wanted, double damping) {
        MatrixXd gram = slopes * slopes.transpose();
        gram.diagonal().array() += damping * gram.trace();
        return slopes.transpose() * leastNorm(gram, wanted, 0);
    }

    VectorXd constrained(VectorXd q) {
        for (int round = 0; round < 10 && !levels(q).isZero(0); ++round)
            q -= leastChange(jacobian(&Placer::levels, q), levels(q), tolerance::lostRank);
        return q;
    }

    std::vector<double> row_;
    int count_;
    const Miss& miss_;
    Gauge shape_;
    Gauge constraints_;
    Gauge gaps_;
    VectorXd start_;
};

} // namespace

std::vector<double> startThatPlaces(const Experiment& experiment, std::vector<double> row, int shape,
                                    const Placer::Miss& miss) {
    const VectorXd q = Placer(experiment, std::move(row), shape, miss).solve();
    return {q.begin(), q.end()};
}

} // namespace llab

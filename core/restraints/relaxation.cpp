// `Complementarity::relax`, by projected Gauss–Seidel: each row in turn takes the x that is right while the others stay
// as they are.
#include "core/numerics/tolerances.h"
#include "core/restraints/complementarity.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

using Pair = Eigen::Vector2d;

/// The force f, no longer than `most`, for which y = free + response · f is 0, or else points against f.
Pair frictionInCone(const Eigen::Matrix2d& response, const Pair& free, double most) {
    const auto solve = [&](double give, const Pair& wanted) {
        const double a = response(0, 0) + give;
        const double d = response(1, 1) + give;
        return Pair(Pair(d * wanted[0] - response(0, 1) * wanted[1], a * wanted[1] - response(1, 0) * wanted[0]) /
                    (a * d - response(0, 1) * response(1, 0)));
    };
    if (!(most > 0))
        return Pair::Zero();
    // y = −give · f. Newton's method on 1/|f|, which is nearly linear in the give, rises to the root from below.
    double give = tolerance::fewDigits * response.trace();
    Pair force = -solve(give, free);
    for (int round = 0; round < 50 && force.norm() > most * (1 + 5 * epsilon); ++round) {
        give += (force.norm() / most - 1) * force.squaredNorm() / force.dot(solve(give, force));
        force = -solve(give, free);
    }
    return force;
}

class Relaxation {
public:
    Relaxation(Complementarity& problem, Vector& x)
        : problem_(problem), x_(x), y_(problem.offset + problem.response * x), limits_(x.size()) {
        for (Limit& limit : problem.limits)
            limits_[limit.row] = &limit;
    }

    /// The largest change of a y by its own x, in slacks.
    double sweep() {
        worst_ = 0;
        for (int i = 0; i < x_.size(); ++i) {
            if (limits_[i] != nullptr && limits_[i]->isPlanar)
                relaxPlane(*limits_[i++]);
            else if (limits_[i] != nullptr)
                relaxSlip(*limits_[i]);
            else if (problem_.response(i, i) > 0)
                move(i, std::clamp(unbounded(i), problem_.lower[i], problem_.upper[i]));
        }
        return x_.allFinite() ? worst_ : INFINITY;
    }

private:
    double unbounded(int i) const { return x_[i] - y_[i] / problem_.response(i, i); }

    void move(int i, double to) {
        const double change = to - x_[i];
        x_[i] = to;
        if (change == 0)
            return;
        y_ += change * problem_.response.col(i);
        worst_ =
            std::max(worst_, std::abs(change) * problem_.response(i, i) / std::max(problem_.slack[i], tolerance::tiny));
    }

    double mostFriction(Limit& limit) const {
        const double load = limit.loadOffset + limit.loadResponse.dot(x_);
        if (limit.loadMayPull)
            limit.loadSign = load < 0 ? -1 : 1;
        return limit.friction * std::max(limit.loadSign * load, 0.0);
    }

    void relaxSlip(Limit& limit) {
        const double most = mostFriction(limit);
        const int i = limit.row;
        if (limit.isSliding) {
            move(i, -limit.direction[0] * most);
        } else if (problem_.response(i, i) > 0) {
            limit.direction[0] = unbounded(i) < 0 ? 1 : -1;
            move(i, std::clamp(unbounded(i), -most, most));
        }
    }

    void relaxPlane(Limit& limit) {
        const double most = mostFriction(limit);
        const int i = limit.row;
        const Eigen::Matrix2d own = problem_.response.block<2, 2>(i, i);
        Pair force = -most * limit.direction;
        if (!limit.isSliding) {
            const Pair free = y_.segment<2>(i) - own * x_.segment<2>(i);
            force = own.trace() > 0 ? frictionInCone(own, free, most) : Pair::Zero();
            if (const Pair heading = force.isZero(0) ? free : Pair(-force); !heading.isZero(0))
                limit.direction = heading.normalized();
        }
        move(i, force[0]);
        move(i + 1, force[1]);
    }

    Complementarity& problem_;
    Vector& x_;
    Vector y_;
    std::vector<Limit*> limits_; ///< by row
    double worst_ = 0;
};

} // namespace

double Complementarity::relax(Vector& x, int sweeps) {
    Relaxation relaxation(*this, x);
    double miss = relaxation.sweep();
    while (miss > 1 && std::isfinite(miss) && --sweeps > 0)
        miss = relaxation.sweep();
    return miss;
}

} // namespace llab

// Shooting: Newton's method on x(T) − x(0), with the slopes from runs that start a little to either side.
#include "core/analysis/periodic.h"

#include "core/formula/parser.h"
#include "core/linear/factors.h"
#include "core/linear/spectra.h"
#include "core/numerics/tolerances.h"

#include <numbers>

namespace llab {
namespace {

class Continuation {
public:
    Continuation(const PeriodMap& map, double from, double to) : map_(map), from_(from), to_(to) {}

    bool run(const std::function<bool(const PeriodicOrbit&)>& take) {
        std::optional<PeriodicOrbit> last = firstOrbit();
        if (!last || !take(*last))
            return false;
        constexpr double longest = 0.02;
        constexpr int mostSteps = 3000;
        Vector way = (to_ - from_) * Vector::Unit(scales_.size(), states());
        double length = longest / 4;
        for (int step = 0; step < mostSteps && length > tolerance::unseen; ++step) {
            const Vector guess = last->point + length * way / sizeOf(way);
            const double share = (guess[states()] - from_) / (to_ - from_);
            const bool isLast = share >= 1 || share <= 0;
            const std::optional<PeriodicOrbit> next =
                isLast ? atEnd(last->point, guess, share >= 1 ? to_ : from_) : corrected(guess, way);
            if (!next || sizeOf(next->point - guess) > (step == 0 || isLast ? 5 : 0.5) * length + tolerance::slight) {
                length /= 2;
                continue;
            }
            if ((next->unstableCount != last->unstableCount && !take(changeBetween(*last, *next))) || !take(*next))
                return false;
            if (isLast)
                break;
            way = next->point - last->point;
            last = next;
            widenScales(last->point);
            length = std::min(1.5 * length, longest);
        }
        return true;
    }

private:
    Eigen::Index states() const { return scales_.size() - 1; }
    double sizeOf(const Vector& change) const { return change.cwiseQuotient(scales_).norm(); }

    /// One scale for all the states, with the rates taken over the drive's frequency.
    void widenScales(const Vector& point) {
        const Eigen::Index n = point.size() / 2;
        size_ = std::max(size_, std::hypot(point.head(n).norm(), point.segment(n, n).norm() / omega_));
        scales_.resize(point.size());
        scales_ << Vector::Constant(n, size_ > 0 ? size_ : 1), Vector::Constant(n, (size_ > 0 ? size_ : 1) * omega_),
            std::abs(to_ - from_);
    }

    std::optional<PeriodicOrbit> firstOrbit() {
        const Vector start = map_.startWith(from_);
        omega_ = map_.waveOf(parseFormula("t"), start).omega;
        Vector settled = start;
        double largest = 0;
        for (int period = 0; period < 200; ++period) {
            const Vector miss = map_.missesOf(settled);
            largest = std::max(largest, settled.head(miss.size()).norm());
            if (!(miss.norm() > tolerance::unseen * largest))
                break;
            settled.head(miss.size()) += miss;
        }
        for (const Vector& guess : {settled, start}) {
            size_ = 0;
            widenScales(guess);
            if (std::optional<PeriodicOrbit> orbit = corrected(guess, Vector::Unit(guess.size(), states()), 30)) {
                size_ = 0;
                widenScales(orbit->point);
                return orbit;
            }
        }
        return std::nullopt;
    }

    std::optional<PeriodicOrbit> atEnd(const Vector& last, const Vector& guess, double end) const {
        const Vector there = last + (guess - last) * (end - last[states()]) / (guess - last)[states()];
        return corrected(there, Vector::Unit(there.size(), states()));
    }

    /// The orbit in the plane through `point` that is square to `way`.
    std::optional<PeriodicOrbit> corrected(Vector point, const Vector& way, int mostRounds = 6) const {
        constexpr double nudge = 1e-5;
        const Eigen::Index count = scales_.size();
        for (int round = 0; round < mostRounds; ++round) {
            Matrix points = point.replicate(1, 1 + 2 * count);
            points.middleCols(1, count).diagonal() += nudge * scales_;
            points.rightCols(count).diagonal() -= nudge * scales_;
            const Matrix misses = scales_.head(states()).cwiseInverse().asDiagonal() * map_.missesOf(points);
            if (!misses.allFinite())
                return std::nullopt;
            Matrix slopes(count, count);
            slopes << (misses.middleCols(1, count) - misses.rightCols(count)) / (2 * nudge),
                way.cwiseQuotient(scales_).normalized().transpose();
            if (misses.col(0).norm() < tolerance::plain)
                return orbitAt(point, slopes.topLeftCorner(states(), states()));
            Vector wanted(count);
            wanted << -misses.col(0), 0;
            const Vector step = leastNorm(slopes, wanted, tolerance::plain);
            point += std::min(1.0, 0.5 / step.norm()) * step.cwiseProduct(scales_);
        }
        return std::nullopt;
    }

    static PeriodicOrbit orbitAt(const Vector& point, const Matrix& slopesOfMiss) {
        PeriodicOrbit orbit{point};
        const Eigen::VectorXcd values = spectrumOf(slopesOfMiss).values;
        for (const std::complex<double> value : values) {
            orbit.unstableCount += std::abs(1.0 + value) > 1 + tolerance::unseen / 10 ? 1 : 0;
            orbit.multiplier = std::abs(1.0 + value) > std::abs(orbit.multiplier) ? 1.0 + value : orbit.multiplier;
        }
        return orbit;
    }

    PeriodicOrbit changeBetween(PeriodicOrbit before, PeriodicOrbit after) const {
        using enum PeriodicOrbit::Change;
        const std::array ends{before, after};
        const Vector way = after.point - before.point;
        for (int halvings = 0; halvings < 22; ++halvings)
            if (const std::optional<PeriodicOrbit> middle = corrected((before.point + after.point) / 2, way))
                (middle->unstableCount == before.unstableCount ? before : after) = *middle;
        const std::complex<double> leaving = (before.unstableCount > after.unstableCount ? before : after).multiplier;
        const bool turnsBack = (ends[0].value() - after.value()) * (ends[1].value() - after.value()) > 0;
        after.change =
            turnsBack ? Fold
                      : (std::abs(leaving.imag()) > tolerance::slight ? Torus : (leaving.real() < 0 ? Doubling : Fork));
        if (!turnsBack && std::min(ends[0].unstableCount, ends[1].unstableCount) > 0)
            after.change = None; // it was unstable before, and the largest multiplier is another one
        return after;
    }

    const PeriodMap& map_;
    double from_;
    double to_;
    double omega_ = 1;
    double size_ = 0;
    Vector scales_;
};

} // namespace

std::vector<Named> freeStatesOf(const Experiment& experiment) {
    const Project& project = *experiment.project;
    if (!project.constraints.empty())
        throw Fault(project.constraints[0].place,
                    Core::tr("This needs coordinates that are free, with no constraint."));
    std::vector<Named> states;
    for (const char* prime : {"", "'"})
        for (const Coordinate& q : project.coordinates)
            states.push_back({q.name + prime});
    return states;
}

double stateDifference(const Project& project, Eigen::Index index, double after, double before) {
    const bool isAngle = index < std::ssize(project.coordinates) && project.coordinates[index].unit == "rad";
    return isAngle ? std::remainder(after - before, 2 * std::numbers::pi) : after - before;
}

PeriodMap::PeriodMap(const Experiment& experiment, Named varied, Progress progress)
    : experiment_(experiment), ensemble_{.targets = freeStatesOf(experiment), .threads = 1, .mayUseLanes = false},
      progress_(std::move(progress)) {
    if (indexOf(ensemble_.targets, varied.name) >= 0)
        throw Fault(varied.place, Core::tr("A parameter must be varied here, since the start is what is sought."));
    for (const Named& state : ensemble_.targets)
        ensemble_.columns.push_back(parseFormula(state.name));
    ensemble_.targets.push_back(std::move(varied));
}

Vector PeriodMap::startWith(double value) const {
    Vector point(ensemble_.targets.size());
    point << Eigen::Map<const Vector>(&experiment_.firstRow[1], point.size() - 1), value;
    return point;
}

Matrix PeriodMap::missesOf(const Matrix& points) const {
    Ensemble ensemble = ensemble_;
    ensemble.count = points.cols();
    ensemble.valuesOf = [&](std::int64_t member, std::span<double> own) {
        std::ranges::copy(points.col(member), own.begin());
    };
    Matrix misses = Matrix::Constant(points.rows() - 1, points.cols(), NAN);
    const auto take = [&](std::int64_t member, const Fate& fate) {
        for (Eigen::Index i = 0; i < misses.rows() && !fate.failure; ++i)
            misses(i, member) = stateDifference(*experiment_.project, i, fate.cells[1 + i], points(i, member));
    };
    if (!runEnsemble(experiment_, ensemble, take, progress_))
        throw Cancelled();
    return misses;
}

Wave PeriodMap::waveOf(const Formula& formula, const Vector& point) const {
    Ensemble ensemble = ensemble_;
    ensemble.valuesOf = [&](std::int64_t, std::span<double> own) { std::ranges::copy(point, own.begin()); };
    ensemble.reading = Ensemble::Reading::Periodic;
    ensemble.gauge = parseFormula(QString("(%1)/%2").arg(experiment_.project->run.duration.text).arg(Wave::samples));
    ensemble.columns = {formula};
    Fate only;
    if (!runEnsemble(
            experiment_, ensemble, [&](std::int64_t, const Fate& fate) { only = fate; }, progress_))
        throw Cancelled();
    if (only.failure)
        throw Fault(only.failure->place, only.failure->message);
    if (only.cells.size() < 2 * Wave::samples)
        throw Fault(formula.place, Core::tr("The run ends within one period."));
    return llab::waveOf(only.cells);
}

bool followOrbits(const PeriodMap& map, double from, double to, const std::function<bool(const PeriodicOrbit&)>& take) {
    return Continuation(map, from, to).run(take);
}

} // namespace llab

// Newton's method is started from places that are spread evenly over the ranges, for each choice of closed contacts.
#include "core/statics/equilibria.h"

#include "core/formula/limits.h"
#include "core/linear/spectra.h"
#include "core/numerics/tolerances.h"
#include "core/statics/modes.h"

#include <numbers>

namespace llab {
namespace {

using std::numbers::pi;

class Census {
public:
    Census(const Experiment& experiment, const std::vector<SearchRange>& ranges)
        : project_(*experiment.project), statics_(experiment), ranges_(ranges), widths_(std::ssize(ranges)) {
        for (int i = 0; i < widths_.size(); ++i) {
            widths_[i] = ranges[i].to - ranges[i].from;
            if (std::ranges::count(statics_.cyclic(), i) == 0)
                sought_.push_back(i);
        }
    }

    std::vector<Equilibrium> run(double effort, const Progress& progress, std::span<const Equilibrium> guesses) {
        if (project_.contacts.size() > limits::contactsAtRest)
            throw Fault(project_.contacts[limits::contactsAtRest].place,
                        Core::tr("Equilibria are sought with up to %1 contacts.").arg(limits::contactsAtRest));
        const unsigned choices = 1U << project_.contacts.size();
        const double starts = effort * std::min(80 * std::pow(5, std::ssize(sought_) - 1), 4000.0) / std::sqrt(choices);
        for (unsigned closed = 0; closed < choices; ++closed) {
            std::vector<int> held;
            for (int b = 0, constraints = static_cast<int>(project_.constraints.size()); b < project_.restraintCount();
                 ++b)
                if (b < constraints ? project_.restraint(b).isActive : ((closed >> (b - constraints)) & 1U) != 0)
                    held.push_back(b);
            for (const Equilibrium& guess : guesses)
                if (const auto place =
                        statics_.settleFrom(Eigen::Map<const Vector>(guess.place.data(), widths_.size()), held))
                    take(*place, held);
            for (int k = 0; k < starts; ++k) {
                if (!progress((closed + k / starts) / choices))
                    throw Cancelled();
                if (const std::optional<Vector> place = statics_.settleFrom(guessNumber(k), held))
                    take(*place, held);
            }
        }
        std::vector<Equilibrium> all;
        std::ranges::transform(found_, std::back_inserter(all), [this](const Found& own) { return judged(own); });
        std::ranges::sort(all, [this](const Equilibrium& a, const Equilibrium& b) {
            for (const int i : sought_)
                if (std::abs(a.place[i] - b.place[i]) > tolerance::unseen * widths_[i])
                    return a.place[i] < b.place[i];
            return false;
        });
        return all;
    }

private:
    struct Found {
        Balance there;
        bool isIsolated = true;
    };

    /// Roberts's sequence, which fills a box evenly in any dimension. In a guessed range, half crowd about the start.
    Vector guessNumber(int k) const {
        double ratio = 2;
        for (int round = 0; round < 20; ++round)
            ratio = std::pow(1 + ratio, 1.0 / static_cast<double>(sought_.size() + 1));
        Vector guess = statics_.start();
        for (double step = 1; const int i : k == 0 ? std::vector<int>() : sought_) {
            const double side = 2 * std::fmod(0.5 + k * (step /= ratio), 1.0) - 1;
            guess[i] = ranges_[i].from +
                       widths_[i] * (1 + (ranges_[i].isGuessed && k % 2 == 0 ? std::pow(side, 3) : side)) / 2;
        }
        return guess;
    }

    double distance(const Vector& a, const Vector& b) const { return (a - b).cwiseQuotient(widths_).norm(); }

    bool isAllowed(const Balance& there) const {
        for (const int i : sought_) {
            const double hair = tolerance::plain * widths_[i];
            if (there.place[i] > ranges_[i].to + hair ||
                there.place[i] < ranges_[i].from + (ranges_[i].isTurn ? 1e3 : -1) * hair)
                return false;
        }
        for (auto b = static_cast<int>(project_.constraints.size()); b < project_.restraintCount(); ++b)
            if (std::ranges::count(there.held, b) > 0 ? there.multipliers[b] <= 0
                                                      : there.levels[b] < -tolerance::plain * widths_.maxCoeff())
                return false;
        return true;
    }

    /// The directions, in the scaled coordinates, in which nothing pushes back to first order.
    std::vector<Vector> softDirectionsOf(const Balance& there) {
        std::vector<Vector> soft;
        if (there.free.cols() == 0)
            return soft;
        const RealSpectrum spectrum = singularValuesOf(there.free.transpose() * there.stiffness * there.free);
        const double usual = statics_.at(there.place + 0.03 * widths_, there.held).stiffness.norm();
        for (int k = 0; k < spectrum.values.size(); ++k)
            if (spectrum.values[k] <= tolerance::plain * std::fmax(usual, there.stiffness.norm()))
                soft.emplace_back(there.free * spectrum.vectors.col(k));
        return soft;
    }

    Vector nudged(const Balance& there, const Vector& direction, double share) const {
        const Vector way = direction.cwiseProduct(there.scales);
        return there.place + share * way / way.cwiseQuotient(widths_).norm();
    }

    void take(Vector place, const std::vector<int>& held) {
        for (const int i : sought_)
            place[i] = std::abs(place[i]) < tolerance::rounding * widths_[i] ? 0 : place[i];
        // Where several meet, each is found only roughly, and all between them balances too.
        const auto isKnown = [&](const Found& own) {
            const double apart = distance(own.there.place, place);
            return apart < tolerance::plain ||
                   (apart < tolerance::slight &&
                    statics_.at(0.4 * place + 0.6 * own.there.place, held).miss < tolerance::rounding);
        };
        if (std::ranges::any_of(found_, isKnown))
            return;
        Found own{statics_.at(place, held)};
        if (!isAllowed(own.there))
            return;
        for (const Vector& direction : softDirectionsOf(own.there)) {
            const std::optional<Vector> beside = statics_.settleFrom(nudged(own.there, direction, 0.01), held);
            own.isIsolated =
                own.isIsolated && !(beside && distance(*beside, place) > 0.005 && distance(*beside, place) < 0.02);
        }
        const auto isAlike = [&](const Found& other) { return !other.isIsolated && other.there.held == held; };
        if (own.isIsolated || std::ranges::none_of(found_, isAlike))
            found_.push_back(std::move(own));
    }

    Equilibrium judged(const Found& own) {
        const Balance& there = own.there;
        const auto pushesBack = [&](const Vector& direction) {
            return std::ranges::all_of(std::array{-1.0, 1.0}, [&](double side) {
                return side * direction.dot(statics_.at(nudged(there, direction, 0.003 * side), there.held).force) > 0;
            });
        };
        const std::vector<Vector> soft = softDirectionsOf(there);
        const double floor =
            soft.empty()
                ? 0
                : tolerance::slight * std::sqrt(statics_.at(there.place + 0.03 * widths_, there.held).stiffness.norm());
        const bool grows = std::ranges::any_of(eigenvaluesOf(there, there.cyclic.empty(), project_),
                                               [&](std::complex<double> s) { return s.real() > floor; });
        return {{there.place.begin(), there.place.end()},
                own.isIsolated && !grows && std::ranges::all_of(soft, pushesBack),
                own.isIsolated};
    }

    const Project& project_;
    Statics statics_;
    const std::vector<SearchRange>& ranges_;
    Vector widths_;
    std::vector<int> sought_;
    std::vector<Found> found_;
};

} // namespace

std::vector<SearchRange> searchRangesOf(const Experiment& experiment) {
    std::vector<SearchRange> ranges;
    for (std::size_t i = 1; const Coordinate& q : experiment.project->coordinates) {
        const double start = experiment.firstRow[i++];
        const bool isAngle = q.unit == "rad";
        const double reach = 10 * std::max(1.0, std::abs(start));
        SearchRange range{q.min ? experiment.constant(q.min) : (isAngle ? -pi : start - reach),
                          q.max ? experiment.constant(q.max) : (isAngle ? pi : start + reach), isAngle && !q.min,
                          !isAngle && !(q.min && q.max)};
        if (!(range.from < range.to))
            throw Fault((q.max ? q.max : q.min).place, Core::tr("A range runs from the lower value to the higher."));
        ranges.push_back(range);
    }
    return ranges;
}

std::vector<Equilibrium> equilibriaOf(const Experiment& experiment, const std::vector<SearchRange>& ranges,
                                      double effort, const Progress& progress, std::span<const Equilibrium> guesses) {
    constexpr std::size_t mostCoordinates = 12;
    if (ranges.size() > mostCoordinates)
        throw Fault(
            experiment.project->coordinates[0].place,
            Core::tr("Equilibria are sought for up to %1 coordinates. Normal Modes finds the one nearest the start.")
                .arg(mostCoordinates));
    return Census(experiment, ranges).run(effort, progress, guesses);
}

std::shared_ptr<const Experiment> withPlainCoordinates(const Experiment& experiment) {
    experiment.requireCoordinates();
    if (experiment.project->assembly)
        return inTextbookCoordinates(experiment);
    for (const Coordinate& q : experiment.project->coordinates)
        if (q.isMade())
            throw Fault(q.place,
                        Core::tr("This needs coordinates for all that moves, and so no variable and no free frame."));
    return std::make_shared<const Experiment>(experiment);
}

} // namespace llab

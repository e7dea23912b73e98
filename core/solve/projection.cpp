#include "core/solve/projection.h"

#include <algorithm>
#include <cmath>

namespace llab {
namespace {

/// The restraint that is furthest from 0 for its size, and that ratio. With `sharesNoise`, a row also counts the
/// rounding that the solve brings it from the others: x = 0 has no size of its own.
std::pair<int, double> worstMiss(const Workspace& work, const std::vector<int>& restraints, Slot Restraint::*part,
                                 bool sharesNoise) {
    std::vector<double> lengths(restraints.size()); // of each normal, in the measure of the inverse masses
    const Vector weights = sharesNoise ? work.point.weights() : Vector();
    double noise = 0;
    for (std::size_t i = 0; i < restraints.size() && sharesNoise; ++i) {
        const Restraint& restraint = work.program.restraints[restraints[i]];
        for (const Entry& entry : restraint.normal)
            lengths[i] = std::hypot(lengths[i], work.point.value(entry.slot) / weights[entry.index]);
        noise = std::max(noise, lengths[i] > 0 ? work.point.size(restraint.*part) / lengths[i] : 0);
    }
    std::pair worst{restraints.front(), 0.0};
    for (std::size_t i = 0; i < restraints.size(); ++i) {
        const Slot slot = work.program.restraints[restraints[i]].*part;
        const double size = work.point.size(slot) + 1e-3 * noise * lengths[i];
        const double miss = work.point.value(slot) == 0 ? 0 : std::abs(work.point.value(slot)) / size;
        if (!(miss < worst.second))
            worst = {restraints[i], std::isnan(miss) ? 1 : miss};
    }
    return worst;
}

/// Newton's method on the conditions for the nearest point: M (x − x₀) = Gᵀ μ, and each residual 0.
std::optional<int> project(Workspace& work, State& state, const std::vector<int>& restraints, Slot Restraint::*part,
                           const std::vector<bool>& movable) {
    if (restraints.empty())
        return std::nullopt;
    const int n = work.layout.coordinates;
    const int first = part == &Restraint::level ? 0 : n;
    Eigen::Map<Vector> x(&state.values[first], n);
    const Vector origin = x;
    constexpr int nearestRounds = 60; // after these, any point on the surfaces will do
    Saddle saddle;
    Matrix metric;
    double previousMiss = INFINITY;
    bool isSettled = true;
    for (int round = 0; round < 2 * nearestRounds; ++round) {
        work.survey(state);
        const double miss = worstMiss(work, restraints, part, round > 0).second;
        if (isSettled && (miss <= epsilon || (miss < 1e-13 && miss > previousMiss / 2)))
            return std::nullopt;
        previousMiss = miss;
        Matrix normals = work.point.rows(restraints, &Restraint::normal);
        for (int i = 0; i < n && !movable.empty(); ++i)
            normals.col(i) *= movable[first + i] ? 1 : 0;
        if (round == 0)
            metric = movable.empty() ? work.point.mass() : Matrix::Identity(n, n);
        if (!saddle.factor(metric, normals, normals, round > 0))
            break;
        Vector change(n + normals.rows());
        change.head(n) = round < nearestRounds ? Vector(metric * (origin - x)) : Vector::Zero(n);
        for (int row = 0; row < normals.rows(); ++row)
            change[n + row] = -work.point.value(work.program.restraints[restraints[row]].*part);
        saddle.solve(change);
        if (!change.allFinite())
            break;
        x += change.head(n);
        isSettled = miss < 1e-6 && (round == 0 || round >= nearestRounds || change.head(n).norm() <= 1e-13 * x.norm());
    }
    work.survey(state);
    const auto [culprit, miss] = worstMiss(work, restraints, part, true);
    return miss < 1e-9 ? std::nullopt : std::optional(culprit);
}

} // namespace

std::optional<int> projectPositions(Workspace& work, State& state, const std::vector<int>& restraints,
                                    const std::vector<bool>& movable) {
    std::vector<int> onPositions = restraints;
    std::erase_if(onPositions, [&](int r) { return work.program.restraints[r].onRates; });
    return project(work, state, onPositions, &Restraint::level, movable);
}

std::optional<int> projectRates(Workspace& work, State& state, const std::vector<int>& restraints,
                                const std::vector<bool>& movable) {
    return project(work, state, restraints, &Restraint::rate, movable);
}

void keepHeld(Workspace& work, State& state) {
    const State before = state;
    std::optional<int> culprit = projectPositions(work, state, state.held);
    if (!culprit)
        culprit = projectRates(work, state, state.held);
    if (!culprit)
        return;
    state = before;
    const QString cause = Core::tr("“%1” can no longer hold together with the other constraints and contacts.")
                              .arg(work.nameOf(*culprit));
    if (state.held.back() < work.layout.constraints)
        work.stop(state, work.placeOf(*culprit), cause);
    work.giveUp(state, *culprit, cause);
}

bool isNegligible(const Dynamics& surveyed, Slot slot) {
    return std::abs(surveyed.value(slot)) <= 1e-13 * surveyed.size(slot);
}

} // namespace llab

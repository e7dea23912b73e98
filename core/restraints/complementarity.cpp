// Which rows are between their bounds is guessed, the linear system for that guess is solved, and the first row that
// breaks its condition is moved. Where friction makes that cycle, Lemke's method takes over, and if that fails on a
// small problem, every choice is tried. A round cone has no such bounds, so with one the rows are only relaxed.
#include "core/restraints/complementarity.h"

#include "core/linear/factors.h"
#include "core/numerics/tolerances.h"
#include "core/restraints/lemke.h"
#include <span>

namespace llab {
namespace {

constexpr int fewRows = 12;

std::vector<int> rowsBetween(const std::vector<Bound>& bounds) {
    std::vector<int> rows;
    rows.reserve(bounds.size());
    for (int i = 0; i < std::ssize(bounds); ++i)
        if (bounds[i] == Bound::Between)
            rows.push_back(i);
    return rows;
}

/// x = x₀ + spread · z, where z is the x of `rows`, which are between their bounds. Sliding friction follows its load.
Matrix spreadOf(const Complementarity& problem, const std::vector<Bound>& bounds, std::span<const int> rows,
                Vector& x) {
    const Eigen::Index size = x.size();
    Matrix spread = Matrix::Zero(size, std::ssize(rows));
    for (int k = 0; k < std::ssize(rows); ++k)
        spread(rows[k], k) = 1;
    std::vector<std::pair<const Limit*, double>> tied;
    for (const Limit& limit : problem.limits) {
        if (bounds[limit.row] == Bound::Between)
            continue;
        tied.emplace_back(&limit, (bounds[limit.row] == Bound::Lower ? -1 : 1) * limit.friction * limit.loadSign);
        x[limit.row] = tied.back().second * limit.loadOffset;
    }
    const auto loadsAnother = [&](const auto& one) {
        return std::ranges::any_of(tied,
                                   [&](const auto& other) { return other.first->loadResponse[one.first->row] != 0; });
    };
    if (std::ranges::none_of(tied, loadsAnother)) { // as at contacts, whose loads are rows of their own
        for (const auto& [limit, factor] : tied) {
            x[limit->row] += factor * limit->loadResponse.dot(x);
            if (!rows.empty()) // a matrix with no columns has no memory to point into
                spread.row(limit->row) = factor * limit->loadResponse(rows);
        }
        return spread;
    }
    Matrix ties = Matrix::Identity(size, size);
    for (const auto& [limit, factor] : tied)
        ties.row(limit->row) -= factor * limit->loadResponse.transpose();
    const Matrix untied = leastNorm(ties, Matrix::Identity(size, size), 0);
    x = untied * x;
    return untied * spread;
}

/// The x that a choice of bounds gives, with `matrix` in place of the response.
Vector trial(const Complementarity& problem, const Matrix& matrix, const std::vector<Bound>& bounds, double threshold) {
    const Eigen::Index size = problem.offset.size();
    Vector x = Vector::Zero(size);
    for (int i = 0; i < size; ++i)
        if (bounds[i] != Bound::Between)
            x[i] = bounds[i] == Bound::Lower ? problem.lower[i] : problem.upper[i];
    const std::vector<int> between = rowsBetween(bounds);
    const std::span rows(between); // Eigen would copy a vector at each use
    const Matrix spread = spreadOf(problem, bounds, rows, x);
    if (rows.empty())
        return x;
    const Vector scales =
        Vector(matrix.diagonal())(rows).cwiseInverse(); // of the rows alone, which keeps the norm of x
    const Vector wanted = -Vector(problem.offset + matrix * x)(rows).cwiseProduct(scales);
    Matrix among = matrix(rows, rows);
    for (const Limit& limit : problem.limits)
        for (int k = 0; k < among.cols() && bounds[limit.row] != Bound::Between; ++k)
            if (spread(limit.row, k) != 0)
                among.col(k) += spread(limit.row, k) * matrix(rows, limit.row);
    LuFactors factors; // mostly they are regular, which is five times as quick to solve
    factors.factor(scales.asDiagonal() * among);
    if (Vector z; factors.smallestPivot() > (threshold > 0 || size <= fewRows ? tolerance::slight : tolerance::tiny)) {
        factors.solve(wanted, z);
        return x + spread * z;
    }
    if (problem.limits.empty())
        return x + spread * leastNorm(scales.asDiagonal() * among, wanted, threshold);
    // Rows that repeat one another must share their load as `Saddle` will: within what the motion can do to their y.
    const Vector lengths = Vector(matrix.diagonal())(rows).cwiseSqrt();
    const ColumnSpace reached(lengths.cwiseInverse().asDiagonal() * among * lengths.cwiseInverse().asDiagonal(),
                              threshold);
    if (reached.rank == among.rows() || reached.rank == 0)
        return x + spread * leastNorm(scales.asDiagonal() * among, wanted, threshold);
    const Matrix shares = lengths.asDiagonal() * reached.spanned();
    return x + spread * (shares * leastNorm(scales.asDiagonal() * (among * shares), wanted, threshold));
}

/// Moves the first row that breaks its condition, and says whether there was one. Always taking the first is
/// Murty's rule, which cannot cycle on a positive definite matrix.
/// Moving them all is quicker where it works.
bool pivot(Complementarity& problem, const Vector& x, const Vector& y, std::vector<Bound>& bounds, bool movesAll) {
    bool hasMoved = false;
    for (int i = 0; i < x.size(); ++i) {
        const Bound before = bounds[i];
        const double give = problem.slack[i] / problem.response(i, i);
        double lower = problem.lower[i];
        double upper = problem.upper[i];
        if (const auto limit = std::ranges::find(problem.limits, i, &Limit::row); limit != problem.limits.end()) {
            const double load = limit->loadSign * (limit->loadOffset + limit->loadResponse.dot(x));
            if (limit->loadMayPull && load * limit->friction < -give) {
                limit->loadSign = -limit->loadSign;
                return true;
            }
            if (limit->isSliding)
                continue;
            upper = before == Bound::Between ? limit->friction * std::max(load, 0.0) : INFINITY;
            lower = -upper;
        }
        if (before != Bound::Between && (before == Bound::Lower ? -y[i] : y[i]) > problem.slack[i])
            bounds[i] = Bound::Between;
        else if (x[i] < lower - give)
            bounds[i] = Bound::Lower;
        else if (x[i] > upper + give)
            bounds[i] = Bound::Upper;
        hasMoved = hasMoved || bounds[i] != before;
        if (hasMoved && !movesAll)
            break;
    }
    return hasMoved;
}

/// Whether the rows between their bounds are met, and no contact sinks in.
bool isNearlyAnswer(const Complementarity& problem, const Vector& x, const std::vector<Bound>& bounds) {
    const Vector y = problem.offset + problem.response * x;
    for (int i = 0; i < x.size(); ++i)
        if (const double miss = bounds[i] == Bound::Between ? std::abs(y[i]) : (problem.lower[i] == 0 ? -y[i] : 0);
            !(miss <= tolerance::unseen * problem.offset.cwiseAbs().maxCoeff() + 4 * problem.slack[i]))
            return false;
    return std::ranges::all_of(problem.limits, [&](const Limit& limit) {
        return !limit.loadMayPull || limit.loadSign * (limit.loadOffset + limit.loadResponse.dot(x)) >= 0;
    });
}

/// The x that was tried for these bounds, if it meets the rows between them.
std::optional<Vector> answer(const Complementarity& problem, const std::vector<Bound>& bounds, const Vector& tried) {
    Vector x = tried.cwiseMax(problem.lower).cwiseMin(problem.upper);
    const Vector y = problem.offset + problem.response * x;
    for (const int i : rowsBetween(bounds))
        if (!(std::abs(y[i]) <= tolerance::unseen * problem.offset.cwiseAbs().maxCoeff() + 4 * problem.slack[i]))
            return std::nullopt;
    return x;
}

/// Pivots until nothing is left to move, at most `pivots` times. Gives the x if it got there.
std::optional<Vector> pivotUntilMet(Complementarity& problem, const Matrix& matrix, std::vector<Bound>& bounds,
                                    double threshold, Eigen::Index pivots) {
    for (int wholeRounds = problem.anyShareWillDo && problem.offset.size() > fewRows ? fewRows : 0;; --pivots) {
        Vector x = trial(problem, matrix, bounds, threshold);
        if (!pivot(problem, x, problem.offset + matrix * x, bounds, wholeRounds-- > 0))
            return x.allFinite() ? std::optional(std::move(x)) : std::nullopt;
        if (pivots == 0)
            return std::nullopt;
    }
}

/// The answer at these bounds, or at most `pivots` away from them. Without one, nothing is changed.
std::optional<Vector> exactAnswer(Complementarity& problem, std::vector<Bound>& bounds, Eigen::Index pivots) {
    const std::vector<Limit> limits = problem.limits;
    std::vector<Bound> moved = bounds;
    const std::optional<Vector> met = pivotUntilMet(problem, problem.response, moved, tolerance::lostRank, pivots);
    std::optional<Vector> x = met ? answer(problem, moved, *met) : std::nullopt;
    if (x)
        bounds = moved;
    else
        problem.limits = limits;
    return x;
}

/// `soft`, the answer of `softened` at these bounds, with what the give has changed taken out again.
std::optional<Vector> hardenedAnswer(Complementarity& problem, const Matrix& softened, const std::vector<Bound>& bounds,
                                     const Vector& soft) {
    const Vector give = softened.diagonal() - problem.response.diagonal();
    const Vector offset = problem.offset;
    problem.offset -= give.cwiseProduct(soft);
    const Vector x = trial(problem, softened, bounds, 0).cwiseMax(problem.lower).cwiseMin(problem.upper);
    problem.offset = offset;
    return isNearlyAnswer(problem, x, bounds) ? std::optional(x) : std::nullopt;
}

/// Goes on to the next choice of bounds and loads' signs, like an odometer. False after the last.
bool nextChoice(Complementarity& problem, std::vector<Bound>& bounds) {
    for (int i = 0; i < std::ssize(bounds); ++i) {
        const auto limit = std::ranges::find(problem.limits, i, &Limit::row);
        const bool isFriction = limit != problem.limits.end();
        if (isFriction && limit->loadMayPull && (limit->loadSign = -limit->loadSign) < 0)
            return true;
        if (isFriction && limit->isSliding)
            continue;
        const bool hasUpper = isFriction || std::isfinite(problem.upper[i]);
        const bool wraps = bounds[i] == (hasUpper ? Bound::Upper : Bound::Between);
        bounds[i] = wraps ? Bound::Lower : static_cast<Bound>(static_cast<int>(bounds[i]) + 1);
        if (!wraps)
            return true;
    }
    return false;
}

/// With friction the response is not definite, and pivoting can cycle although there is an answer.
std::optional<Vector> tryEveryChoice(Complementarity& problem, std::vector<Bound>& bounds) {
    std::vector<Bound> choice(bounds.size(), Bound::Lower);
    for (Limit& limit : problem.limits) {
        limit.loadSign = 1;
        choice[limit.row] = limit.isSliding ? bounds[limit.row] : Bound::Lower;
    }
    bounds = choice;
    do {
        if (std::optional<Vector> x = exactAnswer(problem, bounds, 0))
            return x;
    } while (nextChoice(problem, bounds));
    return std::nullopt;
}

/// Relaxes from 0, and reads the bounds off the result. Says by how many slacks that is off.
double relaxToBounds(Complementarity& problem, Vector& x, std::vector<Bound>& bounds) {
    constexpr int sweeps = 20'000;
    x.setZero(problem.offset.size());
    for (Limit& limit : problem.limits)
        if (limit.isSliding && !limit.isPlanar)
            limit.direction[0] = bounds[limit.row] == Bound::Lower ? 1 : -1;
    const double miss = problem.relax(x, sweeps);
    const Vector y = problem.offset + problem.response * x;
    const Vector noise = 4 * std::max(miss, 1.0) * problem.slack;
    for (int i = 0; i < x.size(); ++i) {
        const bool isAtBound = x[i] <= problem.lower[i] || x[i] >= problem.upper[i];
        bounds[i] = !isAtBound ? Bound::Between : (x[i] <= problem.lower[i] ? Bound::Lower : Bound::Upper);
    }
    for (const Limit& limit : problem.limits) {
        const int i = limit.row;
        const int rows = limit.isPlanar ? 2 : 1;
        const double most = limit.friction * std::abs(limit.loadOffset + limit.loadResponse.dot(x));
        const bool slides = limit.isSliding || (y.segment(i, rows).norm() > noise.segment(i, rows).norm() &&
                                                x.segment(i, rows).norm() >= (1 - tolerance::plain) * most);
        const Bound side = limit.isPlanar || limit.direction[0] > 0 ? Bound::Lower : Bound::Upper;
        std::fill_n(bounds.begin() + i, rows, slides ? side : Bound::Between);
    }
    return miss;
}

} // namespace

std::optional<Vector> Complementarity::solve(std::vector<Bound>& bounds) {
    if (std::ranges::any_of(limits, &Limit::isPlanar)) {
        constexpr double mostSlacks = 1000; // relaxation may stall that far off, which is still far below anything seen
        Vector x;
        return relaxToBounds(*this, x, bounds) <= mostSlacks ? std::optional(x) : std::nullopt;
    }
    const bool takesAny = anyShareWillDo && !limits.empty() && offset.size() > fewRows;
    // Static friction gives way at an instant, and the give below would blur it.
    if (std::optional<Vector> x = limits.empty() || takesAny ? std::nullopt : exactAnswer(*this, bounds, 0))
        return x;
    // A little give makes repeated rows definite. It only chooses the bounds; the answer is solved without it.
    Matrix softened = response;
    softened.diagonal() += ((takesAny ? 10 * tolerance::unseen : tolerance::rounding) * response.diagonal())
                               .cwiseMax(tolerance::plain * response.diagonal().minCoeff());
    // Friction can make pivoting cycle, so Lemke's method takes over early.
    const Eigen::Index mostPivots = limits.empty() ? 100 + 20 * offset.size() * offset.size()
                                                   : 10 + 2 * std::min<Eigen::Index>(offset.size(), fewRows);
    constexpr int mostRowsToTry = 7;
    const std::optional<Vector> met = pivotUntilMet(*this, softened, bounds, 0, mostPivots);
    if (limits.empty())
        return met ? answer(*this, bounds, trial(*this, response, bounds, tolerance::lostRank)) : std::nullopt;
    if (std::optional<Vector> x = met && takesAny ? hardenedAnswer(*this, softened, bounds, *met) : std::nullopt)
        return x;
    if (std::optional<Vector> x = met || offset.size() <= mostRowsToTry
                                      ? exactAnswer(*this, bounds, 4 * std::min<Eigen::Index>(offset.size(), fewRows))
                                      : std::nullopt)
        return x;
    if (std::optional<Vector> soft = solveByLemke(*this, softened, bounds)) {
        if (std::optional<Vector> x = takesAny
                                          ? hardenedAnswer(*this, softened, bounds, trial(*this, softened, bounds, 0))
                                          : exactAnswer(*this, bounds, 4))
            return x;
        if (isNearlyAnswer(*this, *soft, bounds))
            return soft;
    }
    return offset.size() <= mostRowsToTry ? tryEveryChoice(*this, bounds) : std::nullopt;
}

std::optional<Vector> Complementarity::answerAt(std::vector<Bound> bounds) {
    return std::ranges::any_of(limits, &Limit::isPlanar) ? std::nullopt : exactAnswer(*this, bounds, 0);
}

bool Complementarity::improve(Vector& x) {
    constexpr int quickSweeps = 30;
    constexpr int polishingSweeps = 3;
    constexpr int lastSweeps = 2000;
    anyShareWillDo = true;
    if (relax(x, quickSweeps) <= 1)
        return true;
    if (x.allFinite() && std::ranges::none_of(limits, &Limit::isPlanar) && response.diagonal().minCoeff() > 0) {
        std::vector<Bound> bounds(x.size());
        for (int i = 0; i < x.size(); ++i)
            bounds[i] = x[i] > lower[i] ? Bound::Between : Bound::Lower;
        for (const Limit& limit : limits)
            if (std::abs(x[limit.row]) >=
                (1 - tolerance::unseen) * limit.friction * std::abs(limit.loadOffset + limit.loadResponse.dot(x)))
                bounds[limit.row] = limit.direction[0] > 0 ? Bound::Lower : Bound::Upper;
        if (const std::optional<Vector> exact = solve(bounds)) {
            x = *exact;
            return std::isfinite(relax(x, polishingSweeps));
        }
    }
    return std::isfinite(relax(x, lastSweeps));
}

bool Complementarity::isHeldByOthers(int row, const std::vector<Bound>& bounds) const {
    const std::vector<int> rows = rowsBetween(bounds);
    if (rows.empty())
        return false;
    const Vector scales = Vector(response.diagonal())(rows).cwiseInverse();
    const Vector taken = leastNorm(scales.asDiagonal() * Matrix(response(rows, rows)),
                                   Vector(response.col(row))(rows).cwiseProduct(scales), tolerance::lostRank);
    return response(row, row) - Vector(response.row(row))(rows).dot(taken) < tolerance::plain * response(row, row);
}

} // namespace llab

#include "core/solve/complementarity.h"

#include <Eigen/QR>

namespace llab {
namespace {

std::vector<int> rowsBetween(const std::vector<Bound>& bounds) {
    std::vector<int> rows;
    for (int i = 0; i < std::ssize(bounds); ++i)
        if (bounds[i] == Bound::Between)
            rows.push_back(i);
    return rows;
}

/// The x that a choice of bounds gives, with `matrix` in place of the response.
Vector trial(const Complementarity& problem, const Matrix& matrix, const std::vector<Bound>& bounds, double threshold) {
    Vector x = Vector::Zero(problem.offset.size());
    for (int i = 0; i < x.size(); ++i)
        if (bounds[i] != Bound::Between)
            x[i] = bounds[i] == Bound::Lower ? problem.lower[i] : problem.upper[i];
    const std::vector<int> rows = rowsBetween(bounds);
    if (rows.empty())
        return x;
    const Vector scales =
        Vector(matrix.diagonal())(rows).cwiseInverse(); // of the rows alone, which keeps the norm of x
    const Vector wanted = -Vector(problem.offset + matrix * x)(rows).cwiseProduct(scales);
    Eigen::CompleteOrthogonalDecomposition<Matrix> factors;
    factors.setThreshold(threshold).compute(Matrix(scales.asDiagonal() * Matrix(matrix(rows, rows))));
    x(rows) = Vector(factors.solve(wanted));
    return x;
}

/// Moves the first row that breaks its condition, and says whether there was one. Always taking the first is
/// Murty's rule, which cannot cycle on a positive definite matrix.
bool pivot(const Complementarity& problem, const Vector& x, const Vector& y, std::vector<Bound>& bounds) {
    for (int i = 0; i < x.size(); ++i) {
        const Bound before = bounds[i];
        const double give = problem.slack[i] / problem.response(i, i);
        if (before != Bound::Between && (before == Bound::Lower ? -y[i] : y[i]) > problem.slack[i])
            bounds[i] = Bound::Between;
        else if (x[i] < problem.lower[i] - give)
            bounds[i] = Bound::Lower;
        else if (x[i] > problem.upper[i] + give)
            bounds[i] = Bound::Upper;
        if (bounds[i] != before)
            return true;
    }
    return false;
}

} // namespace

std::optional<Vector> Complementarity::solve(std::vector<Bound>& bounds) const {
    // A little give makes repeated rows definite. It only chooses the bounds; the answer is solved without it.
    Matrix softened = response;
    softened.diagonal() += (1e-13 * response.diagonal()).cwiseMax(1e-9 * response.diagonal().minCoeff());
    for (Eigen::Index pivots = 100 + 20 * offset.size() * offset.size();; --pivots) {
        const Vector x = trial(*this, softened, bounds, 0);
        if (!pivot(*this, x, offset + softened * x, bounds))
            break;
        if (pivots == 0)
            return std::nullopt;
    }
    const Vector x = trial(*this, response, bounds, 1e-12).cwiseMax(lower).cwiseMin(upper);
    const Vector y = offset + response * x;
    for (const int i : rowsBetween(bounds))
        if (!(std::abs(y[i]) <= 1e-6 * offset.cwiseAbs().maxCoeff() + 4 * slack[i]))
            return std::nullopt;
    return x;
}

} // namespace llab

// The standard form is w = q + M z, with w and z not negative and one of each pair 0. A contact's x is a z, and its y
// the w. A row with two bounds ±b takes three: x = z₁ − z₂, with w₁ = y + z₃, w₂ = −y + z₃ and w₃ = b − z₁ − z₂, so
// that z₃ is the size of y. Sliding friction takes none, since it follows its load.
#include "core/restraints/lemke.h"
#include "core/numerics/tolerances.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace llab {
namespace {

/// The row whose variable reaches 0 first as that of `column` grows. Ties go by the later columns, which rules out
/// cycles.
int blockingRow(const Matrix& table, int column, int artificialRow) {
    const auto size = static_cast<int>(table.rows());
    const double smallest = tolerance::rounding * table.col(column).cwiseAbs().maxCoeff();
    const auto comesBefore = [&](int one, int other) {
        for (int k = -1; k < size; ++k) {
            const int at = k < 0 ? 2 * size + 1 : k;
            const double a = table(one, at) / table(one, column);
            const double b = table(other, at) / table(other, column);
            // What should be 0 is rounding, which must not decide a tie.
            const double noise = tolerance::lostRank * table.col(at).cwiseAbs().maxCoeff();
            if (std::abs(a - b) > noise / table(one, column) + noise / table(other, column))
                return a < b;
            if (one == artificialRow || other == artificialRow)
                return one == artificialRow;
        }
        return false;
    };
    int best = -1;
    for (int row = 0; row < size; ++row)
        if (table(row, column) > smallest && (best < 0 || comesBefore(row, best)))
            best = row;
    return best;
}

std::optional<Vector> solveStandardForm(const Matrix& m, const Vector& q) {
    const auto size = static_cast<int>(q.size());
    Vector z = Vector::Zero(size);
    int row = 0;
    if (size == 0 || q.minCoeff(&row) >= 0)
        return z;
    // The columns are w, z, an artificial variable that is added to every w, and q.
    const int artificial = 2 * size;
    Matrix table(size, 2 * size + 2);
    table << Matrix::Identity(size, size), -m, -Vector::Ones(size), q;
    std::vector<int> basis(size);
    std::iota(basis.begin(), basis.end(), 0);
    const int artificialRow = row;
    for (int entering = artificial, pivots = 0; row >= 0 && pivots < 50 * size; ++pivots) {
        Vector factors = table.col(entering) / table(row, entering);
        factors[row] = 1 - 1 / table(row, entering);
        for (int column = 0; column < table.cols(); ++column)
            if (const double entry = table(row, column); entry != 0)
                table.col(column) -= entry * factors;
        const int leaving = std::exchange(basis[row], entering);
        if (leaving == artificial) {
            for (int i = 0; i < size; ++i)
                if (basis[i] >= size)
                    z[basis[i] - size] = std::max(table(i, artificial + 1), 0.0);
            return z;
        }
        entering = (leaving + size) % artificial;
        row = blockingRow(table, entering, artificialRow);
    }
    return std::nullopt;
}

const Limit* limitOf(const Complementarity& problem, int row) {
    const auto found = std::ranges::find(problem.limits, row, &Limit::row);
    return found == problem.limits.end() ? nullptr : &*found;
}

int unknownsOf(const Complementarity& problem, int row) {
    if (problem.lower[row] == 0)
        return 1;
    const Limit* limit = limitOf(problem, row);
    return limit != nullptr && limit->isSliding ? 0 : 3;
}

Bound boundAgainst(double slip) {
    return slip > 0 ? Bound::Lower : Bound::Upper;
}

} // namespace

std::optional<Vector> solveByLemke(const Complementarity& problem, const Matrix& response, std::vector<Bound>& bounds) {
    const auto count = static_cast<int>(bounds.size());
    std::vector<int> first(count + 1); // each row's first z
    for (int i = 0; i < count; ++i)
        first[i + 1] = first[i] + unknownsOf(problem, i);
    const int size = first[count];

    // x = fixed + spread · z, with each z and w scaled to a response of 1.
    const Vector scales = response.diagonal().cwiseSqrt().cwiseInverse();
    Matrix spread = Matrix::Zero(count, size);
    Vector fixed = Vector::Zero(count);
    for (int i = 0; i < count; ++i)
        for (int k = 0; k < std::min(first[i + 1] - first[i], 2); ++k)
            spread(i, first[i] + k) = k == 0 ? scales[i] : -scales[i];
    const Matrix picks = spread.transpose();
    for (const Limit& limit : problem.limits) {
        if (const double share = (bounds[limit.row] == Bound::Lower ? -1 : 1) * limit.friction * limit.loadSign;
            limit.isSliding) {
            spread.row(limit.row) = share * (picks * limit.loadResponse).transpose();
            fixed[limit.row] = share * limit.loadOffset;
        }
    }
    Matrix m = picks * (response * spread);
    Vector q = picks * (problem.offset + response * fixed);
    for (int i = 0; i < count; ++i) {
        if (first[i + 1] - first[i] < 3)
            continue;
        const int third = first[i] + 2;
        q[third] = problem.upper[i] / scales[i];
        if (const Limit* limit = limitOf(problem, i)) {
            const double share = limit->friction * limit->loadSign / scales[i];
            m.row(third) = share * (spread.transpose() * limit->loadResponse).transpose();
            q[third] = share * (limit->loadOffset + limit->loadResponse.dot(fixed));
        }
        m.block<2, 1>(first[i], third).setOnes();
        m.block<1, 2>(third, first[i]).array() -= 1;
    }
    const std::optional<Vector> z = m.allFinite() ? solveStandardForm(m, q) : std::nullopt;
    if (!z)
        return std::nullopt;
    Vector x = fixed + spread * *z;
    const Vector y = problem.offset + response * x;
    for (int i = 0; i < count; ++i) {
        if (problem.lower[i] == 0)
            bounds[i] = x[i] > 0 ? Bound::Between : Bound::Lower;
        else if (first[i + 1] > first[i])
            bounds[i] = (*z)[first[i] + 2] > 0 ? boundAgainst(y[i]) : Bound::Between;
    }
    return x;
}

} // namespace llab

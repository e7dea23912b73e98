#pragma once

#include "core/linear/matrix.h"

#include <memory>

// Eigen's decompositions take long to compile, so each is instantiated once, behind these.

namespace llab {

/// The directions that the columns of a matrix span, and those that they leave, as orthonormal columns.
struct ColumnSpace {
    /// A column adds nothing if less than `threshold` times the longest one is new in it.
    ColumnSpace(const Matrix& columns, double threshold);

    Matrix basis;   ///< the spanned directions first, by falling length
    Vector lengths; ///< of what is new in each column, in that order
    Eigen::Index rank = 0;

    Matrix spanned() const { return basis.leftCols(rank); }
    Matrix rest() const { return basis.rightCols(basis.cols() - rank); }
};

/// Gram and Schmidt's result, in the columns' own order.
struct Orthonormalised {
    explicit Orthonormalised(const Matrix& columns);

    Matrix directions;
    Matrix triangle; ///< columns = directions · triangle
};

/// The least-squares solution of matrix · x = wanted, for a matrix whose columns are independent.
Matrix leastSquares(const Matrix& matrix, const Matrix& wanted);
/// The shortest one, for any matrix. The threshold is that of `ColumnSpace`.
Matrix leastNorm(const Matrix& matrix, const Matrix& wanted, double threshold);

/// A square matrix, ready to be solved with many times.
class LuFactors {
public:
    LuFactors();
    LuFactors(const LuFactors& other);
    LuFactors(LuFactors&& other) noexcept;
    LuFactors& operator=(LuFactors&& other) noexcept;
    ~LuFactors();

    void factor(const Matrix& matrix);
    double smallestPivot() const;
    void solve(const Vector& wanted, Vector& x) const;

private:
    struct Factors;
    std::unique_ptr<Factors> factors_;
};

} // namespace llab

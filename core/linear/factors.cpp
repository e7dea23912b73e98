#include "core/linear/factors.h"

#include <Eigen/LU>
#include <Eigen/QR>

namespace llab {

ColumnSpace::ColumnSpace(const Matrix& columns, double threshold) {
    if (columns.size() == 0) {
        basis.setIdentity(columns.rows(), columns.rows());
        return;
    }
    Eigen::ColPivHouseholderQR<Matrix> factors(columns);
    basis = factors.householderQ();
    lengths = factors.matrixQR().diagonal().cwiseAbs();
    rank = factors.setThreshold(threshold).rank();
}

Orthonormalised::Orthonormalised(const Matrix& columns) {
    const Eigen::HouseholderQR<Matrix> factors(columns);
    directions.setIdentity(columns.rows(), columns.cols());
    directions.applyOnTheLeft(factors.householderQ());
    triangle = factors.matrixQR().topRows(columns.cols()).triangularView<Eigen::Upper>();
}

Matrix leastSquares(const Matrix& matrix, const Matrix& wanted) {
    return Eigen::HouseholderQR<Matrix>(matrix).solve(wanted);
}

Matrix leastNorm(const Matrix& matrix, const Matrix& wanted, double threshold) {
    Eigen::CompleteOrthogonalDecomposition<Matrix> factors;
    return factors.setThreshold(threshold).compute(matrix).solve(wanted);
}

struct LuFactors::Factors {
    Eigen::PartialPivLU<Matrix> lu;
};

LuFactors::LuFactors() : factors_(std::make_unique<Factors>()) {}
LuFactors::LuFactors(const LuFactors& other) : factors_(std::make_unique<Factors>(*other.factors_)) {}
LuFactors::LuFactors(LuFactors&& other) noexcept = default;
LuFactors& LuFactors::operator=(LuFactors&& other) noexcept = default;
LuFactors::~LuFactors() = default;

void LuFactors::factor(const Matrix& matrix) {
    factors_->lu.compute(matrix);
}

double LuFactors::smallestPivot() const {
    return factors_->lu.matrixLU().diagonal().cwiseAbs().minCoeff();
}

void LuFactors::solve(const Vector& wanted, Vector& x) const {
    x = factors_->lu.solve(wanted);
}

} // namespace llab

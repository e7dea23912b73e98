#include "core/linear/spectra.h"

#include "core/linear/factors.h"

#include <Eigen/Eigenvalues>
#include <Eigen/SVD>

namespace llab {

RealSpectrum symmetricSpectrumOf(const Matrix& matrix) {
    const Eigen::SelfAdjointEigenSolver<Matrix> solver(matrix);
    return {solver.eigenvalues(), solver.eigenvectors()};
}

ComplexSpectrum spectrumOf(const Matrix& matrix) {
    const Eigen::EigenSolver<Matrix> solver(matrix);
    return {solver.eigenvalues(), solver.eigenvectors()};
}

RealSpectrum singularValuesOf(const Matrix& matrix) {
    const Eigen::JacobiSVD<Matrix, Eigen::NoQRPreconditioner> solver(Orthonormalised(matrix).triangle,
                                                                     Eigen::ComputeFullV);
    return {solver.singularValues(), solver.matrixV()};
}

} // namespace llab

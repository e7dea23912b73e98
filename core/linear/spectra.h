#pragma once

#include "core/linear/matrix.h"

namespace llab {

/// Values, each with its vector as a column.
struct RealSpectrum {
    Vector values;
    Matrix vectors;
};

struct ComplexSpectrum {
    Eigen::VectorXcd values;
    Eigen::MatrixXcd vectors;
};

/// The eigenvalues of a symmetric matrix, in rising order.
RealSpectrum symmetricSpectrumOf(const Matrix& matrix);
/// Those of any square matrix. A complex one is followed by its conjugate.
ComplexSpectrum spectrumOf(const Matrix& matrix);
/// The singular values, in falling order, with the right vectors. There are no more columns than rows.
RealSpectrum singularValuesOf(const Matrix& matrix);

} // namespace llab

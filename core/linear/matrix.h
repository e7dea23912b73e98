#pragma once

#include <Eigen/Core>

namespace llab {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

} // namespace llab

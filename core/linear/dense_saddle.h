#pragma once

#include "core/linear/factors.h"
#include "core/linear/regularity.h"

#include <vector>

namespace llab {

/// `Saddle`'s problem in dense matrices. It takes any: a singular M, rows that repeat, and pushes off the normals.
class DenseSaddle {
public:
    /// `massIsKnown` says that M is the same as in the call before.
    Regularity factor(const Matrix& mass, const Matrix& normals, const Matrix& pushes, bool massIsKnown = false);
    void solve(Vector& values) const;

private:
    bool factorMass(const Matrix& mass);
    void solveMass(double* x) const;
    bool factorSchur(const Matrix& normals, const Matrix& pushes);
    bool factorNullSpace(const Matrix& mass, const Matrix& normals, const Matrix& pushes);

    enum class Path { MassOnly, Schur, NullSpace } path_ = Path::MassOnly;
    Regularity found_;
    // M = L D Lᵀ. Column i holds row i of L from `firstColumn_[i]` on, and 1/D on the diagonal.
    Matrix triangle_;
    std::vector<int> firstColumn_;
    double weakestPivot_ = 1; ///< of M, against the diagonal entry that it came from
    Matrix normals_;
    Matrix responses_; ///< M⁻¹ Bᵀ
    Vector rowScales_;
    Vector pushScales_;
    LuFactors schur_; ///< of G M⁻¹ Bᵀ, scaled
    Matrix inverse_;  ///< the whole solution operator, on the null-space path
    mutable Vector scratch_;
    mutable Vector wanted_;
};

} // namespace llab

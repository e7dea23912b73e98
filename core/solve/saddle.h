#pragma once

#include "core/linear/matrix.h"

#include <memory>
#include <vector>

namespace llab {

/// Solves   M x − Bᵀ μ = f,   G x = c   for x and μ.
///
/// M is symmetric, and need be definite only on the x that G leaves free. Rows of G that repeat one another share the
/// load as equal springs would, which for B = G is the μ of least norm. Everything is scaled by the masses first, so
/// that no unit decides what counts as singular.
class Saddle {
public:
    Saddle();
    Saddle(Saddle&& other) noexcept;
    Saddle& operator=(Saddle&& other) noexcept;
    ~Saddle();

    /// False if x is not determined. `massIsKnown` says that M is the same as in the call before.
    bool factor(const Matrix& mass, const Matrix& normals, const Matrix& pushes, bool massIsKnown = false);
    /// Turns (f, c) into (x, μ).
    void solve(Vector& values) const;

    /// Whether M alone is positive definite.
    bool massIsDefinite() const { return definite_; }
    /// How far the rows of G are from repeating one another: about 1 at best, and 0 where they do.
    double independence() const { return independence_; }
    /// After a failure, a coordinate that is free to move without inertia.
    int looseCoordinate() const { return loose_; }

private:
    struct Factors;

    bool factorMass(const Matrix& mass);
    void solveMass(double* x) const;
    bool factorSchur(const Matrix& normals, const Matrix& pushes);
    bool factorNullSpace(const Matrix& mass, const Matrix& normals, const Matrix& pushes);

    // M = L D Lᵀ. Column i holds row i of L from `firstColumn_[i]` on, and 1/D on the diagonal.
    Matrix triangle_;
    std::vector<int> firstColumn_;
    bool definite_ = false;
    double weakestPivot_ = 1; ///< of M, against the diagonal entry that it came from
    enum class Path { MassOnly, Schur, NullSpace } path_ = Path::MassOnly;
    std::unique_ptr<Factors> factors_;
    double independence_ = 1;
    int loose_ = 0;
};

} // namespace llab

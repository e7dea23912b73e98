#pragma once

#include "core/linear/dense_saddle.h"
#include "core/linear/sparse_saddle.h"

#include <optional>

namespace llab {

/// Solves   M x − Bᵀ λ = f,   G x = c   for x and λ: the motion, and the multipliers of the restraints that hold.
///
/// M is symmetric, and need be definite only on the x that G leaves free. Rows of G that repeat one another share the
/// load as equal springs would, which for B = G is the λ of least norm.
class Saddle {
public:
    /// `mass` is the lower triangle. `massIsKnown` says that it is the same as in the call before.
    Regularity factor(const Rows& mass, const Rows& normals, const Rows& pushes, bool massIsKnown = false);
    /// Turns (f, c) into (x, λ), by the last factors, which must have been determined.
    void solve(Vector& values) const;

private:
    /// Coordinates and rows that share nothing with the others.
    struct Group {
        std::vector<int> unknowns; ///< the coordinates, then the rows
        std::unique_ptr<Saddle> saddle;
    };

    std::optional<Regularity> factorApart(const Rows& mass, const Rows& normals, const Rows& pushes);

    enum class Path { Undetermined, Dense, Sparse, Apart } path_ = Path::Undetermined;
    DenseSaddle dense_;
    Matrix mass_;
    Matrix normals_;
    Matrix pushes_;
    SparseSaddle sparse_;
    std::vector<Group> groups_;
};

} // namespace llab

#pragma once

#include "core/linear/regularity.h"
#include "core/linear/rows.h"

#include <memory>

namespace llab {

/// `Saddle`'s problem where it is large and regular: M is definite where G leaves room, B = G, and no rows repeat one
/// another.
class SparseSaddle {
public:
    SparseSaddle();
    ~SparseSaddle();

    /// Not determined if it is not that regular. The order of elimination is kept while the pattern stays.
    Regularity factor(const Rows& mass, const Rows& normals);
    void solve(Vector& values) const;

private:
    struct Factors;
    std::unique_ptr<Factors> factors_;
};

} // namespace llab

#pragma once

#include "core/ramps/path.h"

#include <QString>

namespace llab {

/// Newton's method for a cycloid's constants, as a student would run it. No result depends on it.
struct RootSearch {
    struct Iterate {
        Arc arc;
        double miss = 0; ///< the distance from its end to the ramp's
    };

    std::vector<Iterate> iterates; ///< from the guess on
    bool succeeds = false;
    QString verdict;
};

/// `right` is the answer, found without a guess.
RootSearch searchFrom(const Arc& guess, const Ends& ends, const Arc& right);

} // namespace llab

#pragma once

#include "core/algebra/writer.h"

namespace llab {

/// A coordinate whose equation the derivation shows.
struct ShownCoordinate {
    int index = 0;
    std::optional<int> member; ///< its own index, where it stands for a run of members, as member i
    QString remark;            ///< on which those are, or on those that are left out
};

/// All of them, except in a family: there it is one for member i, and those that differ from it, such as the ends.
std::vector<ShownCoordinate> shownCoordinates(Writer& writer);

} // namespace llab

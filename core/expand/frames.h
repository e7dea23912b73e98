#pragma once

#include "core/expand/blueprint.h"

namespace llab {

/// Gives each frame f the scalars f.x, f.y and f.angle, in the world, and each body its energies.
void expandFrames(const Project& project, Blueprint& blueprint);

/// A frame's x, y or angle as seen from the frame `seenFrom`. Nothing if `name` is none of those.
std::optional<Syntax> measuredIn(const Project& project, const QString& name, const QString& seenFrom,
                                 const Place& usedAt);

/// The x, y and angle of a frame, which are left out for the world. Throws a `Fault` if there is no such frame.
std::array<Formula, 3> placementOf(const Project& project, const QString& frame, const Place& usedAt);

} // namespace llab

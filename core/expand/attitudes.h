#pragma once

#include "core/expand/terms.h"
#include "core/project/project.h"

namespace llab {

/// How a frame stands against the one before: its axes there, and its spin against it along its own axes.
struct Turn {
    terms::Columns axes;
    terms::Triple spin;
};

/// 0 is x.
Turn turnAbout(int axis, const Syntax& angle);
Turn turnAbout(const terms::Triple& direction, const Syntax& angle);
/// Throws a `Fault` for a plain 0.
terms::Triple directionOf(const terms::Triple& axis, const Place& place);
Turn freeTurnOf(const Frame& frame);

/// Gives each free frame the coordinates of that attitude, in place of any that it had.
void addAttitudes(Project& project, Frame::Attitude attitude);

/// One part of a vector that is written out.
Formula partOf(const Formula& vector, int part);
/// Left out where it is 0.
Formula inertiaAt(const Frame& frame, int row, int column);

} // namespace llab

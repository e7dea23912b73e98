#pragma once

// What impacts, resting contacts and time-stepping share: how forces move the system, and which friction takes part.

#include "core/dynamics/workspace.h"
#include "core/restraints/complementarity.h"

namespace llab {

/// What a unit of force along each of some rows does while the constraints hold, a column each.
struct Responses {
    Matrix motion; ///< to the rates or accelerations
    Matrix loads;  ///< to the multiplier of each constraint that is held
};

Responses responsesTo(Workspace& work, const State& state, const Matrix& pushes);

/// The slips that can have friction now: those of the constraints that hold, and of `contacts`.
Restraints slipsOf(Workspace& work, const State& state, const Restraints& contacts);

/// The limit on a slip that stands among `rows`, whose `loads` these are. It has no μ yet.
Limit limitOn(const Slip& slip, const Restraints& rows, const Held& held, const Matrix& loads);

/// The speed below which a slip is too small to give its own direction.
double creepSpeed(const Workspace& work, const Survey& survey, const Slip& slip);

/// The velocity of a planar slip: its own level, and that of the slip across it.
Eigen::Vector2d velocityOverPlane(const Survey& survey, const Slip& slip);

} // namespace llab

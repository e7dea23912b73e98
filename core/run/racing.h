#pragma once

#include "core/run/experiment.h"
#include "core/run/summary.h"
#include "core/solve/motion.h"

namespace llab {

/// A race has no equations to compile. Its rows hold x, y and the distance as coordinates, and the normal force as a
/// multiplier, so that charts, tables and exports read them as they read any run.
std::shared_ptr<const Program> raceProgram(const std::shared_ptr<const Project>& project);

/// Runs the race, and makes each path a member of the experiment.
void addRace(Experiment& experiment, Scope& scope, Values& values);

/// Plays back the body on one path. The race must outlive it.
std::unique_ptr<Motion> makeLaneMotion(const Race& race, int lane);

/// `path`, `length`, `time` and `final speed`.
Summary summaryOf(const Race& race);

} // namespace llab

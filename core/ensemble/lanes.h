#pragma once

#include "core/ensemble/dispatcher.h"
#include "core/ensemble/lane_kernel.h"
#include "core/ensemble/lane_model.h"

namespace llab {

class OneByOne;

/// Works off members in one block of lanes, each with its own step, refilling lanes as they finish. A member in trouble
/// is run again by `alone`.
void runLanes(const LaneModel& model, const Ensemble& ensemble, Dispatcher& dispatcher, OneByOne& alone,
              const Progress& progress);

} // namespace llab

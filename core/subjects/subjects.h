#pragma once

#include "core/experiment/experiment.h"

namespace llab {

const Subject& systemSubject();
const Subject& raceSubject();

} // namespace llab

#pragma once

#include "core/project/field.h"

namespace llab {

Frame readFrame(const Field& table, Named named);

} // namespace llab

// Euler's method, of order 1: each quantity goes along the slope that it begins with.
#include "core/stepping/stages.h"

namespace llab::method {

extern const Method euler{.name = "euler",
                          .title = QT_TRANSLATE_NOOP("Core", "Euler's method"),
                          .step = [](Stages& /*stages*/) {},
                          .isItsOwnInterpolant = true};

} // namespace llab::method

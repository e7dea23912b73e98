// Euler and Cromer's method, of order 1: the coordinates go along the new rates, so an oscillator keeps its energy.
#include "core/stepping/stages.h"

namespace llab::method {

extern const Method eulerCromer{.name = "euler-cromer",
                                .title = QT_TRANSLATE_NOOP("Core", "the Euler–Cromer method"),
                                .step = [](Stages& stages) { stages.followNewRates(); },
                                .isItsOwnInterpolant = true};

} // namespace llab::method

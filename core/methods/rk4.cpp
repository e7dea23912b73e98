// Runge and Kutta's classical method, of order 4.
#include "core/stepping/stages.h"

namespace llab::method {
namespace {

void stepByFourStages(Stages& stages) {
    const Vector second = stages.slopesAt(0.5, stages.firstSlopes());
    const Vector third = stages.slopesAt(0.5, second);
    stages.finishAlong((stages.firstSlopes() + 2 * second + 2 * third + stages.slopesAt(1, third)) / 6);
}

} // namespace

extern const Method rk4{.name = "rk4",
                        .title = QT_TRANSLATE_NOOP("Core", "the classical Runge–Kutta method of order 4"),
                        .step = stepByFourStages};

} // namespace llab::method

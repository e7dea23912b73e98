// The midpoint method, of order 2: the whole step goes along the slopes that are found half-way.
#include "core/stepping/stages.h"

namespace llab::method {

extern const Method midpoint{
    .name = "midpoint", .title = QT_TRANSLATE_NOOP("Core", "the midpoint method"), .step = [](Stages& stages) {
        stages.finishAlong(stages.slopesAt(0.5, stages.firstSlopes()));
    }};

} // namespace llab::method

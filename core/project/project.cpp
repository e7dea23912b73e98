#include "core/project/project.h"

namespace llab {

Mechanism::Mechanism() = default;
LLAB_DEFINE_COPYING(Mechanism);
bool Mechanism::operator==(const Mechanism&) const = default;

Project::Project() = default;
LLAB_DEFINE_COPYING(Project);

} // namespace llab

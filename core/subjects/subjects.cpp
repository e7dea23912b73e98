#include "core/subjects/subjects.h"

namespace llab {

const Subject& subjectOf(const Project& project) {
    return project.ramps ? raceSubject() : systemSubject();
}

} // namespace llab

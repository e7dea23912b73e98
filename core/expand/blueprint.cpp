#include "core/expand/blueprint.h"

#include "core/expand/frames.h"

namespace llab {

std::shared_ptr<const Blueprint> expand(const std::shared_ptr<const Project>& project) {
    auto blueprint = std::make_shared<Blueprint>();
    static_cast<Mechanism&>(*blueprint) = static_cast<const Mechanism&>(*project);
    blueprint->until = project->run.until;
    blueprint->source = project;
    expandFrames(*project, *blueprint);
    return blueprint;
}

std::optional<Syntax> expandedName(const Blueprint& blueprint, const QString& name, const QString& inBrackets,
                                   const Place& usedAt) {
    return measuredIn(*blueprint.source, name, inBrackets, usedAt);
}

} // namespace llab

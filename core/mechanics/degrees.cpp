#include "core/mechanics/degrees.h"

#include "core/formula/names.h"

#include <numbers>

namespace llab {
namespace {

const Syntax* unsignedPartOf(const Syntax& tree) {
    return tree.kind == Syntax::Kind::Negate ? tree.children.data() : &tree;
}

/// Unlike the value that an index has taken.
bool isTypedIn(const Formula& formula, const Syntax& number) {
    return formula.text.mid(number.span.begin, number.span.end - number.span.begin)
        .contains(brief(number.number.value()));
}

} // namespace

bool looksLikeDegrees(const Syntax& angle) {
    const Syntax& size = *unsignedPartOf(angle);
    const double value = size.number.value();
    return size.kind == Syntax::Kind::Number && value >= 15 && value <= 360 && size.number.isWhole();
}

const Syntax* degreesIn(const Syntax& tree) {
    if (tree.kind == Syntax::Kind::Call && tree.function >= Op::Sin && tree.function <= Op::Tan &&
        looksLikeDegrees(tree.children[0]))
        return tree.children.data();
    for (const Syntax& child : tree.children)
        if (const Syntax* found = degreesIn(child))
            return found;
    return nullptr;
}

QString degreesHint(const Syntax& number) {
    const double value = unsignedPartOf(number)->number.value();
    return Core::tr("Angles are in radians, so %1 is %2 turns. For degrees, write %1 deg.")
        .arg(brief(value), brief(value / (2 * std::numbers::pi), 2));
}

std::vector<Diagnostic> checkDegrees(const Project& project) {
    std::vector<Diagnostic> warnings;
    const auto check = [&](const Formula& formula, bool isAnAngle = false) {
        if (!formula)
            return;
        if (const Syntax* number =
                isAnAngle && looksLikeDegrees(*formula.tree) ? formula.tree.get() : degreesIn(*formula.tree);
            number != nullptr && isTypedIn(formula, *unsignedPartOf(*number)))
            warnings.push_back({Severity::Warning, formula.place, number->span, degreesHint(*number)});
    };
    for (const Parameter& parameter : project.parameters)
        check(parameter.value, looksLikeAngle(parameter.name, parameter.unit));
    for (const Coordinate& coordinate : project.coordinates) {
        check(coordinate.initial.value, looksLikeAngle(coordinate.name, coordinate.unit));
        check(coordinate.rate.value);
    }
    const Energies& energies = project.energies;
    for (const Formula* energy : {&energies.kinetic, &energies.potential, &energies.lagrangian, &energies.dissipation})
        check(*energy);
    for (const auto* table : {&project.definitions, &project.forces, &project.accelerations, &project.outputs})
        for (const Assignment& entry : *table)
            check(entry.value);
    for (int r = 0; r < project.restraintCount(); ++r)
        check(project.restraint(r).level);
    for (const Frame& frame : project.frames)
        for (const Formula& angle : frame.angles)
            check(angle, true);
    for (const Shape& shape : project.shapes)
        check(shape.angle, true);
    return warnings;
}

} // namespace llab

// A frame is the transform [cos a, −sin a, x; sin a, cos a, y; 0, 0, 1], kept as its three numbers, so that composing
// adds the angles instead of multiplying out their sines.
#include "core/expand/frames.h"

#include "core/formula/names.h"
#include "core/formula/print.h"

namespace llab {
namespace {

/// x, y and angle.
using Transform = std::array<Syntax, 3>;

Syntax sumOf(Syntax a, Syntax b) {
    return Syntax::of(Syntax::Kind::Sum, {std::move(a), std::move(b)});
}

Syntax differenceOf(Syntax a, Syntax b) {
    return sumOf(std::move(a), Syntax::of(Syntax::Kind::Negate, {std::move(b)}));
}

Syntax productOf(std::vector<Syntax> factors) {
    return Syntax::of(Syntax::Kind::Product, std::move(factors));
}

Syntax rateSquared(Syntax value) {
    return Syntax::of(Syntax::Kind::Power, {Syntax::of(Syntax::Kind::Prime, {std::move(value)}), Syntax::constant(2)});
}

std::pair<Syntax, Syntax> turnedBy(const Syntax& angle, const Syntax& x, const Syntax& y) {
    const Syntax cos{.kind = Syntax::Kind::Call, .children = {angle}, .function = Op::Cos};
    const Syntax sin{.kind = Syntax::Kind::Call, .children = {angle}, .function = Op::Sin};
    return {differenceOf(productOf({x, cos}), productOf({y, sin})), sumOf(productOf({x, sin}), productOf({y, cos}))};
}

Formula madeFormula(Syntax tree, const Place& place) {
    QString text = toText(tree);
    return {std::move(text), std::make_shared<const Syntax>(std::move(tree)), place};
}

/// Nothing for the world.
std::optional<Transform> transformOf(const Project& project, const QString& frame, const Place& usedAt) {
    if (indexOf(project.frames, frame) >= 0)
        return Transform{Syntax::named(frame + ".x"), Syntax::named(frame + ".y"), Syntax::named(frame + ".angle")};
    if (frame.isEmpty() || frame == "world")
        return std::nullopt;
    const QString nearest = nearestWord(frame, namesOf(project.frames));
    throw Fault(usedAt, nearest.isEmpty()
                            ? Core::tr("There is no frame called “%1”.").arg(frame.left(60))
                            : Core::tr("There is no frame called “%1”. Did you mean “%2”?").arg(frame, nearest));
}

Transform composed(const Transform& outer, const Transform& inner) {
    const auto [x, y] = turnedBy(outer[2], inner[0], inner[1]);
    return {sumOf(outer[0], x), sumOf(outer[1], y), sumOf(outer[2], inner[2])};
}

void expandFrame(const Project& project, int index, Blueprint& blueprint) {
    using enum Scalar::Quantity;
    const Frame& frame = project.frames[index];
    const auto add = [&](const QString& name, const Formula& value, bool isTyped, Scalar::Quantity quantity) {
        blueprint.scalars.push_back({Named{name, name, frame.place}, value, isTyped, quantity, frame.name, index,
                                     Core::tr("frame %1").arg(frame.name)});
        return Syntax::named(name);
    };
    // No name in a file can have a colon.
    const auto typed = [&](const char* key, const Formula& value, Scalar::Quantity quantity) {
        return value ? add(frame.name + ':' + key, value, true, quantity) : Syntax::constant(0);
    };
    const Syntax mass = typed("mass", frame.mass, Mass);
    const Syntax inertia = typed("inertia", frame.inertia, Inertia);
    Transform own{typed("x", frame.x, Place), typed("y", frame.y, Place), typed("angle", frame.angle, Angle)};
    if (const std::optional<Transform> parent = transformOf(project, frame.parent, frame.place))
        own = composed(*parent, own);
    const Syntax x = add(frame.name + ".x", madeFormula(own[0], frame.place), false, Any);
    const Syntax y = add(frame.name + ".y", madeFormula(own[1], frame.place), false, Any);
    const Syntax angle = add(frame.name + ".angle", madeFormula(own[2], frame.place), false, Any);

    const auto addTerm = [&](EnergyTerm::Kind kind, std::vector<Syntax> factors) {
        blueprint.terms.push_back({kind, madeFormula(productOf(std::move(factors)), frame.place)});
    };
    const Syntax half = Syntax::constant(Number::fraction(1, 2));
    if (frame.mass) {
        addTerm(EnergyTerm::Kind::Kinetic, {half, mass, sumOf(rateSquared(x), rateSquared(y))});
        addTerm(EnergyTerm::Kind::Potential, {mass, typed("gravity", project.energies.gravity, Any), y});
    }
    if (frame.inertia)
        addTerm(EnergyTerm::Kind::Kinetic, {half, inertia, rateSquared(angle)});
}

} // namespace

void expandFrames(const Project& project, Blueprint& blueprint) {
    for (int index = 0; index < std::ssize(project.frames); ++index)
        expandFrame(project, index, blueprint);
}

std::optional<Syntax> measuredIn(const Project& project, const QString& name, const QString& seenFrom,
                                 const Place& usedAt) {
    const QString owner = name.section('.', 0, 0);
    const auto part = QStringList{"x", "y", "angle"}.indexOf(name.section('.', 1));
    if (part < 0 || indexOf(project.frames, owner) < 0)
        return std::nullopt;
    const Transform own = *transformOf(project, owner, usedAt);
    const std::optional<Transform> outer = transformOf(project, seenFrom, usedAt);
    if (!outer)
        return own.at(part);
    // Turning by −a is turning by a with x and y swapped, which shares the frame's own sine and cosine.
    const auto [y, x] = turnedBy((*outer)[2], differenceOf(own[1], (*outer)[1]), differenceOf(own[0], (*outer)[0]));
    return Transform{x, y, differenceOf(own[2], (*outer)[2])}.at(part);
}

std::array<Formula, 3> placementOf(const Project& project, const QString& frame, const Place& usedAt) {
    std::array<Formula, 3> placement;
    if (const std::optional<Transform> transform = transformOf(project, frame, usedAt))
        for (std::size_t i = 0; i < placement.size(); ++i)
            placement.at(i) = madeFormula(transform->at(i), usedAt);
    return placement;
}

} // namespace llab

#include "core/expand/frame_forms.h"

#include "core/formula/names.h"

namespace llab {

FrameForms::FrameForms(const Vocabulary& vocabulary, const QString& name, const Place& usedAt) {
    if (vocabulary.frames.contains(name)) {
        name_ = name;
        kind_ = vocabulary.frames[name];
    } else if (!name.isEmpty() && name != "world") {
        QStringList names = vocabulary.frames.keys();
        names.sort();
        const QString nearest = name.contains('[') ? QString() : nearestWord(name, names);
        throw Fault(usedAt, nearest.isEmpty()
                                ? Core::tr("There is no frame called “%1”.").arg(name.left(60))
                                : Core::tr("There is no frame called “%1”. Did you mean “%2”?").arg(name, nearest));
    }
}

terms::Triple FrameForms::origin() const {
    return isWorld() ? terms::Triple() : terms::partsNamed(name_);
}

Syntax FrameForms::angle() const {
    return isWorld() || !isFlat() ? Syntax() : Syntax::named(name_ + ".angle");
}

terms::Columns FrameForms::axes() const {
    using namespace terms;
    if (!isFlat())
        return {partsNamed(name_ + ".ex"), partsNamed(name_ + ".ey"), partsNamed(name_ + ".ez")};
    const Syntax cos = isWorld() ? whole(1) : call(Op::Cos, angle());
    const Syntax sin = isWorld() ? whole(0) : call(Op::Sin, angle());
    return {Triple{cos, sin}, Triple{-sin, cos}, unitAlong(2)};
}

terms::Triple FrameForms::spin() const {
    return isFlat() ? ownSpin() : terms::partsNamed(name_ + ".spin");
}

terms::Triple FrameForms::ownSpin() const {
    return isFlat() ? terms::Triple{Syntax(), Syntax(), terms::rateOf(angle())} : terms::partsNamed(name_ + ":spin");
}

Syntax FrameForms::mass() const {
    return kind_.hasMass ? Syntax::named(name_ + ":mass") : Syntax();
}

terms::Columns FrameForms::tensor() const {
    using namespace terms;
    if (!kind_.hasInertia)
        return {};
    return {partsNamed(name_ + ":Ix"), partsNamed(name_ + ":Iy"), partsNamed(name_ + ":Iz")};
}

terms::Triple FrameForms::spinMomentum() const {
    using namespace terms;
    return axes() * (tensor() * ownSpin());
}

QStringList FrameForms::parts() {
    return {"x", "y", "z", "angle", "at", "spin", "ex", "ey", "ez"};
}

Syntax FrameForms::measured(const QString& part, const FrameForms& outer) const {
    using namespace terms;
    if (part == "angle")
        return angle() - outer.angle();
    if (part == "spin")
        return asVector(name_ == outer.name_ ? ownSpin() : along(outer.axes(), spin()));
    if (part.startsWith('e'))
        return asVector(along(outer.axes(), axes().at(part[1].unicode() - 'x')));
    Triple place = along(outer.axes(), origin() - outer.origin());
    return part == "at" ? asVector(std::move(place)) : place.at(part[0].unicode() - 'x');
}

terms::Triple totalOfBodies(const Vocabulary& vocabulary, bool isAngular) {
    using namespace terms;
    Triple total;
    for (const QString& name : vocabulary.bodies) {
        const FrameForms body(vocabulary, name, {});
        const Triple momentum = body.mass() * rateOf(body.origin());
        const Triple own = isAngular ? cross(body.origin(), momentum) + body.spinMomentum() : momentum;
        for (std::size_t i = 0; i < total.size(); ++i)
            total.at(i) = std::move(total.at(i)) + own.at(i);
    }
    return total;
}

} // namespace llab

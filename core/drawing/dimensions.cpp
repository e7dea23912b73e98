#include "core/drawing/dimensions.h"

#include "core/drawing/releasing.h"
#include "core/editing/entries.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/typed.h"

#include <QRegularExpression>

namespace llab::drawing {
namespace {

/// Writes a new entry with another friction (0) or restitution (1). It keeps what ruled before.
auto surfaceWriter(const QStringList& names, const std::array<QString, 2>& before, int which) {
    return [=](Scribe& scribe, const QString& formula) {
        std::array values = before;
        values.at(which) = which == 0 ? scribe.asSymbol("mu", Measure::Friction, formula) : formula;
        Literals literals{{"name", stringLiteral(scribe.freshName("contact"))}, {"between", namesLiteral(names)}};
        for (const int key : {0, 1})
            if (!values.at(key).isEmpty())
                literals.emplace_back(key == 0 ? "friction" : "restitution", formulaLiteral(values.at(key)));
        scribe.setText(withItem(scribe.text(), {"surfaces"}, literals));
    };
}

class Dimensioner {
public:
    explicit Dimensioner(const Draft& draft) : draft_(draft) {}

    std::vector<Dimension> all;

    void addGravity() {
        if (draft_.root.find({"dynamics", "gravity", 0}) == nullptr)
            add({"dynamics", "gravity"}, labelFor(Section::Dynamics, "gravity"), Measure::Gravity,
                numberOf(draft_.gravity), {NAN, NAN});
    }

    void addBody(int index) {
        const Body& body = draft_.bodies[index];
        if (!body.isEditable())
            return;
        if (body.kind != PartBody::Kind::Floor) {
            Dimension& mass = addKey(body, "mass", Measure::Mass, body.centre());
            mass.isAlwaysShown = body.hasMass && !body.isLight();
            mass.owner = body.path;
        }
        addSizes(body);
        if (body.numbers.contains("drop"))
            addHanging(index);
        const bool showsAngle = body.kind == PartBody::Kind::Bar || draft_.root.find(body.path + "angle") != nullptr;
        if (showsAngle && body.hangsFrom.size() < 2 && body.kind != PartBody::Kind::Floor && !body.outline.empty()) {
            Dimension& angle = add(body.path + "angle", labelFor(Section::Body, "angle"), Measure::Angle,
                                   tiltOf(draft_, body), body.origin);
            arc(angle, body.kind == PartBody::Kind::Bar ? body.corners()[0] : body.origin, body.angle - angle.value);
        }
        if (body.velocity != Vec2())
            addArrow(body.path + "velocity", labelFor(Section::Body, "velocity"), Measure::Speed, body.velocity,
                     body.centre(), velocityScale * body.velocity);
        if (!body.hasMass && !body.isCurve() && body.hangsFrom.isEmpty())
            for (const int axis : {0, 1})
                addAcceleration(index, axis);
        if (!body.restsOn.isEmpty() && (body.hasMass || draft_.bodies[body.holders[0]].hasMass) &&
            !draft_.hasLink(index, PartLink::Kind::Bead))
            for (const int support : body.holders)
                addFriction(index, support);
    }

    void addLink(const Link& link) {
        if (!link.isEditable())
            return;
        const Vec2 from = draft_.placeOf(link.nodes.front());
        const Vec2 to = draft_.placeOf(link.nodes.back());
        if (link.kind == PartLink::Kind::Spring)
            addKey(link, "stiffness", Measure::Stiffness, 0.5 * (from + to)).isAlwaysShown = true;
        if (link.numbers.contains("length"))
            span(addKey(link, "length", Measure::Length, from), to, from);
        if (link.kind == PartLink::Kind::Spring)
            addStretch(link, 0.75 * to + 0.25 * from);
        if (link.kind >= PartLink::Kind::Rod && link.kind <= PartLink::Kind::Spring && link.nodes.size() == 2)
            addIncline(link);
        if (link.kind == PartLink::Kind::Push && link.vector != Vec2())
            addArrow(link.path + "force", labelFor(Section::Link, "force"), Measure::Force, link.vector, to,
                     draft_.arrowOf(link).second - to);
        for (int b = 0; b < std::ssize(draft_.bodies); ++b)
            if (const Body& body = draft_.bodies[b];
                body.hangsFrom == QStringList{link.name} && body.numbers.contains("drop") && body.isEditable())
                addHanging(b);
    }

    void addStaticFriction(const Located& surface, const QString& support, const Dimension& sliding) {
        const QString typed = surface.item->valueAt({"static"});
        Dimension& own = add(surface.path + "static", Core::tr("Static friction on %1").arg(support), Measure::Friction,
                             typed.isEmpty() ? sliding.value : numberOf(typed), sliding.from);
        own.to = sliding.to;
        own.write = [path = surface.path + "static"](Scribe& scribe, const QString& formula) {
            scribe.set(path, formulaLiteral(scribe.asSymbol("mu_s", Measure::Friction, formula)));
        };
    }

    void addFriction(int one, int other, bool withBounce = false) {
        const Body& first = draft_.bodies[one];
        const Body& second = draft_.bodies[other];
        const QStringList names{first.name, second.name};
        const std::vector<Located> surfaces = entriesOf(draft_.root, groupAt({"surfaces"}));
        const auto between = [](const Located& surface) {
            const Item* list = surface.field("between");
            return list == nullptr ? QStringList()
                                   : QStringList{list->value, list->valueAt({0}), list->valueAt({1})}.filter(
                                         QRegularExpression("."));
        };
        const auto ruling = std::find_if(surfaces.rbegin(), surfaces.rend(), [&](const Located& surface) {
            return std::ranges::all_of(between(surface), [&](const QString& name) { return names.contains(name); });
        });
        const auto ruled = [&](const char* key) {
            return ruling == surfaces.rend() ? QString() : ruling->item->valueAt({key});
        };
        const bool isOwn = ruling != surfaces.rend() && between(*ruling).size() == 2;
        const Vec2 normal = first.restsOn.isEmpty() ? Vec2{0, 1}
                                                    : (first.restsOn.size() > 1 && other == first.holders[1]
                                                           ? second.sides()[0].normal()
                                                           : wayOf(first.angle - tiltOf(draft_, first)).left());
        const Vec2 at = first.kind == PartBody::Kind::Bar
                            ? std::ranges::min(first.corners(), {}, [&](Vec2 end) { return second.distanceTo(end); })
                            : first.centre() - first.depth(normal, first.angle) * normal;
        Dimension& friction =
            add(isOwn ? ruling->path + "friction" : KeyPath(), Core::tr("Friction on %1").arg(second.name),
                Measure::Friction, numberOf(ruled("friction")), at);
        friction.id = "friction " + names.join(' ');
        friction.to = normal;
        friction.isAlwaysShown = isOwn;
        friction.owner = isOwn ? ruling->path : KeyPath();
        const std::array before{ruled("friction"), ruled("restitution")};
        if (!isOwn)
            friction.write = surfaceWriter(names, before, 0);
        else
            addStaticFriction(*ruling, second.name, Dimension(friction));
        if (!withBounce)
            return;
        Dimension& bounce = add(isOwn ? ruling->path + "restitution" : KeyPath(), Core::tr("Bounciness, from 0 to 1"),
                                Measure::Bounce, ruled("restitution").isEmpty() ? 1 : numberOf(ruled("restitution")),
                                0.5 * (first.centre() + second.centre()));
        bounce.id = "bounce " + names.join(' ');
        if (!isOwn)
            bounce.write = surfaceWriter(names, before, 1);
    }

private:
    double numberOf(const QString& formula) const {
        bool isNumber = formula.isEmpty();
        const double value = formula.isEmpty() ? 0 : formula.toDouble(&isNumber);
        return isNumber ? value : draft_.parameters.value(spelledOut(formula), NAN);
    }

    Dimension& add(const KeyPath& path, const QString& label, Measure measure, double value, Vec2 at) {
        const auto write = [path](Scribe& scribe, const QString& formula) {
            scribe.set(path, formulaLiteral(formula));
        };
        return all.emplace_back(Dimension{placeKey(path), label, measure,
                                          path.empty() ? QString() : draft_.root.valueAt(path), value, write,
                                          Dimension::Form::Note, at});
    }

    Dimension& addKey(const Part& part, const char* key, Measure measure, Vec2 at) {
        const Section section = part.path[0] == PathStep("links") ? Section::Link : Section::Body;
        return add(part.path + key, labelFor(section, key), measure, part.numbers.value(key, NAN), at);
    }

    static void span(Dimension& dimension, Vec2 from, Vec2 to) {
        std::tie(dimension.form, dimension.from, dimension.to) = std::tuple(Dimension::Form::Span, from, to);
    }
    static void arc(Dimension& dimension, Vec2 vertex, double start) {
        std::tie(dimension.form, dimension.from, dimension.to) = std::tuple(Dimension::Form::Arc, vertex, wayOf(start));
    }

    void addSizes(const Body& body) {
        const std::vector<Vec2> corners = body.corners();
        if (body.isRound())
            span(addKey(body, "radius", Measure::Length, {}), body.origin + Vec2{0, body.radius},
                 body.origin + Vec2{body.radius, body.radius});
        if (body.kind == PartBody::Kind::Block && draft_.root.find(body.path + "size" + 1) != nullptr) {
            span(add(body.path + "size" + 0, Core::tr("Width"), Measure::Length, body.numbers["width"], {}), corners[3],
                 corners[2]);
            span(add(body.path + "size" + 1, Core::tr("Height"), Measure::Length, body.numbers["height"], {}),
                 corners[0], corners[3]);
        }
        if (body.kind == PartBody::Kind::Bar && draft_.root.find(body.path + "length") != nullptr)
            span(addKey(body, "length", Measure::Length, {}), corners[0], corners[1]);
        if (const QString radius = Polar::of(draft_.root.find(body.path + "path"), {}).size;
            body.isCurve() && draft_.parameters.contains(radius)) {
            Dimension& own = add({}, labelFor(Section::Body, "radius"), Measure::Length, draft_.parameters[radius], {});
            span(own, body.origin, corners[corners.size() / 3]);
            own.id = placeKey(body.path + "path");
            own.formula = radius;
            own.write = [path = body.path + "path", polar = Polar::of(draft_.root.find(body.path + "path"), {})](
                            Scribe& scribe, const QString& formula) {
                scribe.set(path, Polar{formula, polar.angle}.literal());
            };
        }
        if (body.kind != PartBody::Kind::Slope)
            return;
        span(addKey(body, "length", Measure::Length, {}), corners[body.isMirrored ? 2 : 0],
             corners[body.isMirrored ? 0 : 2]);
        arc(addKey(body, "incline", Measure::Incline, {}), body.origin,
            body.angle + (body.isMirrored ? halfTurn - body.numbers["incline"] : 0));
    }

    void addStretch(const Link& spring, Vec2 at) {
        Dimension& stretch = addKey(spring, "stretch", Measure::Stretch, at);
        if (spring.numbers.contains("stretch"))
            return;
        stretch.value = draft_.lengthOf(spring) - spring.numbers.value("length", draft_.lengthOf(spring));
        stretch.write = [path = spring.path](Scribe& scribe, const QString& formula) {
            scribe.remove(path, {"length"});
            scribe.set(path + "stretch", formulaLiteral(scribe.asSymbol("d", Measure::Stretch, formula)));
        };
    }

    /// Of a body that has no mass, as the floor of a lift. It is a term of its place.
    void addAcceleration(int index, int axis) {
        static const QRegularExpression driven(R"(^(.*) \+ \((.*)\) t\^2/2$)");
        const Body& body = draft_.bodies[index];
        const QString typed = driven.match(draft_.root.valueAt(body.path + "at" + axis)).captured(2);
        Dimension& own = add({}, axis == 0 ? Core::tr("Acceleration to the right") : Core::tr("Acceleration upwards"),
                             Measure::Acceleration, numberOf(typed), body.centre());
        own.id = placeKey(body.path + "at" + axis);
        own.formula = typed;
        own.write = [index, axis](Scribe& scribe, const QString& formula) {
            const Body& driver = scribe.draft().bodies[index];
            const Item* list = scribe.draft().root.find(driver.path + "at");
            QStringList place{numberText(driver.origin.x), numberText(driver.origin.y)};
            if (list != nullptr && list->children.size() == 2)
                place = {list->valueAt({0}), list->valueAt({1})};
            const QRegularExpressionMatch before = driven.match(place[axis]);
            place[axis] = before.hasMatch() ? before.captured(1) : place[axis];
            if (formula != "0")
                place[axis] += QString(" + (%1) t^2/2").arg(scribe.asSymbol("a", Measure::Acceleration, formula));
            if (!driver.isFree())
                release(scribe, driver);
            scribe.set(driver.path + "at", listLiteral({formulaLiteral(place[0]), formulaLiteral(place[1])}));
        };
    }

    void addIncline(const Link& link) {
        const auto isFixed = [this](const Node& node) {
            return node.body < 0 || draft_.bodies[node.body].kind == PartBody::Kind::Floor;
        };
        const Node& fixed = link.nodes[isFixed(link.nodes[0]) ? 0 : 1];
        const Node& held = link.nodes[isFixed(link.nodes[0]) ? 1 : 0];
        const Vec2 way = draft_.placeOf(fixed) - draft_.placeOf(held);
        if (!isFixed(fixed) || isFixed(held) || std::abs(way.x) < 1e-6 || std::abs(way.y) < 1e-6 ||
            draft_.bodies[held.body].hangsFrom.contains(link.name))
            return;
        const double rise = std::atan(way.y / std::abs(way.x));
        arc(add(link.path + "incline", labelFor(Section::Link, "incline"), Measure::Angle, rise, {}),
            draft_.placeOf(held), way.x > 0 ? 0 : halfTurn - rise);
    }

    void addHanging(int index) {
        const Body& body = draft_.bodies[index];
        const Link& link = draft_.links.at(indexOf(draft_.links, body.hangsFrom[0]));
        const Vec2 down = wayOf(body.numbers.value("swing") - halfTurn / 2);
        const Vec2 end = draft_.placeOf(*std::ranges::find(link.nodes, index, &Node::body));
        const Vec2 top = end - body.numbers["drop"] * down;
        Dimension& drop = addKey(body, "drop", Measure::Length, {});
        span(drop, top, end);
        drop.label = link.nodes.size() == 2 && link.kind != PartLink::Kind::Spring ? labelFor(Section::Link, "length")
                                                                                   : drop.label;
        Dimension& swing = addKey(body, "swing", Measure::Angle, {});
        swing.value = body.numbers.value("swing");
        arc(swing, top, -halfTurn / 2);
    }

    void addArrow(const KeyPath& path, const QString& label, Measure measure, Vec2 value, Vec2 tail, Vec2 drawn) {
        const Polar polar = Polar::of(draft_.root.find(path), value);
        Dimension& size = add(path + 0, label, measure, value.length(), tail + drawn);
        size.formula = polar.size;
        size.to = drawn.unit();
        size.write = [=](Scribe& scribe, const QString& formula) {
            scribe.set(path, Polar{formula, polar.angle}.literal());
        };
        Dimension& angle = add(path + 1, Core::tr("Its direction"), Measure::Angle, angleOf(value), tail);
        angle.formula = polar.angle;
        angle.write = [=](Scribe& scribe, const QString& formula) {
            scribe.set(path, Polar{polar.size, formula}.literal());
        };
        arc(angle, tail, 0);
    }

    const Draft& draft_;
};

/// A number with or without its unit, as a formula. Any other formula stays.
QString typedMeasure(QString typed, Measure measure) {
    struct Multiple {
        const char* of;
        const char* unit;
        double size;
    };
    constexpr auto multiples = std::to_array<Multiple>({{"m", "mm", 1e-3},
                                                        {"m", "cm", 1e-2},
                                                        {"m", "km", 1e3},
                                                        {"kg", "g", 1e-3},
                                                        {"m/s", "km/h", 1 / 3.6},
                                                        {"m/s", "cm/s", 1e-2},
                                                        {"N", "kN", 1e3},
                                                        {"N/m", "N/cm", 1e2},
                                                        {"N/m", "kN/m", 1e3}});
    for (const Multiple& multiple : multiples) {
        bool isNumber = false;
        const QString bare = withoutUnit(typed, multiple.unit);
        const double number = formulaFromField(bare).replace(u'−', '-').toDouble(&isNumber);
        if (isNumber && bare != typed && unitOf(measure) == multiple.of)
            return brief(number * multiple.size, 13);
    }
    if (!isAngle(measure))
        typed = withoutUnit(typed, unitOf(measure));
    typed = formulaFromField(typed).replace(u'−', '-');
    bool isNumber = false;
    const QString bare = QString(typed).remove(u'°').trimmed();
    bare.toDouble(&isNumber);
    return isNumber && isAngle(measure) ? bare + " deg" : typed;
}

} // namespace

QString Dimension::symbol(const Draft& draft) const {
    return draft.parameters.contains(spelledOut(formula.trimmed())) ? formula.trimmed() : QString();
}

QString Dimension::valueText() const {
    return std::isfinite(value) ? brief(std::round((isAngle(measure) ? value / degree : value) * 1e9) / 1e9 + 0.0)
                                : formula;
}

QString Dimension::unitText() const {
    return isAngle(measure) ? QString(u'°') : displayedUnit(unitOf(measure));
}

std::vector<Dimension> dimensionsOf(const Draft& draft, const Selection& parts) {
    Dimensioner dimensioner(draft);
    if (parts.empty() && draft.isReadable)
        dimensioner.addGravity();
    if (parts.size() == 1 && draft.bodyAt(parts[0]) >= 0)
        dimensioner.addBody(draft.bodyAt(parts[0]));
    if (parts.size() == 1 && draft.linkAt(parts[0]) >= 0)
        dimensioner.addLink(draft.links[draft.linkAt(parts[0])]);
    if (parts.size() == 2) {
        int one = draft.bodyAt(parts[0]);
        int other = draft.bodyAt(parts[1]);
        if (one >= 0 && other >= 0 && (!draft.bodies[one].hasMass || draft.follows(other, one)))
            std::swap(one, other);
        if (one >= 0 && other >= 0 && draft.bodies[one].isEditable() && draft.bodies[other].isEditable())
            dimensioner.addFriction(one, other, true);
    }
    return std::move(dimensioner.all);
}

std::vector<Dimension> shownDimensions(const Draft& draft, const Selection& parts) {
    constexpr std::size_t mostLabelled = 24;
    std::vector<Dimension> shown = dimensionsOf(draft, parts);
    std::erase_if(shown, [](const Dimension& own) {
        return own.formula.isEmpty() && (own.measure == Measure::Mass || own.measure >= Measure::Stretch ||
                                         own.id.endsWith("swing") || own.id.endsWith("static"));
    });
    Dimensioner dimensioner(draft);
    dimensioner.addGravity();
    for (int b = 0; b < std::ssize(draft.bodies) && draft.bodies.size() <= mostLabelled; ++b)
        dimensioner.addBody(b);
    for (const Link& link : draft.bodies.size() <= mostLabelled ? draft.links : std::vector<Link>())
        dimensioner.addLink(link);
    for (Dimension& other : dimensioner.all) {
        const bool isRestLength = other.id.startsWith("links") && other.measure == Measure::Length;
        const bool isSymbol = !other.symbol(draft).isEmpty() && !isRestLength;
        if ((other.isAlwaysShown || isSymbol || other.measure == Measure::Gravity) &&
            std::ranges::find(shown, other.id, &Dimension::id) == shown.end()) {
            other.isAlwaysShown = true;
            shown.push_back(std::move(other));
        }
    }
    std::ranges::stable_sort(
        shown, {}, [](const Dimension& own) { return own.form == Dimension::Form::Note; }); // a note can go anywhere
    return shown;
}

QString withDimension(const Draft& draft, const Dimension& dimension, const QString& typed) {
    Scribe scribe(draft);
    if (typed.trimmed().isEmpty()) {
        if (!dimension.owner.empty() && dimension.measure == Measure::Mass)
            scribe.remove(dimension.owner, {"mass", "inertia", "velocity", "spin"});
        scribe.dropIdleSymbols();
        return scribe.text();
    }
    const QString before = dimension.symbol(draft);
    const QString left = spelledOut(typed.section('=', 0, 0).trimmed());
    const bool namesIt = isName(left) && !isReserved(left) && !left.contains('.');
    if (typed.contains('=') && !namesIt)
        throw Fault(
            {},
            Core::tr("“%1” cannot be a name. Use letters, digits and _, starting with a letter.").arg(left.left(60)));
    const QString formula =
        namesIt && !typed.contains('=') ? QString() : typedMeasure(typed.section('=', -1).trimmed(), dimension.measure);
    if (namesIt && !scribe.isTaken(left) && !before.isEmpty() && draft.root.find({"parameters", before}) != nullptr) {
        const KeyPath path{"parameters", before};
        scribe.setText(withName(draft.text, {&groupAt({"parameters"}), path, draft.root.find(path)}, left));
    } else if (namesIt) {
        if (!scribe.isTaken(left))
            scribe.addSymbol(left, dimension.measure, std::isfinite(dimension.value) ? dimension.value : 1);
        dimension.write(scribe, left);
    }
    if (formula.isEmpty()) {
        scribe.dropIdleSymbols();
        return scribe.text();
    }
    std::vector<const Syntax*> names;
    const Formula parsed = parseFormula(formula);
    collectNames(*parsed.tree, names);
    const bool isNumber = std::ranges::all_of(names, [](const Syntax* name) { return isReserved(name->name); });
    for (const Syntax* name : names)
        if (!scribe.isTaken(name->name))
            throw Fault(
                {},
                Core::tr("“%1” is not defined. To make a symbol, type its name alone, or as %1 = 2.").arg(name->name));
    const QString symbol = namesIt ? left : (isNumber ? before : QString());
    if (const QString& value = formula; symbol.isEmpty() || !scribe.setSymbol(symbol, value)) {
        // A mass is always wanted in the equations by its letter.
        const bool wantsSymbol = dimension.measure == Measure::Mass && isNumber && formula.toDouble() > 0 &&
                                 dimension.formula.toDouble() == 0;
        dimension.write(scribe, wantsSymbol ? scribe.newSymbol("m", Measure::Mass, formula.toDouble()) : formula);
    }
    scribe.dropIdleSymbols();
    return scribe.text();
}

} // namespace llab::drawing

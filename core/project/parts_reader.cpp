#include "core/project/parts_reader.h"

#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/project/scene_reader.h"

namespace llab {
namespace {

void checkPartName(const Named& named) {
    if (!isName(stemOfKey(named.key)) || named.name == "world" || isReserved(named.name))
        throw Fault(named.place, Core::tr("“%1” cannot be a name. Use letters, digits and _, starting with a letter.")
                                     .arg(named.key.left(60)));
}

/// Two formulas, or one that is a vector.
PointFormula readPlanar(const Field& field) {
    return !field || field.isText() ? field.point() : field.pair();
}

void readRelations(const Field& table, PartBody& body) {
    for (const auto& [one, other] : {std::pair{"at", "rests_on"}, {"at", "hangs_from"}, {"rests_on", "hangs_from"}})
        if (table[one] && table[other])
            throw Fault(table[other].place(), Core::tr("Give either %1 or %2, not both.").arg(one, other));
    for (const auto& [key, needed] : {std::pair{"along", "rests_on"}, {"drop", "hangs_from"}, {"swing", "hangs_from"}})
        if (table[key] && !table[needed])
            throw Fault(table[key].place(), Core::tr("The key “%1” needs %2 beside it.").arg(key, needed));
    const auto read = [&](const char* key) {
        std::vector<Named> names;
        for (const Field& name : table[key].isText() ? std::vector{table[key]} : table[key].items())
            names.push_back({spelledOut(name.text().trimmed()), name.text(), name.place()});
        if (names.size() > 2)
            throw Fault(table[key].place(), Core::tr("One name or two are expected here."));
        return names;
    };
    body.restsOn = read("rests_on");
    body.hangsFrom = read("hangs_from");
    body.along = table["along"].formula();
    body.drop = table["drop"].formula();
    body.swing = table["swing"].formula();
    body.isMirrored = table["mirrored"].flag();
    if (body.along && body.restsOn.size() > 1)
        throw Fault(body.along.place,
                    Core::tr("Two surfaces decide where “%1” rests, so leave “along” out.").arg(body.name));
}

PartBody readBody(const Field& entry) {
    const Field kind = entry.as(Section::Body).required("kind");
    PartBody body{entry.named(), static_cast<PartBody::Kind>(choose(kind.text(), bodyNames(), kind.place()))};
    checkPartName(body);
    const Field table = entry.as(Section::Body, keysOf(body.kind));
    readRelations(table, body);
    const bool maySpan = body.kind == PartBody::Kind::Bar && body.hangsFrom.size() == 2;
    for (const char* key : {"radius", "length", "incline", "size", "points", "path"})
        if (keysOf(body.kind).contains(key) && !maySpan)
            table.required(key);
    body.incline = table["incline"].formula();
    for (const char* key : {"inertia", "velocity", "spin"})
        if (table[key] && !table["mass"])
            throw Fault(table[key].place(), Core::tr("The key “%1” needs %2 beside it.").arg(key, "mass"));
    body.radius = table["radius"].formula();
    body.length = table["length"].formula();
    body.size = readPlanar(table["size"]);
    std::ranges::transform(table["points"].items(), std::back_inserter(body.points), readPlanar);
    if (table["points"] && (body.points.size() < 3 || body.points.size() > limits::corners))
        throw Fault(table["points"].place(), Core::tr("A polygon has from 3 to %1 points.").arg(limits::corners));
    body.path = readPlanar(table["path"]);
    body.mass = table["mass"].formula();
    body.inertia = table["inertia"].formula();
    body.at = readPlanar(table["at"]);
    body.angle = table["angle"].formula();
    body.velocity = readPlanar(table["velocity"]);
    body.spin = table["spin"].formula();
    body.isSolid = table["solid"].flag(true);
    body.color = readColor(table["color"]);
    return body;
}

PartPoint readPartPoint(const Field& field, bool mayTurn = false) {
    PartPoint point{field.place()};
    if (!field.isTable()) {
        point.isLoneText = field.isText();
        point.name = field.isText() ? spelledOut(field.text().trimmed()) : QString();
        point.at = readPlanar(field);
        return point;
    }
    const Field table =
        field.as(Section::PartPoint, mayTurn ? keysOf(Section::PartPoint) : QStringList{"on", "at", "parallel"});
    point.name = spelledOut(table.required("on").text().trimmed());
    point.at = readPlanar(table["at"]);
    point.isParallel = table["parallel"].flag();
    if (const Field turn = table["turn"]) {
        if (table["at"])
            throw Fault(turn.place(), Core::tr("Give either %1 or %2, not both.").arg("at", "turn"));
        point.turn = choose(turn.text(), turnNames(), turn.place()) == 0 ? -1 : 1;
    }
    return point;
}

/// One with no name goes by its kind and its number.
Named nameOfListed(const Field& table, const QString& stem, std::size_t index) {
    const Field name = table["name"];
    Named named = name ? Field::namedBy(name.text(), name.place()) : Named{stem + ' ' + QString::number(index + 1)};
    if (name)
        checkPartName(named);
    named.place = table.place();
    return named;
}

PartLink readLink(const Field& item, std::size_t index) {
    using enum PartLink::Kind;
    const Field word = item.as(Section::Link).required("kind");
    const auto kind = static_cast<PartLink::Kind>(choose(word.text(), linkNames(), word.place()));
    const Field table = item.as(Section::Link, keysOf(kind));
    PartLink link{nameOfListed(table, linkNames()[static_cast<int>(kind)], index), kind,
                  static_cast<bool>(table["name"])};
    link.from = readPartPoint(kind == Push ? table["from"] : table.required("from"));
    link.to = readPartPoint(table.required("to"));
    for (const Field& point : table["via"].items())
        link.via.push_back(readPartPoint(point, true));
    link.length = table["length"].formula();
    link.incline = table["incline"].formula();
    link.stiffness = (kind == Spring ? table.required("stiffness") : table["stiffness"]).formula();
    if (table["length"] && table["stretch"])
        throw Fault(table["stretch"].place(), Core::tr("Give either %1 or %2, not both.").arg("length", "stretch"));
    link.stretch = table["stretch"].formula();
    link.onlyPushes = table["only_pushes"].flag();
    link.damping = table["damping"].formula();
    link.speed = table["speed"].formula();
    link.friction = (table["static"] ? table.required("friction") : table["friction"]).formula();
    link.staticFriction = table["static"] ? table["static"].formula() : link.friction;
    link.direction = readPlanar(kind == Slider ? table.required("direction") : table["direction"]);
    link.force = readPlanar(table["force"]);
    link.torque = table["torque"].formula();
    link.repeat = table["for"].parsed(Grammar::Ranges);
    return link;
}

PartSurface readSurface(const Field& table, std::size_t index) {
    PartSurface surface{nameOfListed(table, "surface", index), static_cast<bool>(table["name"])};
    const Field between = table["between"];
    for (const Field& name : between.isText() ? std::vector{between} : between.items())
        surface.between.push_back(Field::namedBy(name.text().trimmed(), name.place()));
    if (surface.between.size() > 2)
        throw Fault(between.place(), Core::tr("A surface is between two bodies. One name means that body with all "
                                              "others, and none means every pair."));
    surface.friction = table["friction"].formula();
    surface.staticFriction = table["static"] ? table["static"].formula() : surface.friction;
    surface.restitution = table["restitution"].formula();
    surface.sticks = table["sticks"].flag();
    if (surface.sticks && surface.between.size() != 2)
        throw Fault(table["sticks"].place(), Core::tr("Name the two bodies that stick together, in “between”."));
    surface.repeat = table["for"].parsed(Grammar::Ranges);
    return surface;
}

} // namespace

void readParts(const Field& file, Project& project) {
    for (const Field& entry : file["bodies"].entries())
        project.bodies.push_back(readBody(entry));
    for (const Field& item : file["links"].items())
        project.links.push_back(readLink(item, project.links.size()));
    for (const Field& item : file["surfaces"].items())
        project.surfaces.push_back(readSurface(item.as(Section::Surface), project.surfaces.size()));
    if (!project.bodies.empty() && file["accelerations"])
        throw Fault(file["accelerations"].place(),
                    Core::tr("Give either %1 or %2, not both.").arg("[bodies]", "[accelerations]"));
}

} // namespace llab

#include "core/project/reader.h"

#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/project/analysis_reader.h"
#include "core/project/classwork_reader.h"
#include "core/project/frame_reader.h"
#include "core/project/parts_reader.h"
#include "core/project/ramps_reader.h"
#include "core/project/scene_reader.h"

#include <QHash>

namespace llab {
namespace {

/// A set of names in which each may stand once.
class Names {
public:
    /// A family's members are claimed once they are written out.
    Named claim(const QString& key, const Place& place, bool mayBeFunction = false) {
        Named named = Field::namedBy(key, place);
        const Syntax::Kind form = named.pattern ? named.pattern->kind : Syntax::Kind::Name;
        const bool isFunction = mayBeFunction && form == Syntax::Kind::Application;
        const bool isMember = form == Syntax::Kind::Index && named.pattern->children[0].kind == Syntax::Kind::Name;
        if (!isName(isFunction || isMember ? stemOfKey(key) : named.name))
            throw Fault(place, Core::tr("“%1” cannot be a name. Use letters, digits and _, starting with a letter.")
                                   .arg(key.left(60)));
        if (isMember)
            return named;
        named.name = stemOfKey(key);
        if (lines_.contains(named.name))
            throw Fault(place, Core::tr("The name “%1” is already used on line %2.")
                                   .arg(named.name, QString::number(lines_[named.name])));
        lines_.insert(named.name, place.line);
        return named;
    }

    /// For a name that formulas use on its own.
    Named claim(const Field& entry, bool mayBeFunction = false) {
        if (isReserved(stemOfKey(entry.key())))
            throw Fault(
                entry.place(),
                Core::tr("The name “%1” is taken: t, pi, deg and the functions keep their meanings. Choose another.")
                    .arg(stemOfKey(entry.key())));
        return claim(entry.key(), entry.place(), mayBeFunction);
    }

    Named claimNameOf(const Field& table) {
        const Field name = table.required("name");
        Named named = claim(name.text(), name.place());
        named.place = table.place();
        return named;
    }

private:
    QHash<QString, int> lines_;
};

void checkFormat(const Field& field) {
    const Formula format = field.formula();
    if (!format)
        return;
    if (format.tree->kind != Syntax::Kind::Number || format.tree->number.value() < 1)
        throw Fault(field.place(), Core::tr("The format is a whole number, from 1."));
    if (format.tree->number.value() > currentFormat)
        throw Fault(field.place(),
                    Core::tr("This file has format %1, from a later release. This program reads up to format %2.")
                        .arg(format.text)
                        .arg(currentFormat));
}

Parameter readParameter(const Field& entry, Names& names) {
    Parameter parameter{names.claim(entry)};
    if (!entry.isTable()) {
        parameter.value = entry.formula();
        return parameter;
    }
    const Field table = entry.as(Section::Parameter);
    parameter.value = table.required("value").formula();
    parameter.min = table["min"].formula();
    parameter.max = table["max"].formula();
    parameter.unit = table["unit"].text();
    parameter.about = table["about"].text();
    parameter.draw = table["draw"].formulas();
    return parameter;
}

Start readStart(const Field& field) {
    const bool isAuto = field.isText() && field.text().trimmed() == "auto";
    return {isAuto ? numberFormula(0, field.place()) : field.formula(), isAuto};
}

Coordinate readCoordinate(const Field& entry, Names& names) {
    const Field table = (entry.isTable() ? entry : Field(nullptr, entry.place())).as(Section::Coordinate);
    if (table["rate"] && table["momentum"])
        throw Fault(table["momentum"].place(), Core::tr("Give either the rate or the momentum, not both."));
    return {names.claim(entry),       readStart(entry.isTable() ? table["initial"] : entry),
            readStart(table["rate"]), table["unit"].text(),
            table["about"].text(),    table["momentum"].formula(),
            table["min"].formula(),   table["max"].formula()};
}

Variable readVariable(const Field& table, Names& names) {
    return {names.claim(table), table["initial"].formula(), table.required("change").formula(), table["unit"].text(),
            table["about"].text()};
}

LookupTable readTable(const Field& table, Names& names) {
    LookupTable read{names.claim(table)};
    if (read.pattern)
        throw Fault(read.place, Core::tr("A table cannot be a family."));
    for (const Field& point : table.required("points").items()) {
        const PointFormula pair = point.pair();
        read.points.push_back({pair[0], pair[1]});
    }
    if (read.points.size() < 2 || read.points.size() > limits::tablePoints)
        throw Fault(table["points"].place(), Core::tr("A table has from 2 to %1 points.").arg(limits::tablePoints));
    read.isSpline = table["between"] && choose(table["between"].text(), betweenNames(), table["between"].place()) == 1;
    return read;
}

FunctionEntry readFunction(Named named, const Field& entry) {
    FunctionEntry function{std::move(named), {}, entry.formula()};
    for (const Syntax& argument : function.pattern->children) {
        if (argument.kind != Syntax::Kind::Name || !isName(argument.name) || function.arguments.contains(argument.name))
            throw Fault(function.place,
                        Core::tr("A function's arguments are names that differ, as in U(r) or f(x, y)."));
        function.arguments << argument.name;
    }
    return function;
}

Assignment readOutput(const Field& entry, Section section, Names& names) {
    const Grammar grammar = section == Section::Result ? Grammar::Result : Grammar::Formula;
    if (!entry.isTable())
        return {names.claim(entry), entry.parsed(grammar)};
    const Field table = entry.as(section);
    return {names.claim(entry), table.required("value").parsed(grammar), table["unit"].text()};
}

/// A table whose keys are coordinates.
std::vector<Assignment> readPerCoordinate(const Field& table) {
    Names names;
    std::vector<Assignment> assignments;
    for (const Field& entry : table.entries())
        assignments.push_back({isName(stemOfKey(entry.key())) ? names.claim(entry.key(), entry.place()) : entry.named(),
                               entry.formula()});
    return assignments;
}

Energies readEnergies(const Field& table) {
    Energies energies{Placed{table.place()},         table["kinetic"].formula(),     table["potential"].formula(),
                      table["lagrangian"].formula(), table["dissipation"].formula(), table["gravity"].formula(),
                      table["hamiltonian"].formula()};
    if (energies.hamiltonian && (energies.lagrangian || energies.kinetic || energies.potential))
        throw Fault(energies.hamiltonian.place,
                    Core::tr("A hamiltonian takes the place of the other energies. Give one or the other."));
    if (energies.lagrangian && (energies.kinetic || energies.potential))
        throw Fault(energies.lagrangian.place,
                    Core::tr("Give either a lagrangian, or kinetic and potential, not both."));
    return energies;
}

void checkAccelerations(const Field& file, const Project& project) {
    for (const char* rival : {"dynamics", "forces"})
        if (file[rival])
            throw Fault(file[rival].place(),
                        Core::tr("[accelerations] replaces [dynamics] and [forces]. Give one or the other."));
    if (project.accelerations.empty() && !project.coordinates.empty())
        throw Fault(file["accelerations"].place(),
                    Core::tr("The acceleration of %1 is missing.").arg(project.coordinates[0].name));
    for (const Frame& frame : project.frames)
        if (frame.mass || frame.hasInertia())
            throw Fault(
                frame.place,
                Core::tr(
                    "A frame's mass or inertia has no effect beside [accelerations]. Remove it, or use [dynamics]."));
}

RestraintEntry readRestraint(const Field& item, Section section, Names& names) {
    const Field table = item.as(section);
    RestraintEntry restraint{names.claimNameOf(table)};
    if (section == Section::Contact) {
        restraint.level = table.required("gap").formula();
        restraint.restitution = table["restitution"].formula();
    } else {
        restraint.level = parseEquation(table.required("equation").text(), table["equation"].place());
    }
    restraint.unit = table["unit"].text();
    if (table["at"])
        restraint.at = table["at"].point();
    if (table["friction"] || table["static"] || table["slip"]) {
        restraint.friction = table.required("friction").formula();
        restraint.staticFriction = table["static"] ? table["static"].formula() : restraint.friction;
        if (!table["slip"])
            throw Fault(table["friction"].place(),
                        Core::tr("Friction needs a slip: the speed at which “%1” slides, such as slip = \"x'\".")
                            .arg(restraint.name));
        restraint.slips = table["slip"].formulas();
        if (restraint.slips.empty() || restraint.slips.size() > 2)
            throw Fault(table["slip"].place(),
                        Core::tr("A slip is one speed, or a list of two for friction over a plane."));
    }
    restraint.isActive = section == Section::Contact || table["active"].flag(true);
    restraint.repeat = table["for"].parsed(Grammar::Ranges);
    return restraint;
}

const Method* readMethod(const Field& field) {
    return field ? choose(field.text(), methods(), field.place()) : nullptr;
}

Twin readTwin(const Field& table, Names& names) {
    return {names.claimNameOf(table), table["set"].sets(), readMethod(table["method"]), table["step"].formula(),
            table["for"].parsed(Grammar::Ranges)};
}

/// One name, or a list of them.
std::vector<Named> readConstraintNames(const Field& field) {
    std::vector<Named> found;
    for (const Field& name : field.isText() ? std::vector{field} : field.items())
        found.push_back(Field::namedBy(name.text(), name.place()));
    return found;
}

Trigger readTrigger(const Field& table, Names& names) {
    Trigger trigger{names.claimNameOf(table), table.required("when").parsed(Grammar::Condition), table["set"].sets()};
    trigger.repeat = table["for"].parsed(Grammar::Ranges);
    trigger.released = readConstraintNames(table["release"]);
    trigger.engaged = readConstraintNames(table["engage"]);
    return trigger;
}

RunSettings readRun(const Field& table) {
    return {table["duration"].formula(),
            table["sample"].formula(),
            table["step"].formula(),
            table["tolerance"].formula(),
            table["speed"].formula(),
            table["method"] ? readMethod(table["method"]) : methods().front(),
            table["until"].parsed(Grammar::Condition),
            table["ends_early"].flag(),
            table["ends_early"].place()};
}

void readQuantities(const Field& file, Project& project) {
    Names names;
    for (const Field& entry : file["parameters"].entries())
        project.parameters.push_back(readParameter(entry, names));
    for (const Field& entry : file["coordinates"].entries())
        project.coordinates.push_back(readCoordinate(entry, names));
    for (const Field& entry : file["variables"].entries())
        project.variables.push_back(readVariable(entry.as(Section::Variable), names));
    const auto isFree = [](const Field& frame) { return frame.isTable() && frame["free"].flag(); };
    const bool lacksMovers = project.coordinates.empty() && project.variables.empty() && !project.ramps &&
                             project.bodies.empty() && std::ranges::none_of(file["frames"].entries(), isFree);
    project.isStill = lacksMovers && !file["analyses"].items().empty() && !file["dynamics"] && !file["accelerations"];
    if (project.isStill)
        project.coordinates.push_back({Named{"still", "still", {}, Named::Origin::Derived}});
    else if (lacksMovers)
        throw Fault(file["coordinates"].place(),
                    Core::tr("Nothing can move: the project needs at least one coordinate."));
    for (const Field& entry : file["definitions"].entries()) {
        Named named = names.claim(entry, true);
        if (named.pattern && named.pattern->kind == Syntax::Kind::Application)
            project.functions.push_back(readFunction(std::move(named), entry));
        else
            project.definitions.push_back({std::move(named), entry.formula()});
    }
    for (const Field& entry : file["tables"].entries())
        project.tables.push_back(readTable(entry.as(Section::Table), names));
    for (const Field& entry : file["outputs"].entries())
        project.outputs.push_back(readOutput(entry, Section::Output, names));
    Names results;
    for (const Field& entry : file["results"].entries())
        project.results.push_back(readOutput(entry, Section::Result, results));
}

void readMechanics(const Field& file, Project& project) {
    project.energies = readEnergies(file["dynamics"].as(Section::Dynamics));
    project.forces = readPerCoordinate(file["forces"]);
    project.accelerations = readPerCoordinate(file["accelerations"]);
    Names frames;
    for (const Field& entry : file["frames"].entries())
        project.frames.push_back(readFrame(entry.as(Section::Frame), frames.claim(entry.key(), entry.place())));
    Names restraints;
    for (const Field& item : file["constraints"].items())
        project.constraints.push_back(readRestraint(item, Section::Constraint, restraints));
    for (const Field& item : file["contacts"].items())
        project.contacts.push_back(readRestraint(item, Section::Contact, restraints));
    Names triggers;
    for (const Field& item : file["triggers"].items())
        project.triggers.push_back(readTrigger(item.as(Section::Trigger), triggers));
    if (file["accelerations"])
        checkAccelerations(file, project);
    if (project.isStill)
        project.accelerations = {Assignment{project.coordinates[0], numberFormula(0)}};
}

void readTwins(const Field& file, Project& project) {
    Names names;
    for (const Field& item : file["twins"].items()) {
        if (project.twins.size() == limits::twins)
            throw Fault(item.place(), Core::tr("There are more twins than the limit of %1.").arg(limits::twins));
        project.twins.push_back(readTwin(item.as(Section::Twin), names));
        if (indexOf(project.frames, project.twins.back().name) >= 0)
            throw Fault(
                item.place(),
                Core::tr("A frame is already called “%1”. Give the twin another name.").arg(project.twins.back().name));
    }
}

} // namespace

Project readProject(const QString& text) {
    RowStore rows;
    const QString folded = rows.folded(text, RowStore::Lines::Kept);
    return readProject(folded, rows);
}

Project readProject(const QString& text, const RowStore& rows) {
    const toml::table root = parseToml(text);
    const Field unchecked(&root, {{}, 1});
    checkFormat(unchecked["format"]); // first, since a later format will have keys that are unknown here
    const Field file = unchecked.as(Section::File);

    Project project;
    project.title = file["title"].text();
    project.notes = file["notes"].text();
    project.notesPlace = file["notes"].place();
    project.summary = file["summary"].text();
    project.keywords = file["keywords"].text();
    if (file["ramps"])
        project.ramps = readRamps(file);
    readParts(file, project);
    readQuantities(file, project);
    readMechanics(file, project);
    readTwins(file, project);
    project.run = readRun(file["run"].as(Section::Run, project.ramps ? QStringList{"speed"} : keysOf(Section::Run)));
    if (!file["run"]["speed"])
        project.run.speed = {}; // it then suits the run's length
    readViews(file, project);
    readAnalyses(file, project);
    readClasswork(file, rows, project);
    return project;
}

} // namespace llab

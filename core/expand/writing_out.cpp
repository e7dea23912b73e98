#include "core/expand/writing_out.h"

#include "core/expand/attitudes.h"
#include "core/expand/bodies.h"
#include "core/expand/first_order.h"
#include "core/expand/roster.h"
#include "core/expand/written_parts.h"
#include "core/expand/written_views.h"
#include "core/formula/limits.h"
#include "core/formula/parser.h"

namespace llab {
namespace {

class EntryWriter {
public:
    EntryWriter(Project& project, const std::vector<Assignment>& sets)
        : project_(project), typed_(*project.typed), roster_(typed_, sets) {}

    void run() {
        project_.vocabulary = roster_.vocabulary;
        writeQuantities();
        fill(project_.frames, roster_.frames, [this](Frame& frame) { writeFrame(frame); });
        fill(project_.constraints, roster_.constraints, [this](RestraintEntry& entry) { writeRestraint(entry); });
        fill(project_.contacts, roster_.contacts, [this](RestraintEntry& entry) { writeRestraint(entry); });
        addBodyFrames(project_, writeParts(project_, roster_));
        writeDynamics();
        fill(project_.triggers, roster_.triggers, [this](Trigger& trigger) { writeTrigger(trigger); });
        fill(project_.twins, roster_.twins, [this](Twin& twin) {
            twin.set = setsOf(twin.set);
            write({&twin.step});
        });
        fill(project_.results, roster_.results, [this](Assignment& result) { write({&result.value}); });
        std::ranges::for_each(project_.tables, [this](LookupTable& table) { writeTable(table); });
        writeViews(project_, roster_.unfold);
        addCoordinatesOfVariables(project_);
        addAttitudes(project_, Frame::Attitude::Quaternion);
        checkCounts();
    }

    /// Once all formulas are written out.
    void finish() {
        for (Parameter& parameter : project_.parameters) {
            if (const auto fixed = roster_.unfold.fixed().constFind(parameter.name);
                fixed != roster_.unfold.fixed().constEnd()) {
                parameter.fixedAt = fixed->value;
                parameter.isCount = fixed->isCount;
            }
        }
        roster_.vocabulary->products = roster_.unfold.products();
    }

    Unfolder& unfolder() { return roster_.unfold; }

private:
    void write(std::initializer_list<Formula*> formulas, Unfolder::Wanted wanted = Unfolder::Wanted::Number) {
        for (Formula* formula : formulas)
            *formula = roster_.unfold(*formula, bound_, wanted);
    }

    void write(PointFormula& point) {
        for (Formula& part : point)
            write({&part});
    }

    template <typename Entry, typename Write>
    void fill(std::vector<Entry>& entries, const std::vector<Enrolled<Entry>>& members, const Write& writeEntry) {
        entries.clear();
        for (const Enrolled<Entry>& member : members) {
            bound_ = member.bound;
            writeEntry(entries.emplace_back(member.entry));
        }
        bound_.clear();
    }

    /// A vector gives way to its three parts.
    template <typename Entry>
    static void splitLast(std::vector<Entry>& entries) {
        if (entries.back().value.tree->kind != Syntax::Kind::Vector)
            return;
        const Entry whole = std::move(entries.back());
        entries.pop_back();
        for (int i = 0; i < 3; ++i) {
            Entry& part = entries.emplace_back(whole);
            part.name += QString('.') + QChar('x' + i);
            part.origin = Named::Origin::Part;
            part.value = partOf(whole.value, i);
        }
    }

    void writeQuantities() {
        const Vocabulary& vocabulary = *roster_.vocabulary;
        const auto take = [&](auto& entries) {
            auto& entry = entries.back();
            entry.value = vocabulary.quantities[entry.name].value;
            if (vocabulary.quantities[entry.name].isVector() &&
                (vocabulary.frames.contains(entry.name) || vocabulary.twins.contains(entry.name)))
                throw Fault(entry.place, Core::tr("A frame or a twin is already called “%1”, so %1.x could mean two "
                                                  "things. Give the vector another name.")
                                             .arg(entry.name));
            splitLast(entries);
        };
        fill(project_.parameters, roster_.parameters, [&](Parameter& parameter) {
            write({&parameter.min, &parameter.max});
            take(project_.parameters);
        });
        fill(project_.coordinates, roster_.coordinates, [this](Coordinate& q) {
            write({&q.initial.value, &q.rate.value, &q.momentum, &q.min, &q.max});
            if (q.momentum && !typed_.energies.hamiltonian)
                throw Fault(q.momentum.place,
                            Core::tr("The key “%1” needs %2 beside it.").arg("momentum", "[dynamics] hamiltonian"));
        });
        fill(project_.variables, roster_.variables, [this](Variable& variable) {
            write({&variable.initial, &variable.change});
        });
        fill(project_.definitions, roster_.definitions, [&](Assignment&) { take(project_.definitions); });
        fill(project_.outputs, roster_.outputs, [&](Assignment&) { take(project_.outputs); });
    }

    std::vector<Assignment> setsOf(const std::vector<Assignment>& typed,
                                   Unfolder::Wanted wanted = Unfolder::Wanted::NumberOrVector) {
        std::vector<Assignment> sets;
        QSet<QString> names;
        for (const Assignment& entry : typed) {
            for (const Unfolder::Member& member : roster_.unfold.membersOf(entry, bound_)) {
                if (names.contains(member.name))
                    throw Fault(entry.place, Core::tr("“%1” is set twice.").arg(member.name));
                names << member.name;
                const Named named{member.name, entry.key, entry.place,
                                  member.isRepeated ? Named::Origin::Repeated : Named::Origin::Typed};
                sets.push_back({named, roster_.unfold(entry.value, member.bound, wanted)});
                splitLast(sets);
            }
        }
        return sets;
    }

    void writeDynamics() {
        Energies& energies = project_.energies;
        write({&energies.kinetic, &energies.potential, &energies.lagrangian, &energies.dissipation,
               &energies.hamiltonian});
        write({&energies.gravity}, Unfolder::Wanted::NumberOrVector);
        project_.forces = setsOf(typed_.forces, Unfolder::Wanted::Number);
        project_.accelerations = setsOf(typed_.accelerations, Unfolder::Wanted::Number);
        const QStringList names = namesOf(project_.coordinates);
        QSet<QString> open(names.begin(), names.end());
        for (const Assignment& entry : typed_.accelerations.empty() ? project_.forces : project_.accelerations)
            if (!open.remove(entry.name))
                throw Fault(entry.place, Core::tr("“%1” is not a coordinate. The coordinates are: %2.")
                                             .arg(entry.name.left(60), names.mid(0, 20).join(", ")));
        for (const QString& name : typed_.accelerations.empty() ? QStringList() : names)
            if (open.contains(name))
                throw Fault({"accelerations", std::max(typed_.accelerations[0].place.line - 1, 1)},
                            Core::tr("The acceleration of %1 is missing.").arg(name));
        if (!energies.hamiltonian)
            return;
        for (const QString& body : roster_.vocabulary->bodies.mid(0, 1))
            throw Fault(energies.hamiltonian.place, Core::tr("The Hamiltonian is the whole energy, so the frame “%1” "
                                                             "cannot add its own. Remove its mass and inertia.")
                                                        .arg(body));
        for (const QString& name : names)
            if (roster_.vocabulary->defines("p_" + name))
                throw Fault(
                    energies.hamiltonian.place,
                    Core::tr(
                        "The Hamiltonian needs the name %1 for a momentum, and the file uses it for something else.")
                        .arg("p_" + name));
    }

    void writeFrame(Frame& frame) {
        using namespace terms;
        for (PointFormula* point : {&frame.at, &frame.axis, &frame.spin, &frame.solid.size})
            write(*point);
        if (frame.stream)
            write(*frame.stream);
        for (Formula& angle : frame.angles)
            write({&angle});
        write({&frame.mass, &frame.solid.radius, &frame.solid.length});
        write({&frame.inertia}, Unfolder::Wanted::Tensor);
        if (frame.inertia && frame.inertia.tree->kind == Syntax::Kind::Vector &&
            frame.inertia.tree->children.size() != 3)
            throw Fault(frame.inertia.place,
                        Core::tr("An inertia is one number, three moments, or three rows of three."));
        if (frame.solid.kind == nullptr)
            return;
        const FrameSolid& solid = frame.solid;
        const Bindings sizes{{"a", treeOf(solid.size[0])},
                             {"b", treeOf(solid.size[1])},
                             {"c", treeOf(solid.size[2])},
                             {"r", treeOf(solid.radius)},
                             {"l", treeOf(solid.length)}};
        Triple moments;
        for (std::size_t i = 0; i < moments.size(); ++i)
            moments.at(i) = *frame.mass.tree * *roster_.unfold(parseFormula(solid.kind->moments.at(i)), sizes).tree;
        frame.inertia = madeFormula(asVector(std::move(moments)), {frame.place.key + ".solid", frame.place.line});
    }

    void writeRestraint(RestraintEntry& entry) {
        write({&entry.level, &entry.restitution, &entry.friction, &entry.staticFriction});
        for (Formula& slip : entry.slips)
            write({&slip});
        if (entry.at)
            write(*entry.at);
    }

    std::vector<int> constraintsNamed(const std::vector<Named>& names) {
        std::vector<int> found;
        for (const Named& name : names)
            for (const Unfolder::Member& member : roster_.unfold.membersOf(name, bound_))
                if (found.emplace_back(indexOf(project_.constraints, member.name)) < 0)
                    throw Fault(
                        name.place,
                        project_.constraints.empty()
                            ? Core::tr("“%1” is not a constraint, and this file has none.").arg(member.name.left(60))
                            : Core::tr("“%1” is not a constraint. The constraints are: %2.")
                                  .arg(member.name.left(60), namesOf(project_.constraints).mid(0, 20).join(", ")));
        return found;
    }

    void writeTrigger(Trigger& trigger) {
        write({&trigger.when});
        trigger.set = setsOf(trigger.set);
        trigger.releases = constraintsNamed(trigger.released);
        trigger.engages = constraintsNamed(trigger.engaged);
    }

    void writeTable(LookupTable& table) {
        std::optional<double> before;
        for (auto& [x, y] : table.points) {
            write({&x, &y});
            const double here = roster_.unfold.valueOf(x);
            if (before && !(here > *before))
                throw Fault(
                    x.place,
                    Core::tr(
                        "The points of “%1” are out of order: %2 follows %3, and each x must be greater than the last.")
                        .arg(table.name, brief(here), brief(*before)));
            before = here;
        }
    }

    void checkCounts() const {
        if (project_.coordinates.size() > limits::coordinates)
            throw Fault(project_.coordinates[limits::coordinates].place,
                        Core::tr("There are more coordinates than the limit of %1.").arg(limits::coordinates));
        if (project_.coordinates.empty() && !typed_.coordinates.empty())
            throw Fault(typed_.coordinates[0].place,
                        Core::tr("Nothing can move: the project needs at least one coordinate."));
        if (project_.twins.size() > limits::twins)
            throw Fault(project_.twins.back().place,
                        Core::tr("There are more twins than the limit of %1.").arg(limits::twins));
    }

    Project& project_;
    const Project& typed_;
    Roster roster_;
    Bindings bound_;
};

/// Those that a caller may add or replace, and whose trees are read without a `Scope`.
void writeFurtherFormulas(Project& project, Unfolder& unfold) {
    project.run.until = unfold(project.run.until);
    for (Assignment& result : project.results)
        result.value = unfold(result.value);
    for (Trigger& trigger : project.triggers)
        trigger.when = unfold(trigger.when);
    for (Analysis& analysis : project.analyses)
        for (Formula* formula : analysis.kind->hasOwnNames
                                    ? std::vector{&analysis.value}
                                    : std::vector{&analysis.x, &analysis.y, &analysis.value, &analysis.until})
            *formula = unfold(*formula);
    for (Question& question : project.questions) {
        try {
            question.answer = unfold(question.answer);
        } catch (const Fault&) { // a mistake in a question is only a warning, which comes later
        }
    }
}

} // namespace

Project writtenOut(Project project, const std::vector<Assignment>& sets) {
    if (project.vocabulary) {
        Unfolder unfold(*project.vocabulary);
        writeFurtherFormulas(project, unfold);
        return project;
    }
    project.typed = std::make_shared<const Project>(project);
    EntryWriter writer(project, sets);
    writer.run();
    writeFurtherFormulas(project, writer.unfolder());
    writer.finish();
    return project;
}

} // namespace llab

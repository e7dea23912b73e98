#include "core/expand/roster.h"

#include "core/formula/dependencies.h"
#include "core/formula/functions.h"
#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"

namespace llab {
namespace {

struct Postponed : std::exception {
    explicit Postponed(QString name) : name(std::move(name)) {}
    QString name;
};

void collectStrangers(const Syntax& node, QStringList bound, std::vector<const Syntax*>& names) {
    for (const Syntax& child : node.children)
        if (child.kind == Syntax::Kind::Range)
            bound << child.name;
    if ((node.kind == Syntax::Kind::Name || node.kind == Syntax::Kind::Application) &&
        !bound.contains(node.name.section('.', 0, 0)))
        names.push_back(&node);
    for (const Syntax& child : node.children)
        collectStrangers(child, bound, names);
}

} // namespace

Roster::Roster(const Project& typed, const std::vector<Assignment>& sets)
    : unfold(*vocabulary, [this](const QString& name) { settle(name); }) {
    vocabulary->sets = sets;
    for (const FunctionEntry& function : typed.functions)
        vocabulary->functions.insert(function.name, function);
    for (const LookupTable& table : typed.tables)
        vocabulary->tables << table.name;
    enrolQuantities(typed);
    enrolFrames(typed);
    Lines lines;
    const auto enterRestraint = [this](const Named& entry, const Bindings&) { vocabulary->restraints << entry.name; };
    enrol<RestraintEntry>(typed.constraints, constraints, lines, enterRestraint);
    enrol<RestraintEntry>(typed.contacts, contacts, lines, enterRestraint);
    enrol<PartLink>(typed.links, links, lines, enterRestraint);
    enrol<PartSurface>(typed.surfaces, surfaces, lines, enterRestraint);
    enrol<Trigger>(typed.triggers, triggers, lines = {}, [](const Trigger&, const Bindings&) {});
    enrol<Twin>(typed.twins, twins, lines = {},
                [this](const Twin& twin, const Bindings&) { vocabulary->twins << twin.name; });
    enrol<Assignment>(typed.results, results, lines = {},
                      [this](const Assignment& result, const Bindings&) { vocabulary->results << result.name; });
    checkFunctions(typed, *vocabulary);
    for (const QString& name : std::as_const(order_))
        patiently([&] { settle(name); });
}

std::vector<Unfolder::Member> Roster::claim(const Named& entry, const Formula& repeat, Lines& lines) {
    std::vector<Unfolder::Member> members;
    patiently([&] {
        members.clear();
        for (const Bindings& bound : unfold.repeatsOf(repeat))
            std::ranges::move(unfold.membersOf(entry, bound), std::back_inserter(members));
    });
    for (Unfolder::Member& member : members) {
        member.isRepeated = member.isRepeated || repeat;
        if (repeat && !entry.pattern) {
            QStringList indices;
            for (const auto& [name, value] : member.bound)
                indices << toText(value);
            member.name += '[' + indices.join(',') + ']';
        }
        if (lines.contains(member.name))
            throw Fault(entry.place, Core::tr("The name “%1” is already used on line %2.")
                                         .arg(member.name, QString::number(lines[member.name])));
        lines.insert(member.name, entry.place.line);
    }
    return members;
}

template <typename Entry>
void Roster::enrol(const std::vector<Entry>& entries, std::vector<Enrolled<Entry>>& members, Lines& lines,
                   const std::function<void(const Entry&, const Bindings&)>& enter) {
    for (const Entry& entry : entries) {
        Formula repeat;
        if constexpr (requires { entry.repeat; })
            repeat = entry.repeat;
        if (entry.pattern || repeat)
            vocabulary->families[stemOfKey(entry.name)];
        for (Unfolder::Member& member : claim(entry, repeat, lines)) {
            Enrolled<Entry>& own = members.emplace_back(Enrolled<Entry>{entry, std::move(member.bound)});
            own.entry.name = member.name;
            own.entry.pattern = nullptr;
            own.entry.origin = member.isRepeated ? Named::Origin::Repeated : Named::Origin::Typed;
            enter(own.entry, own.bound);
            if (entry.pattern || repeat) {
                auto& [first, last] = vocabulary->families[stemOfKey(entry.name)];
                const auto indexOf = [](const QString& name) {
                    return name.section('[', 1).chopped(1).section(',', 0, 0).toInt();
                };
                first = first.isEmpty() || indexOf(member.name) < indexOf(first) ? member.name : first;
                last = last.isEmpty() || indexOf(member.name) >= indexOf(last) ? member.name : last;
            }
        }
        if (members.size() > limits::repeats)
            throw Fault(
                entry.place,
                Core::tr("There are %1 entries here, and the limit is %2.").arg(members.size()).arg(limits::repeats));
    }
}

void Roster::enterQuantity(const QString& name, const Formula& formula, const Bindings& bound, bool isParameter) {
    if (vocabulary->quantities.contains(name))
        return;
    vocabulary->quantities.insert(name, {isParameter});
    if (formula) {
        pending_.insert(name, {formula, bound});
        order_ << name;
    }
}

void Roster::enrolQuantities(const Project& typed) {
    // First those that are no families, since the ranges may use them.
    const auto enterPlain = [this](const auto& entries, const auto& formulaOf, bool isParameter) {
        for (const auto& entry : entries)
            if (!entry.pattern)
                enterQuantity(entry.name, std::invoke(formulaOf, entry), {}, isParameter);
    };
    const auto none = [](const Named&) { return Formula(); };
    enterPlain(typed.parameters, &Parameter::value, true);
    enterPlain(typed.coordinates, none, false);
    enterPlain(typed.variables, none, false);
    enterPlain(typed.definitions, &Assignment::value, false);
    enterPlain(typed.outputs, &Assignment::value, false);

    Lines lines;
    const auto enterState = [this](const Named& state, const Bindings&) { enterQuantity(state.name, {}, {}, false); };
    const auto enterFormula = [this](const Assignment& own, const Bindings& bound) {
        enterQuantity(own.name, own.value, bound, false);
    };
    enrol<Parameter>(typed.parameters, parameters, lines, [this](const Parameter& own, const Bindings& bound) {
        enterQuantity(own.name, own.value, bound, true);
    });
    enrol<Coordinate>(typed.coordinates, coordinates, lines, enterState);
    enrol<Variable>(typed.variables, variables, lines, enterState);
    enrol<Assignment>(typed.definitions, definitions, lines, enterFormula);
    enrol<Assignment>(typed.outputs, outputs, lines, enterFormula);
}

void Roster::enrolFrames(const Project& typed) {
    Lines lines;
    enrol<Frame>(typed.frames, frames, lines, [this](const Frame& frame, const Bindings&) {
        const bool isFlat = !frame.isFree() && !frame.axes.isEmpty() && frame.axes.count('z') == frame.axes.size();
        vocabulary->frames.insert(frame.name, {isFlat, static_cast<bool>(frame.mass), frame.hasInertia()});
        if (frame.mass || frame.hasInertia())
            vocabulary->bodies << frame.name;
    });
    enrol<PartBody>(typed.bodies, bodies, lines, [this](const PartBody& body, const Bindings&) {
        const bool hasMass = static_cast<bool>(body.mass);
        vocabulary->frames.insert(body.name,
                                  {true, hasMass, hasMass && (body.inertia || body.kind != PartBody::Kind::Particle)});
        if (hasMass)
            vocabulary->bodies << body.name;
    });
    QMultiHash<QString, QString> children;
    QStringList turning;
    for (Enrolled<Frame>& own : frames) {
        Frame& frame = own.entry;
        patiently([&] { frame.parent = unfold.nameIn(frame.parent, frame.place, own.bound); });
        children.insert(frame.parent, frame.name);
        if (!vocabulary->frames[frame.name].isFlat)
            turning << frame.name;
    }
    while (!turning.isEmpty())
        for (const QString& child : children.values(turning.takeLast()))
            if (std::exchange(vocabulary->frames[child].isFlat, false))
                turning << child;
}

/// One that is under way is part of a circle. It passes for a number here, and the circle is refused later.
void Roster::settle(const QString& name) {
    constexpr int deepest = 24;
    const auto own = pending_.find(name);
    if (own == pending_.end() || own->state != Pending::State::Waiting)
        return;
    if (unfold.depth() > deepest)
        throw Postponed(name);
    own->state = Pending::State::UnderWay;
    try {
        Formula value = unfold(own->formula, own->bound, Unfolder::Wanted::NumberOrVector);
        vocabulary->quantities[name].value = std::move(value);
    } catch (const Postponed&) {
        own->state = Pending::State::Waiting;
        throw;
    }
    own->state = Pending::State::Done;
}

void Roster::patiently(const std::function<void()>& work) {
    for (QStringList waiting;;) {
        try {
            if (waiting.isEmpty())
                return work();
            pending_[waiting.back()].state = Pending::State::Waiting;
            settle(waiting.back());
            waiting.pop_back();
        } catch (const Postponed& postponed) {
            if (!waiting.isEmpty())
                pending_[waiting.back()].state = Pending::State::UnderWay;
            waiting << postponed.name;
        }
    }
}

void checkFunctions(const Project& typed, const Vocabulary& vocabulary) {
    const auto namesIn = [&](const QString& function) {
        std::vector<const Syntax*> names;
        const FunctionEntry& entry = *vocabulary.functions.constFind(function);
        collectStrangers(*entry.value.tree, entry.arguments, names);
        return names;
    };
    QSet<QString> checked;
    const auto calledBy = [&](const QString& function) {
        std::vector<QString> called;
        for (const Syntax* node : namesIn(function))
            if (vocabulary.functions.contains(node->name) && !checked.contains(node->name))
                called.push_back(node->name);
        return called;
    };
    const auto checkNames = [&](const QString& function) {
        const QStringList given =
            furtherFunctionNames() + QStringList{"kinetic", "potential", "energy",           "hamiltonian", "work",
                                                 "heat",    "momentum",  "angular_momentum", "world",       "u"};
        for (const Syntax* node : namesIn(function))
            if (const QString& name = node->name; !vocabulary.defines(name) && !vocabulary.families.contains(name) &&
                                                  !vocabulary.frames.contains(name) && !isReserved(name) &&
                                                  !given.contains(name) && !name.contains('.') &&
                                                  !name.startsWith("p_") && !typed.ramps)
                throw Fault(vocabulary.functions[function].value.place,
                            Core::tr("“%1” is not defined. Add it as a parameter, a coordinate or a definition.")
                                .arg(name.left(60)),
                            node->span);
        checked << function;
    };
    for (const FunctionEntry& function : typed.functions)
        visitInOrderOfNeed(function.name, calledBy, checkNames, [&](std::span<const QString> circle) {
            const QStringList names = QStringList(circle.begin(), circle.end()) << circle.front();
            throw Fault(vocabulary.functions[circle.front()].place,
                        Core::tr("A function cannot call itself: %1.").arg(names.join(" → ")));
        });
}

} // namespace llab

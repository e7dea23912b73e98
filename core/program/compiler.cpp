// Lays a system out on one tape: its equations, each restraint, the conditions of the triggers, and the ledger.
#include "core/program/parts.h"
#include "core/program/program.h"

namespace llab {
namespace {

std::vector<Symbol> inputsInOrder(const Layout& layout, int parameters) {
    std::vector<Symbol> symbols;
    const auto add = [&](Role role, int count) {
        for (int i = 0; i < count; ++i)
            symbols.push_back({role, i});
    };
    for (const Role role : {Role::Position, Role::Rate, Role::Acceleration})
        add(role, layout.coordinates);
    add(Role::Force, layout.stated + layout.frictions);
    for (int i = 0; i < layout.switches; ++i)
        symbols.push_back({Role::Switch, layout.frictions + i});
    add(Role::Side, 2 * (layout.frictions + layout.switches));
    add(Role::Time, 1);
    add(Role::Parameter, parameters);
    return symbols;
}

class Compiler {
public:
    explicit Compiler(Program& program) : program_(program), scope_(program.system.scope), graph_(scope_.graph()) {}

    void run() {
        const System& system = program_.system;
        const Blueprint& blueprint = scope_.blueprint();
        const auto count = [](const auto& items) { return static_cast<int>(items.size()); };
        const std::vector<int> rough = blueprint.slipOwners();
        Layout& layout = program_.layout;
        const int loads =
            count(std::span(rough.begin(), std::ranges::lower_bound(rough, count(blueprint.constraints))));
        layout = {count(blueprint.coordinates), blueprint.restraintCount(), count(rough) + loads};
        layout.touchSums = count(blueprint.touchSums);
        layout.touchRoom = blueprint.touchRoom;
        program_.freezer = SwitchFreezer(layout.frictions);

        const std::vector<Expr> residuals = frozen(system.residuals);
        std::vector<Expr> levels;
        levels.reserve(system.restraints.size());
        for (const DerivedRestraint& derived : system.restraints)
            levels.push_back(freeze(derived.level));
        for (int s = 0; s < count(rough); ++s) // their switches must be known before the tape is laid out
            frozen({system.slips[s].level, scope_.slidingShare(s)});
        const Expr lagrangian = freeze(system.lagrangian);
        const bool energySwitches = lagrangian != system.lagrangian;
        const std::vector<Expr> momenta = frozen(system.momenta);
        const std::vector<Expr> ledger = system.hasEnergies
                                             ? frozen({system.hamiltonian, system.drivingPower, system.dragPower})
                                             : std::vector<Expr>();
        compileTriggers();
        compileMarks();
        freezeJumpsInResults();
        layout.switches = count(program_.freezer.switches());
        program_.tape = Tape(Tape::Use::Series, inputsInOrder(layout, count(blueprint.parameters)));
        program_.time = layout.parameter(0);

        recordEquations(residuals);
        for (int b = 0; b < count(levels); ++b)
            recordStated(b, levels[b], static_cast<int>(std::ranges::find(rough, b) - rough.begin()));
        recordFrictions(rough);
        recordSwitches(residuals);
        if (energySwitches)
            program_.lagrangian = record(lagrangian);
        for (const Expr momentum : energySwitches || program_.massHoldsRates ? momenta : std::vector<Expr>())
            program_.momenta.push_back(record(momentum));
        if (system.hasEnergies)
            recordLedger(ledger[0], lagrangian, ledger[1], ledger[2]);

        std::vector<Slot> levelSlots;
        for (const Restraint* restraint : program_.restraints)
            addWatched(*restraint, levelSlots);
        program_.constants = program_.tape.constants();
        program_.everything = program_.tape.schedule(recorded_);
        divideIntoParts(program_, levelSlots, recorded_);
        program_.levelRefiner = Refiner(program_.tape, program_.levels(), levelSlots);
        program_.everythingRefiner = Refiner(program_.tape, program_.everything, recorded_);
    }

private:
    Expr freeze(Expr e) { return program_.freezer.freeze(graph_, e); }

    std::vector<Expr> frozen(std::vector<Expr> list) {
        for (Expr& e : list)
            e = freeze(e);
        return list;
    }

    /// The next restraint in the order of the solve.
    template <typename Type>
    Type& add(std::deque<Type>& list, Restraint::Kind kind) {
        const Layout& layout = program_.layout;
        Type& added = list.emplace_back();
        added.kind = kind;
        added.number = static_cast<int>(program_.restraints.size());
        added.multiplier = layout.multipliers() + added.number;
        if constexpr (std::is_base_of_v<Sided, Type>) {
            added.side = layout.of({Role::Side, 2 * (added.number - layout.stated)});
            added.tie = added.side + 1;
        }
        program_.restraints.push_back(&added);
        return added;
    }

    Expr forceOf(const Restraint& restraint) { return graph_.symbol({Role::Force, restraint.number}); }

    Slot record(Expr e) { return recorded_.emplace_back(program_.tape.record(graph_, e)); }

    /// Nothing for 0, and for a project that has no energies.
    std::optional<Slot> recordPower(Expr power) {
        return power == Expr::Zero || !program_.system.hasEnergies ? std::nullopt
                                                                   : std::optional(program_.tape.record(graph_, power));
    }

    /// A force does the work force · normal · q′, and the rate is that plus the speed of the surface itself.
    std::optional<Slot> recordDriving(Expr force, Expr level) {
        const Expr rate = graph_.roles(level).has(Role::Rate) ? level : scope_.derivative(level);
        if (!graph_.roles(level).meets({Role::Time, Role::Rate}))
            return std::nullopt;
        return recordPower(graph_.negate(graph_.multiply(force, withZero(graph_, rate, {Role::Rate}))));
    }

    void recordLedger(Expr hamiltonian, Expr lagrangian, Expr driving, Expr drag) {
        program_.hamiltonian = program_.tape.record(graph_, hamiltonian);
        program_.visViva = program_.tape.record(graph_, graph_.add(hamiltonian, lagrangian));
        program_.drivingPower = recordPower(driving);
        program_.dragPower = recordPower(drag);
        const std::vector<Slot> roots{*program_.hamiltonian, program_.visViva};
        program_.energy = program_.tape.schedule(roots);
        program_.energyRefiner = Refiner(program_.tape, program_.energy, roots);
    }

    void recordEquations(const std::vector<Expr>& residuals) {
        for (int i = 0; i < std::ssize(residuals); ++i) {
            program_.residuals.push_back(record(residuals[i]));
            SparseRow& row = program_.mass.emplace_back();
            for (const auto& [j, entry] : gradient(graph_, residuals[i], Role::Acceleration)) {
                if (j > i)
                    break;
                row.push_back({j, record(entry)});
                program_.massIsConstant = program_.massIsConstant && graph_.isConstant(entry);
                program_.massHoldsRates = program_.massHoldsRates || graph_.roles(entry).has(Role::Rate);
            }
        }
    }

    /// With `canHold`, also what the solve needs. Returns the normal.
    std::vector<Partial> recordSurface(Restraint& restraint, Expr level, bool canHold) {
        restraint.onRates = graph_.roles(level).has(Role::Rate);
        restraint.level = restraint.rate = restraint.change = record(level);
        if (!canHold)
            return {};
        const Expr rate = restraint.onRates ? level : scope_.derivative(level);
        restraint.rate = record(rate);
        restraint.change = record(scope_.derivative(rate));
        std::vector<Partial> normal = gradient(graph_, level, restraint.onRates ? Role::Rate : Role::Position);
        for (const Partial& partial : normal)
            restraint.normal.push_back({partial.index, record(partial.value)});
        return normal;
    }

    Condition compileCondition(const Syntax& node, const Formula& whole, const Switch::Comparison::Owner& owner) {
        Condition condition{.needsAll = node.name == "and"};
        if (node.kind == Syntax::Kind::Junction) {
            for (const Syntax& part : node.children)
                condition.parts.push_back(compileCondition(part, whole, owner));
            return condition;
        }
        const auto side = [&](int which) {
            return scope_.lower({whole.text, {whole.tree, &node.children[which]}, whole.place}, Context::Trigger);
        };
        const Expr level =
            node.name.startsWith('>') ? graph_.subtract(side(0), side(1)) : graph_.subtract(side(1), side(0));
        condition.comparison = program_.freezer.watch(graph_, level);
        comparisons_[condition.comparison] = {!node.name.endsWith('='), owner, graph_.symbolsIn(level)};
        return condition;
    }

    void compileTriggers() {
        const Blueprint& blueprint = scope_.blueprint();
        for (const Trigger& trigger : blueprint.triggers) {
            Action action{compileCondition(*trigger.when.tree, trigger.when,
                                           {.trigger = static_cast<int>(program_.triggers.size())}),
                          {},
                          trigger.releases,
                          trigger.engages};
            for (const Assignment& set : trigger.set)
                if (action.sets.emplace_back(settable(blueprint, set), scope_.lower(set.value, Context::Trigger))
                        .first.role == Role::Parameter)
                    program_.layout.parameters = static_cast<int>(blueprint.parameters.size());
            for (std::size_t i = 0; i < action.sets.size(); ++i)
                if (action.sets[i].first.role == Role::Force)
                    throw Fault(trigger.set[i].place,
                                Core::tr("A trigger sets the rate here, and the momentum follows."));
            program_.triggers.push_back(std::move(action));
        }
        if (const Formula& until = blueprint.until)
            program_.until = compileCondition(*until.tree, until, {});
    }

    void compileMarks() {
        const std::vector<Assignment>& results = scope_.blueprint().results;
        for (const Assignment& result : results)
            scope_.lowerResult(result);
        for (const Formula& mark : std::vector(scope_.marks())) {
            const auto owner = std::ranges::find(results, mark.place.key,
                                                 [](const Assignment& result) { return result.value.place.key; });
            program_.marks.push_back(
                compileCondition(*mark.tree, mark, {.result = static_cast<int>(owner - results.begin())}));
        }
    }

    /// A step then ends at each, so that a result cannot miss even the briefest pulse.
    void freezeJumpsInResults() {
        const auto isOwn = [](Symbol symbol) { return symbol.member == Symbol::ownMember; };
        for (const Reduction& reduction : scope_.reductions())
            for (const Expr e : reduction.isContinuous() ? graph_.below({&reduction.operand, 1}) : std::vector<Expr>())
                if (const Op op = graph_[e].op; (op == Op::Step || op == Op::Sign || op == Op::Mod) &&
                                                std::ranges::all_of(graph_.symbolsIn(e), isOwn))
                    freeze(e);
    }

    void recordPush(Restraint& restraint, const std::vector<Partial>& push) {
        for (const auto& [index, value] : push) {
            restraint.push.push_back({index, record(value)});
            restraint.forces.push_back({index, record(graph_.multiply(forceOf(restraint), value))});
        }
    }

    Stated& addStated(const RestraintEntry& typed, bool isConstraint) {
        if (isConstraint) {
            Constraint& constraint = add(program_.constraints, Restraint::Kind::Constraint);
            constraint.holdsAtStart = typed.isActive;
            return constraint;
        }
        Contact& contact = add(program_.contacts, Restraint::Kind::Contact);
        contact.restitution = record(scope_.lower(typed.restitution, Context::Constant));
        return contact;
    }

    /// Sliding friction turns the push away from the normal. `firstSlip` is past the last if it has none.
    void recordStated(int index, Expr level, int firstSlip) {
        Stated& stated =
            addStated(scope_.blueprint().restraint(index), index < std::ssize(scope_.blueprint().constraints));
        stated.entry = index;
        std::vector<Partial> push = recordSurface(stated, level, true);
        for (int slip = firstSlip; slip < firstSlip + std::ssize(scope_.blueprint().restraint(index).slips); ++slip) {
            const Expr share = freeze(scope_.slidingShare(slip));
            for (const auto& [i, along] : gradient(graph_, freeze(program_.system.slips[slip].level), Role::Rate)) {
                auto entry = std::ranges::lower_bound(push, i, {}, &Partial::index);
                entry = entry != push.end() && entry->index == i ? entry : push.insert(entry, {i});
                entry->value = graph_.add(entry->value, graph_.multiply(share, along));
            }
        }
        recordPush(stated, push);
        stated.driving = recordDriving(forceOf(stated), level);
    }

    /// `first` is the index of its first slip, and `limit` that of the friction's size.
    void recordPlane(Slip& slip, int first, Expr limit) {
        Expr speedSquared = Expr::Zero;
        Expr along = Expr::Zero;
        Expr margin = graph_.square(limit);
        for (const int s : {first, first + 1}) {
            const Expr level = freeze(program_.system.slips[s].level);
            speedSquared = graph_.add(speedSquared, graph_.square(level));
            along = graph_.add(along, graph_.multiply(graph_.symbol({Role::Side, 2 * s}), level));
            margin = graph_.subtract(margin, graph_.square(graph_.symbol({Role::Force, program_.layout.stated + s})));
        }
        const Expr follows = graph_.symbol({Role::Side, 2 * (first + 1) + 1});
        slip.plane = Slip::Plane{nullptr, record(graph_.multiply(follows, graph_.make(Op::Sqrt, speedSquared))),
                                 record(speedSquared), record(along)};
        slip.margins.fill(record(margin));
    }

    void recordFrictions(const std::vector<int>& rough) {
        const auto count = static_cast<int>(rough.size());
        for (int s = 0; s < count; ++s) {
            const RestraintEntry& typed = scope_.blueprint().restraint(rough[s]);
            Slip& slip = add(program_.slips, Restraint::Kind::Slip);
            slip.owner = program_.restraints[rough[s]]->as<Stated>();
            slip.isAcross = s > 0 && rough[s - 1] == rough[s];
            if (slip.isAcross)
                program_.slips[s - 1].plane->across = &slip;
            const Expr level = freeze(program_.system.slips[s].level);
            recordPush(slip, recordSurface(slip, level, true));
            const Expr share = freeze(scope_.lower(typed.staticFriction, Context::State));
            slip.kineticFriction = record(freeze(scope_.lower(typed.friction, Context::State)));
            slip.staticFriction = record(share);
            const Expr load = forceOf(*slip.owner);
            const Expr sign = slip.owner->is<Constraint>() ? graph_.symbol({Role::Side, 2 * (count + s)}) : Expr::One;
            const Expr limit = graph_.multiply(share, graph_.multiply(sign, load));
            const Expr force = forceOf(slip);
            if (typed.slips.size() == 1)
                slip.margins = {record(graph_.subtract(limit, force)), record(graph_.add(limit, force))};
            else if (!slip.isAcross)
                recordPlane(slip, s, limit);
            const Expr friction = graph_.add(force, graph_.multiply(freeze(scope_.slidingShare(s)), load));
            slip.driving = recordDriving(friction, level);
            slip.rubbing = recordPower(graph_.negate(graph_.multiply(friction, level)));
        }
        for (Slip& slip : program_.slips) {
            if (!slip.owner->is<Constraint>())
                continue;
            Load& load = add(program_.loads, Restraint::Kind::Load);
            load.owner = slip.owner;
            load.level = slip.owner->multiplier;
            slip.load = &load;
        }
    }

    void recordSwitches(const std::vector<Expr>& residuals) {
        const std::vector<FrozenSwitch>& switches = program_.freezer.switches();
        std::vector<SparseRow> pushes(switches.size());
        for (int i = 0; i < std::ssize(residuals); ++i)
            for (const auto& [index, slope] : gradient(graph_, residuals[i], Role::Switch))
                pushes[index - program_.layout.frictions].push_back({i, record(graph_.negate(slope))});
        for (int s = 0; s < std::ssize(switches); ++s) {
            Switch& own = add(program_.switches, Restraint::Kind::Switch);
            own.push = pushes[s];
            own.function = switches[s].function;
            own.counts = switches[s].counts;
            if (comparisons_.contains(s)) {
                own.comparison = comparisons_[s];
                program_.comparisons.push_back(&own);
            }
            own.isLate = graph_.roles(switches[s].level).meets({Role::Acceleration, Role::Force});
            program_.hasLateLevels = program_.hasLateLevels || own.isLate;
            // A comparison holds nothing, but its derivatives say what is rounding where something else holds it at 0.
            recordSurface(own, switches[s].level, !own.isLate && (!own.push.empty() || own.comparison));
        }
    }

    Program& program_;
    Scope& scope_;
    Graph& graph_;
    std::vector<Slot> recorded_;
    std::map<int, Switch::Comparison> comparisons_; ///< by switch
};

} // namespace

std::shared_ptr<const Program> compileProgram(const std::shared_ptr<const Blueprint>& blueprint,
                                              const Program* previous) {
    auto program = std::make_shared<Program>(Program{.system = deriveSystem(blueprint, Effort::Running)});
    if (previous != nullptr && blueprint->source->assembly)
        program->looseOffspring = previous->looseOffspring;
    Compiler(*program).run();
    return program;
}

} // namespace llab

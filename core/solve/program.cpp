#include "core/solve/program.h"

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
    add(Role::Force, layout.firstSwitch());
    for (int r = layout.firstSwitch(); r < layout.restraints(); ++r)
        symbols.push_back({Role::Switch, r - layout.bonds()});
    add(Role::Side, 2 * (layout.restraints() - layout.bonds()));
    add(Role::Time, 1);
    add(Role::Parameter, parameters);
    return symbols;
}

class Compiler {
public:
    explicit Compiler(Program& program) : program_(program), scope_(program.system.scope), graph_(scope_.graph()) {}

    void run() {
        const System& system = program_.system;
        const Project& project = scope_.project();
        const auto count = [](const auto& items) { return static_cast<int>(items.size()); };
        const std::vector<int> rough = project.slipBonds();
        Layout& layout = program_.layout;
        layout = {count(project.coordinates), count(project.constraints), count(project.contacts), count(rough)};
        layout.loads = static_cast<int>(std::ranges::lower_bound(rough, layout.constraints) - rough.begin());
        program_.freezer = SwitchFreezer(layout.slips + layout.loads);

        const std::vector<Expr> residuals = frozen(system.residuals);
        std::vector<Expr> levels;
        levels.reserve(system.bonds.size());
        for (const Bond& bond : system.bonds)
            levels.push_back(freeze(bond.level));
        for (int s = 0; s < layout.slips; ++s) // their switches must be known before the tape is laid out
            frozen({system.slips[s].level, scope_.slidingShare(s)});
        const Expr lagrangian = freeze(system.lagrangian);
        const bool energySwitches = lagrangian != system.lagrangian;
        const std::vector<Expr> momenta = frozen(system.momenta);
        const std::vector<Expr> ledger = system.hasEnergies
                                             ? frozen({system.hamiltonian, system.drivingPower, system.dragPower})
                                             : std::vector<Expr>();
        compileTriggers();
        freezeJumpsInResults();
        layout.switches = count(program_.freezer.switches());
        program_.tape = Tape(Tape::Use::Series, inputsInOrder(layout, count(project.parameters)));
        program_.time = layout.parameter(0);

        recordEquations(residuals);
        for (int b = 0; b < count(levels); ++b)
            recordBond(b, levels[b], static_cast<int>(std::ranges::find(rough, b) - rough.begin()));
        recordFrictions(rough);
        recordSwitches(residuals);
        if (energySwitches)
            program_.lagrangian = record(lagrangian);
        for (const Expr momentum : energySwitches || program_.massHoldsRates ? momenta : std::vector<Expr>())
            program_.momenta.push_back(record(momentum));
        if (system.hasEnergies)
            recordLedger(ledger[0], lagrangian, ledger[1], ledger[2]);

        std::vector<Slot> levelSlots;
        for (const Restraint& restraint : program_.restraints)
            restraint.addWatched(levelSlots);
        program_.constants = program_.tape.constants();
        program_.levels = program_.tape.schedule(levelSlots);
        program_.everything = program_.tape.schedule(recorded_);
        program_.levelRefiner = Refiner(program_.tape, program_.levels, levelSlots);
        program_.everythingRefiner = Refiner(program_.tape, program_.everything, recorded_);
    }

private:
    Expr freeze(Expr e) { return program_.freezer.freeze(graph_, e); }

    std::vector<Expr> frozen(std::vector<Expr> list) {
        for (Expr& e : list)
            e = freeze(e);
        return list;
    }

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

    Condition compileCondition(const Syntax& node, const Formula& whole, int trigger) {
        Condition condition{.needsAll = node.name == "and"};
        if (node.kind == Syntax::Kind::Junction) {
            for (const Syntax& part : node.children)
                condition.parts.push_back(compileCondition(part, whole, trigger));
            return condition;
        }
        const auto side = [&](int which) {
            return scope_.lower({whole.text, {whole.tree, &node.children[which]}, whole.place}, Context::Trigger);
        };
        const Expr level =
            node.name.startsWith('>') ? graph_.subtract(side(0), side(1)) : graph_.subtract(side(1), side(0));
        condition.comparison = program_.layout.firstSwitch() + program_.freezer.watch(graph_, level);
        program_.comparisons.push_back(
            {condition.comparison, !node.name.endsWith('='), trigger, graph_.symbolsIn(level)});
        return condition;
    }

    void compileTriggers() {
        const Project& project = scope_.project();
        for (const Trigger& trigger : project.triggers) {
            Action action{
                compileCondition(*trigger.when.tree, trigger.when, static_cast<int>(program_.triggers.size())),
                {},
                trigger.releases,
                trigger.engages};
            for (const Assignment& set : trigger.set)
                if (action.sets.emplace_back(settable(project, set), scope_.lower(set.value, Context::Trigger))
                        .first.role == Role::Parameter)
                    program_.layout.parameters = static_cast<int>(project.parameters.size());
            program_.triggers.push_back(std::move(action));
        }
        if (const Formula& until = project.run.until)
            program_.until = compileCondition(*until.tree, until, -1);
    }

    /// A step then ends at each, so that a result cannot miss even the briefest pulse.
    void freezeJumpsInResults() {
        for (const Assignment& result : scope_.project().results)
            scope_.lowerResult(result);
        const auto isOwn = [](Symbol symbol) { return symbol.member == Symbol::ownMember; };
        for (const Reduction& reduction : scope_.reductions())
            for (const Expr e :
                 reduction.kind == Reduction::Kind::Final ? std::vector<Expr>() : graph_.below({&reduction.operand, 1}))
                if (const Op op = graph_[e].op; (op == Op::Step || op == Op::Sign || op == Op::Mod) &&
                                                std::ranges::all_of(graph_.symbolsIn(e), isOwn))
                    freeze(e);
    }

    void recordPush(Restraint& restraint, int multiplier, const std::vector<Partial>& push) {
        for (const auto& [index, value] : push) {
            restraint.push.push_back({index, record(value)});
            restraint.forces.push_back(
                {index, record(graph_.multiply(graph_.symbol({Role::Force, multiplier}), value))});
        }
    }

    /// Sliding friction turns the bond's push away from its normal. `firstSlip` is past the last if it has none.
    void recordBond(int index, Expr level, int firstSlip) {
        Restraint bond{.kind = index < program_.layout.constraints ? Restraint::Kind::Constraint
                                                                   : Restraint::Kind::Contact};
        std::vector<Partial> push = recordSurface(bond, level, true);
        for (int slip = firstSlip; slip < firstSlip + std::ssize(scope_.project().bond(index).slips); ++slip) {
            const Expr share = freeze(scope_.slidingShare(slip));
            for (const auto& [i, along] : gradient(graph_, freeze(program_.system.slips[slip].level), Role::Rate)) {
                auto entry = std::ranges::lower_bound(push, i, {}, &Partial::index);
                entry = entry != push.end() && entry->index == i ? entry : push.insert(entry, {i});
                entry->value = graph_.add(entry->value, graph_.multiply(share, along));
            }
        }
        recordPush(bond, index, push);
        bond.driving = recordDriving(graph_.symbol({Role::Force, index}), level);
        bond.restitution = record(scope_.lower(scope_.project().bond(index).restitution, Context::Constant));
        program_.restraints.push_back(std::move(bond));
    }

    /// `first` is the index of its first slip, and `limit` that of the friction's size.
    void recordPlane(Restraint& slip, int first, Expr limit) {
        Expr speedSquared = Expr::Zero;
        Expr along = Expr::Zero;
        Expr margin = graph_.square(limit);
        for (const int s : {first, first + 1}) {
            const Expr level = freeze(program_.system.slips[s].level);
            speedSquared = graph_.add(speedSquared, graph_.square(level));
            along = graph_.add(along, graph_.multiply(graph_.symbol({Role::Side, 2 * s}), level));
            margin = graph_.subtract(margin, graph_.square(graph_.symbol({Role::Force, program_.layout.bonds() + s})));
        }
        const Expr follows = graph_.symbol({Role::Side, 2 * (first + 1) + 1});
        slip.plane = {record(graph_.multiply(follows, graph_.make(Op::Sqrt, speedSquared))), record(speedSquared),
                      record(along)};
        slip.margins.fill(record(margin));
    }

    void recordFrictions(const std::vector<int>& rough) {
        const Layout& layout = program_.layout;
        for (int s = 0; s < layout.slips; ++s) {
            const Restriction& typed = scope_.project().bond(rough[s]);
            Restraint slip{
                .kind = Restraint::Kind::Slip, .bond = rough[s], .isAcross = s > 0 && rough[s - 1] == rough[s]};
            const Expr level = freeze(program_.system.slips[s].level);
            recordPush(slip, layout.bonds() + s, recordSurface(slip, level, true));
            const Expr share = freeze(scope_.lower(typed.staticFriction, Context::State));
            slip.kineticShare = record(freeze(scope_.lower(typed.friction, Context::State)));
            slip.staticShare = record(share);
            const Expr load = graph_.symbol({Role::Force, rough[s]});
            const Expr sign = s < layout.loads ? graph_.symbol({Role::Side, 2 * (layout.slips + s)}) : Expr::One;
            const Expr limit = graph_.multiply(share, graph_.multiply(sign, load));
            const Expr force = graph_.symbol({Role::Force, layout.bonds() + s});
            if (typed.slips.size() == 1)
                slip.margins = {record(graph_.subtract(limit, force)), record(graph_.add(limit, force))};
            else if (!slip.isAcross)
                recordPlane(slip, s, limit);
            const Expr friction = graph_.add(force, graph_.multiply(freeze(scope_.slidingShare(s)), load));
            slip.driving = recordDriving(friction, level);
            slip.rubbing = recordPower(graph_.negate(graph_.multiply(friction, level)));
            program_.restraints.push_back(std::move(slip));
        }
        for (int s = 0; s < layout.loads; ++s)
            program_.restraints.push_back(
                {.kind = Restraint::Kind::Load, .level = layout.multiplier(rough[s]), .bond = rough[s]});
    }

    void recordSwitches(const std::vector<Expr>& residuals) {
        const std::vector<Switch>& switches = program_.freezer.switches();
        std::vector<SparseRow> pushes(switches.size());
        for (int i = 0; i < std::ssize(residuals); ++i)
            for (const auto& [index, slope] : gradient(graph_, residuals[i], Role::Switch))
                pushes[index - program_.layout.slips - program_.layout.loads].push_back(
                    {i, record(graph_.negate(slope))});
        for (std::size_t s = 0; s < switches.size(); ++s) {
            Restraint restraint{.kind = switches[s].counts ? Restraint::Kind::Count : Restraint::Kind::Sign,
                                .push = pushes[s],
                                .function = switches[s].function};
            if (std::ranges::count(program_.comparisons, std::ssize(program_.restraints), &Comparison::restraint) > 0)
                restraint.kind = Restraint::Kind::Comparison;
            restraint.isLate = graph_.roles(switches[s].level).meets({Role::Acceleration, Role::Force});
            program_.hasLateLevels = program_.hasLateLevels || restraint.isLate;
            // A comparison holds nothing, but its derivatives say what is rounding where something else holds it at 0.
            recordSurface(restraint, switches[s].level,
                          !restraint.isLate && (!pushes[s].empty() || restraint.kind == Restraint::Kind::Comparison));
            program_.restraints.push_back(std::move(restraint));
        }
    }

    Program& program_;
    Scope& scope_;
    Graph& graph_;
    std::vector<Slot> recorded_;
};

} // namespace

std::shared_ptr<const Program> compileProgram(const std::shared_ptr<const Project>& project) {
    auto program = std::make_shared<Program>(
        Program{.system = deriveSystem(project, Effort::Running), .signature = systemSignature(*project)});
    Compiler(*program).run();
    return program;
}

} // namespace llab

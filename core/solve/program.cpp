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
    add(Role::Force, layout.bonds());
    add(Role::Switch, layout.switches);
    add(Role::Side, 2 * layout.switches);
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
        const std::vector<Expr> residuals = frozen(system.residuals);
        std::vector<Expr> levels;
        for (const Bond& bond : system.bonds)
            levels.push_back(freeze(bond.level));
        const Expr lagrangian = freeze(system.lagrangian);
        const bool energySwitches = lagrangian != system.lagrangian;
        const std::vector<Expr> momenta = energySwitches ? frozen(system.momenta) : std::vector<Expr>();

        const auto count = [](const auto& items) { return static_cast<int>(items.size()); };
        program_.layout = {count(project.coordinates), count(project.constraints), count(project.contacts),
                           count(program_.freezer.switches())};
        program_.tape = Tape(Tape::Use::Series, inputsInOrder(program_.layout, count(project.parameters)));
        program_.time = program_.layout.size();

        recordEquations(residuals);
        for (int b = 0; b < count(levels); ++b)
            recordBond(b, levels[b]);
        recordSwitches(residuals);
        if (energySwitches)
            program_.lagrangian = record(lagrangian);
        for (const Expr momentum : momenta)
            program_.momenta.push_back(record(momentum));

        std::vector<Slot> levelSlots;
        for (const Restraint& restraint : program_.restraints)
            levelSlots.push_back(restraint.level);
        program_.constants = program_.tape.constants();
        program_.levels = program_.tape.schedule(levelSlots);
        program_.everything = program_.tape.schedule(recorded_);
    }

private:
    Expr freeze(Expr e) { return program_.freezer.freeze(graph_, e); }

    std::vector<Expr> frozen(std::vector<Expr> list) {
        for (Expr& e : list)
            e = freeze(e);
        return list;
    }

    Slot record(Expr e) { return recorded_.emplace_back(program_.tape.record(graph_, e)); }

    void recordEquations(const std::vector<Expr>& residuals) {
        for (int i = 0; i < std::ssize(residuals); ++i) {
            program_.residuals.push_back(record(residuals[i]));
            SparseRow& row = program_.mass.emplace_back();
            for (const auto& [j, entry] : gradient(graph_, residuals[i], Role::Acceleration)) {
                if (j > i)
                    break;
                row.push_back({j, record(entry)});
                program_.massIsConstant = program_.massIsConstant && graph_.isConstant(entry);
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

    void recordBond(int index, Expr level) {
        Restraint bond{.kind = index < program_.layout.constraints ? Restraint::Kind::Constraint
                                                                   : Restraint::Kind::Contact};
        for (const Partial& partial : recordSurface(bond, level, true))
            bond.forces.push_back(
                {partial.index, record(graph_.multiply(graph_.symbol({Role::Force, index}), partial.value))});
        bond.push = bond.normal;
        program_.restraints.push_back(std::move(bond));
    }

    void recordSwitches(const std::vector<Expr>& residuals) {
        const std::vector<Switch>& switches = program_.freezer.switches();
        std::vector<SparseRow> pushes(switches.size());
        for (int i = 0; i < std::ssize(residuals); ++i)
            for (const auto& [index, slope] : gradient(graph_, residuals[i], Role::Switch))
                pushes[index].push_back({i, record(graph_.negate(slope))});
        for (std::size_t s = 0; s < switches.size(); ++s) {
            Restraint restraint{.kind = switches[s].counts ? Restraint::Kind::Count : Restraint::Kind::Sign,
                                .push = pushes[s],
                                .function = switches[s].function};
            recordSurface(restraint, switches[s].level, !pushes[s].empty());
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

#include "core/algebra/derivation.h"

#include "core/algebra/members.h"
#include "core/algebra/statement.h"
#include "core/algebra/writer.h"
#include "core/expand/vocabulary.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"

#include <algorithm>

namespace llab {
namespace {

using namespace math;
using Part = DerivationSection::Part;

Math dotted(Math letter) {
    return {.kind = Math::Kind::Dots, .children = {std::move(letter)}, .count = 1};
}
Math lagrangianSign() {
    return {Math::Kind::Letter, {}, "ℒ", "\\mathcal{L}", "L"};
}
Math jumpIn(Math quantity) {
    return row({upright("Δ", "\\Delta "), std::move(quantity)});
}
Math sumOver(const QString& index) {
    return row({scripts(upright("∑", "\\sum"), name(index)), space()});
}

class Author {
public:
    explicit Author(const std::shared_ptr<const Project>& project)
        : writer_(project), system_(writer_.system()), graph_(writer_.graph()), project_(writer_.project()),
          count_(writer_.coordinates()), constraints_(static_cast<int>(project_.constraints.size())),
          restraints_(static_cast<int>(system_.restraints.size())) {}

    Derivation write() {
        constexpr int mostShown = 24;
        if (count_ <= mostShown ||
            std::ranges::count(project_.coordinates, Named::Origin::Typed, &Named::origin) <= mostShown)
            shown_ = shownCoordinates(writer_);
        if (shown_.empty() || shown_.size() > mostShown)
            throw Fault({}, Core::tr("The derivation is shown for up to %1 coordinates. The command “lagrange-lab "
                                     "equations” prints the equations of larger systems.")
                                .arg(mostShown));
        for (int i = 0; i < count_; ++i)
            result_.equations.push_back(writer_.equationOfMotion(i, restraints_));
        take(framesOf(writer_));
        if (isStatedInShort())
            take(definitionsOf(project_));
        take(rigidBodiesOf(writer_));
        if (system_.hasEnergies || project_.energies.hamiltonian)
            energies();
        take(hamiltonsEquationsOf(project_));
        if (system_.hasEnergies)
            forEachShown([this](int i) { coordinate(i); }, false);
        constraints();
        motion();
        massMatrix();
        contacts();
        friction();
        triggers();
        if (system_.hasEnergies) {
            hamiltonian();
            conservation();
        }
        for (int b = constraints_; b < std::min(restraints_, constraints_ + mostListed) && hasManyContacts(); ++b) {
            begin(Core::tr("An impact at %1").arg(nameOf(b)), Part::Detail);
            gap(b);
            jumps(b);
        }
        return std::move(result_);
    }

private:
    static constexpr int mostListed = 20;

    void take(DerivationSection section) {
        if (!section.steps.empty())
            result_.sections.push_back(std::move(section));
    }
    /// Those that the program has made have only an equation of motion.
    void forEachShown(const std::function<void(int)>& show, bool withRemarks = true, bool withMade = false) {
        for (const ShownCoordinate& own : shown_) {
            if (project_.coordinates[own.index].isMade() && !withMade)
                continue;
            if (withRemarks && !own.remark.isEmpty())
                add(own.remark);
            writer_.callMemberI(own.member);
            show(own.index);
        }
        writer_.callMemberI(std::nullopt);
    }
    bool isAbridged() const { return std::ssize(shown_) < count_; }
    /// Whether its energies have sums, vectors or functions, and so say more as they were typed.
    bool isStatedInShort() const {
        const Energies& own = project_.energies;
        return !(own.kinetic.meaning + own.potential.meaning + own.lagrangian.meaning + own.hamiltonian.meaning)
                    .isEmpty();
    }
    void begin(const QString& title, Part part = Part::Working) { result_.sections.push_back({title, part}); }
    void add(const QString& remark, Math math = {}, const QString& plot = {}) {
        result_.sections.back().steps.push_back({remark, std::move(math), plot});
    }
    void add(std::vector<Math> sides) { add({}, equation(std::move(sides))); }

    Math q(int i) const { return writer_.symbol(Role::Position, i); }
    Math rate(int i) const { return writer_.symbol(Role::Rate, i); }
    Math momentum(int i) const { return writer_.ofCoordinate("p", i); }
    QString nameOf(int restraint) const { return project_.restraint(restraint).name; }
    Math level(int restraint) const {
        return scripts(name(restraint < constraints_ ? QString("f") : gapLetter()), word(nameOf(restraint)));
    }
    QString gapLetter() const { return indexOf(project_.coordinates, "phi") < 0 ? "phi" : "chi"; }
    bool hasManyContacts() const { return restraints_ - constraints_ > 3; }

    /// As it is typed, and then written out, as far as either says something.
    void energy(std::vector<Math> sides, const Formula& typed, Expr value) {
        const bool showsTyped = typed && isStatedInShort() && project_.vocabulary->bodies.isEmpty();
        if (showsTyped)
            sides.push_back(asTyped(typed, project_));
        if (!isAbridged())
            sides.push_back(writer_.write(value));
        if (sides.size() > 1)
            add(std::move(sides));
    }

    void energies() {
        begin(Core::tr("Energies"), Part::Result);
        const Energies& typed = project_.typed->energies;
        if (typed.hamiltonian)
            add({name("H"), asTyped(typed.hamiltonian, project_)});
        if (!system_.hasEnergies)
            return;
        if (typed.lagrangian || typed.hamiltonian) {
            energy({lagrangianSign()}, typed.lagrangian, system_.lagrangian);
        } else {
            energy({name("T")}, typed.kinetic, system_.kinetic);
            energy({name("V")}, typed.potential, system_.potential);
            energy({lagrangianSign(), row({name("T"), minus(), name("V")})}, {}, system_.lagrangian);
        }
        if (system_.dissipation != Expr::Zero)
            energy({name("D")}, typed.dissipation, system_.dissipation);
    }

    void coordinate(int i) {
        begin(Core::tr("Lagrange's equation for %1").arg(displayed(toPlain(q(i)))));
        const Expr p = writer_.simplified(system_.momenta[i]);
        const Math byRate = partial(lagrangianSign(), rate(i));
        add({byRate, writer_.writeAsIs(p)});
        add({timeDerivative(byRate),
             writer_.write(system_.scope.rateOf(project_.coordinates.back().isMade() ? system_.momenta[i] : p))});
        add({partial(lagrangianSign(), q(i)), writer_.write(system_.gradients[i])});
        Math right = upright("0");
        if (system_.applied[i] != Expr::Zero) {
            right = writer_.ofCoordinate("Q", i);
            if (system_.dissipation != Expr::Zero)
                right = row({right, minus(), partial(name("D"), rate(i))});
            add({right, writer_.write(system_.applied[i])});
        }
        const Math left = row({timeDerivative(byRate), minus(), partial(lagrangianSign(), q(i))});
        add({}, row({equation({left, right}),
                     {Math::Kind::Relation, {}, " ⇒ ", R"( \quad\Rightarrow\quad )", "  ⇒  "},
                     writer_.equationOfMotion(i, 0)}));
        if (restraints_ > 0 && i + 1 == count_)
            add(Core::tr("The forces of constraints and contacts are still to be added on the right."));
    }

    bool isRestrained(int i) const {
        const auto touches = [&](const DerivedRestraint& restraint) {
            return std::ranges::count(restraint.normal, i, &Partial::index) > 0;
        };
        return std::ranges::any_of(system_.restraints, touches) || std::ranges::any_of(system_.slips, touches);
    }

    void constraints() {
        if (constraints_ == 0)
            return;
        begin(Core::tr("Constraints"), Part::Result);
        add(Core::tr("Each acts on a coordinate with its multiplier λ times one of these derivatives."));
        for (int c = 0; c < constraints_; ++c) {
            if (c > 1 && project_.constraints[c].origin == Named::Origin::Repeated &&
                project_.constraints[c].key == project_.constraints[c - 2].key) {
                if (c == 2 || project_.constraints[c].key != project_.constraints[c - 3].key)
                    add(Core::tr("The others follow in the same way."));
                continue;
            }
            const DerivedRestraint& restraint = system_.restraints[c];
            add({level(c), writer_.write(restraint.level), upright("0")});
            for (const auto& [i, slope] : restraint.normal)
                add({partial(level(c), restraint.holdsRates ? rate(i) : q(i)), writer_.write(slope)});
        }
    }

    void motion() {
        begin(count_ == 1 ? Core::tr("Equation of motion") : Core::tr("Equations of motion"), Part::Result);
        result_.sections.back().leads = true;
        forEachShown(
            [this](int i) {
                if (!hasManyContacts() || system_.scope.variableOf(i) >= 0)
                    return add({}, writer_.equationOfMotion(i, restraints_));
                const auto ofContact = [](const QString& letter) { return scripts(name(letter), name("c")); };
                Math line = writer_.equationOfMotion(i, constraints_);
                if (line.children.back().plain == "0")
                    line.children.pop_back();
                else
                    line.children.push_back(plus());
                add({}, row({std::move(line), sumOver("c"), ofContact("lambda"), space(),
                             partial(ofContact(gapLetter()), q(i))}));
            },
            true, true);
        if (hasManyContacts() && !system_.slips.empty())
            add(Core::tr("Each contact's friction F adds F ∂s/∂q′, where s is its slip."));
        if (restraints_ > constraints_)
            add(Core::tr("A contact's force λ is 0 unless the contact is at rest, and is never negative."));
    }

    void massMatrix() {
        if (count_ < 2 || !system_.hasEnergies || isAbridged() || project_.coordinates.back().isMade())
            return;
        begin(Core::tr("Mass-matrix form"));
        constexpr int widest = 6;
        std::vector<Math> masses(count_ <= widest ? count_ * count_ : 0, upright("0"));
        std::vector<Math> accelerations;
        std::vector<Math> forces;
        for (int i = 0; i < count_; ++i) {
            for (const auto& [j, mass] : writer_.massRow(i)) {
                if (count_ <= widest)
                    masses[i * count_ + j] = writer_.write(mass);
                else if (j >= i)
                    add({scripts(name("M"), upright(QString("%1,%2").arg(i + 1).arg(j + 1))), writer_.write(mass)});
            }
            accelerations.push_back(writer_.symbol(Role::Acceleration, i));
            forces.push_back(writer_.writeAsIs(writer_.freeForce(i)));
        }
        if (count_ <= widest)
            add({row({matrix(count_, std::move(masses)), matrix(1, std::move(accelerations))}),
                 matrix(1, std::move(forces))});
        if (restraints_ > 0)
            add(Core::tr("The forces of constraints and contacts add to the right side."));
    }

    void jumps(int restraint) {
        const Math impulse = scripts(name("P"), word(nameOf(restraint)));
        for (const auto& [i, slope] : system_.restraints[restraint].normal) {
            const Expr value = writer_.simplified(slope);
            const bool isNegative = graph_[value].op == Op::Negate || graph_.numberOf(value).value_or(0).value() < 0;
            const Expr size = isNegative ? graph_.negate(value) : value;
            const bool isSum = graph_[size].op == Op::Add || graph_[size].op == Op::Subtract;
            Math factor = size == Expr::One
                              ? Math{}
                              : row({space(), isSum ? brackets(writer_.writeAsIs(size)) : writer_.writeAsIs(size)});
            add({jumpIn(momentum(i)), row({isNegative ? upright("−", "-") : Math{}, impulse, std::move(factor)})});
        }
        const auto speed = [&](const char* sign, const char* latex) {
            return scripts(dotted(name(gapLetter())), word(nameOf(restraint)), upright(sign, latex));
        };
        const Expr restitution =
            system_.scope.lower(project_.contacts[restraint - constraints_].restitution, Context::Constant);
        const Math share = restitution == Expr::One
                               ? Math{}
                               : row({graph_[restitution].op <= Op::Symbol ? writer_.write(restitution)
                                                                           : brackets(writer_.write(restitution)),
                                      space()});
        add({speed("+", "+"),
             restitution == Expr::Zero ? upright("0") : row({upright("−", "-"), share, speed("−", "-")})});
    }

    void gap(int restraint) {
        add({}, row({equation({level(restraint), writer_.write(system_.restraints[restraint].level)}),
                     {Math::Kind::Relation, {}, "≥", " \\ge ", " >= "},
                     upright("0")}));
    }

    void tableOfContacts() {
        add(Core::tr("The others are found in the same way, from these:"));
        const bool areRough = std::ranges::any_of(project_.contacts,
                                                  [](const RestraintEntry& contact) { return !contact.slips.empty(); });
        std::vector<QStringList>& table = result_.sections.back().steps.back().table;
        table.push_back({Core::tr("contact"), Core::tr("gap"), Core::tr("restitution")});
        if (areRough)
            table[0] << Core::tr("friction") << Core::tr("slip");
        const auto cell = [](const Formula& typed) { return typed ? '$' + typed.text + '$' : QString(); };
        for (const RestraintEntry& contact : project_.typed->contacts) {
            table.push_back({contact.name + (contact.repeat ? ", " + contact.repeat.text : QString()),
                             cell(contact.level), cell(contact.restitution)});
            if (areRough)
                table.back() << cell(contact.friction) << (contact.slips.empty() ? QString() : cell(contact.slips[0]));
        }
    }

    void contacts() {
        if (restraints_ == constraints_)
            return;
        begin(Core::tr("Contacts"));
        for (int b = constraints_; b < (hasManyContacts() ? constraints_ + 1 : restraints_); ++b)
            gap(b);
        if (hasManyContacts())
            tableOfContacts();
        begin(Core::tr("Impacts"));
        const Math phi = name(gapLetter());
        add(Core::tr("At an impact the coordinates stay, and an impulse P makes each momentum jump:"),
            equation({jumpIn(scripts(name("p"), name("q"))), row({name("P"), space(), partial(phi, name("q"))})}));
        add(Core::tr("Its size follows from the restitution e, by which the gap opens again:"),
            equation({scripts(dotted(phi), {}, upright("+")),
                      row({upright("−", "-"), name("e"), space(), scripts(dotted(phi), {}, upright("−", "-"))})}));
        add(Core::tr("For e = 1 that is the energy condition: the Hamiltonian changes only by the work of a wall that "
                     "moves."),
            equation({jumpIn(name("H")), row({upright("−", "-"), name("P"), space(), partial(phi, name("t"))})}));
        if (constraints_ > 0)
            add(Core::tr("The constraints add impulses of their own, which keep them true."));
        for (int b = constraints_; b < (hasManyContacts() ? constraints_ + 1 : restraints_); ++b) {
            add(Core::tr("At %1:").arg(nameOf(b)));
            jumps(b);
        }
    }

    void friction() {
        if (system_.slips.empty())
            return;
        begin(Core::tr("Friction"));
        const auto typed = [](const char* text) { return formula(*parseFormula(text).tree); };
        add(Core::tr("While a slip s is not 0, friction acts against it, in proportion to the normal force λ:"),
            equation({name("F"), typed("-mu abs(lambda) sign(s)")}));
        add(Core::tr("It sticks, with whatever force keeps s at 0, as long as that force is within its limit:"),
            formula(*parseAs(Grammar::Condition, "abs(F) <= mu_s abs(lambda)").tree));
        const std::vector<int> rough = project_.slipOwners();
        if (std::ranges::adjacent_find(rough) != rough.end())
            add(Core::tr(
                "Over a plane, s and F are vectors with the parts x and y, and sign(s) is the direction of s."));
        for (std::size_t s = 0; s < rough.size(); ++s) {
            if (hasManyContacts() && rough[s] > std::max(constraints_, rough[0]))
                break; // the table has the others
            const QString part = system_.scope.frictionNameOf(static_cast<int>(s)).section('.', 2);
            add({scripts(name("s"), word(nameOf(rough[s]) + (part.isEmpty() ? part : ", " + part))),
                 writer_.write(system_.slips[s].level)});
        }
    }

    void triggers() {
        if (project_.triggers.empty())
            return;
        begin(Core::tr("Triggers"));
        for (const Trigger& trigger : project_.triggers) {
            add(Core::tr("%1 acts when this turns true:").arg(trigger.name), formula(*trigger.when.tree));
            for (const Assignment& set : trigger.set)
                add({}, row({formula(*parseFormula(set.name).tree),
                             {Math::Kind::Relation, {}, "←", " \\leftarrow ", " <- "},
                             formula(*set.value.tree)}));
            for (const int c : trigger.releases)
                add(Core::tr("It releases %1, whose force is 0 from then on.").arg(nameOf(c)));
            for (const int c : trigger.engages)
                add(Core::tr("It engages %1, by a plastic impact. Until then its force is 0.").arg(nameOf(c)));
        }
    }

    /// Σ p²/2M + V, where each momentum is just a mass times its own rate.
    std::optional<Math> hamiltonianInMomenta() {
        Math sum;
        Expr rest = system_.hamiltonian;
        for (int i = 0; i < count_; ++i) {
            const Expr v = graph_.symbol({Role::Rate, i});
            const Expr mass = writer_.simplified(graph_.divide(system_.momenta[i], v));
            if (mass == Expr::Zero || graph_.roles(mass).has(Role::Rate))
                return std::nullopt;
            sum.children.insert(sum.children.end(), {i > 0 ? plus() : Math{},
                                                     fraction(scripts(momentum(i), {}, upright("2")),
                                                              writer_.write(graph_.multiply(graph_.number(2), mass)))});
            rest = graph_.subtract(rest, graph_.half(graph_.multiply(system_.momenta[i], v)));
        }
        rest = writer_.simplified(rest);
        if (graph_.roles(rest).has(Role::Rate))
            return std::nullopt;
        const Math potential = writer_.writeAsIs(rest);
        if (rest != Expr::Zero)
            sum.children.insert(sum.children.end(),
                                {plus(), potential.plain.startsWith('-') ? brackets(potential) : potential});
        return sum;
    }

    void hamiltonian() {
        begin(Core::tr("Momenta and Hamiltonian"));
        forEachShown([this](int i) {
            add({momentum(i), partial(lagrangianSign(), rate(i)), writer_.write(system_.momenta[i])});
        });
        if (isAbridged() || project_.coordinates.back().isMade()) {
            if (result_.sections.back().steps.empty())
                result_.sections.pop_back();
            return;
        }
        const Math definition =
            row({sumOver("q"), scripts(name("p"), name("q")), space(), dotted(name("q")), minus(), lagrangianSign()});
        add({name("H"), definition, writer_.write(system_.hamiltonian)});
        if (const std::optional<Math> inMomenta = hamiltonianInMomenta())
            add({name("H"), *inMomenta});
    }

    /// Empty if the Hamiltonian is constant between impacts.
    QString whyHamiltonianChanges() {
        if (!project_.variables.empty())
            return Core::tr("The Hamiltonian is not conserved, because dissipation or applied forces do work.");
        if (graph_.roles(writer_.simplified(system_.lagrangian)).has(Role::Time))
            return Core::tr("The Hamiltonian is not conserved, because the Lagrangian depends on time.");
        if (std::ranges::any_of(system_.applied, [](Expr force) { return force != Expr::Zero; }))
            return Core::tr("The Hamiltonian is not conserved, because dissipation or applied forces do work.");
        if (!system_.slips.empty())
            return Core::tr("The Hamiltonian is not conserved while something slides against friction.");
        for (const DerivedRestraint& restraint : system_.restraints) {
            Expr drive = restraint.holdsRates ? restraint.level : Expr::Zero;
            for (const auto& [i, slope] : restraint.holdsRates ? restraint.normal : std::vector<Partial>())
                drive = graph_.subtract(drive, graph_.multiply(slope, graph_.symbol({Role::Rate, i})));
            if (writer_.simplified(drive) != Expr::Zero || graph_.roles(restraint.level).has(Role::Time))
                return Core::tr(
                    "The Hamiltonian is not conserved, because a constraint or wall moves, and so does work.");
        }
        return {};
    }

    void conservation() {
        begin(Core::tr("What is conserved"));
        if (!project_.triggers.empty())
            add(Core::tr("This holds between triggers, which may change any of it."));
        const Math constant = word(Core::tr("constant"));
        const std::vector<Symbol> present = graph_.symbolsIn(writer_.simplified(system_.lagrangian));
        for (int i = 0; i < std::min(count_, mostListed) && !project_.coordinates[i].isMade(); ++i) {
            if (std::ranges::count(present, Symbol{Role::Position, i}) > 0 || system_.applied[i] != Expr::Zero ||
                isRestrained(i))
                continue;
            const Math value = writer_.write(system_.momenta[i]);
            add(Core::tr("The coordinate %1 is cyclic: the Lagrangian does not hold it, and no force acts on it.")
                    .arg(displayed(project_.coordinates[i].name)),
                equation({momentum(i), value, constant}), value.plain);
        }
        if (const QString why = whyHamiltonianChanges(); !why.isEmpty()) {
            add(why);
            return;
        }
        const bool isEnergy =
            !project_.energies.lagrangian && !project_.energies.hamiltonian &&
            writer_.simplified(graph_.subtract(system_.hamiltonian, graph_.add(system_.kinetic, system_.potential))) ==
                Expr::Zero;
        std::vector<Math> sides{name("H"), constant};
        if (isEnergy)
            sides.insert(sides.begin() + 1, row({name("T"), plus(), name("V")}));
        const bool isShadowed = (namesOf(project_.parameters) + namesOf(project_.coordinates) +
                                 namesOf(project_.definitions) + namesOf(project_.outputs))
                                    .contains("hamiltonian");
        add(restraints_ > constraints_
                ? Core::tr("Nothing depends on time or dissipates, so the Hamiltonian is conserved "
                           "between impacts, and through elastic ones.")
                : Core::tr("Nothing depends on time or dissipates, so the Hamiltonian is conserved."),
            equation(std::move(sides)), isShadowed ? writer_.write(system_.hamiltonian).plain : "hamiltonian");
    }

    Writer writer_;
    System& system_;
    Graph& graph_;
    const Project& project_;
    const int count_;
    const int constraints_;
    const int restraints_;
    std::vector<ShownCoordinate> shown_;
    Derivation result_;
};

} // namespace

Derivation deriveStepByStep(const std::shared_ptr<const Project>& project) {
    return Author(project).write();
}

std::vector<Math> deriveEquations(const std::shared_ptr<const Project>& project) {
    Writer writer(project);
    std::vector<Math> equations;
    equations.reserve(writer.coordinates());
    for (int i = 0; i < writer.coordinates(); ++i)
        equations.push_back(writer.equationOfMotion(i, static_cast<int>(writer.system().restraints.size())));
    return equations;
}

QString asLines(const std::vector<Math>& equations, QString (*convert)(const Math&)) {
    QStringList lines;
    for (const Math& equation : equations)
        lines << convert(equation);
    return lines.join('\n');
}

} // namespace llab

#include "core/answers/canonical.h"

#include "core/formula/names.h"

namespace llab::answers {
namespace {

Expr withoutRates(Problem& problem, Expr e, const std::vector<int>& coordinates) {
    return substituted(problem.graph(), e, [&](Symbol symbol) {
        return symbol.role == Role::Rate && std::ranges::count(coordinates, symbol.index) > 0
                   ? std::optional(Expr::Zero)
                   : std::nullopt;
    });
}

bool holdsRates(Problem& problem, Expr e, const std::vector<int>& coordinates) {
    return std::ranges::any_of(coordinates, [&](int i) { return exact::holds(problem.graph(), e, {Role::Rate, i}); });
}

/// With L = ½ q′ᵀM q′ + a·q′ + L₀: the rates M⁻¹(p − a), and ½ (p − a)ᵀM⁻¹(p − a) with its brackets kept.
struct Quadratic {
    std::vector<Expr> rates;
    Expr energy = Expr::Zero;
};

/// sum + factor × pair, with the factor's sign in front and its divisor below all.
Expr withTerm(Graph& g, Expr sum, Expr factor, Expr pair) {
    const Expr size = g[factor].op == Op::Negate ? g[factor].a : factor;
    const Expr term =
        g[size].op == Op::Divide ? g.divide(g.multiply(g[size].a, pair), g[size].b) : g.multiply(size, pair);
    return size == factor ? g.add(sum, term) : g.subtract(sum, term);
}

std::optional<Quadratic> inverseOf(Problem& problem, Expr quadratic, const std::vector<int>& coordinates,
                                   const std::vector<Expr>& surpluses) {
    Graph& g = problem.graph();
    exact::Algebra& algebra = problem.algebra();
    const auto n = static_cast<int>(coordinates.size());
    exact::Table rows(n);
    for (int i = 0; i < n; ++i) {
        const Expr momentum = exact::slopeOf(g, quadratic, {Role::Rate, coordinates[i]});
        for (const int other : coordinates) {
            const Expr mass = exact::slopeOf(g, momentum, {Role::Rate, other});
            if (holdsRates(problem, mass, coordinates) && holdsRates(problem, algebra.tidy(mass), coordinates))
                return std::nullopt;
            rows[i].push_back(algebra.field().normal(algebra.of(mass)));
        }
        for (int j = 0; j < n; ++j)
            rows[i].push_back(algebra.field().number(i == j ? 1 : 0));
    }
    const exact::LinearSolution inverse = algebra.solve(rows, n);
    if (!inverse.free.empty())
        throw Fault(
            problem.project().energies.place,
            Core::tr("Some motion has no inertia, so the momenta do not decide the rates. Use fewer coordinates."));
    Quadratic result{std::vector<Expr>(n, Expr::Zero)};
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            const exact::Ratio entry = algebra.field().normal(inverse.solutions[j][i]);
            result.rates[i] = g.add(result.rates[i], g.multiply(algebra.plain(entry), surpluses[j]));
            const Expr factor = j < i ? Expr::Zero : algebra.write(i == j ? entry / algebra.field().number(2) : entry);
            result.energy = withTerm(g, result.energy, factor,
                                     i == j ? g.square(surpluses[i]) : g.multiply(surpluses[i], surpluses[j]));
        }
    }
    return result;
}

Expr shorterOf(Problem& problem, Expr built) {
    const Expr tidy = problem.algebra().tidy(built);
    return writtenSize(problem.graph(), tidy) < 0.85 * writtenSize(problem.graph(), built) ? tidy : built;
}

Expr tidyByTerms(Problem& problem, Expr e) {
    Graph& g = problem.graph();
    const Node node = g[e];
    if (node.op != Op::Add && node.op != Op::Subtract)
        return problem.algebra().tidy(e);
    return exact::sumOf(g, tidyByTerms(problem, node.a),
                        tidyByTerms(problem, node.op == Op::Add ? node.b : g.negate(node.b)));
}

Symbol momentumOf(Problem& problem, int coordinate) {
    return problem.addName("p_" + problem.nameOf(coordinate), problem.system().momenta[coordinate]);
}

/// A Hamiltonian that is not quadratic is run in its own form, with the momenta as variables.
void writeGivenHamilton(Problem& problem, SheetWriter& writer) {
    const Expr given = problem.scope().offered("hamiltonian").value();
    const Expr hamiltonian = problem.algebra().tidy(given);
    writer.answer("H", {hamiltonian}, problem.agree(hamiltonian, given));
    for (int i = 0; i < problem.count(); ++i) {
        const Expr change = problem.algebra().tidy(problem.system().applied[i]);
        writer.answer(problem.textOf(problem.acceleration(i)), {change},
                      problem.agree(change, problem.acceleration(i)));
    }
}

} // namespace

Expr lagrangianOf(Problem& problem) {
    const Project& project = problem.project();
    if (!problem.system().hasEnergies)
        throw Fault(project.coordinates[0].place,
                    Core::tr("This needs energies, and the file gives only accelerations or rates of change."));
    for (const Coordinate& q : project.coordinates)
        if (q.isMade())
            throw Fault(q.place,
                        Core::tr("This needs coordinates for all that moves, and so no variable and no free frame."));
    return problem.pinned(problem.system().lagrangian);
}

std::vector<int> movingCoordinatesOf(Problem& problem) {
    std::vector<int> moving;
    for (int i = 0; i < problem.count(); ++i)
        if (!problem.isPinned(i))
            moving.push_back(i);
    return moving;
}

std::vector<int> cyclicCoordinatesOf(Problem& problem) {
    const System& system = problem.system();
    const Program& program = *problem.experiment().program;
    std::vector<int> cyclic = movingCoordinatesOf(problem);
    std::erase_if(cyclic, [&](int i) {
        const auto pushes = [&](const DerivedRestraint& restraint) {
            const auto part = std::ranges::find(restraint.normal, i, &Partial::index);
            return part != restraint.normal.end() && !problem.algebra().isZero(problem.pinned(part->value));
        };
        for (int b = 0; b < std::ssize(system.restraints); ++b)
            if (problem.start().state.holds(*program.restraints[b]) && pushes(system.restraints[b]))
                return true;
        for (int s = 0; s < std::ssize(system.slips); ++s)
            if (problem.start().state.holds(*program.slips[s].owner) && pushes(system.slips[s]))
                return true;
        return !problem.algebra().isZero(problem.pinned(system.gradients[i])) ||
               !problem.algebra().isZero(problem.pinned(system.applied[i]));
    });
    return cyclic;
}

Transform::Transform(Problem& problem, const std::vector<int>& coordinates) : coordinates(coordinates) {
    Graph& g = problem.graph();
    exact::Algebra& algebra = problem.algebra();
    const Expr lagrangian = lagrangianOf(problem);
    if (coordinates.empty()) {
        hamiltonian = algebra.tidy(g.negate(lagrangian));
        return;
    }
    // A relativistic one is c sqrt(Q) and terms that are linear, with Q = Q₀ − q′ᵀB q′.
    const exact::Ratio whole = algebra.field().normal(algebra.of(lagrangian));
    std::optional<exact::Atom> root;
    Expr factor = Expr::Zero;
    Expr rest = lagrangian;
    for (const int variable : exact::listOf(whole.above().variables())) {
        if (const exact::Atom& atom = algebra.field().atom(variable);
            atom.op == Op::Sqrt && holdsRates(problem, atom.expr, coordinates)) {
            const std::vector<exact::Poly> parts = whole.above().coefficientsOf(variable);
            std::tie(root, factor, rest) =
                std::tuple(atom, algebra.plain({parts[1], whole.below()}), algebra.plain({parts[0], whole.below()}));
        }
    }
    std::vector<Expr> surpluses; // p − a
    for (const int i : coordinates) {
        const Expr momentum = g.symbol(momenta.emplace_back(momentumOf(problem, i)));
        surpluses.push_back(exact::sumOf(
            g, momentum,
            algebra.tidy(g.negate(withoutRates(problem, exact::slopeOf(g, rest, {Role::Rate, i}), coordinates)))));
    }
    const Expr radicand = root ? algebra.plain(root->argument) : Expr::Zero;
    const std::optional<Quadratic> inverse =
        inverseOf(problem, root ? g.negate(g.half(radicand)) : rest, coordinates, surpluses);
    if (inverse) {
        const Expr potential = algebra.tidy(g.negate(withoutRates(problem, rest, coordinates)));
        const Expr square = g.multiply(withoutRates(problem, radicand, coordinates),
                                       g.add(g.square(factor), g.multiply(g.number(2), inverse->energy)));
        const Expr kinetic = root ? algebra.tidy(g.make(Op::Sqrt, square)) : shorterOf(problem, inverse->energy);
        hamiltonian = shorterOf(problem, exact::sumOf(g, kinetic, potential));
        std::ranges::transform(momenta, std::back_inserter(rates),
                               [&](Symbol p) { return algebra.tidy(exact::slopeOf(g, hamiltonian, p)); });
    }
    if (!inverse || (root && !problem.agree(rates[0], problem.rate(coordinates[0]))))
        throw Fault(problem.project().energies.place,
                    Core::tr("The momenta cannot be solved for the rates: the Lagrangian is neither quadratic in them "
                             "nor relativistic."));
}

Expr Transform::inMomenta(Problem& problem, Expr e) const {
    return substituted(problem.graph(), problem.pinned(e), [this](Symbol symbol) {
        const auto own = std::ranges::find(coordinates, symbol.index);
        return symbol.role == Role::Rate && own != coordinates.end() ? std::optional(rates[own - coordinates.begin()])
                                                                     : std::nullopt;
    });
}

Expr poissonBracketOf(Problem& problem, Expr one, Expr other) {
    Graph& g = problem.graph();
    const Transform transform(problem, movingCoordinatesOf(problem));
    one = transform.inMomenta(problem, one);
    other = transform.inMomenta(problem, other);
    Expr sum = Expr::Zero;
    for (std::size_t k = 0; k < transform.momenta.size(); ++k) {
        const Symbol q{Role::Position, transform.coordinates[k]};
        const Symbol p = transform.momenta[k];
        sum = g.add(sum, g.subtract(g.multiply(exact::slopeOf(g, one, q), exact::slopeOf(g, other, p)),
                                    g.multiply(exact::slopeOf(g, one, p), exact::slopeOf(g, other, q))));
    }
    return problem.algebra().tidy(sum);
}

void writeHamilton(Problem& problem, SheetWriter& writer) {
    if (problem.project().energies.hamiltonian && !problem.system().hasEnergies)
        return writeGivenHamilton(problem, writer);
    Graph& g = problem.graph();
    const System& system = problem.system();
    exact::Algebra& algebra = problem.algebra();
    const Transform transform(problem, movingCoordinatesOf(problem));
    for (std::size_t k = 0; k < transform.momenta.size(); ++k)
        writer.step(k == 0 ? Core::tr("Each momentum is the derivative of the Lagrangian by a rate:") : QString(),
                    writer.write(g.symbol(transform.momenta[k])),
                    algebra.tidy(problem.pinned(system.momenta[transform.coordinates[k]])));
    writer.remark(Core::tr("Solve these for the rates, and put them into H = Σ p q′ − L:"));
    writer.answer("H", {transform.hamiltonian}, problem.agree(transform.hamiltonian, system.hamiltonian));
    writer.remark(Core::tr("Then q′ = ∂H/∂p, and p′ = −∂H/∂q with any other force added:"));
    for (std::size_t k = 0; k < transform.momenta.size(); ++k)
        writer.answer(problem.nameOf(transform.coordinates[k]) + '\'', {transform.rates[k]},
                      problem.agree(transform.rates[k], problem.rate(transform.coordinates[k])));
    std::optional<Solution> solution;
    for (const int i : transform.coordinates) {
        const Expr truth = problem.scope().derivative(system.momenta[i]);
        Expr force = g.subtract(transform.inMomenta(problem, system.applied[i]),
                                exact::slopeOf(g, transform.hamiltonian, {Role::Position, i}));
        if (!problem.start().state.held.isEmpty()) // the residual is what the restraints supply
            force = g.add(
                force, transform.inMomenta(
                           problem, (solution ? *solution : solution.emplace(problem)).onMotion(system.residuals[i])));
        force = algebra.tidy(force);
        writer.answer("p_" + problem.nameOf(i) + '\'', {force}, problem.agree(force, truth));
    }
}

void writeEffective(Problem& problem, SheetWriter& writer) {
    Graph& g = problem.graph();
    lagrangianOf(problem);
    const std::vector<int> cyclic = cyclicCoordinatesOf(problem);
    const Transform transform(problem, cyclic);
    for (std::size_t k = 0; k < cyclic.size(); ++k)
        writer.step(Core::tr("%1 is cyclic, so its momentum is constant:").arg(displayed(problem.nameOf(cyclic[k]))),
                    writer.write(g.symbol(transform.momenta[k])),
                    problem.algebra().tidy(problem.pinned(problem.system().momenta[cyclic[k]])));
    Expr potential = withZero(g, transform.hamiltonian, {Role::Rate});
    if (potential != transform.hamiltonian)
        potential = shorterOf(problem, tidyByTerms(problem, potential));
    if (g.roles(potential).has(Role::Time))
        throw Fault(problem.project().energies.place,
                    Core::tr("The Lagrangian depends on time, so there is no effective potential."));
    writer.remark(
        cyclic.empty()
            ? Core::tr("No coordinate is cyclic. What is left of −L with the rates at 0 is the effective potential:")
            : Core::tr(
                  "Put that into the energy, and set the other rates to 0. What is left is the effective potential:"));
    // At a state in which only the cyclic coordinates move, it is the Hamiltonian.
    std::vector<Sample> steady = problem.samples();
    for (Sample& sample : steady)
        for (int i = 0; i < problem.count(); ++i)
            sample.state[problem.count() + i] *= static_cast<double>(std::ranges::count(cyclic, i));
    writer.answer("U_eff", {potential}, problem.agree(potential, problem.system().hamiltonian, steady),
                  Line::Kind::Answer, math::scripts(math::name("U"), math::word("eff")));
    if (std::ranges::any_of(problem.system().applied,
                            [&](Expr force) { return withZero(g, force, {Role::Rate}) != Expr::Zero; }))
        writer.remark(Core::tr("The applied forces are not part of it."));
}

} // namespace llab::answers

#include "core/answers/integrals.h"

#include "core/answers/canonical.h"
#include "core/expand/vocabulary.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/simplify.h"
#include "core/linear/factors.h"

namespace llab::answers {
namespace {

bool isConserved(Problem& problem, Expr e) {
    return problem.agree(problem.scope().derivative(e), Expr::Zero);
}

QString remarkOnEnergy(Problem& problem) {
    const std::optional<Expr> sum = problem.scope().offered("energy");
    return !sum || isConserved(problem, *sum)
               ? Core::tr("Nothing depends on time or dissipates, so this energy is constant:")
               : Core::tr("Nothing depends on time or dissipates, so the Hamiltonian is constant. Here it is not T + "
                          "V, which changes:");
}

/// An energy reads best as T + V.
Expr inParts(Problem& problem, Expr e) {
    Graph& g = problem.graph();
    const Expr whole = problem.algebra().tidy(e);
    const Expr atRest = withZero(g, e, {Role::Rate});
    const Expr parts = exact::sumOf(g, problem.algebra().tidy(g.subtract(e, atRest)), problem.algebra().tidy(atRest));
    return writtenSize(g, parts) < 1.3 * writtenSize(g, whole) ? parts : whole;
}

/// The rates that linear constraints give by the others, as rolling does. `kept` is never among them.
std::map<Symbol, Expr> tiesOf(Problem& problem, int kept = -1) {
    Graph& g = problem.graph();
    std::map<Symbol, Expr> ties;
    for (int b = 0; b < problem.project().restraintCount(); ++b) {
        const DerivedRestraint& restraint = problem.system().restraints[b];
        if (!problem.start().state.holds(*problem.experiment().program->restraints[b]))
            continue;
        Expr level =
            problem.pinned(restraint.holdsRates ? restraint.level : problem.scope().derivative(restraint.level));
        for (const auto& [symbol, value] : ties)
            level = exact::with(g, level, symbol, value);
        std::vector<Partial> parts = gradient(g, level, Role::Rate);
        const bool isLinear = std::ranges::all_of(
            parts, [&](Expr e) { return g.isConstant(e); }, &Partial::value);
        if (!isLinear || parts.size() < 2 || !g.roles(level).within({Role::Parameter, Role::Rate}))
            continue;
        const Partial& tied = parts.back().index == kept ? parts.front() : parts.back();
        const Symbol rate{Role::Rate, tied.index};
        const Expr value = g.negate(g.divide(exact::with(g, level, rate, Expr::Zero), tied.value));
        for (auto& [symbol, other] : ties)
            other = exact::with(g, other, rate, value);
        ties[rate] = value;
    }
    return ties;
}

Expr withTies(Problem& problem, Expr e, int kept) {
    for (const auto& [rate, value] : tiesOf(problem, kept))
        e = exact::with(problem.graph(), e, rate, value);
    return e;
}

std::vector<int> untiedCoordinatesOf(Problem& problem) {
    std::vector<int> moving = movingCoordinatesOf(problem);
    for (const auto& [rate, value] : tiesOf(problem))
        std::erase(moving, rate.index);
    return moving;
}

/// The square of a rate, from the energy and the cyclic momenta, which have the values that `valueOf` gives.
std::optional<Expr> squaredRateOf(Problem& problem, int coordinate,
                                  const std::function<Expr(Expr, const QString&)>& valueOf) {
    Graph& g = problem.graph();
    std::vector<int> cyclic = cyclicCoordinatesOf(problem);
    std::erase(cyclic, coordinate);
    const Transform transform(problem, cyclic);
    Expr level = withTies(problem, transform.inMomenta(problem, problem.system().hamiltonian), coordinate);
    for (std::size_t k = 0; k < cyclic.size(); ++k)
        level = exact::with(g, level, transform.momenta[k],
                            valueOf(problem.system().momenta[cyclic[k]], "p_" + problem.nameOf(cyclic[k])));
    exact::Algebra& algebra = problem.algebra();
    const auto parts = algebra.coefficientsOf(
        algebra.field().normal(algebra.of(g.subtract(level, valueOf(problem.system().hamiltonian, "E")))),
        {Role::Rate, coordinate});
    return parts && parts->size() == 3 && (*parts)[1].isZero()
               ? std::optional(algebra.write(-(*parts)[0] / (*parts)[2]))
               : std::nullopt;
}

/// A basis of the sums of the columns that are 0, with small whole weights.
std::vector<std::vector<int>> vanishingSumsOf(Matrix columns) {
    const Vector sizes = columns.colwise().norm().transpose().cwiseMax(tolerance::tiny);
    columns = columns * sizes.cwiseInverse().asDiagonal();
    std::vector<std::vector<int>> sums;
    std::vector<int> independent;
    for (int c = 0; c < columns.cols(); ++c) {
        const Matrix before = columns(Eigen::indexing::all, independent);
        const Vector weights = independent.empty() ? Vector() : Vector(leastSquares(before, columns.col(c)));
        if ((independent.empty() ? columns.col(c).norm() : (before * weights - columns.col(c)).norm()) >
            tolerance::unseen) {
            independent.push_back(c);
            continue;
        }
        std::vector<int> sum(columns.cols());
        sum[c] = 1;
        for (int k = 0; k < weights.size(); ++k)
            sum[independent[k]] =
                static_cast<int>(std::lround(std::clamp(-weights[k] * sizes[c] / sizes[independent[k]], -9.0, 9.0)));
        sums.push_back(std::move(sum));
    }
    return sums;
}

/// Noether's: sums of momenta for a shift, and of x p_y − y p_x for a turn. Which sums are constant is found by
/// numbers.
std::vector<std::pair<Expr, bool>> symmetriesOf(Problem& problem, const std::vector<int>& cyclic) {
    Graph& g = problem.graph();
    const std::vector<Expr>& momenta = problem.system().momenta;
    std::vector<int> coordinates = movingCoordinatesOf(problem);
    std::erase_if(coordinates, [&](int i) { return std::ranges::count(cyclic, i) > 0; });
    constexpr std::size_t mostCoordinates = 9;
    if (coordinates.size() < 2 || coordinates.size() > mostCoordinates)
        return {};
    std::vector<Expr> candidates;
    std::ranges::transform(coordinates, std::back_inserter(candidates), [&](int i) { return momenta[i]; });
    for (const int i : coordinates)
        for (const int j : coordinates)
            if (i < j)
                candidates.push_back(g.subtract(g.multiply(problem.position(i), momenta[j]),
                                                g.multiply(problem.position(j), momenta[i])));
    const std::vector<Sample> samples = problem.samples(static_cast<int>(candidates.size()) + 4, 0.4);
    if (samples.size() <= candidates.size())
        return {};
    Matrix rates(samples.size(), candidates.size());
    for (int c = 0; c < rates.cols(); ++c) {
        const Expr rate = problem.scope().derivative(candidates[c]);
        const bool isLone = problem.agree(rate, Expr::Zero);
        for (int r = 0; r < rates.rows(); ++r)
            rates(r, c) = isLone ? 0 : problem.valueAt(rate, samples[r]);
    }
    std::vector<std::pair<Expr, bool>> found;
    for (const std::vector<int>& weights : vanishingSumsOf(rates)) {
        Expr sum = Expr::Zero;
        for (std::size_t c = 0; c < candidates.size(); ++c)
            sum = g.add(sum, g.multiply(g.number(weights[c]), candidates[c]));
        const bool turns = std::any_of(weights.begin() + std::ssize(coordinates), weights.end(),
                                       [](int weight) { return weight != 0; });
        if (isConserved(problem, sum) && !problem.agree(sum, Expr::Zero))
            found.emplace_back(sum, turns);
    }
    return found;
}

/// With applied forces it need be no symmetry: they may just balance the weight.
QString remarkOnSymmetry(const Problem& problem, bool turns) {
    if (std::ranges::any_of(problem.system().applied, [](Expr force) { return force != Expr::Zero; }))
        return turns ? Core::tr("No net torque changes this angular momentum, so it is constant:")
                     : Core::tr("No net force changes this momentum, so it is constant:");
    return turns ? Core::tr("Turning the whole system changes nothing, so this angular momentum is constant:")
                 : Core::tr("Shifting the whole system changes nothing, so this momentum is constant:");
}

/// Of all the frames together, along the world's axes.
std::vector<std::pair<Expr, bool>> totalsOf(Problem& problem) {
    std::vector<std::pair<Expr, bool>> found;
    const Vocabulary& known = *problem.project().vocabulary;
    for (const char* name : {"momentum", "angular_momentum"})
        for (const Expr part :
             known.bodies.isEmpty() || known.defines(name) ? std::vector<Expr>() : problem.read(parseFormula(name)))
            if (isConserved(problem, part) && !problem.agree(part, Expr::Zero))
                found.emplace_back(part, name[0] == 'a');
    return found;
}

} // namespace

std::optional<Expr> conservedEnergyOf(Problem& problem) {
    lagrangianOf(problem);
    return isConserved(problem, problem.system().hamiltonian)
               ? std::optional(problem.pinned(problem.system().hamiltonian))
               : std::nullopt;
}

Expr withoutRate(Problem& problem, Expr e, int coordinate) {
    exact::Algebra& algebra = problem.algebra();
    const auto square =
        conservedEnergyOf(problem)
            ? squaredRateOf(problem, coordinate, [&](Expr value, const QString&) { return problem.atStart(value); })
            : std::nullopt;
    if (!square)
        throw Fault({}, Core::tr("The energy does not give %1: it is not conserved, or holds that rate in another way "
                                 "than by its square.")
                            .arg(displayed(problem.nameOf(coordinate) + '\'')));
    return algebra.write(algebra.of(withTies(problem, e, coordinate))
                             .with(algebra.field().variableOf({Role::Rate, coordinate}), algebra.of(*square), 2));
}

void writeIntegrals(Problem& problem, SheetWriter& writer) {
    Graph& g = problem.graph();
    const std::optional<Expr> energy = conservedEnergyOf(problem);
    const std::vector<int> cyclic = cyclicCoordinatesOf(problem);
    std::vector<Expr> shown;
    const auto add = [&](const QString& remark, const QString& name, Expr given) {
        const Expr value = inParts(problem, problem.pinned(given));
        if (std::ranges::any_of(shown, [&](Expr other) {
                return problem.agree(value, other) || problem.agree(value, g.negate(other));
            }))
            return false;
        shown.push_back(value);
        writer.remark(remark);
        writer.answer(name, {value}, problem.agree(value, given) && isConserved(problem, value));
        return true;
    };
    const auto unused = [&](const QString& name) {
        return problem.project().vocabulary->defines(name) ? name + "_total" : name;
    };
    if (energy)
        add(remarkOnEnergy(problem), unused("E"), *energy);
    for (const int i : cyclic)
        add(Core::tr("%1 is cyclic, so its momentum is constant:").arg(displayed(problem.nameOf(i))),
            "p_" + problem.nameOf(i), problem.system().momenta[i]);
    std::vector<std::pair<Expr, bool>> symmetries = totalsOf(problem);
    std::ranges::copy(symmetriesOf(problem, cyclic), std::back_inserter(symmetries));
    for (std::array counts{1, 1}; const auto& [value, turns] : symmetries)
        counts.at(turns ? 1 : 0) +=
            static_cast<int>(add(remarkOnSymmetry(problem, turns),
                                 unused((turns ? "J" : "P") + QString::number(counts.at(turns ? 1 : 0))), value));
    std::vector<int> others = untiedCoordinatesOf(problem);
    std::erase_if(others, [&](int i) { return std::ranges::count(cyclic, i) > 0; });
    if (energy && others.size() == 1) {
        const QString name = problem.nameOf(others[0]) + "'^2";
        const Expr truth = g.square(problem.rate(others[0]));
        const auto general = squaredRateOf(problem, others[0], [&](Expr value, const QString& own) {
            return g.symbol(problem.addName(own == "E" ? unused(own) : own, value));
        });
        if (general) {
            writer.remark(Core::tr("One degree of freedom is left, so these give its speed at each place:"));
            writer.answer(name, {*general}, problem.agree(*general, truth));
            const Expr fromStart = squaredRateOf(problem, others[0], [&](Expr value, const QString&) {
                                       return problem.atStart(value);
                                   }).value();
            if (problem.agree(fromStart, truth, problem.starts()))
                writer.step(Core::tr("With the values of the start, that is:"), writer.write(truth), fromStart);
        }
    }
    if (shown.empty())
        throw Fault(problem.project().energies.place, Core::tr("Neither the energy nor a momentum is conserved here."));
}

void writeForcesByPlace(Problem& problem, const Sheet& solved, SheetWriter& writer) {
    const std::vector<int> moving = untiedCoordinatesOf(problem);
    if (moving.size() != 1 || writer.sheet.find(problem.nameOf(moving[0]) + "'^2") == nullptr)
        return;
    QString remark = Core::tr("With that speed put in, the forces at each place are:");
    for (const Line& line : solved.lines) {
        if (line.kind != Line::Kind::Answer || line.name.endsWith('\'') || line.value.size() != 1 ||
            !problem.graph().roles(line.value[0]).has(Role::Rate))
            continue;
        const Expr force = withoutRate(problem, line.value[0], moving[0]);
        if (!problem.graph().roles(force).has(Role::Rate) && problem.agree(force, line.value[0], problem.starts()))
            writer.step(std::exchange(remark, {}), line.math.children[0], force);
    }
}

} // namespace llab::answers

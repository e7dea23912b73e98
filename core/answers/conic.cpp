// All is for each unit of mass: the acceleration is K/r² towards the centre, h the angular momentum and ε the energy.
#include "core/answers/conic.h"

#include "core/answers/canonical.h"
#include "core/formula/parser.h"

namespace llab::answers {
namespace {

struct Kepler {
    Expr strength = Expr::Zero;
    Expr distance = Expr::Zero;
    Expr moment = Expr::Zero;
    Expr squaredSpeed = Expr::Zero;
};

/// What the two coordinates would mean as x and y, and as r and φ.
std::array<Kepler, 2> readingsOf(Problem& problem, Solution& solution, int first, int second) {
    Graph& g = problem.graph();
    const auto [a, b] = std::pair(problem.position(first), problem.position(second));
    const auto [u, v] = std::pair(problem.rate(first), problem.rate(second));
    const Expr pull = g.negate(solution.accelerationOf(first));
    const Expr r = g.make(Op::Sqrt, g.add(g.square(a), g.square(b)));
    return {Kepler{g.divide(g.multiply(pull, g.multiply(r, g.square(r))), a), r,
                   g.subtract(g.multiply(a, v), g.multiply(b, u)), g.add(g.square(u), g.square(v))},
            Kepler{g.multiply(g.add(pull, g.multiply(a, g.square(v))), g.square(a)), a, g.multiply(g.square(a), v),
                   g.add(g.square(u), g.square(g.multiply(a, v)))}};
}

Expr energyOf(Graph& g, const Kepler& kepler) {
    return g.subtract(g.divide(kepler.squaredSpeed, g.number(2)), g.divide(kepler.strength, kepler.distance));
}

std::optional<Kepler> keplerOf(Problem& problem, Solution& solution) {
    const std::vector<int> moving = movingCoordinatesOf(problem);
    const auto isConserved = [&](Expr e) { return problem.agree(problem.scope().derivative(e), Expr::Zero); };
    for (std::size_t first = 0; first < 2 && moving.size() == 2; ++first) {
        for (Kepler kepler : readingsOf(problem, solution, moving[first], moving[1 - first])) {
            if (!isConserved(kepler.moment) || !isConserved(kepler.strength))
                continue;
            kepler.strength = problem.algebra().tidy(kepler.strength);
            if (problem.graph().isConstant(kepler.strength) && problem.valueAt(kepler.strength, problem.start()) != 0 &&
                isConserved(energyOf(problem.graph(), kepler)))
                return kepler;
        }
    }
    return std::nullopt;
}

/// Names one quantity after another, each by a formula of those before it.
class Elements {
public:
    Elements(Problem& problem, SheetWriter& writer) : problem_(problem), writer_(writer) {}

    /// `exact` is the same in a form that rounding cannot spoil.
    Expr add(const QString& remark, const QString& name, Expr formula, std::optional<Expr> exact = {}) {
        const Expr own = problem_.graph().symbol(
            problem_.addName(problem_.unusedName(name), problem_.withMeanings(exact.value_or(formula))));
        writer_.step(remark, writer_.write(own), formula);
        writer_.addNumber(own);
        return own;
    }

private:
    Problem& problem_;
    SheetWriter& writer_;
};

} // namespace

void writeConic(Problem& problem, Solution& solution, SheetWriter& writer) {
    const std::optional<Kepler> kepler = keplerOf(problem, solution);
    if (!kepler || problem.valueAt(kepler->moment, problem.start()) == 0)
        throw Fault({}, Core::tr("This is no orbit under a central force that goes as 1/r²."));
    Graph& g = problem.graph();
    const auto root = [&](Expr e) { return g.make(Op::Sqrt, e); };
    const auto twice = [&](Expr e) { return g.multiply(g.number(2), e); };
    const bool attracts = problem.valueAt(kepler->strength, problem.start()) > 0;
    Elements elements(problem, writer);
    const Expr k = elements.add(attracts ? Core::tr("The acceleration is K/r² towards the centre, with")
                                         : Core::tr("The acceleration is K/r² away from the centre, with"),
                                "K", attracts ? kepler->strength : problem.algebra().tidy(g.negate(kepler->strength)));
    const Expr h =
        elements.add(Core::tr("For each unit of mass, the angular momentum and the energy stay"), "h", kepler->moment);
    const Expr energy =
        elements.add({}, "epsilon",
                     g.make(attracts ? Op::Subtract : Op::Add, g.divide(kepler->squaredSpeed, g.number(2)),
                            g.divide(k, kepler->distance)));
    const Expr p = elements.add(
        attracts ? Core::tr("The orbit is the conic r = p/(1 + e cos φ), with φ from its nearest point, and")
                 : Core::tr("The orbit is the hyperbola r = p/(e cos φ − 1), with φ from its nearest point, and"),
        "p", g.divide(g.square(h), k));
    const Expr side = g.number(attracts ? 1 : -1);
    const Expr e =
        elements.add({}, "e", root(g.add(Expr::One, g.divide(twice(g.multiply(energy, g.square(h))), g.square(k)))),
                     root(g.add(g.square(g.subtract(g.divide(p, kepler->distance), side)),
                                g.square(g.divide(g.multiply(problem.scope().derivative(kepler->distance), h), k)))));
    elements.add(Core::tr("It comes as near as"), "r_min",
                 g.divide(p, attracts ? g.add(Expr::One, e) : g.subtract(e, Expr::One)));
    if (problem.valueAt(energy, problem.start()) < 0) {
        elements.add(Core::tr("It is an ellipse. Its farthest distance, semi-major axis and period are"), "r_max",
                     g.divide(p, g.subtract(Expr::One, e)));
        const Expr a = elements.add({}, "a", g.negate(g.divide(k, twice(energy))));
        elements.add({}, "T", g.multiply(twice(g.pi()), root(g.divide(g.power(a, g.number(3)), k))));
        return;
    }
    const Expr speed = elements.add(Core::tr("It escapes. Far away, its speed and its impact parameter are"), "v_inf",
                                    root(twice(energy)));
    const Expr b = elements.add({}, "b", g.divide(g.make(Op::Abs, h), speed));
    const Expr angle = elements.add(Core::tr("From coming in to going out, it is deflected by"), "Theta",
                                    twice(g.make(Op::Atan, g.divide(k, g.multiply(b, g.square(speed))))));
    elements.add(
        Core::tr("For a beam, the cross-section for each unit of solid angle, (b/sin Θ) |db/dΘ|, is"), "sigma",
        g.divide(g.square(k), g.multiply(g.multiply(g.number(4), g.power(speed, g.number(4))),
                                         g.power(g.make(Op::Sin, g.divide(angle, g.number(2))), g.number(4)))));
}

} // namespace llab::answers

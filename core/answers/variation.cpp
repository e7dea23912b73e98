#include "core/answers/variation.h"

#include "core/answers/curves.h"
#include "core/expand/unfolder.h"

namespace llab::answers {
namespace {

class Variation {
public:
    Variation(Problem& problem, SheetWriter& writer)
        : problem_(problem), writer_(writer), graph_(problem.graph()), x_(named("x", 0.3)), y_(named("y", 0.7)),
          slope_(named("y'", 0.4)), bend_(named("y''", 0.9)) {}

    void write(const Analysis& analysis) {
        Expr integrand = read(analysis.formula);
        if (analysis.constraint) {
            const Symbol multiplier =
                problem_.addName(problem_.unusedName("lambda"), true, [](const Sample&) { return 0.2; });
            integrand = graph_.add(integrand, graph_.multiply(graph_.symbol(multiplier), read(analysis.constraint)));
        }
        const std::unique_ptr<exact::Algebra> algebra = problem_.algebraAt();
        integrand = algebra->tidy(integrand);
        writer_.step(analysis.constraint ? Core::tr("With a multiplier for what is held, the integrand is")
                                         : Core::tr("The integrand is"),
                     math::name("f"), integrand);
        const Expr momentum = exact::slopeOf(graph_, integrand, slope_);
        const Math f = math::name("f");
        const Math byPlace = math::partial(f, writer_.write(graph_.symbol(y_)));
        const Math bySlope = math::partial(f, writer_.write(graph_.symbol(slope_)));
        writer_.step({}, byPlace, algebra->tidy(exact::slopeOf(graph_, integrand, y_)));
        writer_.step({}, bySlope, algebra->tidy(momentum));
        const Expr level = graph_.subtract(alongCurve(momentum), exact::slopeOf(graph_, integrand, y_));
        const auto parts = algebra->coefficientsOf(algebra->field().normal(algebra->of(level)), bend_);
        if (!parts || parts->size() != 2)
            return writer_.step(Core::tr("The Euler–Lagrange equation is"), math::upright("0"), algebra->tidy(level));
        const Expr bend = algebra->write(-(*parts)[0] / (*parts)[1]);
        writer_.remark(Core::tr("The Euler–Lagrange equation, d/dx ∂f/∂y′ = ∂f/∂y, gives"));
        writer_.answer("curve''", {bend}, problem_.agree(exact::with(graph_, level, bend_, bend), Expr::Zero),
                       Line::Kind::Answer, writer_.write(graph_.symbol(bend_)));
        if (!analysis.constraint && writeLinearCurve(problem_, writer_, {x_, y_, slope_}, bend, analysis))
            return;
        if (!exact::holds(graph_, integrand, y_))
            writeIntegral(Core::tr("f does not hold y, so ∂f/∂y′ is constant:"), momentum, bend);
        else if (!exact::holds(graph_, integrand, x_))
            writeIntegral(Core::tr("f does not hold x, so f − y′ ∂f/∂y′ is constant:"),
                          graph_.subtract(integrand, graph_.multiply(graph_.symbol(slope_), momentum)), bend);
    }

private:
    /// With a value that differs from one sample to the next.
    Symbol named(const QString& name, double usual) {
        return problem_.addName(name, false, [usual](const Sample& sample) { return usual + sample.state.time / 4; });
    }

    Expr read(const Formula& typed) {
        Scope scope = problem_.experiment().scope();
        const int unused = problem_.count();
        for (const auto& [name, symbol] : {std::pair{"x", Symbol{Role::Time}}, {"y", {Role::Position, unused}}}) {
            scope.offer(name, scope.graph().symbol(symbol));
            scope.prefer(name, Context::State);
        }
        const Expr own = scope.lower(Unfolder(*problem_.project().vocabulary)(typed), Context::State);
        return problem_.imported(scope.graph(), own, [&](Symbol symbol) {
            if (symbol.role != Role::Time && symbol.index != unused)
                return problem_.atStart(graph_.symbol(symbol));
            return graph_.symbol(symbol.role == Role::Time ? x_ : (symbol.role == Role::Position ? y_ : slope_));
        });
    }

    /// Its total derivative by x.
    Expr alongCurve(Expr e) {
        Expr sum = exact::slopeOf(graph_, e, x_);
        for (const auto& [by, rate] : {std::pair{y_, slope_}, {slope_, bend_}})
            sum = graph_.add(sum, graph_.multiply(exact::slopeOf(graph_, e, by), graph_.symbol(rate)));
        return sum;
    }

    void writeIntegral(const QString& remark, Expr given, Expr bend) {
        const QString name = problem_.unusedName("C");
        const Expr constant = graph_.symbol(problem_.addName(name, given));
        const std::unique_ptr<exact::Algebra> algebra = problem_.algebraAt();
        const Expr value = algebra->tidy(given);
        writer_.remark(remark);
        writer_.answer(name, {value}, problem_.agree(exact::with(graph_, alongCurve(value), bend_, bend), Expr::Zero));
        const Expr slope = graph_.symbol(slope_);
        for (const Expr root : algebra->rootsOf(graph_.subtract(value, constant), slope_))
            if (problem_.agree(root, slope)) {
                const Expr square = algebra->tidy(graph_.square(root));
                writer_.step(Core::tr("So the variables separate:"), writer_.write(graph_.square(slope)), square);
                return writeKnownCurve(problem_, writer_, {x_, y_, slope_}, square);
            }
    }

    Problem& problem_;
    SheetWriter& writer_;
    Graph& graph_;
    Symbol x_;
    Symbol y_;
    Symbol slope_;
    Symbol bend_;
};

} // namespace

void writeVariation(Problem& problem, SheetWriter& writer) {
    const std::vector<Analysis>& analyses = problem.given().project->analyses;
    const auto curve =
        std::ranges::find_if(analyses, [](const Analysis& own) { return own.formula && own.from && own.to; });
    if (curve == analyses.end())
        throw Fault({}, Core::tr("No analysis seeks a stationary curve."));
    Variation(problem, writer).write(*curve);
}

} // namespace llab::answers

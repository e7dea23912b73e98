#include "core/answers/curves.h"

#include "core/answers/laplace.h"

namespace llab::answers {
namespace {

using exact::Ratio;

/// One variable, w, is the only one in (dw/dv)², so v is an integral over it, with the constant D.
class Quadrature {
public:
    Quadrature(Problem& problem, SheetWriter& writer, Symbol w, Symbol v)
        : problem_(problem), writer_(writer), g_(problem.graph()), algebra_(problem.algebraAt()), w_(w),
          v_(g_.symbol(v)), constant_(named("D")), run_(g_.subtract(v_, constant_)) {}

    void write(Expr squaredRate) {
        const Ratio square = algebra_->of(squaredRate);
        if (const auto parts = algebra_->coefficientsOf(algebra_->field().normal(square), w_)) {
            if (parts->size() == 2)
                writeParabola(*parts);
            else if (parts->size() == 3)
                writeCatenary(*parts);
        } else if (const auto sine =
                       algebra_->coefficientsOf(algebra_->field().normal(number(1) / (square + number(1))), w_)) {
            if (sine->size() == 2)
                writeCycloid(*sine);
            else if (sine->size() == 3)
                writeCircle(*sine);
        }
    }

private:
    Ratio number(int value) { return algebra_->field().number(value); }
    Expr named(const QString& name) {
        return g_.symbol(problem_.addName(problem_.unusedName(name), false, [](const Sample&) { return 0.1; }));
    }
    Expr times(const Ratio& size, Expr shape) {
        const Ratio own = algebra_->field().normal(size);
        return g_.divide(g_.multiply(algebra_->write(own.above()), shape), algebra_->write(own.below()));
    }
    void writeRow(const QString& remark, Expr left, Expr first, const Ratio& size, Expr shape) {
        writer_.step(remark, writer_.write(left), exact::sumOf(g_, first, times(size, shape)));
    }

    /// w′² = a₀ + a₁ w
    void writeParabola(const std::vector<Ratio>& a) {
        writeRow(Core::tr("Integrating gives a parabola. The ends decide its constants:"), g_.symbol(w_),
                 algebra_->write(-a[0] / a[1]), a[1] / number(4), g_.square(run_));
    }

    /// w′² = a₂ ((w − w₀)² − A²)
    void writeCatenary(const std::vector<Ratio>& a) {
        exact::Field& field = algebra_->field();
        const Ratio middle = -a[1] / (number(2) * a[2]);
        const Ratio squaredSize = field.normal(middle.to(2) - a[0] / a[2]);
        if (field.valueOf(a[2]) > 0 && field.valueOf(squaredSize) > 0)
            writeRow(Core::tr("Integrating gives a catenary. The ends decide its constants:"), g_.symbol(w_),
                     algebra_->write(middle), field.root(squaredSize),
                     g_.make(Op::Cosh, times(field.root(a[2]), run_)));
    }

    /// 1/(1 + w′²) = b₀ + b₁ w
    void writeCycloid(const std::vector<Ratio>& b) {
        const Expr angle = named("theta");
        const Ratio radius = number(1) / (number(2) * b[1]);
        writeRow(Core::tr("Integrating gives a cycloid, traced as θ grows. The ends decide its constants:"), v_,
                 constant_, radius, g_.subtract(angle, g_.make(Op::Sin, angle)));
        writeRow({}, g_.symbol(w_), algebra_->write(-b[0] / b[1]), radius,
                 g_.subtract(Expr::One, g_.make(Op::Cos, angle)));
    }

    /// 1/(1 + w′²) = b₂ (w − w₀)²
    void writeCircle(const std::vector<Ratio>& b) {
        if (!algebra_->field().normal(b[1].to(2) - number(4) * b[0] * b[2]).isZero())
            return;
        const Expr offset = algebra_->write(algebra_->of(g_.symbol(w_)) + b[1] / (number(2) * b[2]));
        writer_.step(Core::tr("Integrating gives a circle. The ends decide its constants:"),
                     writer_.write(g_.add(g_.square(run_), g_.square(offset))), algebra_->write(number(1) / b[2]));
    }

    Problem& problem_;
    SheetWriter& writer_;
    Graph& g_;
    std::unique_ptr<exact::Algebra> algebra_;
    Symbol w_;
    Expr v_;
    Expr constant_;
    Expr run_; ///< v − D
};

} // namespace

bool writeLinearCurve(Problem& problem, SheetWriter& writer, CurveSymbols symbols, Expr bend,
                      const Analysis& analysis) {
    Graph& g = problem.graph();
    exact::Algebra& algebra = problem.algebra();
    exact::Field& field = algebra.field();
    const Symbol time{Role::Time}; // Laplace's transform knows x by this name
    const Expr pull = algebra.tidy(exact::slopeOf(g, bend, symbols.y));
    const Expr drag = algebra.tidy(exact::slopeOf(g, bend, symbols.slope));
    if (!g.isConstant(pull) || !g.isConstant(drag))
        return false;
    const Expr drive = exact::with(g, exact::with(g, bend, symbols.y, Expr::Zero), symbols.slope, Expr::Zero);
    Laplace laplace(problem);
    const Ratio& s = laplace.variable();
    const std::optional<Ratio> driven =
        laplace.transformOf(field.normal(algebra.of(exact::with(g, drive, symbols.x, g.symbol(time)))));
    if (!driven)
        return false;
    // Two free solutions, and a driven one.
    std::vector<Expr> parts;
    for (const Ratio& above : {s - algebra.of(drag), field.number(1), *driven}) {
        const std::optional<Expr> part =
            laplace.inverseOf(field.normal(above / (s.to(2) - algebra.of(drag) * s - algebra.of(pull))));
        if (!part)
            return false;
        parts.push_back(*part);
    }
    exact::Table rows;
    for (const PointFormula& end : {analysis.from.value(), analysis.to.value()}) {
        const auto there = [&](Expr part) { return algebra.of(exact::with(g, part, time, problem.read(end[0])[0])); };
        rows.push_back({there(parts[0]), there(parts[1]), algebra.of(problem.read(end[1])[0]) - there(parts[2])});
    }
    if (field.vanishes(field.normal(rows[0][0] * rows[1][1] - rows[0][1] * rows[1][0]).above()))
        return false; // the ends are conjugate points
    const std::vector<Ratio> weights = algebra.solve(rows, 2).solutions[0];
    const Expr curve = exact::with(
        g, algebra.write(weights[0] * algebra.of(parts[0]) + weights[1] * algebra.of(parts[1]) + algebra.of(parts[2])),
        time, g.symbol(symbols.x));
    const Expr slope = exact::slopeOf(g, curve, symbols.x);
    writer.remark(Core::tr("It is linear. Its solution through the two ends is"));
    writer.answer("curve", {curve},
                  problem.agree(exact::slopeOf(g, slope, symbols.x),
                                exact::with(g, exact::with(g, bend, symbols.y, curve), symbols.slope, slope),
                                {problem.start()}),
                  Line::Kind::Answer, writer.write(g.symbol(symbols.y)));
    return true;
}

void writeKnownCurve(Problem& problem, SheetWriter& writer, CurveSymbols symbols, Expr squaredSlope) {
    Graph& g = problem.graph();
    if (!exact::holds(g, squaredSlope, symbols.x))
        Quadrature(problem, writer, symbols.y, symbols.x).write(squaredSlope);
    else if (!exact::holds(g, squaredSlope, symbols.y))
        Quadrature(problem, writer, symbols.x, symbols.y).write(g.divide(Expr::One, squaredSlope));
}

} // namespace llab::answers

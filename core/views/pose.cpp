#include "core/views/pose.h"

#include "core/expand/frame_forms.h"

namespace llab {
namespace {

Expr loweredMade(Scope& scope, const Syntax& tree) {
    return scope.lowerMade(Formula::made(tree));
}

Point drawn(Scope& scope, const terms::Triple& inWorld, Up up) {
    Point point{};
    for (std::size_t i = 0; i < point.size(); ++i) {
        const int axis = drawnAxes.at(static_cast<std::size_t>(up)).at(i);
        const Expr part = loweredMade(scope, inWorld.at(std::abs(axis) - 1));
        point.at(i) = axis < 0 ? scope.graph().negate(part) : part;
    }
    return point;
}

} // namespace

Pose::Pose(Scope& scope, const QString& frame, const Place& usedAt, Up up) : scope_(scope) {
    const FrameForms forms(*scope.project().vocabulary, frame, usedAt);
    origin_ = drawn(scope, forms.origin(), up);
    angle_ = loweredMade(scope, forms.angle());
    for (int axis = 0; axis < 3; ++axis)
        outer_.at(axis) = drawn(scope, forms.isFlat() ? terms::unitAlong(axis) : forms.axes().at(axis), up);
}

Point Pose::direction(const Point& own) const {
    Graph& g = scope_.graph();
    const Expr cos = g.make(Op::Cos, angle_);
    const Expr sin = g.make(Op::Sin, angle_);
    const Point turned{g.subtract(g.multiply(own[0], cos), g.multiply(own[1], sin)),
                       g.add(g.multiply(own[0], sin), g.multiply(own[1], cos)), own[2]};
    Point sum{};
    for (std::size_t i = 0; i < sum.size(); ++i)
        for (std::size_t axis = 0; axis < sum.size(); ++axis)
            if (outer_.at(axis).at(i) != Expr::Zero)
                sum.at(i) = g.add(sum.at(i), g.multiply(turned.at(axis), outer_.at(axis).at(i)));
    return sum;
}

Point Pose::lowered(const PointFormula& point, Context context) const {
    return {scope_.lower(point[0], context), scope_.lower(point[1], context), scope_.lower(point[2], context)};
}

Point Pose::place(const PointFormula& own, Context context) const {
    Point point = direction(lowered(own, context));
    for (std::size_t i = 0; i < point.size(); ++i)
        point.at(i) = scope_.graph().add(origin_.at(i), point.at(i));
    return point;
}

// Rodrigues' formula: v cos + (n×v) sin + n (n·v)(1 − cos).
Point turnedAbout(Graph& graph, const Point& vector, Point axis, Expr angle) {
    const auto dot = [&](const Point& a, const Point& b) {
        return graph.add(graph.add(graph.multiply(a[0], b[0]), graph.multiply(a[1], b[1])), graph.multiply(a[2], b[2]));
    };
    const Expr length = graph.make(Op::Sqrt, dot(axis, axis));
    for (Expr& part : axis)
        part = graph.divide(part, length);
    const Expr cos = graph.make(Op::Cos, angle);
    const Expr along = graph.multiply(dot(axis, vector), graph.subtract(Expr::One, cos));
    Point turned{};
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t j = (i + 1) % 3;
        const std::size_t k = (i + 2) % 3;
        const Expr across =
            graph.subtract(graph.multiply(axis.at(j), vector.at(k)), graph.multiply(axis.at(k), vector.at(j)));
        turned.at(i) =
            graph.add(graph.add(graph.multiply(vector.at(i), cos), graph.multiply(across, graph.make(Op::Sin, angle))),
                      graph.multiply(axis.at(i), along));
    }
    return turned;
}

std::vector<Expr> lowerFrame(Scope& scope, const Frame& frame, Up up) {
    const SceneSettings& scene = scope.project().scene;
    const FrameForms forms(*scope.project().vocabulary, frame.name, frame.place);
    const bool showsSpin = scene.spin && frame.hasInertia();
    std::vector<Expr> values;
    for (const terms::Triple& vector :
         {forms.origin(), forms.axes()[0], forms.axes()[1], showsSpin ? forms.spin() : terms::Triple(),
          showsSpin ? forms.spinMomentum() : terms::Triple()})
        std::ranges::copy(drawn(scope, vector, up), std::back_inserter(values));
    for (const terms::Triple& column : scene.ellipsoid ? forms.tensor() : terms::Columns())
        std::ranges::copy(drawn(scope, column, Up::Y), std::back_inserter(values));
    return values;
}

} // namespace llab

#pragma once

#include "core/mechanics/scope.h"

namespace llab {

using Point = std::array<Expr, 3>;

/// Where a frame is and how it is turned, as it is drawn.
class Pose {
public:
    /// An empty name is the world. Throws a `Fault` if there is no such frame.
    Pose(Scope& scope, const QString& frame, const Place& usedAt, Up up);

    const Point& origin() const { return origin_; }
    /// Its turn about z, within `outerAxis`. 0 for one that turns in space.
    Expr angle() const { return angle_; }
    Point outerAxis(int axis) const { return outer_.at(axis); }

    /// From the frame's own axes.
    Point direction(const Point& own) const;
    Point place(const PointFormula& own, Context context = Context::Output) const;
    Point lowered(const PointFormula& point, Context context = Context::Output) const;

private:
    Scope& scope_;
    Point origin_{};
    Expr angle_ = Expr::Zero;
    std::array<Point, 3> outer_{};
};

/// `vector`, turned by `angle` about an axis of any length.
Point turnedAbout(Graph& graph, const Point& vector, Point axis, Expr angle);

/// In the order of `SceneModel::FrameOutput`.
std::vector<Expr> lowerFrame(Scope& scope, const Frame& frame, Up up);

} // namespace llab

#include "core/numerics/tolerances.h"
#include "core/ramps/path.h"

#include <Eigen/QR>
#include <unsupported/Eigen/Splines>

#include <memory>

namespace llab {

Path splinePath(std::vector<Vec2> points) {
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        length += (points[i] - points[i - 1]).length();
    const auto coincide = [&](Vec2 a, Vec2 b) { return (a - b).length() <= tolerance::plain * length; };
    points.erase(std::unique(points.begin(), points.end(), coincide), points.end());

    const Vec2 origin = points[0];
    Eigen::MatrixXd columns(2, points.size());
    for (int i = 0; i < columns.cols(); ++i)
        columns.col(i) << (points[i].x - origin.x) / length, (points[i].y - origin.y) / length;
    const auto spline = std::make_shared<const Eigen::Spline2d>(
        Eigen::SplineFitting<Eigen::Spline2d>::Interpolate(columns, std::min<Eigen::Index>(3, columns.cols() - 1)));
    const auto point = [spline, origin, length](double u) {
        const auto values = spline->derivatives(u, 2);
        const auto order = [&](int k) {
            return k < values.cols() ? length * Vec2{values(0, k), values(1, k)} : Vec2{};
        };
        return PathPoint::of(origin + order(0), order(1), order(2));
    };
    Path path;
    const auto& knots = spline->knots();
    for (int k = 1; k < knots.size(); ++k)
        if (knots[k] > knots[k - 1])
            path.push_back({point, knots[k - 1], knots[k]});
    return path;
}

} // namespace llab

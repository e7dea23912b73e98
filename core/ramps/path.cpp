#include "core/ramps/path.h"

#include "core/numerics/search.h"

#include <algorithm>
#include <numbers>

namespace llab {
namespace {

/// θ − sin θ, which for a small angle is lost in the subtraction.
double rolledAhead(double angle) {
    if (std::abs(angle) > 0.5)
        return angle - std::sin(angle);
    double sum = 0;
    for (int k = 17; k >= 3; k -= 2)
        sum = angle * angle / (k * (k - 1)) * (1 - sum);
    return angle * sum;
}

/// 1 − cos θ, likewise.
double versine(double angle) {
    return 2 * std::pow(std::sin(angle / 2), 2);
}

} // namespace

Vec2 Piece::direction(bool atEnd) const {
    const double end = atEnd ? to : from;
    const Vec2 tangent = point(end).tangent;
    const Vec2 inside = point(end + (atEnd ? -1e-7 : 1e-7) * (to - from)).tangent;
    if (tangent.isFinite() && tangent.length() > 0.5 * inside.length())
        return tangent.unit();
    const Vec2 near = inside.unit();
    return std::abs(near.y) < 1e-6 ? Vec2{near.x, 0} : near; // that much comes of looking inside
}

Path linePath(const Ends& ends) {
    return {{[ends](double u) { return PathPoint{ends.start + u * (ends.end - ends.start), ends.end - ends.start}; }}};
}

Arc circleThrough(const Ends& ends) {
    const double chord = (ends.end - ends.start).length();
    return {chord / ends.run() * chord / 2, 2 * std::atan2(ends.run(), ends.drop())};
}

Path circlePath(const Ends& ends, const Arc& arc) {
    const auto point = [start = ends.start, heading = ends.heading(), r = arc.radius](double angle) {
        return PathPoint{start + r * Vec2{heading * versine(angle), -std::sin(angle)},
                         r * Vec2{heading * std::sin(angle), -std::cos(angle)}, heading};
    };
    return {{point, 0, arc.sweep}};
}

Arc cycloidThrough(const Ends& ends) {
    // The chord's angle from the vertical rises steadily over one arch, so there is just one root.
    const double wanted = std::atan2(ends.run(), ends.drop());
    const auto miss = [&](double angle) { return std::atan2(rolledAhead(angle), versine(angle)) - wanted; };
    const double sweep = rootBetween(miss, wanted, 2 * std::numbers::pi);
    return {ends.run() / rolledAhead(sweep), sweep};
}

Path cycloidPath(const Ends& ends, const Arc& arc) {
    const auto point = [start = ends.start, heading = ends.heading(), a = arc.radius](double angle) {
        return PathPoint{start + a * Vec2{heading * rolledAhead(angle), -versine(angle)},
                         a * Vec2{heading * versine(angle), -std::sin(angle)}, heading / 2};
    };
    return {{point, 0, arc.sweep}};
}

std::vector<Vec2> outlineOf(const Path& path, int count) {
    const int each = std::max(count / std::max(static_cast<int>(path.size()), 1), 12);
    std::vector<Vec2> points;
    for (const Piece& piece : path)
        for (int i = 0; i <= each; ++i)
            points.push_back(piece.point(std::lerp(piece.from, piece.to, static_cast<double>(i) / each)).at);
    return points;
}

} // namespace llab

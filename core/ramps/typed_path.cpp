#include "core/ramps/typed_path.h"

#include "core/numerics/search.h"
#include "core/program/state.h"
#include "core/tape/tape.h"

#include <algorithm>

namespace llab {
namespace {

/// The formulas, their first two derivatives and their switches, as functions of u from 0 to 1.
class TypedCurve {
public:
    TypedCurve(Scope& scope, const RampPath& typed, const Ends& ends, std::span<const double> parameters) {
        Graph& graph = scope.graph();
        const Expr u = graph.symbol({Role::Curve});
        const Expr along = graph.add(graph.number(Number::fromDouble(ends.start.x)),
                                     graph.multiply(graph.number(Number::fromDouble(ends.end.x - ends.start.x)), u));
        const Expr x = typed.x ? lower(scope, typed.x, std::nullopt) : along;
        std::array orders{x, lower(scope, typed.y, x)};
        for (const Expr e : graph.below(orders)) {
            const Node node = graph[e];
            if (!isSwitch(node.op) || !node.roles.has(Role::Curve))
                continue;
            const bool counts = node.op == Op::Mod;
            switches_.emplace_back(
                tape_.record(graph, counts ? graph.divide(node.a, node.b) : graph.subtract(node.a, node.b)), counts);
        }
        for (int order = 0; order < 3; ++order) {
            for (Expr& e : orders) {
                outputs_.push_back(tape_.record(graph, e));
                const std::vector<Partial> slope = gradient(graph, e, Role::Curve);
                e = slope.empty() ? Expr::Zero : slope[0].value;
            }
        }
        input_ = tape_.record(graph, u);
        std::vector<Slot> roots = outputs_;
        for (const auto& entry : switches_)
            roots.push_back(entry.first);
        schedule_ = tape_.schedule(roots);
        constants_.resize(tape_.size());
        tape_.loadLiterals(constants_.data(), 1);
        for (const auto& [symbol, slot] : tape_.inputs())
            constants_[slot] = symbol.role == Role::Parameter ? parameters[symbol.index] : 0;
        evaluate(tape_.constants(), constants_.data(), 1);
    }

    PathPoint operator()(double u) const {
        const std::vector<double> registers = at(u);
        const auto order = [&](int k) { return Vec2{registers[outputs_[2 * k]], registers[outputs_[2 * k + 1]]}; };
        return PathPoint::of(order(0), order(1), order(2));
    }

    /// The side that each switch is on.
    std::vector<double> sides(double u) const {
        const std::vector<double> registers = at(u);
        std::vector<double> found;
        for (const auto& [slot, counts] : switches_) {
            const double level = registers[slot];
            found.push_back(counts && std::isfinite(level) ? std::floor(level) : static_cast<double>(level >= 0));
        }
        return found;
    }

private:
    /// With `x` in place of the name x, if that may stand here.
    static Expr lower(Scope& scope, const Formula& formula, std::optional<Expr> x) {
        Graph& graph = scope.graph();
        std::unordered_map<Expr, Expr> done;
        const auto change = [&](Expr part) { return x && part == graph.symbol({Role::Position, 0}) ? *x : part; };
        const Expr e = graph.rewrite(scope.lower(formula, Context::Curve), change, done);
        if (!graph.roles(e).within({Role::Parameter, Role::Curve}))
            throw Fault(formula.place, Core::tr("A path is y as a formula of x, or x and y as formulas of u. It can "
                                                "use parameters, but not the time or the body's motion."));
        return e;
    }

    std::vector<double> at(double u) const {
        std::vector<double> registers = constants_;
        registers[input_] = u;
        evaluate(schedule_, registers.data(), 1);
        return registers;
    }

    Tape tape_{Tape::Use::Values};
    Slot input_ = 0;
    std::vector<Slot> outputs_;
    std::vector<std::pair<Slot, bool>> switches_; ///< each one's level, and whether it counts, as mod does
    Schedule schedule_;
    std::vector<double> constants_;
};

/// The stretches of u between the places where a switch flips.
std::vector<std::pair<double, double>> smoothStretches(const TypedCurve& curve) {
    constexpr int looks = 1000;
    constexpr double hair = 4 * epsilon; // clear of the flip itself, where sign gives 0
    std::vector<std::pair<double, double>> stretches{{0, 1}};
    double known = 0;
    for (int look = 1; look <= looks && !curve.sides(0).empty() && std::ssize(stretches) < looks;) {
        const std::vector<double> sides = curve.sides(known);
        double other = static_cast<double>(look) / looks;
        if (curve.sides(other) == sides) {
            known = other;
            ++look;
            continue;
        }
        while (other - known > epsilon)
            (curve.sides((known + other) / 2) == sides ? known : other) = (known + other) / 2;
        stretches.back().second = known - hair;
        stretches.emplace_back(other + hair, 1);
        known = other;
    }
    std::erase_if(stretches, [](const auto& stretch) { return stretch.second - stretch.first < 1e-12; });
    return stretches;
}

/// The parameter nearest to `end` at which `isGood`: rounding may put the end itself just outside a root's domain.
double nearestGood(const Piece& piece, bool atEnd, const std::function<bool(const PathPoint&)>& isGood) {
    const double end = atEnd ? piece.to : piece.from;
    double inward = 0;
    while (!isGood(piece.point(end + (atEnd ? -inward : inward))) && inward < 1e-13)
        inward = std::max(4 * inward, 1e-60);
    return end + (atEnd ? -inward : inward);
}

bool hasPlace(const PathPoint& point) {
    return point.at.isFinite();
}

/// Where a formula has an infinite slope, as sqrt(x) at 0, the curve is smooth but its parameter is not. This is a
/// short piece again, with the distance along its chord for the parameter.
Piece alongItsChord(const Piece& piece, Vec2 from, Vec2 to) {
    const Vec2 chord = (to - from).unit();
    const auto hasSlope = [](const PathPoint& point) { return std::isfinite(point.tangent.length() + point.turn); };
    const auto point = [piece, from, chord, low = nearestGood(piece, false, hasSlope),
                        high = nearestGood(piece, true, hasSlope)](double distance) {
        const auto beyond = [&](double u) { return dot(piece.point(u).at - from, chord) - distance; };
        const PathPoint found = piece.point(rootBetween(beyond, low, high));
        const double stretch = 1 / dot(found.tangent, chord);
        return PathPoint{found.at - (dot(found.at - from, chord) - distance) * stretch * found.tangent,
                         stretch * found.tangent, stretch * found.turn};
    };
    return {point, 0, (to - from).length()};
}

/// Cuts off an end of `piece` whose slope is infinite, and gives it as a piece of its own that ends at `place`.
std::optional<Piece> cutSteepEnd(Piece& piece, bool atEnd, Vec2 place) {
    double& end = atEnd ? piece.to : piece.from;
    double inward = (atEnd ? -0.02 : 0.02) * (piece.to - piece.from);
    if (piece.point(end).tangent.length() < 100 * piece.point(end + inward / 100).tangent.length())
        return std::nullopt;
    const auto isStraight = [&] {
        const PathPoint inner = piece.point(end + inward);
        return std::abs(dot(inner.tangent.unit(), (inner.at - place).unit())) > 0.98;
    };
    for (int halvings = 0; halvings < 20 && !isStraight(); ++halvings)
        inward /= 2;
    const double outer = std::exchange(end, end + inward);
    const Vec2 inner = piece.point(end).at;
    return atEnd ? alongItsChord({piece.point, end, outer}, inner, place)
                 : alongItsChord({piece.point, outer, end}, place, inner);
}

QString placeText(Vec2 place) {
    return QString("(%1, %2)").arg(brief(place.x, 9), brief(place.y, 9));
}

} // namespace

Path typedPath(Scope& scope, const RampPath& typed, const Ends& ends, std::span<const double> parameters) {
    const Place& place = typed.y.place;
    if (!typed.x && ends.isVertical())
        throw Fault(place, Core::tr("The ends are one above the other, so “%1” cannot be y as a formula of x. Give x "
                                    "and y as formulas of u.")
                               .arg(typed.name));
    const auto curve = std::make_shared<const TypedCurve>(scope, typed, ends, parameters);
    Path smooth;
    for (const auto& [from, to] : smoothStretches(*curve)) {
        Piece piece{[curve](double u) { return (*curve)(u); }, from, to};
        smooth.push_back({piece.point, nearestGood(piece, false, hasPlace), nearestGood(piece, true, hasPlace)});
    }
    double size = (ends.end - ends.start).length();
    for (const Vec2 point : outlineOf(smooth)) {
        if (!point.isFinite())
            throw Fault(place, Core::tr("The path “%1” has no value at x = %2. Look for a division by zero, or the "
                                        "root or logarithm of a negative number.")
                                   .arg(typed.name, brief(point.x)));
        size = size > 0 ? size : (point - ends.start).length();
    }

    const auto requireAt = [&](Vec2 found, Vec2 wanted, const QString& message) {
        if (!((found - wanted).length() <= 1e-6 * size))
            throw Fault(place, message.arg(typed.name, placeText(found), placeText(wanted)));
    };
    Path path;
    Vec2 reached = ends.start;
    for (Piece& piece : smooth) {
        requireAt(piece.point(piece.from).at, reached,
                  path.empty() ? Core::tr("The path “%1” misses the start: it begins at %2, not at %3.")
                               : Core::tr("The path “%1” is broken: it jumps from %3 to %2."));
        const Vec2 from = std::exchange(reached, piece.point(piece.to).at);
        if (&piece == &smooth.back())
            requireAt(std::exchange(reached, ends.end), ends.end,
                      Core::tr("The path “%1” misses the end: it stops at %2, not at %3."));
        if (const std::optional<Piece> head = cutSteepEnd(piece, false, from))
            path.push_back(*head);
        const std::optional<Piece> tail = cutSteepEnd(piece, true, reached);
        path.push_back(piece);
        if (tail)
            path.push_back(*tail);
    }
    return path;
}

} // namespace llab

// With w = v²/2, the parameter p, and φ the direction of the path:
//
//     dw/dp = −g y′/(1 + k) − μ |g x′ + 2 w φ′|        dt/dp = s′/√(2w)
//
// Both are integrated as Chebyshev series on panels that halve until they fit. The time's integrand is infinite where
// the body is at rest, so each piece's parameter is eased in and out, p ∼ τ², which makes it finite. The height is
// never taken as a difference: near the release that would leave only half the digits of the time.
#include "core/ramps/descent.h"

#include "core/numerics/search.h"
#include "core/numerics/tolerances.h"

#include <algorithm>

namespace llab {
namespace {

constexpr double accuracy = tolerance::rounding;
constexpr int deepest = 44;

double eased(double share) {
    return share * share * (3 - 2 * share);
}

} // namespace

Descent::Descent(Path path, const Physics& physics, double release) : path_(std::move(path)), physics_(physics) {
    const std::vector<Vec2> outline = outlineOf(path_, 24);
    for (std::size_t i = 1; i < outline.size(); ++i)
        size_ += (outline[i] - outline[i - 1]).length();
    for (int piece = 0; piece < std::ssize(path_); ++piece)
        measure(piece, 0, 1, 0);
    cutAtRelease(release);
    panels_.clear();

    const double top = path_[firstPiece_].point(path_[firstPiece_].from).at.y;
    const double drop = top - outline.back().y;
    const bool isLevel = std::abs(drop) <= 2e-15 * (size_ + std::abs(top));
    finalEnergy_ = isLevel ? 0 : physics.gravity * drop / (1 + physics.rolling);
    outcome_ = start();
    for (int piece = firstPiece_; piece < std::ssize(path_) && arrives(); ++piece) {
        if (piece > firstPiece_ && physics.friction > 0) { // a corner is the limit of a tight bend
            const Vec2 in = path_[piece - 1].direction(true);
            const Vec2 out = path_[piece].direction(false);
            energy_ *= std::exp(-2 * physics.friction * std::abs(std::atan2(cross(in, out), dot(in, out))));
        }
        if (!descend({.piece = piece}, 0))
            outcome_ = physics.friction > 0 ? Outcome::StoppedByFriction : Outcome::TurnsBack;
    }
}

/// The derivatives are by `share`, which runs from 0 to 1 over the panel.
PathPoint Descent::pointIn(const Panel& panel, double share) const {
    const Piece& piece = path_[panel.piece];
    const double width = piece.to - piece.from;
    const double done = panel.from + share * (panel.to - panel.from);
    const double left = (1 - panel.to) + (1 - share) * (panel.to - panel.from);
    const PathPoint point =
        piece.point(done < left ? piece.from + width * eased(done) : piece.to - width * eased(left));
    const double pace = 6 * done * left * width * (panel.to - panel.from);
    return {point.at, pace * point.tangent, pace * point.turn};
}

void Descent::countPanel() {
    constexpr int mostPanels = 60'000;
    if (++panelsTried_ > mostPanels)
        throw Fault({}, Core::tr("it winds too much, or is infinite somewhere"));
}

void Descent::measure(int piece, double from, double to, int depth) {
    countPanel();
    Panel panel{piece, from, to};
    Smooth::Values stretch{};
    for (int j = 0; j < std::ssize(stretch); ++j) {
        const PathPoint point = pointIn(panel, Smooth::node(j));
        stretch[j] = point.tangent.length();
        if (!std::isfinite(stretch[j]))
            throw Fault({}, Core::tr("it has no value or no slope near x = %1").arg(brief(point.at.x)));
    }
    const Smooth series(stretch);
    if (series.error() > accuracy * size_ && depth < deepest) {
        measure(piece, from, (from + to) / 2, depth + 1);
        measure(piece, (from + to) / 2, to, depth + 1);
        return;
    }
    if (series.error() > 1e-7 * size_)
        throw Fault({}, Core::tr("it has no value or no slope near x = %1").arg(brief(pointIn(panel, 0.5).at.x)));
    panel.distance = series.integral(length_);
    length_ = panel.distance(1);
    panels_.push_back(panel);
}

void Descent::cutAtRelease(double release) {
    if (release == 0)
        return;
    distance_ = release * length_;
    const Panel& panel = *std::partition_point(panels_.begin(), panels_.end() - 1, [&](const Panel& other) {
        return other.distance(1) <= distance_ + tolerance::closed * length_;
    });
    const double share = rootBetween([&](double at) { return panel.distance(at) - distance_; }, 0, 1);
    Piece before = path_[panel.piece];
    before.to = std::lerp(before.from, before.to, eased(std::lerp(panel.from, panel.to, share)));
    path_[panel.piece].from = before.to;
    path_.insert(path_.begin() + panel.piece, before);
    firstPiece_ = panel.piece + 1;
}

Descent::Outcome Descent::start() const {
    const Vec2 direction = path_[firstPiece_].direction(false);
    if (std::abs(direction.y) <= (distance_ > 0 ? tolerance::still : tolerance::fewDigits))
        return Outcome::StartsLevel;
    if (direction.y > 0)
        return Outcome::StartsUphill;
    return -direction.y <= physics_.friction * std::abs(direction.x) * (1 + tolerance::fewDigits)
               ? Outcome::HeldByFriction
               : Outcome::Arrives;
}

Descent::Fit Descent::fill(Panel& panel) const {
    const double g = physics_.gravity;
    const double mu = physics_.friction;
    std::array<PathPoint, std::tuple_size_v<Smooth::Values>> points;
    for (int j = 0; j < std::ssize(points); ++j)
        points[j] = pointIn(panel, Smooth::node(j));
    // A body that arrives almost at rest needs the last of its energy counted back from the end.
    const bool isAnchored = mu == 0 && panel.to == 1 && panel.piece + 1 == std::ssize(path_) && !panels_.empty();

    Smooth gain;
    Smooth::Values energy{};
    energy.fill(energy_);
    double change = INFINITY;
    for (int round = 0; round < 40 && change > 1e-16 * std::abs(energy.back()); ++round) { // Picard's iteration
        Smooth::Values slopes{};
        for (int j = 0; j < std::ssize(points); ++j)
            slopes[j] = -g * points[j].tangent.y / (1 + physics_.rolling) -
                        (mu == 0 ? 0 : mu * std::abs(g * points[j].tangent.x + 2 * energy[j] * points[j].turn));
        gain = Smooth(slopes);
        panel.energy = isAnchored ? gain.integral(finalEnergy_, 1) : gain.integral(energy_);
        const double last = std::exchange(energy, panel.energy.atNodes()).back();
        change = mu == 0 ? 0 : std::abs(energy.back() - last);
    }
    const double least =
        isAnchored ? 0 : tolerance::fewDigits * mostEnergy_; // on a crest as high as the release, rounding decides
    if (!std::ranges::all_of(energy, [&](double value) { return value > least; }) ||
        (isAnchored ? finalEnergy_ < 0 : !(panel.energy(1) > least)))
        return Fit::Stops;

    Smooth::Values stretch{};
    Smooth::Values slowness{};
    for (int j = 0; j < std::ssize(points); ++j) {
        stretch[j] = points[j].tangent.length();
        slowness[j] = stretch[j] / std::sqrt(2 * energy[j]);
    }
    const Smooth delay(slowness);
    panel.distance = Smooth(stretch).integral(distance_);
    panel.time = delay.integral(time_);
    const double energyError = gain.error() + change;
    const double timeError = delay.error() + energyError / std::ranges::max(energy) * (panel.time(1) - time_);
    return timeError <= accuracy * (panel.time(1) + std::sqrt(size_ / g)) && energyError <= accuracy * g * size_
               ? Fit::Good
               : Fit::Coarse;
}

/// False if the body stops in it.
bool Descent::descend(Panel panel, int depth) {
    countPanel();
    const Fit fit = fill(panel);
    if (fit != Fit::Good && depth < deepest) {
        const double middle = (panel.from + panel.to) / 2;
        return descend({panel.piece, panel.from, middle}, depth + 1) &&
               descend({panel.piece, middle, panel.to}, depth + 1);
    }
    if (fit == Fit::Stops) {
        energy_ = 0;
        return false;
    }
    distance_ = panel.distance(1);
    energy_ = panel.energy(1);
    mostEnergy_ = std::max(mostEnergy_, energy_);
    time_ = panel.time(1);
    panels_.push_back(panel);
    return true;
}

BodyState Descent::at(double time) const {
    const Piece& first = path_[firstPiece_];
    BodyState body{first.point(first.from).at, first.direction(false), distance_};
    if (!panels_.empty()) {
        const Panel& panel = *std::partition_point(panels_.begin(), panels_.end() - 1,
                                                   [&](const Panel& other) { return other.time(1) < time; });
        const double share = rootBetween([&](double at) { return panel.time(at) - time; }, 0, 1);
        const PathPoint near = pointIn(panel, std::clamp(share, 1e-5, 1 - 1e-5)); // the ends have no tangent
        const double stretch = near.tangent.length();
        const bool isLast = time >= time_;
        const double energy = isLast && arrives() && physics_.friction == 0 ? finalEnergy_ : panel.energy(share);
        body = {pointIn(panel, share).at, near.tangent.unit(), panel.distance(share),
                time <= 0 || (isLast && !arrives()) ? 0 : std::sqrt(2 * std::max(energy, 0.0)),
                stretch > 0 ? near.turn / stretch : 0};
    }
    body.normal = physics_.gravity * body.direction.x + body.speed * body.speed * body.curvature;
    if (!panels_.empty())
        body.along =
            -physics_.gravity * body.direction.y / (1 + physics_.rolling) - physics_.friction * std::abs(body.normal);
    return body;
}

} // namespace llab

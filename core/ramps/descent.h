#pragma once

#include "core/formula/diagnostic.h"
#include "core/numerics/chebyshev.h"
#include "core/ramps/path.h"

namespace llab {

struct Physics {
    double gravity = 0;
    double friction = 0; ///< μ
    double rolling = 0;  ///< I/(m r²)
};

/// A body on its path at one instant.
struct BodyState {
    Vec2 at;
    Vec2 direction;
    double distance = 0; ///< from the path's start
    double speed = 0;
    double curvature = 0;
    double along = 0;  ///< the rate of the speed
    double normal = 0; ///< the path's force on each kilogram, to the left of the direction
};

/// The motion of a body along a path, from rest until it arrives or first comes to rest again.
class Descent {
public:
    enum class Outcome {
        Arrives,
        StartsLevel,
        StartsUphill,
        HeldByFriction,
        TurnsBack,
        StoppedByFriction,
    };

    /// `release` is a share of the length. Throws a `Fault` with no place if the path is too rough to follow.
    Descent(Path path, const Physics& physics, double release);

    Outcome outcome() const { return outcome_; }
    bool arrives() const { return outcome_ == Outcome::Arrives; }
    const Path& path() const { return path_; }
    double length() const { return length_; }
    /// Until it arrives or stops.
    double duration() const { return time_; }
    /// After `duration` it stays as it was then.
    BodyState at(double time) const;

private:
    using Smooth = Chebyshev<16>;

    /// A part of a piece, short enough for one series.
    struct Panel {
        int piece = 0;
        double from = 0; ///< in the eased parameter, from 0 to 1
        double to = 1;
        Smooth distance;
        Smooth energy; ///< v²/2
        Smooth time;
    };
    enum class Fit { Good, Coarse, Stops };

    PathPoint pointIn(const Panel& panel, double share) const;
    void measure(int piece, double from, double to, int depth);
    void cutAtRelease(double release);
    Outcome start() const;
    bool descend(Panel panel, int depth);
    Fit fill(Panel& panel) const;
    void countPanel();

    Path path_; ///< with a cut at the release
    Physics physics_;
    std::vector<Panel> panels_;
    int firstPiece_ = 0;
    int panelsTried_ = 0;
    double size_ = 0; ///< a rough length, to judge errors by
    double length_ = 0;
    double distance_ = 0;
    double energy_ = 0;
    double mostEnergy_ = 0;
    double finalEnergy_ = 0; ///< without friction
    double time_ = 0;
    Outcome outcome_ = Outcome::Arrives;
};

} // namespace llab

#pragma once

#include "core/drawing/snapping.h"

namespace llab::drawing {

/// A rope while it is being drawn. It catches on each pulley as a rubber band would, and comes off again the same way.
class RopeCourse {
public:
    RopeCourse(const Draft& draft, Vec2 start, const Aim& aim);

    /// Follows the hand.
    void leadTo(Vec2 point);
    /// Whether a click there, or the end of a drag, passes over a pulley and does not end the rope.
    bool passes(Vec2 point, bool endsDrag);
    /// If it ended at `point`.
    std::vector<Node> via(Vec2 point) const;

private:
    struct Catch {
        Node node;
        bool wasClicked = false; ///< its turn then follows the bend of the rope
    };

    Vec2 lastCorner(std::size_t skipped = 0) const;
    bool isPulley(int body) const;
    bool has(int body) const;
    void step(Vec2 to);

    const Draft& draft_;
    Aim aim_;
    Node start_;
    Vec2 hand_;
    int clicked_ = -1; ///< the last pulley that was
    std::vector<Catch> catches_;
};

} // namespace llab::drawing

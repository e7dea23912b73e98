#pragma once

#include "core/dynamics/workspace.h"

namespace llab {

/// Watches for a motion that ends where a root's argument is 0, and which no step can follow there.
class BranchPoints {
public:
    explicit BranchPoints(Workspace& work);

    /// Drag such as √v brings a body to rest in a finite time. Rounding would overshoot that, to and fro for ever.
    void stopFadingRates(State& state);
    /// Gives up on exact events where a body rests on a contact at a point such as the tip of a cone.
    void refuseTip(const State& state);

private:
    bool anyVanishes(const std::vector<Slot>& arguments, const State& state, double share);

    Workspace& work_;
    std::vector<Slot> ofRates_;
    std::vector<Slot> ofGaps_;
};

} // namespace llab

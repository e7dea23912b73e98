#pragma once

#include "core/solve/workspace.h"

namespace llab {

/// Stops a motion that makes no headway, with the reason.
class Watchdog {
public:
    explicit Watchdog(Workspace& work) : work_(work) {}

    /// After each step. `restraint` is the one whose event ended it, or -1.
    void observe(const State& state, int cost, int restraint);

private:
    void checkCrush(const State& state, int restraint);
    void checkCorner(const State& state);
    void checkPileUp(const State& state, int restraint);

    Workspace& work_;
    std::int64_t cost_ = 0;
    std::int64_t steps_ = 0;
    std::int64_t events_ = 0;
    double since_ = 0;

    int impacts_ = 0;
    double impactsSince_ = 0;
    double impactsSpan_ = 0; ///< the time that the batch of impacts before took
    double energy_ = 0;
    int previousContact_ = -1;

    std::int64_t piled_ = 0;
    double piledSince_ = 0;
    int lastInPile_ = -1;
    bool involvesOthers_ = false;

    int flips_ = 0;
    double flipsSince_ = 0;
};

} // namespace llab

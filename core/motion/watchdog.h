#pragma once

#include "core/dynamics/workspace.h"

namespace llab {

/// Stops a motion that makes no headway, with the reason.
class Watchdog {
public:
    explicit Watchdog(Workspace& work) : work_(work) {}

    /// After each step. `restraint` is the one whose event ended it, or null.
    void observe(const State& state, int cost, const Restraint* restraint);

private:
    void checkCrush(const State& state, const Restraint& restraint);
    void checkCorner(const State& state);
    void checkPileUp(const State& state, const Restraint& restraint);

    Workspace& work_;
    // Each group counts the present batch of one check. A time “since” is that of its beginning.
    std::int64_t cost_ = 0;
    std::int64_t steps_ = 0;
    std::int64_t events_ = 0;
    double since_ = 0;

    int impacts_ = 0;
    double impactsSince_ = 0;
    double impactsSpan_ = 0; ///< the time that the batch of impacts before took
    double energy_ = 0;      ///< twice the kinetic one, after that batch
    const Restraint* previousContact_ = nullptr;

    std::int64_t piled_ = 0;
    double piledSince_ = 0;
    const Restraint* lastInPile_ = nullptr;
    bool involvesOthers_ = false; ///< than one contact

    int flips_ = 0;
    double flipsSince_ = 0;
};

} // namespace llab

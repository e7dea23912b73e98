#pragma once

#include "core/program/linear_tail.h"
#include "core/tape/bands.h"

namespace llab {

/// The terms of the powers, while one set of restraints is held.
struct PowerPlan {
    std::vector<Slot> driving;
    std::vector<Slot> drag;
    std::vector<Slot> rubbing;
    Schedule whole;
    Refiner refiner;
    bool needsForces = false;
    std::vector<Slot> known; ///< what `rest` starts from: slots whose series a Taylor step leaves behind
    Schedule rest;

    bool isEmpty() const { return driving.empty() && drag.empty() && rubbing.empty(); }
};

/// Up to this many coordinates, the inverse of the mass matrix is the quickest way to the accelerations.
constexpr int fewCoordinates = 4;

/// The part of a program that runs while one set of restraints is held. An open contact then costs only its gap.
struct Plan {
    Plan(const Program& program, const Held& held);

    Schedule values;           ///< the residuals and the matrix of the solve
    Schedule series;           ///< the residuals
    Schedule patch;            ///< what must be redone once an order's unknowns are known, because later orders read it
    Schedule levelSeries;      ///< the restraints' levels
    bool isLinear = true;      ///< in the unknowns; a stuck switch may be squared
    std::vector<Slot> results; ///< of `series` and `levelSeries`
    Hazards hazards;           ///< in those two
    Refiner refiner;           ///< of `values`
    std::optional<LinearTail> tail; ///< a quicker way to run `series`, where there is one
    WeightedSums ofResiduals;       ///< each acceleration, where a few coordinates are free
    PowerPlan power;
    std::vector<Slot> readLater; ///< by the hazards, the powers and the branches
    std::optional<Bands> bands;  ///< a quicker way still to run the tail, for a chain
    Schedule branches;           ///< roots and atan2, whose series go on smoothly where the function turns or jumps
};

/// The plans that a motion has needed.
class Plans {
public:
    explicit Plans(const Program& program) : program_(program), freeExpander_(*program.expansions) {}

    const std::shared_ptr<const Plan>& of(const Held& held);
    void forget() { known_.clear(); }
    FreeExpander& freeExpander() { return freeExpander_; }

private:
    const Program& program_;
    std::map<Restraints, std::shared_ptr<const Plan>> known_;
    FreeExpander freeExpander_;
    Held lastHeld_;
    std::shared_ptr<const Plan> last_;
};

} // namespace llab

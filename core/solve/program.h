#pragma once

#include "core/mechanics/switches.h"
#include "core/mechanics/system.h"
#include "core/solve/refiner.h"
#include "core/solve/state.h"

#include <algorithm>

namespace llab {

/// An entry of a sparse row, as the slot that holds it.
struct Entry {
    int index = 0;
    Slot slot = 0;
};
using SparseRow = std::vector<Entry>;

/// Friction over a plane, which the first of its two slips carries.
struct Plane {
    Slot speed = 0;
    Slot speedSquared = 0;
    Slot along = 0; ///< the part of the slip along the direction that its sides hold
};

/// Anything that can hold the motion to a surface with a force of just the size needed: one row of the solve.
struct Restraint {
    enum class Kind { Constraint, Contact, Slip, Load, Sign, Count, Comparison };

    Kind kind = Kind::Constraint;
    bool onRates = false;
    Slot level = 0;   ///< 0 on the surface
    Slot rate = 0;    ///< the level or its derivative, whichever holds rates
    Slot change = 0;  ///< the derivative of that, which holds accelerations
    SparseRow normal; ///< ∂rate/∂q′
    SparseRow push;   ///< the force on each coordinate for a multiplier of 1
    SparseRow forces; ///< multiplier times push, for a bond; a switch's is part of the residuals
    Op function = Op::Sign;
    bool isLate = false; ///< its level holds accelerations or forces, and is known only after the solve
    Slot restitution = 0;
    int bond = -1; ///< of a slip or a load
    Slot kineticShare = 0;
    Slot staticShare = 0;
    std::array<Slot, 2> margins{}; ///< by which a sticking force is within its limit, above and below
    std::optional<Plane> plane;
    bool isAcross = false;       ///< the second slip of a plane
    std::optional<Slot> driving; ///< the power that its force delivers because its surface moves
    std::optional<Slot> rubbing; ///< the power that a slip's friction turns into heat

    /// Adds the slots that its guards may read.
    void addWatched(std::vector<Slot>& watched) const {
        watched.insert(watched.end(), {level, margins[0], margins[1]});
        if (plane)
            watched.insert(watched.end(), {plane->speed, plane->speedSquared, plane->along});
    }
};

/// Its restraint's level is positive where it is true.
struct Comparison {
    int restraint = 0;
    bool isStrict = true;
    int trigger = -1; ///< -1 for `until`
    std::vector<Symbol> symbols;
};

/// One comparison, or all or any of its parts. With neither, it is never true.
struct Condition {
    int comparison = -1; ///< its restraint
    bool needsAll = false;
    std::vector<Condition> parts;

    /// `sideOf` gives the side that a comparison is on.
    template <typename SideOf>
    bool holds(const SideOf& sideOf) const {
        if (comparison >= 0)
            return sideOf(comparison) > 0;
        const auto partHolds = [&](const Condition& part) { return part.holds(sideOf); };
        return needsAll ? std::ranges::all_of(parts, partHolds) : std::ranges::any_of(parts, partHolds);
    }
};

/// A trigger, compiled.
struct Action {
    Condition when;
    std::vector<std::pair<Symbol, Expr>> sets;
    std::vector<int> releases;
    std::vector<int> engages;
};

/// A system compiled for the integrators. Parameters and starts are inputs, so twins and sliders share one.
struct Program {
    System system;
    SwitchFreezer freezer;
    QString signature;
    Layout layout;
    Tape tape{Tape::Use::Series};
    Slot time = 0; ///< the parameters follow it
    std::vector<Slot> residuals;
    std::vector<SparseRow> mass; ///< the lower triangle
    bool massIsConstant = true;
    bool massHoldsRates = false; ///< the kinetic energy is not quadratic
    std::vector<Restraint> restraints;
    std::vector<Comparison> comparisons;
    std::vector<Action> triggers;
    Condition until;
    bool hasLateLevels = false;
    /// Only where the Lagrangian holds a switch, to see what its flipping does.
    std::optional<Slot> lagrangian;
    std::vector<Slot> momenta; ///< there too, and where the mass holds rates
    std::optional<Slot> hamiltonian;
    Slot visViva = 0; ///< p·q′
    std::optional<Slot> drivingPower;
    std::optional<Slot> dragPower;

    Schedule constants;
    Schedule levels;     ///< each restraint's level and margins
    Schedule everything; ///< all of the above but the energy and the powers
    Schedule energy;
    Refiner levelRefiner;
    Refiner everythingRefiner;
    Refiner energyRefiner;

    bool mayMakeHeat() const {
        return dragPower || layout.contacts + layout.slips > 0 ||
               std::ranges::any_of(triggers, [](const Action& action) { return !action.engages.empty(); });
    }
    bool mayDoWork() const {
        return drivingPower || lagrangian ||
               std::ranges::any_of(triggers, [](const Action& action) { return !action.sets.empty(); }) ||
               std::ranges::any_of(restraints,
                                   [](const Restraint& restraint) { return restraint.driving.has_value(); });
    }
};

std::shared_ptr<const Program> compileProgram(const std::shared_ptr<const Project>& project);

} // namespace llab

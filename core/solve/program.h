#pragma once

#include "core/mechanics/switches.h"
#include "core/mechanics/system.h"
#include "core/solve/state.h"
#include "core/solve/tape.h"

namespace llab {

/// An entry of a sparse row, as the slot that holds it.
struct Entry {
    int index = 0;
    Slot slot = 0;
};
using SparseRow = std::vector<Entry>;

/// Anything that can hold the motion to a surface with a force of just the size needed: one row of the solve.
struct Restraint {
    enum class Kind { Constraint, Contact, Sign, Count };

    Kind kind = Kind::Constraint;
    bool onRates = false;
    Slot level = 0;   ///< 0 on the surface
    Slot rate = 0;    ///< the level or its derivative, whichever holds rates
    Slot change = 0;  ///< the derivative of that, which holds accelerations
    SparseRow normal; ///< ∂rate/∂q′
    SparseRow push;   ///< the force on each coordinate for a multiplier of 1
    SparseRow forces; ///< multiplier times push, for a bond; a switch's is part of the residuals
    Op function = Op::Sign;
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
    std::vector<Restraint> restraints;
    /// Only where the Lagrangian holds a switch, to see what its flipping does.
    std::optional<Slot> lagrangian;
    std::vector<Slot> momenta;

    Schedule constants;
    Schedule levels;     ///< each restraint's level
    Schedule everything; ///< all of the above
};

std::shared_ptr<const Program> compileProgram(const std::shared_ptr<const Project>& project);

} // namespace llab

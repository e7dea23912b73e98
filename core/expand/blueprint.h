#pragma once

#include "core/project/project.h"

namespace llab {

/// A named number that the expansion has written out, such as a frame's x.
struct Scalar : Named {
    /// What it measures, for the check of units.
    enum class Quantity { Any, Place, Angle, Mass, Inertia };

    /// One that was typed keeps its key, line and spans, and may depend on the coordinates and t. One that was made
    /// names other scalars, and has the place of its owner.
    Formula value;
    bool isTyped = false;
    Quantity quantity = Quantity::Any;
    QString owner; ///< the name of the entry in the file that it comes from
    int index = 0; ///< that entry's position in its table
    QString label; ///< the same, for a message

    bool operator==(const Scalar&) const = default;
};

/// One more term of the kinetic or the potential energy.
struct EnergyTerm {
    enum class Kind { Kinetic, Potential };

    Kind kind = Kind::Kinetic;
    Formula value;

    bool operator==(const EnergyTerm&) const = default;
};

/// All that a program is compiled from. Its comparison is the compiler's own, so no field can be forgotten in it.
struct Structure : Mechanism {
    std::vector<Scalar> scalars;
    std::vector<EnergyTerm> terms;
    Formula until;

    bool operator==(const Structure&) const = default;
};

/// What a project means once its frames are written out: flat lists of scalar formulas.
struct Blueprint : Structure {
    std::shared_ptr<const Project> source;

    /// Whether one program serves both, as it does when only a slider has moved.
    bool hasSystemOf(const Blueprint& other) const { return static_cast<const Structure&>(*this) == other; }
};

/// A pure function of the project. Throws a `Fault`.
std::shared_ptr<const Blueprint> expand(const std::shared_ptr<const Project>& project);

/// What a name with something in square brackets stands for, in the blueprint's scalars. Nothing if it takes none.
/// These are too many to write out beforehand. Throws a `Fault`.
std::optional<Syntax> expandedName(const Blueprint& blueprint, const QString& name, const QString& inBrackets,
                                   const Place& usedAt);

} // namespace llab

#pragma once

#include "core/tape/tape.h"

#include <algorithm>
#include <array>

namespace llab {

/// An entry of a sparse row, as the slot that holds it.
struct Entry {
    int index = 0;
    Slot slot = 0;
};
using SparseRow = std::vector<Entry>;

/// Anything that can hold the motion to a surface with a force of just the size needed: one row of the solve.
/// A program owns its restraints, and all else refers to them by address. Each knows its own slots in a state.
struct Restraint {
    enum class Kind { Constraint, Contact, Slip, Load, Switch };

    Kind kind = Kind::Constraint;
    int number = 0; ///< its place in the order of the solve
    Slot multiplier = 0;
    bool onRates = false;
    Slot level = 0;              ///< 0 on the surface
    Slot rate = 0;               ///< the level or its derivative, whichever holds rates
    Slot change = 0;             ///< the derivative of that, which holds accelerations
    SparseRow normal;            ///< ∂rate/∂q′
    SparseRow push;              ///< the force on each coordinate for a multiplier of 1
    SparseRow forces;            ///< multiplier times push; a switch's is part of the residuals
    std::optional<Slot> driving; ///< the power that its force delivers because its surface moves

    template <typename Type>
    bool is() const {
        return Type::includes(kind);
    }
    /// Null if it is of another kind.
    template <typename Type>
    const Type* as() const {
        return is<Type>() ? static_cast<const Type*>(this) : nullptr;
    }
};
using Restraints = std::vector<const Restraint*>;

/// One that the file states.
struct Stated : Restraint {
    static bool includes(Kind kind) { return kind == Kind::Constraint || kind == Kind::Contact; }

    int entry = 0; ///< for `Mechanism::restraint`
};

/// Its level is always 0, and its multiplier may have either sign.
struct Constraint : Stated {
    static bool includes(Kind kind) { return kind == Kind::Constraint; }

    bool holdsAtStart = true;
};

/// Its level is a gap. Neither that nor its multiplier is ever negative, and one of them is 0.
struct Contact : Stated {
    static bool includes(Kind kind) { return kind == Kind::Contact; }

    Slot restitution = 0;
};

/// One whose level may be on either side of 0. Only events change which.
struct Sided : Restraint {
    static bool includes(Kind kind) { return !Stated::includes(kind); }

    Slot side = 0; ///< ±1, or 0 while it is on neither
    Slot tie = 0;  ///< 1 while its level stays at 0 with no help from its own multiplier
};

/// The sign of a rough constraint's force, whose size sets the friction. It never holds.
struct Load : Sided {
    static bool includes(Kind kind) { return kind == Kind::Load; }

    const Stated* owner = nullptr;
};

/// Friction. Its level is the speed of sliding, and its multiplier the force while it sticks.
struct Slip : Sided {
    static bool includes(Kind kind) { return kind == Kind::Slip; }

    /// Friction over a plane, which the first of its two slips carries. Their sides make a unit vector, and the
    /// second's tie says that the direction follows the slip instead.
    struct Plane {
        const Slip* across = nullptr;
        Slot speed = 0;
        Slot speedSquared = 0;
        Slot along = 0; ///< the part of the slip along the direction that the sides hold
    };

    const Stated* owner = nullptr;
    const Load* load = nullptr; ///< if the owner is a constraint
    Slot kineticFriction = 0;
    Slot staticFriction = 0;
    std::array<Slot, 2> margins{}; ///< by which a sticking force is within its limit, above and below
    std::optional<Plane> plane;
    bool isAcross = false;       ///< the second slip of a plane
    std::optional<Slot> rubbing; ///< the power that its friction turns into heat
};

/// Where formulas flip from one smooth branch to another. A sign can stick, with a multiplier from −1 to 1.
struct Switch : Sided {
    static bool includes(Kind kind) { return kind == Kind::Switch; }

    /// A part of a condition. Its level is positive where it is true.
    struct Comparison {
        bool isStrict = true;
        /// Whose condition it is part of. With neither, it is that of `until`.
        struct Owner {
            std::optional<int> trigger;
            std::optional<int> result;
        } owner;
        std::vector<Symbol> symbols;
    };

    Op function = Op::Sign;
    bool counts = false; ///< its side is the count of a `mod`, and its level stays from 0 to 1
    bool isLate = false; ///< its level holds accelerations or forces, and is known only after the solve
    std::optional<Comparison> comparison;

    bool isSign() const { return !counts && !comparison; }
};

/// Itself, or the one whose friction it is. Null for a switch.
inline const Stated* ownerOf(const Restraint& restraint) {
    if (const auto* slip = restraint.as<Slip>())
        return slip->owner;
    return restraint.is<Load>() ? restraint.as<Load>()->owner : restraint.as<Stated>();
}

/// Its row among some restraints.
inline int rowOf(const Restraint& restraint, const Restraints& rows) {
    return static_cast<int>(std::ranges::find(rows, &restraint) - rows.begin());
}

inline bool contains(const Restraints& restraints, const Restraint& restraint) {
    return rowOf(restraint, restraints) < std::ssize(restraints);
}

inline Restraints joined(Restraints first, const Restraints& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Adds the slots that a restraint's guards may read.
inline void addWatched(const Restraint& restraint, std::vector<Slot>& watched) {
    watched.push_back(restraint.level);
    if (const auto* slip = restraint.as<Slip>()) {
        watched.insert(watched.end(), slip->margins.begin(), slip->margins.end());
        if (slip->plane)
            watched.insert(watched.end(), {slip->plane->speed, slip->plane->speedSquared, slip->plane->along});
    }
}

} // namespace llab

#pragma once

#include "core/mechanics/scope.h"

namespace llab {

/// A constraint or contact. Its force on each coordinate is its multiplier times `normal`.
struct DerivedRestraint {
    Expr level = Expr::Zero; ///< 0 for a constraint, and never negative for a contact
    bool holdsRates = false;
    std::vector<Partial> normal; ///< ∂level/∂q, or ∂level/∂q′ if it holds rates
};

/// A project's mechanics, in symbols.
struct System {
    Scope scope;
    bool hasEnergies = false; ///< false if the file gives accelerations
    Expr kinetic = Expr::Zero;
    Expr potential = Expr::Zero;
    Expr lagrangian = Expr::Zero;
    Expr dissipation = Expr::Zero;
    Expr hamiltonian = Expr::Zero;
    Expr drivingPower = Expr::Zero; ///< Q·q′ − ∂L/∂t
    Expr dragPower = Expr::Zero;    ///< q′·∂D/∂q′
    std::vector<Expr> momenta;      ///< ∂L/∂q′
    std::vector<Expr> gradients;    ///< ∂L/∂q
    std::vector<Expr> applied;      ///< Q − ∂D/∂q′
    std::vector<Expr> residuals; ///< d/dt ∂L/∂q′ − ∂L/∂q − applied: what the restraints' forces must supply
    std::vector<DerivedRestraint> restraints; ///< the constraints, then the contacts
    std::vector<DerivedRestraint> slips;      ///< of those that have friction
};

/// How many terms the simplifier may handle: little where a run waits for it, and much where a reader does.
enum class Effort : std::int64_t { Running = 30'000, Reading = 4'000'000 };

/// Derives the Euler–Lagrange equations. Throws a `Fault`.
System deriveSystem(const std::shared_ptr<const Blueprint>& blueprint, Effort effort);

} // namespace llab

#pragma once

// Impulses on the momenta, and the work and heat that they book.

#include "core/restraints/responses.h"

namespace llab {

/// What some impulses add to the ledger.
struct Exchange {
    double heat = 0; ///< −∫ rate dP
    double work = 0; ///< −∫ drift dP
};
void book(const Layout& layout, State& state, const Exchange& exchange);
/// Books as work what a trigger or a switch has done to the energy by fiat, with no force to tell of it.
void bookChange(Workspace& work, const State& before, State& state);

/// Books the impulse that has taken away the last of a bounce since `before`. With friction or a moving wall it counts
/// in the first order. One that is not tiny is no such impulse: it is left for the balance to find,
/// and gives false if its energy is more than rounding.
bool bookStilling(Workspace& work, const State& before, State& state);

/// Impulses on a system whose kinetic energy need not be quadratic. They change the momenta, and the rates follow.
class MomentumJump {
public:
    /// Is given the restraints' rates without any impulse, and how a unit impulse changes them and the constraints'
    /// loads, as they would be for a constant mass. It returns the impulses.
    using Law = std::function<Vector(const Vector& rates, const Matrix& response, const Matrix& loads)>;

    /// The impulses act along `restraints`, and the constraints that are held add their own.
    MomentumJump(Workspace& work, const State& before, Restraints restraints);

    /// Puts the rates that follow from the law into `state`, and returns the impulses. Nothing if there are no such
    /// rates.
    std::optional<Vector> obey(const Law& law, State& state);
    /// The same for given impulses. It gives up if there are no such rates.
    void apply(const Vector& impulses, State& state);
    [[noreturn]] void giveUp() const;
    /// While the impulses grow together from 0.
    Exchange exchangeOf(const Vector& impulses);

private:
    double heatBetween(const Vector& impulses, double from, double to, int depth);

    Workspace& work_;
    const State before_;
    const Restraints restraints_;
    const Restraints constraints_;
    Vector momenta_;
    Vector loads_; ///< the constraints' impulses in the last jump
};

/// Brings the rates onto the constraints that are held, by a plastic impact. False if it cannot.
bool strikeConstraints(Workspace& work, State& state);

} // namespace llab

#pragma once

#include "core/stepping/stepper.h"

namespace llab {

/// Turns the values of a polynomial at `nodes` into its coefficients, from the constant one.
void fitPolynomial(std::span<const double> nodes, std::span<double> values);

/// Places `state` at τ in a proposal, with its accelerations and forces. False if it has none.
bool sampleAt(Workspace& work, const Proposal& proposal, double tau, State& state);

/// Expands the guards along the polynomials of a proposal that is no series, and shortens its reach to where they hold.
void guardInterpolant(Workspace& work, const State& state, Proposal& proposal);

} // namespace llab

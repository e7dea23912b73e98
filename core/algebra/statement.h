#pragma once

#include "core/algebra/derivation.h"
#include "core/algebra/writer.h"

/// The parts of a derivation that follow the file as it is typed: with its sums, its vectors and its rigid bodies.
namespace llab {

/// With its vectors in bold.
Math asTyped(const Formula& formula, const Project& project);

/// Each of these has no steps if there is nothing to say.
DerivationSection definitionsOf(const Project& project);
DerivationSection framesOf(Writer& writer);
DerivationSection rigidBodiesOf(Writer& writer);
DerivationSection hamiltonsEquationsOf(const Project& project);

} // namespace llab

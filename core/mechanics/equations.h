#pragma once

#include "core/mechanics/system.h"

namespace llab {

struct Equation {
    Syntax left;
    Syntax right;
};

/// `e` as a tree with the project's names. Throws a `Fault` if it is too long to write out.
Syntax writeOut(const Scope& scope, Expr e);

/// One equation for each coordinate: the terms with accelerations on the left, and all others on the right.
std::vector<Equation> equationsOfMotion(System& system);

} // namespace llab

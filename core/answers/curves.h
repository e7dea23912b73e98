#pragma once

#include "core/answers/sheet.h"

/// The Euler–Lagrange equations that have a solution in closed form.
namespace llab::answers {

struct CurveSymbols {
    Symbol x;
    Symbol y;
    Symbol slope;
};

/// Solves y″ = `bend` through the analysis' ends. False unless it is linear, with constant coefficients.
bool writeLinearCurve(Problem& problem, SheetWriter& writer, CurveSymbols symbols, Expr bend, const Analysis& analysis);
/// If y′² = `squaredSlope` is the equation of a parabola, a catenary, a circle or a cycloid.
void writeKnownCurve(Problem& problem, SheetWriter& writer, CurveSymbols symbols, Expr squaredSlope);

} // namespace llab::answers

#include "core/ramps/newton.h"

#include "core/formula/diagnostic.h"
#include "core/numerics/tolerances.h"

#include <numbers>

namespace llab {
namespace {

QString otherRootVerdict(const Arc& found) {
    if (found.radius > 0 && found.sweep > 2 * std::numbers::pi)
        return Core::tr("It finds another root, a = %1 and t_f = %2: a smaller wheel that rolls out more than one "
                        "arch. That curve meets the end too, but the body would stop at each cusp on the way.")
            .arg(brief(found.radius, 5), brief(found.sweep, 5));
    return Core::tr("It ends at a = %1 and t_f = %2, which is no ramp: both must be positive.")
        .arg(brief(found.radius, 5), brief(found.sweep, 5));
}

} // namespace

RootSearch searchFrom(const Arc& guess, const Ends& ends, const Arc& right) {
    constexpr int mostSteps = 30;
    const double chord = (ends.end - ends.start).length();
    RootSearch search;
    Arc arc = guess;
    for (int step = 0; search.verdict.isEmpty(); ++step) {
        const Vec2 byRadius{arc.sweep - std::sin(arc.sweep), 1 - std::cos(arc.sweep)};
        const Vec2 bySweep = arc.radius * Vec2{1 - std::cos(arc.sweep), std::sin(arc.sweep)};
        const Vec2 miss = arc.radius * byRadius - Vec2{ends.run(), ends.drop()};
        const double determinant = cross(byRadius, bySweep);
        search.iterates.push_back({arc, miss.length()});
        if (miss.length() <= tolerance::still * chord) {
            search.succeeds = std::abs(arc.sweep - right.sweep) < 1e-3 * right.sweep;
            search.verdict = search.succeeds ? Core::tr("Newton's method finds the root. Steps taken: %1.").arg(step)
                                             : otherRootVerdict(arc);
        } else if (std::abs(determinant) <= tolerance::rounding * std::abs(arc.radius)) {
            search.verdict = Core::tr("The Jacobian is singular at a = %1 and t_f = %2, so Newton's method has no "
                                      "direction to go in. That happens where a is 0, and at a cusp.")
                                 .arg(brief(arc.radius, 5), brief(arc.sweep, 5));
        } else if (step == mostSteps || !(miss.length() < 1e12 * chord)) {
            search.verdict = Core::tr("Newton's method does not settle. Far from the root the equations are nothing "
                                      "like straight lines, and each step overshoots.");
        } else {
            arc = {arc.radius - cross(miss, bySweep) / determinant, arc.sweep - cross(byRadius, miss) / determinant};
        }
    }
    if (!search.succeeds)
        search.verdict += ' ' + Core::tr("Guess t_f between 0 and 2π, and a near %1. The table does not depend on the "
                                         "guess.")
                                    .arg(brief(right.radius, 1));
    return search;
}

} // namespace llab

// Any body has the second moments C = ½ tr(I) 1 − I = ∫ r rᵀ dm, which are not negative in any direction. Along the
// principal axes, that says that no moment exceeds the sum of the other two.
#include "core/experiment/inertia.h"

#include "core/expand/attitudes.h"
#include "core/numerics/tolerances.h"

#include <Eigen/Core>

namespace llab {
namespace {

/// By Sylvester's criterion, once rounding has been allowed for.
bool isNowhereNegative(Eigen::Matrix3d m) {
    constexpr double typedDigits = 1e-3; // a thin plate's moments add up only as well as they were rounded
    m.diagonal().array() += typedDigits * m.cwiseAbs().maxCoeff();
    const double minor = m(0, 0) * m(1, 1) - m(0, 1) * m(0, 1);
    const double determinant =
        m(2, 2) * minor + 2 * m(0, 1) * m(1, 2) * m(0, 2) - m(0, 0) * m(1, 2) * m(1, 2) - m(1, 1) * m(0, 2) * m(0, 2);
    return m.isZero(0) || (m(0, 0) > 0 && minor > 0 && determinant > 0);
}

} // namespace

void checkInertias(Scope& scope, Values& values) {
    for (const Frame& frame : scope.project().frames) {
        const FrameSolid& solid = frame.solid;
        for (const Formula& size : {solid.size[0], solid.size[1], solid.size[2], solid.radius, solid.length})
            if (const double value = values.evaluate(size, Context::Start); value < 0)
                throw Fault(size.place, Core::tr("This must be greater than 0, but it is %1.").arg(brief(value)));
        if (!frame.inertia || frame.inertia.tree->kind != Syntax::Kind::Vector)
            continue;
        Eigen::Matrix3d inertia;
        for (int i = 0; i < 3; ++i)
            for (int j = 0; j < 3; ++j)
                inertia(i, j) = values.evaluate(inertiaAt(frame, i, j), Context::Start);
        inertia /= std::max(inertia.cwiseAbs().maxCoeff(), tolerance::tiny);
        if (!inertia.isApprox(inertia.transpose(), tolerance::plain))
            throw Fault(frame.inertia.place,
                        Core::tr("The inertia of “%1” must be symmetric: each row equals its column.").arg(frame.name));
        if (!isNowhereNegative(inertia.trace() / 2 * Eigen::Matrix3d::Identity() - inertia))
            throw Fault(frame.inertia.place, Core::tr("No body has the inertia of “%1”: no principal moment may be "
                                                      "negative, or exceed the sum of the other two.")
                                                 .arg(frame.name));
    }
}

} // namespace llab

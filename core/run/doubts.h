#pragma once

#include "core/experiment/experiment.h"
#include "core/motion/audit.h"
#include "core/numerics/tolerances.h"

namespace llab {

/// `message`, as said of one member.
QString aboutMember(const Setup& member, const QString& message);

/// The warnings for what a member's checks of itself have found.
std::vector<Diagnostic> doubtsOf(const Project& project, const Setup& member, const Audit& audit);

/// Whether a run that `until` ends at `time` is over before anything has happened, and the warning for that.
inline bool isAtOnce(double time, double duration) {
    return time <= tolerance::closed * duration;
}
Diagnostic endsAtOnce(const Project& project, const Setup& member);

/// An imbalance as `2·10⁻¹³`.
QString imbalanceText(double imbalance);

} // namespace llab

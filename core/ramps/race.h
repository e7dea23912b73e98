#pragma once

#include "core/mechanics/scope.h"
#include "core/ramps/descent.h"
#include "core/ramps/newton.h"
#include "core/readings/summary.h"

namespace llab {

/// One path of a race, with its numbers.
struct Entrant {
    QString name;
    PathKind kind = PathKind::Line; ///< as it is built: between ends one above the other, an arc is the line
    Arc arc;
    std::vector<Vec2> points; ///< those of a spline, between the ends
    double release = 0;
    std::shared_ptr<const Descent> descent; ///< null if there is no such path
    QString setback;                        ///< why the body does not arrive

    bool arrives() const { return descent && descent->arrives(); }
    /// Each is NaN where there is none.
    double length() const { return descent ? descent->length() : NAN; }
    double time() const { return arrives() ? descent->duration() : NAN; }
    double finalSpeed() const { return arrives() ? descent->at(time()).speed : NAN; }
};

struct Race {
    Ends ends;
    Physics physics;
    std::vector<Entrant> entrants;
    std::optional<RootSearch> search; ///< if there is a cycloid

    /// Whether it arrives first, alone or in a dead heat.
    bool wins(const Entrant& entrant) const;
    /// Until the last body has arrived or stopped.
    double duration() const;
};

/// Throws a `Fault`.
Race runRace(Scope& scope, std::span<const double> parameters);

/// `path`, `length`, `time` and `final speed`.
Summary summaryOf(const Race& race);

} // namespace llab

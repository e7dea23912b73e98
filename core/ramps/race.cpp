#include "core/ramps/race.h"

#include "core/numerics/tolerances.h"
#include "core/ramps/fastest.h"
#include "core/ramps/typed_path.h"

#include <algorithm>

namespace llab {
namespace {

QString setbackOf(const Descent& descent) {
    using enum Descent::Outcome;
    const Vec2 last = descent.at(descent.duration()).at;
    const auto rounded = [&](double value) {
        return brief(std::abs(value) < tolerance::plain * descent.length() ? 0 : value, 4);
    };
    const auto there = [&](const QString& text) { return text.arg(rounded(last.x), rounded(last.y)); };
    switch (descent.outcome()) {
    case Arrives:
        return {};
    case StartsLevel:
        return Core::tr("The path is level where the body starts, so it stays at rest.");
    case StartsUphill:
        return Core::tr("The path climbs where the body starts, so it cannot set off towards the end.");
    case HeldByFriction:
        return Core::tr("Friction holds the body at its start: the slope there is no greater than μ.");
    case TurnsBack:
        return there(Core::tr("The path climbs too high: the body comes to rest at (%1, %2) and gets no further."));
    case StoppedByFriction:
        break;
    }
    return there(Core::tr("Friction stops the body at (%1, %2)."));
}

class RaceBuilder {
public:
    RaceBuilder(Scope& scope, std::span<const double> parameters)
        : scope_(scope), ramps_(*scope.project().ramps), parameters_(parameters) {}

    Race build() {
        race_.ends = {pointOf(ramps_.start), pointOf(ramps_.end)};
        race_.physics = {valueOf(ramps_.gravity), notNegative(ramps_.friction), notNegative(ramps_.rolling)};
        if (!(race_.physics.gravity > 0))
            throw Fault(ramps_.gravity.place,
                        Core::tr("This must be greater than 0, but it is %1.").arg(brief(race_.physics.gravity)));
        if (race_.physics.friction > 0 && race_.physics.rolling > 0)
            throw Fault(ramps_.rolling.place, Core::tr("Give friction or rolling, not both: a body that rolls without "
                                                       "slipping loses nothing to friction."));
        for (const RampPath& typed : ramps_.paths)
            race_.entrants.push_back(entrantFor(typed));
        const Vec2 guess = pointOf(ramps_.guess);
        for (const Entrant& entrant : race_.entrants)
            if (entrant.kind == PathKind::Cycloid && entrant.descent && !race_.search)
                race_.search = searchFrom({guess.x, guess.y}, race_.ends, entrant.arc);
        return std::move(race_);
    }

private:
    double valueOf(const Formula& formula) {
        const double value = scope_.graph().evaluate(scope_.lower(formula, Context::Constant),
                                                     [this](Symbol symbol) { return parameters_[symbol.index]; });
        if (!(std::abs(value) < 1e100))
            throw Fault(formula.place, Core::tr("“%1” has no value, or one beyond 1e100.").arg(formula.text.left(60)));
        return value;
    }

    double notNegative(const Formula& formula) {
        const double value = valueOf(formula);
        if (value < 0)
            throw Fault(formula.place, Core::tr("This cannot be negative, but it is %1.").arg(brief(value)));
        return value;
    }

    Vec2 pointOf(const PointFormula& point) { return {valueOf(point[0]), valueOf(point[1])}; }

    /// Empty, with the entrant's setback, if there is no such path.
    Path pathFor(const RampPath& typed, Entrant& entrant) {
        const Ends& ends = race_.ends;
        if (typed.kind == PathKind::Formula)
            return typedPath(scope_, typed, ends, parameters_);
        std::vector<Vec2> through{ends.start};
        for (const PointFormula& point : typed.points)
            through.push_back(entrant.points.emplace_back(pointOf(point)));
        through.push_back(ends.end);
        if (std::ranges::all_of(through, [&](Vec2 point) { return (point - ends.start).length() < 1e-100; }))
            throw Fault(ramps_.end[0].place,
                        Core::tr("The start and the end coincide, so there is no ramp between them. Move the end."));
        if (typed.kind == PathKind::Spline)
            return splinePath(through);

        if (typed.kind == PathKind::Fastest &&
            (ends.drop() < 0 || (race_.physics.friction > 0 && ends.drop() <= race_.physics.friction * ends.run()))) {
            entrant.setback =
                ends.drop() < 0
                    ? Core::tr("No path takes a body from rest to an end that is higher than its start.")
                    : Core::tr("On any path friction stops the body: the drop is no more than μ times the run.");
            return {};
        }
        if (typed.kind == PathKind::Cycloid && ends.drop() < 0) {
            entrant.setback = Core::tr("A cycloid never rises above its cusp, so none reaches an end above the start.");
            return {};
        }
        if (typed.kind == PathKind::Line || ends.isVertical()) {
            entrant.kind = PathKind::Line;
            return linePath(ends);
        }
        if (typed.kind == PathKind::Fastest) {
            Path path = fastestPath(ends, race_.physics.friction);
            if (path.empty())
                entrant.setback =
                    Core::tr("The search for the fastest path has failed for these ends and this friction.");
            return path;
        }
        entrant.arc = typed.kind == PathKind::Circle ? circleThrough(ends) : cycloidThrough(ends);
        return typed.kind == PathKind::Circle ? circlePath(ends, entrant.arc) : cycloidPath(ends, entrant.arc);
    }

    Entrant entrantFor(const RampPath& typed) {
        Entrant entrant{.name = typed.name, .kind = typed.kind, .release = valueOf(typed.release)};
        if (entrant.release < 0 || entrant.release > 1 - tolerance::plain)
            throw Fault(typed.release.place, Core::tr("The release is a share of the length, from 0 to below 1, but it "
                                                      "is %1.")
                                                 .arg(brief(entrant.release)));
        Path path = pathFor(typed, entrant);
        if (path.empty())
            return entrant;
        try {
            entrant.descent = std::make_shared<const Descent>(std::move(path), race_.physics, entrant.release);
        } catch (const Fault& fault) {
            throw Fault(typed.place,
                        Core::tr("The path “%1” cannot be followed: %2.").arg(typed.name, fault.diagnostic().message));
        }
        entrant.setback = setbackOf(*entrant.descent);
        return entrant;
    }

    Scope& scope_;
    const Ramps& ramps_;
    std::span<const double> parameters_;
    Race race_;
};

} // namespace

bool Race::wins(const Entrant& entrant) const {
    return entrant.arrives() && std::ranges::none_of(entrants, [&](const Entrant& other) {
               return other.time() < entrant.time() * (1 - 1e-8);
           });
}

double Race::duration() const {
    double longest = 0;
    for (const Entrant& entrant : entrants)
        longest = std::max(longest, entrant.descent ? entrant.descent->duration() : 0);
    return longest > 0 ? longest : 1;
}

Race runRace(Scope& scope, std::span<const double> parameters) {
    return RaceBuilder(scope, parameters).build();
}

Summary summaryOf(const Race& race) {
    Summary summary{{{"path"}, {"length", "m"}, {"time", "s"}, {"final speed", "m/s"}}};
    for (const Entrant& entrant : race.entrants)
        summary.rows.push_back({entrant.name, entrant.length(), entrant.time(), entrant.finalSpeed()});
    return summary;
}

} // namespace llab

// The range is scanned, and each change of sign and each dip or peak that the scan shows is then closed in on.
#include "core/analysis/goal.h"

#include "core/experiment/variants.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"
#include "core/numerics/search.h"
#include "core/numerics/tolerances.h"

#include <algorithm>

namespace llab {
namespace {

constexpr int scanSteps = 96;

/// The goal is the last result.
Experiment forGoalAlone(Experiment experiment) {
    experiment.results =
        std::make_shared<const ResultModel>(narrowedTo(*experiment.results, experiment.project->results.size() - 1));
    return experiment;
}

/// A formula that is 1 where a condition holds, and else 0.
QString truthOf(const Syntax& condition) {
    if (condition.kind == Syntax::Kind::Junction) {
        QString whole = truthOf(condition.children[0]);
        for (const Syntax& part : std::span(condition.children).subspan(1))
            whole = QString("%1(%2, %3)").arg(condition.name == "and" ? "min" : "max", whole, truthOf(part));
        return whole;
    }
    const bool isReversed = condition.name == "<" || condition.name == ">=";
    return QString(condition.name.endsWith('=') ? "(1 - max(sign((%1) - (%2)), 0))" : "max(sign((%1) - (%2)), 0)")
        .arg(toText(condition.children[isReversed ? 1 : 0]), toText(condition.children[isReversed ? 0 : 1]));
}

class Pursuit {
public:
    Pursuit(const Experiment& experiment, const Goal& goal, const Progress& progress)
        : goal_(goal), progress_(progress), quick_(forGoalAlone(experiment)), whole_(experiment) {}

    GoalSearch run() {
        const bool spansDecades = goal_.from > 0 && goal_.to > 200 * goal_.from;
        for (int i = 0; i <= scanSteps; ++i) {
            const double share = static_cast<double>(i) / scanSteps;
            done_ = 0.8 * share;
            search_.curve.push_back(attempt(spansDecades && i < scanSteps
                                                ? goal_.from * std::pow(goal_.to / goal_.from, share)
                                                : std::lerp(goal_.from, goal_.to, share)));
            scale_ = std::max(scale_, std::abs(search_.curve.back().value));
        }
        const auto failures =
            std::ranges::count_if(search_.curve, [](const Attempt& one) { return std::isnan(one.value); });
        if (failures > scanSteps)
            throw Fault(failure_.place, failure_.message);
        if (goal_.kind == Goal::Kind::Equation)
            findRoots();
        else if (goal_.kind == Goal::Kind::Border)
            findBorders();
        else
            findExtremes(goal_.kind == Goal::Kind::Maximum ? -1 : 1);
        for (Attempt& solution : search_.solutions)
            solution = attempt(solution.at, Wanted::AllResults);
        if (failures > 0)
            remark(Core::tr("%1 of %2 runs over the range gave no value. %3")
                       .arg(QString::number(failures), QString::number(scanSteps + 1), failure_.message));
        if (!search_.solutions.empty())
            remarkOnRun(search_, goal_);
        return std::move(search_);
    }

private:
    void remark(const QString& message, Severity severity = Severity::Warning) {
        search_.remarks.push_back({severity, goal_.formula.place, {}, message});
    }

    enum class Wanted { Goal, AllResults };

    Attempt attempt(double at, Wanted wanted = Wanted::Goal) {
        Attempt result{at};
        QString why = Core::tr("The goal has no finite value.");
        Place place = goal_.formula.place;
        try {
            const std::optional<Conclusion> end =
                runToEnd((wanted == Wanted::Goal ? quick_ : whole_).with({&goal_.free, 1}, {&at, 1}),
                         [this](double) { return progress_(done_); });
            if (!end || !progress_(done_))
                throw Cancelled();
            result.results = end->results[0].values;
            result.value = std::isfinite(result.results.back()) ? result.results.back() : NAN;
            if (goal_.kind == Goal::Kind::Border && std::isnan(result.value))
                result.value = 0; // what never happens meets no condition
            else if (goal_.kind == Goal::Kind::Border && end->results[0].noises.back() > 0 &&
                     goal_.formula.tree->kind == Syntax::Kind::Comparison)
                result.value = goal_.formula.tree->name.endsWith('=') ? 1 : 0; // the sides are equal but for rounding
            result.results.resize(wanted == Wanted::Goal ? 0 : result.results.size() - 1);
            result.missesUntil = end->missesGoal;
            result.doubts = end->doubts;
        } catch (const Fault& fault) {
            why = fault.diagnostic().message;
            place = fault.diagnostic().place;
        }
        if (std::isnan(result.value) && failure_.message.isEmpty())
            failure_ = {Severity::Error, place, {}, Core::tr("With %1 = %2: %3").arg(goal_.free.name, brief(at), why)};
        return result;
    }

    /// The least of `sense` times the goal, near point `i` of the scan, if the scan dips there.
    std::optional<Attempt> dipNear(int i, double sense) {
        const std::vector<Attempt>& curve = search_.curve;
        const Attempt& left = curve[std::max(i - 1, 0)];
        const Attempt& right = curve[std::min(i + 1, scanSteps)];
        const double own = sense * curve[i].value;
        const double rise = std::fmax(sense * left.value, sense * right.value) - own;
        if (std::isnan(own) || (i > 0 && sense * left.value <= own) || sense * right.value < own)
            return std::nullopt;
        if (rise <= tolerance::still * scale_ && !std::isnan(left.value + right.value))
            return curve[i]; // only rounding ripples here
        const double worst = 2 * scale_;
        const Attempt found = attempt(
            leastBetween([&](double at) { return std::fmin(sense * attempt(at).value, worst); }, left.at, right.at));
        return sense * found.value < own ? found : curve[i];
    }

    void closeIn(const Attempt& low, const Attempt& high) {
        const Attempt root = attempt(rootBetween(
            [&](double at) {
                const double value = attempt(at).value;
                return std::isnan(value) ? 0 : value;
            },
            low.at, high.at));
        // The sign also changes at a jump or a pole.
        if (std::abs(root.value) <=
            tolerance::unseen * std::max(std::abs(low.value), std::abs(high.value)) + tolerance::closed * scale_)
            search_.solutions.push_back(root);
        else
            jump_ = root.at;
    }

    /// Between a run that gives a value and one that does not, a root may lie close to the edge.
    void searchEdge(Attempt good, double bad) {
        for (int halvings = 0; halvings < 24; ++halvings) {
            const Attempt middle = attempt((good.at + bad) / 2);
            if (std::isnan(middle.value)) {
                bad = middle.at;
            } else if ((middle.value < 0) != (good.value < 0)) {
                closeIn(good.at < bad ? good : middle, good.at < bad ? middle : good);
                return;
            } else {
                good = middle;
            }
        }
    }

    void searchAfter(int i) {
        const Attempt& here = search_.curve[i];
        const Attempt& next = search_.curve[i + 1];
        if (std::isnan(here.value) != std::isnan(next.value))
            searchEdge(std::isnan(here.value) ? next : here, std::isnan(here.value) ? here.at : next.at);
        else if ((here.value < 0 && next.value > 0) || (here.value > 0 && next.value < 0))
            closeIn(here, next);
    }

    /// The last value from `inside` towards `outside` that passes the test.
    Attempt edgeOf(Attempt inside, double outside, const std::function<bool(double)>& passes) {
        while (std::abs(inside.at - outside) >
               tolerance::fewDigits * std::max(std::abs(outside), tolerance::unseen * (goal_.to - goal_.from))) {
            const Attempt middle = attempt((inside.at + outside) / 2);
            if (passes(middle.value))
                inside = middle;
            else
                outside = middle.at;
        }
        return inside;
    }

    void findBorders() {
        const std::vector<Attempt>& curve = search_.curve;
        for (int i = 0; i < scanSteps; ++i) {
            done_ = 0.8 + 0.2 * i / scanSteps;
            if (curve[i].value + curve[i + 1].value == 1)
                search_.solutions.push_back(edgeOf(curve[curve[i].value == 1 ? i : i + 1],
                                                   curve[curve[i].value == 1 ? i + 1 : i].at,
                                                   [](double truth) { return truth == 1; }));
        }
        if (search_.solutions.empty())
            remark((scale_ > 0 ? Core::tr("“%1” holds in every run that was tried, for %2 from %3 to %4.")
                               : Core::tr("“%1” holds in no run that was tried, for %2 from %3 to %4."))
                       .arg(goal_.formula.text.left(60), goal_.free.name, brief(goal_.from), brief(goal_.to)),
                   Severity::Error);
    }

    /// Where the goal is met over a stretch of the scan, its ends are the answers. Returns the points that it covers.
    std::vector<bool> findIntervals() {
        const std::vector<Attempt>& curve = search_.curve;
        const auto isMet = [this](double value) { return std::abs(value) <= tolerance::closed * scale_; };
        std::vector<bool> isCovered(curve.size());
        for (int first = 0, last = 0; first < scanSteps; first = ++last) {
            while (isMet(curve[first].value) && last < scanSteps && isMet(curve[last + 1].value))
                ++last;
            if (last == first)
                continue;
            std::fill(isCovered.begin() + first, isCovered.begin() + last + 1, true);
            const Attempt low = first > 0 ? edgeOf(curve[first], curve[first - 1].at, isMet) : curve[first];
            const Attempt high = last < scanSteps ? edgeOf(curve[last], curve[last + 1].at, isMet) : curve[last];
            if (first > 0 || last == scanSteps)
                search_.solutions.push_back(low);
            if (last < scanSteps)
                search_.solutions.push_back(high);
            remark(Core::tr("The goal is met over a whole interval, for every %1 from %2 to %3.")
                       .arg(goal_.free.name, brief(low.at, 8), brief(high.at, 8)));
        }
        return isCovered;
    }

    /// A corner, as of a distance, comes down to 0 so steeply that it must be located to many more digits.
    std::optional<Attempt> cornerAt(const Attempt& dip, double sense, double step) {
        const double near = 1e-4 * step;
        const auto height = [&](double offset) {
            return std::fmin(sense * attempt(dip.at + offset).value, 2 * scale_);
        };
        if (sense * dip.value > 0.01 * std::min(height(-near), height(near)))
            return std::nullopt;
        return attempt(dip.at + leastBetween(height, -near / 10, near / 10));
    }

    void searchDip(const Attempt& left, const Attempt& dip, const Attempt& right, double sense) {
        if (std::abs(dip.value) <= tolerance::still * scale_) {
            search_.solutions.push_back(dip);
        } else if (sense * dip.value < 0) {
            closeIn(left, dip);
            closeIn(dip, right);
        } else if (std::abs(dip.value) < tolerance::slight * scale_) {
            if (const std::optional<Attempt> corner = cornerAt(dip, sense, right.at - left.at))
                search_.solutions.push_back(*corner);
        }
    }

    void findRoots() {
        const std::vector<bool> isCovered = findIntervals();
        const std::vector<Attempt>& curve = search_.curve;
        Attempt nearest{.value = INFINITY};
        for (int i = 0; i <= scanSteps; ++i) {
            done_ = 0.8 + 0.2 * i / scanSteps;
            if (isCovered[i])
                continue;
            const std::size_t known = search_.solutions.size();
            if (i < scanSteps && !isCovered[i + 1])
                searchAfter(i);
            const Attempt& left = curve[std::max(i - 1, 0)];
            const Attempt& right = curve[std::min(i + 1, scanSteps)];
            const double sense = curve[i].value < 0 ? -1 : 1;
            nearest = std::abs(curve[i].value) < std::abs(nearest.value) ? curve[i] : nearest;
            if (curve[i].value == 0 && (i == 0 || left.value != 0))
                search_.solutions.push_back(curve[i]);
            if (search_.solutions.size() > known || curve[i].value == 0 || sense * left.value <= 0 ||
                sense * right.value <= 0)
                continue;
            // A dip towards 0 may touch it, or cross it twice between two points of the scan.
            const Attempt dip = dipNear(i, sense).value_or(curve[i]);
            nearest = std::abs(dip.value) < std::abs(nearest.value) ? dip : nearest;
            if (!isCovered[std::max(i - 1, 0)] && !isCovered[std::min(i + 1, scanSteps)])
                searchDip(left, dip, right, sense);
        }
        std::ranges::sort(search_.solutions, {}, [](const Attempt& one) { return std::pair(one.missesUntil, one.at); });
        if (search_.solutions.empty())
            explainMiss(nearest);
    }

    void explainMiss(const Attempt& nearest) {
        QString message =
            Core::tr("The goal “%1” has no solution for %2 from %3 to %4. The nearest miss is at %2 = %5, "
                     "where its left side is off by %6.")
                .arg(goal_.formula.text.left(60), goal_.free.name, brief(goal_.from), brief(goal_.to),
                     brief(nearest.at), brief(nearest.value));
        if (jump_)
            message += ' ' + Core::tr("It jumps past the goal at %1 = %2.").arg(goal_.free.name, brief(*jump_));
        remark(message, Severity::Error);
    }

    void findExtremes(double sense) {
        for (int i = 0; i <= scanSteps; ++i) {
            done_ = 0.8 + 0.2 * i / scanSteps;
            if (const std::optional<Attempt> dip = dipNear(i, sense))
                search_.solutions.push_back(*dip);
        }
        std::ranges::stable_sort(search_.solutions, {}, [&](const Attempt& one) { return sense * one.value; });
        if (const double at = search_.solutions[0].at;
            std::min(at - goal_.from, goal_.to - at) <= 1e-8 * (goal_.to - goal_.from))
            remark(Core::tr("The best value is at an end of the range, so there may be a better one beyond it."));
    }

    const Goal& goal_;
    const Progress& progress_;
    Variants quick_;
    Variants whole_;
    GoalSearch search_;
    Diagnostic failure_; ///< the first
    std::optional<double> jump_;
    double scale_ = 0;
    double done_ = 0;
};

} // namespace

void remarkOnRun(GoalSearch& search, const Goal& goal) {
    if (search.solutions[0].missesUntil)
        search.remarks.push_back(
            {Severity::Warning,
             goal.formula.place,
             {},
             Core::tr("There the run reaches its duration before until turns true, so its results are not the "
                      "ones asked for.")});
    std::ranges::copy(search.solutions[0].doubts, std::back_inserter(search.remarks));
}

QString placeOf(std::span<const Goal> goals, const Attempt& attempt, int digits) {
    QStringList values;
    for (std::size_t i = 0; i < goals.size(); ++i)
        values << goals[i].free.name + " = " + brief(attempt.valueOf(i), digits);
    return values.join(", ");
}

std::optional<GoalSearch> pursue(const Experiment& experiment, std::span<const Goal> goals, const Progress& progress) {
    if (!experiment.subject().hasCoordinates())
        throw Fault({"ramps", 1}, Core::tr("A race has no results to solve for."));
    constexpr std::size_t mostGoals = 6;
    if (goals.size() > mostGoals)
        throw Fault(goals[mostGoals].free.place, Core::tr("At most %1 values can be found at once.").arg(mostGoals));
    Project project = *experiment.project;
    for (const Goal& goal : goals) {
        settable(*experiment.project, goal.free);
        if (!(goal.from < goal.to) || !std::isfinite(goal.to - goal.from))
            throw Fault(
                goal.free.place,
                Core::tr("The range must rise, but it goes from %1 to %2.").arg(brief(goal.from), brief(goal.to)));
        if (std::ranges::count(goals, goal.free.name, [](const Goal& own) { return own.free.name; }) > 1)
            throw Fault(goal.free.place, Core::tr("%1 is to be varied twice.").arg(goal.free.name));
        const Formula formula = goal.kind == Goal::Kind::Border
                                    ? parseAs(Grammar::Result, truthOf(*goal.formula.tree), goal.formula.place)
                                    : goal.formula;
        project.results.push_back({Named{{}, {}, formula.place}, formula});
    }
    try {
        const std::shared_ptr<const Experiment> compiled =
            compileExperiment(std::move(project), experiment.sets, &experiment);
        return goals.size() > 1 ? pursueTogether(*compiled, goals, progress)
                                : Pursuit(*compiled, goals[0], progress).run();
    } catch (const Cancelled&) {
        return std::nullopt;
    }
}

} // namespace llab

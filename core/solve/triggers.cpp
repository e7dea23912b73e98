#include "core/solve/triggers.h"

#include "core/formula/dependencies.h"
#include "core/solve/impulses.h"
#include "core/solve/projection.h"
#include "core/solve/roots.h"
#include "core/solve/start.h"
#include "core/solve/switching.h"

#include <algorithm>

namespace llab {

Triggers::Triggers(Workspace& work)
    : work_(work), histories_(work.program.triggers.size()), clearSides_(work.layout.restraints()),
      isPinned_(work.setup.isPinned) {}

bool Triggers::holds(const Condition& condition, const State& state) const {
    return condition.holds([&](int comparison) { return state.values[work_.layout.side(comparison)]; });
}

void Triggers::begin(State& state) {
    for (const Comparison& comparison : work_.program.comparisons)
        if (state.values[work_.layout.side(comparison.restraint)] == 0)
            setSide(work_.layout, state, comparison.restraint, comparison.isStrict ? -1 : 1);
    for (std::size_t i = 0; i < histories_.size(); ++i)
        histories_[i].isTrue = holds(work_.program.triggers[i].when, state);
    goalIsTrue_ = goalWasAlwaysTrue_ = holds(work_.program.until, state);
}

void Triggers::watch(const Proposal& proposal, double tau) {
    for (const Guard& guard : proposal.guards) {
        if (guard.restraint < 0 || work_.program.restraints[guard.restraint].kind != Restraint::Kind::Comparison)
            continue;
        const Coefficients level(work_.series.series(guard.slot), proposal.guardOrder + 1);
        double& clear = clearSides_[guard.restraint];
        const bool isClear = std::max(guard.sign * level[0], guard.sign * valueAt(level, tau / 2)) > 1e-11 * guard.size;
        clear = isClear || clear == guard.sign ? guard.sign : 0;
    }
}

void Triggers::markReached(State& state, int culprit) {
    if (work_.program.comparisons.empty())
        return;
    State current = state;
    if (work_.program.hasLateLevels)
        work_.point.accelerate(current);
    work_.survey(current, work_.program.hasLateLevels ? Dynamics::Depth::Forces : Dynamics::Depth::Levels);
    for (const Comparison& comparison : work_.program.comparisons) {
        const Slot level = work_.program.restraints[comparison.restraint].level;
        double& clear = clearSides_[comparison.restraint];
        if (clear == 0 || std::abs(work_.point.value(level)) > 1e-12 * work_.point.size(level))
            continue;
        // One that was true stays so at a wall unless it is strict, but crosses together with its opposite.
        if (clear < 0 || comparison.isStrict || work_.program.restraints[culprit].kind == Restraint::Kind::Comparison)
            setSide(work_.layout, state, comparison.restraint, -clear);
        clear = 0;
    }
}

void Triggers::stop(int trigger, const State& state, const QString& cause) const {
    const Trigger& typed = work_.project.triggers[trigger];
    work_.stop(state, typed.when.place, cause.arg(typed.name));
}

void Triggers::checkPace(int trigger, const State& state) {
    if (const Action& action = work_.program.triggers[trigger];
        action.sets.empty() && action.releases.empty() && action.engages.empty())
        return; // it only marks an instant, and cannot cause the next
    History& history = histories_[trigger];
    const double interval = state.time - std::exchange(history.last, state.time);
    const double before = std::exchange(history.interval, interval);
    history.longest = std::max(history.longest, interval);
    history.shrinkings = interval < 0.9999 * before ? history.shrinkings + 1 : 0;
    // Like a ball's last bounces: the next firing would be lost in rounding, and the motion would slip past it.
    if (history.shrinkings >= 2 && interval * interval < 3e-6 * history.longest * before)
        stop(trigger, state,
             Core::tr("The trigger “%1” fires without end, at ever shorter intervals. If it makes a body bounce, use a "
                      "contact, which can come to rest."));
    constexpr int batch = 200;
    constexpr double mostFirings = 1e7;
    const bool isAtOnce = history.firings > 0 && interval <= 1e-13 * state.time;
    if (isAtOnce ||
        (++history.firings % batch == 0 &&
         (state.time - std::exchange(history.batchStart, state.time)) * mostFirings < batch * work_.setup.horizon))
        stop(trigger, state, Core::tr("The trigger “%1” fires without end: what it does makes it fire again at once."));
}

/// Returns what was set. Every formula sees the state before any of them.
std::vector<Symbol> Triggers::assign(int trigger, State& state) {
    const Layout& layout = work_.layout;
    work_.point.accelerate(state);
    const State before = state;
    const auto valueOf = [&](Symbol symbol) {
        if (symbol.role == Role::Parameter && layout.parameters == 0)
            return work_.setup.parameters[symbol.index];
        return symbol.role == Role::Time ? before.time : before.values[layout.of(symbol)];
    };
    std::vector<Symbol> changed;
    for (const auto& [target, formula] : work_.program.triggers[trigger].sets) {
        if (!std::isfinite(state.values[layout.of(target)] =
                               work_.program.system.scope.graph().evaluate(formula, valueOf)))
            stop(trigger, state, Core::tr("The trigger “%1” sets a value that is not a finite number."));
        if (changed.emplace_back(target).role == Role::Parameter)
            isPinned_[target.index] = true;
    }
    if (std::ranges::count(changed, Role::Parameter, &Symbol::role) > 0)
        followParameters(state, changed);
    bookChange(work_, before, state);
    return changed;
}

void Triggers::followParameters(State& state, std::vector<Symbol>& changed) {
    if (!scope_)
        scope_.emplace(std::make_shared<const Project>(work_.project));
    std::vector<bool> isKnown = isPinned_;
    const auto formulaOf = [&](Symbol symbol) {
        return scope_->lower(work_.project.parameters[symbol.index].value, Context::Constant);
    };
    const auto needsOf = [&](Symbol symbol) {
        std::vector<Symbol> needs = scope_->graph().symbolsIn(formulaOf(symbol));
        std::erase_if(needs, [&](Symbol need) { return isKnown[need.index]; });
        return needs;
    };
    const auto valueOf = [&](Symbol symbol) { return state.values[work_.layout.of(symbol)]; };
    const auto follow = [&](Symbol symbol) {
        isKnown[symbol.index] = true;
        const double now = scope_->graph().evaluate(formulaOf(symbol), valueOf);
        if (std::exchange(state.values[work_.layout.of(symbol)], now) != now)
            changed.push_back(symbol);
    };
    for (int i = 0; i < work_.layout.parameters; ++i)
        if (!isKnown[i])
            visitInOrderOfNeed(Symbol{Role::Parameter, i}, needsOf, follow, [](auto /*refused at the start*/) {});
}

/// Switches constraints, and brings the state onto those that hold. For the rates, that is a plastic impact.
void Triggers::mend(int trigger, State& state) {
    const Action& action = work_.program.triggers[trigger];
    for (const int r : action.releases) {
        std::erase(state.held, r);
        state.values[work_.layout.multiplier(r)] = 0;
    }
    work_.survey(state);
    for (const int r : action.engages) {
        const Restraint& constraint = work_.program.restraints[r];
        if (const double miss = work_.point.value(constraint.level);
            !constraint.onRates && !(std::abs(miss) <= 1e-4 * work_.point.size(constraint.level)))
            stop(trigger, state,
                 Core::tr("The trigger “%3” engages “%1” where its equation is off by %2. An impact can change the "
                          "rates, but moves nothing.")
                     .arg(work_.nameOf(r), brief(miss)));
        if (!state.holds(r))
            state.held.insert(std::ranges::lower_bound(state.held, r), r);
    }
    const std::vector<int> constraints = state.heldConstraints(work_.layout);
    const State unmoved = state;
    const bool isPlaced = !projectPositions(work_, state, constraints);
    bookChange(work_, unmoved, state);
    if (!isPlaced || !strikeConstraints(work_, state))
        stop(trigger, state, Core::tr("After the trigger “%1”, the constraints cannot all hold."));
    work_.survey(state);
    for (int r = work_.layout.constraints; r < work_.layout.bonds(); ++r)
        if (const Slot gap = work_.program.restraints[r].level; work_.point.value(gap) < -1e-9 * work_.point.size(gap))
            stop(trigger, state,
                 Core::tr("The trigger “%2” puts a body inside the contact “%1”.").arg(work_.nameOf(r)));
    if (const std::optional<Diagnostic> fault = faultyCoefficient(work_))
        work_.stop(state, fault->place, fault->message);
}

/// A value that was set is exact, so no rounding is allowed for: after x = 1, x > 1 is false again.
void Triggers::judgeAfresh(State& state, const std::vector<Symbol>& changed) {
    work_.survey(state, Dynamics::Depth::Levels);
    for (const Comparison& comparison : work_.program.comparisons) {
        if (work_.program.restraints[comparison.restraint].isLate ||
            std::ranges::find_first_of(comparison.symbols, changed) == comparison.symbols.end())
            continue;
        const double level = work_.point.value(work_.program.restraints[comparison.restraint].level);
        setSide(work_.layout, state, comparison.restraint, level > 0 || (level == 0 && !comparison.isStrict) ? 1 : -1);
        clearSides_[comparison.restraint] = 0;
    }
}

bool Triggers::respond(State& state, int& culprit, std::vector<Event>& events) {
    const bool isGoal = holds(work_.program.until, state);
    hasEnded_ = !std::exchange(goalIsTrue_, isGoal) && isGoal;
    goalWasAlwaysTrue_ = goalWasAlwaysTrue_ && isGoal;
    std::vector<int> due;
    for (int i = 0; i < std::ssize(histories_) && !hasEnded_; ++i)
        if (const bool isTrue = holds(work_.program.triggers[i].when, state);
            !std::exchange(histories_[i].isTrue, isTrue) && isTrue)
            due.push_back(i);
    if (due.empty())
        return false;

    const Slot level = work_.program.restraints[std::max(culprit, 0)].level;
    work_.survey(state);
    const double before = work_.point.value(level);
    std::vector<Symbol> changed;
    for (const int trigger : due) {
        checkPace(trigger, state);
        std::ranges::copy(assign(trigger, state), std::back_inserter(changed));
        mend(trigger, state);
        events.push_back({Event::Kind::Trigger, state.time, trigger});
    }
    if (std::abs(work_.point.value(level) - before) > 1e-9 * work_.point.size(level))
        culprit = -1;
    const State unaligned = state;
    alignSwitches(work_, state, culprit);
    bookChange(work_, unaligned, state);
    judgeAfresh(state, changed);
    return true;
}

} // namespace llab

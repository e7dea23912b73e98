#pragma once

#include "core/solve/event.h"
#include "core/solve/stepper.h"

namespace llab {

/// Watches the conditions of the triggers and of `until`, and does what a trigger says.
class Triggers {
public:
    explicit Triggers(Workspace& work);

    /// At the start, where no condition counts as having turned true.
    void begin(State& state);
    /// After each step, of which `tau` was taken.
    void watch(const Proposal& proposal, double tau);
    /// At an event. A comparison that has come to its border counts as met, even if a wall or friction keeps it there.
    void markReached(State& state, int culprit);
    /// Fires the triggers whose conditions have turned true, and says whether any did. Sets `culprit` to -1 if they
    /// have moved the state off that restraint.
    bool respond(State& state, int& culprit, std::vector<Event>& events);
    /// Whether `until` has turned true.
    bool hasEnded() const { return hasEnded_; }
    bool goalWasAlwaysTrue() const { return goalWasAlwaysTrue_; }

private:
    struct History {
        bool isTrue = false;
        int firings = 0;
        double last = 0;
        double interval = 0;
        double longest = 0;
        int shrinkings = 0;
        double batchStart = 0;
    };

    bool holds(const Condition& condition, const State& state) const;
    void checkPace(int trigger, const State& state);
    std::vector<Symbol> assign(int trigger, State& state);
    void followParameters(State& state, std::vector<Symbol>& changed);
    void mend(int trigger, State& state);
    void judgeAfresh(State& state, const std::vector<Symbol>& changed);
    [[noreturn]] void stop(int trigger, const State& state, const QString& cause) const;

    Workspace& work_;
    std::vector<History> histories_;
    bool goalIsTrue_ = false;
    bool goalWasAlwaysTrue_ = false;
    bool hasEnded_ = false;
    std::vector<double>
        clearSides_; ///< by restraint: the side that a comparison has plainly been on since it flipped, or 0
    std::vector<bool> isPinned_; ///< by parameter: it has been set, and no longer follows its formula
    std::optional<Scope> scope_; ///< for those formulas
};

} // namespace llab

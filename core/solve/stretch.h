#pragma once

#include "core/solve/ledger.h"
#include "core/solve/time_stepper.h"
#include "core/solve/triggers.h"

namespace llab {

/// Crosses by time-stepping the stretches of a motion at which exact events have given up.
class Stretches {
public:
    Stretches(Workspace& work, Ledger& ledger, Triggers& triggers);

    bool isUnderWay() const { return stepsLeft_ > 0; }
    /// Takes over at `state`, and finds the first step.
    void begin(State& state, int culprit, std::vector<Event>& events);
    double stepEnd() const { return leap_.end.time; }
    bool endsInEvent() const { return !leap_.impacts.empty() || !work_.program.comparisons.empty(); }
    /// Moves `state`, which is at the start of the step, to an instant within it.
    void sample(double time, State& state) const;
    /// Goes to the end of the step, and finds the next. After the last, `state` holds a guess at what rests and sticks.
    void advance(State& state, std::vector<Event>& events);
    const Audit::Stepping& summary() const { return summary_; }

private:
    void fireTriggers(State& state, std::vector<Event>& events);
    Event eventAt(Event::Kind kind, double time) const;

    Workspace& work_;
    Ledger& ledger_;
    Triggers& triggers_;
    TimeStepper stepper_;
    Leap leap_;
    int culprit_ = 0;
    int steps_ = 0; ///< of the last stretch
    int stepsLeft_ = 0;
    double from_ = 0;
    double to_ = 0;
    double difference_ = 0; ///< of the ledger's two sides
    double missed_ = 0;     ///< of the energy, in this stretch
    Audit::Stepping summary_;
};

} // namespace llab

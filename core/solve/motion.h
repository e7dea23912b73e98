#pragma once

#include "core/solve/event.h"
#include "core/solve/program.h"
#include "core/solve/setup.h"

namespace llab {

/// One system in motion: the event loop. It always holds one step, from `time()` to `stepEnd()`, and asking for
/// states within that never changes the steps. The program and the project must outlive it.
/// Whatever cannot go on throws a `Fault` that says when and why.
class Motion {
public:
    /// Finds the start. The first step has no length, and ends in whatever happens at t = 0.
    Motion(const Program& program, const Project& project, const Setup& setup, std::vector<Diagnostic>& warnings);
    Motion(Motion&& other) noexcept;
    ~Motion();

    double time() const;
    double stepEnd() const;
    /// Whether something may jump at the end of the step.
    bool endsInEvent() const;

    /// Writes the record, in the order of `Layout`, of an instant within the step.
    void record(double time, std::span<double> values);
    /// Goes to the end of the step, handles any event there, and takes the next step.
    void advance(std::vector<Event>& events);

private:
    class Loop; // keeps Eigen out of this header
    std::unique_ptr<Loop> loop_;
};

} // namespace llab

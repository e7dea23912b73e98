#pragma once

#include "core/solve/audit.h"
#include "core/solve/event.h"
#include "core/solve/program.h"
#include "core/solve/setup.h"

namespace llab {

/// Something that moves. It always holds one step, up to `stepEnd()`, and asking for states within that never changes
/// the steps. Whatever cannot go on throws a `Fault` that says when and why.
class Motion {
public:
    virtual ~Motion() = default;

    virtual double stepEnd() const = 0;
    /// Whether something may jump at the end of the step.
    virtual bool endsInEvent() const = 0;
    /// Whether the last `advance` reached its goal. There are no more steps then.
    virtual bool hasEnded() const = 0;

    /// Writes the record, in the order of `Layout`, of an instant within the step.
    virtual void record(double time, std::span<double> values) = 0;
    /// Goes to the end of the step, handles any event there, and takes the next step.
    virtual void advance(std::vector<Event>& events) = 0;
    /// Checks an instant within the step, and gives what all checks so far have found.
    virtual Audit audit(double /*time*/) { return {}; }
};

/// The event loop of one system, at its start. The first step has no length, and ends in whatever happens at t = 0.
/// The program and the project must outlive it.
std::unique_ptr<Motion> makeMotion(const Program& program, const Project& project, const Setup& setup,
                                   std::vector<Diagnostic>& warnings);

} // namespace llab

#pragma once

#include "core/motion/audit.h"
#include "core/program/event.h"
#include "core/program/program.h"
#include "core/program/setup.h"

namespace llab {

/// Restores whatever made it, bit for bit, each time that it is called. It must not outlive that.
using Checkpoint = std::function<void()>;

/// Something that moves. It always has a current step, up to `stepEnd()`, and asking for states within that never
/// changes the steps. Whatever cannot go on throws a `Fault` that says when and why.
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
    /// The same for only some of its numbers, which may be much quicker. The others are left undefined.
    virtual void recordOnly(std::span<const int> /*wanted*/, double time, std::span<double> values) {
        record(time, values);
    }
    /// Goes to the end of the step, handles any event there, and takes the next step.
    virtual void advance(std::vector<Event>& events) = 0;
    /// Checks an instant within the step, and gives what all checks so far have found.
    virtual Audit audit(double /*time*/) { return {}; }

    virtual Checkpoint checkpoint() = 0;
};

/// The event loop of one system, at its start. The first step has no length, and ends in whatever happens there.
/// The program and the blueprint must outlive it.
std::unique_ptr<Motion> makeMotion(const Program& program, const Blueprint& blueprint, const Setup& setup,
                                   std::vector<Diagnostic>& warnings);

} // namespace llab

#pragma once

#include "core/program/event.h"
#include "core/project/project.h"

namespace llab {

/// Tells where a drawing does what the book's figure leaves out. The motion is right, but not the one that was meant.
class Surprises {
public:
    explicit Surprises(const Project& project);

    /// Whether it wants to be shown the motion. After the first impact, anything may tip.
    bool watchesAngles() const { return !pulled_.empty(); }
    /// Both hold the values of the coordinates.
    void seeAngles(double time, std::span<const double> start, std::span<const double> now);
    void hear(const Event& event);

    const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    const Project* project_;
    std::vector<int> pulled_; ///< the blocks that a link pulls along their surface
    bool listens_;
    std::vector<Diagnostic> warnings_;
};

} // namespace llab

#pragma once

#include "core/run/trajectory.h"
#include "ui/scene/shapes.h"

namespace llab {

/// Turns a run into pictures.
class Stage {
public:
    explicit Stage(std::shared_ptr<const Trajectory> run);

    const Trajectory& run() const { return *run_; }

    /// Takes in the rows that the run has by now: how far things go, and how large the forces get.
    void measure();
    /// What the camera should hold at `time`.
    Bounds boundsAt(double time);
    /// The length of which default sizes are shares.
    double extent() const { return extent_; }
    void setExtent(double extent) { extent_ = extent; }

    Picture pictureAt(double time, const Theme& theme);
    /// Adds this run's moving shapes, pale, to the picture of another.
    void addGhost(Picture& picture, double time, const Theme& theme, double extent);

private:
    struct Member {
        std::vector<Gauge> shapes;
        std::vector<Gauge> forces;
        Gauge frames;
        Vec3 offset;
    };

    PlacedShape place(int member, int shape, Row row);
    std::vector<Vec3> trail(int member, int shape, double time, double length);
    void addShapes(Picture& picture, int member, Row row, const Theme& theme, bool onlyMoving);
    void addFrames(Picture& picture, Member& member, Row row, const Theme& theme) const;
    void addForces(Picture& picture, Member& member, Row row, const Theme& theme) const;
    void addFlashes(Picture& picture, double time, const Theme& theme);
    /// Adds the shapes' points to `anchors`, and each force with its point to `forces`.
    void measureRow(Row row, Bounds& anchors, std::vector<std::pair<Vec3, Vec3>>& forces);
    Vec3 arrowFor(Vec3 force) const { return (0.2 * extent_ / largestForce_) * force; }

    std::shared_ptr<const Trajectory> run_;
    const Experiment& experiment_;
    std::vector<Member> members_;
    Gauge camera_;
    Bounds bounds_; ///< relative to the point that is followed
    double extent_ = 1;
    double largestForce_ = 0;
};

} // namespace llab

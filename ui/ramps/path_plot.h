#pragma once

#include "core/ramps/race.h"
#include "ui/charts/plot.h"

namespace llab {

/// Paths at equal scale, with the bodies on them. It needs no session, so an export makes its own.
class PathPlot : public Plot {
public:
    using Plot::Plot;

    /// `ghost` may be null.
    void showRace(const Experiment& experiment, const Experiment* ghost, const Theme& theme);
    /// The curves of Newton's iterates, in place of the race.
    void showSearch(const Race& race, const Theme& theme);
    /// With nothing, the bodies wait at the start and every finish is marked.
    void setTime(std::optional<double> time);
    /// While it is held, the ranges stay as they are, as they must under a dragging hand.
    void hold(bool holds) { isHeld_ = holds; }

protected:
    void layOut() override;

private:
    struct Runner {
        const Entrant* entrant = nullptr;
        QCPItemTracer* body = nullptr;
        QCPItemText* finish = nullptr;
        QCPCurve* wheel = nullptr;
    };

    void begin(const Theme& theme);
    void fitAtEqualScale();
    QCPCurve* addPath(const Path& path, const QPen& pen, bool isFramed = true);
    void addEnds(const Ends& ends);
    void addRunner(const Entrant& entrant, int index, bool showsWheel);
    void rollWheel(const Runner& runner, const BodyState& body);

    std::shared_ptr<const Race> race_;
    std::vector<Runner> runners_;
    Interval x_;
    Interval y_;
    double roomOnTheRight_ = 0; ///< pixels, for the finishes
    bool isHeld_ = false;
};

} // namespace llab

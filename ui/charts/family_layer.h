#pragma once

#include "core/run/trajectory.h"
#include "ui/charts/plot.h"

namespace llab {

/// A family against its index: as a profile at the cursor's time, or as a map in colours with time upwards.
class FamilyLayer {
public:
    FamilyLayer(Plot& plot, std::shared_ptr<const Trajectory> run, const ChartModel& model);

    /// Takes in the run's rows. A map's time reaches to `horizon`.
    void takeRows(double horizon);
    void fit();
    void setTime(std::optional<double> time);
    bool isMap() const { return map_ != nullptr; }

private:
    int members() const { return static_cast<int>(model_.chart.places.size()); }
    std::span<const double> placesIn(std::span<const double> values) const { return values.last(members()); }
    void paintMap(double horizon);

    Plot& plot_;
    std::shared_ptr<const Trajectory> run_;
    const ChartModel& model_;
    std::vector<Gauge> gauges_; ///< the original's and the twins'
    std::vector<QCPCurve*> lines_;
    QCPColorMap* map_ = nullptr;
    QCPItemStraightLine* cursor_ = nullptr;
    Interval x_;
    Interval y_;
    double horizon_ = 1;
};

} // namespace llab

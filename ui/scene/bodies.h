#pragma once

#include "core/experiment/kinematics.h"
#include "core/shapes/sketch.h"

namespace llab {

/// The one from whom the scene is seen.
struct Observer {
    Vec3 place;
    std::optional<Attitude> turn; ///< since the start, so that the picture starts upright

    Vec3 direction(Vec3 inWorld) const { return turn ? turn->alongItsAxes(inWorld) : inWorld; }
    Vec3 point(Vec3 inWorld) const { return direction(inWorld - place); }
};

/// How a body moves for the observer.
struct SeenBody {
    const Kinematics::Point* point = nullptr;
    Vec3 place;
    Vec3 velocity;
    Vec3 acceleration;
    Vec3 centrifugal; ///< for each unit of mass, as the next is
    Vec3 coriolis;
    double mass = NAN;
};

/// Reads the motion of one member's bodies from rows.
class Bodies {
public:
    /// The experiment must outlive it.
    Bodies(std::shared_ptr<const Kinematics> kinematics, const Experiment& experiment, int member);

    std::vector<SeenBody> shapesAt(Row row, const Observer& observer) {
        return read(kinematics_->bodies, shapes_, row, observer);
    }
    /// Empty if the masses are not known.
    std::vector<SeenBody> massesAt(Row row, const Observer& observer);

private:
    std::vector<SeenBody> read(const std::vector<Kinematics::Point>& points, std::vector<Gauge>& gauges, Row row,
                               const Observer& observer);

    std::shared_ptr<const Kinematics> kinematics_;
    const Experiment* experiment_;
    int member_;
    std::vector<Gauge> shapes_;
    std::vector<Gauge> massPoints_;
    std::vector<Gauge> observer_;
    std::optional<std::vector<double>> masses_;
};

} // namespace llab

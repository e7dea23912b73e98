#pragma once

#include "core/experiment/experiment.h"

namespace llab {

/// The velocities, accelerations and masses of a scene's bodies. Few scenes show them, so they are compiled apart.
struct Kinematics {
    /// What each probe gives, in the world. A derivative that is not available is NaN.
    enum Output { Place = 0, Velocity = 3, Acceleration = 6, Spin = 9, Mass = 10 };

    struct Point {
        int shape = -1;
        Probe probe;
        std::vector<int> coordinates; ///< that move it
    };

    explicit Kinematics(const Experiment& experiment);

    /// The mass of each of `massPoints`, for one member, where the file does not state it and so the probe gives NaN.
    /// Empty if the kinetic energy does not tell them all.
    std::vector<double> massesOf(const Experiment& experiment, int member) const;

    std::vector<Point> bodies;     ///< the shapes that are bodies, and move
    std::vector<Point> massPoints; ///< the frames that have a mass if those give all the energy, and else the bodies
    std::array<Point, 4> observer; ///< the place, and the tips of three axes of length 1 from the world's origin
    Probe visViva;                 ///< p·q′
    bool massesStay = true;
};

} // namespace llab

#pragma once

#include "core/experiment/variants.h"
#include "core/measure/fit.h"

#include <Eigen/Core>

namespace llab {

/// The model less the measurements, as a function of the free values.
class Misfit {
public:
    struct Point {
        double time = 0;
        double value = 0;
        int match = 0;
    };

    Misfit(const Experiment& experiment, const std::vector<Match>& matches, std::vector<Named> free,
           const Progress& progress);

    /// Of all matches, in the order of time.
    const std::vector<Point>& points() const { return points_; }
    void setProgress(double share) { share_ = share; }

    /// Throws a `Fault` if the model cannot run with these values, and `Cancelled`.
    Eigen::VectorXd at(const Eigen::VectorXd& values, std::span<const Point> points) const;
    /// By central differences, each a millionth of its `scales`; by a one-sided one at the edge of what can run.
    Eigen::MatrixXd slopesAt(const Eigen::VectorXd& values, const Eigen::VectorXd& scales,
                             std::span<const Point> points) const;

private:
    Variants variants_;
    std::vector<Named> free_;
    const Progress& progress_;
    std::vector<Point> points_;
    std::vector<Place> places_;
    Probe probe_;
    bool namesATwin_ = false;
    double share_ = 0;
};

} // namespace llab

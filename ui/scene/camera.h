#pragma once

#include "core/project/project.h"
#include "ui/scene/picture.h"

#include <QPointF>
#include <QSizeF>
#include <optional>

namespace llab {

/// What the user has done to the view. The framing itself is automatic.
struct Orbit {
    double yaw = 0;
    double pitch = 0;
    double zoom = 1;
    Vec3 pan; ///< in extents of the scene

    static Orbit from(Viewpoint viewpoint);
};

/// A perspective view that just holds some bounds. Both renderers use it, so they agree to the pixel.
class Camera {
public:
    static constexpr double focalLength = 4.5; ///< in half heights of the view

    Camera(const Orbit& orbit, const Bounds& bounds, QSizeF viewport);

    QSizeF viewport() const { return viewport_; }
    Vec3 right() const { return right_; }
    Vec3 up() const { return up_; }
    Vec3 back() const { return back_; }
    Vec3 target() const { return target_; }

    /// A direction in the camera's axes: x to the right, y up, z towards the viewer.
    Vec3 turned(Vec3 direction) const { return {dot(direction, right_), dot(direction, up_), dot(direction, back_)}; }
    /// A point in those axes, scaled so that the point looked at is (0, 0, −1).
    Vec3 inView(Vec3 point) const { return (1 / distance_) * turned(point - target_) - Vec3{0, 0, 1}; }
    double depth(Vec3 point) const { return -inView(point).z; }
    QPointF project(Vec3 point) const;
    /// The point of a plane that is seen there. Nothing beyond its horizon.
    std::optional<Vec3> unproject(QPointF seen, Vec3 onPlane, Vec3 normal) const;
    /// The axis that points most nearly at the viewer, with a liking for z.
    Vec3 facing() const;
    double pixelsPerUnit(Vec3 at) const {
        return focalLength * viewport_.height() / 2 / (distance_ * std::max(depth(at), nearest));
    }
    double pixelsPerUnit() const { return pixelsPerUnit(target_); }

    static constexpr double nearest = 0.02;

private:
    QSizeF viewport_;
    Vec3 right_;
    Vec3 up_;
    Vec3 back_;
    Vec3 target_;
    double distance_ = 0;
};

} // namespace llab

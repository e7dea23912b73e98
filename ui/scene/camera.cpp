#include "ui/scene/camera.h"

#include <numbers>

namespace llab {

Orbit Orbit::from(Viewpoint viewpoint) {
    constexpr double quarter = std::numbers::pi / 2;
    switch (viewpoint) {
    case Viewpoint::Front:
        return {};
    case Viewpoint::Side:
        return {.yaw = quarter};
    case Viewpoint::Top:
        return {.pitch = quarter};
    case Viewpoint::Level:
        return {.pitch = 0.13};
    case Viewpoint::Oblique:
        break;
    }
    return {.yaw = 0.36, .pitch = 0.24};
}

Camera::Camera(const Orbit& orbit, const Bounds& bounds, QSizeF viewport)
    : viewport_(viewport.expandedTo({1, 1})), right_{std::cos(orbit.yaw), 0, -std::sin(orbit.yaw)},
      back_{std::sin(orbit.yaw) * std::cos(orbit.pitch), std::sin(orbit.pitch),
            std::cos(orbit.yaw) * std::cos(orbit.pitch)},
      target_(bounds.centre() + bounds.extent() * orbit.pan), distance_(bounds.extent()) {
    up_ = cross(back_, right_);
    constexpr double filled = 0.92;
    const double aspect = viewport_.width() / viewport_.height();
    for (const Vec3 corner : cornersOf({}, bounds.size(), {})) {
        const Vec3 seen = turned(corner);
        distance_ =
            std::max(distance_, seen.z + focalLength / filled * std::max(std::abs(seen.x) / aspect, std::abs(seen.y)));
    }
    distance_ /= orbit.zoom;
}

std::optional<Vec3> Camera::unproject(QPointF seen, Vec3 onPlane, Vec3 normal) const {
    const double scale = focalLength * viewport_.height() / 2;
    const Vec3 ray =
        (seen.x() - viewport_.width() / 2) / scale * right_ + (viewport_.height() / 2 - seen.y()) / scale * up_ - back_;
    const Vec3 eye = target_ + distance_ * back_;
    const double reach = dot(onPlane - eye, normal) / dot(ray, normal);
    return reach > 0 && std::isfinite(reach) ? std::optional(eye + reach * ray) : std::nullopt;
}

Vec3 Camera::facing() const {
    if (std::abs(back_.z) > 0.45)
        return {0, 0, std::copysign(1.0, back_.z)};
    return std::abs(back_.y) > std::abs(back_.x) ? Vec3{0, std::copysign(1.0, back_.y), 0}
                                                 : Vec3{std::copysign(1.0, back_.x), 0, 0};
}

QPointF Camera::project(Vec3 point) const {
    const Vec3 seen = inView(point);
    const double scale = focalLength * viewport_.height() / 2 / std::max(-seen.z, nearest);
    return {viewport_.width() / 2 + scale * seen.x, viewport_.height() / 2 - scale * seen.y};
}

} // namespace llab

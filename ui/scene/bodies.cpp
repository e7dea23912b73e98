// With r from the observer, who turns at Ω:  v′ = v − v₀ − Ω×r,  a′ = a − a₀ − Ω̇×r − Ω×(Ω×r) − 2 Ω×v′.
#include "ui/scene/bodies.h"

namespace llab {

Bodies::Bodies(std::shared_ptr<const Kinematics> kinematics, const Experiment& experiment, int member)
    : kinematics_(std::move(kinematics)), experiment_(&experiment), member_(member) {
    for (const Kinematics::Point& point : kinematics_->observer)
        observer_.emplace_back(point.probe, experiment.members, 0);
    for (const Kinematics::Point& body : kinematics_->bodies)
        shapes_.emplace_back(body.probe, experiment.members, member);
    for (const Kinematics::Point& point : kinematics_->massPoints)
        massPoints_.emplace_back(point.probe, experiment.members, member);
}

std::vector<SeenBody> Bodies::read(const std::vector<Kinematics::Point>& points, std::vector<Gauge>& gauges, Row row,
                                   const Observer& observer) {
    const std::span<const double> own = observer_[0].read(row);
    Vec3 spin; // Ω = ½ Σ e×ė over the axes, and so Ω̇ = ½ Σ e×ë
    Vec3 spinRate;
    for (Gauge& gauge : std::span(observer_).subspan(1)) {
        const std::span<const double> axis = gauge.read(row);
        const Vec3 half = 0.5 * vec3At(axis, Kinematics::Place);
        spin = spin + observer.direction(cross(half, vec3At(axis, Kinematics::Velocity)));
        spinRate = spinRate + observer.direction(cross(half, vec3At(axis, Kinematics::Acceleration)));
    }
    std::vector<SeenBody> bodies;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::span<const double> values = gauges[i].read(row);
        const auto relative = [&](int output) {
            return observer.direction(vec3At(values, output) - vec3At(own, output));
        };
        const Vec3 place = relative(Kinematics::Place);
        const Vec3 velocity = relative(Kinematics::Velocity) - cross(spin, place);
        const Vec3 centrifugal = -1 * cross(spin, cross(spin, place));
        const Vec3 coriolis = -2 * cross(spin, velocity);
        bodies.push_back({&points[i], place, velocity,
                          relative(Kinematics::Acceleration) - cross(spinRate, place) + centrifugal + coriolis,
                          centrifugal, coriolis, values[Kinematics::Mass]});
    }
    return bodies;
}

std::vector<SeenBody> Bodies::massesAt(Row row, const Observer& observer) {
    if (!masses_)
        masses_ = kinematics_->massesOf(*experiment_, member_);
    if (masses_->empty())
        return {};
    std::vector<SeenBody> bodies = read(kinematics_->massPoints, massPoints_, row, observer);
    for (std::size_t i = 0; i < bodies.size(); ++i)
        bodies[i].mass = std::isnan(bodies[i].mass) ? (*masses_)[i] : bodies[i].mass;
    return bodies;
}

} // namespace llab

// With r from the observer, who turns at Ω:  v′ = v − v₀ − Ω×r,  a′ = a − a₀ − Ω̇×r − Ω×(Ω×r) − 2 Ω×v′.
#include "ui/scene/bodies.h"

namespace llab {

Bodies::Bodies(std::shared_ptr<const Kinematics> kinematics, const Experiment& experiment, int member)
    : kinematics_(std::move(kinematics)), experiment_(&experiment), member_(member),
      observer_(kinematics_->observer.probe, experiment.members, 0) {
    for (const Kinematics::Point& body : kinematics_->bodies)
        shapes_.emplace_back(body.probe, experiment.members, member);
    for (const Kinematics::Point& point : kinematics_->massPoints)
        massPoints_.emplace_back(point.probe, experiment.members, member);
}

std::vector<SeenBody> Bodies::read(const std::vector<Kinematics::Point>& points, std::vector<Gauge>& gauges, Row row,
                                   const Observer& observer) {
    const std::span<const double> own = observer_.read(row);
    const Vec3 spin{0, 0, own[Kinematics::Spin]};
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
                          relative(Kinematics::Acceleration) - cross({0, 0, own[Kinematics::SpinRate]}, place) +
                              centrifugal + coriolis,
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

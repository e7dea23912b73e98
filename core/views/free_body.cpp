#include "core/views/free_body.h"

#include "core/expand/bodies.h"
#include "core/parts/touch_record.h"

namespace llab {
namespace {

enum LoadNumber { LoadX, LoadY, LoadForceX, LoadForceY, LoadTorque, LoadNumbers };
enum BodyNumber { BodyX, BodyY, BodyAngle, BodyAx, BodyAy, BodyAlpha, BodyMass, BodyInertia, BodyNumbers };

/// Those of one neighbour that are parallel, as under a block, act as one at their common point.
void addContactForce(FreeBody& body, const FreeBody::Force& force, Vec2 normal, double weight,
                     std::vector<double>& weights) {
    weights.resize(body.forces.size());
    for (std::size_t f = 0; f < body.forces.size(); ++f) {
        FreeBody::Force& known = body.forces[f];
        if (known.kind == force.kind && known.source == force.source && weights[f] > 0 &&
            std::abs(dot(normal, known.at - force.at)) <= tolerance::unseen * (known.at - force.at).length() &&
            std::abs(cross(known.vector.unit(), force.vector.unit())) <= tolerance::unseen) {
            known.at = known.at + weight / (weights[f] += weight) * (force.at - known.at);
            known.vector = known.vector + force.vector;
            return;
        }
    }
    body.forces.push_back(force);
    weights.push_back(weight);
}

/// What Newton's laws still lack, unless that is rounding; and without the forces that are none.
void complete(FreeBody& body) {
    FreeBody::Force rest{
        PartLoad::Kind::Other, {}, body.centre, body.mass * body.acceleration, body.inertia * body.spinRate};
    double size = rest.vector.length();
    double torques = std::abs(rest.torque);
    for (const FreeBody::Force& force : body.forces) {
        rest.vector = rest.vector - force.vector;
        rest.torque -= body.torqueOf(force);
        size += force.vector.length();
        torques += (force.at - body.centre).length() * force.vector.length() + std::abs(force.torque);
    }
    body.forces.push_back(rest);
    constexpr double negligible = 1e-5; // a step of time-stepping gives its forces no better
    for (FreeBody::Force& force : body.forces) {
        const double share = force.kind == PartLoad::Kind::Other ? negligible : tolerance::plain;
        force.vector = force.vector.length() > share * size ? force.vector : Vec2();
        force.torque = std::abs(force.torque) > share * torques + tolerance::plain * size ? force.torque : 0;
    }
    std::erase_if(body.forces,
                  [](const FreeBody::Force& force) { return force.vector == Vec2() && force.torque == 0; });
}

} // namespace

FreeBodyModel::FreeBodyModel(Scope& scope, const Program& program) {
    using namespace terms;
    const Project& project = scope.project();
    std::vector<Expr> values;
    const auto add = [&](std::initializer_list<Syntax> trees) {
        for (const Syntax& tree : trees)
            values.push_back(scope.lowerMade(Formula::made(tree)));
    };
    for (const PartLoad& load : project.assembly->loads)
        add({load.at[0], load.at[1], load.force[0], load.force[1], load.torque});
    loads = Probe(scope, program, std::exchange(values, {}));
    for (int b = 0; b < std::ssize(project.bodies); ++b) {
        const auto [origin, angle] = stanceOf(project, b);
        const Frame& frame = project.frames[project.frames.size() - project.bodies.size() + b];
        const Triple acceleration = rateOf(rateOf(origin));
        add({origin[0], origin[1], angle, acceleration[0], acceleration[1], rateOf(rateOf(angle)), treeOf(frame.mass),
             treeOf(frame.inertia)});
    }
    bodies = Probe(scope, program, values);
}

FreeBodyReader::FreeBodyReader(const FreeBodyModel& model, const Project& project, const Layout& layout,
                               const std::vector<Setup>& members, int member)
    : project_(&project), layout_(layout), member_(member), loads_(model.loads, members, member),
      bodies_(model.bodies, members, member) {
    loads_.beLenient();
}

std::vector<FreeBody> FreeBodyReader::read(Row row) {
    std::vector<FreeBody> bodies(project_->bodies.size());
    std::span<const double> v = bodies_.read(row);
    for (int b = 0; b < std::ssize(bodies); ++b, v = v.subspan(BodyNumbers))
        bodies[b] = {
            b, {v[BodyX], v[BodyY]}, v[BodyAngle], v[BodyMass], v[BodyInertia], {v[BodyAx], v[BodyAy]}, v[BodyAlpha]};
    v = loads_.read(row);
    for (const PartLoad& load : project_->assembly->loads) {
        bodies[load.body].forces.push_back(
            {load.kind, load.source, {v[LoadX], v[LoadY]}, {v[LoadForceX], v[LoadForceY]}, v[LoadTorque]});
        v = v.subspan(LoadNumbers);
    }
    std::vector<std::vector<double>> weights(bodies.size());
    for (const TouchRecord& touch : TouchRecord::allIn(layout_, row.subspan(1 + member_ * layout_.size()))) {
        for (const auto& [own, other, sense] :
             {std::tuple{touch.body, touch.other, 1.0}, {touch.other, touch.body, -1.0}}) {
            const QString& source = project_->bodies[other].name;
            const Vec2 normal = sense * touch.normal;
            addContactForce(bodies[own], {PartLoad::Kind::Normal, source, touch.at, touch.force * normal}, normal,
                            touch.force, weights[own]);
            addContactForce(bodies[own], {PartLoad::Kind::Friction, source, touch.at, -touch.friction * normal.left()},
                            normal, touch.force, weights[own]);
        }
    }
    std::erase_if(bodies, [this](const FreeBody& body) { return !project_->bodies[body.body].mass; });
    std::ranges::for_each(bodies, complete);
    return bodies;
}

} // namespace llab

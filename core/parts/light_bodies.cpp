// A coordinate with no mass needs a constraint that always holds. A rope's contact will not do, since it may open. So
// for each such freedom one span becomes a constraint: the balance of the light body ties its tension to the others',
// and it is 0 when they are slack. Springs alone give the balance itself as the constraint. What is still free after
// that, as a hanging pulley is sideways, is held where it starts, and the run stops if that ever takes a force.
#include "core/parts/assembler.h"

#include "core/linear/factors.h"
#include "core/numerics/tolerances.h"

namespace llab {
namespace {

/// How the constraints so far depend on the coordinates that have no mass.
class Freedoms {
public:
    Freedoms(StartGauge& gauge, std::vector<int> light)
        : gauge_(gauge), light_(std::move(light)), normals_(light_.size(), 0) {}

    bool areTaken() const { return normals_.cols() == std::ssize(light_); }
    bool isUntouched(int coordinate) const { return normals_.row(rowOf(coordinate)).isZero(tolerance::plain); }

    /// Takes the constraint in if it decides more of them, and says whether it did.
    bool take(const Syntax& level) {
        Graph& graph = gauge_.scope().graph();
        const Expr e = gauge_.lowered(level);
        Vector normal = Vector::Zero(std::ssize(light_));
        double size = 0;
        for (const auto& [index, slope] :
             gradient(graph, e, graph.roles(e).has(Role::Rate) ? Role::Rate : Role::Position)) {
            const double value = gauge_.valueOf(slope);
            size = std::hypot(size, value);
            if (rowOf(index) < normal.size())
                normal[rowOf(index)] = value;
        }
        for (int pass = 0; pass < 2; ++pass) // Gram and Schmidt's, twice for the rounding
            normal -= normals_ * (normals_.transpose() * normal);
        if (!(normal.norm() > tolerance::plain * size))
            return false;
        normals_.conservativeResize(Eigen::NoChange, normals_.cols() + 1);
        normals_.rightCols(1) = normal.normalized();
        return true;
    }

    /// The one that is the least decided.
    int loosest() const {
        Eigen::Index row = 0;
        normals_.rowwise().squaredNorm().minCoeff(&row);
        return light_[row];
    }

private:
    Eigen::Index rowOf(int coordinate) const { return std::ranges::find(light_, coordinate) - light_.begin(); }

    StartGauge& gauge_;
    std::vector<int> light_;
    Matrix normals_;
};

} // namespace

std::vector<int> Assembler::lightCoordinates(std::map<int, const PartBody*>& owners) {
    using namespace terms;
    std::vector<int> light;
    for (const PartBody& body : project_.bodies) {
        const Frame& frame = project_.frames[indexOf(project_.frames, body.name)];
        for (int i = 0; i < (body.turns ? 3 : 2) && !body.isFixed(); ++i) {
            if (gauge_.valueOf(treeOf(i < 2 ? frame.mass : frame.inertia)) != 0)
                continue;
            light.push_back(body.coordinate + i);
            if (body.mass) {
                owners[light.back()] = &body;
                project_.coordinates[light.back()].rate.isAuto =
                    !project_.constraints.empty() || !project_.links.empty();
            }
        }
    }
    return light;
}

void Assembler::holdLightBodies() {
    using namespace terms;
    std::map<int, const PartBody*> owners;
    std::vector<int> light = lightCoordinates(owners);
    double heft = 0; // about the force that the bodies' weights come to
    for (const PartBody& body : project_.bodies)
        heft += gauge_.valueOf(treeOf(body.mass)) * 10;
    if (owners.empty())
        return;
    for (int i = 0; i < std::ssize(project_.coordinates); ++i)
        if (firstValues_.contains(project_.coordinates[i].name))
            light.push_back(i);
    Project unsolved = project_;
    for (Coordinate& q : unsolved.coordinates)
        q.initial.isAuto = q.rate.isAuto = false;
    StartGauge gauge(unsolved);
    Freedoms freedoms(gauge, light);
    for (const RestraintEntry& constraint : project_.constraints)
        freedoms.take(*constraint.level.tree);

    const Syntax noticeable = decimal(tolerance::unseen * heft);
    for (auto span = project_.contacts.begin(); span != project_.contacts.end();) {
        if (!span->isRope || !freedoms.take(*span->level.tree)) {
            ++span;
            continue;
        }
        link_ = &project_.links[indexOf(project_.links, span->shownAs)];
        addStop(
            QString("push%1").arg(project_.constraints.size()),
            below(Syntax::named(span->name + ".force"), -noticeable),
            Core::tr("The rope “%1” would go slack, and a light body on it could then be anywhere. Give that a mass.")
                .arg(link_->name));
        project_.constraints.push_back(*span);
        span = project_.contacts.erase(span);
    }
    for (const auto& [coordinate, body] : owners) {
        const auto isOnIt = [&, &body = body](const PartLink& link) {
            const auto isIts = [&](const PartPoint& point) { return point.body == body - project_.bodies.data(); };
            return (link.kind == PartLink::Kind::Rope || (link.kind == PartLink::Kind::Spring && !link.damping)) &&
                   (isIts(link.from) || isIts(link.to) || std::ranges::any_of(link.via, isIts));
        };
        const auto isItsAxle = [&, &body = body](const PartLink& link) { // a pulley that awaits its rope just stands
            return link.kind == PartLink::Kind::Pin && link.to.body == body - project_.bodies.data() && body->isRound();
        };
        auto link = std::ranges::find_if(project_.links, isOnIt);
        if (link == project_.links.end())
            link = std::ranges::find_if(project_.links, isItsAxle);
        if (link == project_.links.end())
            continue;
        link_ = &*link;
        const Syntax own = Syntax::named(project_.coordinates[coordinate].name);
        const QString what = QString("hold%1").arg(coordinate);
        if (const Syntax balance = slopeOf(springEnergy_, own.name);
            link->kind == PartLink::Kind::Spring && freedoms.isUntouched(coordinate) && freedoms.take(balance)) {
            addConstraint(what, balance);
            project_.coordinates[coordinate].initial.isAuto = true;
        } else if (freedoms.take(own)) {
            const Syntax force = addConstraint(what, own - gauge_.frozen(own));
            addStop(
                what, either(below(force, -noticeable), below(noticeable, force)),
                Core::tr("“%1” is pushed aside, and has no mass to decide how it moves. Give it one.").arg(body->name));
        }
    }
    if (freedoms.areTaken())
        return;
    const PartBody& loose =
        *(owners.contains(freedoms.loosest()) ? owners[freedoms.loosest()] : owners.begin()->second);
    if (loose.kind == PartBody::Kind::Disc)
        throw Fault(loose.place,
                    Core::tr("“%1” has no mass, and nothing turns it yet. Lead a rope over it, or give it a mass.")
                        .arg(loose.name));
    throw Fault(loose.place,
                Core::tr("“%1” has no mass, and no link decides how it moves. Give it a mass, or leave the "
                         "mass out to fix it.")
                    .arg(loose.name));
}

} // namespace llab

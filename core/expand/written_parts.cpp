#include "core/expand/written_parts.h"

#include "core/formula/limits.h"
#include "core/formula/names.h"
#include "core/project/features.h"

namespace llab {
namespace {

class PartWriter {
public:
    PartWriter(Project& project, Roster& roster) : project_(project), roster_(roster) {}

    std::vector<Relations> run() {
        if (roster_.bodies.size() > limits::bodies)
            throw Fault(roster_.bodies[limits::bodies].entry.place,
                        Core::tr("There are more bodies than the limit of %1.").arg(limits::bodies));
        fill(project_.bodies, roster_.bodies);
        fill(project_.links, roster_.links);
        fill(project_.surfaces, roster_.surfaces);
        std::vector<Relations> relations;
        for (const Enrolled<PartBody>& member : roster_.bodies) {
            bound_ = member.bound;
            relations.push_back(relationsOf(member.entry));
        }
        return relations;
    }

private:
    template <typename Entry>
    void fill(std::vector<Entry>& entries, const std::vector<Enrolled<Entry>>& members) {
        entries.clear();
        for (const Enrolled<Entry>& member : members) {
            bound_ = member.bound;
            write(entries.emplace_back(member.entry));
        }
    }

    void write(std::initializer_list<Formula*> formulas) {
        for (Formula* formula : formulas)
            *formula = roster_.unfold(*formula, bound_);
    }

    void write(PointFormula& point) {
        write({&point.at(0), &point.at(1)});
        point[2] = {};
    }

    void write(PartBody& body) {
        write({&body.radius, &body.length, &body.mass, &body.inertia, &body.angle, &body.spin, &body.incline,
               &body.along, &body.drop, &body.swing});
        for (PointFormula* point : {&body.size, &body.at, &body.velocity})
            write(*point);
        for (PointFormula& point : body.points)
            write(point);
        bound_.emplace_back("u", Syntax::named("u")); // whatever else the file calls so
        write(body.path);
        if (body.isSlope())
            writeSlopeAsPolygon(body);
    }

    int bodyNamed(const QString& typed, const Place& place) {
        const QString name = roster_.unfold.nameIn(typed, place, bound_);
        if (const int body = indexOf(project_.bodies, name); body >= 0)
            return body;
        const QString nearest = name.contains('[') ? QString() : nearestWord(name, namesOf(project_.bodies));
        throw Fault(place, nearest.isEmpty()
                               ? Core::tr("There is no body called “%1”.").arg(name.left(60))
                               : Core::tr("There is no body called “%1”. Did you mean “%2”?").arg(name, nearest));
    }

    template <typename Feature>
    void requireFeature(int body, const std::vector<Feature>& features, const QString& name, const Place& place) const {
        if (name.isEmpty() ? !features.empty() : indexOf(features, name) >= 0)
            return;
        const QString known = namesOf(features).mid(0, 12).join(", ");
        throw Fault(
            place,
            known.isEmpty()
                ? Core::tr("“%1” has no such point or side.").arg(project_.bodies[body].name)
                : Core::tr("“%1” has no such point or side. It has: %2.").arg(project_.bodies[body].name, known));
    }

    Relations relationsOf(const PartBody& body) {
        Relations relations;
        for (const Named& support : body.restsOn) {
            const auto [name, side] = splitFeature(support.name);
            const int other = bodyNamed(name, support.place);
            requireFeature(other, sidesOf(project_.bodies[other]), side, support.place);
            relations.supports.push_back({other, side});
        }
        for (const Named& link : body.hangsFrom) {
            const QString name = roster_.unfold.nameIn(link.name, link.place, bound_);
            if (relations.links.emplace_back(indexOf(project_.links, name)) < 0)
                throw Fault(link.place, Core::tr("There is no link called “%1”.").arg(name.left(60)));
        }
        return relations;
    }

    bool namesABody(const PartPoint& point) const {
        if (!point.isLoneText)
            return !point.name.isEmpty() && point.name != "world";
        const Syntax& tree = *point.at[0].tree;
        const Syntax& head = tree.kind == Syntax::Kind::Index ? tree.children[0] : tree;
        const Vocabulary& known = *roster_.vocabulary;
        const QString member = known.families.contains(head.name) ? known.families[head.name].first : head.name;
        return head.kind == Syntax::Kind::Name && !head.name.contains('.') &&
               (known.frames.contains(member) || !known.quantities.contains(member));
    }

    void write(PartPoint& point) {
        if (const auto [name, spot] = splitFeature(point.name); !spot.isEmpty() || namesABody(point)) {
            point.body = bodyNamed(name, point.place);
            point.spot = spot;
            if (!spot.isEmpty())
                requireFeature(point.body, spotsOf(project_.bodies[point.body]), spot, point.place);
            point.at = point.isLoneText ? PointFormula() : point.at;
        }
        write(point.at);
    }

    void write(PartLink& link) {
        write({&link.length, &link.incline, &link.stiffness, &link.stretch, &link.damping, &link.speed, &link.friction,
               &link.staticFriction, &link.torque});
        write(link.direction);
        write(link.force);
        write(link.from);
        write(link.to);
        for (PartPoint& point : link.via)
            write(point);
    }

    void write(PartSurface& surface) {
        write({&surface.friction, &surface.staticFriction, &surface.restitution});
        for (const Named& name : surface.between)
            surface.bodies.push_back(bodyNamed(name.name, name.place));
        if (surface.bodies.size() == 2 && surface.bodies[0] == surface.bodies[1])
            throw Fault(surface.between[1].place, Core::tr("“%1” stands at both ends. It needs two different bodies.")
                                                      .arg(project_.bodies[surface.bodies[0]].name));
    }

    Project& project_;
    Roster& roster_;
    Bindings bound_;
};

} // namespace

std::vector<Relations> writeParts(Project& project, Roster& roster) {
    return PartWriter(project, roster).run();
}

} // namespace llab

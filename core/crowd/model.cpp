// Each size of a touch, and each mass of a guest, is a parameter. So one program serves every group of the same build:
// in a gas, all pairs of discs share one.
#include "core/crowd/company.h"

#include "core/expand/bodies.h"
#include "core/expand/vocabulary.h"
#include "core/parts/assembly.h"
#include "core/parts/touch_formulas.h"

namespace llab::crowd {
namespace {

/// All that a touch's formulas depend on.
struct TouchBuild {
    static constexpr int fixed = -1;

    parts::Touch::Kind kind = parts::Touch::Kind::Edge;
    int own = fixed; ///< a guest's place in the group, or -2 less the index of a body of the rig
    int other = fixed;
    bool isCentred = false; ///< the tip is at its body's origin
    bool meetsCentre = false;
    bool isRough = false;
    int varyingSurface = -1;
    int track = -1;
    int sum = -1; ///< to which the rig's conditions add it
};

/// The places of its numbers among the parameters.
enum TouchNumber {
    TipX,
    TipY,
    Radius,
    FeatureX,
    FeatureY,
    Offset,
    Angle,
    Friction,
    StaticFriction,
    Restitution,
    TouchNumbers
};
enum GuestNumber { Mass, Inertia, ForceX, ForceY, Torque, GuestNumbers };

std::shared_ptr<const Project> blankProject() {
    auto project = std::make_shared<Project>();
    project->vocabulary = std::make_shared<const Vocabulary>();
    return project;
}

class Builder {
public:
    Builder(const Company& company, const Roll& roll) : company_(company), project_(company.project()), roll_(roll) {}

    std::shared_ptr<const Program> compile(const std::vector<TouchBuild>& builds, bool usesFile,
                                           std::size_t parameters) {
        if (roll_.hasRig)
            takeRig();
        else if (usesFile)
            takeConstants();
        blueprint_->source = usesFile ? company_.whole.blueprint.source : blankProject();
        first_ = static_cast<int>(blueprint_->parameters.size());
        while (blueprint_->parameters.size() < parameters)
            addParameter("number:" + QString::number(blueprint_->parameters.size()));
        for (int g = 0; g < std::ssize(roll_.guests); ++g)
            addGuest(g);
        std::vector<Syntax> sums(project_.touchSums.size());
        for (int c = 0; c < std::ssize(builds); ++c)
            addTouch(c, builds[c], sums);
        for (int s = 0; s < std::ssize(sums) && roll_.hasRig; ++s)
            blueprint_->definitions.push_back({made(project_.touchSums[s]), Formula::made(sums[s])});
        return compileProgram(blueprint_);
    }

private:
    static Named made(const QString& name) { return {name, {}, {}, Named::Origin::Made}; }
    void addParameter(const QString& name) { blueprint_->parameters.push_back({made(name), Formula::made({})}); }
    Syntax number(int index) const { return Syntax::named(blueprint_->parameters[first_ + index].name); }

    void takeConstants() {
        const Blueprint& whole = company_.whole.blueprint;
        blueprint_->parameters = whole.parameters;
        blueprint_->definitions = whole.definitions;
        blueprint_->tables = whole.tables;
    }

    /// To the rig, the coordinates of the loose bodies are constants.
    void takeRig() {
        const Blueprint& whole = company_.whole.blueprint;
        *blueprint_ = whole;
        blueprint_->coordinates.clear();
        blueprint_->touchSums.clear();
        blueprint_->touchRoom = 0;
        for (int i = 0; i < std::ssize(whole.coordinates); ++i) {
            if (std::ranges::binary_search(company_.cast.rigCoordinates, i))
                blueprint_->coordinates.push_back(whole.coordinates[i]);
            else
                addParameter(whole.coordinates[i].name);
        }
        for (Variable& variable : blueprint_->variables)
            variable.coordinate = indexOf(blueprint_->coordinates, whole.coordinates[variable.coordinate].name);
        std::erase_if(blueprint_->forces,
                      [this](const Assignment& force) { return indexOf(blueprint_->coordinates, force.name) < 0; });
    }

    terms::Stance stanceOfMember(int member) const {
        if (member < 0)
            return stanceOf(project_, member == TouchBuild::fixed ? -1 : -2 - member);
        const QString stem = QString("body%1:").arg(member + 1);
        return {terms::Triple{Syntax::named(stem + 'x'), Syntax::named(stem + 'y')},
                project_.bodies[roll_.guests[member]].turns ? Syntax::named(stem + "angle") : Syntax()};
    }

    void addGuest(int guest) {
        using namespace terms;
        const Stance stance = stanceOfMember(guest);
        for (const Syntax* coordinate : {&stance.origin.at(0), &stance.origin.at(1), &stance.angle})
            if (!isZero(*coordinate))
                blueprint_->coordinates.push_back({made(coordinate->name)});
        const auto own = [&](GuestNumber which) { return number(guest * GuestNumbers + which); };
        blueprint_->terms.push_back(
            {EnergyTerm::Kind::Kinetic, Formula::made(half() * own(Mass) * squared(rateOf(stance.origin)) +
                                                      half() * own(Inertia) * squared(rateOf(stance.angle)))});
        blueprint_->terms.push_back(
            {EnergyTerm::Kind::Potential,
             Formula::made(-(dot({own(ForceX), own(ForceY)}, stance.origin) + own(Torque) * stance.angle))});
    }

    void addTouch(int index, const TouchBuild& build, std::vector<Syntax>& sums) {
        using namespace terms;
        const auto own = [&](TouchNumber which) {
            return number(static_cast<int>(roll_.guests.size()) * GuestNumbers + index * TouchNumbers + which);
        };
        const QString name = QString("touch:%1").arg(index);
        parts::TouchTerms touch{build.kind,
                                stanceOfMember(build.own),
                                stanceOfMember(build.other),
                                build.isCentred ? Triple() : Triple{own(TipX), own(TipY)},
                                own(Radius),
                                build.meetsCentre ? Triple() : Triple{own(FeatureX), own(FeatureY)},
                                own(Offset)};
        if (build.track >= 0) {
            blueprint_->coordinates.push_back({made(name + 'u')});
            if (build.other == TouchBuild::fixed)
                touch.other = {touch.feature, own(Angle)};
            touch.feature = pathAt(project_.bodies[build.track], Syntax::named(name + 'u'));
            touch.tangent = tangentAt(project_.bodies[build.track], Syntax::named(name + 'u'));
        }
        parts::TouchFormulas formulas = parts::formulasOf(touch);
        if (build.track >= 0) {
            blueprint_->constraints.push_back({made(name + "foot"), Formula::made(std::move(formulas.foot))});
            blueprint_->constraints.back().shownAs = name;
        }
        RestraintEntry contact{made(name), Formula::made(std::move(formulas.gap)), Formula::made(own(Restitution))};
        if (build.isRough) {
            const bool varies = build.varyingSurface >= 0;
            contact.friction = varies ? project_.surfaces[build.varyingSurface].friction : Formula::made(own(Friction));
            contact.staticFriction =
                varies ? project_.surfaces[build.varyingSurface].staticFriction : Formula::made(own(StaticFriction));
            contact.slips.push_back(Formula::made(std::move(formulas.slip)));
        }
        blueprint_->contacts.push_back(std::move(contact));
        for (int part = 0; build.sum >= 0 && part < (build.isRough ? 2 : 1); ++part)
            sums[build.sum + part] =
                std::move(sums[build.sum + part]) + Syntax::named(name + (part == 0 ? ".force" : ".friction"));
    }

    const Company& company_;
    const Project& project_;
    const Roll& roll_;
    std::shared_ptr<Blueprint> blueprint_ = std::make_shared<Blueprint>();
    int first_ = 0; ///< of the parameters that are the group's own
};

int memberOf(const Project& project, const Roll& roll, int body) {
    const auto guest = std::ranges::lower_bound(roll.guests, body);
    if (guest != roll.guests.end() && *guest == body)
        return static_cast<int>(guest - roll.guests.begin());
    return project.bodies[body].isFixed() ? TouchBuild::fixed : -2 - body;
}

/// What belongs to a fixed body is given in the world.
TouchBuild describe(const Company& company, const Roll& roll, const parts::Touch& touch, std::vector<double>& numbers) {
    using enum parts::Touch::Kind;
    const parts::Geometry& geometry = *company.geometry;
    const parts::Geometry::Grip grip = geometry.gripOf(touch.body, touch.other);
    TouchBuild build{touch.kind, memberOf(company.project(), roll, touch.body),
                     memberOf(company.project(), roll, touch.other)};
    const auto frameOf = [&](int member, int body) {
        return member == TouchBuild::fixed ? geometry.placementOf(body, {}) : parts::Placement();
    };
    const parts::Tip& tip = geometry.outline(touch.body).tips[touch.tip];
    const parts::Outline& outline = geometry.outline(touch.other);
    const parts::Placement other = frameOf(build.other, touch.other);
    const Vec2 at = frameOf(build.own, touch.body).place(tip.at);
    Vec2 feature = other.origin;
    double offset = touch.feature;
    if (touch.kind == Edge) {
        feature = other.direction(outline.edges[touch.feature].normal());
        offset = dot(feature, other.place(outline.edges[touch.feature].from));
    } else if (touch.kind == Track) {
        build.track = touch.other;
    } else {
        const parts::Tip centre = touch.kind == End ? parts::Tip{geometry.track(touch.other)->at(touch.feature).at}
                                                    : outline.tips[touch.feature];
        feature = other.place(centre.at);
        offset = centre.radius + (touch.kind == Hollow ? -tip.radius : tip.radius);
    }
    build.isCentred = build.own != TouchBuild::fixed && at == Vec2();
    build.meetsCentre = build.other != TouchBuild::fixed && feature == Vec2();
    build.isRough = grip.isRough();
    build.varyingSurface = grip.varies ? grip.surface : -1;
    build.sum = roll.hasRig && grip.surface >= 0 ? company.project().assembly->sumOfSurface[grip.surface] : -1;
    numbers.insert(numbers.end(),
                   {at.x, at.y, tip.radius, feature.x, feature.y, offset, std::atan2(other.axis.y, other.axis.x),
                    grip.friction, grip.staticFriction, grip.restitution});
    return build;
}

} // namespace

Model::Model(const Company& company, const Roll& roll) {
    const Cast& cast = company.cast;
    const bool usesFile =
        roll.hasRig || std::ranges::count(roll.touches, parts::Touch::Kind::Track, &parts::Touch::kind) > 0;
    std::vector<int> signature{static_cast<int>(roll.hasRig ? cast.rigCoordinates.size() : 0),
                               static_cast<int>(roll.guests.size())};
    if (usesFile)
        std::ranges::copy(company.parameters(), std::back_inserter(parameters));
    if (roll.hasRig) {
        coordinates = cast.rigCoordinates;
        signature.insert(signature.end(), coordinates.begin(), coordinates.end());
        parameters.resize(parameters.size() + company.whole.layout.coordinates - coordinates.size());
    }
    for (const int guest : roll.guests) {
        const PartBody& body = company.project().bodies[guest];
        const int x = body.coordinate;
        signature.push_back(body.turns ? 3 : 2);
        for (int i = 0; i < signature.back(); ++i)
            coordinates.push_back(x + i);
        parameters.insert(parameters.end(),
                          {company.inertias[x], body.turns ? company.inertias[x + 2] : 0, company.forces[x],
                           company.forces[x + 1], body.turns ? company.forces[x + 2] : 0});
    }
    std::vector<TouchBuild> builds;
    for (const parts::Touch& touch : roll.touches) {
        const TouchBuild& build = builds.emplace_back(describe(company, roll, touch, parameters));
        signature.insert(signature.end(),
                         {static_cast<int>(build.kind), build.own, build.other, static_cast<int>(build.isCentred),
                          static_cast<int>(build.meetsCentre), static_cast<int>(build.isRough), build.varyingSurface,
                          build.track, build.sum});
    }
    const Program& whole = company.whole.program;
    program = (usesFile ? whole.offspring : whole.looseOffspring)->of(signature, [&] {
        return Builder(company, roll).compile(builds, usesFile, parameters.size());
    });
}

} // namespace llab::crowd
